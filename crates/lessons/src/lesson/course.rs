//! The lessons' positions and moves. Their words are in the app's catalogue, and
//! tests/lessons/claims.rs has the engine confirm what each step says.

use ninefold::{GameKind, Rules};

use super::{Lesson, Step};

pub(super) const LESSONS: &[Lesson] = &[
    // The rules of Ultimate.
    Lesson {
        id: "sending",
        game: GameKind::Ultimate,
        steps: &[
            Step { squares: "42", accepted: "42", reply: "26", ..Step::BLANK },
            Step { moves: "42 26", boards: &[8], accepted: "68", reply: "81", ..Step::BLANK },
            Step { moves: "42 26 68 81", accepted: "11", reply: "14", ..Step::BLANK },
        ],
    },
    Lesson {
        id: "winning",
        game: GameKind::Ultimate,
        steps: &[
            Step { moves: "01 10 02 20", squares: "01 02", accepted: "00", ..Step::BLANK },
            Step {
                position: "xxx....../o...o..../....o..../o.......o/..x.x.x../........o/\
                       ....o..../o......../x..x..... x...x.... 8",
                boards: &[0, 4, 8],
                accepted: "86",
                ..Step::BLANK
            },
        ],
    },
    Lesson {
        id: "free-moves",
        game: GameKind::Ultimate,
        steps: &[
            Step {
                position: "....o..../........./xx......./........./xoxxoooxx/........./\
                       ....o..../........./....o.... ......... -",
                boards: &[4],
                accepted: "22",
                ..Step::BLANK
            },
            Step {
                position: "......x../oxxx.o.o./........./........./xoxxoooxx/........./\
                       oo......./........./......... ......... 1",
                boards: &[4, 6],
                accepted: "18",
                reply: "80",
                ..Step::BLANK
            },
        ],
    },
    Lesson {
        id: "rule-sets",
        game: GameKind::Ultimate,
        steps: &[
            Step {
                position: "ooo....../........./xx......./........./........./x......../\
                       ........./........./......... o........ 0",
                boards: &[0],
                accepted: "04",
                reply: "48",
                ..Step::BLANK
            },
            Step {
                rules: Rules::Standard,
                position: "ooo....../........./xx......./........./........./x......../\
                       ........./........./......... o........ -",
                boards: &[0],
                accepted: "22",
                ..Step::BLANK
            },
            Step {
                rules: Rules::CodinGame,
                position: "xxx....../ooo....../xxx....../xxx....../ooo....../ooo....../\
                       ooo....../xxx....../xx.oo.... xoxxooox. 8",
                boards: &[8],
                accepted: "82",
                ..Step::BLANK
            },
        ],
    },
    // Its main tactics.
    Lesson {
        id: "safe-squares",
        game: GameKind::Ultimate,
        steps: &[
            Step {
                rules: Rules::Standard,
                position: "oo......./x....x.../o..o...../.x.x...../.x.oxo.o./..xx...../\
                       ....o...o/x......../......... ......... 4",
                boards: &[0, 2, 6, 8],
                accepted: "48",
                reply: "87",
                ..Step::BLANK
            },
            Step {
                rules: Rules::Standard,
                moves: "13 30 03 31 14 43",
                squares: "30 31",
                accepted: "32",
                ..Step::BLANK
            },
            Step {
                rules: Rules::Standard,
                position: "........./........./........./........./xo......o/........./\
                       ........./x......../......... ......... 4",
                squares: "40",
                accepted: "43 46",
                ..Step::BLANK
            },
        ],
    },
    Lesson {
        id: "lines",
        game: GameKind::Ultimate,
        steps: &[
            Step {
                rules: Rules::Standard,
                position: "xxx....../........./x.x....../........./ooo....../....o..../\
                       ........./x.....x../......ooo x...o...o -",
                boards: &[2, 7],
                accepted: "21",
                ..Step::BLANK
            },
            Step {
                rules: Rules::Standard,
                position: "ooo....../o..o..o../x...x..../.x......./........./x......../\
                       x.x....../........./......... oo....... -",
                boards: &[2, 6],
                accepted: "28",
                ..Step::BLANK
            },
            Step {
                rules: Rules::Standard,
                position: "ooo....../o..o..o../oo......./x....x.../.x.oxox.o/..xx...../\
                       .x.x...../........./x......x. oo....... 4",
                boards: &[0, 1, 2],
                accepted: "47",
                ..Step::BLANK
            },
        ],
    },
    Lesson {
        id: "no-safe-square",
        game: GameKind::Ultimate,
        steps: &[
            Step {
                rules: Rules::Standard,
                position: "xxx....../o....o.../.oxx.oox./..oo...../..x.x.x../.o.o...../\
                       ........./o......o./xx....... x...x.... 6",
                boards: &[0, 4, 8],
                accepted: "62",
                reply: "24",
                ..Step::BLANK
            },
            Step {
                rules: Rules::Standard,
                position: "xxx....../o....o.../.oxx.oox./..oo...../..x.x.x../.o.o...../\
                       ........./o......o./xx....... x...x.... 6",
                moves: "62 24",
                accepted: "82",
                ..Step::BLANK
            },
        ],
    },
    Lesson {
        id: "wasted-moves",
        game: GameKind::Ultimate,
        steps: &[
            Step {
                position: "..o....../....o..../........./........./xxx....../........./\
                       ........./....o..../......... ....x.... 0",
                accepted: "04",
                reply: "48",
                ..Step::BLANK
            },
            Step {
                position: "........./........./........./........./xxx....../........./\
                       ooo....../........./......... ....x.o.. 6",
                boards: &[4, 6],
                accepted: "64 66",
                ..Step::BLANK
            },
        ],
    },
    // The trap under the original rules, and X's forced win.
    Lesson {
        id: "trap",
        game: GameKind::Ultimate,
        steps: &[
            Step { accepted: "44", reply: "40", ..Step::BLANK },
            Step { moves: "44 40", boards: &[4], accepted: "04", reply: "41", ..Step::BLANK },
            Step { moves: "44 40 04 41", boards: &[4], accepted: "14", reply: "42", ..Step::BLANK },
            Step {
                moves: "44 40 04 41 14 42",
                boards: &[4],
                accepted: "24",
                reply: "43",
                ..Step::BLANK
            },
        ],
    },
    Lesson {
        id: "forced-win",
        game: GameKind::Ultimate,
        steps: &[
            Step {
                moves: "44 40 04 41 14 42 24 43 34 45 54 46 64 47 74 48",
                boards: &[0, 8],
                accepted: "88",
                reply: "80",
                ..Step::BLANK
            },
            Step {
                moves: "44 40 04 41 14 42 24 43 34 45 54 46 64 47 74 48 88 80",
                squares: "00 04 08",
                accepted: "08",
                reply: "84",
                ..Step::BLANK
            },
            Step {
                moves: "44 40 04 41 14 42 24 43 34 45 54 46 64 47 74 48 88 80 08 84",
                boards: &[0],
                accepted: "00",
                reply: "01",
                ..Step::BLANK
            },
            Step {
                moves: "44 40 04 41 14 42 24 43 34 45 54 46 64 47 74 48 88 80 08 84 00 01",
                accepted: "18",
                reply: "82",
                ..Step::BLANK
            },
        ],
    },
    Lesson {
        id: "escape",
        game: GameKind::Ultimate,
        steps: &[
            Step { moves: "12", boards: &[2], accepted: "22", ..Step::BLANK },
            Step { moves: "12 22", boards: &[2], accepted: "21", reply: "14", ..Step::BLANK },
        ],
    },
    // Four in a row on 5×5.
    Lesson {
        id: "four",
        game: GameKind::Five,
        steps: &[
            Step {
                position: "...../.xxx./oo.../..o../.....",
                squares: "7 8 9",
                accepted: "6 10",
                ..Step::BLANK
            },
            Step { position: ".x.../o.x../o..x./...../o....", accepted: "20", ..Step::BLANK },
            Step { position: "x..../.o.../.o..x/.o.../.x...", accepted: "2", ..Step::BLANK },
        ],
    },
    Lesson {
        id: "forks",
        game: GameKind::Five,
        steps: &[
            Step {
                position: "o..../...../.xx../...../....o",
                squares: "12 13",
                accepted: "14",
                reply: "11",
                ..Step::BLANK
            },
            Step {
                position: "o..../...../.xx../...../....o",
                moves: "14 11",
                accepted: "15",
                ..Step::BLANK
            },
            Step {
                position: "xx..o/o..../...x./o..x./...o.",
                squares: "1 2 14 19",
                accepted: "4",
                reply: "3",
                ..Step::BLANK
            },
            Step {
                position: "...../.oo../..x../...../....x",
                squares: "7 8",
                accepted: "6 9 10",
                ..Step::BLANK
            },
        ],
    },
    Lesson {
        id: "threats",
        game: GameKind::Five,
        steps: &[
            Step {
                position: ".x..o/...../..ox./...o./...xx",
                squares: "5 13 19",
                accepted: "17",
                reply: "9",
                ..Step::BLANK
            },
            Step {
                position: ".x..o/...../..ox./...o./...xx",
                moves: "17 9",
                squares: "17 19",
                accepted: "18",
                reply: "16",
                ..Step::BLANK
            },
            Step {
                position: ".x..o/...../..ox./...o./...xx",
                moves: "17 9 18 16",
                accepted: "20",
                ..Step::BLANK
            },
        ],
    },
];

//! The main tactics of Ultimate.

use ninefold::{GameKind, Rules};

use crate::lesson::{Lesson, Step};

pub(super) const SAFE_SQUARES: Lesson = Lesson {
    id: "safe-squares",
    title: "Look before you send",
    summary: "Two in a row makes a board unsafe to send to.",
    game: GameKind::Ultimate,
    steps: &[
        Step {
            rules: Rules::Standard,
            position: Some(
                "oo......./x....x.../o..o...../.x.x...../.x.oxo.o./..xx...../\
                 ....o...o/x......../......... ......... 4",
            ),
            text: "Before you take a square, look at the board that it names. If O has two in a \
                   row there, it will win that board.",
            task: "Find the only square that gives no board away.",
            boards: &[0, 2, 6, 8],
            accepted: "48",
            reply: "87",
            right: "Board 8 was the only one of the four on which O had nothing to complete.",
            wrong: "O has two in a row on the board that this square names.",
            ..Step::BLANK
        },
        Step {
            rules: Rules::Standard,
            moves: "13 30 03 31 14 43",
            text: "O has two in a row on board 3. As long as that stands, square 3 is unsafe for \
                   you on every board. But now it is your turn there.",
            task: "Block it.",
            squares: "30 31",
            accepted: "32",
            right: "O can no longer win board 3 in one move, so you may send it there again.",
            wrong: "O would still need only square 2 to complete the top row.",
            ..Step::BLANK
        },
        Step {
            rules: Rules::Standard,
            position: Some(
                "........./........./........./........./xo......o/........./\
                 ........./x......../......... ......... 4",
            ),
            text: "It works for you too. Each two in a row of yours takes a square away from O, \
                   until it has no safe one left.",
            task: "Make two in a row on board 4, with the third square empty.",
            squares: "40",
            accepted: "43 46",
            right: "Now O cannot send you to board 4 without losing it.",
            wrong: "O has blocked your top row and your diagonal. The left column is still open.",
            ..Step::BLANK
        },
    ],
};

pub(super) const LINES: Lesson = Lesson {
    id: "lines",
    title: "Boards that count",
    summary: "A board is worth as much as the lines of boards that run through it.",
    game: GameKind::Ultimate,
    steps: &[
        Step {
            rules: Rules::Standard,
            position: Some(
                "xxx....../........./x.x....../........./ooo....../....o..../\
                 ........./x.....x../......ooo x...o...o -",
            ),
            text: "You have a free move, and could win board 2 or board 7. You hold board 0, and \
                   O holds boards 4 and 8.",
            task: "Win the board that can be part of a line of yours.",
            boards: &[2, 7],
            accepted: "21",
            right: "With boards 0 and 2, you need only board 1. Both lines through board 7 were \
                    blocked by O.",
            wrong: "Both lines through board 7 hold a board that O has won. Win board 2.",
            ..Step::BLANK
        },
        Step {
            rules: Rules::Standard,
            position: Some(
                "ooo....../o..o..o../x...x..../.x......./........./x......../\
                 x.x....../........./......... oo....... -",
            ),
            text: "Now O holds boards 0 and 1. Again you have a free move, and two boards that \
                   you could win.",
            task: "Win the one that O needs.",
            boards: &[2, 6],
            accepted: "28",
            right: "Board 2 is yours, so the top line of boards is of no use to O.",
            wrong: "O needs only board 2 for the top line. Take that board first.",
            ..Step::BLANK
        },
        Step {
            rules: Rules::Standard,
            position: Some(
                "ooo....../o..o..o../oo......./x....x.../.x.oxox.o/..xx...../\
                 .x.x...../........./x......x. oo....... 4",
            ),
            text: "This time O holds boards 0 and 1, and has two in a row on board 2. Two squares \
                   would win board 4 for you.",
            task: "Win board 4 without losing the game.",
            boards: &[0, 1, 2],
            accepted: "47",
            right: "The same board, by the safe square. No board is worth sending O to the one \
                    that it needs.",
            wrong: "O would get to board 2 and win the game. Square 2 sends it there, and square \
                    0 gives it a free move.",
            ..Step::BLANK
        },
    ],
};

pub(super) const NO_SAFE_SQUARE: Lesson = Lesson {
    id: "no-safe-square",
    title: "No safe square",
    summary: "Most games are won by leaving the opponent only bad moves.",
    game: GameKind::Ultimate,
    steps: &[
        Step {
            rules: Rules::Standard,
            position: Some(
                "xxx....../o....o.../.oxx.oox./..oo...../..x.x.x../.o.o...../\
                 ........./o......o./xx....... x...x.... 6",
            ),
            text: "You hold boards 0 and 4, and have two in a row on board 8. So O must avoid \
                   square 8. Under the standard rules it must also avoid squares 0 and 4, which \
                   give you a free move.",
            task: "Send O to a board that has only those squares left.",
            boards: &[0, 4, 8],
            accepted: "62",
            reply: "24",
            right: "Board 2 had only squares 0, 4 and 8. O had to take one of them.",
            wrong: "O would have a safe square there. Look for a board that is nearly full.",
            ..Step::BLANK
        },
        Step {
            rules: Rules::Standard,
            position: Some(
                "xxx....../o....o.../.oxx.oox./..oo...../..x.x.x../.o.o...../\
                 ........./o......o./xx....... x...x.... 6",
            ),
            moves: "62 24",
            text: "O took square 4, and board 4 is closed. You have a free move.",
            task: "Win the game.",
            accepted: "82",
            right: "Late in a game, count the safe squares that each side has left.",
            wrong: "Complete the top row of board 8.",
            ..Step::BLANK
        },
    ],
};

pub(super) const WASTED_MOVES: Lesson = Lesson {
    id: "wasted-moves",
    title: "Wasted moves",
    summary: "Under the original rules, a won board costs the opponent its turn.",
    game: GameKind::Ultimate,
    steps: &[
        Step {
            position: Some(
                "..o....../....o..../........./........./xxx....../........./\
                 ........./....o..../......... ....x.... 0",
            ),
            text: "Under the original rules, a player who is sent to a won board must still play \
                   there. That mark can win nothing.",
            task: "Make O waste its move.",
            accepted: "04",
            reply: "48",
            right: "You gained a mark on an open board, and O gained nothing.",
            wrong: "O could use a mark there. Which board is already won?",
            ..Step::BLANK
        },
        Step {
            position: Some(
                "........./........./........./........./xxx....../........./\
                 ooo....../........./......... ....x.o.. 6",
            ),
            text: "O can do the same to you: it has sent you to its won board 6. Your mark there \
                   is wasted, but your square still counts.",
            task: "Make O waste a move in return.",
            boards: &[4, 6],
            accepted: "64 66",
            right: "It does not matter whose board it is. Any won board wastes the move.",
            wrong: "That sends O to an open board. Boards 4 and 6 are the won ones.",
            ..Step::BLANK
        },
    ],
};

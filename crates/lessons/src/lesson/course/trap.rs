//! The trap under the original rules, and X's forced win.

use ninefold::GameKind;

use crate::lesson::{Lesson, Step};

pub(super) const TRAP: Lesson = Lesson {
    id: "trap",
    title: "The trap",
    summary: "Under the original rules, you can hold the opponent on one board.",
    game: GameKind::Ultimate,
    steps: &[
        Step {
            text: "Under the original rules, a player can be sent to the same board again and \
                   again. The trap starts with the square that names its own board.",
            task: "Take the centre square of the centre board.",
            accepted: "44",
            reply: "40",
            right: "O had to play on board 4, and its square 4 is gone. So it must send you to \
                    another board.",
            wrong: "Take square 4 of board 4.",
            ..Step::BLANK
        },
        Step {
            moves: "44 40",
            text: "You are on board 0, and its centre is empty. So is the centre of any other \
                   board that O could have picked.",
            task: "Send O back to board 4.",
            boards: &[4],
            accepted: "04",
            reply: "41",
            right: "You have the centre of a second board, and O is still on board 4.",
            wrong: "Square 4 sends O to board 4.",
            ..Step::BLANK
        },
        Step {
            moves: "44 40 04 41",
            text: "O now has two in a row on board 4. Usually you would keep it away from there, \
                   but one board is a small price.",
            task: "Send O back anyway.",
            boards: &[4],
            accepted: "14",
            reply: "42",
            right: "O has won board 4. Under the original rules, that does not set it free.",
            wrong: "That lets O out. Take square 4 again.",
            ..Step::BLANK
        },
        Step {
            moves: "44 40 04 41 14 42",
            text: "Board 4 is won, but it has five empty squares. O can be made to fill every one \
                   of them.",
            task: "Keep O in the trap.",
            boards: &[4],
            accepted: "24",
            reply: "43",
            right: "O wastes move after move, while you collect the centres. Under the standard \
                    rules this would have given O a free move.",
            wrong: "That lets O out. Take square 4 again.",
            ..Step::BLANK
        },
    ],
};

pub(super) const FORCED_WIN: Lesson = Lesson {
    id: "forced-win",
    title: "X's forced win",
    summary: "The trap wins by force, which is why the standard rules exist.",
    game: GameKind::Ultimate,
    steps: &[
        Step {
            moves: "44 40 04 41 14 42 24 43 34 45 54 46 64 47 74 48",
            text: "You held O in the trap until it filled board 4. Its last square was 8, and \
                   that picks the next trap: board 8, and the opposite board 0.",
            task: "Take square 8.",
            boards: &[0, 8],
            accepted: "88",
            reply: "80",
            right: "From now on, take square 8 wherever you are sent. If it is taken, take square \
                    0.",
            wrong: "The plan is square 8, the one with which O filled board 4.",
            ..Step::BLANK
        },
        Step {
            moves: "44 40 04 41 14 42 24 43 34 45 54 46 64 47 74 48 88 80",
            text: "You have the centre of board 0. Squares 8 and 0 would complete a diagonal \
                   there, and on six other boards.",
            task: "Send O back to board 8.",
            squares: "00 04 08",
            accepted: "08",
            reply: "84",
            right: "You have two in a row on board 0. O has sent you to the full board 4, which \
                    gives you a free move.",
            wrong: "Take square 8, which sends O to board 8.",
            ..Step::BLANK
        },
        Step {
            moves: "44 40 04 41 14 42 24 43 34 45 54 46 64 47 74 48 88 80 08 84",
            text: "Make a free move on board 0, the opposite of board 8. The rule is the same: \
                   square 8 or, if that is taken, square 0.",
            task: "Follow the rule on board 0.",
            boards: &[0],
            accepted: "00",
            reply: "01",
            right: "Board 0 is yours, and O is now held there.",
            wrong: "Square 8 of board 0 is taken, so take its square 0.",
            ..Step::BLANK
        },
        Step {
            moves: "44 40 04 41 14 42 24 43 34 45 54 46 64 47 74 48 88 80 08 84 00 01",
            text: "O only ever plays on boards 0 and 8 now, while you build the same diagonal on \
                   board after board. It is proved that X wins like this within 22 moves.",
            task: "Carry on.",
            accepted: "18",
            reply: "82",
            right: "That is how the level max wins as X, and no defence stops it. For an even \
                    game, choose the standard rules.",
            wrong: "Square 8 is empty here, so take it.",
            ..Step::BLANK
        },
    ],
};

pub(super) const ESCAPE: Lesson = Lesson {
    id: "escape",
    title: "Out of the trap",
    summary: "How to set a smaller trap first, and how to leave one.",
    game: GameKind::Ultimate,
    steps: &[
        Step {
            moves: "12",
            text: "You are O, under the original rules, and X has not opened in the centre. It \
                   has sent you to board 2, whose square 2 is still empty. Whoever takes that \
                   square can start a trap.",
            task: "Take it first.",
            boards: &[2],
            accepted: "22",
            right: "Now X must play on board 2, and you hope to send it back with square 2 of \
                    each board.",
            wrong: "Take square 2, which keeps X on board 2.",
            ..Step::BLANK
        },
        Step {
            moves: "12 22",
            text: "Now change sides: you are X, and O wants to hold you on board 2. To send you \
                   back, it needs square 2 of the board that you send it to.",
            task: "Send O where it cannot send you back.",
            boards: &[2],
            accepted: "21",
            reply: "14",
            right: "Square 2 of board 1 was taken, so O had to let you go. A trap lasts only \
                    while such squares are empty.",
            wrong: "O would take square 2 there, and you would be back. Find the board whose \
                    square 2 is taken.",
            ..Step::BLANK
        },
    ],
};

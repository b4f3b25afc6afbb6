//! The rules of Ultimate.

use ninefold::{GameKind, Rules};

use crate::lesson::{Lesson, Step};

pub(super) const SENDING: Lesson = Lesson {
    id: "sending",
    title: "Your move picks their board",
    summary: "The one rule that makes Ultimate tic-tac-toe what it is.",
    game: GameKind::Ultimate,
    steps: &[
        Step {
            text: "Ultimate tic-tac-toe has nine small boards. The boards, and the squares of \
                   each, are numbered 0 to 8 in reading order. You are X, and the first move may \
                   go anywhere.",
            task: "Mark square 2 of board 4: the top right square of the centre board.",
            squares: "42",
            accepted: "42",
            reply: "26",
            right: "Your square picked the board for O. The top right square sent O to the top \
                    right board, where it took square 6.",
            wrong: "Board 4 is the one in the middle, and square 2 is its top right corner.",
            ..Step::BLANK
        },
        Step {
            moves: "42 26",
            text: "The rule binds you too. O took square 6, so you must play on board 6, at the \
                   bottom left.",
            task: "Send O to board 8, at the bottom right.",
            boards: &[8],
            accepted: "68",
            reply: "81",
            right: "Square 8 sent O to board 8. It took square 1 there, which sends you to board \
                    1.",
            wrong: "Pick the square that lies in your board where board 8 lies among the boards: \
                    bottom right.",
            ..Step::BLANK
        },
        Step {
            moves: "42 26 68 81",
            text: "Every board has one square that points back at the board itself. You are on \
                   board 1.",
            task: "Make O play on board 1 too.",
            accepted: "11",
            reply: "14",
            right: "Square 1 of board 1 kept O there. With every move you choose both a square \
                    for yourself and a board for O.",
            wrong: "That sends O to another board. To send it to board 1, take square 1.",
            ..Step::BLANK
        },
    ],
};

pub(super) const WINNING: Lesson = Lesson {
    id: "winning",
    title: "Winning boards, and the game",
    summary: "Three in a row wins a board, and three boards in a row win the game.",
    game: GameKind::Ultimate,
    steps: &[
        Step {
            moves: "01 10 02 20",
            text: "Three of your marks in a row, a column or a diagonal win a small board. You \
                   have two on board 0, and O has just sent you there.",
            task: "Win board 0.",
            squares: "01 02",
            accepted: "00",
            right: "Board 0 is yours for good.",
            wrong: "You have squares 1 and 2. Complete the top row.",
            ..Step::BLANK
        },
        Step {
            position: Some(
                "xxx....../o...o..../....o..../o.......o/..x.x.x../........o/\
                 ....o..../o......../x..x..... x...x.... 8",
            ),
            text: "The nine boards form one large game of tic-tac-toe. Three won boards in a line \
                   win it, and you have boards 0 and 4.",
            task: "Win the game.",
            boards: &[0, 4, 8],
            accepted: "86",
            right: "Boards 0, 4 and 8 make a diagonal. You have won.",
            wrong: "You need board 8. Complete its left column.",
            ..Step::BLANK
        },
    ],
};

pub(super) const FREE_MOVES: Lesson = Lesson {
    id: "free-moves",
    title: "Free moves",
    summary: "Sent to a full board, a player may go anywhere.",
    game: GameKind::Ultimate,
    steps: &[
        Step {
            position: Some(
                "....o..../........./xx......./........./xoxxoooxx/........./\
                 ....o..../........./....o.... ......... -",
            ),
            text: "Board 4 has filled up with no line, so it counts for nobody. O has sent you \
                   there, but there is no room. That gives you a free move: you may play on any \
                   board.",
            task: "Use the free move to win a board.",
            boards: &[4],
            accepted: "22",
            right: "A free move lets you cash in any two in a row that you have.",
            wrong: "Look for the board on which you have two in a row.",
            ..Step::BLANK
        },
        Step {
            position: Some(
                "......x../oxxx.o.o./........./........./xoxxoooxx/........./\
                 oo......./........./......... ......... 1",
            ),
            text: "A free move is just as good for O, which has two in a row on board 6. You have \
                   three squares to choose from.",
            task: "Find the one that keeps O away from board 6.",
            boards: &[4, 6],
            accepted: "18",
            reply: "80",
            right: "O had to play on board 8. Square 6 would have sent it to board 6, and square \
                    4 would have let it choose.",
            wrong: "O would win board 6. Square 6 sends it straight there, and square 4 gives it \
                    a free move.",
            ..Step::BLANK
        },
    ],
};

pub(super) const RULE_SETS: Lesson = Lesson {
    id: "rule-sets",
    title: "Three rule sets",
    summary: "How original, standard and codingame differ.",
    game: GameKind::Ultimate,
    steps: &[
        Step {
            position: Some(
                "ooo....../........./xx......./........./........./x......../\
                 ........./........./......... o........ 0",
            ),
            text: "O has won board 0, and has sent you there. Under the original rules you must \
                   play on a won board as long as it has room. Its owner does not change.",
            task: "Play on board 0, and send O to the centre board.",
            boards: &[0],
            accepted: "04",
            reply: "48",
            right: "Your mark gained nothing on board 0, but its square still picked the board \
                    for O.",
            wrong: "The centre board is board 4, so take square 4.",
            ..Step::BLANK
        },
        Step {
            rules: Rules::Standard,
            position: Some(
                "ooo....../........./xx......./........./........./x......../\
                 ........./........./......... o........ -",
            ),
            text: "Here is the same position under the standard rules. A won board is closed, so \
                   being sent there gives you a free move.",
            task: "Win a board.",
            boards: &[0],
            accepted: "22",
            right: "Under the standard rules every won board is one more square that gives a free \
                    move. They make an even game.",
            wrong: "You may play on any open board, and you have two in a row on board 2.",
            ..Step::BLANK
        },
        Step {
            rules: Rules::CodinGame,
            position: Some(
                "xxx....../ooo....../xxx....../xxx....../ooo....../ooo....../\
                 ooo....../xxx....../xx.oo.... xoxxooox. 8",
            ),
            text: "Nobody can make a line of boards here, which is a draw under the other rules. \
                   The codingame rules are like standard, but then count the boards. Each side \
                   has four.",
            task: "Win the game.",
            boards: &[8],
            accepted: "82",
            right: "Five boards to four wins under the codingame rules.",
            wrong: "Whoever takes board 8 wins. Complete its top row.",
            ..Step::BLANK
        },
    ],
};

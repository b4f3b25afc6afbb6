//! Four in a row on 5×5.

use ninefold::GameKind;

use crate::lesson::{Lesson, Step};

pub(super) const FOUR: Lesson = Lesson {
    id: "four",
    title: "Four in a row",
    summary: "The rules of the game on 5×5.",
    game: GameKind::Five,
    steps: &[
        Step {
            position: Some("...../.xxx./oo.../..o../....."),
            text: "The squares are numbered 1 to 25 in reading order, and you may mark any empty \
                   one. Four of your marks in an unbroken line win. A game starts with a few \
                   marks already dealt.",
            task: "You are X. Make four in a row.",
            squares: "7 8 9",
            accepted: "6 10",
            right: "Four in a row wins. A full board with no such line is a draw.",
            wrong: "You have squares 7, 8 and 9. Add either end.",
            ..Step::BLANK
        },
        Step {
            position: Some(".x.../o.x../o..x./...../o...."),
            text: "Columns and diagonals count too. So do the four short diagonals that miss the \
                   centre, which are easy to overlook.",
            task: "Make four in a row.",
            accepted: "20",
            right: "Squares 2, 8, 14 and 20 make a short diagonal.",
            wrong: "Follow your marks from square 2 down to the right.",
            ..Step::BLANK
        },
        Step {
            position: Some("x..../.o.../.o..x/.o.../.x..."),
            text: "Three of a line with the fourth square empty is a threat. Unless you can win \
                   at once, you must block it.",
            task: "Stop O from winning.",
            accepted: "2",
            right: "Look for threats before every move, first yours and then those of O.",
            wrong: "O would complete the second column on square 2.",
            ..Step::BLANK
        },
    ],
};

pub(super) const FORKS: Lesson = Lesson {
    id: "forks",
    title: "Forks",
    summary: "Two threats at once win, since only one can be blocked.",
    game: GameKind::Five,
    steps: &[
        Step {
            position: Some("o..../...../.xx../...../....o"),
            text: "One threat is simply blocked. A move that makes two at once is a fork, and it \
                   wins. The simplest is three in a row with both ends empty.",
            task: "Make a fork.",
            squares: "12 13",
            accepted: "14",
            reply: "11",
            right: "You threatened both 11 and 15. O could block only one.",
            wrong: "Make three in the middle row, and leave both of its ends empty.",
            ..Step::BLANK
        },
        Step {
            position: Some("o..../...../.xx../...../....o"),
            moves: "14 11",
            text: "O has blocked one end. The other is still empty.",
            task: "Win the game.",
            accepted: "15",
            right: "That is why two marks in the middle of an empty line are so dangerous.",
            wrong: "Complete the middle row on square 15.",
            ..Step::BLANK
        },
        Step {
            position: Some("xx..o/o..../...x./o..x./...o."),
            text: "A fork can also use two lines. Look for an empty square where two runs of four \
                   squares cross, each with two of your marks and none of O.",
            task: "Make a fork.",
            squares: "1 2 14 19",
            accepted: "4",
            reply: "3",
            right: "Square 4 threatened both 3 and 9. O has blocked one, and 9 would win.",
            wrong: "That makes one threat at most. Where does the top row meet the fourth column?",
            ..Step::BLANK
        },
        Step {
            position: Some("...../.oo../..x../...../....x"),
            text: "A fork has to be stopped one move before it is made. O has two marks in the \
                   second row, with room on both sides.",
            task: "Stop the fork.",
            squares: "7 8",
            accepted: "6 9 10",
            right: "With your mark in that row, O can make only one threat there.",
            wrong: "O would take square 9, and threaten both 6 and 10.",
            ..Step::BLANK
        },
    ],
};

pub(super) const THREATS: Lesson = Lesson {
    id: "threats",
    title: "A run of threats",
    summary: "Each threat forces a reply, and can gain the mark that a fork needs.",
    game: GameKind::Five,
    steps: &[
        Step {
            position: Some(".x..o/...../..ox./...o./...xx"),
            text: "You are O, and have no fork yet. But X must answer a threat, so making one is \
                   like having two turns. Choose a threat whose mark also helps another line.",
            task: "Make a threat that prepares a fork in the fourth row.",
            squares: "5 13 19",
            accepted: "17",
            reply: "9",
            right: "X had to block the diagonal on square 9. Now you have two marks in the fourth \
                    row.",
            wrong: "Squares 5 and 13 lie on a diagonal. Which of its empty squares is in the \
                    fourth row, and makes three of four?",
            ..Step::BLANK
        },
        Step {
            position: Some(".x..o/...../..ox./...o./...xx"),
            moves: "17 9",
            text: "X has had no time to defend the fourth row. You hold squares 17 and 19 there.",
            task: "Make the fork.",
            squares: "17 19",
            accepted: "18",
            reply: "16",
            right: "You threatened both 16 and 20.",
            wrong: "Fill the gap between your two marks.",
            ..Step::BLANK
        },
        Step {
            position: Some(".x..o/...../..ox./...o./...xx"),
            moves: "17 9 18 16",
            text: "X has blocked one end. It never had a choice.",
            task: "Win the game.",
            accepted: "20",
            right: "Before you make a threat, see where the block will go. It may give your \
                    opponent a threat of its own.",
            wrong: "Complete the fourth row on square 20.",
            ..Step::BLANK
        },
    ],
};

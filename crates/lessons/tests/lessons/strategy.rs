//! The claims of the lessons on strategy under `standard`. Their positions are endgames, so the
//! solver proves each answer. Only `key-boards` begins with an early one.

use ninefold::{BoardState, Game, Grid, Limits, Score, Side, Ultimate, UltimateMove};
use ninefold_lessons::{Chapter, Lesson};

use crate::claims::{Goal, allows, sends, winnable, wins, wins_board, wins_in};
use crate::themes::{LINES, deadly_boards, would_win};
use crate::tutor::steps;

const PROVED: [&str; 6] =
    ["key-boards", "sacrifice", "counting", "closing", "two-threats", "holding"];

/// What each step's words say of its position and of the right move.
pub fn goals(lesson: &str) -> &'static [Goal<Ultimate>] {
    match lesson {
        "key-boards" => &[
            |at, mv| {
                let lines = winnable(at).into_iter().map(|it| lines_through(at, Side::X, it));
                lines.eq([4, 2, 3]) && wins_board(at, mv) && mv.board() == 4
            },
            |at, mv| {
                winnable(at) == [0, 6, 8] && threatens(at, mv, &[0, 8]) && wins_in::<_, 3>(at, mv)
            },
            |at, mv| {
                winnable(at) == [8]
                    && is_dead(at, 8)
                    && would_win(at, Side::O, 3, mv.square())
                    && mv.board() == 3
            },
        ],
        "sacrifice" => &[
            |at, mv| {
                at.legal_moves().all(|mv| allows(at, mv, wins_board))
                    && [5, 8].iter().all(|&board| lines_through(at, Side::O, board) > 0)
                    && sends(at, mv, 1)
                    && is_dead(at, 1)
            },
            |at, mv| {
                deadly_boards(at, Side::X) == [4]
                    && allows(at, mv, wins_board)
                    && safe_replies(at, mv) == 0
            },
            |at, mv| {
                winnable(at) == [6] && deadly_boards(at, Side::O) == [4] && !allows(at, mv, wins)
            },
        ],
        "counting" => &[
            |at, mv| {
                let free = at.legal_moves().filter(|&mv| at.play_unchecked(mv).target().is_none());
                (at.legal_moves().len(), free.count()) == (5, 3)
                    && deadly_boards(at, Side::O) == [2]
                    && !allows(at, mv, wins)
            },
            |at, mv| {
                let sending = at.legal_moves().filter(|&mv| sends(at, mv, mv.square()));
                sending.map(|mv| (mv.square(), safe_replies(at, mv))).eq([(1, 3), (5, 2), (8, 1)])
                    && safe_replies(at, mv) == 1
            },
            |at, mv| deadly_boards(at, Side::X) == [2] && safe_replies(at, mv) == 0,
        ],
        "closing" => &[
            |at, mv| winnable(at) == [6, 6] && wins_board(at, mv) && !allows(at, mv, wins),
            |at, mv| is_dead(at, 1) && wins_board(at, mv) && safe_replies(at, mv) == 0,
            |at, mv| {
                let held = |at: &Ultimate, mv| sends(at, mv, 4) && safe_replies(at, mv) == 0;
                at.legal_moves().any(|mv| wins_board(at, mv) && allows(at, mv, held))
                    && !wins_board(at, mv)
                    && sends(at, mv, mv.square())
            },
        ],
        "two-threats" => &[
            |at, mv| {
                deadly_boards(at, Side::X) == [8]
                    && threatens(at, mv, &[1, 8])
                    && safe_replies(at, mv) == 0
            },
            |at, mv| deadly_boards(at, Side::X).is_empty() && threatens(at, mv, &[0, 7]),
            |at, mv| {
                (0..9).filter(|&square| would_win(at, Side::X, 2, square)).eq([2, 4])
                    && safe_replies(at, mv) == 0
            },
        ],
        "holding" => &[
            |at, mv| is_last_line(at, [0, 3, 6]) && draws_at_once(at, mv),
            |at, mv| is_last_line(at, [3, 4, 5]) && !wins_board(at, mv) && draws_at_once(at, mv),
            |at, mv| {
                let after = at.play_unchecked(mv);
                let is_met = |reply| {
                    after.play_unchecked(reply).target().is_none()
                        && allows(&after, reply, draws_at_once)
                };
                is_last_line(at, [1, 4, 7]) && after.legal_moves().all(is_met)
            },
        ],
        _ => &[],
    }
}

#[test]
fn each_answer_is_proved_to_give_a_better_result_than_any_other_move() {
    let mut solver = Ultimate::engine();
    for id in PROVED {
        let lesson = Lesson::find(id).unwrap();
        assert_eq!(lesson.chapter, Chapter::Standard);
        for step in steps::<Ultimate>(lesson).iter().skip(usize::from(id == "key-boards")) {
            let (at, answer) = (step.game().position(), step.accepted()[0]);
            // The opponent's result: less is better.
            let mut result = |mv| {
                let solution = solver.solve(&at.play_unchecked(mv), &Limits::new(), |_| {});
                solution.score().unwrap().cmp(&Score::DRAW)
            };
            let best = result(answer);
            assert!(best.is_le(), "{id} {:?}", step.progress());
            for mv in at.legal_moves().filter(|&mv| mv != answer) {
                assert!(result(mv) > best, "{mv} in {id} {:?}", step.progress());
            }
        }
    }
}

#[test]
fn the_engine_would_rather_win_the_centre_board_than_a_corner_or_an_edge() {
    let step = &steps::<Ultimate>(Lesson::find("key-boards").unwrap())[0];
    let at = step.game().position();
    let chance = |mv| {
        let limits = Limits::new().nodes(200_000);
        let reply = Ultimate::engine().search(&at.play_unchecked(mv), &limits, |_| {});
        1.0 - reply.unwrap().score().chance()
    };
    let chances = Vec::from_iter(at.legal_moves().filter(|&mv| wins_board(at, mv)).map(chance));
    assert!(chances[0] > chances[1].max(chances[2]) + 0.05, "{chances:?}");
}

/// The lines of boards in which each board is open or belongs to `side`.
fn open_lines(at: &Ultimate, side: Side) -> Vec<[usize; 3]> {
    let is_usable = |&board: &usize| {
        [BoardState::Open, BoardState::Won(side)].map(Some).contains(&at.board(board))
    };
    LINES.into_iter().filter(|line| line.iter().all(is_usable)).collect()
}

fn lines_through(at: &Ultimate, side: Side, board: usize) -> usize {
    open_lines(at, side).iter().filter(|line| line.contains(&board)).count()
}

fn is_dead(at: &Ultimate, board: usize) -> bool {
    lines_through(at, Side::X, board) + lines_through(at, Side::O, board) == 0
}

/// Whether X has no line left, and O only this one.
fn is_last_line(at: &Ultimate, line: [usize; 3]) -> bool {
    open_lines(at, Side::X).is_empty() && open_lines(at, Side::O) == [line]
}

fn draws_at_once(at: &Ultimate, mv: UltimateMove) -> bool {
    at.play_unchecked(mv).is_dead_draw()
}

/// Whether, after `mv`, one mark on any of exactly these boards would win the game.
fn threatens(at: &Ultimate, mv: UltimateMove, boards: &[usize]) -> bool {
    deadly_boards(&at.play_unchecked(mv), at.side_to_move()) == boards
}

/// How many replies to `mv` do not lose at once.
fn safe_replies(at: &Ultimate, mv: UltimateMove) -> usize {
    let after = at.play_unchecked(mv);
    after.legal_moves().filter(|&reply| !allows(&after, reply, wins)).count()
}

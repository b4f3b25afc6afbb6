//! The engine confirms what the lessons say. For each step, the accepted moves must be exactly the
//! legal ones that do what its task asks.

use ninefold::{
    BoardState, Five, FiveMove, Game, GameKind, Grid, Limits, Merit, Outcome, Reader, Rules, Score,
    Side, Ultimate, UltimateMove,
};
use ninefold_lessons::Lesson;

use crate::strategy;
use crate::tutor::steps;

/// Whether a move in a position does what is asked.
pub type Goal<G> = fn(&G, <G as Game>::Move) -> bool;

fn ultimate_goals(lesson: &str) -> &'static [Goal<Ultimate>] {
    match lesson {
        "sending" => &[
            |at, mv| mv.board() == 4 && sends(at, mv, 2),
            |at, mv| at.target() == Some(6) && sends(at, mv, 8),
            |at, mv| at.target() == Some(1) && sends(at, mv, 1),
        ],
        "winning" => &[wins_board, wins],
        "free-moves" => &[
            |at, mv| {
                at.board(4) == Some(BoardState::Tied) && at.target().is_none() && wins_board(at, mv)
            },
            |at, mv| at.legal_moves().len() == 3 && !allows(at, mv, wins_board),
        ],
        "rule-sets" => &[
            |at, mv| at.target() == Some(0) && is_won(at, 0) && sends(at, mv, 4),
            |at, mv| at.target().is_none() && is_won(at, 0) && wins_board(at, mv),
            |at, mv| wins(at, mv) && under(Rules::Standard, at).is_dead_draw(),
        ],
        "safe-squares" => &[
            |at, mv| !allows(at, mv, wins_board),
            |at, mv| merit(at, mv).starts_with("blocks O's two in a row on board 3"),
            |at, mv| merit(at, mv).starts_with("makes two in a row on board 4"),
        ],
        "lines" => &[
            |at, mv| winnable(at) == [2, 7] && merit(at, mv).ends_with("line of boards 0-1-2"),
            |at, mv| winnable(at) == [2, 6] && merit(at, mv).contains("O's line of boards 0-1-2"),
            |at, mv| !allows(at, mv, wins) && wins_board(at, mv),
        ],
        "no-safe-square" => &[wins_in::<_, 3>, wins],
        "wasted-moves" => &[wastes_a_move, wastes_a_move],
        "trap" => &[
            is_forced_win,
            is_forced_win,
            |at, mv| is_forced_win(at, mv) && allows(at, mv, wins_board),
            |at, mv| {
                let gives_free_move =
                    under(Rules::Standard, at).play_unchecked(mv).target().is_none();
                is_forced_win(at, mv)
                    && gives_free_move
                    && at.play_unchecked(mv).legal_moves().len() == 5
            },
        ],
        "forced-win" => &[
            is_forced_win,
            is_forced_win,
            |at, mv| at.target().is_none() && is_forced_win(at, mv) && wins_board(at, mv),
            is_forced_win,
        ],
        "escape" => &[
            |at, mv| at.side_to_move() == Side::O && sends(at, mv, 2),
            |at, mv| at.side_to_move() == Side::X && !allows(at, mv, |at, mv| sends(at, mv, 2)),
        ],
        _ => strategy::goals(lesson),
    }
}

fn five_goals(lesson: &str) -> &'static [Goal<Five>] {
    match lesson {
        "four" => &[wins, wins, |at, mv| !allows(at, mv, wins)],
        "forks" => &[wins_in::<_, 3>, wins, wins_in::<_, 3>, holds_the_draw],
        "threats" => &[wins_in::<_, 5>, wins_in::<_, 3>, wins],
        _ => &[],
    }
}

fn confirm<G: Grid>(lesson: &'static Lesson, goals: &[Goal<G>]) {
    let steps = steps::<G>(lesson);
    assert_eq!(steps.len(), goals.len(), "every step of {} needs a goal", lesson.id);
    for (step, goal) in steps.iter().zip(goals) {
        let position = step.game().position();
        let right: Vec<_> = position.legal_moves().filter(|&mv| goal(position, mv)).collect();
        assert_eq!(step.accepted(), right, "{}: {:?}", lesson.id, step.progress());
    }
}

#[test]
fn the_accepted_moves_are_those_that_do_the_task() {
    for lesson in Lesson::ALL {
        match lesson.game {
            GameKind::Five => confirm(lesson, five_goals(lesson.id)),
            _ => confirm(lesson, ultimate_goals(lesson.id)),
        }
    }
}

#[test]
fn the_forced_win_takes_at_most_22_moves() {
    let advice = Ultimate::engine().search(&Ultimate::new(Rules::Original), &glance(), |_| {});
    assert_eq!(advice.unwrap().score().plies_to_win(), Some(2 * 22 - 1));
}

fn glance() -> Limits {
    Limits::new().nodes(0)
}

pub fn wins<G: Grid>(at: &G, mv: G::Move) -> bool {
    at.play_unchecked(mv).outcome() == Some(Outcome::Win(at.side_to_move()))
}

/// Whether `mv` wins within this many plies, whatever the opponent does.
pub fn wins_in<G: Grid, const PLIES: u32>(at: &G, mv: G::Move) -> bool {
    fn within<G: Grid>(at: &G, mv: G::Move, plies: u32) -> bool {
        let after = at.play_unchecked(mv);
        let goes_on = |next: G| next.legal_moves().any(|mv| within(&next, mv, plies - 2));
        wins(at, mv)
            || plies > 1
                && after.outcome().is_none()
                && after.legal_moves().all(|reply| goes_on(after.play_unchecked(reply)))
    }
    within(at, mv, PLIES)
}

fn holds_the_draw(at: &Five, mv: FiveMove) -> bool {
    let solution = Five::engine().solve(at, &Limits::new(), |_| {});
    solution.score() == Some(Score::DRAW) && solution.best_moves().contains(&mv)
}

/// Whether the opponent has a reply to `mv` that reaches `goal`.
pub fn allows<G: Grid>(at: &G, mv: G::Move, goal: Goal<G>) -> bool {
    let after = at.play_unchecked(mv);
    after.legal_moves().any(|reply| goal(&after, reply))
}

fn merit(at: &Ultimate, mv: UltimateMove) -> String {
    Merit::of(at, mv).map(|merit| merit.to_string()).unwrap_or_default()
}

pub fn sends(at: &Ultimate, mv: UltimateMove, board: usize) -> bool {
    at.play_unchecked(mv).target() == Some(board)
}

fn is_won(at: &Ultimate, board: usize) -> bool {
    matches!(at.board(board), Some(BoardState::Won(_)))
}

pub fn wins_board(at: &Ultimate, mv: UltimateMove) -> bool {
    !is_won(at, mv.board()) && is_won(&at.play_unchecked(mv), mv.board())
}

pub fn winnable(at: &Ultimate) -> Vec<usize> {
    at.legal_moves().filter(|&mv| wins_board(at, mv)).map(UltimateMove::board).collect()
}

fn wastes_a_move(at: &Ultimate, mv: UltimateMove) -> bool {
    sends(at, mv, mv.square()) && is_won(at, mv.square())
}

/// Whether `mv` is the move of the engine's proved procedure.
fn is_forced_win(at: &Ultimate, mv: UltimateMove) -> bool {
    let advice = Ultimate::engine().search(at, &glance(), |_| {}).unwrap();
    advice.best_move() == mv && advice.score().plies_to_win().is_some()
}

fn under(rules: Rules, at: &Ultimate) -> Ultimate {
    Reader::new().rules(rules).position(&at.to_string()).unwrap()
}

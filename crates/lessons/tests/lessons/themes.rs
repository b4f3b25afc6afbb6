//! Each theme's rule, stated again in each game's own terms and held against every puzzle.

use ninefold::{
    BoardState, Five, FiveMove, Game, Grid, Outcome, Side, Ultimate, UltimateMove, for_game,
};
use ninefold_lessons::{Puzzle, PuzzleBook, PuzzleSet, PuzzleTheme};

use crate::puzzles::puzzles;

pub const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// Whether a line of a 3×3 grid runs through `cell` and two others that `holds` accepts.
pub fn is_third(cell: usize, holds: impl Fn(usize) -> bool) -> bool {
    LINES.iter().any(|line| line.contains(&cell) && line.iter().all(|&it| it == cell || holds(it)))
}

/// Whether `side` would win an open board by marking this square.
pub fn would_win(at: &Ultimate, side: Side, board: usize, square: usize) -> bool {
    let mark = |square| at.mark(UltimateMove::new(board, square).unwrap());
    at.board(board) == Some(BoardState::Open)
        && mark(square).is_none()
        && is_third(square, |it| mark(it) == Some(side))
}

/// The boards on which one mark would win the game for `side`.
pub fn deadly_boards(at: &Ultimate, side: Side) -> Vec<usize> {
    let is_deadly = |&board: &usize| {
        is_third(board, |it| at.board(it) == Some(BoardState::Won(side)))
            && (0..9).any(|square| would_win(at, side, board, square))
    };
    (0..9).filter(is_deadly).collect()
}

/// The squares on which one mark would make four for `side`.
fn deadly_squares(at: &Five, side: Side) -> Vec<FiveMove> {
    let square =
        |row: i32, column: i32| Five::square_at(row.try_into().ok()?, column.try_into().ok()?);
    let starts = (0..25).flat_map(|it| [(0, 1), (1, 0), (1, 1), (1, -1)].map(|way| (it, way)));
    let runs = starts.filter_map(|(it, (down, right))| {
        Option::<Vec<_>>::from_iter((0..4).map(|n| square(it / 5 + n * down, it % 5 + n * right)))
    });
    let runs = Vec::from_iter(runs);
    let completes = |mv: &FiveMove| {
        runs.iter().any(|run| run.iter().all(|it| it == mv || at.mark(*it) == Some(side)))
    };
    at.legal_moves().filter(completes).collect()
}

/// The positions of the solution, from the puzzle's own on.
fn line<G: Grid>(puzzle: &Puzzle<G>) -> Vec<G> {
    let mut line = vec![*puzzle.position()];
    puzzle.solution().iter().for_each(|&mv| line.push(line[line.len() - 1].play(mv).unwrap()));
    line
}

fn by_result<G: Grid>(theme: PuzzleTheme, line: &[G]) -> bool {
    let is_draw = line[line.len() - 1].outcome() == Some(Outcome::Draw);
    match theme {
        PuzzleTheme::Defence => is_draw,
        PuzzleTheme::WinInOne => !is_draw && line.len() == 2,
        PuzzleTheme::ShortWin => !is_draw && [4, 6].contains(&line.len()),
        PuzzleTheme::LongWin => !is_draw && line.len() >= 8,
        _ => false,
    }
}

fn in_ultimate(theme: PuzzleTheme, puzzle: &Puzzle<Ultimate>) -> bool {
    let (line, key) = (line(puzzle), puzzle.solution()[0]);
    let (start, after, solver) = (&line[0], &line[1], line[0].side_to_move());
    let wins_board = |at: &Ultimate, mv: UltimateMove| {
        let won = Some(BoardState::Won(at.side_to_move()));
        at.board(mv.board()) != won && at.play(mv).unwrap().board(mv.board()) == won
    };
    let can_win_board = |at: &Ultimate| at.legal_moves().any(|mv| wins_board(at, mv));
    let can_win = |at: Ultimate| {
        at.legal_moves().any(|mv| at.play(mv).unwrap().outcome() == Some(Outcome::Win(solver)))
    };
    let (is_win, goes_on) = (!by_result(PuzzleTheme::Defence, &line), line.len() > 2);
    let mut defences = line[1..line.len() - 1].iter().step_by(2);
    match theme {
        PuzzleTheme::FreeMove => start.target().is_none(),
        PuzzleTheme::NoSafeSquare => {
            is_win
                && defences.any(|at| {
                    at.target().is_some()
                        && at.legal_moves().len() >= 3
                        && at.legal_moves().all(|mv| can_win(at.play(mv).unwrap()))
                })
        }
        PuzzleTheme::Sacrifice => {
            let mut others = start.legal_moves().map(|mv| start.play(mv).unwrap());
            can_win_board(after) && others.any(|it| it.outcome().is_none() && !can_win_board(&it))
        }
        PuzzleTheme::Bait => can_win_board(start) && !wins_board(start, key),
        PuzzleTheme::Block => {
            goes_on && would_win(start, solver.other(), key.board(), key.square())
        }
        PuzzleTheme::TwoThreats => {
            goes_on
                && deadly_boards(start, solver).len() < 2
                && deadly_boards(after, solver).len() >= 2
        }
        PuzzleTheme::ForcingMoves => {
            is_win && line.len() >= 6 && defences.all(|at| at.legal_moves().len() == 1)
        }
        PuzzleTheme::WastedMove => {
            let is_wasted =
                |mv: UltimateMove| matches!(after.board(mv.board()), Some(BoardState::Won(_)));
            goes_on && after.target().is_some() && after.legal_moves().all(is_wasted)
        }
        _ => by_result(theme, &line),
    }
}

fn in_five(theme: PuzzleTheme, puzzle: &Puzzle<Five>) -> bool {
    let (line, key) = (line(puzzle), puzzle.solution()[0]);
    let (solver, goes_on) = (line[0].side_to_move(), line.len() > 2);
    let blocks = || goes_on && deadly_squares(&line[0], solver.other()).contains(&key);
    let threats = |at: &Five| deadly_squares(at, solver).len();
    match theme {
        PuzzleTheme::Block => blocks(),
        PuzzleTheme::TwoThreats => goes_on && threats(&line[1]) >= 2,
        PuzzleTheme::ForcingMoves => {
            line.len() >= 6 && line[1..line.len() - 1].iter().step_by(2).all(|at| threats(at) > 0)
        }
        PuzzleTheme::QuietMove => goes_on && threats(&line[1]) == 0 && !blocks(),
        _ => by_result(theme, &line),
    }
}

fn confirm<G: Grid>(set: PuzzleSet, rule: fn(PuzzleTheme, &Puzzle<G>) -> bool) {
    for (id, puzzle) in puzzles::<G>(set) {
        let expected = Vec::from_iter(PuzzleTheme::ALL.into_iter().filter(|&it| rule(it, &puzzle)));
        assert!(!expected.is_empty(), "{id}");
        assert_eq!(puzzle.themes(), expected, "{id}");
    }
}

#[test]
fn each_puzzle_has_the_themes_whose_rules_it_meets() {
    confirm(PuzzleSet::Standard, in_ultimate);
    confirm(PuzzleSet::Original, in_ultimate);
    confirm(PuzzleSet::Five, in_five);
}

#[test]
fn a_set_offers_the_themes_of_which_it_has_twenty_puzzles() {
    for set in PuzzleSet::ALL {
        let book = PuzzleBook::built_in(set);
        for theme in PuzzleTheme::ALL {
            let ids = book.rated(Some(theme));
            assert_eq!(theme.is_in(set), ids.len() >= 20, "{set} {theme}");
            let has = |id| for_game!(set.game(), G => book.puzzle::<G>(id).unwrap().themes().contains(&theme));
            assert!(ids.iter().all(|&(id, _)| has(id)), "{set} {theme}");
            assert_eq!(PuzzleTheme::find(theme.name()), Some(theme));
        }
    }
}

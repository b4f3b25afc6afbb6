//! Finding the puzzles in a game.

use ninefold::{Engine, Grid, History, Limits, Merit, Score, Solution};
use ninefold_lessons::{Puzzle, Verdict, judge};

/// The most nodes for one proof. Few, so that a phone judges any move without delay.
const NODES: u64 = 200_000;
/// Longer wins are more toil than puzzle.
const MOST_MOVES: usize = 9;
/// With fewer legal moves, guessing would do.
const FEWEST_CHOICES: usize = 3;

pub struct Finder<G: Grid> {
    engine: Engine<G>,
}

impl<G: Grid> Finder<G> {
    pub fn new() -> Finder<G> {
        Finder { engine: G::engine() }
    }

    /// The positions near the end of `game` that have one fastest win, each with the winner's moves.
    pub fn wins(&mut self, game: &History<G>) -> Vec<(G, usize)> {
        let mut wins = Vec::new();
        for position in game.positions().iter().rev() {
            let solution = self.solve(position);
            let Some(score) = solution.score() else { break };
            if let Some(moves) = score.plies_to_win().map(|plies| plies.div_ceil(2) as usize)
                && moves <= MOST_MOVES
                && solution.best_moves().len() == 1
                && position.legal_moves().len() >= FEWEST_CHOICES
            {
                wins.push((*position, moves));
            }
        }
        wins
    }

    /// The puzzle and its rating, if all moves but one are proved not to win.
    pub fn puzzle(&mut self, position: &G) -> Option<(Puzzle<G>, u32)> {
        let key = *self.solve(position).best_moves().first()?;
        for other in position.legal_moves().filter(|&mv| mv != key) {
            if self.solve(&position.play_unchecked(other)).score()? < Score::DRAW {
                return None;
            }
        }
        let solution = self.solution(*position)?;
        let rating = rating(position, &solution);
        Some((Puzzle::new(*position, solution, rating), rating))
    }

    /// The fastest win against the replies that a solver will meet.
    fn solution(&mut self, mut position: G) -> Option<Vec<G::Move>> {
        let mut line = Vec::new();
        loop {
            let mv = *self.solve(&position).best_moves().first()?;
            line.push(mv);
            match judge(&position, mv).ok()? {
                Verdict::Solved => return Some(line),
                Verdict::Keeps { reply, .. } => {
                    line.push(reply);
                    position = position.play_unchecked(mv).play_unchecked(reply);
                }
                _ => return None,
            }
        }
    }

    fn solve(&mut self, position: &G) -> Solution<G::Move> {
        self.engine.solve(position, &Limits::new().nodes(NODES), |_| {})
    }
}

/// A puzzle is harder for being longer, for having more first moves to choose from, for a quiet
/// first move, and for one that a glance does not pick.
fn rating<G: Grid>(position: &G, solution: &[G::Move]) -> u32 {
    let (key, more_moves) = (solution[0], solution.len() as u32 / 2);
    let is_quiet = !matches!(Merit::of(position, key), Some(Merit::Achieves { .. }));
    let glance = G::engine().search(position, &Limits::new().depth(1), |_| {});
    let is_hidden = glance.is_none_or(|glance| glance.best_move() != key);
    let choices = position.legal_moves().len().pow(2).ilog2();
    400 + 150 * more_moves + 50 * choices + 150 * u32::from(is_quiet) + 150 * u32::from(is_hidden)
}

/// The same for positions whose marks differ only by a rotation or a reflection.
pub fn shape<G: Grid>(position: &G) -> Vec<Option<usize>> {
    let image = |symmetry: usize| -> Vec<_> {
        let flip = |bit: usize, at: usize| if symmetry & bit == 0 { at } else { G::SIZE - 1 - at };
        let mark = |index| {
            let (row, column) = (flip(1, index / G::SIZE), flip(2, index % G::SIZE));
            let square = if symmetry & 4 == 0 {
                G::square_at(row, column)
            } else {
                G::square_at(column, row)
            };
            position.mark(square?).map(|side| side as usize)
        };
        (0..G::SIZE * G::SIZE).map(mark).collect()
    };
    (0..8).map(image).min().unwrap_or_default()
}

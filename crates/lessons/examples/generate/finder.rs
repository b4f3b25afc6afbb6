//! Finding the puzzles in a game.

use ninefold::{BoardState, Engine, Grid, History, Limits, Merit, Score, Solution};
use ninefold_lessons::{Goal, Puzzle, Verdict, judge};

/// The most nodes for one proof. Few, so that a phone judges any move without delay.
const NODES: u64 = 200_000;
/// Longer wins are more toil than puzzle.
const MOST_MOVES: usize = 9;
/// With fewer legal moves, guessing would do.
const FEWEST_CHOICES: usize = 3;
/// The same for a defence, which asks for one move only.
const FEWEST_DEFENCES: usize = 4;

pub struct Finder<G: Grid> {
    engine: Engine<G>,
}

impl<G: Grid> Finder<G> {
    pub fn new() -> Finder<G> {
        Finder { engine: G::engine() }
    }

    /// The positions near the end of `game` that may be puzzles, each with its length: the moves
    /// of the win, or in a defence those of the slowest refutation.
    pub fn candidates(&mut self, game: &History<G>, goal: Goal) -> Vec<(G, usize)> {
        let mut found = Vec::new();
        for position in game.positions().iter().rev() {
            let solution = self.solve(position);
            let Some(score) = solution.score() else { break };
            let choices = position.legal_moves().len();
            let length = match (goal, solution.best_moves()) {
                (Goal::Win, [_]) if choices >= FEWEST_CHOICES => moves_to_win(score),
                (Goal::Draw, &[key]) if choices >= FEWEST_DEFENCES && score == Score::DRAW => {
                    self.slowest_refutation(position, key)
                }
                _ => None,
            };
            found.extend(length.filter(|&it| it <= MOST_MOVES).map(|it| (*position, it)));
        }
        found
    }

    /// The puzzle of a candidate, if all moves but one are proved to miss the goal.
    pub fn puzzle(&mut self, position: &G, length: usize, goal: Goal) -> Option<Puzzle<G>> {
        let key = *self.solve(position).best_moves().first()?;
        let (solution, is_unlikely) = match goal {
            Goal::Win => {
                if self.replies(position, key)?.iter().any(|&score| score < Score::DRAW) {
                    return None;
                }
                let is_quiet = !matches!(Merit::of(position, key), Some(Merit::Achieves { .. }));
                (self.win(*position)?, is_quiet)
            }
            Goal::Draw => {
                let is_bait = |mv| mv != key && wins_board(position, mv);
                (self.draw(*position)?, position.legal_moves().any(is_bait))
            }
        };
        Some(Puzzle::new(*position, solution, rating(position, key, length, is_unlikely)))
    }

    /// The opponent's score after each move but `key`, if all are proved.
    fn replies(&mut self, position: &G, key: G::Move) -> Option<Vec<Score>> {
        let others = position.legal_moves().filter(|&mv| mv != key);
        others.map(|mv| self.solve(&position.play_unchecked(mv)).score()).collect()
    }

    /// How long the opponent needs to win after the best move but `key`, if all of them lose.
    fn slowest_refutation(&mut self, position: &G, key: G::Move) -> Option<usize> {
        let lengths = self.replies(position, key)?.into_iter().map(moves_to_win);
        lengths.collect::<Option<Vec<_>>>()?.into_iter().max()
    }

    /// Perfect play to the end of a drawn game.
    fn draw(&mut self, mut position: G) -> Option<Vec<G::Move>> {
        let mut line = Vec::new();
        while position.outcome().is_none() {
            let solution = self.solve(&position);
            let mv = *solution.best_moves().iter().max_by_key(|&&mv| position.move_priority(mv))?;
            line.push(mv);
            position = position.play_unchecked(mv);
        }
        Some(line)
    }

    /// The fastest win against the replies that a solver will meet.
    fn win(&mut self, mut position: G) -> Option<Vec<G::Move>> {
        let mut line = Vec::new();
        loop {
            let mv = *self.solve(&position).best_moves().first()?;
            line.push(mv);
            match judge(&position, mv, Goal::Win).ok()? {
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

fn moves_to_win(score: Score) -> Option<usize> {
    score.plies_to_win().map(|plies| plies.div_ceil(2) as usize)
}

fn wins_board<G: Grid>(position: &G, mv: G::Move) -> bool {
    let state = |at: &G| G::board_of(mv).and_then(|board| at.board_state(board));
    let won = Some(BoardState::Won(position.side_to_move()));
    state(position) != won && state(&position.play_unchecked(mv)) == won
}

/// A puzzle is harder for being longer, for having more first moves to choose from, for a first
/// move that a glance does not pick, and for an unlikely one: in a win it is quiet, and in a defence
/// a losing move wins a board.
fn rating<G: Grid>(position: &G, key: G::Move, length: usize, is_unlikely: bool) -> u32 {
    let glance = G::engine().search(position, &Limits::new().depth(1), |_| {});
    let is_hidden = glance.is_none_or(|glance| glance.best_move() != key);
    let choices = position.legal_moves().len().pow(2).ilog2();
    250 + 150 * (length as u32 + u32::from(is_unlikely) + u32::from(is_hidden)) + 50 * choices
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

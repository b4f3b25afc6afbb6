//! Judging a move in a puzzle.

use ninefold::{Engine, Grid, IllegalMove, Limits, Outcome, Score};
use serde::{Deserialize, Serialize};

use super::Goal;

/// The most positions that one verdict visits: dozens of times what a puzzle's proof takes.
const NODES: u64 = 20_000_000;

/// What a move in a puzzle comes to. `M` is a move, or after [`map`](Verdict::map) its text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict<M> {
    /// It wins the game.
    Solved,
    /// It holds the draw, which was the goal.
    Holds,
    /// It keeps the win.
    Keeps {
        /// The defender's longest resistance.
        reply: M,
        /// How many more moves of the solver's the fastest win then takes.
        moves_to_win: usize,
    },
    /// It lets the goal go.
    Wrong {
        /// The best play after it, from the defender's reply to a loss or a dead draw. It is empty
        /// if the move itself leaves nothing to play for.
        refutation: Vec<M>,
        /// Whether it loses. Otherwise it draws.
        loses: bool,
    },
    /// It could not be settled within the limit, so it is neither right nor wrong.
    Unproved,
}

impl<M> Verdict<M> {
    /// The same verdict with its moves in another form, for the way to a worker and back.
    pub fn map<T>(self, mut convert: impl FnMut(M) -> T) -> Verdict<T> {
        match self {
            Verdict::Solved => Verdict::Solved,
            Verdict::Holds => Verdict::Holds,
            Verdict::Keeps { reply, moves_to_win } => {
                Verdict::Keeps { reply: convert(reply), moves_to_win }
            }
            Verdict::Wrong { refutation, loses } => {
                Verdict::Wrong { refutation: refutation.into_iter().map(convert).collect(), loses }
            }
            Verdict::Unproved => Verdict::Unproved,
        }
    }
}

/// Judges `mv` by proof. Any move that keeps the win is right, even if the win is then slower.
///
/// It searches a bounded number of positions, and its verdict is the same on every machine.
///
/// # Errors
///
/// If `mv` is illegal.
pub fn judge<G: Grid>(
    position: &G,
    mv: G::Move,
    goal: Goal,
) -> Result<Verdict<G::Move>, IllegalMove> {
    let (solver, after) = (position.side_to_move(), position.play(mv)?);
    if let Some(outcome) = after.outcome() {
        return Ok(match outcome {
            Outcome::Win(winner) if winner == solver => Verdict::Solved,
            Outcome::Draw if goal == Goal::Draw => Verdict::Holds,
            _ => Verdict::Wrong { refutation: Vec::new(), loses: outcome != Outcome::Draw },
        });
    }
    let mut prover = Prover { engine: G::engine(), nodes_left: NODES };
    let Some((reply, score)) = prover.best(&after) else { return Ok(Verdict::Unproved) };
    Ok(match score.plies_to_loss() {
        Some(plies) => Verdict::Keeps { reply, moves_to_win: plies as usize / 2 },
        None if score == Score::DRAW && goal == Goal::Draw => Verdict::Holds,
        None => Verdict::Wrong { refutation: prover.line(after), loses: score != Score::DRAW },
    })
}

struct Prover<G: Grid> {
    engine: Engine<G>,
    nodes_left: u64,
}

impl<G: Grid> Prover<G> {
    /// A perfect move and its score, or `None` if the game is over or the nodes have run out.
    fn best(&mut self, position: &G) -> Option<(G::Move, Score)> {
        let solution = self.engine.solve(position, &Limits::new().nodes(self.nodes_left), |_| {});
        self.nodes_left = self.nodes_left.saturating_sub(solution.nodes());
        let score = solution.score()?;
        // Of the many moves that may hold a draw, a purposeful one is the easiest to follow.
        let purpose = |mv| if score == Score::DRAW { position.move_priority(mv) } else { 0 };
        let moves = solution.best_moves().iter().copied();
        Some((moves.min_by_key(|&mv| (-purpose(mv), G::move_index(mv)))?, score))
    }

    /// Perfect play, for as long as either side can still win.
    fn line(&mut self, mut position: G) -> Vec<G::Move> {
        let mut line = Vec::new();
        while !position.is_dead_draw()
            && let Some((mv, _)) = self.best(&position)
        {
            line.push(mv);
            position = position.play_unchecked(mv);
        }
        line
    }
}

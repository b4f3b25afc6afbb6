//! What happens along a line of play.

use super::detect::{self, SHORTEST_TRAP};
use super::tactic::Tactic;
use crate::game::Side;
use crate::games::Grid;

/// A line, with the position before it and after each of its moves. A ply is an index into it.
pub(super) struct Future<'a, G: Grid> {
    pub line: &'a [G::Move],
    pub positions: Vec<G>,
}

impl<'a, G: Grid> Future<'a, G> {
    pub fn of(start: &G, line: &'a [G::Move]) -> Self {
        let mut positions = vec![*start];
        for &next in line {
            positions.push(positions[positions.len() - 1].play_unchecked(next));
        }
        Future { line, positions }
    }

    /// What the move at `ply` achieves, as far as it matters and the line shows it.
    pub fn tactics(&self, ply: usize) -> Vec<Tactic> {
        let mut tactics = self.all_tactics(ply);
        tactics.retain(|&tactic| match tactic {
            Tactic::Trap { board, .. } => self.held_from(ply + 1) == Some(board),
            Tactic::Squeeze { .. } => ply + 2 < self.line.len(),
            Tactic::RunOfThreats { .. } => (ply + 1..self.line.len() - 2).step_by(2).all(|reply| {
                self.tactics(reply).iter().any(|tactic| matches!(tactic, Tactic::BlocksFour { .. }))
            }),
            _ => detect::matters(&self.positions[ply], tactic),
        });
        tactics
    }

    /// All that the move at `ply` achieves.
    pub fn all_tactics(&self, ply: usize) -> Vec<Tactic> {
        self.line.get(ply).map_or(Vec::new(), |&mv| detect::tactics(&self.positions[ply], mv))
    }

    /// The plies below `end` at which `side` moves.
    pub fn turns(&self, side: Side, end: usize) -> impl Iterator<Item = usize> {
        (0..end.min(self.line.len())).filter(move |&ply| self.positions[ply].side_to_move() == side)
    }

    /// The board to which the side that moves at `ply` is sent for a trap's turns in a row.
    pub fn held_from(&self, ply: usize) -> Option<usize> {
        let target = |turn: usize| self.positions.get(ply + 2 * turn)?.target_board();
        target(0).filter(|&board| (1..SHORTEST_TRAP).all(|turn| target(turn) == Some(board)))
    }

    /// The line of boards or the fork with which `winner` ends the line.
    pub fn finish(&self, winner: Side) -> Option<Tactic> {
        let last_turns = self.turns(winner, usize::MAX).filter(|ply| ply + 3 >= self.line.len());
        let mut tactics = last_turns.flat_map(|ply| self.all_tactics(ply));
        tactics.find(|tactic| matches!(tactic, Tactic::CompletesLine { .. } | Tactic::Fork { .. }))
    }

    /// The square of the move at `ply`, and those that its `tactic` threatens.
    pub fn squares(&self, ply: usize, tactic: Tactic) -> Vec<G::Move> {
        let mv = self.line[ply];
        [vec![mv], detect::threats(&self.positions[ply], mv, tactic)].concat()
    }
}

//! What happens along a line of play.

use super::detect::{self, SHORTEST_TRAP};
use super::reason::Finish;
use super::tactic::Tactic;
use crate::game::{Outcome, Side};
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

    /// The position after so many plies, or else the last one.
    pub fn after(&self, plies: usize) -> &G {
        &self.positions[plies.min(self.line.len())]
    }

    /// What the move at `ply` achieves, as far as it matters, the weightiest first.
    pub fn tactics(&self, ply: usize) -> Vec<Tactic> {
        let Some(&mv) = self.line.get(ply) else { return Vec::new() };
        let mut tactics = detect::tactics(&self.positions[ply], mv);
        tactics.retain(|&tactic| detect::matters(&self.positions[ply], tactic));
        tactics
    }

    /// Whether the best play goes on to do what the `tactic` at `ply` makes possible.
    pub fn bears_out(&self, ply: usize, tactic: Tactic) -> bool {
        match tactic {
            Tactic::Trap { board, .. } => (0..SHORTEST_TRAP)
                .all(|turn| self.after(ply + 1 + 2 * turn).target_board() == Some(board)),
            Tactic::Squeeze { .. } => self.gives_free_move(ply + 1) || self.wins_board(ply + 2),
            Tactic::ThreatensBoard { board, .. } => {
                self.keeps_grip(self.positions[ply].side_to_move(), board, ply + 1)
            }
            _ => true,
        }
    }

    /// Whether `side` has two in a row on `board`, or has won it, for six plies from `ply` on.
    pub fn keeps_grip(&self, side: Side, board: usize, ply: usize) -> bool {
        (ply..=ply + 6).all(|plies| detect::has_grip(self.after(plies), side, board))
    }

    /// Whether the side that plays `ply` would have won a board by then against any defence, after
    /// its first move of the line.
    pub fn forces_board(&self, ply: usize) -> bool {
        detect::forces_board(&self.positions[ply % 2 + 1], ply / 2)
    }

    pub fn gives_free_move(&self, ply: usize) -> bool {
        detect::is_free_move(self.after(ply + 1))
    }

    pub fn wins_board(&self, ply: usize) -> bool {
        self.line.get(ply).is_some_and(|&mv| detect::wins_board(&self.positions[ply], mv))
    }

    /// By how much `side` is ahead on the small boards after so many plies.
    pub fn lead(&self, side: Side, plies: usize) -> i32 {
        detect::lead(&self.positions[0], self.after(plies), side)
    }

    pub fn is_won_by(&self, side: Side) -> bool {
        self.after(usize::MAX).outcome() == Some(Outcome::Win(side))
    }

    /// How `winner` wins on the small boards, if the line ends so.
    pub fn finish(&self, winner: Side) -> Option<Finish> {
        let boards = self.tactics(self.line.len() - 1).pop().and_then(Tactic::line_of_boards);
        (G::BOARDS > 1 && self.is_won_by(winner))
            .then(|| boards.map_or(Finish::MoreBoards, Finish::Line))
    }
}

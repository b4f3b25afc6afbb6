//! Finding the tactics of a move, by looking at the board and with no search.

mod five;
mod ultimate;

pub(super) use ultimate::{SHORTEST_TRAP, forces_board, has_grip, is_free_move, lead, wins_board};

use super::tactic::Tactic;
use crate::games::Grid;

/// All that the legal move `mv` achieves, the weightiest first.
pub(super) fn tactics<G: Grid>(position: &G, mv: G::Move) -> Vec<Tactic> {
    match G::board_of(mv) {
        Some(board) => ultimate::tactics(position, mv, board),
        None => five::tactics(position, mv),
    }
}

/// All that the side to move could achieve with one move or another.
pub(super) fn available<G: Grid>(position: &G) -> Vec<Tactic> {
    position.legal_moves().flat_map(|mv| tactics(position, mv)).collect()
}

/// False for a fight over a board that is of no use to either side.
pub(super) fn matters<G: Grid>(position: &G, tactic: Tactic) -> bool {
    tactic.contested_board().is_none_or(|board| ultimate::weight(position, board) > 0)
}

//! Counting move sequences.

use super::Game;

/// The number of move sequences of exactly `depth` plies, the usual check of a move generator.
///
/// ```
/// use ninefold::{Rules, Ultimate, perft};
///
/// assert_eq!(perft(&Ultimate::new(Rules::Standard), 3), 6_336);
/// ```
pub fn perft<G: Game>(position: &G, depth: u32) -> u64 {
    let moves = position.legal_moves();
    match depth {
        0 => 1,
        1 => moves.len() as u64,
        _ if depth > position.max_plies_left() => 0,
        _ => count(position, depth),
    }
}

fn count<G: Game>(position: &G, depth: u32) -> u64 {
    let mut leaves = 0;
    if depth == 2 {
        // Its own loop, with no closure between playing and counting, so that the compiler drops
        // whatever of a child counting does not read.
        for mv in position.legal_moves() {
            leaves += position.play_unchecked(mv).legal_moves().len() as u64;
        }
    } else {
        for mv in position.legal_moves() {
            leaves += count(&position.play_unchecked(mv), depth - 1);
        }
    }
    leaves
}

//! X's forced win under the original rules, after Bertholon, Géraud-Stewart, Kugelmann, Lenoir and
//! Naccache (arXiv 2006.02353).
//!
//! X takes the centre of every board that it is sent to, until O has filled the centre board. With
//! `a` the square that filled it, X then takes square `a`, or `8 − a` if that is taken. A free move
//! is made on board `8 − a`.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::sync::LazyLock;

use super::three::{FULL, board_of};
use super::{Rules, Ultimate, UltimateMove};
use crate::game::{Game, Side};
use crate::games::Grid;
use crate::search::Strategy;

const CENTRE: usize = 4;

pub(super) const STRATEGY: Strategy<Ultimate> = Strategy { prepare, applies, plies_to_win };

/// A position does not show which square filled the centre board, so the procedure is walked once
/// over every reply. This holds the longest win for each key with X to move.
static PATH: LazyLock<ByKey<u8>> = LazyLock::new(|| {
    let mut walk = Walk::default();
    walk.longest_win(&Ultimate::new(Rules::Original), None);
    walk.path
});

fn prepare() {
    LazyLock::force(&PATH);
}

fn applies(position: &Ultimate) -> bool {
    let opened_in_centre = position.mark(UltimateMove::at(CENTRE, CENTRE)) == Some(Side::X);
    position.rules == Rules::Original
        && position.mover == Side::X
        && (opened_in_centre || position.occupied() == 0)
}

fn plies_to_win(position: &Ultimate) -> Option<u32> {
    PATH.get(&position.key()).copied().map(u32::from)
}

/// The most plies until X has won, if `position` is in the tree of the procedure. A game that X has
/// won counts as one of its leaves.
pub(super) fn plies_left(position: &Ultimate) -> Option<u32> {
    let on_path = |position: &Ultimate| applies(position).then(|| plies_to_win(position))?;
    match position.outcome() {
        Some(outcome) => (outcome.winner() == Some(Side::X)).then_some(0),
        None if position.mover == Side::X => on_path(position),
        None => position.legal_moves().try_fold(0, |most, reply| {
            Some(most.max(1 + on_path(&position.play_unchecked(reply))?))
        }),
    }
}

#[derive(Default)]
struct Walk {
    path: ByKey<u8>,
    /// One for each board that can be the procedure's `a`, and last one for before it is chosen.
    seen: [ByKey<u8>; 10],
}

impl Walk {
    /// The most plies that X, to move, needs from here.
    fn longest_win(&mut self, position: &Ultimate, a: Option<u8>) -> u8 {
        let stage = a.map_or(9, usize::from);
        if let Some(&plies) = self.seen[stage].get(&position.key()) {
            return plies;
        }
        let mv = next_move(position, a);
        let after = position.play_unchecked(mv);
        let replies = after.legal_moves().map(|reply| {
            let next = after.play_unchecked(reply);
            let filled = board_of(next.taken(), CENTRE) == FULL;
            1 + self.longest_win(&next, a.or(filled.then_some(reply.square() as u8)))
        });
        let plies = 1 + replies.max().unwrap_or(0);
        self.seen[stage].insert(position.key(), plies);
        // Of two ways into a position, keep the faster way out.
        let known = self.path.entry(position.key()).or_insert(plies);
        *known = plies.min(*known);
        plies
    }
}

fn next_move(position: &Ultimate, a: Option<u8>) -> UltimateMove {
    let Some(a) = a.map(usize::from) else {
        return UltimateMove::at(position.target().unwrap_or(CENTRE), CENTRE);
    };
    let board = position.target().unwrap_or(8 - a);
    let taken = position.mark(UltimateMove::at(board, a)).is_some();
    UltimateMove::at(board, if taken { 8 - a } else { a })
}

type ByKey<T> = HashMap<u64, T, BuildHasherDefault<AlreadyHashed>>;

/// Keys are hashes already, and hashing them again would delay the first move.
#[derive(Default)]
struct AlreadyHashed(u64);

impl Hasher for AlreadyHashed {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| hash << 8 | u64::from(byte));
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

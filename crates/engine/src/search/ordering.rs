//! Which move to search first.

use super::PLY;
use super::claims::Claims;
use crate::game::Game;

/// A move that waits to be searched.
#[derive(Clone, Copy)]
pub(super) struct Child<M> {
    pub mv: M,
    /// Its value without search, for the side that plays it.
    pub value: i32,
    pub doubt: i32,
    /// Higher goes first.
    pub order: i32,
    /// Whether `value` is exact, so that there is nothing to search.
    pub settled: bool,
}

impl<M> Child<M> {
    /// A move that has not been evaluated.
    #[inline]
    pub fn unseen(mv: M, order: i32) -> Child<M> {
        Child { mv, value: 0, doubt: 0, order, settled: false }
    }
}

/// Moves the child with the highest order to the front. Most nodes end after a move or two, so
/// this beats sorting.
#[inline]
pub(super) fn bring_best_forward<M: Copy>(children: &mut [Child<M>]) -> Child<M> {
    let (mut best, mut order) = (0, i32::MIN);
    for (index, child) in children.iter().enumerate() {
        if child.order > order {
            (best, order) = (index, child.order);
        }
    }
    children.swap(0, best);
    children[0]
}

/// As [`bring_best_forward`], but a move that another thread has claimed goes last. The caller
/// releases the one that is returned.
#[inline(never)]
pub(super) fn claim_best<G: Game>(
    children: &mut [Child<G::Move>],
    position: &G,
    claims: &Claims,
) -> Child<G::Move> {
    loop {
        let child = bring_best_forward(children);
        let key = position.play_unchecked(child.mv).key();
        if child.order == i32::MIN || !claims.is_claimed(key) {
            claims.claim(key);
            return child;
        }
        children[0].order = i32::MIN;
    }
}

/// How often each side's moves have ended a node's search lately.
pub(super) struct History(Vec<[i32; 2]>);

impl History {
    const MOST: i32 = 1 << 14;

    pub fn new(moves: usize) -> History {
        History(vec![[0; 2]; moves])
    }

    /// In the evaluator's units, within ±256.
    #[inline]
    pub fn bonus<G: Game>(&self, position: &G, mv: G::Move) -> i32 {
        self.0[G::move_index(mv)][position.side_to_move() as usize] >> 6
    }

    /// Rewards `best` for a cutoff, and blames the moves that were tried before it.
    #[inline]
    pub fn record<G: Game>(
        &mut self,
        position: &G,
        best: G::Move,
        tried: &[Child<G::Move>],
        depth: i32,
    ) {
        let reward = (256 * depth / PLY).min(2048);
        let mut shift = |mv, by: i32| {
            let count = &mut self.0[G::move_index(mv)][position.side_to_move() as usize];
            // The pull towards zero keeps the count within `MOST`, and lets old news fade.
            *count += by - *count * by.abs() / History::MOST;
        };
        shift(best, reward);
        tried.iter().for_each(|child| shift(child.mv, -reward));
    }
}

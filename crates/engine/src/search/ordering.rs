//! Which move to search first.

use std::hint::select_unpredictable;

use super::depth::Depth;
use super::table::Key;
use super::threads::{Claim, ThreadPool};
use super::value::Bounds;
use crate::game::Game;

/// The order of a move that is left to another thread for now.
pub(super) const LAST: i32 = i32::MIN;

/// A move that waits to be searched.
#[derive(Clone, Copy)]
pub(super) struct Child<M> {
    pub mv: M,
    /// Its value without search, for the side that plays it.
    pub value: i32,
    pub doubt: i32,
    /// The legal moves after it.
    pub replies: u16,
    pub order: i32,
    /// How far below the likeliest move the policy rates it, or 0.
    pub prior: i32,
    /// The depth to which it is searched unless it is reduced.
    pub depth: Depth,
    /// What the game knows of the position after it. If that is exact, there is nothing to search.
    pub bounds: Bounds,
}

/// A move that waits to be evaluated.
#[derive(Clone, Copy)]
pub(super) struct Guess<M> {
    pub mv: M,
    pub order: i32,
}

/// A move that waits to be proved.
#[derive(Clone, Copy)]
pub(super) struct Branch<M> {
    pub mv: M,
    pub order: i32,
    /// The key of the position after it, once the game's bounds have been tried on that.
    pub key: Option<Key>,
}

/// A move on a stack, with its place in the order.
pub(super) trait Ranked: Copy {
    type Move;

    fn mv(&self) -> Self::Move;

    /// Higher goes first.
    fn order(&mut self) -> &mut i32;
}

macro_rules! ranked {
    ($($waiting:ident),*) => {$(
        impl<M: Copy> Ranked for $waiting<M> {
            type Move = M;

            #[inline]
            fn mv(&self) -> M {
                self.mv
            }

            #[inline]
            fn order(&mut self) -> &mut i32 {
                &mut self.order
            }
        }
    )*};
}

ranked!(Child, Guess, Branch);

/// Brings the move with the highest order to the front. Most nodes end after a move or two, so
/// this beats sorting.
#[inline(always)]
pub(super) fn bring_best_forward<T: Ranked>(moves: &mut [T]) -> T {
    let (mut best, mut highest) = (0, i32::MIN);
    for (index, waiting) in moves.iter_mut().enumerate() {
        best = select_unpredictable(*waiting.order() > highest, index, best);
        highest = highest.max(*waiting.order());
    }
    let first = moves[0];
    let chosen = std::mem::replace(&mut moves[best], first);
    moves[0] = chosen;
    chosen
}

/// As [`bring_best_forward`], but it claims the move, and one that is claimed already goes last.
#[inline(never)]
pub(super) fn claim_best<'a, G: Game>(
    moves: &mut [Branch<G::Move>],
    position: &G,
    pool: &'a ThreadPool<G>,
) -> (Branch<G::Move>, Option<Claim<'a>>) {
    loop {
        let best = bring_best_forward(moves);
        let key = Key::new(position.play_unchecked(best.mv).key());
        if best.order == LAST || pool.claims_on(key) == 0 {
            return (best, Some(pool.claim(key)));
        }
        moves[0].order = LAST;
    }
}

/// How often each side's moves have ended a node's search lately.
pub(super) struct HistoryHeuristic(Vec<[i32; 2]>);

impl HistoryHeuristic {
    const MOST: i32 = 1 << 14;

    pub fn new(moves: usize) -> HistoryHeuristic {
        HistoryHeuristic(vec![[0; 2]; moves])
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
        tried: &[impl Ranked<Move = G::Move>],
        depth: Depth,
    ) {
        let reward = depth.times(256).min(2048);
        let mut shift = |mv, by: i32| {
            let count = &mut self.0[G::move_index(mv)][position.side_to_move() as usize];
            // The pull towards zero keeps the count within `MOST`, and lets old news fade.
            *count += by - *count * by.abs() / HistoryHeuristic::MOST;
        };
        shift(best, reward);
        tried.iter().for_each(|child| shift(child.mv(), -reward));
    }
}

//! Exact answers, put together from the provers' bounds.
//!
//! When one is stopped, what it proved stays in the table, so asking again goes on from there.

use super::counter::Stopped;
use super::entries::Proved;
use super::threads::Task;
use super::tree::Tree;
use super::value::{ANY_WIN, Bounds, DRAW, Edge};
use super::walker::proof_key;
use crate::game::{Game, MAX_PLIES, Score, WIN};

/// With at most this many plies left, a proof to the end is cheap even at full width.
pub(super) const SMALL_GAME: u32 = 25;
/// The fewest plies by which one mate search looks further than the last.
const MATE_STEP: u32 = 4;

/// How much of a value is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Detail {
    /// Win, draw or loss.
    Result,
    /// Also in how many plies.
    Length,
}

impl Detail {
    /// Whether `bounds` tell this much.
    pub fn is_in(self, bounds: Bounds) -> bool {
        bounds.is_exact() || self == Detail::Result && bounds.score().is_some()
    }
}

impl<'a, G: Game> dyn Tree<'a, G> + 'a {
    /// What the game, the table and the strategy say about `position`, with no search.
    pub(super) fn known(&self, position: &G) -> Bounds {
        let (shared, bounds) = (self.shared(), Bounds::of(position));
        if bounds.is_exact() {
            return bounds;
        }
        let by_table = shared.table.get::<Proved>(proof_key(position)).map(|entry| entry.bounds);
        let by_strategy = shared.strategy.map(|strategy| strategy.bounds(position));
        by_table.into_iter().chain(by_strategy).fold(bounds, Bounds::and)
    }

    /// As [`known`](Self::known), for a move and the side that plays it.
    pub(super) fn known_of_move(&self, position: &G, mv: G::Move) -> Bounds {
        let (after, edge) = Edge::play(position, mv);
        edge.bounds_to_parent(self.known(&after))
    }

    /// Answers whether `position` reaches `target`, on all threads.
    pub(super) fn bound(&mut self, position: &G, target: i32) -> Result<i32, Stopped> {
        if let Some(bound) = self.known(position).answer(target) {
            self.counter().count();
            return Ok(bound);
        }
        let Some(pool) = &self.shared().pool else { return self.prove(position, target) };
        pool.post(Task::Prove(position.clone(), target));
        let bound = self.prove(position, target);
        pool.post(Task::Deepen);
        bound
    }

    /// Narrows `bounds` by null-window searches, as MTD does, until they have this `detail`. What
    /// was proved before a stop is kept.
    pub(super) fn narrow(
        &mut self,
        position: &G,
        bounds: &mut Bounds,
        detail: Detail,
    ) -> Result<(), Stopped> {
        *bounds = bounds.and(self.known(position));
        while !detail.is_in(*bounds) {
            let target = self.next_target(position, *bounds);
            *bounds = bounds.and(Bounds::from_answer(self.bound(position, target)?, target));
        }
        Ok(())
    }

    /// A target that `bounds` leave open: for a short win, then for the result, and last for its
    /// length. Proof-number search finds short wins by itself.
    fn next_target(&self, position: &G, bounds: Bounds) -> i32 {
        if !self.is_selective()
            && let Some(target) = mate_search(bounds, position.max_plies_left().min(MAX_PLIES))
        {
            return target;
        }
        let may_win = bounds.answer(ANY_WIN).is_none();
        let may_lose = bounds.answer(DRAW).is_none();
        match (may_win, may_lose) {
            // A win or a loss takes one question, if that is asked first.
            (true, true) if self.is_selective() && self.evaluate(position) < 0 => DRAW,
            (true, _) => ANY_WIN,
            (false, true) => DRAW,
            (false, false) => bisection(bounds),
        }
    }

    /// As [`narrow`](Self::narrow), for a move, with `bounds` for the side that plays it.
    pub(super) fn narrow_move(
        &mut self,
        position: &G,
        mv: G::Move,
        bounds: &mut Bounds,
        detail: Detail,
    ) -> Result<(), Stopped> {
        let (after, edge) = Edge::play(position, mv);
        let mut of_child = edge.bounds_to_child(*bounds);
        let done = self.narrow(&after, &mut of_child, detail);
        *bounds = edge.bounds_to_parent(of_child);
        done
    }

    /// Answers whether `mv` reaches `target`.
    pub(super) fn bound_move(
        &mut self,
        position: &G,
        mv: G::Move,
        target: i32,
    ) -> Result<i32, Stopped> {
        let (after, edge) = Edge::play(position, mv);
        Ok(edge.to_parent(self.bound(&after, edge.target_to_child(target))?))
    }

    /// Whether `mv` is worth at least `value`.
    pub(super) fn achieves(
        &mut self,
        position: &G,
        mv: G::Move,
        value: i32,
    ) -> Result<bool, Stopped> {
        Ok(self.bound_move(position, mv, value)? >= value)
    }
}

/// The target that looks a little further for a win than `bounds` have ruled one out, for the side
/// that has been looked at less. Asked for any win, alpha-beta would prove the first slow one that
/// it meets, at many times the cost of a short one.
///
/// There is none once the result is known, or where a search to the end costs little more.
fn mate_search(bounds: Bounds, plies_left: u32) -> Option<i32> {
    if bounds.score().is_some() || plies_left <= SMALL_GAME {
        return None;
    }
    let (soonest_win, soonest_loss) = (WIN.abs_diff(bounds.upper), bounds.lower.abs_diff(-WIN));
    let soonest = soonest_win.min(soonest_loss);
    let plies = soonest + MATE_STEP.max(soonest / 4);
    if plies > plies_left * 3 / 4 {
        None
    } else if soonest == soonest_win {
        Some(Score::win_in(plies).value())
    } else {
        Some(Score::loss_in(plies).value() + 1)
    }
}

/// The target whose answer, either way, leaves at most half of the values within `bounds`.
fn bisection(Bounds { lower, upper }: Bounds) -> i32 {
    lower + (upper - lower + 1) / 2
}

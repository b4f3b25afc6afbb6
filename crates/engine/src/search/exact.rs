//! Exact answers, put together from the provers' bounds.
//!
//! When one is stopped, what it proved stays in the table, so asking again goes on from there.

use std::cmp::Reverse;

use super::entries::Proved;
use super::meter::Stopped;
use super::team::Task;
use super::tree::{Tree, proof_key};
use super::value::{ANY_WIN, Bounds, DRAW, Edge};
use crate::game::{Game, MAX_PLIES};

/// How much of a value is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Detail {
    /// Win, draw or loss.
    Result,
    /// Also in how many plies.
    Length,
}

impl Detail {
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

    /// The same about a move, for the side that plays it.
    pub(super) fn known_of_move(&self, position: &G, mv: G::Move) -> Bounds {
        let (after, edge) = Edge::play(position, mv);
        edge.bounds_to_parent(self.known(&after))
    }

    /// Answers whether `position` reaches `target`, on all threads.
    pub(super) fn bound(&mut self, position: &G, target: i32) -> Result<i32, Stopped> {
        if let Some(bound) = self.known(position).answer(target) {
            self.meter().count();
            return Ok(bound);
        }
        let Some(team) = &self.shared().team else { return self.prove(position, target) };
        team.post(Task::Prove(position.clone(), target));
        let bound = self.prove(position, target);
        team.post(Task::Deepen);
        bound
    }

    /// Narrows what is known about `position` until it has this `detail`: first the result, and
    /// then its length by bisection. What was proved before a stop is kept.
    pub(super) fn narrow(
        &mut self,
        position: &G,
        bounds: &mut Bounds,
        detail: Detail,
    ) -> Result<(), Stopped> {
        *bounds = bounds.and(self.known(position));
        while !detail.is_in(*bounds) {
            let target = match (bounds.lower, bounds.upper) {
                // A win or a loss takes one question, if that is asked first.
                (..DRAW, ANY_WIN..) if self.is_selective() && self.evaluate(position) < 0 => DRAW,
                (..ANY_WIN, ANY_WIN..) => ANY_WIN,
                (..DRAW, DRAW) => DRAW,
                (lower, upper) => lower + (upper - lower + 1) / 2,
            };
            *bounds = bounds.and(Bounds::from_answer(self.bound(position, target)?, target));
        }
        Ok(())
    }

    /// The same for a move, with `bounds` for the side that plays it.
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

    /// The first of `moves` that is worth at least `value`. If none is, that counts as a stop.
    pub(super) fn first_to_achieve(
        &mut self,
        position: &G,
        moves: impl IntoIterator<Item = G::Move>,
        value: i32,
    ) -> Result<G::Move, Stopped> {
        for mv in moves {
            if self.achieves(position, mv, value)? {
                return Ok(mv);
            }
        }
        Err(Stopped)
    }

    /// The best of the moves that are known, with no search, to be worth at least `value`.
    pub(super) fn known_witness(&self, position: &G, value: i32) -> Option<G::Move> {
        let known = position.legal_moves().map(|mv| (mv, self.known_of_move(position, mv)));
        let achieving = known.filter(|(_, bounds)| bounds.lower >= value);
        achieving.min_by_key(|(_, bounds)| Reverse((bounds.lower, bounds.upper))).map(|(mv, _)| mv)
    }

    /// Some move that is worth the `value` that `position` is known to reach, at the least cost.
    pub(super) fn witness(&mut self, position: &G, value: i32) -> Result<G::Move, Stopped> {
        if let Some(mv) = self.known_witness(position, value) {
            return Ok(mv);
        }
        // Proving the position again leaves its move in the table, and disproves no other for that.
        self.bound(position, value)?;
        let mut moves: Vec<_> = position.candidates().collect();
        moves.sort_by_key(|&mv| Reverse(position.move_priority(mv)));
        let first = self.proof_move(position);
        self.first_to_achieve(position, first.into_iter().chain(moves), value)
    }

    /// Perfect play from `position` on, after `mv` with this exact `value`. It is cut short when
    /// the search is stopped.
    pub(super) fn perfect_line(&mut self, position: &G, mv: G::Move, value: i32) -> Vec<G::Move> {
        let (mut line, mut position, mut value) = (Vec::new(), position.clone(), value);
        let mut next = Some(mv);
        while let Some(mv) = next.filter(|_| line.len() < MAX_PLIES as usize) {
            line.push(mv);
            let (after, edge) = Edge::play(&position, mv);
            (position, value) = (after, edge.to_child(value));
            next = position.outcome().map_or_else(|| self.witness(&position, value).ok(), |_| None);
        }
        line
    }

    /// Of the `moves` that hold a drawn position, the one that leaves the opponent the most
    /// replies that lose. When stopped, the best so far.
    pub(super) fn trickiest_draw(&mut self, position: &G, moves: &[G::Move]) -> Option<G::Move> {
        let mut best = None;
        for &mv in moves {
            let Ok(holds) = self.achieves(position, mv, DRAW) else { break };
            if holds {
                let traps = self.traps_after(position, mv).ok();
                if best.is_none_or(|(_, most)| traps > most) {
                    best = Some((mv, traps));
                }
            }
        }
        best.map(|(mv, _)| mv)
    }

    /// How many of the opponent's replies to `mv` lose.
    fn traps_after(&mut self, position: &G, mv: G::Move) -> Result<usize, Stopped> {
        let (after, edge) = Edge::play(position, mv);
        let replies = after.legal_moves().filter(|_| !edge.keeps_turn());
        replies.map(|reply| Ok(usize::from(!self.achieves(&after, reply, DRAW)?))).sum()
    }
}

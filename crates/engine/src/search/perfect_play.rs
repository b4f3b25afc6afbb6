//! The moves that go with a proved value.

use std::cmp::Reverse;

use super::counter::Stopped;
use super::tree::Tree;
use super::value::{DRAW, Edge};
use crate::game::{Game, MAX_PLIES};

impl<'a, G: Game> dyn Tree<'a, G> + 'a {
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
        let moves = self.ordered_moves(position);
        self.first_to_achieve(position, moves, value)
    }

    /// The hash move of a proof, and then the candidates by their priority.
    fn ordered_moves(&self, position: &G) -> Vec<G::Move> {
        let mut candidates: Vec<_> = position.candidates().collect();
        candidates.sort_by_key(|&mv| Reverse(position.move_priority(mv)));
        self.proof_move(position).into_iter().chain(candidates).collect()
    }

    /// The principal variation of a proof: perfect play that starts with `mv`, of this exact
    /// `value`. It is cut short when the search is stopped.
    pub(super) fn perfect_line(&mut self, position: &G, mv: G::Move, value: i32) -> Vec<G::Move> {
        let (mut position, mut mv, mut value) = (position.clone(), mv, value);
        let mut line = vec![mv];
        loop {
            let (after, edge) = Edge::play(&position, mv);
            (position, value) = (after, edge.to_child(value));
            if position.outcome().is_some() {
                return line;
            }
            match self.witness(&position, value) {
                Ok(next) if line.len() < MAX_PLIES as usize => mv = next,
                _ => return line,
            }
            line.push(mv);
        }
    }

    /// Of the `moves` that hold a drawn position, the best swindle: the one that leaves the
    /// opponent the most replies that lose. When stopped, the best so far.
    pub(super) fn trickiest_draw(&mut self, position: &G, moves: &[G::Move]) -> Option<G::Move> {
        let mut best = None;
        for &mv in moves {
            let Ok(holds) = self.achieves(position, mv, DRAW) else { break };
            if holds {
                // A count that was stopped is `None`, which is less than any other.
                let traps = self.traps_after(position, mv).ok();
                if best.is_none_or(|(_, most)| traps > most) {
                    best = Some((mv, traps));
                }
            }
        }
        best.map(|(mv, _)| mv)
    }

    /// How many of the opponent's replies to `mv` lose. It has none if the same side moves again.
    fn traps_after(&mut self, position: &G, mv: G::Move) -> Result<usize, Stopped> {
        let (after, edge) = Edge::play(position, mv);
        if edge.keeps_turn() {
            return Ok(0);
        }
        let mut traps = 0;
        for reply in after.legal_moves() {
            if !self.achieves(&after, reply, DRAW)? {
                traps += 1;
            }
        }
        Ok(traps)
    }
}

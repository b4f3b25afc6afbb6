//! Plain minimax that trusts nothing but the moves and the outcome, and checks the rest on its way.

use std::collections::HashMap;

use super::BrokenRule;
use super::rules;
use super::truth::Truth;
use crate::game::Game;

pub(super) struct BruteForce<G> {
    /// All unfinished positions that were checked. A key is only where to look for an equal one.
    by_key: HashMap<u64, Vec<(G, Truth)>>,
    /// One of them for each canonical key.
    by_canonical_key: HashMap<u64, (G, Truth)>,
    /// The positions that led to the current one.
    line: Vec<G>,
    visited: usize,
    /// The count of visited positions from which no more moves are tried.
    end: usize,
}

impl<G: Game> BruteForce<G> {
    pub fn new() -> BruteForce<G> {
        let (by_key, by_canonical_key) = (HashMap::new(), HashMap::new());
        BruteForce { by_key, by_canonical_key, line: Vec::new(), visited: 0, end: 0 }
    }

    pub fn visited(&self) -> usize {
        self.visited
    }

    /// Checks the tree of `position`, which follows those `before`, to `depth` plies and for at
    /// most so many `positions`. Says whether that was the whole tree.
    pub fn check(
        &mut self,
        before: &[G],
        position: &G,
        depth: u32,
        positions: usize,
    ) -> Result<bool, BrokenRule<G>> {
        (self.line, self.end) = (before.to_vec(), self.visited.saturating_add(positions));
        Ok(self.minimax(position, depth)?.is_whole)
    }

    fn minimax(&mut self, position: &G, depth: u32) -> Result<Truth, BrokenRule<G>> {
        if let Some(truth) = self.recall(position) {
            return Ok(truth);
        }
        rules::check_line(&self.line, position)?;
        if position.outcome().is_none() && (depth == 0 || self.visited >= self.end) {
            return Ok(Truth::at_sight(position));
        }
        let moves = self.try_moves(position, depth)?;
        let Some(truth) = moves.iter().map(|&(_, truth)| truth).reduce(Truth::or) else {
            return Ok(Truth::at_sight(position));
        };
        rules::check_bounds(position, truth)?;
        rules::check_soonest_win(position, truth)?;
        rules::check_candidates(position, truth, &moves)?;
        rules::check_length(position, truth)?;
        self.remember(position, truth)?;
        Ok(truth)
    }

    /// Each legal move, with what it is worth.
    fn try_moves(
        &mut self,
        position: &G,
        depth: u32,
    ) -> Result<Vec<(G::Move, Truth)>, BrokenRule<G>> {
        self.visited += usize::from(position.outcome().is_none());
        self.line.push(position.clone());
        let mut moves = Vec::new();
        for mv in rules::checked_moves(position)? {
            let after = position.play_unchecked(mv);
            let keeps_turn = after.side_to_move() == position.side_to_move();
            moves.push((mv, self.minimax(&after, depth - 1)?.backed_up(keeps_turn)));
        }
        self.line.pop();
        Ok(moves)
    }

    /// The truth about `position`, if its whole tree has been checked.
    fn recall(&self, position: &G) -> Option<Truth> {
        let mut same_key = self.by_key.get(&position.key())?.iter();
        same_key.find(|(seen, truth)| truth.is_whole && seen == position).map(|&(_, truth)| truth)
    }

    /// Keeps the truth about `position`, once it is compared with those that share a key with it.
    fn remember(&mut self, position: &G, truth: Truth) -> Result<(), BrokenRule<G>> {
        let same_key = self.by_key.entry(position.key()).or_default();
        same_key.retain(|(seen, _)| seen != position);
        if let Some(twin) = same_key.iter().max_by_key(|(_, truth)| truth.is_whole) {
            rules::check_key(position, truth, twin)?;
        }
        same_key.push((position.clone(), truth));

        let twin = self.by_canonical_key.entry(position.canonical_key());
        let twin = twin.or_insert_with(|| (position.clone(), truth));
        rules::check_same_score("canonical_key", position, truth, twin)?;
        if !twin.1.is_whole {
            *twin = (position.clone(), truth);
        }
        Ok(())
    }
}

//! The wins that an engine has announced.
//!
//! The table may lose part of a proof, and a later search may have too little time to find it
//! again. So the engine notes where it owes a win. There it is granted the nodes to mend the proof.

use std::collections::VecDeque;

use super::value::Edge;
use crate::game::{Game, Score, is_loss, is_win};

/// Enough for every reply to every move of a position, and for many games of single moves.
const KEPT: usize = 1 << 13;

/// Keys of positions, newest first, each with a win that the side to move there is proved to have.
#[derive(Default)]
pub(super) struct Promises(VecDeque<(u64, i32)>);

impl Promises {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// The fastest win that is owed in `position`.
    pub fn get<G: Game>(&self, position: &G) -> Option<i32> {
        let key = position.key();
        self.0.iter().filter(|&&(owed, _)| owed == key).map(|&(_, value)| value).max()
    }

    /// Notes what a search has said about `position` as a whole, and about its moves, best first.
    pub fn record<G: Game>(
        &mut self,
        position: &G,
        whole: Option<Score>,
        moves: impl DoubleEndedIterator<Item = (G::Move, Score)>,
    ) {
        for (mv, score) in moves.rev() {
            let (after, edge) = Edge::play(position, mv);
            self.note(&after, edge.to_child(score.value()));
        }
        if let Some(score) = whole {
            self.note(position, score.value());
        }
    }

    /// Notes the winner's next turns, if `value` is a win or a loss.
    fn note<G: Game>(&mut self, position: &G, value: i32) {
        let mut waiting = VecDeque::from([(position.clone(), value)]);
        // A loser with many turns in a row may have more lines than are worth keeping.
        for _ in 0..KEPT / 2 {
            let Some((position, value)) = waiting.pop_front() else { return };
            if is_win(value) {
                self.0.truncate(KEPT - 1);
                self.0.push_front((position.key(), value));
            } else if is_loss(value) {
                let replies = position.legal_moves().map(|mv| Edge::play(&position, mv));
                waiting.extend(replies.map(|(after, edge)| (after, edge.to_child(value))));
            }
        }
    }
}

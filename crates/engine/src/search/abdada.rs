//! How threads share out the moves of negamax: Weill's ABDADA.
//!
//! A thread claims each position that it is in. Where all moves seem to be needed, it puts off one
//! that another thread has claimed, and by the time it comes back, the result is usually in the
//! table. If it is not, both work on that move, and part ways further down.

use super::Evaluator;
use super::counter::Stopped;
use super::depth::Depth;
use super::node::Node;
use super::ordering::Child;
use super::table::Key;
use super::threads::ThreadPool;
use super::walker::Walker;
use crate::game::Game;

/// From this depth on, a position is worth claiming.
const SHARED: Depth = Depth::plies(3);

/// The positions of the current line that this thread has claimed.
#[derive(Default)]
pub(super) struct ClaimedLine {
    keys: Vec<Key>,
    /// The last position of which this thread has heard that it is finished.
    heard: Option<Key>,
    /// The position to which the thread is going back, since another has finished it.
    returning_to: Option<Key>,
}

impl<'a, G: Game, E: Evaluator<G>> Walker<'a, G, E> {
    /// The pool, if a search to `depth` is shared with other threads.
    #[inline(always)]
    pub(super) fn pool_at(&self, depth: Depth) -> Option<&'a ThreadPool<G>> {
        self.shared.pool.as_ref().filter(|_| depth >= SHARED)
    }

    /// Whether `child` is better left to another thread for now. A move that should cut is not,
    /// since work on the others would probably be wasted.
    #[inline(always)]
    pub(super) fn is_taken(&self, node: &Node<G>, child: &Child<G::Move>) -> bool {
        self.pool_at(node.depth).is_some_and(|pool| {
            node.should_fail_low(child)
                && pool.claims_on(Key::new(node.position.play_unchecked(child.mv).key())) > 0
        })
    }

    /// Runs `search` under a claim on `position`. If another thread finishes that position first,
    /// `search` is broken off and run again, and then finds the result in the table.
    #[inline(never)]
    pub(super) fn with_claim(
        &mut self,
        pool: &ThreadPool<G>,
        position: &G,
        search: impl Fn(&mut Self) -> Result<i32, Stopped>,
    ) -> Result<i32, Stopped> {
        let finished = pool.last_finished();
        if self.claimed.heard.replace(finished) != Some(finished)
            && self.claimed.keys.contains(&finished)
        {
            self.claimed.returning_to = Some(finished);
            return Err(Stopped);
        }
        let key = Key::new(position.key());
        let _claim = pool.claim(key);
        self.claimed.keys.push(key);
        let (guesses, children) = (self.guesses.len(), self.children.len());
        let nodes_before = self.counter.own_nodes();
        let mut value = search(self);
        while self.claimed.returning_to.take_if(|&mut to| to == key).is_some() {
            self.guesses.truncate(guesses);
            self.children.truncate(children);
            value = search(self);
        }
        self.claimed.keys.pop();
        if value.is_ok() && self.counter.own_nodes() > nodes_before && pool.claims_on(key) > 1 {
            self.claimed.heard = Some(key);
            pool.finish(key);
        }
        value
    }
}

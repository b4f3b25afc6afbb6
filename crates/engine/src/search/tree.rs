//! What the root of a search can ask of a thread, whatever its evaluator is.

use super::counter::{NodeCounter, Stopped};
use super::depth::Depth;
use super::entries::{Proved, Searched};
use super::node::Node;
use super::table::Key;
use super::threads::{Task, ThreadPool};
use super::value::Edge;
use super::walker::{Shared, Walker, proof_key};
use super::{Estimate, Evaluator};
use crate::game::Game;

/// A [`Walker`] without its evaluator's type. The root calls it a few times an iteration, and
/// below that every call is static.
pub(super) trait Tree<'a, G: Game> {
    fn shared(&self) -> &'a Shared<'a, G>;

    fn counter(&mut self) -> &mut NodeCounter<'a>;

    fn is_selective(&self) -> bool;

    /// Whether a proof has been stopped by a line that outlasts what the game promised.
    fn has_overrun(&self) -> bool;

    /// The evaluation of an unfinished position.
    fn evaluate(&self, position: &G) -> i32;

    /// The value of `mv` to `depth`, as [`Walker::search_evaluated`] finds it.
    fn search_move(
        &mut self,
        position: &G,
        mv: G::Move,
        depth: Depth,
        window: (i32, i32),
        tried: usize,
    ) -> Result<i32, Stopped>;

    /// Answers whether `position` reaches `target`, with whichever prover suits it.
    fn prove(&mut self, position: &G, target: i32) -> Result<i32, Stopped>;
}

impl<'a, G: Game> dyn Tree<'a, G> + 'a {
    /// Runs a helper thread. It works on each task of `pool` until that is done or replaced.
    pub(super) fn help(&mut self, pool: &'a ThreadPool<G>, deepen: impl Fn(&mut Self)) {
        let mut done = 0;
        loop {
            let (round, task) = pool.next_task(done);
            self.counter().help_in(&pool.round, round);
            match task {
                Task::Deepen => deepen(self),
                // The answer reaches the main thread through the table.
                Task::Prove(position, target) => drop(self.prove(&position, target)),
                Task::Quit => return,
            }
            done = round;
        }
    }

    /// The best move that the table remembers from a search for estimates.
    pub(super) fn hash_move(&self, position: &G) -> Option<G::Move> {
        let Searched { best, .. } = self.shared().table.get(Key::new(position.key()))?;
        position.legal_moves().find(|&mv| best.is::<G>(mv))
    }

    /// The move that the table remembers from a proof. It may be that of a symmetric position.
    pub(super) fn proof_move(&self, position: &G) -> Option<G::Move> {
        let Proved { best, .. } = self.shared().table.get(proof_key(position))?;
        position.legal_moves().find(|&mv| best.is::<G>(mv))
    }
}

/// Makes a [`Tree`] for each thread of a search.
pub(super) trait TreeMaker<G: Game>: Send + Sync {
    fn tree<'a>(&'a self, root: &G, shared: &'a Shared<'a, G>) -> Box<dyn Tree<'a, G> + 'a>;

    /// How far off the evaluation of `position` is likely to be, or 0 if the game is over.
    fn doubt(&self, position: &G) -> i32;
}

impl<G: Game, E: Evaluator<G>> TreeMaker<G> for E {
    fn tree<'a>(&'a self, root: &G, shared: &'a Shared<'a, G>) -> Box<dyn Tree<'a, G> + 'a> {
        Box::new(Walker::new(self, root, shared))
    }

    fn doubt(&self, position: &G) -> i32 {
        position
            .outcome()
            .map_or_else(|| self.estimate(&self.init(position), position).doubt, |_| 0)
    }
}

impl<'a, G: Game, E: Evaluator<G>> Tree<'a, G> for Walker<'a, G, E> {
    fn shared(&self) -> &'a Shared<'a, G> {
        self.shared
    }

    fn counter(&mut self) -> &mut NodeCounter<'a> {
        &mut self.counter
    }

    fn is_selective(&self) -> bool {
        E::SELECTIVE
    }

    fn has_overrun(&self) -> bool {
        self.has_overrun
    }

    fn evaluate(&self, position: &G) -> i32 {
        self.evaluator.estimate(&self.evaluator.init(position), position).value
    }

    fn search_move(
        &mut self,
        position: &G,
        mv: G::Move,
        depth: Depth,
        window: (i32, i32),
        tried: usize,
    ) -> Result<i32, Stopped> {
        self.guesses.clear();
        self.children.clear();
        self.states[0] = self.evaluator.init(position);
        let root = Node { tried, ..Node::new(position, 0, depth, window, Estimate::new(0)) };
        let (after, edge) = Edge::play(position, mv);
        let child = self.evaluate_move(&root, mv, 0, &after, edge);
        self.search_evaluated(&root, &child)
    }

    fn prove(&mut self, position: &G, target: i32) -> Result<i32, Stopped> {
        self.branches.clear();
        if E::SELECTIVE {
            self.dfpn(position, target)
        } else {
            self.states[0] = self.evaluator.init(position);
            self.alpha_beta(position, 0, target)
        }
    }
}

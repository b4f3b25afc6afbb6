//! One thread's walk through the game tree.

use super::depth::Depth;
use super::dfpn::Frontier;
use super::entries::{Proved, Searched};
use super::meter::{Budget, Meter, Stopped};
use super::node::Node;
use super::ordering::{Child, Guess, HistoryHeuristic};
use super::prover::Branch;
use super::selectivity::Tuning;
use super::table::{Key, TranspositionTable};
use super::team::Team;
use super::value::Edge;
use super::{Estimate, Evaluator, Strategy};
use crate::game::{Game, MAX_PLIES};
use crate::hardware::Instructions;

/// What all threads of a search share.
pub(super) struct Shared<'a, G: Game> {
    pub table: &'a TranspositionTable,
    pub budget: Budget<'a>,
    /// `None` on one thread.
    pub team: Option<Team<G>>,
    pub strategy: Option<&'a Strategy<G>>,
    /// Whether the alpha-beta prover orders moves by their priority alone.
    pub proves_by_priority: bool,
    pub tuning: Tuning,
}

/// A [`Walker`] without its evaluator's type. The root calls it a few times an iteration, and
/// below that every call is static.
pub(super) trait Tree<'a, G: Game> {
    fn shared(&self) -> &'a Shared<'a, G>;

    fn meter(&mut self) -> &mut Meter<'a>;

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
}

impl<G: Game, E: Evaluator<G>> TreeMaker<G> for E {
    fn tree<'a>(&'a self, root: &G, shared: &'a Shared<'a, G>) -> Box<dyn Tree<'a, G> + 'a> {
        const { assert!(G::MOVE_COUNT <= u16::MAX as usize, "MOVE_COUNT must be at most 65,535") };
        let plies = root.max_plies_left().clamp(1, MAX_PLIES) as usize + 1;
        Box::new(Walker {
            evaluator: self,
            shared,
            table: shared.table,
            instructions: Instructions::detect(),
            meter: Meter::new(&shared.budget),
            states: vec![self.init(root); plies],
            children: Vec::with_capacity(plies * G::MOVE_COUNT.min(256)),
            guesses: Vec::with_capacity(plies * G::MOVE_COUNT.min(256)),
            branches: Vec::new(),
            frontier: Frontier::new(),
            history: HistoryHeuristic::new(G::MOVE_COUNT),
            has_overrun: false,
        })
    }
}

/// The moves of all nodes of the current line lie on stacks, so a node allocates nothing.
pub(super) struct Walker<'a, G: Game, E: Evaluator<G>> {
    pub evaluator: &'a E,
    pub shared: &'a Shared<'a, G>,
    pub table: &'a TranspositionTable,
    pub instructions: Instructions,
    pub meter: Meter<'a>,
    /// The evaluator's state for each ply of the current line.
    pub states: Vec<E::State>,
    /// The two stacks of negamax, and those of the alpha-beta prover and of proof-number search.
    pub guesses: Vec<Guess<G::Move>>,
    pub children: Vec<Child<G::Move>>,
    pub branches: Vec<Branch<G::Move>>,
    pub frontier: Frontier<G>,
    pub history: HistoryHeuristic,
    has_overrun: bool,
}

impl<G: Game, E: Evaluator<G>> Walker<'_, G, E> {
    /// Brings the evaluator's state for the next ply up to date.
    #[inline(always)]
    pub fn update_state(&mut self, before: &G, ply: usize, mv: G::Move, after: &G) {
        let (above, below) = self.states.split_at_mut(ply + 1);
        self.evaluator.update(&mut below[0], &above[ply], before, mv, after);
    }

    /// Whether there is room for a move at `ply`. There always is, unless the game outlasts what
    /// it promised.
    #[inline]
    pub fn has_room(&self, ply: usize) -> bool {
        ply + 1 < self.states.len()
    }

    /// Stops a proof that has no room for a move at `ply`, since no estimate can stand in for it.
    #[inline]
    pub fn require_room(&mut self, ply: usize) -> Result<(), Stopped> {
        if self.has_room(ply) {
            return Ok(());
        }
        self.has_overrun = true;
        Err(Stopped)
    }
}

/// Where the table holds what is proved about `position`.
#[inline(always)]
pub(super) fn proof_key<G: Game>(position: &G) -> Key {
    Key::new(position.canonical_key())
}

impl<'a, G: Game, E: Evaluator<G>> Tree<'a, G> for Walker<'a, G, E> {
    fn shared(&self) -> &'a Shared<'a, G> {
        self.shared
    }

    fn meter(&mut self) -> &mut Meter<'a> {
        &mut self.meter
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

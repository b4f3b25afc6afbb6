//! One thread's walk through the game tree. Negamax and the two provers are its methods.

use super::abdada::ClaimedLine;
use super::cache::ProofCache;
use super::counter::{Budget, NodeCounter, Stopped};
use super::frontier::Frontier;
use super::ordering::{Branch, Child, Guess, HistoryHeuristic};
use super::selectivity::Tuning;
use super::table::{Key, TranspositionTable};
use super::threads::ThreadPool;
use super::time::TimeManager;
use super::{Evaluator, Strategy};
use crate::game::{Game, MAX_PLIES};
use crate::hardware::Instructions;

/// What all threads of a search share.
pub(super) struct Shared<'a, G: Game> {
    pub table: &'a TranspositionTable,
    pub budget: Budget<'a>,
    /// `None` unless the search is on a clock.
    pub time: Option<TimeManager>,
    /// `None` on one thread.
    pub pool: Option<ThreadPool<G>>,
    pub strategy: Option<&'a Strategy<G>>,
    /// Whether the alpha-beta prover orders moves by their priority alone.
    pub proves_by_priority: bool,
    pub tuning: Tuning,
}

/// The moves of all nodes of the current line lie on stacks, so a node allocates nothing.
pub(super) struct Walker<'a, G: Game, E: Evaluator<G>> {
    pub evaluator: &'a E,
    pub shared: &'a Shared<'a, G>,
    pub table: &'a TranspositionTable,
    pub cache: ProofCache,
    pub instructions: Instructions,
    pub counter: NodeCounter<'a>,
    /// The evaluator's state for each ply of the current line.
    pub states: Vec<E::State>,
    /// The two stacks of negamax, and those of the alpha-beta prover and of proof-number search.
    pub guesses: Vec<Guess<G::Move>>,
    pub children: Vec<Child<G::Move>>,
    pub branches: Vec<Branch<G::Move>>,
    pub frontier: Frontier<G>,
    pub claimed: ClaimedLine,
    pub history: HistoryHeuristic,
    pub has_overrun: bool,
}

impl<'a, G: Game, E: Evaluator<G>> Walker<'a, G, E> {
    pub fn new(evaluator: &'a E, root: &G, shared: &'a Shared<'a, G>) -> Self {
        const { assert!(G::MOVE_COUNT <= u16::MAX as usize, "MOVE_COUNT must be at most 65,535") };
        let plies = root.max_plies_left().clamp(1, MAX_PLIES) as usize + 1;
        Walker {
            evaluator,
            shared,
            table: shared.table,
            cache: ProofCache::default(),
            instructions: Instructions::detect(),
            counter: NodeCounter::new(&shared.budget),
            states: vec![evaluator.init(root); plies],
            children: Vec::with_capacity(plies * G::MOVE_COUNT.min(256)),
            guesses: Vec::with_capacity(plies * G::MOVE_COUNT.min(256)),
            branches: Vec::new(),
            frontier: Frontier::new(),
            claimed: ClaimedLine::default(),
            history: HistoryHeuristic::new(G::MOVE_COUNT),
            has_overrun: false,
        }
    }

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

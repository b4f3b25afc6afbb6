//! One thread's walk through the game tree.

use super::claims::Claims;
use super::meter::{Budget, Meter, Stopped};
use super::ordering::{Child, History};
use super::table::Table;
use super::{Estimate, Evaluator, PLY, to_parent};
use crate::game::{Game, MAX_PLIES, Score};

/// A [`Walker`] without its evaluator's type. The root calls it a few times an iteration, and
/// below that every call is static.
pub(super) trait Tree<'a, G: Game> {
    fn meter(&mut self) -> &mut Meter<'a>;

    fn is_selective(&self) -> bool;

    /// The value of `mv` to `depth` plies, as [`Walker::search_child`] finds it.
    fn estimate(
        &mut self,
        position: &G,
        mv: G::Move,
        depth: i32,
        window: (i32, i32),
        tried: usize,
    ) -> Result<i32, Stopped>;

    /// The best move that the table remembers.
    fn remembered_move(&self, position: &G) -> Option<G::Move>;

    /// A proved bound on the value of `position`, under the contract of [`Walker::prove`].
    fn bound(&mut self, position: &G, target: i32) -> Result<i32, Stopped>;
}

/// Makes a [`Tree`] for each thread of a search.
pub(super) trait TreeMaker<G: Game>: Send + Sync {
    fn tree<'a>(
        &'a self,
        root: &G,
        table: &'a Table,
        budget: &'a Budget,
    ) -> Box<dyn Tree<'a, G> + 'a>;
}

impl<G: Game, E: Evaluator<G>> TreeMaker<G> for E {
    fn tree<'a>(
        &'a self,
        root: &G,
        table: &'a Table,
        budget: &'a Budget,
    ) -> Box<dyn Tree<'a, G> + 'a> {
        const { assert!(G::MOVE_COUNT <= u16::MAX as usize, "MOVE_COUNT must be at most 65,535") };
        let plies = root.max_plies_left().clamp(1, MAX_PLIES) as usize + 1;
        Box::new(Walker {
            evaluator: self,
            table,
            claims: budget.claims.as_ref(),
            meter: Meter::new(budget),
            states: vec![self.init(root); plies],
            children: Vec::with_capacity(plies * G::MOVE_COUNT.min(256)),
            history: History::new(G::MOVE_COUNT),
        })
    }
}

/// Everything is allocated up front, so nothing is allocated inside the tree.
pub(super) struct Walker<'a, G: Game, E: Evaluator<G>> {
    pub evaluator: &'a E,
    pub table: &'a Table,
    pub claims: Option<&'a Claims>,
    pub meter: Meter<'a>,
    /// The evaluator's state for each ply of the current line.
    states: Vec<E::State>,
    /// The moves of every node of the current line, as a stack.
    pub children: Vec<Child<G::Move>>,
    pub history: History,
}

impl<G: Game, E: Evaluator<G>> Walker<'_, G, E> {
    /// Plays `mv`, and brings the evaluator's state for the next ply up to date.
    #[inline(always)]
    pub fn descend(&mut self, position: &G, ply: usize, mv: G::Move) -> G {
        let after = position.play_unchecked(mv);
        self.follow(position, ply, mv, &after);
        after
    }

    /// The value of `mv` without any search.
    #[inline(always)]
    pub fn glance(&mut self, position: &G, ply: usize, mv: G::Move) -> Child<G::Move> {
        self.meter.count();
        let after = position.play_unchecked(mv);
        let (worst, best) = limits_of(&after);
        if worst == best {
            return Child { value: to_parent(worst), settled: true, ..Child::unseen(mv, 0) };
        }
        self.follow(position, ply, mv, &after);
        let Estimate { value, doubt } = self.evaluator.estimate(&self.states[ply + 1], &after);
        Child { value: to_parent(value.max(worst).min(best)), doubt, ..Child::unseen(mv, 0) }
    }

    /// Whether there is room for a move at `ply`. There always is, unless the game outlasts what
    /// it promised.
    #[inline]
    pub fn has_room(&self, ply: usize) -> bool {
        ply + 1 < self.states.len()
    }

    #[inline(always)]
    fn follow(&mut self, before: &G, ply: usize, mv: G::Move, after: &G) {
        let (above, below) = self.states.split_at_mut(ply + 1);
        self.evaluator.update(&mut below[0], &above[ply], before, mv, after);
    }
}

/// The least and the most that any position, finished or not, can be worth.
#[inline(always)]
pub(super) fn limits_of<G: Game>(position: &G) -> (i32, i32) {
    let (worst, best) = match position.outcome() {
        Some(outcome) => {
            let score = Score::of_outcome(outcome, position.side_to_move());
            (score, score)
        }
        None => position.bounds(),
    };
    (worst.value(), best.value())
}

impl<'a, G: Game, E: Evaluator<G>> Tree<'a, G> for Walker<'a, G, E> {
    fn meter(&mut self) -> &mut Meter<'a> {
        &mut self.meter
    }

    fn is_selective(&self) -> bool {
        E::SELECTIVE
    }

    fn estimate(
        &mut self,
        position: &G,
        mv: G::Move,
        depth: i32,
        window: (i32, i32),
        tried: usize,
    ) -> Result<i32, Stopped> {
        self.children.clear();
        self.states[0] = self.evaluator.init(position);
        let child = self.glance(position, 0, mv);
        self.search_child(position, 0, child, depth * PLY, window, tried)
    }

    fn remembered_move(&self, position: &G) -> Option<G::Move> {
        let best = self.table.get(position.key())?.best;
        position.legal_moves().find(|&mv| G::move_index(mv) == best.into())
    }

    fn bound(&mut self, position: &G, target: i32) -> Result<i32, Stopped> {
        self.children.clear();
        self.states[0] = self.evaluator.init(position);
        self.prove(position, 0, target)
    }
}

//! The order in which negamax evaluates and searches a node's moves.
//!
//! The hash move goes first. The others are evaluated in the order of a cheap guess, and one that
//! looks like a cutoff is searched at once. The rest are put off, and then searched best first.

use super::Evaluator;
use super::counter::Stopped;
use super::depth::Depth;
use super::entries::HashMove;
use super::node::Node;
use super::ordering::{Child, Guess, LAST, bring_best_forward};
use super::table::Key;
use super::value::Edge;
use super::walker::Walker;
use crate::game::Game;

/// Up to this depth, a full-width search saves more by not evaluating the moves than it loses by a
/// worse order.
const GUESSING: Depth = Depth::plies(4);
/// What each reply that a move allows counts against it in a guess.
const PER_REPLY: i32 = 10;
/// A move is seldom looked up in the table unless its node is deeper and its prior higher than
/// these, so its entry is not fetched ahead.
const DEEP: Depth = Depth::hundredths(150);
const LIKELY: i32 = -800;

impl<G: Game, E: Evaluator<G>> Walker<'_, G, E> {
    /// Tries the moves of `node` until one cuts.
    #[inline(always)]
    pub(super) fn try_moves(&mut self, node: &mut Node<G>, hash: HashMove) -> Result<(), Stopped> {
        let (guesses, children) = (self.guesses.len(), self.children.len());
        if hash != HashMove::NONE
            && let Some(mv) = node.position.candidates().find(|&mv| hash.is::<G>(mv))
        {
            self.evaluate_and_try(node, mv, 0, true)?;
            if node.is_cut() {
                return Ok(());
            }
        }
        let top = self.push_guesses(node, hash);
        self.evaluate_guesses(node, guesses, top)?;
        self.guesses.truncate(guesses);
        if !node.is_cut() {
            self.search_best_first(node, children)?;
        }
        self.children.truncate(children);
        Ok(())
    }

    /// Whether the moves of `node` are all searched in the order of the guess.
    #[inline(always)]
    fn only_guesses(node: &Node<G>) -> bool {
        node.depth <= if E::SELECTIVE { Depth::PLY } else { GUESSING }
    }

    /// Lists all moves but `skipped`. If the policy orders them, it returns its highest rating.
    #[inline(always)]
    fn push_guesses(&mut self, node: &Node<G>, skipped: HashMove) -> i32 {
        let Walker { evaluator, states, guesses, history, .. } = self;
        let position = node.position;
        if E::HAS_POLICY {
            let mut top = i32::MIN;
            evaluator.rate_candidates(&states[node.ply], position, |mv, order| {
                top = top.max(order);
                if !skipped.is::<G>(mv) {
                    guesses.push(Guess { mv, order });
                }
            });
            return top;
        }
        let guess = |mv| {
            let counts_replies = node.depth > Depth::PLY;
            let replies =
                if counts_replies { position.play_unchecked(mv).legal_moves().len() } else { 0 };
            let bonus = history.bonus(position, mv) - PER_REPLY * replies as i32;
            position.move_priority(mv).saturating_add(bonus)
        };
        for mv in position.candidates().filter(|&mv| !skipped.is::<G>(mv)) {
            guesses.push(Guess { mv, order: if Self::only_guesses(node) { guess(mv) } else { 0 } });
        }
        0
    }

    /// Evaluates the guesses from `start` on, until one cuts. A prior is counted from `top`.
    #[inline(always)]
    fn evaluate_guesses(
        &mut self,
        node: &mut Node<G>,
        start: usize,
        top: i32,
    ) -> Result<(), Stopped> {
        let tuning = &self.shared.tuning;
        let at_once = Self::only_guesses(node);
        let least = if E::HAS_POLICY { tuning.least_prior(node) } else { i32::MIN };
        for next in start..self.guesses.len() {
            let Guess { mv, order } = if E::HAS_POLICY || at_once {
                bring_best_forward(&mut self.guesses[next..])
            } else {
                self.guesses[next]
            };
            let prior = if E::HAS_POLICY { order - top } else { 0 };
            if prior < least {
                node.value = node.value.max(tuning.expected_value(node, prior).min(node.alpha));
                break;
            }
            self.evaluate_and_try(node, mv, prior, at_once)?;
            if node.is_cut() {
                if !E::HAS_POLICY {
                    self.history.record(node.position, mv, &self.guesses[start..next], node.depth);
                }
                break;
            }
        }
        Ok(())
    }

    /// Evaluates a move. It is searched if `at_once` or if it looks like a cutoff, and otherwise
    /// put off.
    #[inline(always)]
    fn evaluate_and_try(
        &mut self,
        node: &mut Node<G>,
        mv: G::Move,
        prior: i32,
        at_once: bool,
    ) -> Result<(), Stopped> {
        let tuning = &self.shared.tuning;
        self.evaluator.prefetch(&self.states[node.ply], node.position, mv);
        let (after, edge) = Edge::play(node.position, mv);
        if node.depth > DEEP && prior >= LIKELY {
            self.table.prefetch(Key::new(after.key()));
        }
        let child = self.evaluate_move(node, mv, prior, &after, edge);
        if !(at_once || E::HAS_POLICY && tuning.looks_like_cutoff(node, &child)) {
            self.children.push(Child { order: tuning.order(&child), ..child });
            return Ok(());
        }
        if self.is_taken(node, &child) {
            self.children.push(Child { order: LAST, ..child });
            return Ok(());
        }
        let value = match self.first_depth(node, &child) {
            Some(depth) => self.search_child(node, &child, &after, edge, depth)?,
            None => child.value,
        };
        node.take(mv, value);
        Ok(())
    }

    /// Searches the moves that were put off by their evaluations, until one cuts.
    #[inline(always)]
    fn search_best_first(&mut self, node: &mut Node<G>, start: usize) -> Result<(), Stopped> {
        for next in start..self.children.len() {
            let mut child = bring_best_forward(&mut self.children[next..]);
            while self.is_taken(node, &child) && child.order != LAST {
                self.children[next].order = LAST;
                child = bring_best_forward(&mut self.children[next..]);
            }
            let value = self.search_evaluated(node, &child)?;
            node.take(child.mv, value);
            if node.is_cut() {
                if !E::HAS_POLICY {
                    self.history.record(
                        node.position,
                        child.mv,
                        &self.children[start..next],
                        node.depth,
                    );
                }
                break;
            }
        }
        Ok(())
    }
}

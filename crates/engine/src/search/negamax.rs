//! Principal-variation search: estimates from a tree of limited depth.

use super::meter::Stopped;
use super::ordering::{Child, bring_best_forward};
use super::table::Entry;
use super::tree::{Walker, limits_of};
use super::{Evaluator, INFINITY, PLY, selectivity, to_child, to_parent};
use crate::game::Game;

/// Up to this depth, searching a position again costs less than a look at the table.
const TOO_SHALLOW: i32 = 4;
const PF: i32 = 0;
const FEW: i32 = 0;
const FEW_N: i32 = 3;
const HIST: i32 = 16;

/// The search of one position, while its moves are tried.
struct Node<'p, G: Game> {
    position: &'p G,
    ply: usize,
    depth: i32,
    alpha: i32,
    beta: i32,
    /// The best value so far, and the move that raised alpha to it.
    value: i32,
    best: Option<G::Move>,
    tried: usize,
}

impl<G: Game> Node<'_, G> {
    /// Takes in a move's value, and says whether it ends the search of this node.
    #[inline]
    fn is_cut_by(&mut self, mv: G::Move, value: i32) -> bool {
        self.tried += 1;
        self.value = self.value.max(value);
        if value > self.alpha {
            (self.alpha, self.best) = (value, Some(mv));
        }
        value >= self.beta
    }
}

impl<G: Game, E: Evaluator<G>> Walker<'_, G, E> {
    /// The value of an unfinished `position`, looking `depth` ahead, in [`PLY`]s.
    ///
    /// A result between `alpha` and `beta` is that value. One at or below `alpha` is an upper
    /// bound on it, and one at or above `beta` is a lower bound.
    pub fn negamax(
        &mut self,
        position: &G,
        ply: usize,
        depth: i32,
        (alpha, beta): (i32, i32),
    ) -> Result<i32, Stopped> {
        self.meter.check()?;
        let (worst, best) = limits_of(position);
        if best <= alpha || worst >= beta {
            return Ok(if best <= alpha { best } else { worst });
        }
        let window = (alpha.max(worst), beta.min(best));
        let (alpha, beta) = window;
        let depth = depth + if E::SELECTIVE { (FEW_N - position.legal_moves().len() as i32).max(0) * FEW / 4 } else { 0 };
        let mut node =
            Node { position, ply, depth, alpha, beta, value: -INFINITY, best: None, tried: 0 };
        if depth <= TOO_SHALLOW {
            if depth <= PLY {
                self.try_leaves(&mut node);
            } else {
                self.try_moves(&mut node, Entry::NO_MOVE)?;
            }
            return Ok(node.value.max(worst).min(best));
        }

        let entry = self.table.get(position.key());
        if let Some(value) = entry.and_then(|entry| answer(entry, depth, window)) {
            return Ok(value);
        }
        let remembered = entry.map_or(Entry::NO_MOVE, |entry| entry.best);
        self.try_moves(&mut node, remembered)?;

        let value = node.value.max(worst).min(best);
        let entry = Entry {
            lower: if value > alpha { value } else { worst } as i16,
            upper: if value < beta { value } else { best } as i16,
            best: node.best.map_or(remembered, |mv| G::move_index(mv) as u16),
            depth: depth.min(255) as u8,
        };
        self.table.put(position.key(), entry);
        Ok(value)
    }

    /// The value of `child` for its parent, of whose `depth` it uses one ply. `tried` moves came
    /// before it.
    ///
    /// A move that is expected to stay below the window is first searched with a null window, and
    /// less deep if the search is selective. So is one that is expected to end above a null
    /// window. Only a surprise leads to the full search.
    #[inline]
    pub fn search_child(
        &mut self,
        position: &G,
        ply: usize,
        child: Child<G::Move>,
        depth: i32,
        (alpha, beta): (i32, i32),
        tried: usize,
    ) -> Result<i32, Stopped> {
        let full = depth - PLY;
        if child.settled || full <= 0 || !self.has_room(ply + 1) {
            return Ok(child.value);
        }
        let scouts = tried > 0 || beta - alpha == 1;
        let expects_cut = tried == 0 && child.value >= beta;
        let reduced = match full {
            _ if !(E::SELECTIVE && scouts) => full,
            _ if expects_cut => full - selectivity::ahead(&child, beta, depth),
            _ => full - selectivity::behind(&child, (alpha, beta), depth, tried),
        };
        let is_expected = |value: i32| (value > alpha) == expects_cut;
        if reduced <= 0 && is_expected(child.value) {
            return Ok(child.value);
        }

        let after = self.descend(position, ply, child.mv);
        let mut search = |depth: i32, beta: i32| {
            let window = (to_child(beta), to_child(alpha));
            self.negamax(&after, ply + 1, depth, window).map(to_parent)
        };
        if scouts {
            let mut value = search(reduced.max(PLY.min(full)), alpha + 1)?;
            if reduced < full && full > PLY && !is_expected(value) {
                value = search(full, alpha + 1)?;
            }
            if value <= alpha || value >= beta {
                return Ok(value);
            }
        }
        search(full, beta)
    }

    /// Tries the remembered move, which often cuts at once, and then the rest by their values.
    fn try_moves(&mut self, node: &mut Node<G>, remembered: u16) -> Result<(), Stopped> {
        let Node { position, ply, .. } = *node;
        let is_remembered = |mv: &G::Move| G::move_index(*mv) == remembered.into();
        if let Some(mv) = position.candidates().find(is_remembered) {
            self.prefetch(node, mv);
            let child = self.glance(position, ply, mv);
            if self.try_child(node, child)? {
                return Ok(());
            }
        }
        let start = self.children.len();
        for mv in position.candidates().filter(|mv| !is_remembered(mv)) {
            self.prefetch(node, mv);
            let child = self.glance(position, ply, mv);
            let order = child.value + self.history.bonus(position, mv) * HIST / 64;
            self.children.push(Child { order, ..child });
        }
        for next in start..self.children.len() {
            let child = bring_best_forward(&mut self.children[next..]);
            if self.try_child(node, child)? {
                self.history.record(position, child.mv, &self.children[start..next], node.depth);
                break;
            }
        }
        self.children.truncate(start);
        Ok(())
    }

    /// Fetches the table's entry for the position after `mv`, if its search would read it.
    #[inline(always)]
    fn prefetch(&self, node: &Node<G>, mv: G::Move) {
        if node.depth - PLY > TOO_SHALLOW + PF {
            self.table.prefetch(node.position.play_unchecked(mv).key());
        }
    }

    /// Searches one move, and says whether it cuts.
    #[inline]
    fn try_child(&mut self, node: &mut Node<G>, child: Child<G::Move>) -> Result<bool, Stopped> {
        let Node { position, ply, depth, alpha, beta, tried, .. } = *node;
        let value = self.search_child(position, ply, child, depth, (alpha, beta), tried)?;
        Ok(node.is_cut_by(child.mv, value))
    }

    /// The last ply: evaluates the moves in the order of a cheap guess, until one cuts.
    fn try_leaves(&mut self, node: &mut Node<G>) {
        let Node { position, ply, .. } = *node;
        let start = self.children.len();
        for mv in position.candidates() {
            let order = position.move_priority(mv).saturating_add(self.history.bonus(position, mv));
            self.children.push(Child::unseen(mv, order));
        }
        for next in start..self.children.len() {
            let mv = bring_best_forward(&mut self.children[next..]).mv;
            if node.is_cut_by(mv, self.glance(position, ply, mv).value) {
                self.history.record(position, mv, &self.children[start..next], PLY);
                break;
            }
        }
        self.children.truncate(start);
    }
}

/// What `entry` says that makes a search needless. An open window is always searched, so that the
/// best line stays whole.
#[inline]
fn answer(entry: Entry, depth: i32, (alpha, beta): (i32, i32)) -> Option<i32> {
    let (lower, upper) = (i32::from(entry.lower), i32::from(entry.upper));
    if i32::from(entry.depth) < depth || beta - alpha > 1 {
        None
    } else if lower >= beta {
        Some(lower)
    } else {
        (upper <= alpha).then_some(upper)
    }
}

//! Principal-variation search: estimates from a tree of limited depth.

use super::meter::Stopped;
use super::ordering::{Child, bring_best_forward, claim_best};
use super::table::Entry;
use super::tree::{Walker, limits_of};
use super::{Evaluator, INFINITY, PLY, selectivity, to_child, to_parent};
use crate::game::{Game, is_loss, is_win};

/// Up to this depth, a full-width search saves more by not evaluating the moves than it loses by a
/// worse order.
const GUESSING: i32 = 4 * PLY;
/// What each reply that a move allows counts against it in a guess.
const PER_REPLY: i32 = 10;
/// From this depth on, a node's moves are worth sharing out between threads.
const SHARED: i32 = 6 * PLY;

/// How a node's moves are put in order.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Order {
    /// By a cheap guess, so that only the moves that are reached get evaluated.
    Guessed,
    /// By evaluating them all first.
    Evaluated,
}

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
    /// bound on it, and one at or above `beta` is a lower bound. `doubt` is that of its estimate.
    fn negamax(
        &mut self,
        position: &G,
        ply: usize,
        depth: i32,
        (alpha, beta): (i32, i32),
        doubt: i32,
    ) -> Result<i32, Stopped> {
        self.meter.check()?;
        let (worst, best) = limits_of(position);
        if best <= alpha || worst >= beta {
            return Ok(if best <= alpha { best } else { worst });
        }
        let (alpha, beta) = (alpha.max(worst), beta.min(best));
        let mut node =
            Node { position, ply, depth, alpha, beta, value: -INFINITY, best: None, tried: 0 };
        if depth <= PLY {
            // Evaluating a few moves costs less than a look at the table.
            self.try_rest(&mut node, Entry::NO_MOVE, Order::Guessed)?;
            return Ok(node.value.max(worst).min(best));
        }

        let entry = self.table.get(position.key());
        if let Some(value) = entry.and_then(|entry| Self::answer(entry, &node, doubt)) {
            return Ok(value);
        }
        let remembered = entry.map_or(Entry::NO_MOVE, |entry| entry.best);
        if entry.is_none() || !self.try_remembered(&mut node, remembered)? {
            let guesses = !E::SELECTIVE && depth <= GUESSING;
            let order = if guesses { Order::Guessed } else { Order::Evaluated };
            self.try_rest(&mut node, remembered, order)?;
        }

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

    /// What `entry` says that makes the search of `node` needless. An open window is always
    /// searched, so that the best line stays whole.
    #[inline]
    fn answer(entry: Entry, node: &Node<G>, doubt: i32) -> Option<i32> {
        let (lower, upper) = (i32::from(entry.lower), i32::from(entry.upper));
        let margin = match node.depth - i32::from(entry.depth) {
            _ if node.beta - node.alpha > 1 => return None,
            _ if is_win(lower) && lower >= node.beta || is_loss(upper) && upper <= node.alpha => 0,
            ..=0 => 0,
            missing if E::SELECTIVE => selectivity::drift(doubt, missing),
            _ => return None,
        };
        if lower - margin >= node.beta {
            Some(lower)
        } else {
            (upper + margin <= node.alpha).then_some(upper)
        }
    }

    /// The value of `child` for its parent, of whose `depth` it uses one ply. `tried` moves came
    /// before it.
    ///
    /// A move that is expected to stay below the window is first searched with a null window, and
    /// less deep if the search is selective. Only a surprise leads to the full search.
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
        let should_fail = tried > 0 || beta - alpha == 1 && child.value <= alpha;
        let reduces = E::SELECTIVE && should_fail;
        let reduced =
            if reduces { selectivity::reduced(&child, alpha, depth, tried) } else { full };
        if reduced <= 0 && child.value <= alpha {
            return Ok(child.value);
        }

        let after = self.descend(position, ply, child.mv);
        let mut search = |depth: i32, beta: i32| {
            let window = (to_child(beta), to_child(alpha));
            self.negamax(&after, ply + 1, depth, window, child.doubt).map(to_parent)
        };
        if should_fail {
            let mut value = search(reduced.max(PLY), alpha + 1)?;
            if value > alpha && reduced.max(PLY) < full {
                value = search(full, alpha + 1)?;
            }
            if value <= alpha || value >= beta {
                return Ok(value);
            }
        }
        search(full, beta)
    }

    /// Tries the move that was best last time, and says whether it cuts, as it often does.
    #[inline]
    fn try_remembered(&mut self, node: &mut Node<G>, index: u16) -> Result<bool, Stopped> {
        let mut moves = node.position.candidates();
        let Some(mv) = moves.find(|&mv| G::move_index(mv) == index.into()) else {
            return Ok(false);
        };
        self.prefetch(node, mv);
        let child = self.glance(node.position, node.ply, mv);
        self.try_child(node, child)
    }

    /// Tries all moves but the one with the index `skipped`, the most promising first, until one
    /// cuts.
    #[inline(always)]
    fn try_rest(&mut self, node: &mut Node<G>, skipped: u16, order: Order) -> Result<(), Stopped> {
        let Node { position, ply, .. } = *node;
        let start = self.children.len();
        for mv in position.candidates().filter(|&mv| G::move_index(mv) != skipped.into()) {
            self.prefetch(node, mv);
            let child = match order {
                Order::Guessed => self.guess(node, mv),
                Order::Evaluated => self.evaluate(node, mv),
            };
            self.children.push(child);
        }
        for next in start..self.children.len() {
            let claims = self.claims.filter(|_| node.depth >= SHARED && node.tried > 0);
            let mut child = match claims {
                None => bring_best_forward(&mut self.children[next..]),
                Some(claims) => claim_best(&mut self.children[next..], position, claims),
            };
            if order == Order::Guessed {
                child = self.glance(position, ply, child.mv);
            }
            let cuts = self.try_child(node, child)?;
            if let Some(claims) = claims {
                claims.release(position.play_unchecked(child.mv).key());
            }
            if cuts {
                self.history.record(position, child.mv, &self.children[start..next], node.depth);
                break;
            }
        }
        self.children.truncate(start);
        Ok(())
    }

    #[inline(always)]
    fn guess(&self, &Node { position, depth, .. }: &Node<G>, mv: G::Move) -> Child<G::Move> {
        let replies = if depth > PLY { position.play_unchecked(mv).legal_moves().len() } else { 0 };
        let bonus = self.history.bonus(position, mv) - PER_REPLY * replies as i32;
        Child::unseen(mv, position.move_priority(mv).saturating_add(bonus))
    }

    #[inline(always)]
    fn evaluate(&mut self, &Node { position, ply, .. }: &Node<G>, mv: G::Move) -> Child<G::Move> {
        let child = self.glance(position, ply, mv);
        Child { order: child.value, ..child }
    }

    /// Fetches the table's entry for the position after `mv`, if its search would read it.
    #[inline(always)]
    fn prefetch(&self, node: &Node<G>, mv: G::Move) {
        if node.depth > 2 * PLY {
            self.table.prefetch(node.position.play_unchecked(mv).key());
        }
    }

    /// Searches one move, and says whether it cuts.
    #[inline(always)]
    fn try_child(&mut self, node: &mut Node<G>, child: Child<G::Move>) -> Result<bool, Stopped> {
        let Node { position, ply, depth, alpha, beta, tried, .. } = *node;
        let value = match depth {
            ..=PLY => child.value,
            _ => self.search_child(position, ply, child, depth, (alpha, beta), tried)?,
        };
        Ok(node.is_cut_by(child.mv, value))
    }
}

//! Principal-variation search: estimates from a tree of limited depth.

use super::depth::Depth;
use super::entries::{HashMove, Proved, Searched};
use super::meter::Stopped;
use super::ordering::{Child, bring_best_forward, claim_best};
use super::table::Key;
use super::tree::{Walker, proof_key};
use super::value::{Bounds, Edge, INFINITY};
use super::{Evaluator, selectivity};
use crate::game::{Game, is_loss, is_win};

/// Up to this depth, a full-width search saves more by not evaluating the moves than it loses by a
/// worse order.
const GUESSING: Depth = Depth::plies(4);
/// What each reply that a move allows counts against it in a guess.
const PER_REPLY: i32 = 10;
/// From this depth on, a node's moves are worth sharing out between threads.
const SHARED: Depth = Depth::plies(6);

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
    depth: Depth,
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
    /// The value of an unfinished `position`, looking `depth` ahead.
    ///
    /// A result between `alpha` and `beta` is that value. One at or below `alpha` is an upper
    /// bound on it, and one at or above `beta` is a lower bound. `doubt` is that of its estimate.
    fn negamax(
        &mut self,
        position: &G,
        ply: usize,
        depth: Depth,
        (alpha, beta): (i32, i32),
        doubt: i32,
    ) -> Result<i32, Stopped> {
        self.meter.check()?;
        let bounds = Bounds::of(position);
        // Mate distance pruning, and the like for whatever else the game knows.
        if bounds.upper <= alpha || bounds.lower >= beta {
            return Ok(if bounds.upper <= alpha { bounds.upper } else { bounds.lower });
        }
        let (alpha, beta) = (alpha.max(bounds.lower), beta.min(bounds.upper));
        let mut node =
            Node { position, ply, depth, alpha, beta, value: -INFINITY, best: None, tried: 0 };
        if depth <= Depth::PLY {
            // Evaluating a few moves costs less than a look at the table.
            self.try_rest(&mut node, HashMove::NONE, Order::Guessed)?;
            return Ok(bounds.clamp(node.value));
        }

        let (key, nodes_before) = (Key::new(position.key()), self.meter.own_nodes());
        let entry = self.table.get::<Searched>(key);
        if let Some(value) = entry.and_then(|entry| self.table_cutoff(entry, &node, doubt)) {
            return Ok(value);
        }
        let hash_move = entry.map_or(HashMove::NONE, |entry| entry.best);
        if hash_move == HashMove::NONE || !self.try_hash_move(&mut node, hash_move)? {
            let guesses = !E::SELECTIVE && depth <= GUESSING;
            let order = if guesses { Order::Guessed } else { Order::Evaluated };
            self.try_rest(&mut node, hash_move, order)?;
        }

        let value = bounds.clamp(node.value);
        let entry = Searched {
            value,
            is_lower: value > alpha,
            is_upper: value < beta,
            depth,
            best: node.best.map_or(hash_move, HashMove::of::<G>),
        };
        self.store(position, key, entry, self.meter.own_nodes() - nodes_before);
        Ok(value)
    }

    /// A win or a loss is a proof at any depth, so the provers get it too.
    #[inline]
    fn store(&self, position: &G, key: Key, entry: Searched, nodes: u64) {
        self.table.put(key, entry, nodes);
        let Searched { value, best, .. } = entry;
        let proved = match entry {
            _ if !E::SELECTIVE => return,
            _ if entry.is_lower && is_win(value) => {
                Proved { bounds: Bounds::at_least(value), best }
            }
            _ if entry.is_upper && is_loss(value) => {
                Proved { bounds: Bounds::at_most(value), best: HashMove::NONE }
            }
            _ => return,
        };
        self.table.put(proof_key(position), proved, nodes);
    }

    /// What `entry` says that makes the search of `node` needless. An open window is always
    /// searched, so that the principal variation stays whole.
    #[inline]
    fn table_cutoff(&self, entry: Searched, node: &Node<G>, doubt: i32) -> Option<i32> {
        let value = entry.value;
        let is_proof = entry.is_lower && is_win(value) && value >= node.beta
            || entry.is_upper && is_loss(value) && value <= node.alpha;
        let margin = match node.depth - entry.depth {
            _ if node.beta - node.alpha > 1 => return None,
            _ if is_proof => 0,
            missing if missing <= Depth::ZERO => 0,
            missing if E::SELECTIVE => selectivity::drift(&self.shared.tuning, doubt, missing),
            _ => return None,
        };
        let cuts = entry.is_lower && value - margin >= node.beta
            || entry.is_upper && value + margin <= node.alpha;
        cuts.then_some(value)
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
        depth: Depth,
        (alpha, beta): (i32, i32),
        tried: usize,
    ) -> Result<i32, Stopped> {
        let full = depth - Depth::PLY;
        if child.settled || full <= Depth::ZERO || !self.has_room(ply + 1) {
            return Ok(child.value);
        }
        let should_fail = tried > 0 || beta - alpha == 1 && child.value <= alpha;
        let reduces = E::SELECTIVE && should_fail;
        let reduced = if reduces {
            selectivity::reduced_depth(&self.shared.tuning, &child, alpha, depth, tried)
        } else {
            full
        };
        if reduced <= Depth::ZERO && child.value <= alpha {
            return Ok(child.value);
        }

        let (after, edge) = Edge::play(position, child.mv);
        self.update_state(position, ply, child.mv, &after);
        let mut search = |depth: Depth, beta: i32| {
            let window = edge.window_to_child(alpha, beta);
            self.negamax(&after, ply + 1, depth, window, child.doubt)
                .map(|value| edge.to_parent(value))
        };
        if should_fail {
            let mut value = search(reduced.max(Depth::PLY), alpha + 1)?;
            if value > alpha && reduced.max(Depth::PLY) < full {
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
    fn try_hash_move(&mut self, node: &mut Node<G>, hash_move: HashMove) -> Result<bool, Stopped> {
        let mut moves = node.position.candidates();
        let Some(mv) = moves.find(|&mv| hash_move.is::<G>(mv)) else {
            return Ok(false);
        };
        self.prefetch(node, mv);
        let child = self.evaluate_move(node.position, node.ply, mv);
        self.try_child(node, child)
    }

    /// Tries all moves but `skipped`, the most promising first, until one
    /// cuts.
    #[inline(always)]
    fn try_rest(
        &mut self,
        node: &mut Node<G>,
        skipped: HashMove,
        order: Order,
    ) -> Result<(), Stopped> {
        let Node { position, ply, .. } = *node;
        let start = self.children.len();
        for mv in position.candidates().filter(|&mv| !skipped.is::<G>(mv)) {
            self.prefetch(node, mv);
            let child = match order {
                Order::Guessed => self.guess(node, mv),
                Order::Evaluated => self.evaluate(node, mv),
            };
            self.children.push(child);
        }
        for next in start..self.children.len() {
            let team = self.shared.team.as_ref().filter(|_| node.depth >= SHARED && node.tried > 0);
            let (mut child, _claim) = match team {
                None => (bring_best_forward(&mut self.children[next..]), None),
                Some(team) => claim_best(&mut self.children[next..], position, team),
            };
            if order == Order::Guessed {
                child = self.evaluate_move(position, ply, child.mv);
            }
            let cuts = self.try_child(node, child)?;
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
        let replies =
            if depth > Depth::PLY { position.play_unchecked(mv).legal_moves().len() } else { 0 };
        let bonus = self.history.bonus(position, mv) - PER_REPLY * replies as i32;
        Child::unseen(mv, position.move_priority(mv).saturating_add(bonus))
    }

    #[inline(always)]
    fn evaluate(&mut self, &Node { position, ply, .. }: &Node<G>, mv: G::Move) -> Child<G::Move> {
        let child = self.evaluate_move(position, ply, mv);
        Child { order: child.value, ..child }
    }

    /// Fetches the table's entry for the position after `mv`, if its search would read it.
    #[inline(always)]
    fn prefetch(&self, node: &Node<G>, mv: G::Move) {
        if node.depth > Depth::plies(2) {
            self.table.prefetch(Key::new(node.position.play_unchecked(mv).key()));
        }
    }

    /// Searches one move, and says whether it cuts.
    #[inline(always)]
    fn try_child(&mut self, node: &mut Node<G>, child: Child<G::Move>) -> Result<bool, Stopped> {
        let Node { position, ply, depth, alpha, beta, tried, .. } = *node;
        let value = if depth <= Depth::PLY {
            child.value
        } else {
            self.search_child(position, ply, child, depth, (alpha, beta), tried)?
        };
        Ok(node.is_cut_by(child.mv, value))
    }
}

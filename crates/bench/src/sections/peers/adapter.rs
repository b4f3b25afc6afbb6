//! A built-in game and an evaluator, as the `minimax` crate wants them.

use std::cmp::Reverse;
use std::marker::PhantomData;
use std::time::Duration;

use minimax::{IterativeOptions, IterativeSearch, Strategy, Winner};
use ninefold::{Evaluator, Game, Ultimate};

use crate::sections::timed;

/// The table of both searches.
pub const TABLE_MIB: usize = 16;

/// One way to run the peer.
#[derive(Clone, Copy)]
pub struct Setup {
    pub options: IterativeOptions,
    /// Whether its moves come sorted by [`Game::move_priority`].
    pub sorted: bool,
}

impl Setup {
    /// The value that the peer finds, and its time. `None` if it ran into `limit`.
    pub fn search<G: Game, E: Evaluator<G> + Copy>(
        self,
        evaluator: E,
        position: &G,
        depth: u8,
        limit: Option<Duration>,
    ) -> (Option<i32>, Duration) {
        let options = self.options.with_table_byte_size(TABLE_MIB << 20);
        let mut search = IterativeSearch::new(Adapter(PhantomData), options);
        match limit {
            // The peer reads a limit of zero as none.
            Some(limit) => search.set_depth_or_timeout(depth, limit.max(Duration::from_nanos(1))),
            None => search.set_max_depth(depth),
        }
        let (state, sorted) = (evaluator.init(position), self.sorted);
        let root = Node { position: position.clone(), evaluator, state, sorted };
        let (_, time) = timed(|| search.choose_move(&root));
        (limit.is_none_or(|limit| time < limit).then(|| search.root_value().into()), time)
    }
}

/// A position with the evaluator's state, so that the peer evaluates incrementally too.
#[derive(Clone)]
struct Node<G: Game, E: Evaluator<G>> {
    position: G,
    evaluator: E,
    state: E::State,
    sorted: bool,
}

struct Adapter<G, E>(PhantomData<(G, E)>);

impl<G: Game, E: Evaluator<G> + Copy> minimax::Game for Adapter<G, E> {
    type S = Node<G, E>;
    type M = G::Move;

    fn generate_moves(node: &Node<G, E>, moves: &mut Vec<G::Move>) -> Option<Winner> {
        moves.extend(node.position.legal_moves());
        if node.sorted {
            let mut ranked = [(Reverse(0), None); Ultimate::MOVE_COUNT];
            let ranked = &mut ranked[..moves.len()];
            for (entry, &mv) in ranked.iter_mut().zip(moves.iter()) {
                *entry = (Reverse(node.position.move_priority(mv)), Some(mv));
            }
            ranked.sort_unstable_by_key(|&(priority, _)| priority);
            moves.clear();
            moves.extend(ranked.iter().filter_map(|&(_, mv)| mv));
        }
        Self::get_winner(node)
    }

    fn apply(node: &mut Node<G, E>, mv: G::Move) -> Option<Node<G, E>> {
        let (position, mut state) = (node.position.play_unchecked(mv), node.state.clone());
        node.evaluator.update(&mut state, &node.state, &node.position, mv, &position);
        Some(Node { position, state, ..*node })
    }

    fn get_winner(node: &Node<G, E>) -> Option<Winner> {
        Some(match node.position.outcome()?.winner() {
            None => Winner::Draw,
            Some(side) if side == node.position.side_to_move() => Winner::PlayerToMove,
            Some(_) => Winner::PlayerJustMoved,
        })
    }

    /// The peer needs bits that look random, and takes a hash of zero for an empty slot.
    fn zobrist_hash(node: &Node<G, E>) -> u64 {
        let product = u128::from(!node.position.key()) * 0x9E37_79B9_7F4A_7C15;
        (product >> 64) as u64 ^ product as u64
    }

    fn table_index(mv: G::Move) -> u16 {
        G::move_index(mv) as u16
    }

    fn max_table_index() -> u16 {
        G::MOVE_COUNT as u16 - 1
    }
}

impl<G: Game, E: Evaluator<G> + Copy> minimax::Evaluator for Adapter<G, E> {
    type G = Self;

    fn evaluate(&self, node: &Node<G, E>) -> i16 {
        node.evaluator.evaluate(&node.state, &node.position) as i16
    }
}

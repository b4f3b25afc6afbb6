//! Takes away what would let Ninefold search a smaller tree than plain minimax defines, so that a
//! depth means the same to both searches.

use ninefold::{Evaluator, Game, Outcome, Side};

/// A game with its rules and its guess at the order of moves, but with none of its proofs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unproved<G>(pub G);

impl<G: Game> Game for Unproved<G> {
    type Move = G::Move;
    const MOVE_COUNT: usize = G::MOVE_COUNT;

    fn key(&self) -> u64 {
        self.0.key()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }

    fn side_to_move(&self) -> Side {
        self.0.side_to_move()
    }

    #[inline(always)]
    fn play_unchecked(&self, mv: G::Move) -> Self {
        Unproved(self.0.play_unchecked(mv))
    }

    fn legal_moves(&self) -> impl ExactSizeIterator<Item = G::Move> + use<G> {
        self.0.legal_moves()
    }

    fn move_index(mv: G::Move) -> usize {
        G::move_index(mv)
    }

    fn move_priority(&self, mv: G::Move) -> i32 {
        self.0.move_priority(mv)
    }
}

/// An evaluator that does not allow a selective search.
pub struct FullWidth<E>(pub E);

impl<G: Game, E: Evaluator<G>> Evaluator<Unproved<G>> for FullWidth<E> {
    type State = E::State;

    fn init(&self, position: &Unproved<G>) -> E::State {
        self.0.init(&position.0)
    }

    #[inline(always)]
    fn update(
        &self,
        child: &mut E::State,
        parent: &E::State,
        before: &Unproved<G>,
        mv: G::Move,
        after: &Unproved<G>,
    ) {
        self.0.update(child, parent, &before.0, mv, &after.0);
    }

    #[inline(always)]
    fn evaluate(&self, state: &E::State, position: &Unproved<G>) -> i32 {
        self.0.evaluate(state, &position.0)
    }
}

//! A stand-in for someone who plays for the first time.

use ninefold::{BoardState, Grid, Outcome, Player, Reply, Side, Turn};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

/// Takes a win, avoids a loss in one, grabs a small board, and otherwise plays at random.
pub struct Novice(Xoshiro256PlusPlus);

impl Novice {
    pub fn new(seed: u64) -> Novice {
        Novice(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    fn pick<G: Grid>(&mut self, position: &G) -> Option<G::Move> {
        let me = position.side_to_move();
        let mut moves: Vec<_> = position.legal_moves().collect();
        moves.shuffle(&mut self.0);
        moves.into_iter().max_by_key(|&mv| {
            let after = position.play_unchecked(mv);
            let mut replies = after.legal_moves().map(|reply| after.play_unchecked(reply));
            let loses = has_won(&after, me.other()) || replies.any(|p| has_won(&p, me.other()));
            (has_won(&after, me), !loses, boards_won(&after, me))
        })
    }
}

fn has_won<G: Grid>(position: &G, side: Side) -> bool {
    position.outcome() == Some(Outcome::Win(side))
}

fn boards_won<G: Grid>(position: &G, side: Side) -> usize {
    (0..G::BOARDS.pow(2))
        .filter(|&board| position.board_state(board) == Some(BoardState::Won(side)))
        .count()
}

impl<G: Grid> Player<G> for Novice {
    fn next_move(&mut self, turn: &Turn<'_, G>) -> Reply<G::Move> {
        Reply::Move(self.pick(turn.position()).expect("the game is not over"))
    }
}

#[cfg(test)]
mod tests {
    use ninefold::{Five, Reader, Rules, Ultimate};

    use super::*;

    fn always_picks<G: Grid>(position: G, expected: &str) {
        for seed in 0..10 {
            assert_eq!(Novice::new(seed).pick(&position).unwrap().to_string(), expected);
        }
    }

    #[test]
    fn it_wins_before_it_blocks_and_grabs_a_board() {
        always_picks::<Five>("xxx../ooo../...../...../.....".parse().unwrap(), "4");
        always_picks::<Five>("xx.../ooo../...../...../....x".parse().unwrap(), "9");
        let reader = Reader::new().rules(Rules::Standard);
        always_picks(*reader.history::<Ultimate>(None, "01 10 02 20").unwrap().position(), "00");
    }
}

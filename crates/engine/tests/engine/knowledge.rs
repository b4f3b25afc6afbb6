//! What a game tells the search, checked against brute force in every position of whole subtrees.

use std::collections::HashMap;
use std::hash::Hash;

use ninefold::{Five, Game, GameKind, Grid, Score};

use crate::support::{backed_up, endgames, final_score, play, solved};

in_every_game!(knowledge_is_sound);

#[derive(Clone, Copy)]
struct Truth {
    score: Score,
    longest_game: u32,
    can_be_won: bool,
}

struct BruteForce<G> {
    truths: HashMap<G, Truth>,
    by_key: HashMap<u64, Score>,
}

impl<G: Grid + Hash> BruteForce<G> {
    fn truth(&mut self, position: G) -> Truth {
        if let Some(score) = final_score(&position) {
            return Truth { score, longest_game: 0, can_be_won: score != Score::DRAW };
        }
        if let Some(&truth) = self.truths.get(&position) {
            return truth;
        }
        let mut truth = Truth { score: Score::loss_in(0), longest_game: 0, can_be_won: false };
        for mv in position.legal_moves() {
            let child = self.truth(position.play_unchecked(mv));
            truth.score = truth.score.max(backed_up(child.score));
            truth.longest_game = truth.longest_game.max(child.longest_game + 1);
            truth.can_be_won |= child.can_be_won;
        }
        self.check(position, truth);
        self.truths.insert(position, truth);
        truth
    }

    fn check(&mut self, position: G, Truth { score, longest_game, can_be_won }: Truth) {
        let (worst, best) = position.bounds();
        assert!(worst <= score && score <= best, "{position} is {score}, not {worst} to {best}");
        let scores = position.candidates().map(|mv| self.truth(position.play(mv).unwrap()).score);
        assert_eq!(scores.map(backed_up).max(), Some(score), "candidates of {position}");
        let mover = position.side_to_move();
        for (side, plies) in [(mover, score.plies_to_win()), (mover.other(), score.plies_to_loss())]
        {
            assert!(plies.is_none_or(|plies| plies >= position.soonest_win(side)), "{position}");
        }
        assert!(longest_game <= position.max_plies_left(), "{position}");
        assert_eq!(*self.by_key.entry(position.canonical_key()).or_insert(score), score);
        if position.is_dead_draw() || G::KIND == GameKind::Five {
            assert_eq!(position.is_dead_draw(), !can_be_won, "{position}");
        }
    }
}

fn knowledge_is_sound<G: Grid + Hash>(start: G) {
    let mut solver = G::engine();
    for (plies_left, positions) in [(7, 30_000), (11, 150_000)] {
        let mut brute_force = BruteForce { truths: HashMap::new(), by_key: HashMap::new() };
        for position in endgames(start, plies_left) {
            assert_eq!(solved(&mut solver, &position), brute_force.truth(position).score);
            if brute_force.truths.len() > positions {
                break;
            }
        }
    }
}

#[test]
fn only_the_canonical_key_of_five_is_shared_by_rotations() {
    let [position, rotated, other] = ["1 2", "5 10", "2 1"].map(|moves| play(Five::new(), moves));
    assert_ne!(position.key(), rotated.key());
    assert_eq!(position.canonical_key(), rotated.canonical_key());
    assert_ne!(position.canonical_key(), other.canonical_key());
}

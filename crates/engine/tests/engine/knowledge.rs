//! What the built-in games tell the search, checked against brute force.

use std::collections::HashMap;
use std::hash::Hash;

use ninefold::{Five, Game, GameKind, Grid, Outcome, check_game};

use crate::support::{brute_force, endgames, play, solved};

in_every_game!(keeps_the_contract, is_solved_as_by_brute_force, dead_draws_cannot_be_won);

fn keeps_the_contract<G: Grid>(start: G) {
    assert_eq!(check_game(&start, 60_000), Ok(()));
    for position in endgames(start, 8).take(60) {
        assert_eq!(check_game(&position, 20_000), Ok(()));
    }
}

fn is_solved_as_by_brute_force<G: Grid + Hash>(start: G) {
    let (mut solver, mut truths) = (G::engine(), HashMap::new());
    for position in endgames(start, 11) {
        assert_eq!(solved(&mut solver, &position), brute_force(&position, &mut truths));
        if truths.len() > 100_000 {
            break;
        }
    }
}

fn dead_draws_cannot_be_won<G: Grid>(start: G) {
    fn can_be_won<G: Grid>(position: G) -> bool {
        if let Some(outcome) = position.outcome() {
            return outcome != Outcome::Draw;
        }
        let after = position.legal_moves().map(|mv| position.play_unchecked(mv));
        let can_be_won = after.filter(|&after| can_be_won(after)).count() > 0;
        if position.is_dead_draw() || G::KIND == GameKind::Five {
            assert_eq!(position.is_dead_draw(), !can_be_won, "{position}");
        }
        can_be_won
    }
    let winnable = endgames(start, 7).take(100).filter(|&position| can_be_won(position));
    assert!(winnable.count() > 0);
}

#[test]
fn only_the_canonical_key_of_five_is_shared_by_rotations() {
    let [position, rotated, other] = ["1 2", "5 10", "2 1"].map(|moves| play(Five::new(), moves));
    assert_ne!(position.key(), rotated.key());
    assert_eq!(position.canonical_key(), rotated.canonical_key());
    assert_ne!(position.canonical_key(), other.canonical_key());
}

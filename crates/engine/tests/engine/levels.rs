//! What every level of the AI promises.

use std::time::Duration;

use ninefold::{
    Ai, Deal, Five, Game, Grid, Level, Limits, MAX_MOVE_TIME, Outcome, Role, Rules, Score,
    SettingError, Ultimate, UltimateMove,
};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use crate::support::{random_game, random_plies, solved, wins_at_once};

in_every_game!(takes_a_win_in_one, avoids_a_loss_in_one, repeats_itself_from_a_seed);

/// With no time at all, and with enough to go beyond the first iteration.
fn choices<G: Grid>(ai: &mut Ai<G>, position: &G) -> [G::Move; 2] {
    [Limits::new().time(Duration::ZERO), Limits::new().nodes(1_000)]
        .map(|limits| ai.choose(position, &limits, |_| {}).unwrap().best_move())
}

/// Every level from `weakest` up plays a `good` move wherever some moves are good and some not.
fn always_plays<G: Grid>(start: G, weakest: Level, good: impl Fn(&G, G::Move) -> bool) {
    let has_choice = |position: &G| {
        let good_moves = position.legal_moves().filter(|&mv| good(position, mv)).count();
        (1..position.legal_moves().len()).contains(&good_moves)
    };
    let positions = random_plies(start, 500).map(|ply| ply.before);
    let positions: Vec<_> = positions.filter(has_choice).take(80).collect();
    assert_eq!(positions.len(), 80);
    for &level in Level::ALL.iter().filter(|&&level| level >= weakest) {
        let mut ai = Ai::at_level(level, 3);
        for position in &positions {
            for mv in choices(&mut ai, position) {
                assert!(good(position, mv), "{level} played {mv} in {position}");
            }
        }
    }
}

fn takes_a_win_in_one<G: Grid>(start: G) {
    always_plays(start, Level::Beginner, wins_at_once);
}

fn avoids_a_loss_in_one<G: Grid>(start: G) {
    always_plays(start, Level::Easy, |position, mv| {
        let after = position.play_unchecked(mv);
        after.outcome() != Some(Outcome::Win(after.side_to_move()))
            && !after.legal_moves().any(|reply| wins_at_once(&after, reply))
    });
}

fn repeats_itself_from_a_seed<G: Grid>(start: G) {
    let game = random_game(start, 1);
    let play = |seed| -> Vec<_> {
        let mut ai = Ai::at_level(Level::Easy, seed);
        game.iter().map(|ply| choices(&mut ai, &ply.before)).collect()
    };
    assert_eq!(play(1), play(1));
    assert_ne!(play(1), play(2));
}

#[test]
fn max_picks_the_draw_that_leaves_the_most_ways_to_go_wrong() {
    let (mut solver, mut max) = (Five::engine(), Ai::at_level(Level::Max, 1));
    for position in (0..8).map(|seed| Deal::fair().position(seed)) {
        let mut traps = |mv| {
            let after = position.play(mv).unwrap();
            let holding = solver.solve(&after, &Limits::new(), |_| {});
            let losing = after.legal_moves().len() - holding.best_moves().len();
            (holding.score() == Some(Score::DRAW)).then_some(losing)
        };
        let choice = max.choose(&position, &Limits::new(), |_| {}).unwrap();
        assert_eq!(choice.score(), Score::DRAW);
        assert_eq!(traps(choice.best_move()), position.legal_moves().filter_map(traps).max());
    }
}

#[test]
fn max_never_spoils_a_position_of_five() {
    let (mut solver, mut max) = (Five::engine(), Ai::at_level(Level::Max, 2));
    for ply in random_plies(Five::new(), 3) {
        let choice = max.choose(&ply.before, &Limits::new(), |_| {}).unwrap();
        let solution = solver.solve(&ply.before, &Limits::new(), |_| {});
        assert!(solution.best_moves().contains(&choice.best_move()), "{}", ply.before);
        assert_eq!(choice.score(), solved(&mut solver, &ply.before));
    }
}

#[test]
fn more_than_three_minutes_a_move_is_refused() {
    let mut ai = Ai::<Five>::at_level(Level::Max, 0);
    assert_eq!(ai.set_time(Duration::from_secs(180)), Ok(()));
    assert_eq!(ai.set_time(MAX_MOVE_TIME + Duration::from_nanos(1)), Err(SettingError::MoveTime));
}

#[test]
fn levels_compare_by_strength_and_keep_their_numbers() {
    assert!(Level::ALL.is_sorted_by(|weaker, stronger| weaker < stronger));
    assert!(Level::ALL.iter().map(|&level| level as u8).eq([0, 1, 5, 2, 3, 4]));
    for &level in Level::ALL {
        assert_eq!(level.name().parse(), Ok(Role::Ai(level)));
    }
}

/// In how many of 40 games under `original` a random player is held on one board for five turns.
fn games_with_a_trap(level: Level) -> usize {
    let has_trap = |&seed: &u64| {
        let (mut ai, mut rng) =
            (Ai::at_level(level, seed), Xoshiro256PlusPlus::seed_from_u64(seed));
        let (mut position, mut boards) = (Ultimate::new(Rules::Original), Vec::new());
        while position.outcome().is_none() {
            let mv = if position.side_to_move() as u64 == seed % 2 {
                ai.choose(&position, &Limits::new().depth(2), |_| {}).unwrap().best_move()
            } else {
                let mv = position.legal_moves().choose(&mut rng).unwrap();
                boards.push(UltimateMove::board(mv));
                mv
            };
            position = position.play(mv).unwrap();
        }
        boards.chunk_by(usize::eq).any(|turns| turns.len() >= 5)
    };
    (0..40).filter(has_trap).count()
}

#[test]
fn levels_up_to_medium_do_not_spring_the_trap() {
    for &level in Level::ALL.iter().filter(|&&level| level <= Level::Medium) {
        assert!(games_with_a_trap(level) <= 1, "{level}");
    }
    assert!(games_with_a_trap(Level::Hard) >= 10);
}

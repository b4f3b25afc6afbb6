//! X's forced win under the original rules.

use std::collections::HashMap;
use std::time::Duration;

use ninefold::{
    Ai, Game, Grid, Human, Level, Limits, Match, Outcome, Rules, Seat, Side, Step, Ultimate,
    UltimateMove,
};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

const LONGEST: usize = 43;

/// The published procedure. `a` is the square with which O filled board 4.
fn procedure(position: &Ultimate, a: Option<usize>) -> UltimateMove {
    let at = |board, square| UltimateMove::new(board, square).unwrap();
    let Some(a) = a else { return at(position.target().unwrap_or(4), 4) };
    let board = position.target().unwrap_or(8 - a);
    if position.mark(at(board, a)).is_none() { at(board, a) } else { at(board, 8 - a) }
}

/// The longest game from each unfinished position, over every reply by O.
#[derive(Default)]
struct Walk(HashMap<(Ultimate, Option<usize>), usize>);

impl Walk {
    fn longest_game(&mut self, position: Ultimate, a: Option<usize>) -> usize {
        if let Some(outcome) = position.outcome() {
            assert_eq!(outcome, Outcome::Win(Side::X), "{position}");
            return position.occupied();
        }
        if let Some(&plies) = self.0.get(&(position, a)) {
            return plies;
        }
        let moves: Vec<_> = match position.side_to_move() {
            Side::X => vec![procedure(&position, a)],
            Side::O => position.legal_moves().collect(),
        };
        let games = moves.into_iter().map(|mv| {
            // X took one square of board 4, and O the other eight with its first eight moves.
            let fills_centre = position.occupied() == 15;
            self.longest_game(position.play(mv).unwrap(), a.or(fills_centre.then(|| mv.square())))
        });
        let plies = games.max().unwrap();
        self.0.insert((position, a), plies);
        plies
    }
}

fn walk() -> (Walk, usize) {
    let mut walk = Walk::default();
    let longest = walk.longest_game(Ultimate::new(Rules::Original), None);
    (walk, longest)
}

fn hurried_max(seed: u64) -> Ai<Ultimate> {
    let mut max = Ai::at_level(Level::Max, seed);
    max.set_time(Duration::ZERO).unwrap();
    max.set_table_size(1).unwrap();
    max
}

fn assert_won_in_time(position: &Ultimate) {
    assert_eq!(position.outcome(), Some(Outcome::Win(Side::X)), "{position}");
    assert!(position.occupied() <= LONGEST, "{position}");
}

#[test]
fn the_procedure_wins_against_every_defence() {
    let (walk, longest) = walk();
    assert_eq!((walk.0.len(), longest), (62_920, LONGEST));
}

#[test]
fn max_wins_with_no_time_also_after_undo() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for seed in 0..8 {
        let start = Ultimate::new(Rules::Original);
        let mut game = Match::new(start, Seat::new(hurried_max(seed)), Seat::new(Human));
        while game.ending().is_none() {
            if game.step(None, Duration::from_secs(60)) == Ok(Step::NeedsInput) {
                if rng.random_ratio(1, 5) {
                    game.undo();
                }
                game.play(game.position().legal_moves().choose(&mut rng).unwrap()).unwrap();
            }
        }
        assert_won_in_time(game.position());
    }
}

/// O takes the reply that holds out longest against the procedure, or else against a search.
#[test]
fn max_wins_from_loaded_positions_against_the_toughest_defence() {
    let mut longest: Vec<_> = walk().0.0.into_iter().map(|((p, _), plies)| (p, plies)).collect();
    longest.sort_by_key(|(position, plies)| (position.key(), *plies));
    let holds_out: HashMap<_, _> = longest.iter().copied().collect();
    let (mut max, mut defender) = (hurried_max(2), Ultimate::engine());
    for (loaded, _) in longest.iter().step_by(1_200) {
        max.clear();
        let mut position: Ultimate = loaded.to_string().parse().unwrap();
        while position.outcome().is_none() {
            let limits = Limits::new().nodes(0);
            let mv = if position.side_to_move() == Side::X {
                max.choose(&position, &limits, |_| {}).unwrap().best_move()
            } else if holds_out.contains_key(&position) {
                let plies = |mv: &_| holds_out.get(&position.play_unchecked(*mv));
                position.legal_moves().max_by_key(plies).unwrap()
            } else {
                defender.search(&position, &limits.nodes(5_000), |_| {}).unwrap().best_move()
            };
            position = position.play(mv).unwrap();
        }
        assert_won_in_time(&position);
    }
}

#[test]
fn lower_levels_do_not_know_it() {
    let start = Ultimate::new(Rules::Original);
    for &level in Level::ALL {
        let choice = Ai::at_level(level, 0).choose(&start, &Limits::new().nodes(0), |_| {});
        let claim = choice.unwrap().score().plies_to_win();
        assert_eq!(claim, (level == Level::Max).then_some(LONGEST as u32), "{level}");
    }
}

//! One self-play game.

use ninefold::{Engine, Game, Limits, Outcome, Rules, Score, Ultimate};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

/// The longest random opening, in plies.
const MAX_OPENING: u32 = 8;

pub struct Recipe {
    pub rules: Rules,
    pub limits: Limits,
    pub seed: u64,
    /// Whether random moves are played after the opening too.
    pub explore: bool,
}

pub struct Sample {
    pub position: Ultimate,
    pub score: Score,
    /// Whether the move that followed was the search's own choice.
    pub followed: bool,
}

pub struct Played {
    pub number: u32,
    pub samples: Vec<Sample>,
    pub outcome: Outcome,
}

impl Recipe {
    /// Plays the game with this number. It does not depend on the games before it.
    pub fn play(&self, engine: &mut Engine<Ultimate>, number: u32) -> Played {
        let mut rng =
            Xoshiro256PlusPlus::seed_from_u64(self.seed.rotate_left(32) ^ u64::from(number));
        engine.clear();
        engine.set_seed(rng.random());
        let mut position = Ultimate::new(self.rules);
        for _ in 0..rng.random_range(2..=MAX_OPENING) {
            position = position
                .legal_moves()
                .choose(&mut rng)
                .map_or(position, |mv| position.play_unchecked(mv));
        }

        let mut samples = Vec::new();
        while let Some(analysis) = engine.search(&position, &self.limits, |_| {}) {
            let (best, score) = (analysis.best_move(), analysis.score());
            let strays = self.explore && rng.random_bool(chance_to_stray(score));
            let random = strays.then(|| position.legal_moves().choose(&mut rng)).flatten();
            let mv = random.unwrap_or(best);
            samples.push(Sample { position, score, followed: mv == best });
            position = position.play_unchecked(mv);
        }
        Played { number, samples, outcome: position.outcome().unwrap_or(Outcome::Draw) }
    }
}

/// A search evaluates bad moves too, so the data needs positions that follow them. Letting the
/// side that is ahead play most of them keeps the game a contest.
fn chance_to_stray(score: Score) -> f64 {
    match score.chance() {
        _ if score.plies_to_win().is_some_and(|plies| plies <= 3) => 0.1,
        ..0.45 => 0.04,
        ..0.6 => 0.1,
        _ => 0.25,
    }
}

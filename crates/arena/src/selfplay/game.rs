//! One self-play game, with the side games that branch off it.

use ninefold::{Engine, Game, Limits, Outcome, Rules, Score, Ultimate, UltimateMove};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

/// The longest random opening, in plies: with best play, and when exploring.
const MAX_OPENING: [u32; 2] = [8, 12];
/// An opening is wanted whose winning chance is up to this far from even.
const MAX_EDGE: f64 = 0.3;
const OPENINGS_TRIED: usize = 24;
const SIDE_GAMES: usize = 3;
/// Side games leave out this many moves of the main game. The network knows the opening well.
const FIRST_BRANCH: usize = 8;

type Rng = Xoshiro256PlusPlus;

pub struct Recipe {
    pub rules: Rules,
    pub limits: Limits,
    pub seed: u64,
    /// Whether openings are unbalanced on purpose, and side games are played.
    pub explore: bool,
}

pub struct Sample {
    pub position: Ultimate,
    pub score: Score,
    /// Whether the next sample follows from this one by the search's own choice.
    pub followed: bool,
}

/// A game from some position to its end.
pub struct Line {
    pub samples: Vec<Sample>,
    pub outcome: Outcome,
}

impl Recipe {
    /// Plays the game with this number, and then its side games. They do not depend on the games
    /// before them.
    pub fn play(&self, engine: &mut Engine<Ultimate>, number: u32) -> Vec<Line> {
        let mut rng = Rng::seed_from_u64(self.seed.rotate_left(32) ^ u64::from(number));
        engine.clear();
        engine.set_seed(rng.random());
        let start = self.opening(engine, &mut rng);
        let mut lines = vec![self.play_out(engine, start, |_, _| None)];
        for _ in 0..if self.explore { SIDE_GAMES } else { 0 } {
            let later = lines[0].samples.iter().skip(FIRST_BRANCH);
            let open = later.filter(|sample| sample.score.estimate().is_some());
            let Some(branch) = open.choose(&mut rng) else { break };
            let start = after_random_move(branch.position, &mut rng);
            lines.push(self.play_out(engine, start, |position, score| {
                let strays = rng.random_bool(chance_to_stray(score));
                position.legal_moves().choose(&mut rng).filter(|_| strays)
            }));
        }
        lines
    }

    /// Even games are mostly drawn and teach little about winning, so openings are picked to spread
    /// the chances out.
    fn opening(&self, engine: &mut Engine<Ultimate>, rng: &mut Rng) -> Ultimate {
        let wanted = rng.random_range(0.0..MAX_EDGE);
        let mut random_opening = || {
            let plies = rng.random_range(2..=MAX_OPENING[usize::from(self.explore)]);
            (0..plies).fold(Ultimate::new(self.rules), |before, _| after_random_move(before, rng))
        };
        if !self.explore {
            return random_opening();
        }
        let mut miss = |opening: &Ultimate| {
            let found = engine.search(opening, &Limits::new().depth(1), |_| {});
            found.map_or(1.0, |found| ((found.score().chance() - 0.5).abs() - wanted).abs())
        };
        let tried = (0..OPENINGS_TRIED).map(|_| random_opening()).map(|o| (miss(&o), o));
        tried.min_by(|a, b| a.0.total_cmp(&b.0)).expect("some are tried").1
    }

    /// Plays the search's moves, unless `stray` gives another.
    fn play_out(
        &self,
        engine: &mut Engine<Ultimate>,
        mut position: Ultimate,
        mut stray: impl FnMut(&Ultimate, Score) -> Option<UltimateMove>,
    ) -> Line {
        let mut samples = Vec::new();
        while let Some(analysis) = engine.search(&position, &self.limits, |_| {}) {
            let (best, score) = (analysis.best_move(), analysis.score());
            let mv = stray(&position, score).unwrap_or(best);
            let next = position.play_unchecked(mv);
            samples.push(Sample {
                position,
                score,
                followed: mv == best && next.outcome().is_none(),
            });
            position = next;
        }
        Line { samples, outcome: position.outcome().unwrap_or(Outcome::Draw) }
    }
}

fn after_random_move(position: Ultimate, rng: &mut Rng) -> Ultimate {
    position.legal_moves().choose(rng).map_or(position, |mv| position.play_unchecked(mv))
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

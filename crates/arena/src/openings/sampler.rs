//! Choosing the opening of the next game.
//!
//! Results decide only how many games a first move gets. The plies after it are drawn from a policy
//! that no result changes, so a first move's games are a sample of the same thing in a run of any
//! size, and its interval holds.

use std::collections::HashMap;

use ninefold::{Game, GameCounts, Openings, Rules, Ultimate, UltimateMove};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// The games that each first move gets, however badly it does.
pub const LEAST_GAMES: u32 = 300;
/// Beyond those, a first move gets this share of what the next better one gets.
const SHARE_OF_BETTER: f64 = 2.0 / 3.0;

/// Up to this ply, every move has at least about [`LEAST_SHARE`], so that ordinary replies are known.
const WIDE_PLIES: usize = 4;
const LEAST_SHARE: f64 = 0.01;

/// An opening ends once it is this unlikely, given its first move. So main lines are long, and best
/// play takes over soon after a poor move. All openings are then about equally likely, which is why
/// leaving out those that were played already hardly changes the sample.
const RARITY: f64 = 1.0 / 65_536.0;

const TRIES: usize = 10_000;

/// Moves, each with a number.
pub type Weighted = Vec<(UltimateMove, f64)>;

pub struct Sampler<R> {
    /// Gives every legal move with the engine's estimate of it.
    rate: R,
    /// Each distinct move's probability, by the key of its position.
    policies: HashMap<u64, Weighted>,
    seed: u64,
}

impl<R: FnMut(&Ultimate) -> Weighted> Sampler<R> {
    pub fn new(seed: u64, rate: R) -> Sampler<R> {
        Sampler { rate, policies: HashMap::new(), seed }
    }

    /// An opening that is new to `table`, and its position, unless none can be found. It depends
    /// only on the seed and the table, so a run that is resumed goes on as it would have.
    pub fn next(&mut self, table: &Openings) -> Option<(Vec<UltimateMove>, Ultimate)> {
        let number = table.games().len() as u64;
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed.rotate_left(32) ^ number);
        let first = first_move(table, &mut rng);
        let mut drawn = (0..TRIES).map(|_| self.draw(table.rules(), first, &mut rng));
        drawn.find(|(opening, _)| table.is_new(opening))
    }

    fn draw(
        &mut self,
        rules: Rules,
        first: UltimateMove,
        rng: &mut Xoshiro256PlusPlus,
    ) -> (Vec<UltimateMove>, Ultimate) {
        let (mut opening, mut position) = (vec![first], Ultimate::new(rules).play_unchecked(first));
        let mut probability = 1.0;
        while probability > RARITY && opening.len() < Openings::MAX_PLIES {
            let rated = || policy(&position, (self.rate)(&position), opening.len() + 1);
            let policy = self.policies.entry(position.key()).or_insert_with(rated);
            let Some((mv, share)) = pick(policy, rng) else { break };
            opening.push(mv);
            (position, probability) = (position.play_unchecked(mv), probability * share);
        }
        (opening, position)
    }
}

/// The one with the fewest games while any lacks its least, and then the better ones more often.
fn first_move(table: &Openings, rng: &mut Xoshiro256PlusPlus) -> UltimateMove {
    let start = Ultimate::new(table.rules());
    let rows = table.moves(&start);
    let counts = |mv| rows.iter().find(|row| row.mv() == mv).and_then(|row| row.counts());
    let mut moves: Vec<(_, GameCounts)> = start
        .distinct_moves()
        .iter()
        .map(|same| (same[0], counts(same[0]).unwrap_or_default()))
        .collect();
    moves.sort_by_key(|(_, counts)| counts.games());
    if moves[0].1.games() < LEAST_GAMES {
        return moves[0].0;
    }
    // By the top of the interval, so that a move which began with bad luck gets the games to show it.
    let hope = |counts: &GameCounts| counts.score() + counts.margin();
    moves.sort_by(|a, b| hope(&b.1).total_cmp(&hope(&a.1)));
    let weights = moves.iter().zip(0..).map(|(&(mv, _), rank)| (mv, SHARE_OF_BETTER.powi(rank)));
    pick(&normalized(weights), rng).expect("the empty board has moves").0
}

/// One of the moves by its probability, with that.
fn pick(moves: &Weighted, rng: &mut Xoshiro256PlusPlus) -> Option<(UltimateMove, f64)> {
    let mut rest: f64 = rng.random();
    let reached = moves.iter().find(|(_, share)| {
        rest -= share;
        rest < 0.0
    });
    reached.or(moves.last()).copied()
}

/// A softmax over the distinct moves that can be played as this ply.
fn policy(position: &Ultimate, mut moves: Weighted, ply: usize) -> Weighted {
    let distinct = position.distinct_moves();
    moves.retain(|(mv, _)| distinct.iter().any(|same| same[0] == *mv));
    // The loss of estimate that makes a move e times rarer. Under `codingame` far fewer games are
    // drawn, so the same slip costs more. Less would make openings longer, and the table larger.
    let temperature = if position.rules() == Rules::CodinGame { 60.0 } else { 20.0 };
    let best = moves.iter().map(|it| it.1).fold(f64::MIN, f64::max);
    let weights = moves.into_iter().map(|(mv, it)| (mv, ((it - best) / temperature).exp()));
    let least = if ply <= WIDE_PLIES { LEAST_SHARE } else { 0.0 };
    normalized(normalized(weights).into_iter().map(|(mv, share)| (mv, share.max(least))))
}

fn normalized(weights: impl Iterator<Item = (UltimateMove, f64)>) -> Weighted {
    let mut weights = Vec::from_iter(weights);
    let total: f64 = weights.iter().map(|it| it.1).sum();
    weights.iter_mut().for_each(|it| it.1 /= total);
    weights
}

//! Sums over the games of one setup.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::elo::Pairs;
use super::{Reason, Record, Thinking};

#[derive(Default)]
pub struct Tally {
    /// The first player's half points in each game, by seed, pair and the player of X.
    half_points: HashMap<(u64, u64, usize), u8>,
    results: [u64; 3],
    pairs: Pairs,
    /// Fingerprints of the games' moves.
    courses: HashSet<u64>,
    /// The games that went move for move like an earlier one.
    pub repeats: u64,
    /// The games that were added again, and counted only the first time.
    pub duplicates: u64,
    pub thinking: [Thinking; 2],
    /// By player and reason: how many, and the detail of the first.
    pub forfeits: BTreeMap<(usize, Reason), (u64, String)>,
}

impl Tally {
    pub fn add(&mut self, record: &Record) {
        let Record { seed, pair, x, .. } = *record;
        if self.half_points.contains_key(&(seed, pair, x)) {
            self.duplicates += 1;
            return;
        }
        let half_points = record.winner.map_or(1, |winner| if winner == 0 { 2 } else { 0 });
        self.half_points.insert((seed, pair, x), half_points);
        self.results[usize::from(half_points)] += 1;
        if let Some(other) = self.half_points.get(&(seed, pair, 1 - x)) {
            self.pairs.0[usize::from(half_points + other)] += 1;
        }

        for (sum, thinking) in self.thinking.iter_mut().zip(record.thinking) {
            sum.merge(thinking);
        }
        if let Some((loser, forfeit)) = record.forfeiter() {
            let entry = self.forfeits.entry((loser, forfeit.reason));
            entry.or_insert_with(|| (0, forfeit.detail.clone())).0 += 1;
        } else {
            let course = (x, &record.start, &record.opening, &record.moves);
            let fingerprint = BuildHasherDefault::<DefaultHasher>::new().hash_one(course);
            self.repeats += u64::from(!self.courses.insert(fingerprint));
        }
    }

    pub fn games(&self) -> u64 {
        self.results.iter().sum()
    }

    /// The first player's losses, draws and wins.
    pub fn results(&self) -> [u64; 3] {
        self.results
    }

    pub fn pairs(&self) -> Pairs {
        self.pairs
    }

    pub fn forfeit_count(&self) -> u64 {
        self.forfeits.values().map(|(count, _)| count).sum()
    }

    /// The pair and the player of X of each game that has this seed.
    pub fn games_of(&self, seed: u64) -> HashSet<(u64, usize)> {
        let games = self.half_points.keys().filter(|game| game.0 == seed);
        games.map(|&(_, pair, x)| (pair, x)).collect()
    }
}

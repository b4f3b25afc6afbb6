//! Sums over the games of one pairing.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::elo::Pairs;
use super::{Forfeit, Reason, Record, Thinking};

/// What the two games of a pair share, and no others.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct PairId {
    seed: u64,
    pair: u64,
    /// A match with the players in the other order is another match.
    first: usize,
    /// So is one whose file of openings has the same name, but other lines.
    opening: u64,
}

/// The forfeits of one player for one reason.
pub struct Forfeits {
    pub count: u64,
    pub first: Forfeit,
    /// That of the first.
    pub log: Option<String>,
}

#[derive(Default)]
pub struct Tally {
    /// The first player's half points in each game, by pair and the player of X.
    half_points: HashMap<(PairId, usize), u8>,
    /// Its losses, draws and wins.
    results: [u64; 3],
    pairs: Pairs,
    /// The player of X and the course of each game.
    courses: HashSet<(usize, u64)>,
    /// The games that went move for move like an earlier one.
    pub repeats: u64,
    /// The games that were added again, and counted only the first time.
    pub duplicates: u64,
    pub thinking: [Thinking; 2],
    /// By player and reason.
    pub forfeits: BTreeMap<(usize, Reason), Forfeits>,
    pub warnings: BTreeSet<String>,
}

impl Tally {
    /// `first` is the index in the record of this tally's first player.
    pub fn add(&mut self, record: &Record, first: usize) {
        let here = |who: usize| who ^ first;
        let opening = record.beginning();
        let (id, x) =
            (PairId { seed: record.seed, pair: record.pair, first, opening }, here(record.x));
        if self.half_points.contains_key(&(id, x)) {
            self.duplicates += 1;
            return;
        }
        let half_points = record.winner.map_or(1, |winner| if winner == first { 2 } else { 0 });
        self.half_points.insert((id, x), half_points);
        self.results[usize::from(half_points)] += 1;
        if let Some(other) = self.half_points.get(&(id, 1 - x)) {
            self.pairs.0[usize::from(half_points + other)] += 1;
        }

        for (who, &thinking) in record.thinking.iter().enumerate() {
            self.thinking[here(who)].merge(thinking);
        }
        self.warnings.extend(record.warnings.iter().cloned());
        if let Some((loser, forfeit)) = record.forfeiter() {
            let new = || Forfeits { count: 0, first: forfeit.clone(), log: record.log.clone() };
            self.forfeits.entry((here(loser), forfeit.reason)).or_insert_with(new).count += 1;
        } else {
            let is_new = self.courses.insert((x, record.course()));
            self.repeats += u64::from(!is_new);
        }
    }

    pub fn games(&self) -> u64 {
        self.results.iter().sum()
    }

    /// The first player's.
    pub fn results(&self) -> Results {
        let [losses, draws, wins] = self.results;
        Results { wins, draws, losses }
    }

    pub fn pairs(&self) -> Pairs {
        self.pairs
    }

    /// The games without the other game of their pair.
    pub fn unpaired(&self) -> u64 {
        self.games() - 2 * self.pairs.count()
    }
}

/// How a player's games ended.
#[derive(Clone, Copy, Default, serde::Serialize)]
pub struct Results {
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
}

impl Results {
    pub fn games(self) -> u64 {
        self.wins + self.draws + self.losses
    }

    pub fn points(self) -> f64 {
        self.wins as f64 + self.draws as f64 / 2.0
    }

    /// The share of the points, from 0 to 1.
    pub fn score(self) -> f64 {
        self.points() / self.games() as f64
    }

    /// The opponent's.
    pub fn reversed(self) -> Results {
        Results { wins: self.losses, losses: self.wins, ..self }
    }

    pub fn plus(self, other: Results) -> Results {
        Results {
            wins: self.wins + other.wins,
            draws: self.draws + other.draws,
            losses: self.losses + other.losses,
        }
    }
}

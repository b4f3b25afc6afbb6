//! One line of a results file. docs/bots-reference.md describes the fields, and they must never
//! change.

use std::fmt;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash, Hasher};
use std::time::Duration;

use ninefold::Side;
use serde::{Deserialize, Serialize};

use crate::text::slug;

/// Rises only with a change that an older reader would misread.
pub const FORMAT: u32 = 1;

/// A finished game. Players go by their index in [`Setup::players`].
#[derive(Clone, Serialize, Deserialize)]
pub struct Record {
    pub format: u32,
    #[serde(flatten)]
    pub setup: Setup,
    pub seed: u64,
    pub pair: u64,
    pub x: usize,
    pub start: String,
    pub opening: Vec<String>,
    pub moves: Vec<String>,
    pub winner: Option<usize>,
    pub forfeit: Option<Forfeit>,
    pub thinking: [Thinking; 2],
    /// The fingerprint of a file of openings.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub openings_hash: Option<String>,
    /// The path of the game's log.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub log: Option<String>,
    /// Reasons to distrust the result, from a release that played on with a mismatched engine.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<String>,
}

impl Record {
    /// The game's place in its match, from 1.
    pub fn number(&self) -> u128 {
        2 * u128::from(self.pair) + self.x as u128 + 1
    }

    /// A fingerprint of where the game began, for use within one run.
    pub fn beginning(&self) -> u64 {
        fingerprint((&self.start, &self.opening))
    }

    /// A fingerprint of the whole game, likewise.
    pub fn course(&self) -> u64 {
        fingerprint((self.beginning(), &self.moves, self.winner.map(|who| self.side_of(who))))
    }

    pub fn side_of(&self, who: usize) -> Side {
        if who == self.x { Side::X } else { Side::O }
    }

    /// Who forfeited, and why.
    pub fn forfeiter(&self) -> Option<(usize, &Forfeit)> {
        Some((1 - self.winner?, self.forfeit.as_ref()?))
    }
}

fn fingerprint(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}

/// What games must share to be summed.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Setup {
    pub game: String,
    pub rules: Option<String>,
    pub openings: String,
    pub players: [Participant; 2],
}

impl Setup {
    /// With the players in the other order.
    pub fn swapped(&self) -> Setup {
        let mut swapped = self.clone();
        swapped.players.reverse();
        swapped
    }

    /// All but the players, in words.
    pub fn conditions(&self) -> String {
        let rules = self.rules.as_ref().map(|rules| format!(", {rules} rules")).unwrap_or_default();
        format!("{}{rules}, {}", self.game, self.openings)
    }

    /// The players, as a part of a file's name.
    pub fn slug(&self) -> String {
        format!("{}-vs-{}", slug(&self.players[0].name), slug(&self.players[1].name))
    }
}

#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Participant {
    pub name: String,
    pub player: String,
    /// The fingerprint of its program or its weights.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub build: Option<String>,
    pub time_ms: Option<Milliseconds>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<Clock>,
    pub nodes: Option<u64>,
    pub threads: Option<usize>,
    pub hash_mib: Option<usize>,
    /// The constants of its search that `--set` changed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub set: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Clock {
    pub start_ms: Milliseconds,
    pub increment_ms: Milliseconds,
}

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} s + {} ms", self.start_ms.0 / 1000.0, self.increment_ms.0)
    }
}

/// Compared by its bits, so that it can be part of a key.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Milliseconds(pub f64);

impl From<Duration> for Milliseconds {
    fn from(time: Duration) -> Milliseconds {
        Milliseconds(time.as_micros() as f64 / 1000.0)
    }
}

impl PartialEq for Milliseconds {
    fn eq(&self, other: &Milliseconds) -> bool {
        self.0.to_bits() == other.0.to_bits()
    }
}

impl Eq for Milliseconds {}

impl Hash for Milliseconds {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.to_bits().hash(state);
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Forfeit {
    pub reason: Reason,
    pub detail: String,
    /// The last lines on standard error before a crash.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stderr: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reason {
    Crash,
    Late,
    Flood,
    Illegal,
    /// One that a later version has added.
    #[serde(other)]
    Other,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// The time that a player took over its moves.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Thinking {
    pub moves: u64,
    pub total_us: u64,
    pub longest_us: u64,
}

impl Thinking {
    pub fn add(&mut self, one_move: Duration) {
        let time = one_move.as_micros() as u64;
        self.merge(Thinking { moves: 1, total_us: time, longest_us: time });
    }

    pub fn merge(&mut self, other: Thinking) {
        self.moves = self.moves.saturating_add(other.moves);
        self.total_us = self.total_us.saturating_add(other.total_us);
        self.longest_us = self.longest_us.max(other.longest_us);
    }
}

//! One line of a results file. docs/bots.md describes the fields, and they must never change.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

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
}

impl Record {
    /// The game's place in its match, from 1.
    pub fn number(&self) -> u128 {
        2 * u128::from(self.pair) + self.x as u128 + 1
    }

    /// Who forfeited, and why.
    pub fn forfeiter(&self) -> Option<(usize, &Forfeit)> {
        Some((1 - self.winner?, self.forfeit.as_ref()?))
    }
}

/// What games must share to be summed.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub game: String,
    pub rules: Option<String>,
    pub openings: String,
    pub players: [Participant; 2],
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Participant {
    pub name: String,
    pub player: String,
    pub time_ms: Option<f64>,
    pub nodes: Option<u64>,
    pub threads: Option<usize>,
    pub hash_mib: Option<usize>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Forfeit {
    pub reason: Reason,
    pub detail: String,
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

pub fn milliseconds(time: Duration) -> f64 {
    time.as_micros() as f64 / 1000.0
}

//! How games ended for one side, and how much that tells.

use std::fmt;

use crate::game::{Outcome, Side};
use crate::games::Wdl;

/// The half width of a 95% interval, in standard errors.
const CONFIDENCE: f64 = 1.96;

/// How many games one side won, drew and lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameCounts {
    /// The games that it won.
    pub wins: u32,
    /// The games that were drawn.
    pub draws: u32,
    /// The games that it lost.
    pub losses: u32,
}

impl GameCounts {
    /// Fewer games than this are too few to tell.
    pub const ENOUGH: u32 = 30;

    /// The number of games.
    pub fn games(self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// Whether there are [enough](GameCounts::ENOUGH) games to tell anything.
    pub fn is_enough(self) -> bool {
        self.games() >= GameCounts::ENOUGH
    }

    /// The counts as shares. No games count as a draw.
    pub fn wdl(self) -> Wdl {
        let share = |count: u32| f64::from(count) / f64::from(self.games().max(1));
        let draw = if self.games() == 0 { 1.0 } else { share(self.draws) };
        Wdl { win: share(self.wins), draw, loss: share(self.losses) }
    }

    /// The mean result from 0 to 1, with a draw counted as half a win.
    pub fn score(self) -> f64 {
        match self.games() {
            0 => 0.5,
            games => (f64::from(self.wins) + f64::from(self.draws) / 2.0) / f64::from(games),
        }
    }

    /// How far the score's 95% interval reaches to either side.
    pub fn margin(self) -> f64 {
        // One more win and loss keep a few games that all ended alike from seeming certain.
        let padded = GameCounts { wins: self.wins + 1, losses: self.losses + 1, ..self };
        let (Wdl { win, draw, .. }, mean) = (padded.wdl(), padded.score());
        let variance = win + draw / 4.0 - mean * mean;
        CONFIDENCE * (variance / f64::from(self.games().max(1))).sqrt()
    }

    pub(super) fn add(&mut self, outcome: Outcome, side: Side) {
        match outcome.winner() {
            Some(winner) if winner == side => self.wins += 1,
            Some(_) => self.losses += 1,
            None => self.draws += 1,
        }
    }
}

/// The score with its margin, as `61.5% ± 0.4`, or `too few to tell`. A width pads the score's number.
impl fmt::Display for GameCounts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.is_enough() {
            return f.write_str("too few to tell");
        }
        let width = f.width().unwrap_or(0);
        write!(f, "{:width$.1}% ± {:.1}", 100.0 * self.score(), 100.0 * self.margin())
    }
}

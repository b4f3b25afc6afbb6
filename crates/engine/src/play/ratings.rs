//! How strong the levels are.

use super::Level;
use crate::games::{GameKind, Rules};

/// The rating of `beginner`, which fixes the scale.
const ANCHOR: f64 = 400.0;

impl Level {
    /// Its Elo rating in a built-in game, from its score against the level below. `beginner` has
    /// 400, and `max` is rated at 20,000 nodes a move. `rules` matters only in Ultimate.
    ///
    /// Under the original rules `max` has none. It plays a forced win as X, so a game against it
    /// says nothing of its opponent.
    pub fn rating(self, game: GameKind, rules: Rules) -> Option<f64> {
        // The percentages from `easy` up, as `docs/figures.md` has them.
        let scores: &[f64] = match (game, rules) {
            (GameKind::Five, _) => &[90.5, 63.0, 59.9, 68.9, 55.5],
            (_, Rules::Original) => &[71.4, 68.9, 54.9, 98.5],
            (_, Rules::Standard) => &[87.5, 71.6, 74.8, 93.1, 86.4],
            (_, Rules::CodinGame) => &[92.0, 74.5, 78.1, 96.6, 91.9],
        };
        let gain = |score: &f64| 400.0 * (score / (100.0 - score)).log10();
        let below = Level::ALL.iter().position(|&level| level == self)?;
        Some(ANCHOR + scores.get(..below)?.iter().map(gain).sum::<f64>())
    }
}

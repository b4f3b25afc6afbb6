//! The Elo difference, and how far to trust it.
//!
//! The two games of a pair share an opening, so they are not independent. The pair is the sample.

use std::fmt;

/// The normal distribution holds 95% within this many standard deviations.
const Z_95: f64 = 1.959_964;
/// A pair's share of its points, for 0 to 4 half points.
pub const PAIR_SCORES: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];

/// How many pairs gave the first player 0, ½, 1, 1½ and 2 points.
#[derive(Clone, Copy, Default)]
pub struct Pairs(pub [u64; 5]);

/// An Elo difference and its 95% interval. Each is infinite at a score of 0% or 100%.
pub struct Elo {
    estimate: f64,
    low: f64,
    high: f64,
}

impl Pairs {
    pub fn count(self) -> u64 {
        self.0.iter().sum()
    }

    /// `None` before the first pair.
    pub fn elo(self) -> Option<Elo> {
        let count = Some(self.count()).filter(|&count| count > 0)? as f64;
        let mean_of = |value: &dyn Fn(f64) -> f64| {
            self.0.iter().zip(PAIR_SCORES).map(|(&n, s)| n as f64 * value(s)).sum::<f64>() / count
        };
        let mean = mean_of(&|score| score);
        let variance = mean_of(&|score| (score - mean).powi(2));
        let (low, high) = if variance > 0.0 {
            let margin = Z_95 * (variance / count).sqrt();
            (mean - margin, mean + margin)
        } else {
            // All pairs ended alike, which is not certainty. Up to this share of pairs could end
            // otherwise, and still be missed one time in 40.
            let unseen = 1.0 - 0.025_f64.powf(1.0 / count);
            (mean * (1.0 - unseen), 1.0 - (1.0 - mean) * (1.0 - unseen))
        };
        Some(Elo { estimate: elo_of(mean), low: elo_of(low), high: elo_of(high) })
    }
}

fn elo_of(score: f64) -> f64 {
    let score = score.clamp(0.0, 1.0);
    400.0 * (score / (1.0 - score)).log10()
}

/// The share of the points that a player who is `elo` stronger expects.
pub fn score_of(elo: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf(-elo / 400.0))
}

impl fmt::Display for Elo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Adding zero turns -0 into +0.
        let [estimate, low, high] = [self.estimate, self.low, self.high].map(|e| e.round() + 0.0);
        write!(f, "{estimate:+} ({low:+} to {high:+})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn elo(pairs: [u64; 5]) -> String {
        Pairs(pairs).elo().unwrap().to_string()
    }

    /// The mean is 0.5375 and the variance 0.064219, so 100 pairs give a margin of 0.049668.
    #[test]
    fn a_worked_example() {
        assert_eq!(elo([5, 20, 40, 25, 10]), "+26 (-8 to +61)");
        assert_eq!(elo([10, 25, 40, 20, 5]), "-26 (-61 to +8)");
    }

    /// Three points in four is 400 log 3.
    #[test]
    fn scores_and_elo_convert_both_ways() {
        assert!((elo_of(0.75) - 190.8485).abs() < 1e-4);
        assert!((score_of(190.8485) - 0.75).abs() < 1e-6);
    }

    /// 0.928878 to the 50th power is 0.025.
    #[test]
    fn pairs_that_all_end_alike_still_leave_doubt() {
        assert_eq!(elo([0, 0, 0, 0, 50]), "+inf (+446 to +inf)");
        assert_eq!(elo([50, 0, 0, 0, 0]), "-inf (-inf to -446)");
        assert_eq!(elo([0, 0, 50, 0, 0]), "+0 (-25 to +25)");
    }

    #[test]
    fn no_pairs_give_no_figure() {
        assert!(Pairs::default().elo().is_none());
    }
}

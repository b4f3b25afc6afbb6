//! The Elo difference, and how far to trust it.
//!
//! The two games of a pair share an opening, so they are not independent. The pair is the sample.

use std::fmt;

use super::likelihood::{DROP_AT_95, PAIR_SCORES, bisect, log_likelihood};

/// How many pairs gave the first player 0, ½, 1, 1½ and 2 points.
#[derive(Clone, Copy, Default)]
pub struct Pairs(pub [u64; 5]);

/// An Elo difference and its 95% interval. A score of 0% or 100% makes some of them infinite.
#[derive(Clone, Copy, serde::Serialize)]
pub struct Elo {
    pub estimate: f64,
    pub low: f64,
    pub high: f64,
}

impl Pairs {
    pub fn count(self) -> u64 {
        self.0.iter().sum()
    }

    /// The sum over the pairs of some function of their score.
    pub fn sum(self, value: impl Fn(f64) -> f64) -> f64 {
        self.0.iter().zip(PAIR_SCORES).map(|(&count, score)| count as f64 * value(score)).sum()
    }

    /// `None` before the first pair.
    ///
    /// The interval holds the mean scores that the likelihood ratio does not reject. With many pairs
    /// that is the usual 1.96 standard errors, and with few it allows for outcomes not yet seen.
    pub fn elo(self) -> Option<Elo> {
        let count = Some(self.count()).filter(|&count| count > 0)?;
        let (mean, counts) = (self.sum(|score| score) / count as f64, self.0.map(|n| n as f64));
        let fits = |mean| log_likelihood(counts, mean) > -DROP_AT_95;
        let bound = |towards: f64| bisect(mean, towards, 1e-9, fits);
        Some(Elo { estimate: elo_of(mean), low: elo_of(bound(0.0)), high: elo_of(bound(1.0)) })
    }
}

impl Elo {
    /// The estimate and the ends of the interval, as whole numbers.
    pub fn rounded(self) -> [f64; 3] {
        // Adding zero turns -0 into +0.
        [self.estimate, self.low, self.high].map(|elo| elo.round() + 0.0)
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
        let [estimate, low, high] = self.rounded();
        write!(f, "{estimate:+} ({low:+} to {high:+})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn elo(pairs: [u64; 5]) -> String {
        Pairs(pairs).elo().unwrap().to_string()
    }

    /// The mean is 0.5375 and the variance 0.064219, so 1.96 standard errors give -8.5 to +61.2.
    #[test]
    fn a_worked_example() {
        assert_eq!(elo([5, 20, 40, 25, 10]), "+26 (-9 to +61)");
        assert_eq!(elo([10, 25, 40, 20, 5]), "-26 (-61 to +9)");
    }

    /// Three points in four is 400 log 3.
    #[test]
    fn scores_and_elo_convert_both_ways() {
        assert!((elo_of(0.75) - 190.8485).abs() < 1e-4);
        assert!((score_of(190.8485) - 0.75).abs() < 1e-6);
    }

    /// 0.962314 to the 50th power is e to the -1.92.
    #[test]
    fn pairs_that_all_end_alike_still_leave_doubt() {
        assert_eq!(elo([0, 0, 0, 0, 50]), "+inf (+563 to +inf)");
        assert_eq!(elo([50, 0, 0, 0, 0]), "-inf (-inf to -563)");
        assert_eq!(elo([0, 0, 50, 0, 0]), "+0 (-13 to +13)");
    }

    #[test]
    fn each_half_point_raises_both_ends_of_the_interval() {
        for count in [1, 2, 5, 50] {
            let mut pairs = Pairs([count, 0, 0, 0, 0]);
            while let Some(worst) = pairs.0[..4].iter().position(|&count| count > 0) {
                let before = pairs.elo().unwrap();
                pairs.0[worst] -= 1;
                pairs.0[worst + 1] += 1;
                let after = pairs.elo().unwrap();
                assert!(before.low < after.low && before.high < after.high, "{:?}", pairs.0);
            }
        }
    }

    #[test]
    fn no_pairs_give_no_figure() {
        assert!(Pairs::default().elo().is_none());
    }
}

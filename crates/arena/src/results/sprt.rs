//! The sequential probability ratio test, generalised to pairs.
//!
//! Each hypothesis fixes only the mean score of a pair.

use std::str::FromStr;

use super::elo::{Pairs, score_of};
use super::likelihood::log_likelihood;

/// The chance of accepting one hypothesis when the other is true.
const ERROR_RATE: f64 = 0.05;
/// Stands for a count of zero, so that a fit may use an outcome that has not been seen yet.
const UNSEEN: f64 = 1e-3;
const MAX_ELO: f64 = 1000.0;

/// A test of whether the first player is `low` or `high` Elo stronger.
#[derive(Clone, Copy)]
pub struct Sprt {
    low: f64,
    high: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Passed,
    Failed,
}

impl Sprt {
    /// The test ends when the log-likelihood ratio is this far from zero.
    fn bound() -> f64 {
        ((1.0 - ERROR_RATE) / ERROR_RATE).ln()
    }

    /// The log-likelihood ratio of `high` to `low`.
    pub fn llr(self, pairs: Pairs) -> f64 {
        let counts = pairs.0.map(|count| (count as f64).max(UNSEEN));
        log_likelihood(counts, score_of(self.high)) - log_likelihood(counts, score_of(self.low))
    }

    pub fn decision(self, pairs: Pairs) -> Option<Decision> {
        let llr = self.llr(pairs);
        let decision = if llr > 0.0 { Decision::Passed } else { Decision::Failed };
        (llr.abs() >= Sprt::bound()).then_some(decision)
    }

    /// The decision as a word.
    pub fn state(self, pairs: Pairs) -> &'static str {
        match self.decision(pairs) {
            Some(Decision::Passed) => "passed",
            Some(Decision::Failed) => "failed",
            None => "undecided",
        }
    }

    pub fn describe(self, pairs: Pairs) -> String {
        let (state, llr, bound) = (self.state(pairs), self.llr(pairs), Sprt::bound());
        format!(
            "{state}: LLR {llr:+.2} of ±{bound:.2} for {:+} against {:+} Elo",
            self.high, self.low
        )
    }
}

impl FromStr for Sprt {
    type Err = String;

    fn from_str(text: &str) -> Result<Sprt, String> {
        let elo = |text: &str| text.trim().parse().ok().filter(|elo: &f64| elo.abs() <= MAX_ELO);
        match text.split_once(',').map(|(low, high)| (elo(low), elo(high))) {
            Some((Some(low), Some(high))) if low < high => Ok(Sprt { low, high }),
            _ => Err(format!("expected two rising Elo differences within ±{MAX_ELO}, as in 0,10")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The ratios come from maximising each likelihood directly, by Newton's method.
    #[test]
    fn worked_examples() {
        let examples = [
            ([5, 20, 40, 25, 10], "0,10", 0.6716, None),
            ([100, 400, 900, 500, 150], "0,10", 8.7846, Some(Decision::Passed)),
            ([150, 500, 900, 400, 100], "0,10", -15.9513, Some(Decision::Failed)),
            ([100, 400, 900, 400, 100], "-5,0", 0.9340, None),
        ];
        for (pairs, bounds, llr, decision) in examples {
            let sprt: Sprt = bounds.parse().unwrap();
            assert!((sprt.llr(Pairs(pairs)) - llr).abs() < 1e-3, "{pairs:?}");
            assert_eq!(sprt.decision(Pairs(pairs)), decision);
        }
        assert!((Sprt::bound() - 19_f64.ln()).abs() < 1e-12);
    }

    /// With nothing but double wins the best fit wins a pair as often as its mean score, so each
    /// pair adds ln(0.514387 / 0.5) = 0.028368, and 104 pairs reach ln 19.
    #[test]
    fn a_streak_is_weighed_by_its_length() {
        let sprt: Sprt = "0,10".parse().unwrap();
        assert_eq!(sprt.decision(Pairs::default()), None);
        assert_eq!(sprt.decision(Pairs([0, 0, 0, 0, 103])), None);
        assert_eq!(sprt.decision(Pairs([0, 0, 0, 0, 104])), Some(Decision::Passed));
        assert_eq!(sprt.decision(Pairs([0, 0, 20, 0, 0])), None);
        assert_eq!(sprt.decision(Pairs([0, 0, 200, 0, 0])), Some(Decision::Failed));
    }

    #[test]
    fn bounds_must_be_two_rising_numbers() {
        for text in ["", "5", "5,5", "10,0", "0,inf", "nan,1", "0,5,10", "0,5000"] {
            assert!(text.parse::<Sprt>().is_err(), "{text}");
        }
    }
}

//! How well a mean score fits the outcomes of pairs, whatever their distribution.
//!
//! The likelihood of a mean is that of the distribution over the five outcomes that fits the games
//! best and has that mean. Unlike the usual normal approximation, this is not rash when the first
//! few pairs happen to end alike. The SPRT and a match's interval both rest on it.

/// A pair's share of its points, for 0 to 4 half points.
pub const PAIR_SCORES: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];
/// A 95% interval holds the values whose log-likelihood is within this much of the best: 1.96² / 2.
pub const DROP_AT_95: f64 = 1.920_729;

/// The log-likelihood of `mean`, less that of the observed mean.
///
/// By Lagrange's method, the best fit divides each outcome's frequency by 1 + λ(score − mean), with
/// the one λ at which the deviations from the mean cancel.
pub fn log_likelihood(counts: [f64; 5], mean: f64) -> f64 {
    let deviations = PAIR_SCORES.map(|score| score - mean);
    let outcomes = || counts.into_iter().zip(deviations).filter(|&(n, _)| n > 0.0);
    let lambda = bisect(-1.0 / (1.0 - mean), 1.0 / mean, 1e-10, |lambda| {
        outcomes().map(|(n, d)| n * d / (1.0 + lambda * d)).sum::<f64>() > 0.0
    });
    -outcomes().map(|(n, d)| n * (lambda * d).ln_1p()).sum::<f64>()
}

/// The point between `inside` and `outside` at which `holds` turns false, to within `precision`.
/// It is not asked about either end.
pub fn bisect(
    mut inside: f64,
    mut outside: f64,
    precision: f64,
    holds: impl Fn(f64) -> bool,
) -> f64 {
    for _ in 0..f64::MANTISSA_DIGITS {
        if (outside - inside).abs() <= precision {
            break;
        }
        let middle = f64::midpoint(inside, outside);
        *(if holds(middle) { &mut inside } else { &mut outside }) = middle;
    }
    f64::midpoint(inside, outside)
}

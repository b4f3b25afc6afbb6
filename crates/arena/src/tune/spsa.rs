//! Simultaneous perturbation stochastic approximation, with the gains that Fishtest uses.
//!
//! A trial moves every value up or down at random for one player, and the opposite way for the
//! other. The values then go a little towards the winner's. Trials may overlap, and end in any order.

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

/// How fast the gain and the perturbation decay: Spall's α and γ.
const GAIN_DECAY: f64 = 0.602;
const PERTURBATION_DECAY: f64 = 0.101;
/// Spall's A as a share of the run. It keeps the first gains from being huge.
const STABILITY: f64 = 0.1;

/// One of the numbers that are tuned.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Parameter {
    pub name: String,
    pub value: f64,
    pub min: i32,
    pub max: i32,
    /// The perturbation of the last trial: Fishtest's `c_end`.
    pub step: i32,
}

impl Parameter {
    fn clamp(&self, value: f64) -> f64 {
        value.clamp(self.min.into(), self.max.into())
    }
}

pub struct Spsa {
    /// The length of the run.
    pub trials: u64,
    /// The share of its perturbation by which a won game moves a value in the last trial:
    /// Fishtest's `r_end`.
    pub rate: f64,
}

pub struct Trial {
    /// For each of the two players, a value for each parameter.
    pub players: [Vec<i32>; 2],
    /// For each parameter, how far it moves for each game that the first player is ahead.
    gains: Vec<f64>,
}

impl Spsa {
    /// The trial of that `number`, from zero.
    pub fn trial(&self, parameters: &[Parameter], number: u64, rng: &mut impl Rng) -> Trial {
        let (now, end) = (number as f64 + 1.0, self.trials as f64);
        let widening = (end / now).powf(PERTURBATION_DECAY);
        let boost = ((STABILITY * end + end) / (STABILITY * end + now)).powf(GAIN_DECAY);
        let mut trial = Trial { players: [Vec::new(), Vec::new()], gains: Vec::new() };
        for parameter in parameters {
            let step = f64::from(if rng.random() { parameter.step } else { -parameter.step });
            // Rounded at random, so that a value's fraction counts too.
            let dither: f64 = rng.random();
            for (values, sign) in trial.players.iter_mut().zip([1.0, -1.0]) {
                let value = (parameter.value + sign * step * widening + dither).floor();
                values.push(parameter.clamp(value) as i32);
            }
            trial.gains.push(self.rate * step * boost / widening);
        }
        trial
    }
}

impl Trial {
    /// Takes in the first player's wins less its losses.
    pub fn update(&self, parameters: &mut [Parameter], lead: i32) {
        for (parameter, gain) in parameters.iter_mut().zip(&self.gains) {
            parameter.value = parameter.clamp(parameter.value + gain * f64::from(lead));
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;

    use super::*;

    fn parameter(value: f64, max: i32, step: i32) -> Parameter {
        Parameter { name: String::new(), value, min: 0, max, step }
    }

    /// Tunes on pairs of games that are tosses of a coin, weighted by the players' `elo`.
    fn tuned<const N: usize>(mut parameters: [Parameter; N], elo: fn(&[i32]) -> f64) -> [f64; N] {
        let (spsa, mut rng) =
            (Spsa { trials: 40_000, rate: 0.002 }, Xoshiro256PlusPlus::seed_from_u64(1));
        for number in 0..spsa.trials {
            let trial = spsa.trial(&parameters, number, &mut rng);
            for (value, of) in trial.players.iter().flat_map(|p| p.iter().zip(&parameters)) {
                assert!((of.min..=of.max).contains(value));
            }
            let behind = elo(&trial.players[1]) - elo(&trial.players[0]);
            let chance = 1.0 / (1.0 + 10_f64.powf(behind / 400.0));
            let lead = (0..2).map(|_| if rng.random_bool(chance) { 1 } else { -1 }).sum();
            trial.update(&mut parameters, lead);
        }
        parameters.map(|parameter| parameter.value)
    }

    #[test]
    fn it_finds_the_peak_of_a_noisy_objective_on_every_scale() {
        // Being one step off costs 3 Elo, and each value starts four steps off.
        let elo = |values: &[i32]| {
            let loss = |index: usize, peak, step: f64| f64::from(values[index] - peak) / step;
            let losses = [loss(0, 500, 50.0), loss(1, 20, 5.0), loss(2, 6, 1.0)];
            -3.0 * losses.iter().map(|loss| loss * loss).sum::<f64>()
        };
        let start = [parameter(300.0, 1000, 50), parameter(40.0, 100, 5), parameter(2.0, 20, 1)];
        let [large, medium, small] = tuned(start, elo);
        assert!((large - 500.0).abs() < 50.0, "{large}");
        assert!((medium - 20.0).abs() < 5.0, "{medium}");
        assert!((small - 6.0).abs() < 1.0, "{small}");
    }

    #[test]
    fn a_peak_beyond_the_range_leaves_the_value_at_its_end() {
        let [value] = tuned([parameter(50.0, 100, 10)], |values| 3.0 * f64::from(values[0]));
        assert!((97.0..=100.0).contains(&value), "{value}");
    }

    #[test]
    fn the_last_trial_has_the_given_step_and_rate() {
        let (mut parameters, mut rng) =
            ([parameter(50.0, 100, 10)], Xoshiro256PlusPlus::seed_from_u64(1));
        let trial = Spsa { trials: 100, rate: 0.01 }.trial(&parameters, 99, &mut rng);
        let [winner, loser] = trial.players.each_ref().map(|values| values[0]);
        assert_eq!((winner.min(loser), winner.max(loser)), (40, 60));
        trial.update(&mut parameters, 2);
        assert!((parameters[0].value - (50.0 + 0.02 * f64::from(winner - 50))).abs() < 1e-9);
    }
}

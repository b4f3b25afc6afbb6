//! Splitting a winning chance into wins, draws and losses.

use super::{Grid, Rules};
use crate::game::{GameResult, Score};

/// How often best play wins, draws and loses, as fractions that add up to 1. The win and half of
/// the draw make the [winning chance](Score::chance).
///
/// ```
/// use ninefold::{Rules, Score, Ultimate, Wdl};
///
/// let (position, even) = (Ultimate::new(Rules::Standard), Score::from_estimate(0));
/// let wdl = Wdl::of(&position, even);
/// assert!(wdl.draw > 0.5, "an even game under these rules is mostly drawn");
/// assert!((wdl.win + wdl.draw / 2.0 - even.chance()).abs() < 1e-9);
/// assert_eq!(Wdl::of(&position, Score::win_in(9)), Wdl { win: 1.0, draw: 0.0, loss: 0.0 });
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Wdl {
    /// The share of wins.
    pub win: f64,
    /// The share of draws.
    pub draw: f64,
    /// The share of losses.
    pub loss: f64,
}

impl Wdl {
    /// For the side whose `score` this is, which is that of `position` or of a move in it.
    ///
    /// A proved result is all of one kind. An estimate is split by a model that is fitted to the
    /// engine's games of [`Ultimate`](crate::Ultimate) against itself, under each rule set.
    /// [`Five`](crate::Five) has estimates only from a search that was cut short, and borrows the
    /// model of [`Rules::Standard`].
    pub fn of<G: Grid>(position: &G, score: Score) -> Wdl {
        let chance = score.chance();
        let draw = match score.result() {
            Some(result) => f64::from(result == GameResult::Draw),
            None => draws(chance, draw_odds(position, chance)),
        };
        // Rounding could take a tiny share below 0.
        let [win, loss] = [chance, 1.0 - chance].map(|points| (points - draw / 2.0).max(0.0));
        Wdl { win, draw, loss }
    }

    /// The same for the opponent.
    pub fn flipped(self) -> Wdl {
        Wdl { win: self.loss, draw: self.draw, loss: self.win }
    }
}

/// How drawish the game is. An even game gets more so as the grid fills, while a lead gets safer.
/// `ninefold_training.draws` fits the coefficients.
fn draw_odds<G: Grid>(position: &G, chance: f64) -> f64 {
    let [constant, linear, square, per_lead]: [f64; 4] = match position.rule_set() {
        Some(Rules::Original) => include!("../../weights/original-draws.json"),
        Some(Rules::Standard) | None => include!("../../weights/standard-draws.json"),
        Some(Rules::CodinGame) => include!("../../weights/codingame-draws.json"),
    };
    let fullness = position.occupied() as f64 / (G::SIZE * G::SIZE) as f64;
    let lead = (2.0 * chance - 1.0).abs();
    (constant + fullness * (linear + square * fullness + per_lead * lead)).exp()
}

/// Davidson's model of ties, `draw = odds × √(win × loss)`, solved for the draw at this `chance`.
fn draws(chance: f64, odds: f64) -> f64 {
    let balance = 4.0 * chance * (1.0 - chance);
    balance / (1.0 + (1.0 - balance + 4.0 * balance / (odds * odds)).sqrt())
}

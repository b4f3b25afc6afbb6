//! Random starting positions.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::Five;
use crate::game::Side;
use crate::games::Grid;

/// A number of marks that cannot be dealt.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a deal has 2, 4, 6 or 8 marks, not {0}")]
pub struct DealError(usize);

/// How a game of [`Five`] starts: 2, 4, 6 or 8 random marks, half X and half O, with no line.
///
/// Most raw deals are won for one side before anyone moves, so the default is a *fair* deal:
/// uniform among those that are drawn under perfect play.
///
/// ```
/// use ninefold::{Deal, Grid};
///
/// let start = Deal::fair().with_marks(6)?.position(2024);
/// assert_eq!(start.occupied(), 6);
/// # Ok::<(), ninefold::DealError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Deal {
    marks: Option<usize>,
    any: bool,
}

impl Deal {
    /// Deals that are drawn under perfect play, with a random number of marks.
    pub fn fair() -> Deal {
        Deal::default()
    }

    /// Deals that may favour either side, with a random number of marks.
    pub fn any() -> Deal {
        Deal { marks: None, any: true }
    }

    /// Fixes the number of marks.
    ///
    /// # Errors
    ///
    /// Unless `marks` is 2, 4, 6 or 8.
    pub fn with_marks(self, marks: usize) -> Result<Deal, DealError> {
        match marks {
            2 | 4 | 6 | 8 => Ok(Deal { marks: Some(marks), ..self }),
            _ => Err(DealError(marks)),
        }
    }

    /// Deals. The same seed gives the same position.
    pub fn position(self, seed: u64) -> Five {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        // Drawn once, so that rejecting deals does not favour a number.
        let marks = self.marks.unwrap_or_else(|| 2 * rng.random_range(1..=4_u32) as usize);
        let mut judge = (!self.any).then(Five::engine);
        loop {
            let position = scatter(marks, &mut rng);
            let finished = Side::BOTH.into_iter().any(|side| position.has_line(side));
            if !finished && judge.as_mut().is_none_or(|judge| judge.is_drawn(&position)) {
                return position;
            }
        }
    }
}

fn scatter(marks: usize, rng: &mut Xoshiro256PlusPlus) -> Five {
    let mut squares: [u32; 25] = std::array::from_fn(|square| 1 << square);
    squares.shuffle(rng);
    let (x, o) = squares[..marks].split_at(marks / 2);
    Five::from_marks(x.iter().sum(), o.iter().sum())
}

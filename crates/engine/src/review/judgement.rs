//! How bad a move is.

use crate::names::named;

/// How bad a move was, by the points of winning chance that it gave away. Reads and prints in
/// lower case, and worse ones compare as greater.
///
/// A proved change of result, such as from a win to a draw, costs 50 points or 100, so it is
/// always a blunder. A slower win costs none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Judgement {
    /// At least 5 points.
    Inaccuracy,
    /// At least 10 points.
    Mistake,
    /// At least 15 points.
    Blunder,
}

impl Judgement {
    /// Every judgement, mildest first.
    pub const ALL: &[Judgement] = &[Judgement::Inaccuracy, Judgement::Mistake, Judgement::Blunder];

    /// The word for this judgement in commands and files.
    pub const fn name(self) -> &'static str {
        match self {
            Judgement::Inaccuracy => "inaccuracy",
            Judgement::Mistake => "mistake",
            Judgement::Blunder => "blunder",
        }
    }

    /// What chess writes after such a move: `?!`, `?` or `??`.
    pub const fn symbol(self) -> &'static str {
        match self {
            Judgement::Inaccuracy => "?!",
            Judgement::Mistake => "?",
            Judgement::Blunder => "??",
        }
    }

    pub(super) fn of(chance_lost: f64) -> Option<Judgement> {
        match 100.0 * chance_lost {
            15.0.. => Some(Judgement::Blunder),
            10.0.. => Some(Judgement::Mistake),
            5.0.. => Some(Judgement::Inaccuracy),
            _ => None,
        }
    }
}

named!(Judgement, "judgement");

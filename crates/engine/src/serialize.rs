//! The `serde` feature, for the types that cannot derive it. What is read is checked as any other
//! input is, so it is never a value that the library could not have made.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::game::Score;
use crate::games::{Five, FiveMove, GameKind, Notation, Rules, Ultimate, UltimateMove};
use crate::play::{GameId, Level, Role};
use crate::record::AnyRecord;
use crate::review::{Judgement, ReasonKind};

/// Serialises types as the text that they print and parse. That of a position names its rules.
macro_rules! as_text {
    ($($type:ty),*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.collect_str(&format_args!("{self:#}"))
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                String::deserialize(from)?.parse().map_err(D::Error::custom)
            }
        }
    )*};
}

as_text!(Five, FiveMove, Ultimate, UltimateMove, AnyRecord);
as_text!(GameId, GameKind, Judgement, Level, Notation, ReasonKind, Role, Rules);

/// A [`Score`] by what it says, and not by the number that the search packs it into.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Score", rename_all = "snake_case")]
enum Unpacked {
    WinIn(u32),
    WinWithin(u32),
    Draw,
    LossIn(u32),
    LossWithin(u32),
    Estimate(i32),
}

impl Serialize for Score {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let unpacked = match (self.plies_to_win(), self.plies_to_loss(), self.is_exact()) {
            (Some(plies), _, true) => Unpacked::WinIn(plies),
            (Some(plies), _, false) => Unpacked::WinWithin(plies),
            (_, Some(plies), true) => Unpacked::LossIn(plies),
            (_, Some(plies), false) => Unpacked::LossWithin(plies),
            _ => self.estimate().map_or(Unpacked::Draw, Unpacked::Estimate),
        };
        unpacked.serialize(to)
    }
}

impl<'de> Deserialize<'de> for Score {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Score, D::Error> {
        Ok(match Unpacked::deserialize(from)? {
            Unpacked::WinIn(plies) => Score::win_in(plies),
            Unpacked::WinWithin(plies) => Score::inexact(Score::win_in(plies).value()),
            Unpacked::Draw => Score::DRAW,
            Unpacked::LossIn(plies) => Score::loss_in(plies),
            Unpacked::LossWithin(plies) => Score::inexact(Score::loss_in(plies).value()),
            Unpacked::Estimate(estimate) => Score::from_estimate(estimate),
        })
    }
}

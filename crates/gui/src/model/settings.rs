//! The choices that come back at the next start.

use serde::{Deserialize, Serialize};

use super::Setup;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the system.
    pub theme: Option<Theme>,
    /// Whether every legal move's score is written on its square.
    pub analysis: bool,
    pub speed: Speed,
    pub setup: Setup,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    Light,
    Dark,
}

/// How fast a game between two AIs goes.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
}

impl Speed {
    /// The seconds between a move and the start of the next one's search.
    pub fn rest(self) -> f64 {
        match self {
            Speed::Slow => 1.8,
            Speed::Normal => 0.7,
            Speed::Fast => 0.1,
        }
    }
}

/// Stores one of the engine's enums as the word that it reads and prints as.
pub(super) mod word {
    use std::fmt::Display;
    use std::str::FromStr;

    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(value: &impl Display, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(value)
    }

    pub fn deserialize<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(
        from: D,
    ) -> Result<T, D::Error> {
        String::deserialize(from)?.parse().map_err(D::Error::custom)
    }
}

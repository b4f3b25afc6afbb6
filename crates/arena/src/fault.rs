//! What keeps a game from being played to its end.

use std::fmt::Display;

use ninefold::{Grid, IllegalMove};

use crate::results::{Forfeit, Reason};

/// Why a game cannot go on.
pub enum Fault {
    /// The player loses this game.
    Forfeit(Forfeit),
    /// No game can be played as the match is set up.
    Fatal(anyhow::Error),
    /// The match has been stopped.
    Stopped,
}

impl Fault {
    pub fn forfeit(reason: Reason, detail: impl Into<String>) -> Fault {
        Fault::Forfeit(Forfeit { reason, detail: detail.into(), stderr: Vec::new() })
    }

    /// It names the rules, since a bot that plays by others is the usual cause.
    pub fn illegal<G: Grid>(position: &G, mv: impl Display, why: IllegalMove) -> Fault {
        let rules = position.as_ultimate().map(|position| format!(" ({} rules)", position.rules()));
        Fault::forfeit(
            Reason::Illegal,
            format!("it played {mv}, but {why}{}", rules.unwrap_or_default()),
        )
    }
}

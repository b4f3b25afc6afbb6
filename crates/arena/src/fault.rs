//! What keeps a game from being played to its end.

use ninefold::Grid;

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

    /// Gives `mv` back if it is legal. The fault quotes it as it was `written`, and names the rules,
    /// since a bot that plays by others is the usual cause.
    pub fn check<G: Grid>(position: &G, mv: G::Move, written: &str) -> Result<G::Move, Fault> {
        let Err(why) = position.play(mv) else { return Ok(mv) };
        let rules = position.rule_set().map(|rules| format!(" ({rules} rules)"));
        let detail = format!("it played {written}, but {why}{}", rules.unwrap_or_default());
        Err(Fault::forfeit(Reason::Illegal, detail))
    }
}

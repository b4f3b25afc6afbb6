//! Reasons and merits in English.

use std::fmt;

use super::merit::Merit;
use super::reason::{Reason, ReasonKind};
use super::tactic::Tactic;
use crate::game::Side;

impl<M> fmt::Display for Reason<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use ReasonKind::*;
        let (side, other) = (self.side, self.side.other());
        f.pad(&match self.kind {
            AllowsWin { win, finish: Some(Tactic::CompletesLine { boards, .. }) } => {
                format!("opens the {} to {other}, for a {win}", line(boards))
            }
            AllowsWin { win, finish: Some(Tactic::Fork { square, .. }) } => {
                format!("lets {other} build up to a fork on square {square}, for a {win}")
            }
            AllowsWin { win, .. } => format!("lets {other} {win}"),
            MissesWin { win, finish: Some(Tactic::CompletesLine { boards, .. }) } => {
                format!("gives up the {}, and with it a {win}", line(boards))
            }
            MissesWin { win, finish: Some(Tactic::Fork { square, .. }) } => {
                format!("misses building up to a fork on square {square}, for a {win}")
            }
            MissesWin { win, .. } => format!("misses a {win}"),
            Allows { tactic: Tactic::CompletesFour { square } } => {
                format!("leaves {other}'s threat on square {square} standing")
            }
            Allows { tactic } | AllowsLater { tactic, ply: 1 } => {
                format!("lets {other} {}", tactic.words(other, Form::Plain, ""))
            }
            Misses { tactic: Tactic::BlocksBoard { board } } => {
                format!("leaves {other}'s two in a row on board {board} standing")
            }
            Misses { tactic } => format!("misses {}", tactic.words(side, Form::Gerund, "")),
            AllowsLater { tactic, ply } => {
                format!("leads to {other} {}", tactic.words(other, Form::Gerund, &when(ply)))
            }
            MissesLater { tactic, ply } => {
                let deed = tactic.words(side, Form::Present, &when(ply));
                format!("misses play in which {side} {deed}")
            }
            AllowsHold { board } => {
                format!("lets {other} keep sending {side} back to board {board}")
            }
            MissesHold { board } => {
                format!("misses the chance to keep sending {other} back to board {board}")
            }
            GivesFreeMove => format!("gives {other} a free move"),
        })
    }
}

impl fmt::Display for Merit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match *self {
            Merit::Achieves { side, tactic } => tactic.words(side, Form::Present, ""),
            Merit::Avoids { side, tactic } => {
                format!("does not let {side} {}", tactic.words(side, Form::Plain, ""))
            }
            Merit::AvoidsFreeMove { side } => format!("does not give {side} a free move"),
        })
    }
}

/// When a side makes the move at this index of a line, in its own turns.
fn when(ply: usize) -> String {
    match ply.div_ceil(2) {
        1 => " next turn".to_owned(),
        turns => format!(" in {turns} turns"),
    }
}

/// A form of a verb.
#[derive(Clone, Copy)]
enum Form {
    /// `win`
    Plain,
    /// `wins`
    Present,
    /// `winning`
    Gerund,
}

impl Tactic {
    /// The tactic as `side` plays it, with its verb in this `form`. `when` follows the deed, and
    /// comes before its point.
    fn words(self, side: Side, form: Form, when: &str) -> String {
        let other = side.other();
        let verb = |forms: [&'static str; 3]| forms[form as usize];
        let win = verb(["win", "wins", "winning"]);
        let send = verb(["send", "sends", "sending"]);
        let make = verb(["make", "makes", "making"]);
        let block = verb(["block", "blocks", "blocking"]);
        let trap = verb(["trap", "traps", "trapping"]);
        let keep = verb(["keep", "keeps", "keeping"]);
        let start = verb(["start", "starts", "starting"]);
        // The present tense follows the move itself, which has named its square.
        let on = |square| match form {
            Form::Present => when.to_owned(),
            _ => format!(" on square {square}{when}"),
        };
        match self {
            Tactic::CompletesLine { board, boards } => {
                format!("{win} board {board}{when}, and the game with the {}", line(boards))
            }
            Tactic::Zugzwang { board } => {
                format!("{send} {other} to board {board}{when}, where every move loses at once")
            }
            Tactic::ThreatensLine { board, boards } => {
                format!("{win} board {board}{when}, {side}'s second in the {}", line(boards))
            }
            Tactic::StopsLine { board, boards } => {
                format!("{block} {other}'s {} on board {board}{when}", line(boards))
            }
            Tactic::WinsBoard { board } => format!("{win} board {board}{when}"),
            Tactic::Trap { board, turns } => {
                format!("{trap} {other} on board {board}{when} for {turns} turns or more")
            }
            Tactic::Squeeze { board } => format!(
                "{send} {other} to board {board}{when}, where every move gives {side} a board or a \
                 free move"
            ),
            Tactic::WastesMove { board } => {
                format!("{send} {other} to waste a move on won board {board}{when}")
            }
            Tactic::BlocksBoard { board } => {
                format!("{block} {other}'s two in a row on board {board}{when}")
            }
            Tactic::ThreatensBoard { board } => format!(
                "{make} two in a row on board {board}{when}, so that {other} can no longer safely \
                 send {side} there"
            ),
            Tactic::ForksBoard { board } => {
                format!("{make} two threats on board {board}{when}, too many for one move to block")
            }
            Tactic::KeepsOnBoard { board } => {
                format!("{keep} {other} on board {board}{when}, by taking its square {board}")
            }
            Tactic::CompletesFour { square } => format!("{make} four in a row{}", on(square)),
            Tactic::BlocksFour { square } => format!("{block} {other}'s threat{}", on(square)),
            Tactic::Fork { square, threats: [one, two] } => {
                format!("{make} a fork{}, threatening both {one} and {two}", on(square))
            }
            Tactic::RunOfThreats { square } => {
                format!("{start} a run of threats{} that ends in a fork", on(square))
            }
            Tactic::StopsFork { square } => format!("{block} {other}'s fork{}", on(square)),
        }
    }
}

/// A line of boards in words.
fn line([first, second, third]: [usize; 3]) -> String {
    format!("line of boards {first}-{second}-{third}")
}

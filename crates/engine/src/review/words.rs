//! Reasons and merits in English, for readers who have no picture of the board.

use std::fmt;

use super::merit::Merit;
use super::reason::{Finish, Reason};
use super::reason_kind::ReasonKind;
use super::tactic::Tactic;
use crate::game::Side;

impl<M> fmt::Display for Reason<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (actor, is_miss) = (self.actor(), self.kind.is_miss());
        let with = match self.finish {
            Some(Finish::Line([one, two, three])) => format!(" with the line {one}-{two}-{three}"),
            Some(Finish::MoreBoards) => " with more boards".to_owned(),
            None => String::new(),
        };
        let Some(win) = self.win else { return f.pad(&self.cause().unwrap_or_default()) };
        let (plies, length) =
            (win.plies().unwrap_or(0), if win.is_exact() { "in" } else { "within" });
        let end =
            if with.is_empty() { win.to_string() } else { format!("win{with}, {length} {plies}") };
        f.pad(&match (self.cause(), is_miss) {
            (_, true) if plies == 1 => format!("misses a {win}"),
            (Some(cause), false) if plies == 1 && self.tactic.is_some() => cause,
            (Some(cause), true) => format!("{cause}, for a {end}"),
            (Some(cause), false) if with.is_empty() => format!("{cause}, for a {end}"),
            (Some(cause), false) => format!("{cause}, which lets {actor} {end}"),
            (None, true) => format!("misses a {end}"),
            (None, false) => format!("lets {actor} {end}"),
        })
    }
}

impl<M> Reason<M> {
    /// All but the forced win.
    fn cause(&self) -> Option<String> {
        let actor = self.actor();
        let free = format!("gives {actor} a free move");
        let Some((ply, tactic)) = self.tactic else {
            return (self.kind == ReasonKind::GivesFreeMove).then_some(free);
        };
        let deed = |form| tactic.words(actor, form, &when(ply));
        Some(match (self.kind, tactic) {
            (ReasonKind::GivesFreeMove, _) => format!("{free}, to {}", deed(Form::Plain)),
            (ReasonKind::LeavesThreat, Tactic::CompletesFour { square }) => {
                format!("leaves {actor}'s threat on square {square} standing")
            }
            (kind, _) if !kind.is_miss() => format!("lets {actor} {}", deed(Form::Plain)),
            _ => format!("misses {}", deed(Form::Gerund)),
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

/// When a side makes the move at this index of a line, if that is not its first.
fn when(ply: usize) -> String {
    match ply / 2 {
        0 => String::new(),
        1 => " a turn later".to_owned(),
        2 => " two turns later".to_owned(),
        3 => " three turns later".to_owned(),
        turns => format!(" {turns} turns later"),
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
        let start = verb(["start", "starts", "starting"]);
        // The present tense follows the move itself, which has named its square.
        let on = |square| match form {
            Form::Present => when.to_owned(),
            _ => format!(" on square {square}{when}"),
        };
        match self {
            Tactic::CompletesLine { board, boards } => {
                format!("{win} with the {}, on board {board}{when}", line(boards))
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
            Tactic::BlocksBoard { board } => format!(
                "{block} {other}'s two in a row on board {board}{when}, so that {side} can safely \
                 send {other} there again"
            ),
            Tactic::ThreatensBoard { board, .. } => format!(
                "{make} two in a row on board {board}{when}, so that {other} can no longer safely \
                 send {side} there"
            ),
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

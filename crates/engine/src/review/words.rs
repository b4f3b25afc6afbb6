//! Tactics in plain words.

use super::Tactic;
use crate::game::Side;

/// A form of a verb.
#[derive(Clone, Copy)]
pub(super) enum Form {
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
    pub(super) fn words(self, side: Side, form: Form, when: &str) -> String {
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
pub(super) fn line([first, second, third]: [usize; 3]) -> String {
    format!("line of boards {first}-{second}-{third}")
}

//! How a game ended, in words.

use super::Record;
use crate::diagnostic;
use crate::game::{Outcome, Side};
use crate::games::notation::{Notes, chess_result};
use crate::games::{Grid, ParseError, ParseErrorKind};
use crate::names::lookup;
use crate::play::Ending;

/// Every value of the `Result` tag that is written.
const RESULTS: [(Option<Ending>, &str); 11] = [
    (None, "unfinished"),
    (Some(Ending::Played(Outcome::Win(Side::X))), "X wins"),
    (Some(Ending::Played(Outcome::Win(Side::O))), "O wins"),
    (Some(Ending::Played(Outcome::Draw)), "draw"),
    (Some(Ending::Resigned(Side::X)), "X resigned"),
    (Some(Ending::Resigned(Side::O)), "O resigned"),
    (Some(Ending::Forfeited(Side::X)), "X forfeited"),
    (Some(Ending::Forfeited(Side::O)), "O forfeited"),
    (Some(Ending::OutOfTime(Side::X)), "X lost on time"),
    (Some(Ending::OutOfTime(Side::O)), "O lost on time"),
    (Some(Ending::Agreed), "draw agreed"),
];

pub(super) fn result_word(ending: Option<Ending>) -> &'static str {
    RESULTS.iter().find(|(listed, _)| *listed == ending).map_or("", |(_, word)| word)
}

impl<G: Grid> Record<G> {
    /// The game with the result that its text states.
    ///
    /// Moves that were added may finish an unfinished game. A result that the moves do not bear out
    /// is an error, since the file may have been cut short. But chess's results do not say how a
    /// game ended, so an early win is taken for a resignation, and an early draw for an agreed one.
    pub(super) fn with_result(
        self,
        text: &str,
        notes: &mut Notes,
    ) -> Result<Record<G>, ParseError> {
        let text = text.trim();
        if ["*", "?", ""].contains(&text) {
            return Ok(self);
        }
        let Some(outcome) = chess_result(text) else {
            let (stated, word) =
                lookup("result", text, &RESULTS, |(_, word)| word).map_err(ParseError::new)?;
            return if let Some(stated) = stated { self.ended(stated, word) } else { Ok(self) };
        };
        match (self.ending(), outcome) {
            (Some(ending), _) if ending.outcome() == outcome => Ok(self),
            (None, Outcome::Win(winner)) => {
                let loser = winner.other();
                notes.insert(0, diagnostic!("read-as-resigned", text, side = loser; "the moves stop before the end of the game, so {text} was read as \"{loser} resigned\""));
                Ok(self.with_ending(Ending::Resigned(loser)))
            }
            (None, Outcome::Draw) => Ok(self.with_ending(Ending::Agreed)),
            _ => self.ended(Ending::Played(outcome), text),
        }
    }

    fn ended(self, stated: Ending, word: &str) -> Result<Record<G>, ParseError> {
        let record = if self.ending().is_none() { self.with_ending(stated) } else { self };
        let actual = match record.ending() {
            ending if ending == Some(stated) => return Ok(record),
            None => "the moves stop before the end of the game",
            Some(Ending::Played(_)) => "the moves end the game otherwise",
            Some(_) => "the game has another result too",
        };
        let cause = diagnostic!("wrong-result", text = word, expected = result_word(record.ending());
            "the result is \"{text}\", but {actual}: if the moves are right, change the result to \"{expected}\"");
        Err(ParseErrorKind::Impossible.because(cause))
    }
}

//! Moves and positions as text.

mod drawing;
mod fields;
mod grid;
mod setup;
mod ultimattt;
mod uttt_ai;

use std::fmt;
use std::str::FromStr;

pub(super) use self::fields::fen;
use self::setup::Setup;
use super::{Rules, Ultimate, UltimateMove};
use crate::diagnostic;
use crate::game::Side;
use crate::games::notation::Notated;
use crate::games::notation::{is_state, is_ultimattt};
use crate::games::{Notation, ParseError, ParseErrorKind, PositionFormat, Reader};

impl fmt::Display for UltimateMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", self.board(), self.square()))
    }
}

/// Writes the nine boards, their owners, the target and the rules, so that `parse` gives the same
/// position. [`Rules::Original`] is left out, except with `{:#}`.
impl fmt::Display for Ultimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.rules() {
            Rules::Original if !f.alternate() => f.write_str(&fen(self)),
            rules => write!(f, "{} {rules}", fen(self)),
        }
    }
}

/// Reads the board and the square as `40`, `4 0`, `4,0` or `C/NW`.
impl FromStr for UltimateMove {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<UltimateMove, ParseError> {
        Reader::new().one_move::<Ultimate>(text)
    }
}

/// Reads nine boards, their owners, the target and the rules, which are [`Rules::Original`] if they
/// are left out. It also reads all that [`Reader::position`] does.
impl FromStr for Ultimate {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Ultimate, ParseError> {
        Reader::new().position(text)
    }
}

impl Notated for Ultimate {
    fn read_position(text: &str, rules: Rules) -> Result<Ultimate, ParseError> {
        form_of(text).0(text, rules).map_err(|error| match error.kind() {
            ParseErrorKind::Syntax => error.or_else_say(diagnostic!("other-positions";
                "a position can be Ninefold's, a grid of nine rows and its target, a board from the terminal, or that of uttt.ai, uttt.org or ultimattt")),
            _ => error,
        })
    }

    fn rules_of_position(text: &str) -> Option<Rules> {
        form_of(text).1
    }

    fn write_position(&self, format: PositionFormat) -> Option<String> {
        let text = match format {
            PositionFormat::Ninefold => format!("{self:#}"),
            PositionFormat::Utn => fields::write_utn(self),
            PositionFormat::Ultimattt => ultimattt::write(self),
            PositionFormat::Grid => grid::write(self),
            PositionFormat::UtttAi => uttt_ai::write(self),
        };
        Ultimate::read_position(&text, self.rules()).is_ok().then_some(text)
    }

    fn read_move(
        text: &str,
        notation: Notation,
    ) -> Result<(UltimateMove, Option<Side>), ParseError> {
        notation.parse(text).map_err(ParseError::new)
    }

    fn write_move(mv: UltimateMove, side: Side, notation: Notation) -> Option<String> {
        Some(notation.spell(side, mv))
    }
}

type Read = fn(&str, Rules) -> Result<Ultimate, ParseError>;

/// How to read the form that `text` is meant to be in, and the rules that it names or implies.
fn form_of(text: &str) -> (Read, Option<Rules>) {
    match text {
        _ if is_state(text) => (uttt_ai::read, Some(Rules::Standard)),
        _ if is_ultimattt(text) => (ultimattt::read, Some(Rules::Standard)),
        _ if drawing::fits(text) => (drawing::read, drawing::rules(text)),
        _ if grid::fits(text) => (grid::read, None),
        _ if fields::is_utn(text) => (fields::read_utn, Some(Rules::Standard)),
        _ => (fields::read, fields::rules(text)),
    }
}

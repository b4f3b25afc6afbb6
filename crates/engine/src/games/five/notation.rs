//! Moves and positions as text.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::lines::SQUARES_OF;
use super::{Five, FiveMove};
use crate::diagnostic;
use crate::game::Side;
use crate::games::notation::{Notated, check_winner, mover, quote, read_cells, symbol};
use crate::games::notation::{drawn_mark, framed};
use crate::games::{Grid, Notation, ParseError, PositionFormat, Reader, Rules};

impl fmt::Display for FiveMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl fmt::Display for Five {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for square in 0..25 {
            if square > 0 && square % 5 == 0 {
                f.write_char('/')?;
            }
            f.write_char(symbol(self.mark(FiveMove(square))))?;
        }
        Ok(())
    }
}

/// Reads the square's number, 1 to 25.
impl FromStr for FiveMove {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<FiveMove, ParseError> {
        Reader::new().one_move::<Five>(text)
    }
}

/// Reads five rows, such as `x..../...../..o../...../.....`, which may also stand on five lines.
impl FromStr for Five {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Five, ParseError> {
        Reader::new().position(text)
    }
}

impl Notated for Five {
    fn read_position(text: &str, _: Rules) -> Result<Five, ParseError> {
        let drawn = drawn_rows(text);
        let text = drawn.as_deref().unwrap_or(text);
        let lines = text.lines().filter(|line| !line.trim().is_empty());
        let rows = lines.flat_map(|line| line.split('/'));
        let count = rows.clone().count();
        if count != 5 {
            return Err(ParseError::new(
                diagnostic!("row-count", count, expected = 5; "wrong length: a position of five has 5 rows, separated by / or line ends, not {count}"),
            ));
        }
        let mut marks = [0; 2];
        for (index, row) in rows.enumerate() {
            let cells = read_cells(row, 5, &format!("row {}", index + 1))?;
            marks = [0, 1].map(|side| marks[side] | u32::from(cells[side]) << (5 * index));
        }
        let [x, o] = marks;
        check_winner(marks, &SQUARES_OF[..28], mover(x.count_ones(), o.count_ones())?)?;
        Ok(Five::from_marks(x, o))
    }

    fn read_move(text: &str, _: Notation) -> Result<(FiveMove, Option<Side>), ParseError> {
        let number = text.parse().ok().filter(|_| !text.starts_with('+'));
        let mv = number.and_then(FiveMove::new).ok_or_else(|| {
            ParseError::new(diagnostic!("no-square", text = quote(text); "{text} is not a square: expected 1 to 25"))
        })?;
        Ok((mv, None))
    }

    fn write_position(&self, format: PositionFormat) -> Option<String> {
        (format == PositionFormat::Ninefold).then(|| self.to_string())
    }

    fn write_move(mv: FiveMove, _: Side, notation: Notation) -> Option<String> {
        (notation == Notation::Ninefold).then(|| mv.to_string())
    }
}

/// The rows of a board that the terminal drew. Unlike a line of scores, a row has no gap and shows
/// only marks, dots and the numbers of its squares.
fn drawn_rows(text: &str) -> Option<String> {
    let is_face = |face: &&str| {
        drawn_mark(face).is_some() || face.trim() == "·" || face.parse::<FiveMove>().is_ok()
    };
    let rows = text.lines().filter_map(framed).filter(|faces| faces.iter().all(is_face));
    let rows: Vec<String> = rows
        .map(|faces| faces.into_iter().map(|face| symbol(drawn_mark(face))).collect())
        .collect();
    (!rows.is_empty()).then(|| rows.join("/"))
}

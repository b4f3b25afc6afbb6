//! A move as two numbers, or as two points of the compass.

use crate::games::notation::quote;
use crate::games::{Grid, Notation, ParseError, Ultimate, UltimateMove};

const COMPASS: [&str; 9] = ["NW", "N", "NE", "W", "C", "E", "SW", "S", "SE"];

pub(super) fn read(text: &str, notation: Notation) -> Result<UltimateMove, ParseError> {
    let fail = |cause: &str| ParseError::new(format!("{} is not a move: {cause}", quote(text)));
    if let Some((board, square)) = text.split_once('/') {
        let point = |name: &str| COMPASS.iter().position(|p| p.eq_ignore_ascii_case(name.trim()));
        let mv = point(board).zip(point(square)).map(|(b, s)| UltimateMove::at(b, s));
        return mv.ok_or_else(|| fail(&format!("a compass move is two of {}", COMPASS.join(" "))));
    }
    let ([first, second], shape) = match notation {
        Notation::Ninefold => (["board", "square"], "expected two digits, board then square"),
        Notation::CodinGame => (["row", "column"], "expected two digits, row then column"),
    };
    let (a, b) = two_digits(text).ok_or_else(|| fail(shape))?;
    let mv = match notation {
        Notation::Ninefold => UltimateMove::new(a, b),
        Notation::CodinGame => Ultimate::square_at(a, b),
    };
    let beyond = if a > 8 { first } else { second };
    mv.ok_or_else(|| fail(&format!("there is no {beyond} 9, only 0 to 8")))
}

/// Two digits, which spaces and a comma may part.
fn two_digits(text: &str) -> Option<(usize, usize)> {
    let mut chars = text.chars();
    let (first, second) = (chars.next()?.to_digit(10)?, chars.next_back()?.to_digit(10)?);
    matches!(chars.as_str().trim(), "" | ",").then_some((first as usize, second as usize))
}

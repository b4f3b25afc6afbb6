//! The answer of a CodinGame bot, read as CodinGame's referee reads it.
//!
//! That takes a digit, white space and a digit, and then perhaps white space and a message of at
//! least one character. So one trailing space loses, while the second of two is a message.

use ninefold::Grid;

const OFF_THE_GRID: &str = "is off the grid";

/// The move, or what is wrong, in words that follow "its answer".
pub fn read_answer<G: Grid>(answer: &str) -> Result<G::Move, &'static str> {
    if answer.is_empty() {
        return Err("is an empty line");
    } else if answer.starts_with(is_space) {
        return Err("starts with white space");
    }
    let (row, rest) = split_word(answer);
    let (column, rest) = split_word(rest.trim_start_matches(is_space));
    let (row, column) = (coordinate(row)?, coordinate(column)?);
    if rest.len() == 1 {
        return Err("has a trailing space with no message after it, which CodinGame refuses");
    } else if rest.contains(['\u{85}', '\u{2028}', '\u{2029}']) {
        return Err("has a line separator in its message, which CodinGame refuses");
    }
    G::square_at(row, column).ok_or(OFF_THE_GRID)
}

/// White space as Java's patterns know it.
fn is_space(c: char) -> bool {
    matches!(c, ' ' | '\t'..='\r')
}

fn split_word(text: &str) -> (&str, &str) {
    text.split_at(text.find(is_space).unwrap_or(text.len()))
}

fn coordinate(word: &str) -> Result<usize, &'static str> {
    match word.as_bytes() {
        [digit @ b'0'..=b'9'] | [b'-', digit @ b'0'] => Ok(usize::from(digit - b'0')),
        _ if word.parse::<i64>().is_err() => Err("is not a row and a column"),
        [b'+', ..] => Err("has a plus sign, which CodinGame refuses"),
        [b'0', ..] => Err("has a leading zero, which CodinGame refuses"),
        _ => Err(OFF_THE_GRID),
    }
}

#[cfg(test)]
mod tests {
    use ninefold::Ultimate;

    use super::*;

    fn read(answer: &str) -> Result<(usize, usize), &'static str> {
        read_answer::<Ultimate>(answer).map(Ultimate::coordinates)
    }

    #[test]
    fn what_codingame_accepts() {
        for answer in ["0 5", "0  5", "0\t5", "0 5 hello", "0 5\t1 2", "0 5  ", "-0 5", "0\x0b5"] {
            assert_eq!(read(answer), Ok((0, 5)), "{answer:?}");
        }
    }

    #[test]
    fn what_codingame_refuses() {
        let cases = [
            ("", "empty"),
            (" 4 4", "starts with"),
            ("4 4 ", "trailing space"),
            ("4 4\t", "trailing space"),
            ("04 04", "leading zero"),
            ("4 +4", "plus sign"),
            ("4 9", "off the grid"),
            ("-1 -1", "off the grid"),
            ("4 10", "off the grid"),
            ("4", "a row and a column"),
            ("4 4x", "a row and a column"),
            ("4\u{a0}4", "a row and a column"),
            ("4 4 a\u{2028}", "line separator"),
        ];
        for (answer, flaw) in cases {
            assert!(read(answer).unwrap_err().contains(flaw), "{answer:?}");
        }
    }
}

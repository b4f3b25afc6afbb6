//! Checking move numbers against the moves.

use super::error::ParseError;
use super::text::quote;
use super::token::{Lexeme, Token};
use crate::game::Side;

/// What the numbers of a game count.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    /// `1. 44 40 2. 04`, where O's move may have `1...`.
    Turns,
    /// `1. 44 1. 40 2. 04`
    TurnsTwice,
    /// `1. 44 2. 40 3. 04`
    Plies,
}

/// The ways to count that fit every number so far. A game keeps to one of them.
#[derive(Clone, Copy)]
pub(super) struct Numbering {
    /// A style, and how many plies it counts before the first move.
    ways: [Option<(Style, usize)>; 9],
    marks: usize,
}

impl Numbering {
    /// People count from X's first move, from the first move, or from the empty board.
    pub fn new(marks: usize) -> Numbering {
        let (styles, starts) =
            ([Style::Turns, Style::TurnsTwice, Style::Plies], [marks % 2, 0, marks]);
        Numbering {
            ways: std::array::from_fn(|way| Some((styles[way / 3], starts[way % 3]))),
            marks,
        }
    }

    /// What is left once `digits` stands before the move after `ply` others, with one dot or, if it
    /// `is_reply`, with three. `None` if it is out of step.
    pub fn after_number(self, digits: &str, is_reply: bool, ply: usize) -> Option<Numbering> {
        self.keeping(|style, before| {
            let has_reply = style == Style::Turns && (before + ply) % 2 == 1;
            digits.parse() == Ok(number(style, before + ply)) && is_reply == has_reply
        })
    }

    /// What is left once a move has no number. `None` if every move needs one.
    pub fn after_bare_move(self) -> Option<Numbering> {
        self.keeping(|style, _| style == Style::Turns)
    }

    pub fn out_of_step(self, digits: &str, ply: usize) -> ParseError {
        let due = self
            .ways
            .iter()
            .flatten()
            .next()
            .map_or(1, |&(style, before)| number(style, before + ply));
        let side = Side::BOTH[(self.marks + ply) % 2];
        let fault = match digits.parse::<usize>() {
            Ok(number) if number <= due => {
                format!("{side}'s move {due} comes next, so a move is missing or repeated")
            }
            _ => format!("{side}'s move {due} is missing"),
        };
        ParseError::new(format!(
            "the move number {} is out of step: {fault}, or the number is wrong",
            quote(digits)
        ))
    }

    fn keeping(self, fits: impl Fn(Style, usize) -> bool) -> Option<Numbering> {
        let ways = self.ways.map(|way| way.filter(|&(style, before)| fits(style, before)));
        ways.iter().any(Option::is_some).then_some(Numbering { ways, ..self })
    }
}

fn number(style: Style, plies: usize) -> usize {
    if style == Style::Plies { plies + 1 } else { plies / 2 + 1 }
}

/// Whether the lines start with 1, 2 and so on, with no dots, as the rows of a table do.
pub(super) fn has_row_numbers<'a>(lexemes: impl Iterator<Item = Lexeme<'a>>) -> bool {
    let (mut lexemes, mut rows) = (lexemes.peekable(), 0);
    while let Some(lexeme) = lexemes.next() {
        match lexeme.token {
            Token::Number(..) | Token::Array { .. } => return false,
            Token::Word(word) if lexeme.breaks > 0 => {
                rows += 1;
                if word.parse() != Ok(rows) || lexemes.peek().is_none_or(|next| next.breaks > 0) {
                    return false;
                }
            }
            _ => {}
        }
    }
    rows > 1
}

//! The parts of a game's text, and what a word looks like.

use super::spelling::Notation;
use crate::game::{Outcome, Side};
use crate::games::Sign;

/// What a backslash escapes in a comment.
pub(super) const BRACES: &[char] = &['{', '}'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    /// `[Name "value"]`, with the value still escaped.
    Tag {
        name: &'a str,
        value: &'a str,
    },
    /// A line that starts with `#` or `%`, or anything else in square brackets.
    Aside(&'a str),
    /// A line of prose above a game.
    Title(&'a str),
    /// What stands between braces or after a `;`, still escaped.
    Comment(&'a str),
    /// The digits of `1.` or `1...`, and whether it is the latter.
    Number(&'a str, bool),
    /// A move, or something that should have been one.
    Word(&'a str),
    Sign(Sign),
    Result(&'a str),
    /// The parentheses around a variation.
    Open,
    Close,
    /// The start of a list in square brackets, whose words follow.
    Array {
        is_nested: bool,
    },
    /// Something that is left open, or cannot stand here: what it is, its text and its fault.
    Bad(&'static str, &'a str, &'static str),
}

impl<'a> Token<'a> {
    pub fn word(self) -> Option<&'a str> {
        if let Token::Word(word) = self { Some(word) } else { None }
    }

    pub fn is_move(self, prose: Prose) -> bool {
        self.word().is_some_and(|word| is_like_move(word, prose))
    }

    pub fn is_tag(self, wanted: &str) -> bool {
        matches!(self, Token::Tag { name, .. } if name.eq_ignore_ascii_case(wanted))
    }
}

/// A token, and where it starts.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lexeme<'a> {
    pub token: Token<'a>,
    pub offset: usize,
    pub line: usize,
    pub line_end: usize,
    /// The line ends since the last token. The start of the text counts as two.
    pub breaks: usize,
    pub in_array: bool,
}

/// Which words like `Hi`, `A1` and `2-1` count as moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Prose {
    Never,
    Only(Notation),
    Any,
}

/// Whether `word` could be a move of either game in some notation, or the number of one.
pub(super) fn is_like_move(word: &str, prose: Prose) -> bool {
    let word = word.trim_end_matches(['!', '?']);
    match Notation::of_word(word) {
        Some(notation) if notation.looks_like_prose() => {
            [Prose::Any, Prose::Only(notation)].contains(&prose)
        }
        Some(_) => true,
        None => matches!(
            word.trim_end_matches('.').as_bytes(),
            [b'0'..=b'9'] | [b'0'..=b'9' | b'-', b'0'..=b'9']
        ),
    }
}

/// The outcome that chess's `1-0`, `0-1` or `1/2-1/2` stands for, however its points are written.
pub(crate) fn chess_result(text: &str) -> Option<Outcome> {
    let halves = |points: &str| match points.trim() {
        "0" | "0.0" => Some(0),
        "½" | "1/2" | "0.5" | "0,5" | ".5" => Some(1),
        "1" | "1.0" => Some(2),
        _ => None,
    };
    let (x, o) = text.split_once(['-', '–', '—', ':'])?;
    match (halves(x)?, halves(o)?) {
        (2, 0) => Some(Outcome::Win(Side::X)),
        (0, 2) => Some(Outcome::Win(Side::O)),
        (1, 1) => Some(Outcome::Draw),
        _ => None,
    }
}

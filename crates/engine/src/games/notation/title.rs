//! Telling a title from a line of moves.

use super::Notation;
use super::lexer::{Lexer, Token};
use super::text::{is_separator, trim, url_value};

/// Which words like `Hi`, `A1` and `2-1` count as moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Prose {
    Never,
    Only(Notation),
    Any,
}

/// Whether `word` could be a move of either game in some notation, or the number of one.
pub(super) fn is_like_move(word: &str, prose: Prose) -> bool {
    let word = url_value(word, "actions").unwrap_or(word);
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

/// Whether `line`, which no move precedes, is a title. The moves `below` it tell what its words are.
pub(super) fn is_first_title(line: &str, below: &str, follows_tags: bool) -> bool {
    let next = below.lines().map(trim).find(|line| !line.is_empty() && !line.starts_with('#'));
    let prose = match next {
        Some(next) if next.starts_with('[') && !follows_tags => Prose::Never,
        Some(next) if !Lexer::tokens(line).any(|token| matches!(token, Token::Bad(..))) => {
            let first = Lexer::tokens(next).find(|token| !matches!(token, Token::Number(_)));
            match first {
                Some(Token::Word(word)) if is_like_move(word, Prose::Never) => Prose::Never,
                Some(Token::Word(word)) => Notation::of_word(word).map_or(Prose::Any, Prose::Only),
                _ => Prose::Any,
            }
        }
        _ => Prose::Any,
    };
    is_prose(line, prose)
}

/// Whether `line`, which follows a game and an empty line, is the title of the next game.
pub(super) fn is_later_title(line: &str, below: &str) -> bool {
    let next = below.lines().map(trim).find(|line| !line.is_empty());
    next.is_some_and(|next| next.starts_with('[')) && is_prose(line, Prose::Any)
}

/// A line that is mostly moves is no title: it has a slip in it.
fn is_prose(line: &str, prose: Prose) -> bool {
    let is_movetext = |token: Token<'_>| match token {
        Token::Word(word) => is_like_move(word, prose),
        Token::Result(_) => prose == Prose::Any || line.contains('.'),
        _ => true,
    };
    let mut tokens = Lexer::tokens(line);
    let starts_well = match tokens.next() {
        Some(Token::Open) => matches!(tokens.next(), Some(Token::Number(_))),
        first => !matches!(first, Some(Token::Sign(_) | Token::Close | Token::Bad(..))),
    };
    let uncommented = line.split('{').next().unwrap_or(line);
    let is_sound = Lexer::tokens(line).all(is_movetext);
    let fields = || uncommented.split(is_separator).filter(|field| !field.is_empty());
    let moves = fields().filter(|field| is_like_move(field.trim_end_matches(['!', '?']), prose));
    !(starts_well && is_sound) && 2 * moves.count() <= fields().count()
}

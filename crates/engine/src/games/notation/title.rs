//! Telling a title from a line of moves.

use super::lexer::Lexer;
use super::spelling::Notation;
use super::text::{is_separator, trim};
use super::token::{Lexeme, Prose, Token, is_like_move};

/// As much of a line as is looked at to tell whether it is a title.
const SAMPLE_BYTES: usize = 4096;

/// The tokens of a lexer, with each line that looks like a title made one token.
#[derive(Clone)]
pub(super) struct Titled<'a> {
    pub lexer: Lexer<'a>,
    reads_titles: bool,
    awaits_title: bool,
    has_tags: bool,
}

impl<'a> Titled<'a> {
    pub fn new(lexer: Lexer<'a>, reads_titles: bool) -> Titled<'a> {
        Titled { lexer, reads_titles, awaits_title: true, has_tags: false }
    }

    fn is_title(&self, lexeme: Lexeme<'_>) -> bool {
        let (line, below) = self.lexer.line_from(lexeme);
        let line = &line[..line.floor_char_boundary(SAMPLE_BYTES)];
        match lexeme.token {
            Token::Tag { .. } | Token::Aside(_) | Token::Array { .. } | Token::Comment(_) => false,
            // It may start with a bracket, if that is the only one in all that is left.
            _ if line.starts_with(['[', '{', ';']) => {
                (self.awaits_title && !self.has_tags)
                    && (line.contains(char::is_alphabetic) && !line.contains('"'))
                    && ![&line[1..], below].iter().any(|text| text.contains(['[', ']', '{', '}']))
                    && is_first_title(&line[1..], below, false)
            }
            _ if self.awaits_title => is_first_title(line, below, self.has_tags),
            _ => lexeme.breaks > 1 && is_later_title(line, below),
        }
    }
}

impl<'a> Iterator for Titled<'a> {
    type Item = Lexeme<'a>;

    fn next(&mut self) -> Option<Lexeme<'a>> {
        let mut lexeme = self.lexer.next()?;
        if self.reads_titles && lexeme.breaks > 0 && !lexeme.in_array && self.is_title(lexeme) {
            lexeme.token = Token::Title(trim(self.lexer.line_from(lexeme).0));
            self.lexer.skip_line();
        }
        self.has_tags |= matches!(lexeme.token, Token::Tag { .. });
        self.awaits_title &= matches!(lexeme.token, Token::Tag { .. } | Token::Aside(_));
        Some(lexeme)
    }
}

/// Whether `line`, which no move precedes, is a title. The moves `below` it tell what its words are.
pub(super) fn is_first_title(line: &str, below: &str, follows_tags: bool) -> bool {
    let next =
        below.lines().map(trim).find(|line| !line.is_empty() && !line.starts_with(['#', '%']));
    let prose = match next {
        None => return false,
        Some(next) if next.starts_with('[') && !follows_tags => Prose::Never,
        Some(next) if !Lexer::tokens(line).any(|token| matches!(token, Token::Bad(..))) => {
            let first = Lexer::tokens(next).find(|token| !matches!(token, Token::Number(..)));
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
        Token::Result(result) => prose == Prose::Any || !line.starts_with(result),
        _ => true,
    };
    let mut tokens = Lexer::tokens(line);
    let starts_well = match tokens.next() {
        Some(Token::Open) => matches!(tokens.next(), Some(Token::Number(..))),
        first => !matches!(first, Some(Token::Sign(_) | Token::Close | Token::Bad(..))),
    };
    let uncommented = line.split('{').next().unwrap_or(line);
    let is_sound = Lexer::tokens(line).all(is_movetext);
    let fields = || uncommented.split(is_separator).filter(|field| !field.is_empty());
    let moves = fields().filter(|field| is_like_move(field, prose));
    !(starts_well && is_sound) && 2 * moves.count() <= fields().count()
}

//! Telling a title from a line of moves.

use super::error::{ParseError, ParseErrorKind};
use super::lexer::Lexer;
use super::link::Link;
use super::spelling::Notation;
use super::text::{is_separator, quote, trim};
use super::token::{Lexeme, Prose, Token, is_like_move};
use crate::diagnostic;
use crate::games::Grid;

/// As much of a line as is looked at to tell whether it is a title.
const SAMPLE_BYTES: usize = 4096;

/// The tokens of a lexer, with each line that looks like a title made one token.
#[derive(Clone)]
pub(super) struct Titled<'a> {
    pub lexer: Lexer<'a>,
    awaits_title: bool,
    has_tags: bool,
}

impl<'a> Titled<'a> {
    pub fn new(lexer: Lexer<'a>) -> Titled<'a> {
        Titled { lexer, awaits_title: true, has_tags: false }
    }

    fn is_title(&self, lexeme: Lexeme<'_>) -> bool {
        let (line, below) = self.lexer.line_from(lexeme);
        let line = &line[..line.floor_char_boundary(SAMPLE_BYTES)];
        match lexeme.token {
            Token::Tag { .. } | Token::Aside(_) | Token::Array { .. } | Token::Comment(_) => false,
            // It may start with a bracket, if that is the only one in all that is left.
            _ if line.starts_with(['[', '{', ';']) => {
                let has_more = |text: &str| text.contains(['[', ']', '{', '}', '"']);
                (self.awaits_title && !self.has_tags && !has_more(&line[1..]) && !has_more(below))
                    && line.contains(char::is_alphabetic)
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
        if lexeme.breaks > 0 && !lexeme.in_array && self.is_title(lexeme) {
            lexeme.token = Token::Title(trim(self.lexer.line_from(lexeme).0));
            self.lexer.skip_line();
        }
        self.has_tags |= matches!(lexeme.token, Token::Tag { .. });
        self.awaits_title &= matches!(lexeme.token, Token::Tag { .. } | Token::Aside(_));
        Some(lexeme)
    }
}

/// Whether `line`, which no move precedes, is a title. The moves `below` it tell what its words are.
fn is_first_title(line: &str, below: &str, follows_tags: bool) -> bool {
    let next =
        below.lines().map(trim).find(|line| !line.is_empty() && !line.starts_with(['#', '%']));
    let Some(next) = next else { return false };
    let prose = match Lexer::tokens(next).find(|token| !matches!(token, Token::Number(..))) {
        _ if next.starts_with('[') && !follows_tags => Prose::Never,
        Some(Token::Word(word)) if is_like_move(word, Prose::Never) => Prose::Never,
        Some(Token::Word(word)) => Notation::of_word(word).map_or(Prose::Any, Prose::Only),
        _ => Prose::Any,
    };
    is_prose(line, prose)
}

/// Whether `line`, which follows a game and an empty line, is the title of the next game.
fn is_later_title(line: &str, below: &str) -> bool {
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
    let moves = fields().filter(|field| is_like_move(field, prose)).count();
    !(starts_well && is_sound || moves > 0 && line.ends_with('*')) && 2 * moves <= fields().count()
}

/// Whether a game from `start` could begin in `title`: it starts with a move or holds a link, or a
/// move in it could be followed by the next one, or by the `first` below it.
pub(super) fn may_hold_moves<G: Grid>(
    title: &str,
    start: G,
    first: G::Move,
    notation: Notation,
) -> bool {
    let spaced = title.replace(|c| ":;=\"'[]{}".contains(c), " ");
    let words: Vec<_> =
        Lexer::tokens(spaced.trim_end_matches('.')).map(|it| it.word().unwrap_or("")).collect();
    let read = |word: &str| G::read_move(word, notation).ok().map(|(mv, _)| mv);
    let moves_at = |at: usize| match (&words[at..], notation) {
        ([row, column, ..], Notation::CodinGame) => {
            Vec::from_iter(read(&format!("{row} {column}")))
        }
        // Dashes may join moves, but a date has a longer part.
        ([word, ..], _) if read(word).is_none() && word.split('-').all(|part| part.len() <= 2) => {
            word.split('-').filter_map(read).collect()
        }
        (rest, _) => Vec::from_iter(rest.first().and_then(|word| read(word))),
    };
    let moves: Vec<_> = (0..words.len()).flat_map(moves_at).collect();
    let follows = |mv, next| start.play(mv).and_then(|after| after.play(next)).is_ok();
    !moves_at(0).is_empty()
        || moves.windows(2).any(|pair| follows(pair[0], pair[1]))
        || moves.iter().any(|&mv| follows(mv, first))
        || title.split_whitespace().any(Link::is_game)
}

pub(super) fn title_or_moves((title, line): (&str, usize)) -> ParseError {
    let cause = diagnostic!("title-or-moves", text = quote(title);
        "{text} may be a title or hold moves: start a title with #, or leave only the moves");
    ParseErrorKind::Ambiguous.because(cause).on_line(line)
}

//! Cutting the text of games into tokens. Every character but a separator is in one.

use super::brackets::{self, ARRAY_PUNCTUATION};
use super::text::{is_separator, trim, unescaped_chars, url_value};
use super::{Notation, title};
use crate::games::Sign;

/// What a backslash escapes in a comment.
pub(super) const BRACES: &[char] = &['{', '}'];

/// As much of a line as is looked at to tell whether it is a title.
const TITLE_SAMPLE_BYTES: usize = 4096;

/// The results of chess, as they end a list of moves.
const RESULTS: [&str; 9] = ["1-0", "0-1", "1/2-1/2", "½-½", "*", "1–0", "0–1", "1/2–1/2", "½–½"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    /// `[Name "value"]`, with the value still escaped.
    Tag {
        name: &'a str,
        value: &'a str,
    },
    /// A line that starts with `#`, or anything else in square brackets.
    Aside(&'a str),
    /// A line of prose above a game.
    Title(&'a str),
    /// What stands between braces, still escaped.
    Comment(&'a str),
    /// The digits of `1.` or `1...`.
    Number(&'a str),
    /// A move, or something that should have been one.
    Word(&'a str),
    Sign(Sign),
    Result(&'a str),
    /// The parentheses around a variation.
    Open,
    Close,
    /// The start of a list in square brackets, or of a tuple, whose words follow.
    Array {
        is_nested: bool,
    },
    /// Something that is left open, or cannot stand here: what it is, its text and its fault.
    Bad(&'static str, &'a str, &'static str),
}

/// A token, and where it starts.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lexeme<'a> {
    pub token: Token<'a>,
    pub offset: usize,
    pub line: usize,
    line_end: usize,
    /// The line ends since the last token. The start of the text counts as two.
    pub breaks: usize,
    pub in_array: bool,
}

/// It is cheap to clone, for looking ahead.
#[derive(Clone)]
pub(super) struct Lexer<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
    line_end: usize,
    breaks: usize,
    array_depth: usize,
    /// Whether the text is a tuple, which is an array that lasts to its end.
    is_tuple: bool,
    /// The uttt.ai actions that are left of the last word.
    actions: &'a str,
    reads_titles: bool,
    awaits_title: bool,
    has_tags: bool,
    /// Whether the tag of a saved game has been seen.
    is_saved: bool,
}

impl<'a> Lexer<'a> {
    /// `text` has line feeds for line ends, and starts on line number `line`.
    pub fn new(text: &'a str, line: usize, reads_titles: bool) -> Lexer<'a> {
        let line_end = text.find('\n').unwrap_or(text.len());
        let is_tuple = brackets::is_tuple(text);
        Lexer { is_tuple, ..Lexer::at(text, 0, line, line_end, reads_titles) }
    }

    /// A lexer for another game, which starts with `first`.
    pub fn restarted(&self, first: Lexeme<'_>) -> Lexer<'a> {
        Lexer::at(self.text, first.offset, first.line, first.line_end, self.reads_titles)
    }

    fn at(
        text: &'a str,
        offset: usize,
        line: usize,
        line_end: usize,
        reads_titles: bool,
    ) -> Lexer<'a> {
        Lexer {
            text,
            offset,
            line,
            line_end,
            breaks: 2,
            array_depth: 0,
            is_tuple: false,
            actions: "",
            reads_titles,
            awaits_title: reads_titles,
            has_tags: false,
            is_saved: false,
        }
    }

    /// The tokens of a piece of text that has no title, and is no whole tuple.
    pub fn tokens(text: &'a str) -> impl Iterator<Item = Token<'a>> {
        Lexer { is_tuple: false, ..Lexer::new(text, 1, false) }.map(|lexeme| lexeme.token)
    }

    /// Goes back to read a title as moves.
    pub fn reread(&mut self, title: Lexeme<'a>) {
        (self.offset, self.breaks, self.reads_titles) = (title.offset, title.breaks, false);
    }

    fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    fn take(&mut self, len: usize) -> &'a str {
        let taken = &self.rest()[..len];
        self.offset += len;
        if self.offset > self.line_end {
            self.line += taken.matches('\n').count();
            self.line_end = self.rest().find('\n').map_or(self.text.len(), |at| self.offset + at);
        }
        taken
    }

    fn take_until(&mut self, ends: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest().find(ends).unwrap_or(self.rest().len()))
    }

    fn skip_separators(&mut self) {
        while let Some(c) = self.rest().chars().next() {
            match c {
                '\n' => self.breaks += 1,
                '[' if self.array_depth > 0 => self.array_depth += 1,
                ']' if self.array_depth > 0 => self.array_depth -= 1,
                _ if self.array_depth > 0 && ARRAY_PUNCTUATION.contains(&c) => {}
                _ if is_separator(c) => {}
                _ => return,
            }
            self.take(c.len_utf8());
        }
    }

    fn token(&mut self, first: char) -> Token<'a> {
        let (line, below) = self.rest().split_at(self.line_end - self.offset);
        let starts_line = self.breaks > 0 && self.array_depth == 0;
        match first {
            '#' if starts_line => Token::Aside(trim(self.take(line.len()))),
            '[' | '{' if starts_line && self.is_stray_title(line, below) => {
                Token::Title(trim(self.take(line.len())))
            }
            '[' => {
                let is_saved = self.is_saved || below.starts_with("\n[Ninefold");
                let (token, len) = brackets::read(line, self.rest(), is_saved);
                self.array_depth += usize::from(matches!(token, Token::Array { .. }));
                self.take(len);
                token
            }
            '{' => self.comment(),
            '(' if self.is_tuple => {
                self.array_depth = 1;
                self.take(1);
                Token::Array { is_nested: self.rest().contains('(') }
            }
            _ if starts_line && self.is_title(line, below) => {
                Token::Title(trim(self.take(line.len())))
            }
            '(' | ')' | '}' | ']' => match self.take(1) {
                "(" => Token::Open,
                ")" => Token::Close,
                stray => Token::Bad("the bracket", stray, "closes nothing"),
            },
            '!' | '?' | '$' if !starts_query(line) => {
                let is_glyph = |c| c == '!' || c == '?';
                let is_part = |c: char| if first == '$' { c.is_ascii_digit() } else { is_glyph(c) };
                let len = line[1..].find(|c| !is_part(c)).map_or(line.len(), |len| len + 1);
                let text = self.take(len);
                Sign::read(text).map_or(Token::Bad("the sign", text, "is unknown"), Token::Sign)
            }
            _ => self.number().unwrap_or_else(|| self.word()),
        }
    }

    fn is_title(&self, line: &str, below: &str) -> bool {
        let line = &line[..line.floor_char_boundary(TITLE_SAMPLE_BYTES)];
        match self.awaits_title {
            _ if !self.reads_titles => false,
            true => title::is_first_title(line, below, self.has_tags),
            false => self.breaks > 1 && title::is_later_title(line, below),
        }
    }

    /// Whether `line` is a title that starts with a bracket, the only one in all that is left.
    fn is_stray_title(&self, line: &str, below: &str) -> bool {
        self.awaits_title
            && !self.has_tags
            && line[1..].contains(char::is_alphabetic)
            && !line.contains('"')
            && !self.rest()[1..].contains(['[', ']', '{', '}'])
            && self.is_title(&line[1..], below)
    }

    /// A comment ends before the next one starts, so that a lost brace cannot swallow moves.
    fn comment(&mut self) -> Token<'a> {
        match unescaped_chars(&self.rest()[1..], BRACES).find(|(_, c)| BRACES.contains(c)) {
            Some((len, '}')) => Token::Comment(&self.take(len + 2)[1..=len]),
            next => {
                let len = next.map_or(self.rest().len(), |(len, _)| len + 1);
                let start = self.take(len).lines().next().unwrap_or("");
                Token::Bad("the comment", start, "does not end with }")
            }
        }
    }

    /// The dots of `1. ... 40` belong to the number.
    fn number(&mut self) -> Option<Token<'a>> {
        let is_dot = |c| c == '.' || c == '…';
        let after = self.rest().trim_start_matches(|c: char| c.is_ascii_digit());
        let follows_number = self.text[..self.offset].ends_with(is_dot);
        if after.len() == self.rest().len() || !after.starts_with(is_dot) || follows_number {
            return None;
        }
        let digits = self.take(self.rest().len() - after.len());
        self.take_until(|c| !is_dot(c));
        if self.rest().starts_with(" ..") || self.rest().starts_with(" …") {
            self.take(1);
            self.take_until(|c| !is_dot(c));
        }
        Some(Token::Number(digits))
    }

    fn word(&mut self) -> Token<'a> {
        let (start, in_array) = (self.offset, self.array_depth > 0);
        let ends = |c| is_separator(c) || in_array && (ARRAY_PUNCTUATION.contains(&c) || c == ']');
        let mut word = self.take_until(|c| ends(c) || "()[]{}!?$".contains(c));
        if word.len() > 3 && word.contains('=') || starts_query(self.rest()) {
            self.take_until(ends);
            word = &self.text[start..self.offset];
        }
        if let Some(sign) = Sign::read(word) {
            return Token::Sign(sign);
        }
        // A full stop may end a list, and chess has its marks for check and mate.
        let word =
            word.strip_suffix(['.', '+', '#']).filter(|word| !word.is_empty()).unwrap_or(word);
        if RESULTS.contains(&word) {
            return Token::Result(word);
        }
        self.actions = url_value(word, "actions").unwrap_or(word);
        self.action()
    }

    /// Cuts uttt.ai actions before each side's letter. Any other word stays whole.
    fn action(&mut self) -> Token<'a> {
        let is_action = Notation::of_word(self.actions) == Some(Notation::UtttAi);
        let next = is_action.then(|| self.actions[1..].find(['x', 'X', 'o', 'O'])).flatten();
        let word;
        (word, self.actions) = self.actions.split_at(next.map_or(self.actions.len(), |at| at + 1));
        Token::Word(word)
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Lexeme<'a>;

    fn next(&mut self) -> Option<Lexeme<'a>> {
        if self.actions.is_empty() {
            self.skip_separators();
        }
        let Lexer { offset, line, line_end, .. } = *self;
        let in_array = self.array_depth > 0;
        let token = match self.rest().chars().next() {
            _ if !self.actions.is_empty() => self.action(),
            Some(first) => self.token(first),
            None if !self.is_tuple && std::mem::take(&mut self.array_depth) > 0 => {
                Token::Bad("the list", "[", "does not end with ]")
            }
            None => return None,
        };
        match token {
            Token::Tag { name, .. } => {
                self.has_tags = true;
                self.is_saved |= name.eq_ignore_ascii_case("Ninefold");
            }
            Token::Aside(_) => {}
            _ => self.awaits_title = false,
        }
        let lexeme = Lexeme {
            token,
            offset,
            line,
            line_end,
            breaks: std::mem::take(&mut self.breaks),
            in_array,
        };
        // A link to uttt.ai may have no actions.
        Some(if token == Token::Word("") {
            Lexeme { token: Token::Comment(""), ..lexeme }
        } else {
            lexeme
        })
    }
}

/// Whether `text` starts as the query of a URL does, with `?name=`.
fn starts_query(text: &str) -> bool {
    let Some(name) = text.strip_prefix('?').filter(|name| name.starts_with(char::is_alphabetic))
    else {
        return false;
    };
    name.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_').starts_with('=')
}

//! Cutting the text of games into tokens. Every character but a separator is in one.

use super::brackets::{self, ARRAY_PUNCTUATION};
use super::text::{is_separator, trim, unescaped_chars};
use super::token::{BRACES, Lexeme, Prose, Token, chess_result};
use crate::games::Sign;

/// How deep braces may lie within a comment. It bounds the search for one that is missing.
const MAX_BRACES: usize = 8;

/// It is cheap to clone, for looking ahead.
#[derive(Clone, Default)]
pub(super) struct Lexer<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
    line_end: usize,
    breaks: usize,
    array_depth: usize,
    /// Whether the tag of a saved game has been seen.
    is_saved: bool,
}

impl<'a> Lexer<'a> {
    /// `text` has line feeds for line ends, and starts on line number `line`.
    pub fn new(text: &'a str, line: usize) -> Lexer<'a> {
        let line_end = text.find('\n').unwrap_or(text.len());
        Lexer { text, line, line_end, breaks: 2, ..Lexer::default() }
    }

    /// A lexer for another game, which starts with this lexeme.
    pub fn restarted(&self, Lexeme { offset, line, line_end, .. }: Lexeme<'_>) -> Lexer<'a> {
        Lexer { text: self.text, offset, line, line_end, breaks: 2, ..Lexer::default() }
    }

    pub fn tokens(text: &'a str) -> impl Iterator<Item = Token<'a>> {
        Lexer::new(text, 1).map(|lexeme| lexeme.token)
    }

    /// The line from `lexeme` on, and all that is below it.
    pub fn line_from(&self, lexeme: Lexeme<'_>) -> (&'a str, &'a str) {
        self.text[lexeme.offset..].split_at(lexeme.line_end - lexeme.offset)
    }

    pub fn skip_line(&mut self) -> &'a str {
        self.take(self.line_end - self.offset)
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

    fn skip_separators(&mut self) {
        while let Some(c) = self.rest().chars().next() {
            let in_array = self.array_depth > 0;
            match c {
                '\n' => self.breaks += 1,
                // A list that is left open ends before the next saved game.
                '[' if in_array && !self.rest().starts_with("[Ninefold") => self.array_depth += 1,
                ']' if in_array => self.array_depth -= 1,
                _ if in_array && ARRAY_PUNCTUATION.contains(&c) => {}
                ';' if self.remark().is_some() => return,
                _ if is_separator(c) => {}
                _ => return,
            }
            self.take(c.len_utf8());
        }
    }

    /// The rest of the line from a `;`, unless that only separates moves.
    fn remark(&self) -> Option<Token<'a>> {
        let after = &self.text[self.offset + 1..self.line_end];
        let part = after.split(';').next()?;
        let before = self.text[..self.offset].rsplit([';', '\n']).next()?;
        let is_first = !self.text[..self.offset - before.len()].ends_with(';');
        let is_only = is_first && part.len() == after.len();
        let is_prose = |token: Token<'_>| token.word().is_some() && !token.is_move(Prose::Any);
        let first = Lexer::tokens(part).next()?;
        if is_prose(first) && (is_only || trim(part).starts_with(char::is_alphabetic)) {
            return Some(Token::Comment(after));
        }
        // Otherwise it must stand as a remark's would: alone, and set off from the moves.
        let (starts_line, words) = (trim(before).is_empty(), before.split_whitespace().count());
        let is_set_off = words > 1 && before.ends_with(' ') || words > 2 && before.contains('.');
        let is_uneven =
            words > 1 && !before.contains(['.', ',']) && part.split_whitespace().count() != words;
        match first {
            _ if !is_only || !(starts_line || is_set_off || is_uneven) => None,
            Token::Number(..) if !starts_line => None,
            _ if Lexer::tokens(part).any(is_prose) => Some(Token::Comment(after)),
            Token::Word(_) | Token::Number(..) => {
                let fault =
                    "after a ; may be a remark or more moves: put it in braces, or delete the ;";
                Some(Token::Bad("the text", trim(after), fault))
            }
            _ => None,
        }
    }

    fn token(&mut self, first: char) -> Token<'a> {
        let (line, below) = self.rest().split_at(self.line_end - self.offset);
        match first {
            '#' | '%' if self.breaks > 0 && self.array_depth == 0 => {
                Token::Aside(trim(self.skip_line()))
            }
            ';' => self.remark().unwrap_or(Token::Comment(self.skip_line())),
            '[' => {
                let is_saved = self.is_saved || below.starts_with("\n[Ninefold");
                let (token, len) = brackets::read(line, self.rest(), is_saved);
                self.array_depth = matches!(token, Token::Array { .. }).into();
                self.take(len);
                token
            }
            '{' => self.comment(),
            '(' | ')' | '}' | ']' => match self.take(1) {
                "(" => Token::Open,
                ")" => Token::Close,
                stray => Token::Bad("the bracket", stray, "closes nothing"),
            },
            '!' | '?' | '$' => {
                let is_glyph = |c| c == '!' || c == '?';
                let is_part = |c: char| if first == '$' { c.is_ascii_digit() } else { is_glyph(c) };
                let len = line[1..].find(|c| !is_part(c)).map_or(line.len(), |len| len + 1);
                let text = self.take(len);
                Sign::read(text).map_or(Token::Bad("the sign", text, "is unknown"), Token::Sign)
            }
            _ => self.word(line),
        }
    }

    /// Braces within a comment come in pairs, so that a lost one cannot swallow moves.
    fn comment(&mut self) -> Token<'a> {
        let mut depth = 0;
        let end = unescaped_chars(self.rest(), BRACES).find(|&(_, c)| {
            depth = depth + usize::from(c == '{') - usize::from(c == '}');
            depth == 0 || depth > MAX_BRACES
        });
        match end {
            Some((len, '}')) => Token::Comment(&self.take(len + 1)[1..len]),
            _ => Token::Bad("the comment", self.skip_line(), "does not end with }"),
        }
    }

    /// A move, a number, a result or a sign, with which `line` starts.
    fn word(&mut self, line: &'a str) -> Token<'a> {
        let is_dot = |c| c == '.' || c == '…';
        let past_digits = |text: &'a str| text.trim_start_matches(|c: char| c.is_ascii_digit());
        // uttt.ai writes its actions with nothing between them.
        let past_action = |text: &'a str| {
            let digits = text.strip_prefix(['x', 'X', 'o', 'O'])?;
            Some(past_digits(digits)).filter(|after| after.len() < digits.len())
        };
        if let Some(next) = past_action(line).filter(|&next| past_action(next).is_some()) {
            return Token::Word(self.take(line.len() - next.len()));
        }
        let in_array = self.array_depth > 0;
        let ends = |c| {
            is_separator(c) || in_array && ARRAY_PUNCTUATION.contains(&c) || "()[]{}!?$".contains(c)
        };
        let whole = &line[..line.find(ends).unwrap_or(line.len())];
        // A full stop may end a list, and chess has its marks for check and mate.
        let word =
            whole.strip_suffix(['.', '+', '#']).filter(|word| !word.is_empty()).unwrap_or(whole);
        let is_result = word == "*" || chess_result(word).is_some();

        // The dots of `1.`, `1 ...` and `1. ...` belong to the number.
        let (digits, after) = line.split_at(line.len() - past_digits(line).len());
        let may_count = !digits.is_empty() && !self.text[..self.offset].ends_with(is_dot);
        if may_count && !is_result && after.trim_start().starts_with(is_dot) {
            let dots = after.split(|c: char| !is_dot(c) && !c.is_whitespace()).next().unwrap_or("");
            self.take(digits.len() + dots.len());
            return Token::Number(digits, dots.trim() != ".");
        }
        self.take(whole.len());
        let plain = if is_result { Token::Result(word) } else { Token::Word(word) };
        Sign::read(whole).map_or(plain, Token::Sign)
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Lexeme<'a>;

    fn next(&mut self) -> Option<Lexeme<'a>> {
        self.skip_separators();
        let Lexer { offset, line, line_end, .. } = *self;
        let in_array = self.array_depth > 0;
        let token = match self.rest().chars().next() {
            Some(first) => self.token(first),
            None if std::mem::take(&mut self.array_depth) > 0 => {
                Token::Bad("the list", "[", "does not end with ]")
            }
            None => return None,
        };
        self.is_saved |= token.is_tag("Ninefold");
        let breaks = std::mem::take(&mut self.breaks);
        Some(Lexeme { token, offset, line, line_end, breaks, in_array })
    }
}

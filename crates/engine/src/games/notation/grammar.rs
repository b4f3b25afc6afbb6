//! From the tokens of one game to its tree.
//!
//! ```text
//! game = title? (array | line) result?
//! line = (number? move sign* ("(" line ")")*)*
//! ```
//!
//! Tags, asides and comments may stand anywhere. A variation replaces the move before it.

use super::doubts::Doubts;
use super::lexer::{BRACES, Lexeme, Lexer, Token};
use super::sheet::Sheet;
use super::text::unescape;
use super::title::{Prose, is_like_move};
use super::{Notation, ParseError, ParseErrorKind, brackets, quote};
use crate::games::tree::{Remarks, tidy};
use crate::games::{GameKind, GameTree, Grid, NodeId};

/// What the text of a game holds, but for its tags.
pub(crate) struct Movetext<G: Grid> {
    pub tree: GameTree<G>,
    pub title: Option<String>,
    /// The lines above the tags.
    pub heading: Vec<String>,
    /// The result after the moves, and its line.
    pub result: Option<(String, usize)>,
    pub doubts: Doubts,
}

/// Where the main line or a variation has got to.
#[derive(Clone)]
struct Place<G> {
    node: NodeId,
    position: G,
    ply: usize,
}

struct Line<G> {
    now: Place<G>,
    /// The place before the last move, once the line has one.
    before: Option<Place<G>>,
    /// What stands before the first move of a variation.
    lead_in: Remarks,
    opened_on: usize,
}

struct Grammar<'a, G: Grid> {
    lexer: Lexer<'a>,
    notation: Notation,
    is_saved: bool,
    /// The notation of the moves below any title, if it identifies itself.
    own_notation: Option<Notation>,
    line: Line<G>,
    /// The lines that the current one is a variation of.
    outer: Vec<Line<G>>,
    /// The notation of the first move.
    first: Option<Notation>,
    has_array: bool,
    has_tags: bool,
    read: Movetext<G>,
}

/// `notation` is what plain numbers mean.
pub(super) fn read<G: Grid>(
    sheet: &Sheet<'_>,
    start: G,
    notation: Notation,
) -> Result<Movetext<G>, ParseError> {
    let tree = GameTree::new(start);
    let line = Line::new(Place { node: tree.root(), position: start, ply: 0 }, 0);
    let read = Movetext {
        tree,
        title: None,
        heading: Vec::new(),
        result: None,
        doubts: Doubts::new(&start),
    };
    let mut grammar = Grammar {
        lexer: sheet.lexer(),
        notation,
        is_saved: sheet.is_saved(),
        own_notation: sheet.notation,
        line,
        outer: Vec::new(),
        first: None,
        has_array: false,
        has_tags: false,
        read,
    };
    while let Some(lexeme) = grammar.lexer.next() {
        grammar.take(lexeme).map_err(|error| error.on_line(lexeme.line))?;
    }
    if !grammar.outer.is_empty() {
        return Err(
            ParseError::new("a variation does not end with )").on_line(grammar.line.opened_on)
        );
    }
    grammar.read.tree.end_at(grammar.line.now.node);
    Ok(grammar.read)
}

impl<G> Line<G> {
    fn new(now: Place<G>, opened_on: usize) -> Line<G> {
        Line { now, before: None, lead_in: Remarks::default(), opened_on }
    }
}

impl<'a, G: Grid> Grammar<'a, G> {
    fn take(&mut self, lexeme: Lexeme<'a>) -> Result<(), ParseError> {
        match lexeme.token {
            Token::Word(word) => self.word(word, lexeme)?,
            Token::Number(digits) => self.number(digits, lexeme)?,
            Token::Comment(text) => self.remarks().add_comment(&unescape(text, BRACES)),
            Token::Sign(_) if self.line.before.is_none() => {
                return Err(ParseError::new("a sign has no move before it"));
            }
            Token::Sign(sign) => self.remarks().add_sign(sign),
            Token::Open => self.open(lexeme.line),
            Token::Close => self.close()?,
            Token::Aside(text) => self.aside(text, lexeme.line)?,
            Token::Title(text) => self.title(text, lexeme),
            Token::Tag { .. }
                if !self.has_tags && self.first.is_none() && self.outer.is_empty() =>
            {
                let lines = std::mem::take(&mut self.remarks().lines);
                self.read.heading.extend(lines);
                self.has_tags = true;
            }
            Token::Tag { .. } => {}
            Token::Result(_) if !self.outer.is_empty() => {
                return Err(ParseError::new("a result cannot stand in a variation"));
            }
            Token::Result(_) if self.read.result.is_some() => {
                return Err(ParseError::new("a second result"));
            }
            Token::Result(text) => self.read.result = Some((text.to_owned(), lexeme.line)),
            Token::Array { .. } if self.first.is_some() => return Err(partly_in_brackets()),
            Token::Array { is_nested: true } if self.notation != Notation::CodinGame => {
                return Err(ParseError::new("a list of pairs is read only as rows and columns"));
            }
            Token::Array { .. } => self.has_array = true,
            Token::Bad(what, text, fault) => {
                return Err(ParseError::new(format!("{what} {} {fault}", quote(text))));
            }
        }
        Ok(())
    }

    fn remarks(&mut self) -> &mut Remarks {
        match self.line.before {
            None if !self.outer.is_empty() => &mut self.line.lead_in,
            _ => self.read.tree.remarks_mut(self.line.now.node),
        }
    }

    fn word(&mut self, word: &str, lexeme: Lexeme<'a>) -> Result<(), ParseError> {
        if self.has_array && !lexeme.in_array {
            return Err(partly_in_brackets());
        }
        let joined = self.second_half(word, lexeme).map(|second| format!("{word} {second}"));
        let word = joined.as_deref().unwrap_or(word);
        // CodinGame tells the first player that this was the last move.
        if word == "-1 -1" {
            return Ok(());
        }
        let ply = self.line.now.ply + 1;
        self.play(word).map_err(|error| error.at_ply(ply))?;
        if self.outer.is_empty() {
            self.read.doubts.see_move(word, lexeme.breaks > 0);
        }
        Ok(())
    }

    /// The column, if `word` is a row.
    fn second_half(&mut self, word: &str, first: Lexeme<'a>) -> Option<&'a str> {
        if self.notation != Notation::CodinGame || word.len() != 1 && word != "-1" {
            return None;
        }
        let mut ahead = self.lexer.clone();
        let second = ahead.next().filter(|next| next.breaks == 0 || first.in_array)?;
        let (Token::Word(text) | Token::Number(text)) = second.token else { return None };
        self.lexer = ahead;
        Some(text)
    }

    fn play(&mut self, word: &str) -> Result<(), ParseError> {
        let (mv, position, notation) = self.check(word)?;
        self.first.get_or_insert(notation);
        let node = self.read.tree.branch(self.line.now.node, mv);
        if self.line.lead_in != *Remarks::NONE {
            self.read.tree.remarks_mut(node).add_lead_in(std::mem::take(&mut self.line.lead_in));
        }
        let next = Place { node, position, ply: self.line.now.ply + 1 };
        self.line.before = Some(std::mem::replace(&mut self.line.now, next));
        Ok(())
    }

    /// The move that `word` is, the position that it leads to, and its notation.
    fn check(&self, word: &str) -> Result<(G::Move, G, Notation), ParseError> {
        if self.read.result.is_some() {
            return Err(ParseError::new(format!("{} stands after the result", quote(word))));
        }
        let notation = match (self.first, Notation::of_word(word)) {
            (Some(first), _) if first.looks_like_prose() => first,
            (None, Some(own)) => own,
            _ => self.notation.for_word(word),
        };
        let (mv, side) = G::read_move(word, notation).map_err(|error| match G::KIND {
            GameKind::Ultimate if self.first.is_none() => {
                error.or_else_say("a list may also have moves like C/NW, 5-1, d6, ea or x36")
            }
            _ => error,
        })?;
        let position = self.line.now.position;
        let illegal = |cause: String| ParseErrorKind::IllegalMove.because(cause).about(word);
        if side == Some(position.side_to_move().other()) && position.outcome().is_none() {
            return Err(illegal(format!("it is {}'s turn", position.side_to_move())));
        }
        Ok((mv, position.play(mv).map_err(|cause| illegal(cause.to_string()))?, notation))
    }

    /// A number with no move after it is a move, unless it is plainly the number of the next turn.
    fn number(&mut self, digits: &str, lexeme: Lexeme<'a>) -> Result<(), ParseError> {
        let is_remark = |token: &Token<'_>| {
            matches!(token, Token::Comment(_) | Token::Aside(_) | Token::Tag { .. })
        };
        let next = self.lexer.clone().find(|next| !is_remark(&next.token));
        let (doubts, ply) = (&self.read.doubts, self.line.now.ply);
        let has_move = next.is_some_and(|next| match next.token {
            // As in `2. 12.`, where a full stop ends the sentence.
            Token::Number(_) => next.breaks == 0 && doubts.is_in_step(digits, ply),
            token => matches!(token, Token::Word(_)),
        });
        if has_move {
            self.read.doubts.see_number(digits, ply, lexeme.line);
        } else if doubts.is_in_step(digits, ply)
            && (doubts.is_numbered && lexeme.breaks > 0 || self.check(digits).is_err())
        {
            self.read.doubts.note(lexeme.line, format!("no move follows the number {digits}"));
        } else {
            self.word(digits, lexeme)?;
            if self.read.doubts.is_numbered {
                self.read.doubts.note(
                    lexeme.line,
                    format!("\"{digits}.\" was read as a move, since none follows it"),
                );
            }
        }
        Ok(())
    }

    /// Before the first move of a game, a variation is another way to start it.
    fn open(&mut self, line: usize) {
        let from = self.line.before.as_ref().unwrap_or(&self.line.now).clone();
        self.outer.push(std::mem::replace(&mut self.line, Line::new(from, line)));
    }

    fn close(&mut self) -> Result<(), ParseError> {
        let outer =
            self.outer.pop().ok_or_else(|| ParseError::new("the bracket \")\" closes nothing"))?;
        // What a variation without moves says is about the move before it.
        let unused = std::mem::replace(&mut self.line, outer).lead_in;
        if unused != *Remarks::NONE {
            self.remarks().add_comment(&unused.comment);
            self.remarks().lines.extend(unused.lines);
        }
        Ok(())
    }

    fn aside(&mut self, text: &str, line: usize) -> Result<(), ParseError> {
        let prose = self.first.map_or(Prose::Never, Prose::Only);
        if text.starts_with('[') && brackets::words(text).any(|word| is_like_move(word, prose)) {
            if !self.is_saved {
                return Err(ParseError::new(format!(
                    "{} is neither a tag nor a list of moves",
                    quote(text)
                )));
            }
            self.read
                .doubts
                .note(line, format!("{} was kept as a remark, and not read as moves", quote(text)));
        }
        // With spaces for its control characters, it might read as moves or as a tag the next time.
        let kept = tidy(text);
        let has_changed = text.starts_with('[') && kept != text;
        self.remarks().lines.push(if has_changed { format!("# {kept}") } else { kept });
        Ok(())
    }

    /// Prose that starts with a move is no title: reading it says what is wrong with it.
    fn title(&mut self, text: &str, lexeme: Lexeme<'a>) {
        let mut words = Lexer::tokens(text).skip_while(|token| matches!(token, Token::Number(_)));
        let is_move = |word: &str| G::read_move(word, self.notation.for_word(word)).is_ok();
        let starts_with_move = match (words.next(), words.next()) {
            (Some(Token::Word(row)), Some(Token::Word(column)))
                if self.notation == Notation::CodinGame && is_move(&format!("{row} {column}")) =>
            {
                true
            }
            (Some(Token::Word(word)), _) => {
                is_move(word)
                    || self.own_notation.is_some() && Notation::of_word(word) == self.own_notation
            }
            _ => false,
        };
        if starts_with_move || self.first.is_some() || self.read.title.is_some() {
            self.lexer.reread(lexeme);
        } else {
            self.read.title = Some(text.to_owned());
            self.read.heading.push(format!("# {}", tidy(text)).trim_end().to_owned());
        }
    }
}

fn partly_in_brackets() -> ParseError {
    ParseError::new("only some of the moves are in square brackets: a remark stands in braces")
}

//! From the tokens of one game to its tree.
//!
//! ```text
//! game = title? (array | line) result?
//! line = (number? move sign* ("(" line ")")*)*
//! ```
//!
//! Tags, asides and comments may stand anywhere. A variation goes where its number says, and with
//! no number it replaces the move before it.

use super::brackets;
use super::error::{ParseError, ParseErrorKind};
use super::lexer::Lexer;
use super::link::Link;
use super::numbering::{Numbering, has_row_numbers};
use super::sheet::{Headers, Sheet};
use super::spelling::Notation;
use super::text::{one_line, quote, unescape};
use super::title::Titled;
use super::token::{BRACES, Lexeme, Prose, Token, is_like_move};
use crate::games::tree::{Remarks, tidy};
use crate::games::{GameTree, Grid, NodeId};

const MAX_TITLE_CHARS: usize = 60;

/// All of a game that does not depend on its players.
pub(crate) struct Played<G: Grid> {
    pub tree: GameTree<G>,
    pub headers: Headers,
    /// The result after the moves, and its line.
    pub result: Option<(String, usize)>,
    pub(super) notes: Vec<String>,
    pub(super) is_numbered: bool,
    /// Whether the moves are a list of pairs.
    pub(super) has_pairs: bool,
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
    numbering: Numbering,
}

struct Grammar<'a, G: Grid> {
    lexer: Titled<'a>,
    notation: Notation,
    is_saved: bool,
    line: Line<G>,
    /// The lines that the current one is a variation of.
    outer: Vec<Line<G>>,
    /// The notation of the first move.
    first: Option<Notation>,
    /// A title and its line, until it is certain that the moves do not begin in it.
    title: Option<(&'a str, usize)>,
    has_array: bool,
    has_tags: bool,
    /// Whether a number stands before the next move.
    has_number: bool,
    read: Played<G>,
}

/// `notation` is what plain numbers mean.
pub(super) fn read<G: Grid>(
    sheet: &Sheet<'_>,
    start: G,
    notation: Notation,
) -> Result<Played<G>, ParseError> {
    let as_moves = parse(sheet, start, notation, false);
    match as_moves {
        _ if notation == Notation::CodinGame || !has_row_numbers(sheet.lexemes()) => as_moves,
        Ok(_) => Err(rows_or_moves()),
        Err(_) => parse(sheet, start, notation, true),
    }
}

/// With `numbered_rows`, the first word of each line is its number.
fn parse<G: Grid>(
    sheet: &Sheet<'_>,
    start: G,
    notation: Notation,
    numbered_rows: bool,
) -> Result<Played<G>, ParseError> {
    let tree = GameTree::new(start);
    let root = Place { node: tree.root(), position: start, ply: 0 };
    let headers =
        Headers { heading: Vec::new(), tags: sheet.other_tags(start.rule_set().is_some()) };
    let mut grammar = Grammar {
        lexer: sheet.lexemes(),
        notation,
        is_saved: sheet.is_saved(),
        line: Line::new(root, 0, Numbering::new(start.occupied())),
        outer: Vec::new(),
        first: None,
        title: None,
        has_array: false,
        has_tags: false,
        has_number: false,
        read: Played {
            tree,
            headers,
            result: None,
            notes: Vec::new(),
            is_numbered: false,
            has_pairs: false,
        },
    };
    while let Some(mut lexeme) = grammar.lexer.next() {
        if let (Token::Word(digits), 1.., true) = (lexeme.token, lexeme.breaks, numbered_rows) {
            lexeme.token = Token::Number(digits, false);
        }
        grammar.take(lexeme).map_err(|error| {
            let line = error.line().unwrap_or(lexeme.line);
            error.on_line(line)
        })?;
    }
    if let Some(title) = grammar.title {
        return Err(title_or_moves(title));
    } else if !grammar.outer.is_empty() {
        return Err(
            ParseError::new("a variation does not end with )").on_line(grammar.line.opened_on)
        );
    }
    grammar.read.tree.end_at(grammar.line.now.node);
    Ok(grammar.read)
}

impl<G> Line<G> {
    fn new(now: Place<G>, opened_on: usize, numbering: Numbering) -> Line<G> {
        Line { now, before: None, lead_in: Remarks::default(), opened_on, numbering }
    }
}

impl<'a, G: Grid> Grammar<'a, G> {
    fn take(&mut self, lexeme: Lexeme<'a>) -> Result<(), ParseError> {
        match lexeme.token {
            Token::Word(word) => self.word(word, lexeme)?,
            Token::Number(digits, is_reply) => self.number(digits, is_reply, lexeme)?,
            Token::Comment(text) => self.remarks().add_comment(&unescape(text, BRACES)),
            Token::Sign(_) if self.line.before.is_none() => {
                return Err(ParseError::new("a sign has no move before it"));
            }
            Token::Sign(sign) => self.remarks().add_sign(sign),
            Token::Open => self.open(lexeme.line),
            Token::Close => self.close()?,
            Token::Aside(text) => self.aside(text, lexeme.line)?,
            Token::Title(text) if self.first.is_some() => {
                return Err(title_or_moves((text, lexeme.line)));
            }
            Token::Title(text) => {
                self.title = Some((text, lexeme.line));
                self.read.headers.heading.push(format!("# {}", tidy(text)).trim_end().to_owned());
                self.read.notes.push(format!(
                    "skipped the title line \"{}\"",
                    one_line(text, MAX_TITLE_CHARS)
                ));
            }
            Token::Tag { .. }
                if !self.has_tags && self.first.is_none() && self.outer.is_empty() =>
            {
                let lines = std::mem::take(&mut self.remarks().lines);
                self.read.headers.heading.extend(lines);
                (self.has_tags, self.title) = (true, None);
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
            Token::Array { is_nested: true }
                if G::BOARDS == 1 || self.notation == Notation::Index =>
            {
                return Err(ParseError::new(
                    "a list of pairs is read only as boards and squares, or as rows and columns",
                ));
            }
            Token::Array { is_nested } => (self.has_array, self.read.has_pairs) = (true, is_nested),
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
        if !std::mem::take(&mut self.has_number) && self.outer.is_empty() {
            self.line.numbering = self.line.numbering.after_bare_move().ok_or_else(|| {
                let fault = "has no number, though each move before it has: either a reply is missing, or its number is";
                ParseError::new(format!("{} {fault}", quote(word))).at_ply(ply)
            })?;
        }
        let (mv, position, notation) = self.check(word).map_err(|error| error.at_ply(ply))?;
        if let Some(title) =
            self.title.take().filter(|title| self.may_begin_in(title.0, mv, notation))
        {
            return Err(title_or_moves(title));
        }
        self.first.get_or_insert(notation);
        let node = self.read.tree.branch(self.line.now.node, mv);
        if self.line.lead_in != *Remarks::NONE {
            self.read.tree.remarks_mut(node).add_lead_in(std::mem::take(&mut self.line.lead_in));
        }
        let next = Place { node, position, ply };
        self.line.before = Some(std::mem::replace(&mut self.line.now, next));
        Ok(())
    }

    /// The second number of a move whose two stand apart.
    fn second_half(&mut self, word: &str, first: Lexeme<'a>) -> Option<&'a str> {
        if self.notation != Notation::CodinGame && !self.read.has_pairs
            || word.len() != 1 && word != "-1"
        {
            return None;
        }
        let mut ahead = self.lexer.clone();
        let second = ahead.next().filter(|next| next.breaks == 0 || first.in_array)?;
        let (Token::Word(text) | Token::Number(text, _)) = second.token else { return None };
        self.lexer = ahead;
        Some(text)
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
        let (mv, side) = G::read_move(word, notation).map_err(|error| match self.first {
            None if G::BOARDS > 1 => {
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
    fn number(
        &mut self,
        digits: &str,
        is_reply: bool,
        lexeme: Lexeme<'a>,
    ) -> Result<(), ParseError> {
        let is_remark =
            |token| matches!(token, Token::Comment(_) | Token::Aside(_) | Token::Tag { .. });
        let next = self.lexer.clone().find(|next| !is_remark(next.token));
        let numbering = self.line.numbering;
        let after = |ply| numbering.after_number(digits, is_reply, ply);
        let is_in_step = after(self.line.now.ply).is_some();
        let has_move = next.is_some_and(|next| match next.token {
            // As in `2. 12.`, where a full stop ends the sentence.
            Token::Number(..) => next.breaks == 0 && is_in_step,
            token => matches!(token, Token::Word(_)),
        });
        if !has_move {
            let is_number = self.read.is_numbered && lexeme.breaks > 0
                || is_in_step && self.check(digits).is_err();
            let fault = if is_number {
                "has no move after it"
            } else {
                "was read as a move, since none follows it"
            };
            if is_number || self.read.is_numbered {
                self.read.notes.push(format!(
                    "line {}: {} {fault}",
                    lexeme.line,
                    quote(&format!("{digits}."))
                ));
            }
            return if is_number { Ok(()) } else { self.word(digits, lexeme) };
        }
        if let Some(outer) = self.outer.last().filter(|_| !is_in_step && self.line.before.is_none())
            && let Some(ply) = (0..=outer.now.ply).rfind(|&ply| after(ply).is_some())
        {
            let tree = &self.read.tree;
            let node = tree.path(outer.now.node)[..ply].last().copied().unwrap_or(tree.root());
            self.line.now = Place { node, position: tree.position(node), ply };
        }
        let ply = self.line.now.ply;
        self.line.numbering = after(ply).ok_or_else(|| numbering.out_of_step(digits, ply))?;
        (self.read.is_numbered, self.has_number, self.title) = (true, true, None);
        Ok(())
    }

    /// Before the first move of a game, a variation is another way to start it.
    fn open(&mut self, line: usize) {
        let from = self.line.before.as_ref().unwrap_or(&self.line.now).clone();
        let variation = Line::new(from, line, self.line.numbering);
        self.outer.push(std::mem::replace(&mut self.line, variation));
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
            let note =
                format!("line {line}: {} was kept as a remark, and not read as moves", quote(text));
            self.read.notes.push(note);
        }
        // With spaces for its control characters, it might read as moves or as a tag the next time.
        // Saved games mark a remark only with `#`.
        let kept = tidy(text);
        let needs_mark = text.starts_with('%') || text.starts_with('[') && kept != text;
        self.remarks().lines.push(if needs_mark { format!("# {kept}") } else { kept });
        Ok(())
    }

    /// Whether the game could begin in `title`: it starts with a move or holds a link, or a move in
    /// it could be followed by the next one, or by the `first` below it.
    fn may_begin_in(&self, title: &str, first: G::Move, notation: Notation) -> bool {
        let spaced = title.replace(|c| ":;=\"'[]{}".contains(c), " ");
        let tokens = Lexer::tokens(spaced.trim_end_matches('.'));
        let words: Vec<_> =
            tokens.map(|token| if let Token::Word(word) = token { word } else { "" }).collect();
        let read = |word: &str| G::read_move(word, notation).ok().map(|(mv, _)| mv);
        let moves_at = |at: usize| match words[at..] {
            [row, column, ..] if notation == Notation::CodinGame => {
                Vec::from_iter(read(&format!("{row} {column}")))
            }
            // Dashes may join moves, but a date has a longer part.
            [word, ..] if read(word).is_none() && word.split('-').all(|part| part.len() <= 2) => {
                word.split('-').filter_map(read).collect()
            }
            _ => Vec::from_iter(read(words[at])),
        };
        let moves: Vec<_> = (0..words.len()).flat_map(moves_at).collect();
        let follows =
            |mv, next| self.line.now.position.play(mv).and_then(|after| after.play(next)).is_ok();
        !words.is_empty() && !moves_at(0).is_empty()
            || moves.windows(2).any(|pair| follows(pair[0], pair[1]))
            || moves.iter().any(|&mv| follows(mv, first))
            || title.split_whitespace().any(Link::is_game)
    }
}

fn title_or_moves((title, line): (&str, usize)) -> ParseError {
    let fault = "may be a title or hold moves: start a title with #, or leave only the moves";
    ParseErrorKind::Ambiguous.because(format!("{} {fault}", quote(title))).on_line(line)
}

pub(super) fn rows_or_moves() -> ParseError {
    ParseErrorKind::Ambiguous.because(
        "the lines start with 1, 2 and so on, which may be their numbers or moves: delete the numbers, or number the moves with dots",
    )
}

fn partly_in_brackets() -> ParseError {
    ParseError::new("only some of the moves are in square brackets: a remark stands in braces")
}

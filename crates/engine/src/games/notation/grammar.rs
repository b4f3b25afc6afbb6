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
use super::error::ParseError;
use super::error::ParseErrorKind::{Ambiguous, IllegalMove};
use super::numbering::{Numbering, check_cells, check_rows};
use super::sheet::Sheet;
use super::spelling::Notation;
use super::text::{one_line, quote, unescape};
use super::title::{Titled, may_hold_moves, title_or_moves};
use super::token::{BRACES, Lexeme, Prose, Token, is_like_move};
use crate::games::tree::{Remarks, tidy};
use crate::games::{GameTree, Grid, NodeId};
use crate::{Diagnostic, diagnostic};

const MAX_TITLE_CHARS: usize = 60;

/// Where the main line or a variation has got to.
struct Line<G> {
    node: NodeId,
    position: G,
    ply: usize,
    has_move: bool,
    /// What stands before the first move of a variation.
    lead_in: Remarks,
    opened_on: usize,
    numbering: Numbering,
}

/// The moves of one game, as far as they have been read.
pub(crate) struct Grammar<'a, G: Grid> {
    pub tree: GameTree<G>,
    /// The lines above the tags.
    pub heading: Vec<String>,
    /// The result after the moves, and its line.
    pub result: Option<(&'a str, usize)>,
    pub(super) notes: Vec<Diagnostic>,
    pub(super) is_numbered: bool,
    /// Whether the list in square brackets is one of pairs, if there is such a list.
    pub(super) array: Option<bool>,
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
    has_tags: bool,
    /// Whether a number stands before the next move.
    has_number: bool,
}

impl<G: Grid> Line<G> {
    /// A line that starts after `ply` of the moves that lead to `end`.
    fn at(tree: &GameTree<G>, end: NodeId, ply: usize, numbering: Numbering) -> Line<G> {
        let node = tree.path(end)[..ply].last().copied().unwrap_or(tree.root());
        let (position, lead_in) = (tree.position(node), Remarks::default());
        Line { node, position, ply, has_move: false, lead_in, opened_on: 0, numbering }
    }
}

impl<'a, G: Grid> Grammar<'a, G> {
    /// `notation` is what plain numbers mean.
    pub(super) fn read(sheet: &'a Sheet, start: G, notation: Notation) -> Result<Self, ParseError> {
        let has_rows = notation != Notation::CodinGame
            && check_rows(sheet.lexemes(), G::read_move("1", notation).is_ok())?;
        check_cells(&sheet.text, sheet.lexemes(), start.side_to_move())?;
        let tree = GameTree::new(start);
        let mut game = Grammar {
            line: Line::at(&tree, tree.root(), 0, Numbering::new(start.occupied())),
            tree,
            heading: Vec::new(),
            result: None,
            notes: Vec::new(),
            is_numbered: false,
            array: None,
            lexer: sheet.lexemes(),
            notation,
            is_saved: sheet.is_saved(),
            outer: Vec::new(),
            first: None,
            title: None,
            has_tags: false,
            has_number: false,
        };
        while let Some(mut lexeme) = game.lexer.next() {
            if let (Token::Word(digits), 1.., true) = (lexeme.token, lexeme.breaks, has_rows) {
                lexeme.token = Token::Number(digits, false);
            }
            game.take(lexeme).map_err(|error| error.on_line(lexeme.line))?;
        }
        if let Some(title) = game.title {
            return Err(title_or_moves(title));
        } else if !game.outer.is_empty() {
            let error =
                ParseError::new(diagnostic!("open-variation"; "a variation does not end with )"));
            return Err(error.on_line(game.line.opened_on));
        }
        game.tree.end_at(game.line.node);
        Ok(game)
    }

    fn take(&mut self, lexeme: Lexeme<'a>) -> Result<(), ParseError> {
        let fail = |cause: Diagnostic| Err(ParseError::new(cause));
        let (has_moves, is_main) = (self.first.is_some(), self.outer.is_empty());
        let takes_pairs = G::BOARDS > 1 && self.notation != Notation::Index;
        match lexeme.token {
            Token::Word(word) => self.word(word, lexeme)?,
            Token::Number(digits, is_reply) => self.number((digits, is_reply), lexeme)?,
            Token::Comment(text) => self.remarks().add_comment(&unescape(text, BRACES)),
            Token::Sign(_) if !self.line.has_move => {
                fail(diagnostic!("sign-without-move"; "a sign has no move before it"))?
            }
            Token::Sign(sign) => self.remarks().add_sign(sign),
            Token::Open => self.open(lexeme.line),
            Token::Close => self.close()?,
            Token::Aside(text) => self.aside(text, lexeme.line)?,
            Token::Title(text) if has_moves => return Err(title_or_moves((text, lexeme.line))),
            Token::Title(text) => {
                let shown = one_line(text, MAX_TITLE_CHARS);
                self.notes.push(diagnostic!("skipped-title", text = &shown; "skipped the title line \"{shown}\""));
                self.heading.push(format!("# {}", tidy(text)).trim_end().to_owned());
                self.title = Some((text, lexeme.line));
            }
            Token::Tag { .. } if self.has_tags || has_moves || !is_main => {}
            Token::Tag { .. } => {
                self.heading.append(&mut self.tree.remarks_mut(self.line.node).lines);
                (self.has_tags, self.title) = (true, None);
            }
            Token::Result(_) if !is_main => {
                fail(diagnostic!("result-in-variation"; "a result cannot stand in a variation"))?
            }
            Token::Result(_) if self.result.is_some() => {
                fail(diagnostic!("second-result"; "a second result"))?
            }
            Token::Result(text) => self.result = Some((text, lexeme.line)),
            Token::Array { .. } if has_moves => return Err(partly_in_brackets()),
            Token::Array { is_nested } if takes_pairs || !is_nested => self.array = Some(is_nested),
            Token::Array { .. } => fail(
                diagnostic!("no-pairs"; "pairs are only boards and squares, or rows and columns"),
            )?,
            Token::Bad(what, text, fault) => fail(bad_token(what, quote(text), fault))?,
        }
        Ok(())
    }

    fn remarks(&mut self) -> &mut Remarks {
        match self.line.has_move {
            false if !self.outer.is_empty() => &mut self.line.lead_in,
            _ => self.tree.remarks_mut(self.line.node),
        }
    }

    fn word(&mut self, word: &str, lexeme: Lexeme<'a>) -> Result<(), ParseError> {
        if self.array.is_some() && !lexeme.in_array {
            return Err(partly_in_brackets());
        }
        let joined = self.second_half(word, lexeme).map(|second| format!("{word} {second}"));
        let word = joined.as_deref().unwrap_or(word);
        // CodinGame tells the first player that this was the last move.
        if word == "-1 -1" {
            return Ok(());
        }
        let ply = self.line.ply + 1;
        let (mv, position, notation) = self.check(word).map_err(|error| error.at_ply(ply))?;
        let line = &mut self.line;
        if !std::mem::take(&mut self.has_number) && self.outer.is_empty() {
            line.numbering = line.numbering.after_bare_move(word, ply)?;
            let is_due = self.is_numbered
                && !word.starts_with('0')
                && line.numbering.after_number((word, false), line.ply).is_some();
            let is_beside = |next: Lexeme<'_>| next.breaks == 0 && next.token.word().is_some();
            if is_due && self.lexer.clone().next().is_some_and(is_beside) {
                let both = diagnostic!("move-or-number", text = quote(word);
                    "{text} may be a move, or a move number without its dot: number this turn");
                return Err(Ambiguous.because(both));
            }
        }
        let is_doubtful = |title: &(&str, _)| may_hold_moves(title.0, line.position, mv, notation);
        if let Some(title) = self.title.take().filter(is_doubtful) {
            return Err(title_or_moves(title));
        }
        self.first.get_or_insert(notation);
        line.node = self.tree.branch(line.node, mv);
        (line.position, line.ply, line.has_move) = (position, ply, true);
        if line.lead_in != *Remarks::NONE {
            self.tree.remarks_mut(line.node).add_lead_in(std::mem::take(&mut line.lead_in));
        }
        Ok(())
    }

    /// The second number of a move whose two stand apart.
    fn second_half(&mut self, word: &str, first: Lexeme<'a>) -> Option<&'a str> {
        let is_apart = self.notation == Notation::CodinGame || self.array == Some(true);
        if !is_apart || word.len() != 1 && word != "-1" {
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
        if self.result.is_some() {
            return Err(ParseError::new(
                diagnostic!("after-result", text = quote(word); "{text} stands after the result"),
            ));
        }
        let notation = match (self.first, Notation::of_word(word)) {
            (Some(first), _) if first.looks_like_prose() => first,
            (None, Some(own)) => own,
            _ => self.notation.for_word(word),
        };
        let (mv, side) = G::read_move(word, notation).map_err(|error| match self.first {
            None if G::BOARDS > 1 => {
                error.or_else_say(diagnostic!("other-moves"; "a list may also have moves like C/NW, 5-1, d6, ea or x36"))
            }
            _ => error,
        })?;
        let position = self.line.position;
        let illegal = |cause: Diagnostic| {
            let said = diagnostic!("illegal-move", text = quote(word); "move {text}: {cause}");
            IllegalMove.because(said.around(cause))
        };
        if side == Some(position.side_to_move().other()) && position.outcome().is_none() {
            let side = position.side_to_move();
            return Err(illegal(diagnostic!("out-of-turn", side; "it is {side}'s turn")));
        }
        Ok((mv, position.play(mv).map_err(|cause| illegal(cause.into()))?, notation))
    }

    /// A number with no move after it is a move and a full stop, unless it is plainly the number of
    /// the next turn.
    fn number(&mut self, number: (&str, bool), lexeme: Lexeme<'a>) -> Result<(), ParseError> {
        use Token::{Aside, Comment, Number, Tag, Word};
        let next =
            self.lexer.clone().find(|it| !matches!(it.token, Comment(_) | Aside(_) | Tag { .. }));
        let Line { numbering, has_move, opened_on, ply, .. } = self.line;
        let fits = |ply| numbering.after_number(number, ply).is_some();
        let is_number = match next.map(|next| (next.token, next.breaks)) {
            Some((Word(_), _)) => true,
            // As in `2. 12.`, where a full stop ends the sentence.
            Some((Number(..), 0)) if fits(ply) => true,
            _ if self.is_numbered => lexeme.breaks > 0 || fits(ply),
            _ => fits(ply) && self.check(number.0).is_err(),
        };
        if !is_number {
            return self.word(number.0, lexeme);
        } else if next.is_none() && self.check(number.0).is_ok() {
            self.notes.push(diagnostic!("last-is-number", text = number.0; "the last word, {text}, was read as a move number"));
        }
        if let Some(outer) = self.outer.last().filter(|_| !has_move && !fits(ply))
            && let Some(ply) = (0..=outer.ply).rfind(|&ply| fits(ply))
        {
            let (moved, lead_in) =
                (Line::at(&self.tree, outer.node, ply, numbering), self.line.lead_in.clone());
            self.line = Line { lead_in, opened_on, ..moved };
        }
        let checked = numbering.after_number(number, self.line.ply);
        self.line.numbering = checked.ok_or_else(|| numbering.out_of_step(number.0, ply))?;
        (self.is_numbered, self.has_number, self.title) = (true, true, None);
        Ok(())
    }

    /// Before the first move of a game, a variation is another way to start it.
    fn open(&mut self, opened_on: usize) {
        let Line { node, ply, has_move, numbering, .. } = self.line;
        let variation = Line::at(&self.tree, node, ply - usize::from(has_move), numbering);
        self.outer.push(std::mem::replace(&mut self.line, Line { opened_on, ..variation }));
    }

    fn close(&mut self) -> Result<(), ParseError> {
        let outer = self.outer.pop().ok_or_else(|| {
            ParseError::new(bad_token("the bracket", quote(")"), "closes nothing"))
        })?;
        // What a variation without moves says is about the move before it.
        let unused = std::mem::replace(&mut self.line, outer).lead_in;
        if unused != *Remarks::NONE {
            self.remarks().add_comment(&unused.comment);
            self.remarks().lines.extend(unused.lines);
        }
        Ok(())
    }

    fn aside(&mut self, text: &str, line: usize) -> Result<(), ParseError> {
        let (prose, shown) = (self.first.map_or(Prose::Never, Prose::Only), quote(text));
        if text.starts_with('[') && brackets::words(text).any(|word| is_like_move(word, prose)) {
            if !self.is_saved {
                return Err(ParseError::new(
                    diagnostic!("neither-tag-nor-moves", text = &shown; "{shown} is neither a tag nor a list of moves"),
                ));
            }
            self.notes
                .push(diagnostic!("kept-as-remark", line, text = &shown; "line {line}: {shown} was kept as a remark, and not read as moves"));
        }
        // With spaces for its control characters, it might read as moves or as a tag the next time.
        // Saved games mark a remark only with `#`.
        let kept = tidy(text);
        let needs_mark = text.starts_with('%') || text.starts_with('[') && kept != text;
        self.remarks().lines.push(if needs_mark { format!("# {kept}") } else { kept });
        Ok(())
    }
}

/// The parts of a [`Token::Bad`] as one sentence.
fn bad_token(what: &str, text: String, fault: &str) -> Diagnostic {
    match what {
        "the text" => diagnostic!("after-semicolon", text; "{what} {text} {fault}"),
        "the bracket" => diagnostic!("closes-nothing", text; "{what} {text} {fault}"),
        "the sign" => diagnostic!("unknown-sign", text; "{what} {text} {fault}"),
        "the comment" => diagnostic!("unclosed", text, bracket = '}'; "{what} {text} {fault}"),
        _ => diagnostic!("unclosed", text, bracket = ']'; "{what} {text} {fault}"),
    }
}

fn partly_in_brackets() -> ParseError {
    ParseError::new(
        diagnostic!("partly-in-brackets"; "only some of the moves are in square brackets: a remark stands in braces"),
    )
}

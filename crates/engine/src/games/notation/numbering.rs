//! Checking move numbers, and the rows of a table, against the moves.

use super::error::{ParseError, ParseErrorKind::Ambiguous};
use super::text::{DELIMITERS, is_separator, quote, trim};
use super::title::Titled;
use super::token::{Lexeme, Token};
use crate::diagnostic;
use crate::game::Side;

/// More words than the table of any game has.
const MAX_CELLS: usize = 256;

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
    pub fn after_number(self, (digits, is_reply): (&str, bool), ply: usize) -> Option<Numbering> {
        self.keeping(|style, before| {
            let has_reply = style == Style::Turns && (before + ply) % 2 == 1;
            digits.parse() == Ok(number(style, before + ply)) && is_reply == has_reply
        })
    }

    /// What is left once the move `word` has no number.
    pub fn after_bare_move(self, word: &str, ply: usize) -> Result<Numbering, ParseError> {
        let cause = || {
            diagnostic!("unnumbered", text = quote(word);
            "{text} has no number, though each move before it has: either a reply is missing, or its number is")
        };
        let error = || ParseError::new(cause()).at_ply(ply);
        self.keeping(|style, _| style == Style::Turns).ok_or_else(error)
    }

    pub fn out_of_step(self, digits: &str, ply: usize) -> ParseError {
        let way = self.ways.into_iter().flatten().next();
        let due = way.map_or(1, |(style, before)| number(style, before + ply));
        let is_late = digits.parse().is_ok_and(|number: usize| number > due);
        let fault =
            if is_late { "is missing" } else { "comes next, so a move is missing or repeated" };
        let (side, text) = (Side::BOTH[(self.marks + ply) % 2], quote(digits));
        ParseError::new(
            diagnostic!("out-of-step", text, side, due; "the move number {text} is out of step: {side}'s move {due} {fault}, or the number is wrong"),
        )
    }

    fn keeping(self, fits: impl Fn(Style, usize) -> bool) -> Option<Numbering> {
        let ways = self.ways.map(|way| way.filter(|&(style, before)| fits(style, before)));
        ways.iter().any(Option::is_some).then_some(Numbering { ways, ..self })
    }
}

fn number(style: Style, plies: usize) -> usize {
    if style == Style::Plies { plies + 1 } else { plies / 2 + 1 }
}

/// Whether the lines start with 1, 2 and so on, with no dots, as the rows of a table do. That is an
/// error if those `may_be_moves`. One row is enough below a title that could head its columns.
pub(super) fn check_rows(lexemes: Titled<'_>, may_be_moves: bool) -> Result<bool, ParseError> {
    let width = |line: &str| match trim(line).split(DELIMITERS).count() {
        1 => line.split_whitespace().count(),
        cells => cells,
    };
    let (lexer, mut lexemes) = (lexemes.lexer.clone(), lexemes.peekable());
    let (mut rows, mut columns, mut is_table) = (0, 0, false);
    while let Some(lexeme) = lexemes.next() {
        let has_more = lexemes.peek().is_some_and(|next| next.breaks == 0);
        match (lexeme.token, lexeme.breaks) {
            (Token::Title(title), _) => columns = width(title),
            (Token::Word(word), 1..) if word.parse() == Ok(rows + 1) && has_more => {
                rows += 1;
                is_table = rows > 1 || width(lexer.line_from(lexeme).0) <= columns;
            }
            (Token::Word(_), 1..) | (Token::Number(..) | Token::Array { .. }, _) => {
                return Ok(false);
            }
            _ => {}
        }
    }
    let both = || diagnostic!("numbered-lines"; "the lines start with 1, 2 and so on, which may be their numbers or moves: delete the numbers, or number the moves with dots");
    if is_table && may_be_moves { Err(Ambiguous.because(both())) } else { Ok(is_table) }
}

/// Refuses an empty cell before a move: within a line, or as half a row of a table of two columns.
pub(super) fn check_cells(text: &str, lexemes: Titled<'_>, first: Side) -> Result<(), ParseError> {
    let words = Vec::from_iter(lexemes.filter(|it| it.token.word().is_some()).take(MAX_CELLS));
    let follows_gap = |word: &&Lexeme<'_>| {
        let gap = || text[..word.offset].chars().rev().take_while(|&c| is_separator(c));
        word.breaks == 0 && DELIMITERS.iter().any(|&it| gap().filter(|&c| c == it).count() > 1)
    };
    // For a line of nothing but numbers: its cells, those in use, and the empty ones at its start.
    let shape = |row: &[Lexeme<'_>]| {
        let line = text[..row[0].line_end].rsplit('\n').next()?;
        let used = Vec::from_iter(line.split(DELIMITERS).map(|cell| !trim(cell).is_empty()));
        let is_bare = line.chars().all(|c| c.is_ascii_digit() || is_separator(c));
        let is_row = is_bare && used.iter().filter(|&&it| it).count() == row.len();
        is_row.then_some((used.len(), row.len(), used.iter().position(|&it| it)?))
    };
    let rows = || words.chunk_by(|a, b| a.line == b.line);
    let half = rows().filter_map(shape).find(|turn| turn.1 == 2).and_then(|(cells, _, indent)| {
        // A game may end with X's move, and start with O's.
        rows().find(|row| match shape(row).filter(|it| (it.0, it.1) == (cells, 1)) {
            Some((.., at)) if at == indent => row[0].line < words[words.len() - 1].line,
            other => other.is_some() && (first == Side::X || row[0].line > words[0].line),
        })
    });
    let both = || diagnostic!("empty-cell"; "an empty cell may be a missing move, or mean nothing: fill it in, or delete it");
    let found = words.iter().find(follows_gap).or(half.map(|row| &row[0]));
    found.map_or(Ok(()), |word| Err(Ambiguous.because(both()).on_line(word.line)))
}

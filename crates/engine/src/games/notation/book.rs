//! A file of openings: games that, unless they have tags, stand one to a line.

use super::error::{ParseError, ParseErrorKind};
use super::grammar::rows_or_moves;
use super::lexer::Lexer;
use super::link::Link;
use super::numbering::has_row_numbers;
use super::position::looks_like_position;
use super::reader::Reader;
use super::sheet::Sheet;
use super::split::{Piece, split};
use super::table::plain;
use super::text::trim;
use super::title::{Titled, is_first_title};
use super::token::{Prose, Token, is_like_move};
use crate::game::History;
use crate::games::Grid;

impl Reader {
    /// Reads a file of openings, and gives `take` each with its line and its notes. They are read
    /// as any games are, but a line that does not plainly go on from the one above is a new game.
    ///
    /// # Errors
    ///
    /// At the first fault, with its line. Also if the lines may be the rows of a table, or if one
    /// may go on from the one above.
    pub fn openings<G: Grid, E: From<ParseError>>(
        &self,
        text: &str,
        mut take: impl FnMut(History<G>, usize, &[String]) -> Result<(), E>,
    ) -> Result<(), E> {
        let text = plain(text);
        let has_tags =
            text.lines().any(|line| matches!(Lexer::tokens(line).next(), Some(Token::Tag { .. })));
        // Where the last opening stopped, if it has no result, and whether it is numbered.
        let mut open_end: Option<(G, bool)> = None;
        for piece in if has_tags { split(&text, true)? } else { lines(&text)? } {
            let read = Sheet::new(piece).and_then(|sheet| self.played::<G>(&sheet, None));
            let read = read.map_err(|error| {
                let line = error.line().unwrap_or(piece.line);
                self.game(G::KIND).advise_on(error, piece, None).on_line(line)
            })?;
            let (game, has_result) = (&read.value, read.value.result.is_some());
            let history = game.tree.history(game.tree.end());
            if let Some((end, was_numbered)) = open_end
                && (was_numbered || has_result)
                && !(has_tags || game.is_numbered || history.moves().is_empty())
                && history.moves().iter().try_fold(end, |position, &mv| position.play(mv)).is_ok()
            {
                let cause = "this line may go on from the one above, or be a new opening: join the two, or end the first with *";
                return Err(ParseErrorKind::Ambiguous.because(cause).on_line(piece.line).into());
            }
            open_end = (!has_result).then_some((*history.position(), game.is_numbered));
            take(history, piece.line, &read.notes)?;
        }
        Ok(())
    }
}

/// The openings of a text that has no tags.
fn lines(text: &str) -> Result<Vec<Piece<'_>>, ParseError> {
    if has_row_numbers(Titled::new(Lexer::new(text, 1), true)) {
        return Err(rows_or_moves().on_line(1));
    }
    let mut spans: Vec<(usize, std::ops::Range<usize>)> = Vec::new();
    let (mut end, mut open_brackets, mut follows_title) = (0, 0, false);
    for (number, whole) in (1..).zip(text.split_inclusive('\n')) {
        let (line, start) = (trim(whole), end);
        end += whole.len();
        let is_link =
            line.contains('=') && line.split(' ').any(Link::is_game) && !line.starts_with("# ");
        if line.is_empty() || line.starts_with(['#', '%']) && !is_link {
            continue;
        } else if has_columns(line) {
            let cause =
                "the line may be one opening, or have other columns beside it: keep only the moves";
            return Err(ParseErrorKind::Ambiguous.because(cause).on_line(number));
        }
        let is_moves = !is_link && !looks_like_position(line);
        let mut tokens = Lexer::new(line, 1).map(|lexeme| lexeme.token);
        let goes_on = match tokens.next() {
            None => continue,
            Some(Token::Number("1", false) | Token::Array { .. }) => false,
            Some(Token::Word(_)) => {
                tokens.any(|token| matches!(token, Token::Number(..))) && !line.ends_with('.')
            }
            Some(_) => true,
        };
        let is_title = spans.is_empty() && is_moves && is_first_title(line, &text[end..], false);
        match spans.last_mut() {
            Some((_, span)) if open_brackets > 0 || is_moves && (goes_on || follows_title) => {
                span.end = end
            }
            _ => spans.push((number, start..end)),
        }
        open_brackets += line.matches(['(', '[', '{']).count();
        open_brackets = open_brackets.saturating_sub(line.matches([')', ']', '}']).count());
        follows_title = is_title
            || line.starts_with(['{', ';'])
                && spans.last().is_some_and(|(first, _)| *first == number);
    }
    let mut pieces = Vec::new();
    for (line, span) in spans {
        let games = split(&text[span], true).map_err(|error| error.on_line(line))?;
        pieces.extend(games.into_iter().map(|game| Piece { line: line + game.line - 1, ..game }));
    }
    Ok(pieces)
}

/// Whether a cell with a list of moves stands beside one with a single number.
fn has_columns(line: &str) -> bool {
    let words = |cell: &str| {
        cell.split_whitespace()
            .try_fold(0, |words, word| is_like_move(word, Prose::Never).then_some(words + 1))
    };
    let cells: Vec<_> =
        line.split([',', ';', '\t']).filter_map(words).filter(|&words| words > 0).collect();
    // Commas with a space after them may part the turns, of which the last may be half of one.
    let compared = cells.len() - usize::from(line.contains(", ") && !cells.is_empty());
    cells.iter().any(|&words| words > 1) && cells[..compared].contains(&1) && !line.contains('.')
}

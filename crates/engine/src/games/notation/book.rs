//! A file of openings: games that, unless they have tags, stand one to a line.

use super::brackets::is_tuple;
use super::error::{ParseError, ParseErrorKind};
use super::lexer::Lexer;
use super::link::Link;
use super::numbering::check_rows;
use super::position::looks_like_position;
use super::reader::Reader;
use super::sheet::Sheet;
use super::split::{Piece, links, split};
use super::text::{DELIMITERS, plain, trim};
use super::title::Titled;
use super::token::{Prose, Token};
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
        let has_tags = Lexer::tokens(&text).any(|token| matches!(token, Token::Tag { .. }));
        // Where the last opening stopped, if it has no result, and whether it is numbered.
        let mut open_end: Option<(G, bool)> = None;
        let pieces = if has_tags { split(&text)? } else { lines(&text)? };
        for (piece, sheet) in pieces.iter().zip(Sheet::all(&pieces)) {
            let sheet = sheet.map_err(|error| error.on_line(piece.line))?;
            let read = self.played::<G>(&sheet, None).map_err(|error| error.on_line(piece.line))?;
            let (game, has_result) = (&read.value, read.value.result.is_some());
            let history = game.tree.history(game.tree.end());
            if let Some((end, was_numbered)) = open_end
                && (was_numbered || has_result)
                && !(has_tags || game.is_numbered || history.moves().is_empty())
                && history.moves().iter().try_fold(end, |position, &mv| position.play(mv)).is_ok()
            {
                let cause = "this line may go on from the one above, or be a new opening: join the two, or end the first with *";
                return Err(ParseErrorKind::Ambiguous
                    .because(cause.to_owned())
                    .on_line(piece.line)
                    .into());
            }
            open_end = (!has_result).then_some((*history.position(), game.is_numbered));
            take(history, piece.line, read.notes())?;
        }
        Ok(())
    }
}

/// The openings of a text that has no tags.
fn lines(text: &str) -> Result<Vec<Piece<'_>>, ParseError> {
    check_rows(Titled::new(Lexer::new(text, 1)), true).map_err(|error| error.on_line(1))?;
    let (mut pieces, mut start, mut end, mut brackets) = (Vec::<Piece>::new(), 0, 0, 0_usize);
    let mut has_begun = false;
    for (number, whole) in (1..).zip(text.split_inclusive('\n')) {
        let line = trim(whole);
        end += whole.len();
        let is_link =
            !line.starts_with("# ") && links(line).iter().any(|it| Link::is_game(it.text));
        let is_whole = is_link || looks_like_position(line);
        let mut tokens = Lexer::tokens(line);
        let is_new = match tokens.next() {
            _ if is_whole => true,
            None | Some(Token::Aside(_)) => continue,
            Some(Token::Number("1", false) | Token::Array { .. }) => true,
            Some(Token::Word(_)) => {
                line.ends_with('.') || !tokens.any(|it| matches!(it, Token::Number(..)))
            }
            Some(_) => is_tuple(line),
        };
        if has_columns(line) {
            let cause = "the line may be one opening, or have other columns: keep only the moves";
            return Err(ParseErrorKind::Ambiguous.because(cause.to_owned()).on_line(number));
        }
        // A title or a comment belongs to the moves below it.
        let goes_on = brackets > 0 || !(is_whole || is_new && has_begun);
        match pieces.last_mut() {
            Some(last) if goes_on => last.text = &text[start..end],
            _ => {
                pieces.extend(split(whole)?.into_iter().map(|it| Piece { line: number, ..it }));
                start = end - whole.len();
            }
        }
        has_begun |= is_whole;
        for token in Lexer::tokens(line).filter(|_| !is_whole) {
            match token {
                Token::Close | Token::Bad("the bracket", ..) => brackets -= brackets.min(1),
                Token::Open | Token::Bad(..) => brackets += 1,
                _ => has_begun |= token.is_move(Prose::Any),
            }
        }
    }
    Ok(pieces)
}

/// Whether a cell with a list of moves stands beside one with a single number.
fn has_columns(line: &str) -> bool {
    let is_moves = |cell: &&str| Lexer::tokens(cell).all(|token| token.is_move(Prose::Never));
    let cells = line.split(DELIMITERS).filter(is_moves).map(|it| Lexer::tokens(it).count());
    let cells: Vec<_> = cells.filter(|&words| words > 0).collect();
    // Commas with a space after them may part the turns, of which the last may be half of one.
    let compared = cells.len() - usize::from(line.contains(", ") && !cells.is_empty());
    cells.iter().any(|&words| words > 1) && cells[..compared].contains(&1) && !line.contains('.')
}

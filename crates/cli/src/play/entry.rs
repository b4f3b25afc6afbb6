//! Entering a move. In Ultimate that may take two prompts: the board, and then the square.

use ninefold::{Game, Grid, ParseError, Ultimate, UltimateMove};

use crate::terminal::printable;

/// A move that is being entered.
pub struct MoveEntry<G> {
    position: G,
    /// The board that the player was sent to, or has chosen.
    board: Option<usize>,
}

impl<G: Grid> MoveEntry<G> {
    pub fn new(position: G) -> Self {
        MoveEntry { position, board: position.as_ultimate().and_then(Ultimate::target) }
    }

    pub fn prompt(&self) -> &'static str {
        if self.needs_board() { "  Board#: " } else { "  Square#: " }
    }

    /// Takes a line, and gives the move once it is whole and legal. An error changes nothing.
    pub fn enter(&mut self, line: &str) -> anyhow::Result<Option<G::Move>> {
        let mv = match (self.position.as_ultimate(), line.as_bytes(), self.board) {
            (_, [], _) => anyhow::bail!("nothing was entered: type {}, or help", self.wanted()),
            (Some(_), b"9", _) => anyhow::bail!("9 is out of range: type {}", self.wanted()),
            (Some(position), [digit @ b'0'..=b'8'], None) => {
                self.board = Some(playable(position, usize::from(digit - b'0'))?);
                return Ok(None);
            }
            (Some(_), [b'0'..=b'8'], Some(board)) => format!("{board}{line}").parse()?,
            _ => line.parse().map_err(|error| self.unreadable(line, error))?,
        };
        self.position.play(mv)?;
        Ok(Some(mv))
    }

    fn needs_board(&self) -> bool {
        self.position.as_ultimate().is_some() && self.board.is_none()
    }

    fn wanted(&self) -> &'static str {
        match self.position.as_ultimate() {
            None => "a square from 1 to 25",
            Some(_) if self.needs_board() => "a board from 0 to 8",
            Some(_) => "a square from 0 to 8",
        }
    }

    /// A word is more likely a mistyped command than a mistyped move.
    fn unreadable(&self, line: &str, error: ParseError) -> anyhow::Error {
        if line.starts_with(|first: char| first.is_ascii_digit()) {
            return error.into();
        }
        let word = printable(line, 12);
        anyhow::anyhow!("\"{word}\" is no move or command: type {}, or help", self.wanted())
    }
}

fn playable(position: &Ultimate, board: usize) -> anyhow::Result<usize> {
    if position.legal_moves().all(|mv| mv.board() != board) {
        // Any square of a closed board is refused with the reason why it is closed.
        UltimateMove::new(board, 0).map(|mv| position.play(mv)).transpose()?;
    }
    Ok(board)
}

//! Entering a move. In Ultimate that may take two prompts: the board, and then the square.

use ninefold::{Grid, ParseError, printable};

use crate::draw::shorten;

/// A move that is being entered.
pub struct MoveEntry<G> {
    position: G,
    /// The board that the player was sent to, or has chosen.
    board: Option<usize>,
}

impl<G: Grid> MoveEntry<G> {
    pub fn new(position: G) -> Self {
        MoveEntry { position, board: position.target_board() }
    }

    pub fn prompt(&self) -> &'static str {
        if self.needs_board() { "  Board#: " } else { "  Square#: " }
    }

    /// Takes a line, and gives the move once it is whole and legal. An error changes nothing.
    pub fn enter(&mut self, line: &str) -> anyhow::Result<Option<G::Move>> {
        let mv = match (G::BOARDS > 1, line.as_bytes(), self.board) {
            (_, [], _) => anyhow::bail!("nothing was entered: type {}, or help", self.wanted()),
            (true, b"9", _) => anyhow::bail!("9 is out of range: type {}", self.wanted()),
            (true, [digit @ b'0'..=b'8'], None) => {
                self.board = Some(self.playable(usize::from(digit - b'0'))?);
                return Ok(None);
            }
            (true, [b'0'..=b'8'], Some(board)) => format!("{board}{line}").parse()?,
            _ => line.parse().map_err(|error| self.unreadable(line, error))?,
        };
        self.position.play(mv)?;
        Ok(Some(mv))
    }

    fn needs_board(&self) -> bool {
        G::BOARDS > 1 && self.board.is_none()
    }

    fn wanted(&self) -> &'static str {
        match self.board {
            Some(_) => "a square from 0 to 8",
            None if self.needs_board() => "a board from 0 to 8",
            None => "a square from 1 to 25",
        }
    }

    /// A word is more likely a mistyped command than a mistyped move.
    fn unreadable(&self, line: &str, error: ParseError) -> anyhow::Error {
        if line.starts_with(|first: char| first.is_ascii_digit()) {
            return error.into();
        }
        let word = shorten(&printable(line), 12);
        anyhow::anyhow!("\"{word}\" is no move or command: type {}, or help", self.wanted())
    }

    fn playable(&self, board: usize) -> anyhow::Result<usize> {
        if self.position.legal_moves().all(|mv| G::board_of(mv) != Some(board)) {
            // Any square of a closed board is refused with the reason why it is closed.
            self.position.play(format!("{board}0").parse()?)?;
        }
        Ok(board)
    }
}

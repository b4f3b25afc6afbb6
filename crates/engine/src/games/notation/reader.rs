//! Reading either game from text.

use super::game::Source;
use super::{Notation, ParseError, Parsed, Reading, trim};
use crate::game::History;
use crate::games::{GameKind, Grid, Rules};

/// Reads moves and positions of either game as people write them, and as other tools do.
/// [`read`](Reader::read) takes any text.
///
/// ```
/// use ninefold::{Reader, Rules, Ultimate};
///
/// let typed = Reader::new().rules(Rules::Standard).history::<Ultimate>(None, "1. 33 32 2. 25")?;
/// let linked = Reader::new().pasted("https://uttt.ai/init?actions=x30o29x23")?.into_value();
/// assert_eq!(typed, linked);
/// assert_eq!(linked.position().target(), Some(5));
/// # Ok::<(), ninefold::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Reader {
    pub(crate) game: Option<GameKind>,
    pub(crate) default_game: Option<GameKind>,
    pub(crate) rules: Option<Rules>,
    pub(super) default_rules: Rules,
    pub(crate) notation: Notation,
}

impl Reader {
    /// A reader that takes the rules that a text implies, and otherwise [`Rules::Original`].
    pub fn new() -> Reader {
        Reader::default()
    }

    /// Makes [`read`](Reader::read) take only this game. `None` leaves it to the text.
    pub fn game(self, game: impl Into<Option<GameKind>>) -> Reader {
        Reader { game: game.into(), ..self }
    }

    /// Makes [`read`](Reader::read) take a list that is legal in both games for this one, rather
    /// than for Ultimate.
    pub fn default_game(self, game: GameKind) -> Reader {
        Reader { default_game: Some(game), ..self }
    }

    /// Reads Ultimate under these rules, whatever a text implies. `None` leaves it to the text.
    pub fn rules(self, rules: impl Into<Option<Rules>>) -> Reader {
        Reader { rules: rules.into(), ..self }
    }

    /// Reads Ultimate under these rules if none are given and the text implies none.
    pub fn default_rules(self, default_rules: Rules) -> Reader {
        Reader { default_rules, ..self }
    }

    /// Reads plain numbers as moves in this notation, unless they are in a saved game or a link.
    pub fn notation(self, notation: Notation) -> Reader {
        Reader { notation, ..self }
    }

    /// Reads one move. The two numbers of an Ultimate move may stand apart, as in `4 0` or `4,0`.
    /// One that could be a word or a score, such as `hi`, needs its notation to be given.
    ///
    /// # Errors
    ///
    /// If the text names no square. Whether the move is legal is not checked.
    pub fn one_move<G: Grid>(&self, text: &str) -> Result<G::Move, ParseError> {
        self.check_notation::<G>()?;
        let text = trim(text);
        Ok(G::read_move(text, self.notation.for_word(text))?.0)
    }

    /// Reads one position, in any [`PositionFormat`](crate::PositionFormat) or as the terminal
    /// draws it. A link stands for its last position.
    ///
    /// # Errors
    ///
    /// If the text is not a position, or is one that cannot be.
    pub fn position<G: Grid>(&self, text: &str) -> Result<G, ParseError> {
        self.history(Some(text), "").map(|history| *history.start())
    }

    /// Reads a position, which is the empty board if there is none, and a list of moves from it,
    /// which may be empty. The list may be a link, or have tags, comments and variations, of which
    /// this is the main line.
    ///
    /// # Errors
    ///
    /// If the position cannot be, or at the first move that is unreadable or illegal.
    pub fn history<G: Grid>(
        &self,
        position: Option<&str>,
        moves: &str,
    ) -> Result<History<G>, ParseError> {
        self.noted(position, moves).map(Parsed::into_value)
    }

    /// As [`history`](Reader::history), with what the user should be told.
    ///
    /// # Errors
    ///
    /// As [`history`](Reader::history).
    pub fn noted<G: Grid>(
        &self,
        position: Option<&str>,
        moves: &str,
    ) -> Result<Parsed<History<G>>, ParseError> {
        self.main_line(Source { position, moves, is_file: false })
    }

    /// As [`noted`](Reader::noted), for moves from a file. A first line that does not start with
    /// a move is a title if moves follow it: it is skipped and returned, so that the user can be
    /// told.
    ///
    /// # Errors
    ///
    /// As [`history`](Reader::history), and if there is no move.
    pub fn titled<G: Grid>(
        &self,
        position: Option<&str>,
        moves: &str,
    ) -> Result<Parsed<History<G>>, ParseError> {
        self.main_line(Source { position, moves, is_file: true })
    }

    /// Reads a text that is either a position or, as for [`titled`](Reader::titled), a list of
    /// moves from the empty board.
    ///
    /// # Errors
    ///
    /// Those of whichever of the two the text looks like.
    pub fn pasted<G: Grid>(&self, text: &str) -> Result<Parsed<History<G>>, ParseError> {
        self.main_line(Source::of(text))
    }

    fn main_line<G: Grid>(&self, source: Source<'_>) -> Result<Parsed<History<G>>, ParseError> {
        let reread = |reading: Reading| crate::for_game!(reading.game, Other => Ok(reading.reader().only_game::<Other>(source)?.map(drop)));
        let read = self.game(G::KIND).advise(self.only_game::<G>(source), reread)?;
        Ok(read.map(|read| read.tree.history(read.tree.end())))
    }
}

//! Reading either game from text.

use super::link::Link;
use super::words::{fields, has_actions, printable, unix_lines, url_value, words};
use super::{ParseError, ParseErrorKind, Parsed, holder, trim};
use crate::game::History;
use crate::games::{GameKind, Grid, Rules};
use crate::names::named;

const MAX_TITLE_CHARS: usize = 60;

/// What the two digits of an Ultimate move mean. Reads and prints as `ninefold` or `codingame`.
///
/// Compass moves and uttt.ai actions cannot be mistaken, so they are read under either.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// The board, and the square on it.
    #[default]
    Ninefold,
    /// The row and the column on the 9×9 grid.
    CodinGame,
}

impl Notation {
    /// Every notation.
    pub const ALL: &[Notation] = &[Notation::Ninefold, Notation::CodinGame];

    /// The word for this notation in commands.
    pub const fn name(self) -> &'static str {
        match self {
            Notation::Ninefold => "ninefold",
            Notation::CodinGame => "codingame",
        }
    }
}

named!(Notation, "notation");

/// Reads moves and positions of either game as people write them, and as uttt.ai and CodinGame do.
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
    rules: Option<Rules>,
    default_rules: Rules,
    notation: Notation,
}

impl Reader {
    /// A reader that takes the rules that a text implies, and otherwise [`Rules::Original`].
    pub fn new() -> Reader {
        Reader::default()
    }

    /// Reads Ultimate under these rules, whatever a text implies. `None` leaves it to the text.
    pub fn rules(self, rules: impl Into<Option<Rules>>) -> Reader {
        Reader { rules: rules.into(), ..self }
    }

    /// Reads Ultimate under these rules if none are given and the text implies none.
    pub fn default_rules(self, default_rules: Rules) -> Reader {
        Reader { default_rules, ..self }
    }

    /// Reads moves in this notation.
    pub fn notation(self, notation: Notation) -> Reader {
        Reader { notation, ..self }
    }

    /// Reads one move. The two numbers of an Ultimate move may stand apart, as in `4 0` or `4,0`.
    ///
    /// # Errors
    ///
    /// If the text names no square. Whether the move is legal is not checked.
    pub fn one_move<G: Grid>(&self, text: &str) -> Result<G::Move, ParseError> {
        self.check_notation::<G>()?;
        Ok(G::read_move(trim(text), self.notation)?.0)
    }

    /// Reads one position.
    ///
    /// # Errors
    ///
    /// If the text is not a position, or is one that cannot be.
    pub fn position<G: Grid>(&self, text: &str) -> Result<G, ParseError> {
        self.history(Some(text), "").map(|history| *history.start())
    }

    /// Reads a position, which is the empty board if there is none, and a list of moves from it,
    /// which may be empty.
    ///
    /// # Errors
    ///
    /// If the position cannot be, or at the first move that is unreadable or illegal.
    pub fn history<G: Grid>(
        &self,
        position: Option<&str>,
        moves: &str,
    ) -> Result<History<G>, ParseError> {
        self.check_notation::<G>()?;
        let (position, moves) = (position.map(unix_lines), unix_lines(moves));
        let position = position.as_deref().map(trim);
        if let Some(link) = position.filter(|text| Link::is_link(text)) {
            let end = format!("{:#}", self.history::<G>(None, link)?.position());
            return self.history(Some(&end), &moves);
        }
        if Link::is_link(&moves) {
            let link = Link::read(&moves)?;
            let kind: GameKind = link.tag("Game").unwrap_or("").parse().map_err(ParseError::new)?;
            if kind != G::KIND {
                return Err(ParseErrorKind::wrong_game(kind, G::KIND));
            }
            let rules =
                link.tag("Rules").map(str::parse::<Rules>).transpose().map_err(ParseError::new)?;
            let reader = Reader::new().rules(self.rules.or(rules));
            return reader
                .history(link.tag("Start").or(position), &link.moves)
                .map_err(ParseError::without_line);
        }
        let implied = position
            .and_then(G::rules_of_position)
            .or(has_actions(&moves).then_some(Rules::Standard));
        let rules = self.rules.or(implied).unwrap_or(self.default_rules);
        let read = |rules| {
            let start =
                position.map_or(Ok(G::empty(rules)), |text| G::read_position(text, rules))?;
            self.play_list(start, &moves)
        };
        read(rules).map_err(|error| {
            // One wrong move is legal under other rules too often to be worth a note.
            let fits = |history: History<G>| error.ply().is_none_or(|n| history.moves().len() > n);
            match Rules::ALL.iter().find(|&&other| read(other).is_ok_and(fits)) {
                Some(other) => {
                    error.with_note(format!("the rules are {rules}, but the text fits {other}"))
                }
                None => error,
            }
        })
    }

    /// As [`history`](Reader::history), for moves from a file. A first line that does not start with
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
        if Link::is_link(moves) {
            return Ok(Parsed { value: self.history(position, moves)?, title: None });
        }
        let moves = unix_lines(moves);
        let (list, title) = self.without_title::<G>(&moves);
        let history = self.history::<G>(position, &list)?;
        if history.moves().is_empty() {
            // A line with nothing below it is no title, and reading it says what is wrong with it.
            self.history::<G>(position, &moves)?;
            return Err(ParseError::new("there are no moves"));
        }
        Ok(Parsed { value: history, title })
    }

    /// Reads a text that is either a position or, as for [`titled`](Reader::titled), a list of
    /// moves from the empty board.
    ///
    /// # Errors
    ///
    /// Those of whichever of the two the text looks like.
    pub fn pasted<G: Grid>(&self, text: &str) -> Result<Parsed<History<G>>, ParseError> {
        if looks_like_position(trim(text)) {
            Ok(Parsed { value: self.history(Some(text), "")?, title: None })
        } else {
            self.titled(None, text)
        }
    }

    /// The list without its title, whose line stays empty so that errors count lines as the file
    /// does, and the title.
    pub(crate) fn without_title<G: Grid>(&self, list: &str) -> (String, Option<String>) {
        match list.lines().map(trim).find(|line| !line.is_empty()) {
            Some(first) if self.is_title::<G>(first) => {
                (list.replacen(first, "", 1), Some(printable(first, MAX_TITLE_CHARS)))
            }
            _ => (list.to_owned(), None),
        }
    }

    /// A line that is mostly moves is no title either: its first move has a slip in it.
    fn is_title<G: Grid>(&self, line: &str) -> bool {
        let is_move = |word: &str| G::read_move(word, self.notation).is_ok();
        let is_like_move = |field: &&str| {
            let is_number =
                matches!(field.trim_end_matches('.').as_bytes(), [b'0'..=b'9'] | [b'0'..=b'9', _]);
            is_number || is_move(field) || has_actions(field)
        };
        words(line, self.notation).next().is_some_and(|first| !is_move(&first))
            && 2 * fields(line).filter(is_like_move).count() <= fields(line).count()
    }

    fn check_notation<G: Grid>(&self) -> Result<(), ParseError> {
        if self.notation == Notation::CodinGame && G::KIND != GameKind::Ultimate {
            return Err(
                ParseErrorKind::WrongGame.because("the codingame notation is only for ultimate")
            );
        }
        Ok(())
    }

    pub(crate) fn play_list<G: Grid>(
        &self,
        start: G,
        list: &str,
    ) -> Result<History<G>, ParseError> {
        let mut history = History::new(start);
        for (line, text) in (1..).zip(list.lines()) {
            for word in words(text, self.notation) {
                let ply = history.moves().len() + 1;
                self.play_word(&mut history, &word).map_err(|e| e.on_line(line).at_ply(ply))?;
            }
        }
        Ok(history)
    }

    fn play_word<G: Grid>(&self, history: &mut History<G>, word: &str) -> Result<(), ParseError> {
        let (mv, side) =
            G::read_move(word, self.notation).map_err(|error| match word.as_bytes() {
                [b'0'..=b'8']
                    if G::KIND == GameKind::Ultimate && self.notation == Notation::Ninefold =>
                {
                    error.with_note("a list of `row col` needs the codingame notation")
                }
                _ => error,
            })?;
        let mover = history.position().side_to_move();
        if side == Some(mover.other()) && history.position().outcome().is_none() {
            return Err(ParseErrorKind::IllegalMove
                .because(format!("it is {mover}'s turn"))
                .about(word));
        }
        history.play(mv).map_err(|illegal| ParseErrorKind::IllegalMove.because(illegal).about(word))
    }
}

/// Whether `text` is meant as a uttt.ai state, though it may be a bad one.
pub(in crate::games) fn is_state(text: &str) -> bool {
    url_value(text, "state").is_some() || text.len() > 9 && text.bytes().all(|b| b.is_ascii_digit())
}

/// Whether `text` starts with a row or a board, give or take a slip.
fn looks_like_position(text: &str) -> bool {
    let first_line = text.chars().take_while(|c| !matches!(c, '\n' | '\r'));
    let start: Vec<_> = first_line.filter(|&c| !c.is_whitespace() && c != '|').take(10).collect();
    let cells = start.iter().filter(|&&c| c == '/' || holder(c).is_some()).count();
    is_state(text) || cells >= 4 && cells + 1 >= start.len()
}

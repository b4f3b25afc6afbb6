//! Reading either game from text.

use super::error::{ParseError, ParseErrorKind};
use super::grammar::{self, Played};
use super::reading::{Parsed, Reading};
use super::sheet::Sheet;
use super::spelling::Notation;
use super::split::{Form, links};
use super::text::{trim, unix_lines};
use super::token::Token;
use crate::games::{GameKind, GameTree, Grid, Rules};

/// One list in twenty of this length has no 0 by chance.
const LONG_LIST: usize = 25;

/// Reads moves and positions of either game as people write them, and as other tools do.
/// [`read`](Reader::read) takes any text.
///
/// ```
/// use ninefold::{Reader, Rules, Ultimate};
///
/// let typed = Reader::new().rules(Rules::Standard).history::<Ultimate>(None, "1. 33 32 2. 25")?;
/// let linked = Reader::new().read("https://uttt.ai/init?actions=x30o29x23")?.into_value();
/// assert_eq!(linked.only()?.history(), &typed);
/// assert_eq!(typed.position().target(), Some(5));
/// # Ok::<(), ninefold::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Reader {
    pub(crate) game: Option<GameKind>,
    pub(crate) default_game: Option<GameKind>,
    pub(crate) rules: Option<Rules>,
    default_rules: Rules,
    pub(crate) notation: Option<Notation>,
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
        Reader { notation: Some(notation), ..self }
    }

    /// Reads one move. The two numbers of an Ultimate move may stand apart, as in `4 0` or `4,0`.
    /// One that could be a word or a score, such as `hi`, needs its notation to be given.
    ///
    /// # Errors
    ///
    /// If the text names no square. Whether the move is legal is not checked.
    pub fn one_move<G: Grid>(&self, text: &str) -> Result<G::Move, ParseError> {
        let (text, notation) = (trim(text), of_game::<G>(self.notation)?);
        Ok(G::read_move(text, notation.for_word(text))?.0)
    }

    /// The game on `sheet`, which must start from the `given` position if there is one. A
    /// suggestion is still to be checked.
    pub(crate) fn played<G: Grid>(
        &self,
        sheet: &Sheet<'_>,
        given: Option<&str>,
    ) -> Result<Parsed<Played<G>>, ParseError> {
        if let Some(kind) = sheet.need("Game")?.filter(|&kind| kind != G::KIND) {
            return Err(sheet.locate(ParseErrorKind::wrong_game(kind, G::KIND)));
        }
        let notation = of_game::<G>(self.notation.filter(|_| !sheet.is_saved()))?;
        let mut notes = Vec::new();
        let implied = sheet.notation.unwrap_or(notation).implied_rules();
        let (start, has_rules) = self.start::<G>(sheet, given, implied, &mut notes)?;
        let mut value =
            grammar::read(sheet, start, notation).map_err(|error| sheet.locate(error))?;
        let is_blank = || sheet.lexemes().all(|it| matches!(it.token, Token::Aside(_)));
        if sheet.form == (Form::Moves { is_file: true }) && is_blank() {
            return Err(sheet.locate(ParseError::new("there are no moves")));
        }
        let differs = |other: Played<G>| other.tree != value.tree;
        if value.has_pairs
            && self.notation.is_none()
            && grammar::read(sheet, start, Notation::CodinGame).is_ok_and(differs)
        {
            return Err(sheet.locate(ParseErrorKind::Ambiguous.because(
                "the pairs may be boards and squares, or rows and columns: give the notation, ninefold or codingame",
            )));
        }

        let has_moves = value.tree.children(value.tree.root()).next().is_some();
        let is_numeric = has_moves && sheet.notation.is_none() && !sheet.is_saved();
        let is_plain = is_numeric && notation == Notation::Ninefold;
        let words: Vec<_> = value
            .tree
            .moves(value.tree.end())
            .filter(|_| is_plain)
            .map(|mv| mv.to_string())
            .collect();
        notes.append(&mut value.notes);
        if !value.is_numbered
            && words.len() > 7
            && (1..).zip(words.iter().step_by(3)).all(|(turn, word)| word.parse() == Ok(turn))
        {
            notes.push("the turns look numbered, but 1, 2 and so on were played as moves: a move number has a dot after it".into());
        }
        if sheet.form == (Form::Link { is_among_moves: true }) {
            notes.push("only the link was read, and not the words around it".into());
        }
        let reading = Reading { game: G::KIND, notation, rules: start.rule_set() };
        let opens_in_centre =
            start.occupied() == 0 && words.first().is_some_and(|word| word == "55");
        let suggestion = match reading.rules {
            Some(_)
                if (opens_in_centre || words.len() >= LONG_LIST)
                    && !words.concat().contains('0') =>
            {
                Some(Reading { notation: Notation::OneBased, ..reading })
            }
            Some(_) if !has_rules && ends_only_under(Rules::Standard, &value.tree) => {
                Some(Reading { rules: Some(Rules::Standard), ..reading })
            }
            _ => None,
        };
        Ok(Parsed { value, notes, reading, suggestion, is_numeric })
    }

    /// The position before the first move, and whether anything chose its rules.
    fn start<G: Grid>(
        &self,
        sheet: &Sheet<'_>,
        given: Option<&str>,
        implied: Option<Rules>,
        notes: &mut Vec<String>,
    ) -> Result<(G, bool), ParseError> {
        let is_set = |text: &&str| !text.eq_ignore_ascii_case("startpos");
        let given = given.map(trim).filter(is_set).map(unix_lines);
        let given = match given.as_deref() {
            Some(text) if let [link] = links(text)[..] => {
                let tree = self.played::<G>(&Sheet::new(link)?, None)?.value.tree;
                Some(format!("{:#}", tree.position(tree.end())))
            }
            text => text.map(String::from),
        };
        let own = sheet.get(sheet.start_tag(), |text| Ok(trim(text).to_owned()))?;
        let own = own.as_deref().filter(is_set).filter(|text| !text.is_empty() || sheet.is_saved());
        let position = own.or(given.as_deref());
        let tagged: Option<Rules> = match G::empty(self.default_rules).rule_set() {
            Some(_) => sheet.need("Rules")?,
            None => None,
        };
        let chosen = self.rules.or(tagged).or_else(|| G::rules_of_position(position?)).or(implied);
        let rules = chosen.unwrap_or(self.default_rules);
        let named = tagged.or_else(|| position?.rsplit(' ').next()?.parse().ok());
        if let Some(named) = named.filter(|&named| named != rules) {
            notes.push(format!("the text names {named} rules, but was read under {rules} rules"));
        }

        let given = given.as_deref().map(|text| G::read_position(text, rules)).transpose()?;
        let own = match own {
            Some(text) => sheet.get(sheet.start_tag(), |_| G::read_position(text, rules))?,
            None => sheet.is_saved().then(|| G::empty(rules)),
        };
        if given.is_some() && own.is_some() && given != own {
            return Err(ParseError::new(
                "the moves have a start of their own, which is not the given position",
            ));
        }
        Ok((own.or(given).unwrap_or(G::empty(rules)), chosen.is_some()))
    }
}

/// The notation of plain numbers. Only a game of several boards has a choice of them.
fn of_game<G: Grid>(notation: Option<Notation>) -> Result<Notation, ParseError> {
    match notation.unwrap_or_default() {
        notation if notation == Notation::Ninefold || G::BOARDS > 1 => Ok(notation),
        notation => Err(ParseErrorKind::WrongGame
            .because(format!("the {notation} notation is only for ultimate"))),
    }
}

/// Whether an unfinished game from the empty board would be over under other `rules`.
fn ends_only_under<G: Grid>(rules: Rules, tree: &GameTree<G>) -> bool {
    let replay =
        || tree.moves(tree.end()).try_fold(G::empty(rules), |position, mv| position.play(mv));
    tree.start().occupied() == 0
        && tree.position(tree.end()).outcome().is_none()
        && replay().is_ok_and(|end| end.outcome().is_some())
}

//! Reading either game from text.

use super::error::{ParseError, ParseErrorKind};
use super::grammar::Grammar;
use super::reading::{Notes, Parsed, Reading};
use super::sheet::Sheet;
use super::spelling::Notation;
use super::split::links;
use super::text::{trim, unix_lines};
use crate::diagnostic;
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

    /// Reads one position, in any [`PositionFormat`](crate::PositionFormat) or as the terminal
    /// draws it. A link stands for its last position.
    ///
    /// # Errors
    ///
    /// If the text is not a position, or is one that cannot be.
    pub fn position<G: Grid>(&self, text: &str) -> Result<G, ParseError> {
        let no_moves = Sheet::default();
        let reread = |way: Reading| crate::for_game!(way.game, G => way.reader().played::<G>(&no_moves, Some(text)).ok().map(|_| false));
        let read = self.played::<G>(&no_moves, Some(text));
        Ok(*read.map_err(|error| self.game(G::KIND).advise(error, reread))?.value.tree.start())
    }

    /// Gives `error` the readings under which `reread` accepts its text, the likeliest first.
    /// `reread` also tells whether the moves are plain numbers, without which no notation differs.
    pub(crate) fn advise(
        &self,
        error: ParseError,
        reread: impl Fn(Reading) -> Option<bool>,
    ) -> ParseError {
        use ParseErrorKind::{Ambiguous, NewerVersion, TooLarge};
        if matches!(error.kind(), TooLarge | NewerVersion | Ambiguous) {
            return error;
        }
        let own = self.notation.filter(|own| Notation::NUMERIC.contains(own)).unwrap_or_default();
        let fits = |&way: &Reading| {
            reread(way)
                .is_some_and(|is_numeric| is_numeric || way.notation == own || way.rules.is_none())
        };
        let mut readings: Vec<_> = Reading::all().filter(fits).collect();
        readings.sort_by_key(|reading| {
            (
                self.game.is_some_and(|game| game != reading.game),
                reading.notation != own,
                reading.rules.is_none(),
                reading.notation as u8,
                reading.rules != reading.notation.implied_rules().or(self.rules),
            )
        });
        error.with_readings(readings)
    }

    /// The game on `sheet`, which must start from the `given` position if there is one.
    pub(crate) fn played<'a, G: Grid>(
        &self,
        sheet: &'a Sheet,
        given: Option<&str>,
    ) -> Result<Parsed<Grammar<'a, G>>, ParseError> {
        if let Some(kind) = sheet.need("Game")?.filter(|&kind| kind != G::KIND) {
            return Err(ParseErrorKind::wrong_game(kind, G::KIND));
        }
        let notation = of_game::<G>(self.notation.filter(|_| !sheet.is_saved()))?;
        let (mut notes, implied) =
            (Notes::default(), sheet.notation.unwrap_or(notation).implied_rules());
        let (start, has_rules) = self.start::<G>(sheet, given, implied, &mut notes)?;
        let reread = |start, notation| Grammar::read(sheet, start, notation).map(|it| it.tree);
        let mut game = Grammar::read(sheet, start, notation)?;
        let has_open_pairs = game.array == Some(true) && self.notation.is_none();
        if has_open_pairs && reread(start, Notation::CodinGame).is_ok_and(|it| it != game.tree) {
            let both = diagnostic!("open-pairs"; "the pairs may be boards and squares, or rows and columns: give the notation, ninefold or codingame");
            return Err(ParseErrorKind::Ambiguous.because(both));
        }
        game.notes.drain(..).for_each(|note| notes.push(note));

        // The rest looks for signs that the list, though legal, was meant otherwise.
        let words: Vec<_> = game.tree.moves(game.tree.end()).map(|mv| mv.to_string()).collect();
        let is_numeric = !words.is_empty() && sheet.notation.is_none() && !sheet.is_saved();
        let is_plain = is_numeric && notation == Notation::Ninefold;
        let counts_turns = (1..).zip(words.iter().step_by(3)).all(|(n, it)| it.parse() == Ok(n));
        if is_plain && !game.is_numbered && words.len() > 7 && counts_turns {
            notes.push(diagnostic!("numbers-played"; "the turns look numbered, but 1, 2 and so on were played as moves: a move number has a dot after it"));
        }
        let reading = Reading { game: G::KIND, notation, rules: start.rule_set() };
        let (is_empty, mut suggestion) = (start.occupied() == 0, None);
        let is_over = |tree: &GameTree<G>| tree.position(tree.end()).outcome().is_some();
        let is_telling =
            is_plain && G::BOARDS > 1 && (is_empty && words[0] == "55" || words.len() >= LONG_LIST);
        let may_end = is_empty
            && !has_rules
            && reading.rules == Some(Rules::Original)
            && !is_over(&game.tree);
        if is_telling && reread(start, Notation::OneBased).is_ok() {
            notes.push(diagnostic!("maybe-one-based"; "the moves were read as counted from 0, but none has a 0: if the centre is 55, they are in the one-based notation"));
            suggestion = Some(Reading { notation: Notation::OneBased, ..reading });
        } else if may_end
            && reread(G::empty(Rules::Standard), notation).is_ok_and(|it| is_over(&it))
        {
            notes.push(diagnostic!("maybe-standard"; "the game is unfinished under original rules, but its last move ends it under standard rules"));
            suggestion = Some(Reading { rules: Some(Rules::Standard), ..reading });
        }
        Ok(Parsed { value: game, notes, suggestion, is_numeric })
    }

    /// The position before the first move, and whether anything chose its rules.
    fn start<G: Grid>(
        &self,
        sheet: &Sheet<'_>,
        given: Option<&str>,
        implied: Option<Rules>,
        notes: &mut Notes,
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
        let has_choice = G::empty(self.default_rules).rule_set().is_some();
        let tagged: Option<Rules> = if has_choice { sheet.need("Rules")? } else { None };
        let chosen = self.rules.or(tagged).or_else(|| G::rules_of_position(position?)).or(implied);
        let rules = chosen.or(sheet.carried).unwrap_or(self.default_rules);
        let named = tagged.or_else(|| position?.rsplit(' ').next()?.parse().ok());
        if let Some(named) = named.filter(|&named| named != rules) {
            notes.push(diagnostic!("other-rules", named, rules; "the text names {named} rules, but was read under {rules} rules"));
        } else if has_choice && chosen.is_none() && sheet.carried.is_some() {
            notes.push(diagnostic!("carried-rules", rules; "it names no rules, so it has the {rules} rules of another game"));
        }

        let given = given.as_deref().map(|text| G::read_position(text, rules)).transpose()?;
        let own = match own {
            Some(text) => sheet.get(sheet.start_tag(), |_| G::read_position(text, rules))?,
            None => sheet.is_saved().then(|| G::empty(rules)),
        };
        if given.is_some() && own.is_some() && given != own {
            let cause = diagnostic!("other-start"; "the moves have a start of their own, which is not the given position");
            return Err(ParseError::new(cause));
        }
        Ok((own.or(given).unwrap_or(G::empty(rules)), chosen.or(sheet.carried).is_some()))
    }
}

impl Reading {
    /// A reader that reads this way.
    pub fn reader(self) -> Reader {
        Reader::new().game(self.game).notation(self.notation).rules(self.rules)
    }
}

/// The notation of plain numbers. Only a game of several boards has a choice of them.
fn of_game<G: Grid>(notation: Option<Notation>) -> Result<Notation, ParseError> {
    match notation.unwrap_or_default() {
        notation if notation == Notation::Ninefold || G::BOARDS > 1 => Ok(notation),
        notation => Err(ParseErrorKind::WrongGame.because(
            diagnostic!("notation-of-ultimate"; "the {notation} notation is only for ultimate"),
        )),
    }
}

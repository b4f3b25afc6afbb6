//! Text from elsewhere, and how it is to be read.

use ninefold::{
    AnyRecord, Five, GameKind, Grid, Notation, Reader, Record, Role, Rules, Side, Ultimate,
};

use super::{Reading, Saved};

/// A saved game, a position or a list of moves, with the answers that such a text may not hold.
pub struct Paste {
    pub text: String,
    pub game: GameKind,
    /// `None` takes those that the text implies, or else `default_rules`.
    pub rules: Option<Rules>,
    pub notation: Notation,
    /// Whether `opponent` takes the side that is not to move. Otherwise humans play both.
    pub against_ai: bool,
    default_rules: Rules,
    opponent: Role,
}

impl Paste {
    /// Takes the text to be of `game`, unless only the other one can read it.
    pub fn new(text: String, game: GameKind, default_rules: Rules, opponent: Role) -> Paste {
        let (rules, notation) = (None, Notation::default());
        let mut paste =
            Paste { text, game, rules, notation, against_ai: false, default_rules, opponent };
        paste.guess_game();
        paste
    }

    /// Switches to the other game, if only that one can read the text.
    pub fn guess_game(&mut self) {
        let mut games = [self.game].into_iter().chain(GameKind::ALL.iter().copied());
        self.game = games.find(|&game| self.read_as(game).is_ok()).unwrap_or(self.game);
    }

    /// Whether the text is a saved game, which holds all the answers itself.
    pub fn is_record(&self) -> bool {
        AnyRecord::is_record(&self.text)
    }

    pub fn read(&self) -> Result<Reading, String> {
        self.read_as(self.game)
    }

    fn read_as(&self, game: GameKind) -> Result<Reading, String> {
        match game {
            _ if self.is_record() => Reading::of_record(&self.text),
            GameKind::Five => self.read_bare::<Five>(Notation::default(), Saved::Five),
            _ => self.read_bare::<Ultimate>(self.notation, Saved::Ultimate),
        }
    }

    fn read_bare<G: Grid>(
        &self,
        notation: Notation,
        wrap: fn(Box<Record<G>>) -> Saved,
    ) -> Result<Reading, String> {
        let reader = Reader::new().rules(self.rules).default_rules(self.default_rules);
        let read = reader.notation(notation).pasted::<G>(&self.text);
        let read = read.map_err(|error| error.to_string())?;
        let (skipped, history) = (read.title().map(str::to_owned), read.into_value());
        let mover = history.position().side_to_move();
        let record = Side::BOTH.into_iter().fold(Record::new(history), |record, side| {
            if self.against_ai && side != mover {
                return record.with_player(side, self.opponent.into(), self.opponent);
            }
            let name = format!("Player {}", side as usize + 1).parse().expect("a valid name");
            record.with_player(side, name, Role::Human)
        });
        Ok(Reading { game: wrap(record.into()), skipped })
    }
}

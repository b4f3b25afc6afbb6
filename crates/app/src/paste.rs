//! Text from elsewhere, and how it is to be read.

use ninefold::{AnyRecord, GameKind, Grid, Notation, Reader, Role, Rules, Side, for_game};

use crate::mode::seated;
use crate::records::any;
use crate::{Reading, defaults};

/// A saved game, a link, a position or a list of moves, with the answers that it may not hold.
pub(crate) struct Paste {
    pub text: String,
    pub game: GameKind,
    /// `None` takes those that the text implies, or else `default_rules`.
    pub rules: Option<Rules>,
    pub notation: Notation,
    /// Whether `opponent` takes the side that is not to move. Otherwise people play both.
    pub against_ai: bool,
    default_rules: Rules,
    opponent: Role,
    /// What the text holds, read in that way.
    pub read: Result<Found, String>,
}

/// A game that was read, and what the person should know about how.
#[derive(Clone)]
pub(crate) struct Found {
    pub game: AnyRecord,
    pub remarks: Vec<String>,
}

impl Found {
    pub fn saved(text: &str) -> Result<Found, String> {
        let read = AnyRecord::titled(text).map_err(|error| error.to_string())?;
        let mut remarks = Vec::from_iter(read.title().map(skipped));
        let game = read.into_value();
        remarks.extend(
            for_game!(record in &game => record.note()).map(|note| format!("Note: {note}")),
        );
        Ok(Found { game, remarks })
    }
}

fn skipped(title: &str) -> String {
    format!("The first line was taken for a title: {title}")
}

impl Paste {
    /// Takes the text to be of `game`, unless only the other one can read it.
    pub fn new(text: String, game: GameKind, default_rules: Rules, opponent: Role) -> Paste {
        let (rules, notation, read) = (None, Notation::default(), Err(String::new()));
        let mut paste = Paste {
            text: String::new(),
            game,
            rules,
            notation,
            against_ai: false,
            default_rules,
            opponent,
            read,
        };
        paste.set_text(text);
        paste
    }

    pub fn set_text(&mut self, text: String) {
        self.text = text;
        let mut games = [self.game].into_iter().chain(GameKind::ALL.iter().copied());
        self.change(Reading::Game(
            games.find(|&game| self.read_as(game).is_ok()).unwrap_or(self.game),
        ));
    }

    pub fn change(&mut self, reading: Reading) {
        match reading {
            Reading::Game(game) => self.game = game,
            Reading::Rules(rules) => self.rules = rules,
            Reading::Notation(notation) => self.notation = notation,
            Reading::AgainstAi(on) => self.against_ai = on,
        }
        self.read = self.read_as(self.game);
    }

    /// Whether the text holds all the answers itself.
    pub fn is_complete(&self) -> bool {
        AnyRecord::is_record(&self.text) || AnyRecord::is_link(&self.text)
    }

    fn read_as(&self, game: GameKind) -> Result<Found, String> {
        if self.is_complete() {
            Found::saved(&self.text)
        } else {
            for_game!(game, G => self.read_bare::<G>())
        }
    }

    fn read_bare<G: Grid>(&self) -> Result<Found, String> {
        let notation = if G::KIND == GameKind::Five { Notation::default() } else { self.notation };
        let reader = Reader::new().rules(self.rules).default_rules(self.default_rules);
        let read =
            reader.notation(notation).pasted::<G>(&self.text).map_err(|it| it.to_string())?;
        let (remarks, history) = (Vec::from_iter(read.title().map(skipped)), read.into_value());
        let mover = history.position().side_to_move();
        let roles = Side::BOTH
            .map(|side| if self.against_ai && side != mover { self.opponent } else { Role::Human });
        let [x, o] = defaults::names(roles);
        Ok(Found { game: any(seated(history, [(x, roles[0]), (o, roles[1])])), remarks })
    }
}

//! Text from elsewhere, and how it is to be read.

use ninefold::{
    AnyRecord, GameFile, GameKind, Notation, Parsed, Reader, Role, Rules, Side, for_game,
};

use crate::{Reading, defaults, words};

/// Saved games, a link, a position or a list of moves, with the answers that it may not hold.
pub(crate) struct Paste {
    pub text: String,
    /// Whether the text holds all the answers itself.
    pub is_complete: bool,
    /// What the person has chosen, or has had chosen for them. `None` leaves it to the text.
    game: Option<GameKind>,
    pub rules: Option<Rules>,
    pub notation: Notation,
    /// Whether `opponent` takes the side that is not to move. Otherwise people play both.
    pub against_ai: bool,
    /// The game and the rules for a text that fits several.
    in_view: (GameKind, Rules),
    opponent: Role,
    pub read: Result<Found, Unread>,
}

/// The games of a text, and what the person should know about how they were read.
#[derive(Clone)]
pub(crate) struct Found {
    pub games: GameFile,
    pub remarks: Vec<String>,
}

/// Why a text cannot be read as it is, and the ways in which it can.
#[derive(Default)]
pub(crate) struct Unread {
    pub cause: String,
    pub readings: Vec<ninefold::Reading>,
}

impl From<Parsed<GameFile>> for Found {
    fn from(read: Parsed<GameFile>) -> Found {
        Found {
            remarks: read.diagnostics().iter().cloned().map(words::explain).collect(),
            games: read.into_value(),
        }
    }
}

impl Paste {
    pub fn new(text: String, in_view: (GameKind, Rules), opponent: Role) -> Paste {
        let mut paste = Paste {
            text: String::new(),
            is_complete: false,
            game: None,
            rules: None,
            notation: Notation::default(),
            against_ai: false,
            in_view,
            opponent,
            read: Err(Unread::default()),
        };
        paste.set_text(text);
        paste
    }

    pub fn set_text(&mut self, text: String) {
        (self.is_complete, self.text) = (AnyRecord::is_record(&text), text);
        self.read_again(true);
    }

    pub fn change(&mut self, reading: Reading) {
        match reading {
            Reading::Game(game) => self.game = Some(game),
            Reading::Rules(rules) => self.rules = rules,
            Reading::Notation(notation) => self.notation = notation,
            Reading::Whole(it) => {
                (self.game, self.rules, self.notation) =
                    (Some(it.game()), it.rules(), it.notation())
            }
            Reading::AgainstAi(on) => self.against_ai = on,
        }
        self.read_again(matches!(reading, Reading::Notation(_)));
    }

    /// The game that the text is taken for.
    pub fn game(&self) -> GameKind {
        let read = self.read.as_ref().ok().map(|found| found.games.games()[0].kind());
        self.game.or(read).unwrap_or(self.in_view.0)
    }

    /// With `preselect`, rules that the text is likelier to mean are chosen for the person.
    fn read_again(&mut self, preselect: bool) {
        let reader = Reader::new().default_game(self.in_view.0).default_rules(self.in_view.1);
        let reader = match self.game {
            _ if self.is_complete => reader,
            Some(GameKind::Five) => reader.game(self.game),
            _ => reader.game(self.game).rules(self.rules).notation(self.notation),
        };
        let read = reader.read(&self.text);
        let likelier = read
            .as_ref()
            .ok()
            .and_then(Parsed::suggestion)
            .filter(|it| it.notation() == self.notation);
        if let Some(rules) =
            likelier.and_then(|it| it.rules()).filter(|_| preselect && self.rules.is_none())
        {
            return self.change(Reading::Rules(Some(rules)));
        }
        self.read = match read {
            Ok(read) => Ok(self.seated(read.into())),
            Err(error) => {
                Err(Unread { readings: error.readings().into(), cause: words::explain(error) })
            }
        };
    }

    /// Gives players to the games of a text that names none.
    fn seated(&self, mut found: Found) -> Found {
        if self.is_complete {
            return found;
        }
        for (index, game) in found.games.clone().into_games().into_iter().enumerate() {
            found.games.replace(index, for_game!(record in game => {
                let mover = ninefold::Game::side_to_move(record.history().position());
                let roles = Side::BOTH.map(|side| if self.against_ai && side != mover { self.opponent } else { Role::Human });
                let players = Side::BOTH.into_iter().zip(defaults::names(roles)).zip(roles);
                players.fold(record, |record, ((side, default), role)| {
                    let is_named = *record.name(side) != Role::Human.into() && role == Role::Human;
                    let name = if is_named { record.name(side).clone() } else { default };
                    record.with_player(side, name, role)
                }).into()
            }));
        }
        found
    }
}

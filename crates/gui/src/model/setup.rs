//! What the start screen asks.

use ninefold::{Deal, GameKind, Level, Name, NameError, Role, Rules, Side};
use serde::{Deserialize, Serialize};

use super::settings::word;

const DEFAULT_LEVEL: Level = Level::Medium;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    #[serde(with = "word")]
    pub game: GameKind,
    #[serde(with = "word")]
    pub rules: Rules,
    /// How many marks are dealt. `None` is a random number.
    pub marks: Option<usize>,
    pub fair: bool,
    /// X, then O.
    pub players: [PlayerSetup; 2],
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PlayerSetup {
    /// As typed, so it may be empty.
    pub name: String,
    #[serde(with = "word")]
    pub role: Role,
}

impl Default for Setup {
    fn default() -> Setup {
        let roles = [Role::Human, Role::Ai(DEFAULT_LEVEL)];
        let players = roles.map(|role| PlayerSetup { name: String::new(), role });
        Setup {
            game: GameKind::Ultimate,
            rules: Rules::default(),
            marks: None,
            fair: true,
            players,
        }
    }
}

impl Setup {
    pub fn deal(&self) -> Deal {
        let deal = if self.fair { Deal::fair() } else { Deal::any() };
        self.marks.and_then(|marks| deal.with_marks(marks).ok()).unwrap_or(deal)
    }

    pub fn role(&self, side: Side) -> Role {
        self.players[side as usize].role
    }

    pub fn name(&self, side: Side) -> Result<Name, NameError> {
        match self.players[side as usize].name.trim() {
            "" => self.default_name(side).parse(),
            typed => typed.parse(),
        }
    }

    /// What a side is called until it is given a name.
    pub fn default_name(&self, side: Side) -> String {
        let name = match self.role(side) {
            Role::Human => "Player".to_owned(),
            role => capitalized(role.name()),
        };
        let twins = self.role(side) == self.role(side.other());
        if twins { format!("{name} {}", side as usize + 1) } else { name }
    }

    /// The AI that the user likes to play against.
    pub fn opponent(&self) -> Role {
        let mut roles = self.players.iter().rev().map(|player| player.role);
        roles.find(|&role| role != Role::Human).unwrap_or(Role::Ai(DEFAULT_LEVEL))
    }
}

pub fn title(game: GameKind) -> &'static str {
    if game == GameKind::Five { "Four in a row" } else { "Ultimate tic-tac-toe" }
}

pub fn rules_title(rules: Rules) -> String {
    if rules == Rules::CodinGame { "CodinGame".to_owned() } else { capitalized(rules.name()) }
}

pub fn capitalized(text: &str) -> String {
    let mut rest = text.chars();
    rest.next().into_iter().flat_map(char::to_uppercase).chain(rest).collect()
}

//! The choices that come back at the next start. Their JSON is a stored format.

use std::time::Duration;

use ninefold::{Deal, GameKind, Level, Name, NameError, Role, Rules, Side, TimeControl};
use serde::{Deserialize, Serialize};

use crate::records::Variant;
use crate::{Opponent, Setting, defaults};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    /// `None` follows the system.
    pub theme: Option<Theme>,
    /// A tag, such as `de`. `None` follows the browser or the system.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    /// Whether every legal move's score is written on its square.
    #[serde(rename = "analysis")]
    pub scores: bool,
    /// Whether the analysis board shows the openings, in the place of the best lines.
    #[serde(skip_serializing_if = "is_default")]
    pub explorer: bool,
    pub speed: Speed,
    pub setup: Setup,
    /// The address that links lead to, as typed. Empty for the default.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub link_base: String,
    /// Whether the sounds are off.
    #[serde(skip_serializing_if = "is_default")]
    pub muted: bool,
    /// Whether the animations are off, even where the system allows them.
    #[serde(skip_serializing_if = "is_default")]
    pub still: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub guide: Guide,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// How far the first game has come with teaching the sending rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Guide {
    #[default]
    Waiting,
    On,
    Done,
}

impl Guide {
    /// The number of moves after which the rule is taken to be known.
    pub const MOVES: usize = 12;
}

impl Settings {
    pub fn change(&mut self, setting: Setting) {
        match setting {
            Setting::Game(game) => self.setup.game = game,
            Setting::Rules(rules) => self.setup.rules = rules,
            Setting::Marks(marks) => self.setup.dealing.marks = marks,
            Setting::Fair(fair) => self.setup.dealing.fair = fair,
            Setting::Role(side, role) => self.setup.players[side as usize].role = role,
            Setting::Clock(clock) => self.setup.clock = clock.map(|clock| clock.to_string()),
            Setting::Speed(speed) => self.speed = speed,
            Setting::Theme(theme) => self.theme = theme,
            Setting::Muted(muted) => self.muted = muted,
            Setting::Still(still) => self.still = still,
        }
    }
}

/// Light or dark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    /// Dark on light.
    Light,
    /// Light on dark.
    Dark,
}

impl Theme {
    /// The one that this is not.
    #[must_use]
    pub fn other(self) -> Theme {
        if self == Theme::Dark { Theme::Light } else { Theme::Dark }
    }
}

/// How fast a game between two AIs goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    /// With time to think along.
    Slow,
    /// With time to follow.
    #[default]
    Normal,
    /// With hardly a rest.
    Fast,
}

impl Speed {
    /// The time between a move and the start of the next one's search.
    pub(crate) fn rest(self) -> Duration {
        Duration::from_millis(match self {
            Speed::Slow => 1800,
            Speed::Normal => 700,
            Speed::Fast => 100,
        })
    }
}

/// What the screen of options asks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Setup {
    pub game: GameKind,
    pub rules: Rules,
    #[serde(flatten)]
    pub dealing: Dealing,
    /// X, then O.
    pub players: [PlayerSetup; 2],
    /// Such as `3+2`.
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Dealing {
    /// `None` is a random number.
    pub marks: Option<usize>,
    pub fair: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PlayerSetup {
    /// As typed, so it may be empty.
    pub name: String,
    pub role: Role,
}

impl Default for Setup {
    fn default() -> Setup {
        let players = defaults::PLAYERS.map(|role| PlayerSetup { name: String::new(), role });
        Setup {
            game: defaults::GAME,
            rules: Rules::default(),
            dealing: Dealing::default(),
            players,
            clock: None,
        }
    }
}

impl Default for Dealing {
    fn default() -> Dealing {
        Dealing { marks: None, fair: true }
    }
}

impl Dealing {
    pub fn deal(self) -> Deal {
        let deal = if self.fair { Deal::fair() } else { Deal::any() };
        self.marks.and_then(|marks| deal.with_marks(marks).ok()).unwrap_or(deal)
    }

    /// As a saved game holds it: `2 fair`, or `random any`.
    pub fn to_tag(self) -> String {
        let marks = self.marks.map_or("random".to_owned(), |marks| marks.to_string());
        marks + if self.fair { " fair" } else { " any" }
    }

    pub fn from_tag(text: &str) -> Option<Dealing> {
        let (marks, kind) = text.split_once(' ')?;
        Some(Dealing { marks: marks.parse().ok(), fair: kind == "fair" })
            .filter(|dealing| dealing.to_tag() == text)
    }
}

impl Setup {
    pub fn roles(&self) -> [Role; 2] {
        self.players.each_ref().map(|player| player.role)
    }

    pub fn clock(&self) -> Option<TimeControl> {
        self.clock.as_ref()?.parse().ok()
    }

    pub fn name(&self, side: Side) -> Result<Name, NameError> {
        match self.players[side as usize].name.trim() {
            "" => Ok(self.default_name(side)),
            typed => typed.parse(),
        }
    }

    pub fn default_name(&self, side: Side) -> Name {
        defaults::names(self.roles())[side as usize].clone()
    }

    pub fn variant(&self) -> Variant {
        (self.game, (self.game == GameKind::Ultimate).then_some(self.rules))
    }

    /// Sets up a rated game of the person, who keeps their side, against `level`.
    pub fn challenge(&mut self, (game, rules): Variant, level: Level) {
        (self.game, self.rules) = (game, rules.unwrap_or(self.rules));
        self.dealing.fair |= game == GameKind::Five;
        let own = self.roles().iter().position(|&role| role == Role::Human).unwrap_or(0);
        for (side, player) in self.players.iter_mut().enumerate() {
            let role = if side == own { Role::Human } else { Role::Ai(level) };
            if player.role != role {
                *player = PlayerSetup { name: String::new(), role };
            }
        }
    }

    /// The same game between a person and `opponent`. Players who fit keep their names and sides.
    pub fn against(&self, opponent: Opponent) -> Setup {
        let role = if opponent == Opponent::Friend { Role::Human } else { self.opponent() };
        if [[Role::Human, role], [role, Role::Human]].contains(&self.roles()) {
            return self.clone();
        }
        let person = self.players.iter().find(|player| player.role == Role::Human);
        let name = person.map(|person| person.name.clone()).unwrap_or_default();
        let players = [(name, Role::Human), (String::new(), role)];
        Setup { players: players.map(|(name, role)| PlayerSetup { name, role }), ..self.clone() }
    }

    /// The AI that the person likes to play against.
    pub fn opponent(&self) -> Role {
        let mut roles = self.roles().into_iter().rev();
        roles.find(|&role| role != Role::Human).unwrap_or(Role::Ai(defaults::LEVEL))
    }
}

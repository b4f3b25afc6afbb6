//! Who plays a seat.

use std::time::Duration;

use ninefold::{Ai, Clock, Grid, Level, Limits, Name, Role};
use serde::{Deserialize, Serialize};

use crate::audience::Audience;
use crate::secret::{Key, random};

const MAX_THINKING: Duration = Duration::from_secs(1);

/// A person, who has a key, or a level of the AI.
#[derive(Clone, Serialize, Deserialize)]
pub struct Player {
    pub name: String,
    pub key: Option<Key>,
    pub level: Option<Level>,
}

impl Player {
    pub fn person(name: String, key: Key) -> Player {
        Player { name, key: Some(key), level: None }
    }

    pub fn level(level: Level) -> Player {
        Player { name: Name::from(Role::Ai(level)).to_string(), key: None, level: Some(level) }
    }

    pub fn is_in(&self, audience: &Audience) -> bool {
        self.level.is_some() || audience.keys().any(|key| key == self.key)
    }
}

/// The move of `level`, which takes at most a second.
pub fn think<G: Grid>(level: Level, position: &G, clock: Option<Clock>) -> Option<String> {
    let time = clock.map_or(MAX_THINKING, |clock| {
        Ai::time_for_move(position, clock.left(), clock.control().increment(), None)
    });
    let limits = Limits::new().time(time.min(MAX_THINKING));
    Some(Ai::at_level(level, random()).choose(position, &limits, |_| {})?.best_move().to_string())
}

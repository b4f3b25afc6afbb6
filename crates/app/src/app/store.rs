//! Keeping the app and the storage in step.
//!
//! The storage is the truth. What an event may change is read again before the event is handled.
//! If another tab still gets in between, or the storage was full for a while, the two versions are
//! merged.

use ninefold::GameId;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::App;
use crate::learning::Learning;
use crate::library::{Entry, Slot};
use crate::online::{Seat, SeatKey};
use crate::settings::Settings;
use crate::{tr, words};

const SETTINGS: &str = "settings.json";
pub(super) const SESSION: &str = "session.json";
/// With the version of this way of storing games.
const GAMES: &str = "games/2/";

/// What a stored text holds.
pub(super) enum Stored {
    Settings(Settings),
    Learning(Learning),
    /// `None` if it was deleted.
    Game(GameId, Option<Slot>),
    Seat(SeatKey, Seat),
    Other,
}

impl Stored {
    pub fn read(name: &str, text: &str) -> Result<Stored, String> {
        Ok(match (name, game_in(name)) {
            (SETTINGS, _) => Stored::Settings(from_json(text)?),
            (Learning::NAME, _) => Stored::Learning(from_json(text)?),
            (_, Some(id)) if let Some(slot) = Slot::skim(text).filter(|it| it.summary.id == id) => {
                Stored::Game(id, Some(slot))
            }
            (_, Some(id)) => match from_json::<Option<Box<Entry>>>(text)? {
                Some(entry) if entry.game.id() != Some(id) => return Err(tr!("another-game")),
                entry => Stored::Game(id, entry.map(Slot::from)),
            },
            _ if let Some(key) = SeatKey::of_name(name) => Stored::Seat(key, from_json(text)?),
            _ => Stored::Other,
        })
    }
}

impl App {
    /// The tag of the chosen language, which is needed before anything else is read.
    pub(super) fn stored_language(&self) -> Option<String> {
        from_json::<Settings>(&self.store.peek(SETTINGS)?).ok()?.language
    }

    /// Takes in all that has changed in the storage.
    pub(super) fn read_all(&mut self) {
        let is_ours = |name: &str| [SETTINGS, Learning::NAME].contains(&name);
        for name in self.store.names() {
            if is_ours(&name) || game_in(&name).is_some() || SeatKey::of_name(&name).is_some() {
                self.read(&name);
            }
        }
    }

    /// The same for the texts that any event may change.
    pub(super) fn read_in_use(&mut self) {
        let games = self.games_in_use().into_iter().flatten().map(name_of);
        for name in games.chain([SETTINGS, Learning::NAME, SESSION].map(str::to_owned)) {
            self.read(&name);
        }
    }

    /// The same for one text. What this tab could not write there yet is merged into it.
    pub(super) fn read(&mut self, name: &str) {
        let Some(found) = self.store.read_if_changed(name) else { return };
        // A tab of version 1.1 has played on. The next start takes that over.
        self.migrated.remove(name);
        match found.and_then(|text| text.map(|text| Stored::read(name, &text)).transpose()) {
            Err(cause) => return self.set_aside(name, &cause),
            Ok(None) => {
                let is_unsaved = self.store.unsaved.contains_key(name);
                let lost = game_in(name).filter(|_| !is_unsaved);
                let in_use = self.games_in_use();
                return lost
                    .into_iter()
                    .for_each(|id| self.library.lose(id, in_use.contains(&Some(id))));
            }
            Ok(Some(Stored::Settings(it))) => (self.saved.0, self.settings) = (it.clone(), it),
            Ok(Some(Stored::Learning(it))) => (self.saved.1, self.learning) = (it.clone(), it),
            Ok(Some(Stored::Game(id, slot))) => self.library.take_in(id, slot),
            Ok(Some(Stored::Seat(key, seat))) => self.online.seats.take_in(key, seat),
            Ok(Some(Stored::Other)) => return,
        }
        if let Some(own) = self.store.unsaved.remove(name) {
            self.merge(name, &own);
        }
    }

    /// Takes in a text that was meant for the storage and never got there.
    pub(super) fn merge(&mut self, name: &str, text: &str) {
        match Stored::read(name, text) {
            Ok(Stored::Settings(settings)) => self.settings = settings,
            Ok(Stored::Learning(learning)) => self.learning.merge(learning),
            Ok(Stored::Game(id, None)) => self.library.delete(id),
            Ok(Stored::Game(id, Some(slot))) => {
                let Some(entry) = slot.entry() else { return };
                let is_outdated = entry.is_draft && self.library.knows(id);
                if !is_outdated && !self.library.is_deleted(id) {
                    // If another tab has gone another way with the game, this one stays on its own.
                    let own = self.library.add(vec![entry.clone()])[0];
                    let in_use =
                        self.current.iter_mut().map(|it| &mut it.id).chain(&mut self.study);
                    in_use.filter(|it| **it == id).for_each(|it| *it = own);
                }
            }
            Ok(Stored::Seat(key, seat)) => self.online.seats.put(key, seat),
            Ok(Stored::Other) | Err(_) => {}
        }
    }

    pub(super) fn set_aside(&mut self, name: &str, cause: &str) {
        self.store.set_aside(name, cause).inspect(|problem| self.notices.complain(problem));
    }

    /// Writes all that has changed, and gives the time for another attempt at what it could not.
    pub(super) fn write_changes(&mut self) -> Option<std::time::Duration> {
        let old_warning = self.storage_warning();
        self.queue_changes();
        for name in self.store.flush(self.now) {
            self.read(&name);
            self.store.due = self.now;
        }
        // What that has merged is queued at once, so that a reload finds it among the unsaved.
        self.queue_changes();
        self.remove_migrated();
        match (old_warning, self.storage_warning()) {
            (None, Some(warning)) => self.notices.complain(&warning),
            (Some(warning), None) => self.notices.withdraw(&warning),
            _ => {}
        }
        (!self.store.unsaved.is_empty()).then_some(self.store.due.max(self.now))
    }

    fn queue_changes(&mut self) {
        if self.saved.0 != self.settings {
            let text = serde_json::to_string_pretty(&self.settings).unwrap_or_default();
            self.store.put(SETTINGS, text + "\n");
        }
        if self.saved.1 != self.learning {
            self.store.put(Learning::NAME, self.learning.to_string());
        }
        self.saved = (self.settings.clone(), self.learning.clone());
        for key in self.online.seats.take_changed() {
            self.store.put(&key.name(), json(&self.online.seats.get(&key)));
        }
        let changed = self.library.take_changed();
        changed.iter().for_each(|&id| self.store.put(&name_of(id), self.library.text(id)));
        // The next new tab begins where the person last did something.
        let session = json(&self.session());
        if session != self.last_session || !changed.is_empty() {
            self.store.put(SESSION, session.clone());
            self.last_session = session;
        }
    }

    /// It is shown for as long as something cannot be stored, or some games cannot be read.
    pub(super) fn storage_warning(&self) -> Option<String> {
        let failure = self.store.failure.as_ref().map(|cause| tr!("not-stored", cause));
        failure.or_else(|| self.store.is_incomplete().then(|| tr!("storage-incomplete")))
    }
}

/// The name that a game is stored under.
pub(super) fn name_of(id: GameId) -> String {
    format!("{GAMES}{id}.json")
}

/// The game that is stored under a name.
pub(super) fn game_in(name: &str) -> Option<GameId> {
    let id = name.strip_prefix(GAMES)?.strip_suffix(".json")?.parse().ok()?;
    (name_of(id) == name).then_some(id)
}

pub(super) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("it has no map with other keys than strings") + "\n"
}

pub(super) fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    serde_json::from_str(text).map_err(words::bad_json)
}

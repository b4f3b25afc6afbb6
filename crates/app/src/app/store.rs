//! What comes back at the next start. It is written whenever it changes.

use std::collections::BTreeMap;

use ninefold::AnyRecord;

use super::App;
use crate::kept::Kept;
use crate::learning::Learning;
use crate::place::Place;
use crate::{Effect, records};

const SETTINGS: &str = "settings.json";
const GAME: &str = "autosave.txt";
const LEARNING: &str = Learning::NAME;
const STUDY: &str = "analysis.txt";

#[derive(Default)]
pub(super) struct Store {
    /// What each text would have been when it was last stored or taken in.
    written: BTreeMap<&'static str, String>,
}

impl App {
    pub(super) fn restore(&mut self, mut stored: BTreeMap<String, String>) {
        // Last, so that it finds itself among the kept games.
        let game = stored.remove_entry(GAME);
        for (name, text) in stored.into_iter().chain(game) {
            if let Err(cause) = self.take_in(&name, &text) {
                self.effects.push(Effect::SetAside(name, cause));
            }
        }
    }

    /// Follows what another tab has stored, but for its game.
    pub(super) fn adopt(&mut self, name: &str, text: Option<String>) {
        match text {
            _ if name == GAME => {}
            // That tab would have set a damaged text aside, and a newer one is not ours to move.
            Some(text) => drop(self.take_in(name, &text)),
            None => self.kept.set(name, None),
        }
        if name == STUDY && self.place() == Some(Place::Analysis) {
            let visit = self.visit;
            self.layers.clear();
            self.resume_study();
            self.visit = visit;
        }
        // From here on, the two tabs' games part.
        if let Some(sitting) = &mut self.sitting {
            sitting.kept_as.take_if(|own| self.kept.get(own) != Some(&sitting.seen));
        }
    }

    fn take_in(&mut self, name: &str, text: &str) -> Result<(), String> {
        let game = || text.parse::<AnyRecord>().map_err(|error| error.to_string());
        match name {
            SETTINGS => {
                self.settings = serde_json::from_str(text).map_err(|error| error.to_string())?;
                self.store.written.insert(SETTINGS, json(&self.settings));
            }
            GAME => {
                let game = game()?;
                self.resume(&game, None);
                self.store.written.insert(GAME, game.to_string());
            }
            LEARNING => {
                self.learning = Learning::read(text)?;
                self.store.written.insert(LEARNING, self.learning.to_string());
            }
            STUDY => {
                (self.study, self.study_is_untouched) = (Some(game()?), false);
                self.store.written.insert(STUDY, text.to_owned());
            }
            _ if Kept::is_name(name) => self.kept.set(name, Some(game()?)),
            _ => {}
        }
        Ok(())
    }

    pub(super) fn store_changes(&mut self) {
        self.write(SETTINGS, json(&self.settings));
        if self.learning != Learning::default() {
            self.write(LEARNING, self.learning.to_string());
        }
        let Some(sitting) = &mut self.sitting else { return };
        let game = sitting.play.record();
        if std::mem::replace(&mut sitting.seen, game.clone()) != game {
            let is_begun = records::is_begun(&game);
            let name = sitting
                .kept_as
                .take()
                .or_else(|| is_begun.then(|| Kept::new_name(self.now, self.seed)));
            sitting.kept_as = name.clone().filter(|_| is_begun);
            name.iter().for_each(|name| self.keep(name, is_begun.then(|| game.clone())));
        }
        self.write(GAME, game.to_string());
    }

    fn write(&mut self, name: &'static str, text: String) {
        if self.store.written.insert(name, text.clone()).as_ref() != Some(&text) {
            self.effects.push(Effect::Store(name.to_owned(), text));
        }
    }

    pub(super) fn set_study(&mut self, game: AnyRecord) {
        self.write(STUDY, game.to_string());
        (self.study, self.study_is_untouched) = (Some(game), false);
    }

    pub(super) fn forget_game(&mut self) {
        self.store.written.remove(GAME);
        self.effects.push(Effect::Forget(GAME.to_owned()));
    }

    /// Keeps a game under this name, or none.
    pub(super) fn keep(&mut self, name: &str, game: Option<AnyRecord>) {
        self.effects.push(match &game {
            Some(game) => Effect::Store(name.to_owned(), game.to_string()),
            None => Effect::Forget(name.to_owned()),
        });
        self.kept.set(name, game);
    }
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string_pretty(value).expect("it has no map with other keys than strings") + "\n"
}

/// Whether the app stores a text under this name, and so needs it in its [`Launch`](crate::Launch).
pub fn is_stored(name: &str) -> bool {
    [SETTINGS, GAME, LEARNING, STUDY].contains(&name) || Kept::is_name(name)
}

//! Following the choice of language: fetching its catalogue, and waiting for that at the start.

use std::time::Duration;

use super::{App, Dialog};
use crate::words::{Catalogue, Language, Languages};
use crate::{Effect, Event, tr};

/// How long the start waits for a catalogue. After that it is in English until the catalogue comes.
const PATIENCE: Duration = Duration::from_secs(6);

#[derive(Default)]
pub(super) struct Speech {
    pub languages: Languages,
    /// The one in use.
    pub catalogue: Catalogue,
    /// The language that was last wanted, whether or not its catalogue has come.
    pub wanted: Option<Language>,
    pub start: Option<HeldStart>,
}

/// A start that waits, so that not even its first message is in the wrong language.
pub(super) struct HeldStart {
    /// That of the browser's history.
    state: Option<String>,
    events: Vec<Event>,
    until: Duration,
}

impl App {
    /// Whether it still waits for its words. Its view is then not to be shown.
    pub fn is_starting(&self) -> bool {
        self.speech.start.is_some()
    }

    pub(super) fn start_in_language(&mut self, state: Option<String>) -> Vec<Effect> {
        self.settings.language = self.stored_language();
        self.follow_language();
        let until = self.now + PATIENCE;
        self.speech.start = Some(HeldStart { state, events: Vec::new(), until });
        self.update(Event::Woke, self.now)
    }

    /// Holds an event back, or goes on with the start and with all that was held back.
    pub(super) fn update_start(&mut self, mut start: HeldStart, event: Event) -> Vec<Effect> {
        match event {
            Event::Fetched(name, bytes) if self.is_catalogue(&name) => {
                self.take_catalogue(bytes);
                start.until = self.now;
            }
            event => start.events.push(event),
        }
        if self.now < start.until && self.speech.wanted != Some(self.speech.catalogue.language()) {
            self.effects.push(Effect::WakeAfter(start.until - self.now));
            self.speech.start = Some(start);
            return std::mem::take(&mut self.effects);
        }
        self.resume(start.state.as_deref());
        start.events.into_iter().flat_map(|event| self.update(event, self.now)).collect()
    }

    /// Asks for the catalogue that the settings call for, once.
    pub(super) fn follow_language(&mut self) {
        let wanted = self.speech.languages.best(self.settings.language.as_deref());
        let is_new = self.speech.wanted.replace(wanted) != Some(wanted);
        match is_new && wanted != self.speech.catalogue.language() {
            true if wanted == Language::ENGLISH => self.speak(Catalogue::default()),
            true => self.effects.push(Effect::Fetch(wanted.file())),
            false => {}
        }
    }

    /// Whether this file is the catalogue that is wanted now.
    pub(super) fn is_catalogue(&self, name: &str) -> bool {
        self.speech.wanted.is_some_and(|wanted| wanted.file() == name)
    }

    pub(super) fn take_catalogue(&mut self, bytes: Option<Vec<u8>>) {
        let Some(language) = self.speech.wanted else { return };
        match bytes.and_then(|bytes| Catalogue::new(language, String::from_utf8(bytes).ok()?)) {
            Some(catalogue) => self.speak(catalogue),
            None => self.notices.complain(&tr!("language-missing", language = language.name)),
        }
    }

    /// What has been worded already, and would stay in the old language, is put away.
    fn speak(&mut self, catalogue: Catalogue) {
        catalogue.install();
        (self.speech.catalogue, self.refusal) = (catalogue, None);
        self.notices.close();
        self.dialog.take_if(|dialog| matches!(dialog, Dialog::Online(_)));
    }
}

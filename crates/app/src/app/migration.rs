//! Taking over the games that version 1.1 stored, which had no ids.
//!
//! A game's id is worked out from its old name. So two tabs that migrate at once, or a migration
//! that was cut short, arrive at the same games.

use std::collections::BTreeMap;
use std::time::Duration;

use ninefold::AnyRecord;

use super::App;
use super::store::name_of;
use crate::library::{Entry, Owner, id_for};
use crate::{records, words};

/// Each game was `games/1/MILLISECONDS-NUMBER.txt`, by when it began.
const GAMES: &str = "games/1/";
/// The game on the board, which was mostly among those too.
const AUTOSAVE: &str = "autosave.txt";
const ANALYSIS: &str = "analysis.txt";

impl App {
    /// Reads all that is stored, the old texts first.
    pub(super) fn read_and_migrate(&mut self) {
        let is_game = |name: &String| name.starts_with(GAMES) && name.ends_with(".txt");
        let games = self.store.names().into_iter().filter(is_game);
        let (mut ids, mut entries) = (BTreeMap::new(), BTreeMap::new());
        for name in games.chain([AUTOSAVE, ANALYSIS].map(str::to_owned)) {
            let Some(text) = self.store.read_if_changed(&name).and_then(Result::transpose) else {
                continue;
            };
            let read = |text: String| text.parse::<AnyRecord>().map_err(words::explain);
            let Ok(game) = text.and_then(read).inspect_err(|it| self.set_aside(&name, it)) else {
                continue;
            };
            let text = game.to_string();
            let (id, owner) = match name.as_str() {
                ANALYSIS => (id_for(&(name.clone() + &text)), Owner::Analysis),
                // If it was begun and not kept, it had only been opened.
                AUTOSAVE if records::is_begun(&game) => {
                    (ids.get(&text).copied().unwrap_or(id_for(&text)), Owner::Opened)
                }
                AUTOSAVE => (ids.get(&text).copied().unwrap_or(id_for(&text)), Owner::Me),
                _ => (id_for(&name), Owner::Me),
            };
            ids.insert(text, id);
            let began = name.strip_prefix(GAMES).and_then(|it| it.split_once('-')?.0.parse().ok());
            let mut entry = Entry::new(
                game.with_id(id),
                owner,
                id,
                began.map_or(self.now, Duration::from_millis),
            );
            entry.is_draft &= began.is_none();
            entries.entry(id).or_insert(entry);
            self.migrated.insert(name, id);
        }
        // Another tab may have migrated these meanwhile, and played on.
        self.read_all();
        entries.retain(|&id, _| !self.library.is_deleted(id));
        self.library.add(entries.into_values().collect());
        self.study = self.migrated.get(ANALYSIS).copied();
        if let Some(&id) = self.migrated.get(AUTOSAVE) {
            self.open_game(id);
        }
    }

    /// Removes each old text once its game is stored anew, or has been deleted. The autosave goes
    /// before the games, so no tab finds it without the game that it is a copy of.
    pub(super) fn remove_migrated(&mut self) {
        self.migrated.retain(|name, &mut id| {
            let waits =
                self.store.unsaved.contains_key(&name_of(id)) && !self.library.is_deleted(id);
            if !waits {
                self.store.remove(name);
            }
            waits
        });
    }
}

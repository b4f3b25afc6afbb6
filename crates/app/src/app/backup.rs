//! Taking everything along: a backup, or all games as a file of saved games.

use ninefold::{AnyRecord, GameFile, for_game};
use serde::{Deserialize, Serialize};

use super::store::from_json;
use super::{App, Dialog};
use crate::learning::Learning;
use crate::library::{Entry, Owner};
use crate::settings::Settings;
use crate::tr;

const VERSION: u64 = 1;

/// In a file of saved games, this tag marks those that are not the person's own.
const OWNER_TAG: &str = "Owner";

/// The most saved games that are added at once. One with no id is compared with every game there is.
const MAX_ADDED: usize = 10_000;

/// All that is stored. Its JSON is a stored format.
#[derive(Serialize, Deserialize)]
pub(super) struct Backup {
    /// The version of the format.
    ninefold_backup: u64,
    settings: Settings,
    pub learning: Learning,
    pub games: Vec<Entry>,
}

impl Backup {
    /// Whether `text` is meant as a backup. It may still be a damaged one.
    pub fn is_backup(text: &str) -> bool {
        text.trim_start().starts_with('{') && text.contains("\"ninefold_backup\"")
    }

    fn read(text: &str) -> Result<Backup, String> {
        #[derive(Deserialize)]
        struct Header {
            ninefold_backup: u64,
        }
        let damaged = |cause| tr!("backup-damaged", cause);
        match from_json::<Header>(text).map_err(damaged)?.ninefold_backup {
            VERSION => from_json(text).map_err(damaged),
            version => Err(tr!("backup-version", version, known = VERSION)),
        }
    }
}

impl App {
    pub(super) fn back_up(&mut self) {
        self.read_all();
        let backup = Backup {
            ninefold_backup: VERSION,
            settings: self.settings.clone(),
            learning: self.learning.clone(),
            games: self.library.entries().cloned().collect(),
        };
        let text = serde_json::to_string_pretty(&backup).unwrap_or_default() + "\n";
        self.offer_to_save("ninefold-backup.json".into(), text, None);
    }

    pub(super) fn ask_to_restore(&mut self, text: &str) {
        match Backup::read(text) {
            Ok(backup) => self.dialog = Some(Dialog::ConfirmRestore(backup.into())),
            Err(refusal) => self.notices.complain(&refusal),
        }
    }

    pub(super) fn restore(&mut self, backup: Backup) {
        self.add_games(backup.games);
        self.learning.merge(backup.learning);
        self.settings = backup.settings;
    }

    pub(super) fn export_all(&mut self) {
        self.read_all();
        let mut games = self.library.entries().map(|Entry { game, owner, .. }| {
            match serde_json::to_value(owner).ok().filter(|_| *owner != Owner::Me) {
                Some(serde_json::Value::String(owner)) => {
                    for_game!(it in game => it.clone().with_tag(OWNER_TAG, &owner).into())
                }
                _ => game.clone(),
            }
        });
        if let Some(mut file) = games.next().map(GameFile::from) {
            games.for_each(|game| file.push(game));
            self.export("games.txt", file);
        }
    }

    /// Adds the games of a file as the person's own, unless they are marked otherwise.
    pub(super) fn add_all(&mut self, games: Vec<AnyRecord>) {
        if games.len() > MAX_ADDED {
            return self.notices.complain(&tr!(
                "too-many-games",
                count = games.len(),
                limit = MAX_ADDED
            ));
        }
        let count = games.len() as u64;
        let entry = |(game, age): (AnyRecord, u64)| {
            let tag = for_game!(it in &game => it.tags().find(|&(name, _)| name == OWNER_TAG));
            let owner = tag.and_then(|(_, owner)| serde_json::from_value(owner.into()).ok());
            let mut entry =
                Entry::new(game, owner.unwrap_or(Owner::Me), self.library.new_id(), self.now);
            (entry.began, entry.is_draft) = (entry.began.saturating_sub(age), false);
            entry
        };
        let entries = games.into_iter().zip((0..count).rev()).map(entry).collect();
        self.add_games(entries);
    }

    fn add_games(&mut self, games: Vec<Entry>) {
        self.read_all();
        let before = self.library.listed().len();
        let count = self.library.add(games).len();
        let new = self.library.listed().len() - before;
        self.notices.tell(tr!("games-restored", count, new), self.now);
    }
}

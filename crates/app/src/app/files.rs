//! Opening and saving files. Saving one game of a file never drops its others.

use std::path::PathBuf;

use ninefold::{AnyRecord, GameFile, GameId, Reader, Relation};

use super::backup::Backup;
use super::{App, Dialog};
use crate::library::{Owner, id_for};
use crate::mode::Mode;
use crate::paste::Found;
use crate::place::Place;
use crate::{Effect, Page, tr, words};

/// What the app knows of a person's files.
#[derive(Default)]
pub(super) struct Files {
    /// The one that a game was last opened from or saved in.
    last: Option<PathBuf>,
    on_file: Option<OnFile>,
    /// The games of the last [`Effect::Save`].
    saving: Option<GameFile>,
}

/// The game of the library that is in that file.
struct OnFile {
    id: GameId,
    /// As the file holds it.
    game: AnyRecord,
    /// All the games of the file, if it has several. A browser cannot read it again.
    all: Option<GameFile>,
}

/// Games that are about to be opened, and the file that they are from.
pub(super) struct Opening {
    pub found: Found,
    pub path: Option<PathBuf>,
    pub owner: Owner,
}

impl App {
    /// Opens saved games or a backup. Any other text is taken as if it had been pasted.
    pub(super) fn open(&mut self, path: PathBuf, text: String) {
        if text.trim().is_empty() {
            return self.notices.complain(&tr!("file-empty", file = path.display()));
        }
        if Backup::is_backup(&text) || !AnyRecord::is_record(&text) {
            return self.paste(text);
        }
        match Reader::new().read(&text) {
            Ok(read) => {
                self.offer(Opening { found: read.into(), path: Some(path), owner: Owner::Opened });
            }
            Err(error) => {
                let cause = words::explain(error);
                self.notices.complain(&tr!("cannot-open", file = path.display(), cause));
            }
        }
    }

    /// On the screens that have Restore, even a file of one game may be meant for the record.
    pub(super) fn offer(&mut self, opening: Opening) {
        let may_restore = opening.path.is_some()
            && self.page.is_some_and(|it| !matches!(it, Page::Start | Page::Options));
        if opening.found.games.games().len() > 1 || may_restore {
            (self.dialog, self.scrolled) = (Some(Dialog::Pick(opening)), 0);
        } else {
            self.load(opening, 0);
        }
    }

    pub(super) fn load(&mut self, Opening { found, path, owner }: Opening, index: usize) {
        let Found { games, mut remarks } = found;
        let Some(game) = games.games().get(index).cloned() else { return };
        let id = self.bring_in(game.clone(), owner);
        let note = ninefold::for_game!(it in &game => it.note());
        remarks.extend(note.map(|note| tr!("game-note", note)));
        if !remarks.is_empty() {
            self.notices.tell(remarks.join("\n"), self.now);
        }
        if path.is_some() {
            let all = Some(games).filter(|games| games.count() > 1);
            (self.files.last, self.files.on_file) = (path, Some(OnFile { id, game, all }));
        }
    }

    pub(super) fn save(&mut self) {
        let (Some(shown), place) = (self.mode().map(Mode::record), self.place()) else { return };
        // A review holds the game without the comments that were made since it began.
        let Some(current) = self.current_shown() else {
            let name = if place == Some(Place::Analysis) { "analysis.txt" } else { "game.txt" };
            return self.export(name, shown.into());
        };
        let game = GameFile::from(current.game());
        let whole = self.with_its_file(&game);
        let path = self.files.last.clone().unwrap_or_else(|| "game.txt".into());
        self.offer_to_save(path, whole.as_ref().unwrap_or(&game).to_string(), Some(game));
    }

    pub(super) fn export(&mut self, name: &str, games: GameFile) {
        self.offer_to_save(name.into(), games.to_string(), Some(games));
    }

    pub(super) fn offer_to_save(&mut self, path: PathBuf, text: String, games: Option<GameFile>) {
        self.effects.push(Effect::Save(path, text));
        self.files.saving = games;
    }

    /// The games for the last [`Effect::Save`], if the file that the person has chosen already holds
    /// several games as `existing`. None of them is dropped, so there is no need to ask.
    pub fn games_to_save_among(&self, existing: &str) -> Option<GameFile> {
        let file = existing.parse::<GameFile>().ok().filter(|file| file.count() > 1)?;
        Some(self.merged(self.files.saving.as_ref()?, file))
    }

    /// The file of several games that `game` came from, with `game` as it is now.
    fn with_its_file(&self, game: &GameFile) -> Option<GameFile> {
        let on_file =
            self.files.on_file.as_ref().filter(|it| game.games()[0].id() == Some(it.id))?;
        Some(self.merged(game, on_file.all.clone()?))
    }

    /// Each game takes the place of its earlier self in `file`, or else is added.
    fn merged(&self, games: &GameFile, mut file: GameFile) -> GameFile {
        for game in games.games() {
            let on_file = self.files.on_file.as_ref().filter(|it| game.id() == Some(it.id));
            let seen = on_file.map(|it| &it.game);
            let is_unnamed_copy = |old: &AnyRecord| {
                old.id().is_none() && old.find_in([game], None) == Some((0, Relation::Same))
            };
            let found = game.find_in(file.games(), seen);
            if found.is_none()
                && let Some(index) = file.games().iter().position(is_unnamed_copy)
            {
                file.replace(index, game.clone().merged(&file.games()[index]));
                continue;
            }
            // With nothing seen, a fork is found again under the id that its first save gave it.
            let seen = seen.filter(|_| !matches!(found, Some((_, Relation::Forked))));
            file.store(game.clone(), seen.map(|seen| (0, seen)), id_for(&game.to_string()));
        }
        file
    }

    pub(super) fn saved(&mut self, path: PathBuf) {
        self.notices.tell(tr!("saved-as", file = path.display()), self.now);
        let (Some(saved), [Some(id), _]) = (self.files.saving.take(), self.games_in_use()) else {
            return;
        };
        if let [game] = saved.games()
            && game.id() == Some(id)
        {
            let on_file = OnFile { id, game: game.clone(), all: self.with_its_file(&saved) };
            (self.files.last, self.files.on_file) = (Some(path), Some(on_file));
        }
    }
}

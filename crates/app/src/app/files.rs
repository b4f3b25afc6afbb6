//! Opening and saving files. Saving one game of a file never drops its others.

use std::collections::HashSet;
use std::path::PathBuf;

use ninefold::{AnyRecord, GameFile, Reader};

use super::{App, Dialog};
use crate::Effect;
use crate::mode::Mode;
use crate::paste::Found;
use crate::place::Place;

/// What the app knows of a person's files.
#[derive(Default)]
pub(super) struct Files {
    /// The one that was last opened or saved.
    last: Option<PathBuf>,
    /// The games of the file that the match came from, if it has several.
    pub others: Option<GameFile>,
    saving: Option<Saving>,
}

/// Games that are about to be opened, and the file that they are from.
pub(super) struct Opening {
    pub found: Found,
    pub path: Option<PathBuf>,
}

/// What the last [`Effect::Save`] was for.
struct Saving {
    games: GameFile,
    /// Whether it is the match's game.
    is_own: bool,
}

impl Files {
    /// A save that is still under way is no longer about the match's game.
    pub fn leave_game(&mut self) {
        self.saving.iter_mut().for_each(|saving| saving.is_own = false);
    }
}

impl App {
    /// Opens saved games. Any other text is taken as if it had been pasted.
    pub(super) fn open(&mut self, path: PathBuf, text: String) {
        if !AnyRecord::is_record(&text) {
            return self.paste(text);
        }
        match Reader::new().read(&text) {
            Ok(read) => self.offer(Opening { found: read.into(), path: Some(path) }),
            Err(cause) => {
                self.notices.complain(&format!("cannot open {}: {cause}", path.display()))
            }
        }
    }

    pub(super) fn offer(&mut self, opening: Opening) {
        if opening.found.games.games().len() > 1 {
            (self.dialog, self.scrolled) = (Some(Dialog::Pick(opening)), 0);
        } else {
            self.ask_to_load(opening, 0);
        }
    }

    /// The dialog of a paste has given its own warning.
    pub(super) fn ask_to_load(&mut self, opening: Opening, index: usize) {
        let is_other =
            self.sitting.iter().all(|it| opening.found.games.games().get(index) != Some(&it.seen));
        if opening.path.is_some() && self.is_at_stake() && is_other {
            self.dialog = Some(Dialog::ConfirmOpen(opening, index));
        } else {
            self.load(opening, index);
        }
    }

    pub(super) fn load(&mut self, Opening { found, path }: Opening, index: usize) {
        let Found { games, mut remarks } = found;
        let Some(game) = games.games().get(index).cloned() else { return };
        if path.is_some() {
            self.resume(&game, None);
        } else {
            self.take_up(&game);
        }
        remarks.extend(
            ninefold::for_game!(it in &game => it.note()).map(|note| format!("Note: {note}")),
        );
        if !remarks.is_empty() {
            self.notices.tell(remarks.join("\n"), self.now);
        }
        if let (Some(path), Some(sitting)) = (path, &mut self.sitting) {
            (self.files.last, sitting.on_file) = (Some(path), Some(game));
            self.files.others = Some(games).filter(|games| games.games().len() > 1);
        }
    }

    pub(super) fn save(&mut self) {
        let Some(game) = self.mode().map(Mode::record) else { return };
        // A review holds the game without the comments that were made since it began.
        let own = self
            .sitting
            .as_ref()
            .map(|sitting| &sitting.seen)
            .filter(|own| own.link("") == game.link(""));
        let (is_own, game) = own
            .filter(|_| self.place() != Some(Place::Analysis))
            .map_or((false, game), |own| (true, own.clone()));
        if !is_own {
            let name =
                if self.place() == Some(Place::Analysis) { "analysis.txt" } else { "game.txt" };
            return self.export(name, game.into());
        }
        let saving = Saving { games: game.into(), is_own };
        let whole = self.files.others.clone().map(|others| self.merged(&saving, others));
        let path = self.files.last.clone().unwrap_or_else(|| "game.txt".into());
        self.effects.push(Effect::Save(path, whole.as_ref().unwrap_or(&saving.games).to_string()));
        self.files.saving = Some(saving);
    }

    pub(super) fn export(&mut self, name: &str, games: GameFile) {
        self.effects.push(Effect::Save(name.into(), games.to_string()));
        self.files.saving = Some(Saving { games, is_own: false });
    }

    pub(super) fn export_all(&mut self) {
        let mut oldest_first =
            Vec::from_iter(self.kept.newest_first().map(|(_, game)| game.clone()));
        oldest_first.reverse();
        let mut games = oldest_first.into_iter();
        if let Some(mut file) = games.next().map(GameFile::from) {
            games.for_each(|game| file.push(game));
            self.export("games.txt", file);
        }
    }

    /// The text for the last [`Effect::Save`], if the file that the person has chosen already holds
    /// several games as `existing`. None of them is dropped, so there is no need to ask.
    pub fn text_to_save_among(&self, existing: &str) -> Option<String> {
        let file = existing.parse::<GameFile>().ok().filter(|file| file.games().len() > 1)?;
        Some(self.merged(self.files.saving.as_ref()?, file).to_string())
    }

    /// The match's game takes the place of its earlier self. Any other is added unless it is there.
    fn merged(&self, saving: &Saving, mut file: GameFile) -> GameFile {
        let earlier =
            self.sitting.as_ref().filter(|_| saving.is_own).and_then(|it| it.on_file.as_ref());
        let games = saving.games.games();
        if let Some(place) =
            earlier.and_then(|it| file.games().iter().position(|there| there == it))
        {
            file.replace(place, games[0].clone());
        } else {
            let there: HashSet<_> = file.games().iter().map(AnyRecord::to_string).collect();
            games
                .iter()
                .filter(|it| !there.contains(&it.to_string()))
                .for_each(|it| file.push(it.clone()));
        }
        file
    }

    pub(super) fn saved(&mut self, path: PathBuf) {
        self.notices.tell(format!("Saved as {}.", path.display()), self.now);
        let Some(saving) = self.files.saving.take().filter(|saving| saving.is_own) else { return };
        self.files.others = self.files.others.take().map(|others| self.merged(&saving, others));
        self.files.last = Some(path);
        self.sitting.iter_mut().for_each(|it| it.on_file = saving.games.games().first().cloned());
    }
}

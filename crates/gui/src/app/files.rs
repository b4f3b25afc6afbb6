//! Opening and saving games.

use std::path::{Path, PathBuf};

use directories::UserDirs;
use eframe::egui::Context;
use ninefold::{AnyRecord, Record};

use super::App;
use crate::action::{Dialog, Purpose};
use crate::model::{Reading, capitalized, either_game};
use crate::system::picker::{Picked, Picker};

/// What the window knows of the user's files.
pub struct Files {
    /// Whether the desktop's dialog is worth trying.
    system_dialogs: bool,
    picker: Option<Picker>,
    /// The file that was last opened or saved.
    last: Option<PathBuf>,
    /// The game as it was last opened or saved.
    on_disk: Option<String>,
}

impl Files {
    pub fn new(system_dialogs: bool) -> Files {
        Files { system_dialogs, picker: None, last: None, on_disk: None }
    }

    fn suggestion(&self) -> PathBuf {
        self.last.clone().unwrap_or_else(|| {
            let dirs = UserDirs::new();
            let folder = dirs.as_ref().map(|dirs| dirs.document_dir().unwrap_or(dirs.home_dir()));
            folder.unwrap_or(Path::new(".")).join("game.txt")
        })
    }
}

impl App {
    pub(super) fn choose_file(&mut self, ctx: &Context, purpose: Purpose) {
        let nothing_to_save = purpose == Purpose::Save && self.shown_table().is_none();
        if nothing_to_save || self.files.picker.is_some() {
            return;
        }
        let suggestion = self.files.suggestion();
        if self.files.system_dialogs {
            self.files.picker = Some(Picker::open(ctx, purpose, &suggestion));
        } else {
            let path = suggestion.display().to_string();
            self.dialog = Some(Dialog::Path { purpose, path, error: None });
        }
    }

    pub(super) fn poll_picker(&mut self, ctx: &Context) {
        let Some(picker) = &self.files.picker else { return };
        let (purpose, Some(picked)) = (picker.purpose, picker.answer()) else { return };
        self.files.picker = None;
        match (picked, purpose) {
            (Picked::File(path), Purpose::Open) => self.open(ctx, &path),
            // The desktop's dialog has asked about replacing it.
            (Picked::File(path), Purpose::Save) => self.save(ctx, path, true),
            (Picked::Cancelled, _) => {}
            (Picked::NoDialog, _) => {
                self.files.system_dialogs = false;
                self.choose_file(ctx, purpose);
            }
        }
    }

    /// Opens a saved game. Any other text is taken as if it had been pasted.
    pub(super) fn open(&mut self, ctx: &Context, path: &Path) {
        let text = match ninefold_files::read_text(path) {
            Ok(text) if AnyRecord::is_record(&text) => text,
            Ok(text) => return self.paste(text),
            Err(error) => return self.fail(&error.to_string()),
        };
        let reading = match Reading::of_record(&text) {
            Ok(reading) => reading,
            Err(error) => return self.fail(&format!("cannot open {}: {error}", path.display())),
        };
        let opened = Some(reading.game.to_string());
        if self.has_unsaved_game() && self.real_record() != opened {
            self.dialog = Some(Dialog::ConfirmLoad(reading));
        } else {
            self.load(ctx, &reading);
        }
        (self.files.last, self.files.on_disk) = (Some(path.to_owned()), opened);
    }

    pub(super) fn save(&mut self, ctx: &Context, path: PathBuf, replace: bool) {
        let Some(table) = &self.table else { return };
        let text = either_game!(table, session => Record::of_match(session.game()).to_string());
        let save = if replace { ninefold_files::save } else { ninefold_files::save_new };
        match save(&path, &text) {
            Ok(()) => {
                self.tell(ctx, format!("Saved as {}.", path.display()));
                (self.files.last, self.files.on_disk, self.dialog) = (Some(path), Some(text), None);
            }
            Err(error) if error.already_exists() => {
                self.dialog = Some(Dialog::ConfirmOverwrite(path))
            }
            Err(error) => self.fail(&error.to_string()),
        }
    }

    /// Whether replacing the game would lose moves of one that is still going on.
    pub(super) fn has_unsaved_game(&self) -> bool {
        let under_way = self.table.as_ref().is_some_and(|table| {
            either_game!(table, session => {
                let game = session.real_game();
                game.ending().is_none() && !game.moves().is_empty()
            })
        });
        under_way && self.real_record() != self.files.on_disk
    }

    /// Says what went wrong: beside the path if one was typed, so that it can be put right.
    fn fail(&mut self, cause: &str) {
        let cause = capitalized(cause) + ".";
        if let Some(Dialog::Path { error, .. }) = &mut self.dialog {
            *error = Some(cause);
        } else {
            self.dialog = None;
            self.complain(&cause);
        }
    }
}

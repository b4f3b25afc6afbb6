//! Choosing, reading and writing a person's own files.

use std::path::{Path, PathBuf};

use directories::UserDirs;
use eframe::egui::Context;
use ninefold_app::{Action, App, Event, words};

pub use super::picker::Purpose;
use super::picker::{Picked, Picker};

pub struct Files {
    /// Whether the desktop's dialog is worth trying.
    system_dialogs: bool,
    /// The desktop's dialog, and the path that it suggested.
    picker: Option<(Picker, PathBuf)>,
    pub prompt: Option<Prompt>,
    /// Where a file was last chosen.
    folder: PathBuf,
}

/// The window's own dialog, for a desktop that has none.
pub struct Prompt {
    pub purpose: Purpose,
    pub path: String,
    pub error: Option<String>,
    /// Whether it asks now about replacing the file.
    pub exists: bool,
}

impl Files {
    pub fn new(system_dialogs: bool) -> Files {
        let dirs = UserDirs::new();
        let folder = dirs.as_ref().map(|dirs| dirs.document_dir().unwrap_or(dirs.home_dir()));
        Files {
            system_dialogs,
            picker: None,
            prompt: None,
            folder: folder.unwrap_or(Path::new(".")).into(),
        }
    }

    pub fn read(path: PathBuf) -> Event {
        read(path).unwrap_or_else(Event::Problem)
    }

    pub fn open(&mut self, ctx: &Context) {
        self.choose(ctx, Purpose::Open, self.folder.join("game.txt"));
    }

    /// A suggestion with no folder is for the one that was last used.
    pub fn save(&mut self, ctx: &Context, suggestion: &Path, text: String) {
        self.choose(ctx, Purpose::Save(text), self.folder.join(suggestion));
    }

    fn choose(&mut self, ctx: &Context, purpose: Purpose, suggestion: PathBuf) {
        if !self.system_dialogs {
            let path = suggestion.display().to_string();
            self.prompt = Some(Prompt { purpose, path, error: None, exists: false });
        } else if self.picker.is_none() {
            self.picker = Some((Picker::open(ctx, purpose, &suggestion), suggestion));
        }
    }

    /// What has come of the desktop's dialog, once it is closed.
    pub fn poll(&mut self, ctx: &Context, app: &App) -> Option<Event> {
        let picked = self.picker.as_ref()?.0.answer()?;
        let (Picker { purpose, .. }, suggestion) = self.picker.take()?;
        match picked {
            // That dialog has asked about replacing it.
            Picked::File(path) => {
                return Some(self.fulfil(&purpose, path, app).unwrap_or_else(Event::Problem));
            }
            Picked::Cancelled => {}
            Picked::NoDialog => {
                self.system_dialogs = false;
                self.choose(ctx, purpose, suggestion);
            }
        }
        None
    }

    /// A fault stays in the prompt, beside the path, so that it can be put right.
    pub fn answer(&mut self, answer: Action, app: &App) -> Option<Event> {
        let prompt = self.prompt.take().filter(|_| answer == Action::Confirm)?;
        let path = PathBuf::from(prompt.path.trim());
        let is_new = matches!(prompt.purpose, Purpose::Save(_)) && !prompt.exists;
        if is_new && path.is_file() && !holds_several_games(&path, app) {
            self.prompt = Some(Prompt { exists: true, ..prompt });
            return None;
        }
        let done = self.fulfil(&prompt.purpose, path, app);
        if let Err(cause) = &done {
            self.prompt = Some(Prompt { error: Some(cause.clone()), exists: false, ..prompt });
        }
        done.ok()
    }

    fn fulfil(&mut self, purpose: &Purpose, path: PathBuf, app: &App) -> Result<Event, String> {
        let path = std::path::absolute(&path).unwrap_or(path);
        let event = match purpose {
            Purpose::Open => read(path.clone())?,
            Purpose::Save(text) => {
                let change = |old: Option<String>| {
                    let old = old.unwrap_or_default();
                    let games = app.games_to_save_among(&old);
                    games.map_or(Ok(text.clone()), |it| ninefold_files::readable_over(&it, &old))
                };
                ninefold_files::update(&path, change).map_err(words::explain)?;
                Event::Saved(path.clone())
            }
        };
        self.folder = path.parent().unwrap_or(&self.folder).into();
        Ok(event)
    }
}

fn read(path: PathBuf) -> Result<Event, String> {
    let text = ninefold_files::read_text(&path).map_err(words::explain)?;
    Ok(Event::Opened(std::path::absolute(&path).unwrap_or(path), text))
}

/// A save keeps those, so there is nothing to ask.
fn holds_several_games(path: &Path, app: &App) -> bool {
    ninefold_files::read_text(path).is_ok_and(|text| app.games_to_save_among(&text).is_some())
}

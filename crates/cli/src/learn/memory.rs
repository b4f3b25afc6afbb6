//! The learner's record, which the terminal shares with the window.

use std::path::PathBuf;

use ninefold_app::Learning;

use crate::terminal::{self, note};

pub struct Memory {
    pub learning: Learning,
    /// `None` for a script, which leaves no trace, and for a file that must not be written over.
    path: Option<PathBuf>,
}

impl Memory {
    pub fn open() -> Memory {
        let forgetful = || Memory { learning: Learning::default(), path: None };
        let Some(dir) = ninefold_files::data_dir().filter(|_| terminal::is_interactive()) else {
            return forgetful();
        };
        let path = dir.join(Learning::NAME);
        let read = match ninefold_files::read_text(&path) {
            Ok(text) => {
                Learning::read(&text).map_err(|it| format!("cannot read {}: {it}", path.display()))
            }
            Err(error) if error.is_not_found() => Ok(Learning::default()),
            Err(error) => Err(error.to_string()),
        };
        read.map(|learning| Memory { learning, path: Some(path) }).unwrap_or_else(|cause| {
            note(format_args!("{cause}, so your record is not kept"));
            forgetful()
        })
    }

    /// Makes a change to the record as it is stored now, since the window may have added to it.
    pub fn update(&mut self, change: impl Fn(&mut Learning)) {
        let Some(path) = &self.path else { return change(&mut self.learning) };
        // If the folder cannot be made, the save says so.
        let _ = path.parent().map(std::fs::create_dir_all);
        change(&mut self.learning);
        let saved = ninefold_files::update(path, |stored| {
            if let Some(stored) = stored {
                self.learning = Learning::read(&stored)?;
                change(&mut self.learning);
            }
            Ok::<_, String>(self.learning.to_string())
        });
        if let Err(error) = saved {
            note(format_args!("{error}, so your record is not kept"));
            self.path = None;
        }
    }
}

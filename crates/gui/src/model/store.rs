//! The autosave: the settings and the game in progress, written whenever they change.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use super::{Reading, Saved, Settings};

const SETTINGS_FILE: &str = "settings.json";
const GAME_FILE: &str = "autosave.txt";

/// What the last run left.
#[derive(Default)]
pub struct Restored {
    pub settings: Settings,
    pub game: Option<Saved>,
    /// What to tell the user about files that could not be read.
    pub problems: Vec<String>,
}

/// Writes on a thread of its own, since a slow disk must not stall the window. Dropping it waits
/// for the last write.
pub struct Store {
    settings: Slot,
    game: Slot,
    writer: Option<(Sender<Write>, JoinHandle<()>)>,
    failures: Receiver<String>,
}

/// A file, and the text that it is to hold.
type Write = (PathBuf, String);

/// One file of the store.
struct Slot {
    /// `None` if a file is in the way that could be neither read nor set aside.
    path: Option<PathBuf>,
    written: String,
}

impl Store {
    /// `wake` is called when [`failure`](Store::failure) has something to say.
    pub fn open(dir: &Path, wake: impl Fn() + Send + 'static) -> (Store, Restored) {
        let mut problems = Vec::new();
        let parse = |text: &str| serde_json::from_str(text).map_err(|error| error.to_string());
        let (settings, old_settings) = restore(dir.join(SETTINGS_FILE), parse, &mut problems);
        let parse = |text: &str| Reading::of_record(text).map(|reading| reading.game);
        let (game, old_game) = restore(dir.join(GAME_FILE), parse, &mut problems);

        let ((jobs, queue), (complaints, failures)) = (mpsc::channel(), mpsc::channel());
        let dir = dir.to_owned();
        let thread = thread::spawn(move || {
            write_all(&dir, &queue, |failure| {
                let _ = complaints.send(failure);
                wake();
            });
        });
        let store = Store { settings, game, writer: Some((jobs, thread)), failures };
        (store, Restored { settings: old_settings.unwrap_or_default(), game: old_game, problems })
    }

    /// Writes whichever of the two has changed. `game` is the text of a saved game.
    pub fn keep(&mut self, settings: &Settings, game: Option<String>) {
        let settings = serde_json::to_string_pretty(settings).ok().map(|json| json + "\n");
        for (slot, text) in [(&mut self.settings, settings), (&mut self.game, game)] {
            if let (Some(path), Some(text), Some((jobs, _))) = (&slot.path, text, &self.writer)
                && text != slot.written
            {
                slot.written.clone_from(&text);
                let _ = jobs.send((path.clone(), text));
            }
        }
    }

    /// Why a write has failed, once for each run of failures.
    pub fn failure(&self) -> Option<String> {
        self.failures.try_recv().ok()
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.writer.take() {
            drop(jobs);
            let _ = thread.join();
        }
    }
}

fn write_all(dir: &Path, queue: &Receiver<Write>, complain: impl Fn(String)) {
    let mut failing = false;
    for (path, text) in queue {
        let made =
            fs::create_dir_all(dir).map_err(|e| format!("cannot make {}: {e}", dir.display()));
        let saved =
            made.and_then(|()| ninefold_files::save(&path, &text).map_err(|e| e.to_string()));
        if let (Err(cause), false) = (&saved, failing) {
            complain(format!("The autosave is not working: {cause}."));
        }
        failing = saved.is_err();
    }
}

/// Reads one file. If it is there but cannot be read, it is set aside and never written over.
fn restore<T>(
    path: PathBuf,
    parse: impl Fn(&str) -> Result<T, String>,
    problems: &mut Vec<String>,
) -> (Slot, Option<T>) {
    let slot = |path, written| Slot { path, written };
    let cause = match ninefold_files::read_text(&path) {
        Ok(text) => match parse(&text) {
            Ok(value) => return (slot(Some(path), text), Some(value)),
            Err(cause) => cause,
        },
        Err(_) if !path.exists() => return (slot(Some(path), String::new()), None),
        Err(error) => error.to_string(),
    };
    let mut names = (1..).map(|number| path.with_added_extension(format!("damaged-{number}")));
    let aside = names.find(|name| !name.exists()).unwrap_or_default();
    let moved = fs::rename(&path, &aside);
    let fate = match &moved {
        Ok(()) => format!("It was set aside as {}", aside.display()),
        Err(_) => format!("{} is left as it is, and not kept up to date", path.display()),
    };
    problems.push(format!("The autosave could not be read: {cause}. {fate}."));
    (slot(moved.ok().map(|()| path), String::new()), None)
}

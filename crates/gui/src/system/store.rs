//! The autosave: a folder with a file for each text that the app stores.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use eframe::egui::Context;
use ninefold_app::{Event, words};
use walkdir::WalkDir;

/// Writes on a thread of its own, since a slow disk must not stall the window. Dropping it waits
/// for the last write.
pub struct Store {
    dir: PathBuf,
    /// Files that could be neither read nor set aside, and so are never written over.
    in_the_way: BTreeSet<String>,
    /// What each file held when it was last read or written.
    known: BTreeMap<String, String>,
    writer: Option<(Sender<Write>, JoinHandle<()>)>,
    problems: (Sender<String>, Receiver<String>),
}

/// A file, and the text that it is to hold if it is to exist.
type Write = (PathBuf, Option<String>);

impl Store {
    /// Also returns what the last run left.
    pub fn open(dir: PathBuf, ctx: &Context) -> (Store, BTreeMap<String, String>) {
        let ((jobs, queue), problems) = (mpsc::channel(), mpsc::channel());
        let (complaints, ctx) = (problems.0.clone(), ctx.clone());
        let thread = thread::spawn(move || {
            write_all(&queue, |cause| {
                let _ = complaints.send(words::not_stored(cause));
                ctx.request_repaint();
            });
        });
        let mut store = Store {
            dir,
            in_the_way: BTreeSet::new(),
            known: BTreeMap::new(),
            writer: Some((jobs, thread)),
            problems,
        };
        let mut texts = BTreeMap::new();
        for name in store.names() {
            match ninefold_files::read_text(store.dir.join(&name)) {
                Ok(text) => drop(texts.insert(name, text)),
                Err(error) => store.set_aside(&name, &error.to_string()),
            }
        }
        store.known.clone_from(&texts);
        (store, texts)
    }

    /// What another window, or the terminal, has changed since this one last looked.
    pub fn changes(&mut self) -> Vec<Event> {
        let read = |name: String| {
            Some((name.clone(), ninefold_files::read_text(self.dir.join(name)).ok()?))
        };
        let found: BTreeMap<_, _> = self.names().into_iter().filter_map(read).collect();
        let names: BTreeSet<_> = found.keys().chain(self.known.keys()).collect();
        let changed = names.into_iter().filter(|&name| found.get(name) != self.known.get(name));
        let events = changed
            .map(|name| Event::StoredElsewhere(name.clone(), found.get(name).cloned()))
            .collect();
        self.known = found;
        events
    }

    fn names(&self) -> Vec<String> {
        let name = |entry: walkdir::DirEntry| {
            Some(entry.path().strip_prefix(&self.dir).ok()?.to_str()?.replace('\\', "/"))
        };
        let names = WalkDir::new(&self.dir).max_depth(3).into_iter().flatten().filter_map(name);
        names.filter(|name| ninefold_app::is_stored(name)).collect()
    }

    pub fn write(&mut self, name: &str, text: Option<String>) {
        self.known.remove(name);
        self.known.extend(text.clone().map(|text| (name.to_owned(), text)));
        if let Some((jobs, _)) = self.writer.as_ref().filter(|_| !self.in_the_way.contains(name)) {
            let _ = jobs.send((self.dir.join(name), text));
        }
    }

    /// Moves a file that cannot be read to where it is never written over.
    pub fn set_aside(&mut self, name: &str, cause: &str) {
        let path = self.dir.join(name);
        let mut names = (1..).map(|number| path.with_added_extension(format!("damaged-{number}")));
        let aside = names.find(|name| !name.exists()).unwrap_or_default();
        let problem = if fs::rename(&path, &aside).is_ok() {
            words::set_aside(cause, &aside.display().to_string())
        } else {
            self.in_the_way.insert(name.to_owned());
            words::not_stored(&format!(
                "{} can be neither read nor moved ({cause})",
                path.display()
            ))
        };
        let _ = self.problems.0.send(problem);
    }

    /// What the person has not been told yet.
    pub fn problems(&self) -> impl Iterator<Item = Event> {
        self.problems.1.try_iter().map(Event::Problem)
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

/// Complains once for each run of failures.
fn write_all(queue: &Receiver<Write>, complain: impl Fn(&str)) {
    let mut failing = false;
    for (path, text) in queue {
        let written = write(&path, text.as_deref());
        if let (Err(cause), false) = (&written, failing) {
            complain(cause);
        }
        failing = written.is_err();
    }
}

fn write(path: &Path, text: Option<&str>) -> Result<(), String> {
    let Some(text) = text else {
        let removed = if path.exists() { fs::remove_file(path) } else { Ok(()) };
        return removed.map_err(|error| format!("cannot remove {}: {error}", path.display()));
    };
    let dir = path.parent().unwrap_or(path);
    fs::create_dir_all(dir).map_err(|error| format!("cannot make {}: {error}", dir.display()))?;
    ninefold_files::save(path, text).map_err(|error| error.to_string())
}

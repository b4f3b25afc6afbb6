//! Where texts are stored, and the app's knowledge of what is there.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use crate::tr;

/// The time between two attempts to write what could not be written.
const RETRY_TIME: Duration = Duration::from_secs(3);

/// Texts by name, which last from one run to the next and which other tabs or windows share. A name
/// is also a safe relative path. Each error is a cause that the person can be told.
pub trait Storage {
    /// The names of all texts.
    fn names(&self) -> Vec<String>;

    /// The text of this name, if there is one.
    fn read(&self, name: &str) -> Result<Option<String>, String>;

    /// Writes `new` whole, if the text of this name is still `old`. Says whether it was.
    fn replace(&mut self, name: &str, old: Option<&str>, new: &str) -> Result<bool, String>;

    /// Removes a text, if it can.
    fn remove(&mut self, name: &str);

    /// Moves a text to where it is neither read nor written over, and says where that is.
    fn set_aside(&mut self, name: &str) -> Result<String, String>;

    /// Whether it refuses to write only while it makes room or catches up. That needs no warning,
    /// and it ends with an [`Event::StoredElsewhere`](crate::Event) for any text.
    fn is_busy(&self) -> bool {
        false
    }

    /// Whether it holds games that it can neither name nor read just now.
    fn is_incomplete(&self) -> bool {
        false
    }
}

/// A [`Storage`], with what was last seen in it and what is still to be written. It never writes
/// over a text that the app has not seen.
#[derive(Default)]
pub(crate) struct Store {
    storage: Option<Box<dyn Storage>>,
    seen: BTreeMap<String, Result<String, String>>,
    /// The texts that can be neither read nor moved.
    in_the_way: BTreeSet<String>,
    pub unsaved: BTreeMap<String, String>,
    /// Why the last attempt to write failed.
    pub failure: Option<String>,
    /// When to write what is unsaved.
    pub due: Duration,
    /// Whether all that is stored may be deleted with no notice.
    pub is_at_risk: bool,
}

impl Store {
    pub fn new(storage: Option<Box<dyn Storage>>) -> Store {
        Store { storage, ..Store::default() }
    }

    pub fn is_incomplete(&self) -> bool {
        self.storage.as_ref().is_some_and(|storage| storage.is_incomplete())
    }

    /// The names that are there, and those that were.
    pub fn names(&self) -> Vec<String> {
        let mut names = Vec::from_iter(self.storage.iter().flat_map(|it| it.names()));
        names.extend(self.seen.keys().cloned());
        names.sort();
        names.dedup();
        names
    }

    /// A text, which does not count as seen.
    pub fn peek(&self, name: &str) -> Option<String> {
        self.storage.as_ref()?.read(name).ok()?
    }

    /// Reads a text, and gives it unless it is as it was last seen.
    pub fn read_if_changed(&mut self, name: &str) -> Option<Result<Option<String>, String>> {
        let found = self.storage.as_ref()?.read(name).transpose();
        if found.as_ref() == self.seen.get(name) {
            return None;
        }
        self.in_the_way.remove(name);
        self.seen.remove(name);
        self.seen.extend(found.clone().map(|found| (name.to_owned(), found)));
        Some(found.transpose())
    }

    /// The text will be written by the next [`Store::flush`].
    pub fn put(&mut self, name: &str, text: String) {
        self.unsaved.remove(name);
        if self.storage.is_some() && self.seen.get(name).is_none_or(|it| it.as_ref() != Ok(&text)) {
            self.unsaved.insert(name.to_owned(), text);
            self.due = Duration::ZERO;
        }
    }

    /// Removes a text, unless somebody else has written it since it was last seen.
    pub fn remove(&mut self, name: &str) {
        let seen = self.seen.remove(name);
        if let Some(storage) = self.storage.as_mut().filter(|it| it.read(name).transpose() == seen)
        {
            storage.remove(name);
        }
    }

    /// Moves away a text that cannot be read for this cause, and words what became of it.
    pub fn set_aside(&mut self, name: &str, cause: &str) -> Option<String> {
        Some(match self.storage.as_mut()?.set_aside(name) {
            Ok(file) => {
                self.seen.remove(name);
                tr!("set-aside", cause, file)
            }
            Err(_) => {
                self.in_the_way.insert(name.to_owned());
                tr!("in-the-way", file = name, cause)
            }
        })
    }

    /// Writes what is unsaved, if that is due. Gives the names that must be read again first, since
    /// somebody else has written them meanwhile.
    pub fn flush(&mut self, now: Duration) -> Vec<String> {
        // The system's clock may have been set back.
        let is_due = self.unsaved.is_empty() || now >= self.due || self.due > now + RETRY_TIME;
        let Some(storage) = self.storage.as_mut().filter(|_| is_due) else { return Vec::new() };
        let mut outdated = Vec::new();
        (self.failure, self.due) = (None, now + RETRY_TIME);
        self.unsaved.retain(|name, text| {
            let old = self.seen.get(name).and_then(|seen| seen.as_deref().ok());
            let written = match self.in_the_way.contains(name) {
                true => Err(tr!("still-in-the-way", file = name)),
                false => storage.replace(name, old, text),
            };
            match written {
                Ok(true) => {
                    self.seen.insert(name.clone(), Ok(text.clone()));
                    return false;
                }
                Ok(false) => outdated.push(name.clone()),
                Err(_) if storage.is_busy() => {}
                Err(cause) => self.failure = Some(cause),
            }
            true
        });
        outdated
    }
}

//! A storage for tests, which several tabs can share.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use ninefold::AnyRecord;
use ninefold_app::Storage;

#[derive(Clone, Default)]
pub struct Disk(pub Rc<RefCell<Contents>>);

#[derive(Default)]
pub struct Contents {
    pub texts: BTreeMap<String, String>,
    /// While it is full, no text can grow.
    pub is_full: bool,
    /// The name of each text that was written or removed, in order.
    pub changes: Vec<String>,
    /// How many tabs have been opened on it.
    pub launches: u64,
}

impl Disk {
    pub fn holding<'a>(texts: impl IntoIterator<Item = (&'a str, &'a str)>) -> Disk {
        let disk = Disk::default();
        texts.into_iter().for_each(|(name, text)| disk.put(name, text));
        disk
    }

    pub fn put(&self, name: &str, text: &str) {
        let mut contents = self.0.borrow_mut();
        contents.texts.insert(name.to_owned(), text.to_owned());
        contents.changes.push(name.to_owned());
    }

    pub fn texts(&self) -> BTreeMap<String, String> {
        self.0.borrow().texts.clone()
    }

    pub fn set_full(&self, is_full: bool) {
        self.0.borrow_mut().is_full = is_full;
    }

    /// The stored games, oldest first, each with whose it is.
    pub fn entries(&self) -> Vec<(AnyRecord, String)> {
        let texts = self.texts().into_iter().filter(|(name, _)| name.starts_with("games/2/"));
        let values =
            texts.map(|(_, text)| serde_json::from_str::<serde_json::Value>(&text).unwrap());
        let mut values = Vec::from_iter(values.filter(|value| !value.is_null()));
        values.sort_by_key(|value| value["began"].as_u64());
        let field = |value: &serde_json::Value, name| value[name].as_str().unwrap().to_owned();
        values.iter().map(|it| (field(it, "game").parse().unwrap(), field(it, "owner"))).collect()
    }

    /// The [`line`] of each stored game, oldest first.
    pub fn games(&self) -> Vec<String> {
        self.entries().iter().map(|(game, _)| line(game)).collect()
    }
}

/// A game's moves, and then `X`, `O` or `=` if it has a result.
pub fn line(game: &AnyRecord) -> String {
    ninefold::for_game!(it in game => {
        let moves = it.history().moves().iter().map(ToString::to_string);
        let winner = it.ending().map(|ending| ending.outcome().winner());
        let result = winner.map(|winner| winner.map_or("=".to_owned(), |side| side.to_string()));
        Vec::from_iter(moves.chain(result)).join(" ")
    })
}

impl Storage for Disk {
    fn names(&self) -> Vec<String> {
        self.0.borrow().texts.keys().cloned().collect()
    }

    fn read(&self, name: &str) -> Result<Option<String>, String> {
        Ok(self.0.borrow().texts.get(name).cloned())
    }

    fn replace(&mut self, name: &str, old: Option<&str>, new: &str) -> Result<bool, String> {
        if self.read(name)?.as_deref() != old {
            return Ok(false);
        }
        if self.0.borrow().is_full && new.len() > old.map_or(0, str::len) {
            return Err("it is full".to_owned());
        }
        self.put(name, new);
        Ok(true)
    }

    fn remove(&mut self, name: &str) {
        let mut contents = self.0.borrow_mut();
        contents.texts.remove(name);
        contents.changes.push(name.to_owned());
    }

    fn set_aside(&mut self, name: &str) -> Result<String, String> {
        let aside = format!("aside/{name}");
        self.replace(&aside, None, &self.read(name)?.unwrap_or_default())?;
        self.remove(name);
        Ok(aside)
    }
}

//! Those who have a WebSocket open to one game or room.

use std::sync::Arc;

use serde::Serialize;
use tokio::sync::watch;

use crate::error::{Error, Result};
use crate::secret::Key;

const MAX_WATCHERS: usize = 300;

/// Who looks at a state.
#[derive(Clone, Copy)]
pub struct Viewer {
    pub key: Option<Key>,
    /// Whether a room's live boards are wanted.
    pub boards: bool,
}

/// A state at one moment, which writes its JSON for any viewer. That way each connection's task
/// does this work, and not the registry.
pub type Snapshot = Arc<dyn Fn(Viewer) -> String + Send + Sync>;

pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("all keys are texts or numbers")
}

/// Only the latest state is kept for a socket, so a slow one skips states and costs no memory.
#[derive(Default)]
pub struct Audience {
    /// The key that each socket came with.
    keys: Vec<Option<Key>>,
    sender: watch::Sender<Option<Snapshot>>,
}

impl Audience {
    /// Those who have a seat always get in.
    pub fn enter(
        &mut self,
        key: Option<Key>,
        has_seat: bool,
    ) -> Result<watch::Receiver<Option<Snapshot>>> {
        if !has_seat && self.keys.len() >= MAX_WATCHERS {
            return Err(Error::limit(format_args!("at most {MAX_WATCHERS} can watch"))
                .because("too_many_watchers"));
        }
        self.keys.push(key);
        Ok(self.sender.subscribe())
    }

    pub fn leave(&mut self, key: Option<Key>) {
        if let Some(index) = self.keys.iter().position(|&other| other == key) {
            self.keys.swap_remove(index);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.keys.is_empty()
    }

    pub fn keys(&self) -> impl Iterator<Item = Option<Key>> {
        self.keys.iter().copied()
    }

    pub fn publish(&self, snapshot: Snapshot) {
        self.sender.send_replace(Some(snapshot));
    }
}

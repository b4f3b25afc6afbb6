//! A game whose moves are read only when they are needed, so that thousands are listed at once.

use std::cell::OnceCell;

use ninefold::{GameId, Level};
use serde::{Deserialize, Serialize};

use super::{Entry, id_for};
use crate::progress::Mistake;
use crate::records::Variant;

/// How a stored game begins. The checksum follows, of all the text after it.
const CHECKSUM: &str = "{\"checksum\":\"";

/// What the list, the record and the rating need to know of a game.
///
/// It is stored in one JSON object with its [`Entry`]. The fields that it skips are the entry's.
#[derive(Serialize, Deserialize)]
pub(crate) struct Summary {
    pub id: GameId,
    pub variant: Variant,
    /// As [`Entry::result`] gives it.
    pub result: Option<(Level, usize)>,
    pub is_rated: bool,
    #[serde(skip_serializing)]
    pub began: u64,
    #[serde(skip_serializing)]
    pub origin: GameId,
    #[serde(skip_serializing, default)]
    pub is_draft: bool,
    #[serde(skip_serializing, default)]
    pub mistakes: Vec<Mistake>,
}

pub(crate) struct Slot {
    pub summary: Summary,
    /// As it was stored, if `entry` was left to be read later.
    text: String,
    entry: OnceCell<Option<Box<Entry>>>,
}

impl Slot {
    /// Takes a stored game on trust, if it is just as [`Slot::text`] wrote it. Any other may be
    /// damaged, and has to be read whole.
    pub fn skim(text: &str) -> Option<Slot> {
        let (checksum, rest) = text.strip_prefix(CHECKSUM)?.split_once('"')?;
        checksum.parse().ok().filter(|&it: &GameId| it == id_for(rest))?;
        let summary: Summary = serde_json::from_str(text).ok()?;
        let is_sound = summary.result.is_none_or(|(_, result)| result <= 2);
        is_sound.then(|| Slot { summary, text: text.to_owned(), entry: OnceCell::new() })
    }

    /// `None` only if the checksum was forged.
    pub fn entry(&self) -> Option<&Entry> {
        self.entry.get_or_init(|| serde_json::from_str(&self.text).ok()).as_deref()
    }

    /// What is stored.
    pub fn text(&self) -> Option<String> {
        let summary = serde_json::to_string(&self.summary).ok()?;
        let entry = serde_json::to_string(self.entry()?).ok()?;
        let rest = format!(",{},{}\n", &summary[1..summary.len() - 1], &entry[1..]);
        Some(format!("{CHECKSUM}{}\"{rest}", id_for(&rest)))
    }
}

impl From<Box<Entry>> for Slot {
    fn from(entry: Box<Entry>) -> Slot {
        let summary = Summary {
            id: entry.id(),
            variant: entry.variant(),
            result: entry.result(),
            is_rated: entry.is_rated(),
            began: entry.began,
            origin: entry.origin,
            is_draft: entry.is_draft,
            mistakes: entry.mistakes.clone(),
        };
        Slot { summary, text: String::new(), entry: Some(entry).into() }
    }
}

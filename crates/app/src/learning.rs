//! How far a person has come with the lessons and the puzzles. Its JSON is a stored format.

use std::collections::BTreeSet;
use std::fmt;

use ninefold_lessons::{Progress, Version};
use serde::{Deserialize, Serialize};

/// The lessons that are done, and the record at the puzzles. It prints as the text that is stored.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Learning {
    version: Version<1>,
    /// The ids of the lessons that are done.
    pub lessons: BTreeSet<String>,
    /// The record at the puzzles.
    pub puzzles: Progress,
}

impl Learning {
    /// The name that it is stored under.
    pub const NAME: &str = "learning.json";

    /// Reads the stored text.
    ///
    /// # Errors
    ///
    /// If it is damaged, or of another version.
    pub fn read(text: &str) -> Result<Learning, String> {
        serde_json::from_str(text).map_err(|error| error.to_string())
    }

    /// Adds what was done elsewhere. Adding the same again changes nothing.
    pub fn merge(&mut self, other: Learning) {
        self.lessons.extend(other.lessons);
        self.puzzles.merge(other.puzzles);
    }
}

/// On one line, since it may list thousands of puzzles.
impl fmt::Display for Learning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

//! A normal build, in which the search's constants are compiled in.

use std::str::FromStr;

use ninefold::{Ai, Game};

pub const NEEDS_TUNE: &str = "this build cannot set the search's constants: make one that can \
                              with `cargo build --release -p ninefold-arena --features tune`";

/// There are none, so no text gives a value of this type.
#[derive(Clone, Copy)]
pub enum Overrides {}

impl Overrides {
    pub fn apply<G: Game>(self, _: &mut Ai<G>) {
        match self {}
    }

    pub fn changes(self) -> Option<String> {
        match self {}
    }
}

impl FromStr for Overrides {
    type Err = &'static str;

    fn from_str(_: &str) -> Result<Overrides, &'static str> {
        Err(NEEDS_TUNE)
    }
}

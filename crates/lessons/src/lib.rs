//! Ninefold's lessons and puzzles, as data and plain logic with no I/O, thread or clock.

#![deny(missing_docs)]

mod lesson;
mod puzzle;

pub use lesson::*;
pub use puzzle::*;

/// The version of a stored format. It is written as `N`, and any other number is refused.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(into = "u32", try_from = "u32")]
pub struct Version<const N: u32>;

impl<const N: u32> From<Version<N>> for u32 {
    fn from(_: Version<N>) -> u32 {
        N
    }
}

impl<const N: u32> TryFrom<u32> for Version<N> {
    type Error = String;

    fn try_from(found: u32) -> Result<Version<N>, String> {
        (found == N).then_some(Version).ok_or_else(|| format!("it is of version {found}, not {N}"))
    }
}

//! Other values for the constants of a built-in player's search, as `--set` gives them.

#[cfg(not(feature = "tune"))]
mod fixed;
#[cfg(feature = "tune")]
mod tunable;

#[cfg(not(feature = "tune"))]
pub use fixed::{NEEDS_TUNE, Overrides};
#[cfg(feature = "tune")]
pub use tunable::Overrides;

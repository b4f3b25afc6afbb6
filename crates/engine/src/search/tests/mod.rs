//! What the public API cannot reach: the table itself, and proofs with a table of a few slots.

mod provers;
mod table;
mod time;
#[cfg(feature = "tune")]
mod tuning;

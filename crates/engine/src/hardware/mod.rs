//! What speed asks of the processor and of memory, and safe Rust cannot say.

mod append_only;
mod hints;
mod instructions;

pub(crate) use append_only::AppendOnly;
pub(crate) use hints::{prefer_huge_pages, prefetch};
pub(crate) use instructions::Instructions;

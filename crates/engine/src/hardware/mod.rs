//! What depends on the machine: its vector instructions, its memory and its clock.

mod append_only;
mod hints;
mod instructions;

pub(crate) use append_only::AppendOnly;
pub(crate) use hints::{prefer_huge_pages, prefetch};
pub(crate) use instructions::Instructions;
#[cfg(not(all(target_arch = "wasm32", target_os = "unknown")))]
pub(crate) use std::time::Instant;
#[cfg(all(target_arch = "wasm32", target_os = "unknown"))]
pub(crate) use web_time::Instant;

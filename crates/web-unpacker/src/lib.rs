//! Unpacks the page's other WebAssembly files.
//!
//! They are sent as LZMA, which is a quarter smaller than gzip and needs nothing of the host. No
//! browser reads it by itself.

#![cfg(target_arch = "wasm32")]

use std::io::Read;

use lzma_rust2::LzmaReader;
use wasm_bindgen::prelude::*;

/// The contents of an `.lzma` file, unless it is damaged.
#[wasm_bindgen]
pub fn unpack(file: &[u8]) -> Option<Vec<u8>> {
    let mut contents = Vec::new();
    LzmaReader::new_mem_limit(file, u32::MAX, None).ok()?.read_to_end(&mut contents).ok()?;
    Some(contents)
}

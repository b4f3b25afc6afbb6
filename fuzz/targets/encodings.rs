//! Any bytes are read as clean text or refused, whole or line by line.

#![no_main]

use ninefold_files::{Lines, read_text_from};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(text) = read_text_from(bytes, "the input") {
        assert!(!text.contains(['\r', '\0']));
    }
    assert!(Lines::new(bytes).flatten().all(|line| !line.contains(['\r', '\n'])));
});

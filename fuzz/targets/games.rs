//! Any text is read or refused. What is read is saved whole, and all advice is true.

#![no_main]

use ninefold::{GameFile, Notation, Reader};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let notation = Notation::NUMERIC[(text.len() % 8).saturating_sub(4)];
    let advice = match Reader::new().notation(notation).read(text) {
        Ok(read) => {
            let saved = read.value().to_string();
            let (file, again) = (read.value(), saved.parse::<GameFile>());
            // Saving is refused if a damaged game's text hides where it ends.
            assert!(file.damaged().count() > 0 || again.as_ref() == Ok(file), "{saved}");
            assert!(!read.notes().concat().contains(char::is_control));
            Vec::from_iter(read.suggestion())
        }
        Err(error) => {
            assert!(!error.to_string().contains(char::is_control));
            error.readings().to_vec()
        }
    };
    assert!(advice.iter().all(|reading| reading.reader().read(text).is_ok()));
});

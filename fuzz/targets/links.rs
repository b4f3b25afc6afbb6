//! A link that is read is written again without loss.

#![no_main]

use ninefold::AnyRecord;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let (true, Ok(game)) = (AnyRecord::is_link(text), text.parse::<AnyRecord>()) {
        assert_eq!(
            game.link("").parse::<AnyRecord>().map(|again| again.link("")),
            Ok(game.link(""))
        );
    }
});

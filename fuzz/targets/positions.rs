//! A position that is read can be played on, and reads back in every format that holds it.

#![no_main]

use ninefold::{Five, Grid, PositionFormat, Reader, Ultimate, perft};

fn check<G: Grid>(text: &str) {
    let Ok(position) = text.parse::<G>() else { return };
    perft(&position, 2);
    let reader = Reader::new().rules(position.rule_set());
    for written in PositionFormat::ALL.iter().filter_map(|format| format.write(&position)) {
        assert_eq!(reader.position(&written), Ok(position), "{written}");
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    check::<Five>(text);
    check::<Ultimate>(text);
});

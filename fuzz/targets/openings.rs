//! A table of openings that is read can be looked through, and reads back.

#![no_main]

use ninefold::{Game, Openings, Ultimate};

libfuzzer_sys::fuzz_target!(|games: &str| {
    let Some((count, games)) = games.split_once('\n') else { return };
    let text = format!("ninefold openings 1\nrules standard\nnodes 1\ngames {count}\n{games}");
    let Ok(table) = text.parse::<Openings>() else { return };
    let mut position = Ultimate::new(table.rules());
    while let Some(row) = table.moves(&position).first() {
        position = position.play(row.mv()).unwrap();
    }
    assert_eq!(table.to_string().parse(), Ok(table));
});

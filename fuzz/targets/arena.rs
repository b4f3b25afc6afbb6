//! Nothing that the arena parses makes it panic.

#![no_main]

use ninefold_arena::fuzz::{answer, game_log, openings, player, results, time_control};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for parse in [answer, game_log, openings, player, results, time_control] {
        parse(bytes);
    }
});

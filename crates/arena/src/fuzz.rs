//! The parsers, for fuzzers. Each takes any bytes, does no I/O, and must not panic.

use ninefold::{GameKind, Rules, for_game};

use crate::game_log::Logged;
use crate::players::{Kind, read_answer};
use crate::results::{self, Ledger};
use crate::time_limit::TimeLimit;

/// Reads a file of games, and then sums, rates and describes them.
pub fn results(bytes: &[u8]) {
    let mut ledger = Ledger::default();
    let add = |record: results::Record| {
        let _ = crate::export::saved_game(&record);
        ledger.add(&record);
        Ok(())
    };
    let _ = results::read_from(bytes, "input", add, |_| {});
    let report = results::Report { ledger: &ledger, sprt: "0,10".parse().ok() };
    let _ = (report.in_full(), report.standings(), report.json());
}

/// Reads a file of openings.
pub fn openings(bytes: &[u8]) {
    for &kind in GameKind::ALL {
        for_game!(kind, G => drop(crate::contest::read_book::<G>(bytes, "input", Rules::Standard, false)));
    }
}

/// Reads the answer of a CodinGame bot.
pub fn answer(bytes: &[u8]) {
    for &kind in GameKind::ALL {
        let _ = for_game!(kind, G => read_answer::<G>(&String::from_utf8_lossy(bytes)).is_ok());
    }
}

/// Reads a value of `--time`.
pub fn time_control(bytes: &[u8]) {
    let _ = String::from_utf8_lossy(bytes).parse::<TimeLimit>();
}

/// Reads a player of the command line.
pub fn player(bytes: &[u8]) {
    let _ = String::from_utf8_lossy(bytes).parse::<Kind>().map(|kind| kind.to_string());
}

/// Reads a game's log, as `replay` does.
pub fn game_log(bytes: &[u8]) {
    for program in Logged::read(bytes).iter().flatten() {
        let _ = crate::replay::requests(program);
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};

    use super::*;

    const LOG: &str = "ninefold-arena log 1\nX name: a\nX player: codingame:a\nO name: b\n\
                       O player: ugi:b\n\n0.1 X < -1 -1\n0.1 X < 1\n0.1 X < 4 4\n0.2 X > 4 4\n\
                       0.3 O < go\n0.4 O > bestmove 40\n";

    fn survives_edits(parse: fn(&[u8]), sample: &str) {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for _ in 0..300 {
            let mut bytes = sample.as_bytes().to_vec();
            for _ in 0..rng.random_range(1..4) {
                let (at, length) = (rng.random_range(0..bytes.len()), rng.random_range(0..3));
                let byte = *b"019 +-\n\0\"'\xff".choose(&mut rng).unwrap();
                bytes.splice(at..(at + length).min(bytes.len()), [byte]);
            }
            parse(&bytes);
        }
    }

    #[test]
    fn no_edit_makes_a_parser_panic() {
        let games = include_str!("../tests/arena/format-1.jsonl");
        survives_edits(results, &(games.replace("bot", "third") + games));
        survives_edits(openings, "# two\n44 40\nx..../...../..o../...../....x\n");
        survives_edits(answer, "4 4 a message");
        survives_edits(time_control, "10min+0.1s");
        survives_edits(player, "ugi:'my bot' --fast");
        survives_edits(game_log, LOG);
    }
}

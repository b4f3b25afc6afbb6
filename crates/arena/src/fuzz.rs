//! The parsers, for fuzzers. Each takes any bytes, does no I/O, and must not panic.

use ninefold::{GameKind, Rules, for_game};

use crate::game_log::GameLog;
use crate::players::{Kind, read_answer};
use crate::results::{self, Ledger};
use crate::time_control::TimeControl;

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
        for_game!(kind, G => drop(crate::contest::read_book::<G>(bytes, "input", Rules::Standard)));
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
    let _ = String::from_utf8_lossy(bytes).parse::<TimeControl>();
}

/// Reads a player of the command line.
pub fn player(bytes: &[u8]) {
    let _ = String::from_utf8_lossy(bytes).parse::<Kind>().map(|kind| kind.to_string());
}

/// Reads a game's log, as `replay` does.
pub fn game_log(bytes: &[u8]) {
    for program in GameLog::read(bytes).iter().flat_map(|log| &log.programs) {
        let _ = crate::replay::requests(program);
    }
}

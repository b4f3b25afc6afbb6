//! Logs, tracebacks and replays.

use std::env;
use std::fs;
use std::process::Output;

use libtest_mimic::Trial;

use crate::bots::HEARD;
use crate::support::{Folder, GAMES, LENIENT, assert_has, texts};

pub fn trials() -> Vec<Trial> {
    crate::trials![
        a_forfeit_quotes_the_traceback_and_names_its_log,
        a_log_is_bounded_and_keeps_both_ends,
        a_log_replaces_no_other,
        a_replay_brings_the_crash_back,
        a_later_game_of_an_engine_is_replayed_from_the_handshake,
        a_replay_says_when_the_bot_strays,
        a_replay_needs_a_log_and_a_program,
    ]
}

const FIRST_LOG: &str = "logs/1-a-vs-b-1.log";

/// Plays a pair, and returns the folder and the summary.
fn logged(game_and_players: &str) -> (Folder, String) {
    let folder = Folder::new();
    let options = format!("--names a,b --games 2 --seed 1 --logs logs {LENIENT}");
    let summary = folder.succeeds(&format!("match {game_and_players} {options}"));
    (folder, summary)
}

/// Replays a log to the test bot with these arguments.
fn replay(folder: &Folder, arguments: &str, bot: [&str; 3]) -> Output {
    let mut command = folder.arena(&format!("replay {arguments} --"));
    command.arg(env::current_exe().unwrap()).arg("--bot").args(bot).output().unwrap()
}

fn a_forfeit_quotes_the_traceback_and_names_its_log() {
    let (folder, summary) = logged("ultimate codingame=fragile novice");
    assert_has(&summary, "|   File \"bot.py\", line 7\n            | KeyError: (1, 0)\n");
    let path = folder.games(GAMES)[0]["log"].as_str().unwrap().to_owned();
    assert_has(&summary, &format!("Its log is {path}"));
    assert_eq!(folder.succeeds(&format!("report {GAMES}")), summary);

    let log = folder.read(FIRST_LOG);
    for part in ["X forfeits: it ended", " X < -1 -1\n", " a message\n", " X ! KeyError: (1, 0)\n"]
    {
        assert_has(&log, part);
    }
    let seconds = |line: &str| line.split_whitespace().next().unwrap().parse::<f64>().unwrap();
    assert!(log.split_once("\n\n").unwrap().1.lines().map(seconds).is_sorted());
}

fn a_log_is_bounded_and_keeps_both_ends() {
    let (folder, _) = logged("five codingame=babbler novice --plies 0");
    let log = folder.read(FIRST_LOG);
    assert!(log.len() < 300 << 10 && !log.contains('\u{1b}'), "{}", log.len());
    for part in ["thought 0\n", "lines of standard error are left out", "thought 19999\n"] {
        assert_has(&log, part);
    }
    let input = folder.succeeds(&format!("replay {FIRST_LOG}"));
    assert!(input.starts_with("-1 -1\n25\n") && folder.read(HEARD).contains(&input));
}

fn a_log_replaces_no_other() {
    let (folder, _) = logged("five novice novice");
    let before = folder.read(FIRST_LOG);
    folder.succeeds("match five easy easy --names a,b --games 2 --seed 1 --logs logs");
    assert_eq!(folder.read(FIRST_LOG), before);
    assert_has(&folder.read("logs/1-a-vs-b-1.2.log"), "X player: easy");
}

fn a_replay_brings_the_crash_back() {
    for protocol in ["codingame", "ugi"] {
        let (folder, _) = logged(&format!("ultimate codingame=good {protocol}=fragile"));
        fs::remove_file(folder.path(HEARD)).unwrap();
        let output = replay(&folder, FIRST_LOG, [protocol, "fragile", "ultimate"]);
        let (_, errors) = texts(&output);
        assert_eq!(output.status.code(), Some(1));
        assert!(
            errors.starts_with("Traceback") && errors.ends_with("with no answer\n"),
            "{errors}"
        );
        for player in ["", "--player o", "--player b"] {
            assert_eq!(
                folder.succeeds(&format!("replay {FIRST_LOG} {player}")),
                folder.read(HEARD)
            );
        }
    }
}

fn a_later_game_of_an_engine_is_replayed_from_the_handshake() {
    let (folder, _) = logged("five ugi=good novice --hash 3");
    fs::remove_file(folder.path(HEARD)).unwrap();
    let output = replay(&folder, "logs/1-a-vs-b-2.log", ["ugi", "good", "five"]);
    let (answers, errors) = texts(&output);
    assert_eq!((output.status.code(), &*errors), (Some(0), ""));
    assert!(
        folder.read(HEARD).starts_with("ugi\nsetoption name hash value 3\nisready\nuginewgame\n")
    );
    assert_eq!(folder.games(GAMES)[1]["thinking"][0]["moves"], answers.matches("bestmove").count());
}

fn a_replay_says_when_the_bot_strays() {
    let (folder, _) = logged("five ugi=good novice --plies 0");
    let (_, errors) = texts(&replay(&folder, FIRST_LOG, ["ugi", "centre", "five"]));
    assert_eq!(errors.lines().count(), 1);
    assert_has(&errors, r#"it answered "bestmove 44", but "bestmove 1" in the game"#);
}

fn a_replay_needs_a_log_and_a_program() {
    let (folder, _) = logged("five ugi=good codingame=good");
    folder.fails(1, &format!("replay {FIRST_LOG}"), "a (X) or b (O)");
    folder.fails(
        1,
        &format!("replay {FIRST_LOG} --player x -- ./missing"),
        "cannot start ./missing",
    );
    folder.fails(1, &format!("replay {GAMES}"), "not a log");
    logged("five novice novice").0.fails(1, &format!("replay {FIRST_LOG}"), "only built-in");
}

//! Two builds under one command are two players.

use std::env;
use std::process::Command;

use libtest_mimic::Trial;
use serde_json::Value;

use crate::support::{Folder, GAMES, LENIENT, assert_has, texts};

pub fn trials() -> Vec<Trial> {
    crate::trials![
        a_changed_script_is_another_player,
        changed_weights_are_another_player,
        a_match_resumes_only_with_its_build,
        a_match_without_builds_resumes_as_one_pairing,
        a_change_during_the_match_ends_it,
    ]
}

/// Writes a script that does `first`, and then is a test bot.
fn build(folder: &Folder, first: &str) {
    let bot = env::current_exe().unwrap();
    folder.write("bot.sh", format!("{first}\nexec '{}' --bot codingame good five", bot.display()));
}

fn arena(folder: &Folder, options: &str) -> Command {
    let mut command = folder.arena("match five");
    command.args(["codingame:sh bot.sh bot.log", "novice"]);
    command.args(format!("{options} {LENIENT}").split(' '));
    command
}

/// Returns its standard error.
#[track_caller]
fn play(folder: &Folder, status: i32, options: &str) -> String {
    let output = arena(folder, options).output().unwrap();
    assert_eq!(output.status.code(), Some(status), "{:?}", texts(&output));
    texts(&output).1
}

/// The number of games in each pairing of the file.
fn pairings(folder: &Folder) -> Vec<Value> {
    let report = folder.json(&format!("report {GAMES}"));
    report["pairings"].as_array().unwrap().iter().map(|it| it["games"].clone()).collect()
}

fn a_changed_script_is_another_player() {
    let folder = Folder::new();
    for (seed, version) in [(1, "echo >> $1"), (2, "# new"), (3, "echo >> $1")] {
        build(&folder, version);
        play(&folder, 0, &format!("--games 2 --seed {seed} -o {GAMES}"));
    }
    assert_eq!(pairings(&folder), [4, 2]);
    assert_has(&folder.succeeds(&format!("report {GAMES}")), "bot #2 (codingame:sh bot.sh");
}

fn changed_weights_are_another_player() {
    let folder = Folder::new();
    let networks: [&[u8]; 2] = [
        include_bytes!("../../../engine/weights/standard.bin"),
        include_bytes!("../../../engine/weights/codingame.bin"),
    ];
    for network in networks {
        folder.write("net.bin", network);
        folder.succeeds("match ultimate weights:net.bin novice --nodes 9 --games 2 --seed 1");
    }
    assert_eq!(pairings(&folder), [2, 2]);
}

fn a_match_resumes_only_with_its_build() {
    let folder = Folder::new();
    build(&folder, "# old");
    play(&folder, 0, "--games 2 --seed 1");
    build(&folder, "# new");
    assert_has(&play(&folder, 1, "--games 4 --seed 1 --resume"), "bot has changed since");
    build(&folder, "# old");
    play(&folder, 0, "--games 4 --seed 1 --resume");
    assert_eq!(pairings(&folder), [4]);
}

fn a_match_without_builds_resumes_as_one_pairing() {
    let folder = Folder::new();
    build(&folder, "");
    play(&folder, 0, "--games 2 --seed 1");
    // As release 1.1 wrote it.
    let field = format!(r#""build":{},"#, folder.games(GAMES)[0]["players"][0]["build"]);
    folder.write(GAMES, folder.read(GAMES).replace(&field, ""));
    assert!(!folder.read(GAMES).contains("build"));
    play(&folder, 0, "--games 4 --seed 1 --resume");
    assert_eq!(pairings(&folder), [4]);
}

fn a_change_during_the_match_ends_it() {
    let folder = Folder::new();
    build(&folder, &format!("[ -e {GAMES} ] && touch -t 200001010000 bot.sh"));
    assert_has(&play(&folder, 1, "--games 4 --seed 1"), "bot has changed during the match");
    assert_eq!(pairings(&folder), [1]);
}

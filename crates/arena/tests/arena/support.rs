//! Running the arena in a folder of its own.

use std::path::PathBuf;
use std::process::{Command, Output};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use serde_json::Value;
use tempfile::TempDir;

/// Only there so that a hang fails its test.
pub const PATIENCE: Duration = Duration::from_secs(120);
/// For the tests that are not about time, on however slow a machine.
pub const LENIENT: &str = "--grace 2m --timeout 2m";
/// Where a match with seed 1 puts its games.
pub const GAMES: &str = "match-1.jsonl";

pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Folder {
        Folder(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        fs::write(self.path(name), text).unwrap();
    }

    /// In `arguments`, a word such as `ugi=crash` stands for that test bot, and `ugi=good=five`
    /// for one of that game.
    pub fn arena(&self, arguments: &str) -> Command {
        let this = env::current_exe().unwrap();
        let game = if arguments.contains("five") { "five" } else { "ultimate" };
        let words = arguments.split_whitespace().map(|word| match word.split_once('=') {
            Some((protocol, behaviour)) => {
                let (behaviour, game) = behaviour.split_once('=').unwrap_or((behaviour, game));
                format!("{protocol}:'{}' --bot {protocol} {behaviour} {game}", this.display())
            }
            None => word.to_owned(),
        });
        let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold-arena"));
        command.args(words).current_dir(self.0.path());
        command
    }

    /// Its standard output, and then its standard error.
    #[track_caller]
    pub fn ends_with(&self, status: i32, arguments: &str) -> (String, String) {
        let output = self.arena(arguments).output().unwrap();
        assert_eq!(output.status.code(), Some(status), "{arguments}: {:?}", texts(&output));
        texts(&output)
    }

    #[track_caller]
    pub fn succeeds(&self, arguments: &str) -> String {
        self.ends_with(0, arguments).0
    }

    #[track_caller]
    pub fn fails(&self, status: i32, arguments: &str, cause: &str) {
        assert_has(&self.ends_with(status, arguments).1, cause);
    }

    /// What it prints with `--json`.
    #[track_caller]
    pub fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.succeeds(&format!("{arguments} --json"))).unwrap()
    }

    /// The games in a file, in the order of their numbers.
    pub fn games(&self, name: &str) -> Vec<Value> {
        let mut games: Vec<Value> =
            self.read(name).lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        games.sort_by_key(|game| (game["pair"].as_u64(), game["x"].as_u64()));
        games
    }
}

pub fn texts(output: &Output) -> (String, String) {
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    (text(&output.stdout), text(&output.stderr))
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is missing from:\n{text}");
}

#[track_caller]
pub fn wait_until(what: &str, happened: impl Fn() -> bool) {
    let start = Instant::now();
    while !happened() {
        assert!(start.elapsed() < PATIENCE, "it never happened that {what}");
        thread::sleep(Duration::from_millis(10));
    }
}

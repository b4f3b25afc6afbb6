//! Running the program through pipes.

use std::time::Duration;
use std::{fs, process};

use serde_json::Value;
use tempfile::TempDir;

/// Only there so that a hang fails its test.
pub const PATIENCE: Duration = Duration::from_secs(300);

/// X wins board 0 with its last move, which also sends O there.
pub const BOARD_0_WON: &str = "01,10,02,20,00";
/// X to move wins at once on square 4, and O would on square 9.
pub const FIVE_WIN_IN_ONE: &str = "xxx../ooo../...../...../.....";

pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

/// The program with the words of `arguments`, free of the colour settings of whoever runs the tests.
pub fn ninefold(arguments: &str) -> process::Command {
    let mut command = process::Command::new(env!("CARGO_BIN_EXE_ninefold"));
    command.args(arguments.split_whitespace());
    command.env_remove("NINEFOLD_LINK_BASE");
    command.env_remove("NO_COLOR").env_remove("CLICOLOR").env_remove("CLICOLOR_FORCE");
    command
}

pub fn run(arguments: &str, input: &str) -> Run {
    finish(&mut ninefold(arguments), input)
}

pub fn finish(command: &mut process::Command, input: impl Into<Vec<u8>>) -> Run {
    let command = std::mem::replace(command, ninefold(""));
    let mut command = assert_cmd::Command::from_std(command);
    let output = command.write_stdin(input).timeout(PATIENCE).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    let status = output.status.code().expect("it exits by itself");
    Run { status, out: text(output.stdout), err: text(output.stderr) }
}

impl Run {
    /// The output of a run that must have gone well.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!((self.status, self.err.as_str()), (0, ""), "{}", self.out);
        self.out
    }

    /// Checks that it printed nothing but an error that holds `cause`.
    #[track_caller]
    pub fn fails(self, status: i32, cause: &str) {
        assert_eq!((self.status, self.out.as_str()), (status, ""), "{}", self.err);
        assert_has(&self.err, cause);
    }
}

/// A folder to run in, with these files in it.
pub struct Folder(pub TempDir);

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Folder {
        let folder = tempfile::tempdir().unwrap();
        files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
        Folder(folder)
    }

    pub fn run(&self, arguments: &str, input: &str) -> Run {
        finish(ninefold(arguments).current_dir(self.0.path()), input)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

pub fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Each board in the output of `play`, with the lines after it up to the first prompt.
pub fn turns(out: &str) -> Vec<&str> {
    let with_prompt =
        out.split("\n\n").filter(|part| part.contains(" move:\n") || part.contains("only valid"));
    with_prompt.map(|part| part.split("#: ").next().unwrap()).collect()
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is missing from:\n{text}");
}

#[track_caller]
pub fn assert_lacks(text: &str, part: &str) {
    assert!(!text.contains(part), "{part:?} should not be in:\n{text}");
}

#[track_caller]
pub fn assert_fits_80_columns(text: &str) {
    for line in text.lines() {
        assert!(console::measure_text_width(line) <= 80, "too wide: {line}");
    }
}

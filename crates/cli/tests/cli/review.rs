//! `review --write`, when something gets in its way.

use std::fs;
use std::io::{self, BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Stdio};

use tempfile::TempDir;

use crate::support::{FIVE_WIN_IN_ONE, assert_has, finish, json_lines, ninefold};

/// So many reviews overfill a pipe, and the program cannot finish until they are read.
const MANY: usize = 400;

/// A game in which X blunders once.
fn game(number: usize) -> String {
    format!(
        "[Ninefold \"1\"]\n[Game \"five\"]\n[X \"P{number}\"]\n[Start \"{FIVE_WIN_IN_ONE}\"]\n25 9\n\n"
    )
}

fn games(count: usize) -> String {
    (0..count).map(game).collect()
}

/// A review of `games.txt` that has printed its first game.
struct Running {
    child: Child,
    out: BufReader<ChildStdout>,
    folder: TempDir,
    target: PathBuf,
}

impl Running {
    fn start(text: &str, target: &str) -> Running {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("games.txt"), text).unwrap();
        let mut command = ninefold(&format!("review games.txt --json --write {target}"));
        command.current_dir(folder.path()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let mut out = BufReader::new(child.stdout.take().unwrap());
        out.read_line(&mut String::new()).unwrap();
        Running { child, out, target: folder.path().join(target), folder }
    }

    /// The exit status, the errors and the text of the target.
    fn finish(mut self, reads_on: bool) -> (Option<i32>, String, String) {
        if reads_on {
            io::copy(&mut self.out, &mut io::sink()).unwrap();
        }
        drop(self.out);
        let output = self.child.wait_with_output().unwrap();
        let written = fs::read_to_string(self.target).unwrap_or_default();
        drop(self.folder);
        (output.status.code(), String::from_utf8(output.stderr).unwrap(), written)
    }
}

#[test]
fn a_closed_pipe_does_not_stop_the_file_from_being_written() {
    let (status, _, written) = Running::start(&games(MANY), "out.txt").finish(false);
    assert_eq!((status, written.matches("25??").count()), (Some(0), MANY));
}

#[test]
fn a_file_that_cannot_be_written_is_found_before_the_work() {
    let folder = tempfile::tempdir().unwrap();
    finish(ninefold("review - --write no/out.txt").current_dir(folder.path()), game(1))
        .fails(1, "its folder does not exist");
}

#[test]
fn a_write_that_fails_at_the_end_fails_the_command_even_after_a_closed_pipe() {
    let review = Running::start(&games(MANY), "out.txt");
    fs::write(&review.target, "a shopping list").unwrap();
    let (status, errors, written) = review.finish(false);
    assert_eq!((status, written.as_str()), (Some(1), "a shopping list"));
    assert_has(&errors, "changed during the review");
}

#[test]
fn what_is_saved_during_the_review_stays() {
    let review = Running::start(&games(MANY), "games.txt");
    let commented = games(MANY).replacen("25 9", "25 9 {Mine}", 1);
    fs::write(&review.target, game(MANY) + &commented).unwrap();
    let (status, _, written) = review.finish(true);
    let counts = ["[Game ", "25??", "Mine"].map(|part| written.matches(part).count());
    assert_eq!((status, counts), (Some(0), [MANY + 1, MANY, 1]));
}

#[test]
fn a_damaged_game_is_kept_and_the_others_keep_their_numbers() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.txt");
    fs::write(&path, game(1).replace("25 9", "25 25") + &game(2)).unwrap();
    let mut command = ninefold("review games.txt --json --write games.txt");
    assert_eq!(json_lines(&finish(command.current_dir(folder.path()), "").out)[0]["game"], 2);
    let written = fs::read_to_string(path).unwrap();
    assert!(written.contains("25 25") && written.contains("25??"), "{written}");
}

#[test]
#[cfg(unix)]
fn ctrl_c_keeps_the_finished_reviews() {
    use nix::sys::signal::{Signal, kill};

    let slow = "[Ninefold \"1\"]\n[Game \"ultimate\"]\n[Rules \"standard\"]\n44 40 04 41 14 42\n\n"
        .repeat(MANY);
    let review = Running::start(&(game(1) + &slow), "out.txt");
    kill(nix::unistd::Pid::from_raw(review.child.id().cast_signed()), Signal::SIGINT).unwrap();
    let (status, errors, written) = review.finish(true);
    assert_eq!((status, written.matches("[Game ").count()), (Some(1), MANY + 1));
    assert_has(&written, "25??");
    assert_has(&errors, "interrupted");
}

//! What only happens on a terminal, tried on a pseudo-terminal.

use std::fs::File;
use std::io::{Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use nix::pty::{Winsize, openpty};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use crate::support::*;

const END_OF_INPUT: &str = "\u{4}";

struct Terminal {
    child: Child,
    keyboard: File,
    screen: Receiver<Vec<u8>>,
    unread: Vec<u8>,
    _home: tempfile::TempDir,
}

impl Terminal {
    fn run(arguments: &str) -> Terminal {
        Terminal::start(ninefold(arguments))
    }

    fn start(mut command: Command) -> Terminal {
        let size = Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 };
        let pty = openpty(&size, None).unwrap();
        let end = || pty.slave.try_clone().unwrap();
        command.env("TERM", "xterm").stdin(end()).stdout(end()).stderr(end());
        let home = tempfile::tempdir().unwrap();
        if command.get_envs().all(|(name, _)| name != "XDG_DATA_HOME") {
            command.env("HOME", home.path()).env_remove("XDG_DATA_HOME");
        }
        let keyboard = File::from(pty.master);
        let (mut output, (sender, screen)) = (keyboard.try_clone().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = output.read(&mut buffer) {
                let _ = sender.send(buffer[..length].to_vec());
            }
        });
        let child = command.spawn().unwrap();
        Terminal { child, keyboard, screen, unread: Vec::new(), _home: home }
    }

    /// What is shown from the last call up to and including `text`.
    #[track_caller]
    fn wait_for(&mut self, text: &str) -> String {
        loop {
            if let Some(at) = self.unread.windows(text.len()).position(|w| w == text.as_bytes()) {
                return String::from_utf8(self.unread.drain(..at + text.len()).collect()).unwrap();
            }
            let Ok(more) = self.screen.recv_timeout(PATIENCE) else {
                panic!("{text:?} never came after:\n{}", String::from_utf8_lossy(&self.unread));
            };
            self.unread.extend(more);
        }
    }

    fn answer(&mut self, prompt: &str, keys: &str) -> String {
        let shown = self.wait_for(prompt);
        self.press(keys);
        shown
    }

    fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    fn interrupt(&self) {
        kill(Pid::from_raw(self.child.id().cast_signed()), Signal::SIGINT).unwrap();
    }

    fn status(&mut self) -> Option<i32> {
        self.child.wait().unwrap().code()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn enter_alone_leads_through_the_questions_to_a_game() {
    let mut terminal = Terminal::run("");
    for question in ["Game [ultimate]: ", "Rules [original]: ", "X [human]: ", "O [easy]: "] {
        terminal.answer(question, "\n");
    }
    let shown = terminal.answer("Board#: ", END_OF_INPUT);
    assert_has(&shown, "X (Human) against O (Easy)");
    assert_eq!(terminal.status(), Some(0));
}

#[test]
fn the_questions_take_other_answers_and_ask_again_after_a_bad_one() {
    let mut terminal = Terminal::run("");
    terminal.answer("Game [ultimate]: ", "chess\n");
    assert_has(&terminal.answer("Game [ultimate]: ", "F\n"), "one of five, ultimate");
    terminal.answer("X [human]: ", "\nhuman\n-Ada L.\nGrace\n");
    assert_has(&terminal.answer("Square#: ", "quit\n"), "Player X (-Ada L.) move:");
    assert_eq!(terminal.status(), Some(0));
}

#[test]
fn the_end_of_input_leaves_the_questions() {
    let mut terminal = Terminal::run("");
    terminal.answer("Game [ultimate]: ", END_OF_INPUT);
    assert_eq!(terminal.status(), Some(0));
}

#[test]
fn colour_follows_the_terminal_and_no_color_and_adds_no_meaning() {
    let arguments = format!("play ultimate -o human --moves {BOARD_0_WON}");
    // The prompt itself comes with the line editor's codes.
    let header = "Board #0\r\n";
    let coloured = Terminal::run(&arguments).wait_for(header);
    let mut command = ninefold(&arguments);
    command.env("NO_COLOR", "1");
    let plain = Terminal::start(command).wait_for(header);
    assert_ne!(coloured, plain);
    assert_eq!(console::strip_ansi_codes(&coloured), plain);
    assert_eq!(run(&arguments, "").success(), plain.replace('\r', "") + "  Square#: \n");
}

#[test]
fn something_moves_while_the_ai_thinks() {
    let mut terminal = Terminal::run("play ultimate --rules codingame -x max --time 3min");
    terminal.wait_for("Board #8");
    terminal.wait_for("X (Max) is thinking");
    terminal.wait_for("/ ");
    terminal.wait_for("\\ ");
}

#[test]
fn a_finished_game_can_be_reviewed_undone_and_followed_by_another() {
    let mut terminal = Terminal::run(&format!("play five -o human --position {FIVE_WIN_IN_ONE}"));
    terminal.answer("Square#: ", "4\n");
    assert_has(&terminal.answer("Next: ", "review\n"), "Score: Human A 1, Human B 0");
    assert_has(&terminal.answer("Next: ", "undo\n"), "No mistakes");
    terminal.answer("Square#: ", "25\n9\n");
    assert_has(&terminal.answer("Next: ", "\n"), "Score: Human A 0, Human B 1");
    assert_has(&terminal.answer("Square#: ", "quit\n"), "Player X (Human B) move:");
    assert_eq!(terminal.status(), Some(0));
}

#[test]
fn ctrl_c_prints_the_best_so_far() {
    for (arguments, progress, answer) in [
        ("analyze ultimate --rules standard --time 10min", "depth", "Best line"),
        ("solve ultimate --rules standard --time 10min", "solving", "Best so far: "),
    ] {
        let mut terminal = Terminal::run(arguments);
        terminal.wait_for(progress);
        terminal.interrupt();
        terminal.wait_for(answer);
        assert_eq!(terminal.status(), Some(0));
    }
}

#[test]
fn ctrl_c_ends_a_batch_that_waits_for_input() {
    let mut terminal = Terminal::run("solve five --position -");
    terminal.press(&format!("{FIVE_WIN_IN_ONE}\n"));
    terminal.wait_for("Best move: 4");
    terminal.interrupt();
    assert_eq!(terminal.child.wait().unwrap().signal(), Some(Signal::SIGINT as i32));
}

#[test]
fn ctrl_c_erases_the_progress_of_a_game() {
    let mut terminal = Terminal::run("play ultimate --rules codingame -x max --time 3min");
    terminal.wait_for("is thinking");
    terminal.interrupt();
    assert_eq!(terminal.child.wait().unwrap().signal(), Some(Signal::SIGINT as i32));
    terminal.unread.extend(terminal.screen.iter().flatten());
    assert!(terminal.unread.ends_with(b"\n\x1b[K\x1b8"));
}

#[test]
fn a_game_survives_every_way_to_leave_and_says_how_to_resume() {
    for keys in ["quit\n", END_OF_INPUT, "\u{3}"] {
        let mut terminal = Terminal::run("play ultimate -o human");
        terminal.answer("Board#: ", "44\n");
        terminal.answer("Square#: ", keys);
        terminal.wait_for("ninefold play --resume ");
        let path = terminal.wait_for("\r\n");
        let resumed = finish(ninefold("play --resume").arg(path.trim().trim_matches('"')), "");
        assert_has(&resumed.success(), "Last move: 44");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn an_autosave_that_fails_is_told_at_once_and_fails_the_program() {
    let no_folder = tempfile::NamedTempFile::new().unwrap();
    let mut command = ninefold("play ultimate -o human");
    command.env("XDG_DATA_HOME", no_folder.path());
    let mut terminal = Terminal::start(command);
    terminal.answer("Board#: ", "44\n");
    assert_has(&terminal.answer("Square#: ", "quit\n"), "the autosave is not working");
    assert_eq!(terminal.status(), Some(1));
}

#[test]
fn a_person_is_told_when_the_time_is_up_and_a_late_move_is_not_played() {
    let mut terminal = Terminal::run("play ultimate -o human --clock 0.05+0");
    terminal.answer("Press Enter", "44\n");
    let shown = terminal.answer("Next: ", "quit\n");
    assert_has(&shown, "Score: Human A 0, Human B 1");
    assert_lacks(&shown, "Last move");
}

#[test]
fn a_line_can_be_edited_and_brought_back() {
    let (left, up) = ("\x1b[D", "\x1b[A");
    let mut terminal = Terminal::run("play five -o human --moves 1");
    terminal.answer("Square#: ", &format!("3{left}1\n"));
    terminal.wait_for("Last move: 13");
    terminal.answer("Square#: ", &format!("{up}\n"));
    terminal.wait_for("square 13 is taken");
    terminal.answer("Square#: ", "\u{3}");
    assert_eq!(terminal.child.wait().unwrap().signal(), Some(Signal::SIGINT as i32));
}

#[test]
#[cfg(target_os = "linux")]
fn a_learners_record_is_kept_between_runs() {
    let data = tempfile::tempdir().unwrap();
    let start = |arguments| {
        let mut command = ninefold(arguments);
        command.env("XDG_DATA_HOME", data.path());
        Terminal::start(command)
    };
    let listed = json_lines(&run("puzzle five --number 1 --list --json", "").success());
    let mut terminal = start("puzzle five --number 1");
    terminal.answer("Square#: ", &format!("{}\n", listed[0]["solution"][0].as_str().unwrap()));
    terminal.answer("or quit: ", "quit\n");
    assert_eq!(terminal.status(), Some(0));

    let mut terminal = start("puzzle five");
    assert_lacks(&terminal.answer("Square#: ", "skip\n"), "Puzzle 1,");
    terminal.wait_for("1 of ");
}

#[test]
fn a_printed_game_cannot_reorder_the_terminal_and_stays_exact_in_a_pipe() {
    let game = "[Ninefold \"2\"]\n[Game \"five\"]\n\n13 {a\u{202e}b}\n";
    let folder = Folder::with(&[("game.txt", game)]);
    for arguments in ["convert game.txt", "review game.txt --write -"] {
        let mut command = ninefold(arguments);
        command.current_dir(folder.0.path());
        Terminal::start(command).wait_for(r"a\u{202e}b");
        assert_has(&folder.run(arguments, "").success(), "a\u{202e}b");
    }
}

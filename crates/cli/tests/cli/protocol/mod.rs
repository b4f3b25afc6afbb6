//! The two protocols, spoken to a running program.

mod codingame;
mod sparring;
mod ugi;

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;

use crate::support::{PATIENCE, ninefold};

/// A program whose input stays open. It is killed when dropped.
struct Dialogue {
    child: Child,
    lines: Receiver<String>,
}

impl Dialogue {
    fn start(arguments: &str) -> Dialogue {
        let mut command = ninefold(arguments);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (output, (sender, lines)) = (child.stdout.take().unwrap(), mpsc::channel());
        thread::spawn(move || {
            BufReader::new(output).lines().try_for_each(|line| sender.send(line.unwrap()))
        });
        Dialogue { child, lines }
    }

    /// Sends `text`, and returns the lines up to the first that starts with `last`.
    #[track_caller]
    fn ask(&mut self, text: &str, last: &str) -> Vec<String> {
        writeln!(self.child.stdin.as_ref().unwrap(), "{text}").unwrap();
        let mut answer = Vec::new();
        while !answer.last().is_some_and(|line: &String| line.starts_with(last)) {
            answer.push(self.lines.recv_timeout(PATIENCE).expect("an answer"));
        }
        answer
    }

    #[track_caller]
    fn assert_exits(mut self) {
        assert_eq!(self.lines.recv_timeout(PATIENCE), Err(RecvTimeoutError::Disconnected));
        assert!(self.child.wait().unwrap().success());
    }
}

impl Drop for Dialogue {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

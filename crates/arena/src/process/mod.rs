//! Talking to a program that cannot be trusted to answer, to keep quiet or to end.

mod command_line;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod family;
mod pipes;

use std::process::{Child, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, TrySendError};
use std::time::{Duration, Instant};
use std::{io, thread};

use ninefold::StopHandle;
use ninefold_files::{LineError, MAX_LINE_BYTES};

pub use command_line::CommandLine;
use family::Family;
#[cfg(unix)]
pub use family::{WARDEN, Warden};
use pipes::{Output, Tail};

use crate::fault::Fault;
use crate::results::Reason;

/// How much a program may print between a request and its answer.
const MAX_OUTPUT_MIB: usize = 1;
/// How often a wait looks whether the match was stopped.
const POLL: Duration = Duration::from_millis(50);
/// How long a program that has closed its output gets to exit, and to say why.
const EXIT_TIME: Duration = Duration::from_millis(500);

/// A time that is running out.
#[derive(Clone, Copy)]
pub struct Deadline {
    since: Instant,
    allowed: Duration,
}

impl Deadline {
    pub fn after(allowed: Duration) -> Deadline {
        Deadline { since: Instant::now(), allowed }
    }

    fn left(self) -> Duration {
        self.allowed.saturating_sub(self.since.elapsed())
    }
}

/// A running program. Dropping it kills the program and its descendants.
pub struct Process {
    child: Child,
    _family: Family,
    input: SyncSender<String>,
    output: Receiver<Output>,
    errors: Tail,
    /// The bytes that it printed since the last request.
    printed: usize,
    stop: StopHandle,
}

impl Process {
    pub fn start(command: &CommandLine, stop: &StopHandle) -> Result<Process, Fault> {
        Process::spawn(command, stop).map_err(|error| {
            Fault::Fatal(anyhow::anyhow!("cannot start {}: {error}", command.program()))
        })
    }

    fn spawn(command: &CommandLine, stop: &StopHandle) -> io::Result<Process> {
        let ((stdin, input), (output, stdout)) = (io::pipe()?, io::pipe()?);
        let (errors, stderr) = io::pipe()?;
        let (input, output) = (pipes::write(input)?, pipes::read(output)?);
        let errors = Tail::follow(errors)?;
        let (child, _family) = Family::spawn(
            command.command().stdin(Stdio::from(stdin)).stdout(stdout).stderr(stderr),
        )?;
        Ok(Process { child, _family, input, output, errors, printed: 0, stop: stop.clone() })
    }

    /// Never blocks. That the program has ended shows when its answer is awaited.
    pub fn send(&mut self, request: String) -> Result<(), Fault> {
        self.printed = 0;
        match self.input.try_send(request) {
            Err(TrySendError::Full(_)) => {
                Err(Fault::forfeit(Reason::Late, "it does not read its input"))
            }
            _ => Ok(()),
        }
    }

    /// The next line. `awaited` names the answer for the message, should there be none.
    pub fn receive(&mut self, awaited: &str, deadline: Deadline) -> Result<String, Fault> {
        while !self.stop.is_stopped() {
            match self.output.recv_timeout(deadline.left().min(POLL)) {
                Ok(Ok(line)) => return self.count(line),
                Ok(Err(LineError::TooLong)) => {
                    let detail = format!("it printed a line of over {} KiB", MAX_LINE_BYTES >> 10);
                    return Err(Fault::forfeit(Reason::Flood, detail));
                }
                Ok(Err(LineError::Io(_))) | Err(RecvTimeoutError::Disconnected) => {
                    return Err(self.crash());
                }
                Err(RecvTimeoutError::Timeout) if deadline.left().is_zero() => {
                    return Err(self.silence(awaited, deadline));
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        Err(Fault::Stopped)
    }

    pub fn await_exit(&mut self, time: Duration) -> Option<ExitStatus> {
        wait_for(time, || self.child.try_wait().ok().flatten())
    }

    fn count(&mut self, line: String) -> Result<String, Fault> {
        self.printed += line.len() + 1;
        if self.printed > MAX_OUTPUT_MIB << 20 {
            let detail = format!("it printed over {MAX_OUTPUT_MIB} MiB without answering");
            return Err(Fault::forfeit(Reason::Flood, detail));
        }
        Ok(line)
    }

    fn silence(&mut self, awaited: &str, deadline: Deadline) -> Fault {
        // A descendant may keep the output open after the program has ended.
        if self.await_exit(Duration::ZERO).is_some() {
            return self.crash();
        }
        Fault::forfeit(Reason::Late, format!("it gave no {awaited} within {:?}", deadline.allowed))
    }

    fn crash(&mut self) -> Fault {
        let mut detail = match self.await_exit(EXIT_TIME) {
            Some(status) => format!("it ended ({status})"),
            None => "it closed its output".to_owned(),
        };
        wait_for(EXIT_TIME, || self.errors.is_complete().then_some(()));
        if let Some(line) = self.errors.last_line() {
            detail += &format!(" after saying {}", excerpt(&line));
        }
        Fault::forfeit(Reason::Crash, detail)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn wait_for<T>(time: Duration, mut look: impl FnMut() -> Option<T>) -> Option<T> {
    let deadline = Deadline::after(time);
    loop {
        match look() {
            None if !deadline.left().is_zero() => thread::sleep(Duration::from_millis(1)),
            seen => return seen,
        }
    }
}

/// A program's words, quoted, and fit to be shown on a terminal.
pub fn excerpt(text: &str) -> String {
    format!("{:?}", text.chars().take(120).collect::<String>())
}

//! Talking to a program that cannot be trusted to answer, to keep quiet or to end.

mod command_line;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod family;
mod pipes;
mod transcript;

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
use pipes::{Errors, Output};
pub use transcript::{Entry, Stream, Transcript};

use crate::fault::Fault;
use crate::results::{Forfeit, Reason};
use crate::text::excerpt;

/// How much a program may print between a request and its answer.
const MAX_OUTPUT_MIB: usize = 1;
/// How often a wait looks whether the match was stopped.
const POLL: Duration = Duration::from_millis(50);
/// How long a program that has closed its output gets to exit.
const EXIT_TIME: Duration = Duration::from_millis(500);
/// How much of a traceback a forfeit quotes.
const QUOTED_LINES: usize = 12;
const QUOTED_CHARS: usize = 200;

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
    /// After the family, whose end closes the pipe.
    errors: Errors,
    transcript: Transcript,
    /// The bytes that it printed since the last request.
    printed: usize,
    stop: StopHandle,
}

impl Process {
    pub fn start(
        command: &CommandLine,
        transcript: &Transcript,
        stop: &StopHandle,
    ) -> Result<Process, Fault> {
        Process::spawn(command, transcript.clone(), stop.clone()).map_err(|error| {
            Fault::Fatal(anyhow::anyhow!("cannot start {}: {error}", command.program()))
        })
    }

    fn spawn(
        command: &CommandLine,
        transcript: Transcript,
        stop: StopHandle,
    ) -> io::Result<Process> {
        let ((stdin, input), (output, stdout)) = (io::pipe()?, io::pipe()?);
        let (errors, stderr) = io::pipe()?;
        let (input, output) = (pipes::write(input)?, pipes::read(output, transcript.clone())?);
        let errors = Errors::follow(errors, transcript.clone())?;
        let (child, _family) = Family::spawn(
            command.command().stdin(Stdio::from(stdin)).stdout(stdout).stderr(stderr),
        )?;
        Ok(Process { child, _family, input, output, errors, transcript, printed: 0, stop })
    }

    /// Never blocks. That the program has ended shows when its answer is awaited.
    pub fn send(&mut self, request: String) -> Result<(), Fault> {
        self.printed = 0;
        request.lines().for_each(|line| self.transcript.add(Stream::Input, line));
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
                Ok(Err(_)) | Err(RecvTimeoutError::Disconnected) => {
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
        let deadline = Deadline::after(time);
        loop {
            match self.child.try_wait().ok().flatten() {
                None if !deadline.left().is_zero() => thread::sleep(Duration::from_millis(1)),
                status => return status,
            }
        }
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
        // What is left of a clock would show its nanoseconds.
        let allowed = Duration::from_micros(deadline.allowed.as_micros() as u64 / 100 * 100);
        Fault::forfeit(Reason::Late, format!("it gave no {awaited} within {allowed:?}"))
    }

    fn crash(&mut self) -> Fault {
        let mut detail = match self.await_exit(EXIT_TIME) {
            Some(status) => format!("it ended ({status})"),
            None => "it closed its output".to_owned(),
        };
        self.errors.await_end();
        let lines = self.transcript.last_errors(QUOTED_LINES);
        // Rust follows the message of a panic with a note about backtraces.
        if let Some(line) = lines.iter().rfind(|line| !line.starts_with("note:")) {
            detail += &format!(" after saying {}", excerpt(line));
        }
        let stderr = lines.iter().map(|line| line.chars().take(QUOTED_CHARS).collect()).collect();
        Fault::Forfeit(Forfeit { reason: Reason::Crash, detail, stderr })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

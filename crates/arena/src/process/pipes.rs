//! A thread for each of a program's pipes, so that none can block the referee or fill its memory.
//!
//! Each thread ends with its pipe, when the program is killed.

use std::io::{self, BufRead, BufReader, PipeReader, PipeWriter, Read, Write};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread::Builder;
use std::time::Duration;

use ninefold_files::{LineError, Lines, MAX_LINE_BYTES};

use super::{Stream, Transcript};

/// The requests or lines that may wait in a queue.
const QUEUE: usize = 64;
/// How long the standard error of a program that has ended may stay open, held by a descendant.
const DRAIN_TIME: Duration = Duration::from_millis(500);

pub type Output = Result<String, LineError>;

pub fn write(mut pipe: PipeWriter) -> io::Result<SyncSender<String>> {
    let (sender, requests) = mpsc::sync_channel::<String>(QUEUE);
    Builder::new().spawn(move || requests.iter().try_for_each(|r| pipe.write_all(r.as_bytes())))?;
    Ok(sender)
}

pub fn read(pipe: PipeReader, transcript: Transcript) -> io::Result<Receiver<Output>> {
    let (sender, lines) = mpsc::sync_channel(QUEUE);
    Builder::new().spawn(move || {
        Lines::new(BufReader::new(pipe)).try_for_each(|line| {
            // Its moves are ASCII, and its other words are only shown.
            let line = if let Err(LineError::NotUtf8(shown)) = line { Ok(shown) } else { line };
            if let Ok(line) = &line {
                transcript.add(Stream::Output, line);
            }
            sender.send(line)
        })
    })?;
    Ok(lines)
}

/// Copies a program's standard error to its transcript. Dropping it waits for the last of that.
pub struct Errors {
    /// Closes when the pipe has ended.
    ended: Receiver<()>,
}

impl Errors {
    pub fn follow(pipe: PipeReader, transcript: Transcript) -> io::Result<Errors> {
        let (running, ended) = mpsc::channel();
        Builder::new().spawn(move || {
            let (_running, mut pipe, mut line) = (running, BufReader::new(pipe), Vec::new());
            // A line that is too long counts as several, since nobody loses for it.
            while let Ok(1..) = (&mut pipe).take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut line)
            {
                let text = String::from_utf8_lossy(&line);
                transcript.add(Stream::Errors, text.trim_end_matches(['\r', '\n']));
                line.clear();
            }
        })?;
        Ok(Errors { ended })
    }

    pub fn await_end(&self) {
        let _ = self.ended.recv_timeout(DRAIN_TIME);
    }
}

impl Drop for Errors {
    fn drop(&mut self) {
        self.await_end();
    }
}

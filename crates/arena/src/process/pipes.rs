//! A thread for each of a program's pipes, so that none can block the referee or fill its memory.
//!
//! Each thread ends with its pipe, when the program is killed.

use std::io::{self, BufReader, PipeReader, PipeWriter, Read, Write};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread::{Builder, JoinHandle};

use ninefold_files::{LineError, Lines};

/// The requests or lines that may wait in a queue.
const QUEUE: usize = 64;
const TAIL_BYTES: usize = 1024;

pub type Output = Result<String, LineError>;

pub fn write(mut pipe: PipeWriter) -> io::Result<SyncSender<String>> {
    let (sender, requests) = mpsc::sync_channel::<String>(QUEUE);
    Builder::new().spawn(move || requests.iter().try_for_each(|r| pipe.write_all(r.as_bytes())))?;
    Ok(sender)
}

pub fn read(pipe: PipeReader) -> io::Result<Receiver<Output>> {
    let (sender, lines) = mpsc::sync_channel(QUEUE);
    Builder::new()
        .spawn(move || Lines::new(BufReader::new(pipe)).try_for_each(|line| sender.send(line)))?;
    Ok(lines)
}

/// The end of what a program has written to a pipe.
pub struct Tail {
    bytes: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
}

impl Tail {
    pub fn follow(mut pipe: PipeReader) -> io::Result<Tail> {
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&bytes);
        let reader = Builder::new().spawn(move || {
            let mut chunk = [0; 8192];
            while let Ok(count @ 1..) = pipe.read(&mut chunk)
                && let Ok(mut bytes) = shared.lock()
            {
                bytes.extend_from_slice(&chunk[..count]);
                let excess = bytes.len().saturating_sub(TAIL_BYTES);
                bytes.drain(..excess);
            }
        })?;
        Ok(Tail { bytes, reader })
    }

    pub fn is_complete(&self) -> bool {
        self.reader.is_finished()
    }

    pub fn last_line(&self) -> Option<String> {
        let bytes = self.bytes.lock().ok()?;
        let text = String::from_utf8_lossy(&bytes);
        // Rust follows the message of a panic with a note about backtraces.
        text.trim().lines().rfind(|line| !line.starts_with("note:")).map(str::to_owned)
    }
}

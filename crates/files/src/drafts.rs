//! The new file that a save writes beside the old one, and the lock under which it does so.
//!
//! A save replaces its file, so a lock on the file would be lost. Saves lock the folder instead.
//! The system lifts that lock when its holder dies, so any draft that the next holder finds there
//! was left by a kill.

use std::fs::{self, DirEntry, File, TryLockError};
use std::io;
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use tempfile::{Builder, NamedTempFile};

use crate::error::Cause;

const PREFIX: &str = ".ninefold-";
const RANDOM_CHARS: usize = 6;

/// How long a save waits for those of other programs.
const PATIENCE: Duration = Duration::from_secs(60);

/// Waits until no other save is at work in `folder`, and deletes the drafts that kills have left.
/// The lock lasts until the result is dropped. It is `None` on a file system that has no locks.
pub(crate) fn lock(folder: &Path) -> Result<Option<File>, Cause> {
    // Windows cannot lock a folder, so there all of a user's saves share one lock.
    let shared = || File::create(std::env::temp_dir().join("ninefold.lock"));
    let Ok(lock) = (if cfg!(windows) { shared() } else { File::open(folder) }) else {
        return Ok(None);
    };
    let start = Instant::now();
    while let Err(error) = lock.try_lock() {
        match error {
            TryLockError::Error(_) => return Ok(None),
            TryLockError::WouldBlock if start.elapsed() > PATIENCE => return Err(Cause::Locked),
            TryLockError::WouldBlock => thread::sleep(Duration::from_millis(5)),
        }
    }
    // Tidying must not fail a save.
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter(is_draft).for_each(|draft| drop(fs::remove_file(draft.path())));
    Ok(Some(lock))
}

/// A new draft in `folder`. It is deleted if it is dropped.
pub(crate) fn create(folder: &Path) -> io::Result<NamedTempFile> {
    // Opened here, since tempfile's own files are private to their owner.
    Builder::new()
        .prefix(PREFIX)
        .rand_bytes(RANDOM_CHARS)
        .make_in(folder, |it| File::create_new(it))
}

fn is_draft(entry: &DirEntry) -> bool {
    let name = entry.file_name();
    let random = name.to_str().and_then(|name| name.strip_prefix(PREFIX));
    random.is_some_and(|random| {
        random.len() == RANDOM_CHARS && random.bytes().all(|byte| byte.is_ascii_alphanumeric())
    })
}

//! The new file that a save writes beside the old one.
//!
//! A draft is locked while it is written. The system lifts the lock when its writer dies, so a
//! later save can tell the drafts that a kill left behind from those of another program at work.

use std::fs::{self, DirEntry, File};
use std::io;
use std::path::Path;
use std::time::Duration;

use tempfile::{Builder, NamedTempFile};

const PREFIX: &str = ".ninefold-";
const RANDOM_CHARS: usize = 6;

/// An empty draft may be so new that it is not locked yet.
const GRACE: Duration = Duration::from_secs(60);

/// A new draft in `folder`, once the abandoned ones there have been deleted.
pub(crate) fn create(folder: &Path) -> io::Result<NamedTempFile> {
    // Tidying must not fail a save.
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter(is_draft).for_each(|draft| drop(delete_if_abandoned(&draft)));

    // Opened here, since tempfile's own files are private to their owner.
    let draft = Builder::new()
        .prefix(PREFIX)
        .rand_bytes(RANDOM_CHARS)
        .make_in(folder, |path| File::create_new(path))?;
    // Where nothing can be locked, nothing is deleted either.
    let _ = draft.as_file().lock();
    Ok(draft)
}

fn is_draft(entry: &DirEntry) -> bool {
    let name = entry.file_name();
    let random = name.to_str().and_then(|name| name.strip_prefix(PREFIX));
    random.is_some_and(|random| {
        random.len() == RANDOM_CHARS && random.bytes().all(|byte| byte.is_ascii_alphanumeric())
    }) && entry.file_type().is_ok_and(|kind| kind.is_file())
}

fn delete_if_abandoned(draft: &DirEntry) -> io::Result<()> {
    let metadata = draft.metadata()?;
    let is_old = metadata.modified()?.elapsed().is_ok_and(|age| age > GRACE);
    if metadata.len() > 0 || is_old {
        File::open(draft.path())?.try_lock()?;
        fs::remove_file(draft.path())?;
    }
    Ok(())
}

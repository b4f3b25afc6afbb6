//! Saving a file all at once.

use std::fs::{self, File, Permissions};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf, is_separator};

use crate::drafts;
use crate::error::{Cause, FileError};

/// As many symbolic links as systems follow.
const MAX_LINKS: usize = 40;

/// Saves `text`, replacing any file at `path`. A full disk or a kill leaves the old file whole,
/// and the next save in that folder deletes the draft that a kill left.
///
/// The file keeps its permissions, and a symbolic link keeps pointing at it.
///
/// # Errors
///
/// If it cannot be written, or `path` is read-only or not a regular file. Nothing has changed.
pub fn save(path: impl AsRef<Path>, text: &str) -> Result<(), FileError> {
    write(path.as_ref(), text, true).map_err(|cause| FileError::saving(path.as_ref(), cause))
}

/// As [`save`], but never replaces a file, so that the user can be asked first.
///
/// ```
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("game.txt");
/// ninefold_files::save_new(&path, "first")?;
/// assert!(ninefold_files::save_new(&path, "second").unwrap_err().already_exists());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// As [`save`], and if the file [already exists](FileError::already_exists).
pub fn save_new(path: impl AsRef<Path>, text: &str) -> Result<(), FileError> {
    write(path.as_ref(), text, false).map_err(|cause| FileError::saving(path.as_ref(), cause))
}

fn write(path: &Path, text: &str, replace: bool) -> Result<(), Cause> {
    let permissions = old_permissions(path)?;
    if path.file_name().is_none() || path.to_string_lossy().ends_with(is_separator) {
        return Err(Cause::NoName);
    }
    if permissions.is_some() && !replace {
        return Err(Cause::Exists);
    }
    #[cfg(unix)]
    survive_size_limit();
    let target = follow_links(path);
    let folder = target.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
    let mut draft = drafts::create(folder)?;
    if let Some(permissions) = permissions {
        // Some file systems have none to set.
        let _ = draft.as_file().set_permissions(permissions);
    }
    draft.as_file_mut().write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    let saved = if replace { draft.persist(&target) } else { draft.persist_noclobber(&target) };
    saved.map_err(|failure| failure.error)?;
    // Makes the new name last through a power cut, on the systems that can open a folder.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Makes a write past `ulimit -f` fail as on a full disk. By default it would end the program.
#[cfg(unix)]
fn survive_size_limit() {
    use std::sync::Once;
    use std::sync::atomic::AtomicBool;

    static HANDLER: Once = Once::new();
    static UNHEEDED: AtomicBool = AtomicBool::new(false);
    HANDLER
        .call_once(|| drop(signal_hook::flag::register(signal_hook::consts::SIGXFSZ, &UNHEEDED)));
}

/// The permissions of the file that a save would replace, if there is one.
fn old_permissions(path: &Path) -> Result<Option<Permissions>, Cause> {
    match fs::metadata(path) {
        Ok(old) if old.is_dir() => Err(Cause::Directory),
        Ok(old) if !old.is_file() => Err(Cause::Special),
        Ok(old) if old.permissions().readonly() => Err(Cause::ReadOnly),
        Ok(old) => Ok(Some(old.permissions())),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error.into()),
    }
}

/// Where `path` leads. Unlike `canonicalize`, it follows a link to a file that is yet to be made.
fn follow_links(path: &Path) -> PathBuf {
    let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), next)
        .take(MAX_LINKS + 1)
        .last()
        .unwrap_or_default()
}

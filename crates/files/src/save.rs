//! Saving a file all at once.

use std::fs::{self, File, Permissions};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf, is_separator};

use ninefold::Diagnostic;

use crate::error::{Cause, FileError};
use crate::{MAX_FILE_BYTES, drafts, read_text};

/// As many symbolic links as systems follow.
const MAX_LINKS: usize = 40;

/// Saves `text`, replacing any file at `path`. A full disk or a kill leaves the old file whole,
/// and the next save in that folder deletes the draft that a kill left.
///
/// The file keeps its permissions, and a symbolic link keeps pointing at it.
///
/// # Errors
///
/// If it cannot be written, if `text` is too large to be read again, or if `path` is read-only or
/// not a regular file. Nothing has changed.
pub fn save(path: impl AsRef<Path>, text: &str) -> Result<(), FileError> {
    Save::run(path.as_ref(), |save| save.write(text))
}

/// Saves what `change` makes of the file's present text, which is `None` if there is no file yet.
/// No other save comes between the reading and the writing, so two programs both get their changes
/// in. Those saves wait meanwhile, so `change` should be quick, and must not itself save.
///
/// # Errors
///
/// As [`save`] and [`read_text`], and with the error of `change`.
pub fn update<E: Into<Diagnostic>>(
    path: impl AsRef<Path>,
    change: impl FnOnce(Option<String>) -> Result<String, E>,
) -> Result<(), FileError> {
    Save::run(path.as_ref(), |save| {
        let old = save.target.exists().then(|| read_text(save.target)).transpose();
        let new = change(old.map_err(|error| error.cause)?);
        save.write(&new.map_err(|cause| Cause::Refused(cause.into()))?)
    })
}

/// Finds out before long work whether its result could be saved at `path`. Nothing changes.
///
/// # Errors
///
/// As [`save`].
pub fn check_writable(path: impl AsRef<Path>) -> Result<(), FileError> {
    Save::run(path.as_ref(), |_| Ok(()))
}

/// A save that has its folder to itself.
struct Save<'a> {
    draft: tempfile::NamedTempFile,
    target: &'a Path,
    folder: &'a Path,
}

impl Save<'_> {
    fn run(path: &Path, work: impl FnOnce(Save) -> Result<(), Cause>) -> Result<(), FileError> {
        let attempt = || {
            let permissions = old_permissions(path)?;
            if path.file_name().is_none() || path.to_string_lossy().ends_with(is_separator) {
                return Err(Cause::NoName);
            }
            let target = &follow_links(path);
            let folder = target.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
            let _lock = drafts::lock(folder)?;
            let draft = drafts::create(folder)?;
            // Some file systems have none to set.
            let _ = permissions.map(|permissions| draft.as_file().set_permissions(permissions));
            work(Save { draft, target, folder })
        };
        attempt().map_err(|cause| FileError::saving(path, cause))
    }

    fn write(self, text: &str) -> Result<(), Cause> {
        let Save { mut draft, target, folder } = self;
        if text.len() as u64 > MAX_FILE_BYTES {
            return Err(Cause::TooLarge(MAX_FILE_BYTES));
        }
        #[cfg(unix)]
        survive_size_limit();
        draft.as_file_mut().write_all(text.as_bytes())?;
        draft.as_file().sync_all()?;
        draft.persist(target).map_err(|failure| failure.error)?;
        // Makes the new name last through a power cut, on the systems that can open a folder.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
        Ok(())
    }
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

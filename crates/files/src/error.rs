//! Why a file cannot be read or saved.

use std::io::{self, ErrorKind};
use std::path::Path;

/// A file that cannot be read or saved. Its message is one line that names the path and the cause.
#[derive(Debug, thiserror::Error)]
#[error("cannot {action} {}: {cause}", ninefold::printable(.path.display()))]
pub struct FileError {
    action: &'static str,
    path: Box<Path>,
    pub(crate) cause: Cause,
}

impl FileError {
    /// Whether the file, or the folder to save it in, does not exist.
    pub fn is_not_found(&self) -> bool {
        matches!(self.cause, Cause::NoFile | Cause::NoFolder)
    }

    pub(crate) fn reading(path: &Path, cause: Cause) -> FileError {
        FileError { action: "read", path: path.into(), cause }
    }

    pub(crate) fn saving(path: &Path, cause: Cause) -> FileError {
        let cause = if let Cause::NoFile = cause { Cause::NoFolder } else { cause };
        FileError { action: "save", path: path.into(), cause }
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Cause {
    #[error("there is no such file")]
    NoFile,
    #[error("its folder does not exist")]
    NoFolder,
    #[error("the path names no file")]
    NoName,
    #[error("it is a directory, not a file")]
    Directory,
    #[error("it is not a regular file")]
    Special,
    #[error("it is read-only")]
    ReadOnly,
    #[error("another program has kept its folder locked for a minute")]
    Locked,
    #[error("{0}")]
    Refused(String),
    #[error("it is too large: the limit is {} MiB", .0 >> 20)]
    TooLarge(u64),
    #[error("it is not text, or is in another encoding: save it as UTF-8")]
    NotUtf8,
    #[error("{0}")]
    Weights(ninefold::WeightsError),
    #[error("{0}")]
    Io(io::Error),
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Cause {
        match error.kind() {
            ErrorKind::NotFound => Cause::NoFile,
            _ => Cause::Io(error),
        }
    }
}

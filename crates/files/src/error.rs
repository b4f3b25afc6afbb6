//! Why a file cannot be read or saved.

use std::io::{self, ErrorKind};
use std::path::Path;

use ninefold::{Diagnostic, diagnostic, printable};

/// A file that cannot be read or saved. Its message is one line that names the path and the cause.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.diagnostic())]
pub struct FileError {
    is_saving: bool,
    path: Box<Path>,
    pub(crate) cause: Cause,
}

impl FileError {
    /// Whether the file, or the folder to save it in, does not exist.
    pub fn is_not_found(&self) -> bool {
        matches!(self.cause, Cause::NoFile | Cause::NoFolder)
    }

    pub(crate) fn reading(path: &Path, cause: Cause) -> FileError {
        FileError { is_saving: false, path: path.into(), cause }
    }

    pub(crate) fn saving(path: &Path, cause: Cause) -> FileError {
        let cause = if let Cause::NoFile = cause { Cause::NoFolder } else { cause };
        FileError { is_saving: true, path: path.into(), cause }
    }

    fn diagnostic(&self) -> Diagnostic {
        let (file, cause) = (printable(self.path.display()), self.cause.diagnostic());
        match self.is_saving {
            true => diagnostic!("cannot-save", file; "cannot save {file}: {cause}").around(cause),
            false => diagnostic!("cannot-read", file; "cannot read {file}: {cause}").around(cause),
        }
    }
}

impl From<FileError> for Diagnostic {
    fn from(error: FileError) -> Diagnostic {
        error.diagnostic()
    }
}

#[derive(Debug)]
pub(crate) enum Cause {
    NoFile,
    NoFolder,
    NoName,
    Directory,
    Special,
    ReadOnly,
    Locked,
    Refused(Diagnostic),
    TooLarge(u64),
    NotUtf8,
    Weights(ninefold::WeightsError),
    Io(io::Error),
}

impl Cause {
    fn diagnostic(&self) -> Diagnostic {
        match self {
            Cause::NoFile => diagnostic!("no-file"; "there is no such file"),
            Cause::NoFolder => diagnostic!("no-folder"; "its folder does not exist"),
            Cause::NoName => diagnostic!("not-a-file"; "the path names no file"),
            Cause::Directory => diagnostic!("folder"; "it is a directory, not a file"),
            Cause::Special => diagnostic!("not-a-file"; "it is not a regular file"),
            Cause::ReadOnly => diagnostic!("read-only"; "it is read-only"),
            Cause::Locked => {
                diagnostic!("locked"; "another program has kept its folder locked for a minute")
            }
            Cause::Refused(cause) => cause.clone(),
            Cause::TooLarge(bytes) => {
                diagnostic!("too-large", limit = bytes >> 20; "it is too large: the limit is {limit} MiB")
            }
            Cause::NotUtf8 => {
                diagnostic!("not-text"; "it is not text, or is in another encoding: save it as UTF-8")
            }
            Cause::Weights(error) => error.to_string().into(),
            Cause::Io(error) => match error.kind() {
                ErrorKind::PermissionDenied => diagnostic!("no-permission"; "{error}"),
                ErrorKind::StorageFull => diagnostic!("disk-full"; "{error}"),
                ErrorKind::NotADirectory => diagnostic!("no-folder"; "{error}"),
                _ => error.to_string().into(),
            },
        }
    }
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Cause {
        match error.kind() {
            ErrorKind::NotFound => Cause::NoFile,
            _ => Cause::Io(error),
        }
    }
}

//! What an error prints, and the exit status that it gives.

use std::fmt::Display;
use std::io;
use std::process::ExitCode;

use clap::error::{ContextKind, ContextValue};
use ninefold::printable;

use crate::terminal::complain;

/// Arguments that are wrong in a way that only shows once they are put together.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Usage(String);

/// An error that ends the program with status 2. Any other ends it with 1.
pub fn usage(message: impl Display) -> anyhow::Error {
    Usage(message.to_string()).into()
}

/// Prints the help or the version, or else ends the program with clap's message, in which the
/// arguments that it quotes are escaped.
pub fn unparsed(mut error: clap::Error) -> anyhow::Result<()> {
    if !error.use_stderr() {
        return Ok(error.print()?);
    }
    let quoted: Vec<_> = error.context().map(|(kind, value)| (kind, value.clone())).collect();
    for (kind, value) in quoted {
        if let ContextValue::String(text) = value
            && printable(&text) != text
        {
            error.insert(kind, ContextValue::String(printable(text)));
            // A tip would quote the argument again.
            error.remove(ContextKind::Suggested);
        }
    }
    error.exit()
}

/// Reports how a command ended. A closed pipe is no failure: the reader has all that it wanted.
pub fn exit_status(result: anyhow::Result<()>) -> ExitCode {
    let Err(error) = result else { return ExitCode::SUCCESS };
    let mut io_errors = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    if io_errors.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    complain(&error);
    ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
}

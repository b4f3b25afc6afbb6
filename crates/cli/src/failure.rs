//! What an error prints, and the exit status that it gives.

use std::fmt::{self, Display};
use std::io;
use std::process::ExitCode;

use crate::terminal::complain;

/// Arguments that are wrong in a way that only shows once they are put together.
#[derive(Debug)]
struct Usage(String);

impl Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Usage {}

/// An error that ends the program with status 2. Any other ends it with 1.
pub fn usage(message: impl Display) -> anyhow::Error {
    Usage(message.to_string()).into()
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

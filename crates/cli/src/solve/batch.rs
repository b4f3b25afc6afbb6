//! `--position -`: a position on each line of standard input.

use std::io;

use ninefold::{Grid, History, Rules};
use ninefold_files::{LineError, Lines};

use crate::args::StartArgs;
use crate::terminal::{Interrupt, complain, say_json};

pub fn is_wanted(start: &StartArgs) -> bool {
    start.position.as_deref().map(str::trim) == Some("-")
}

/// Calls `answer` for the start or, in a batch, for each line in turn. A bad line is reported, and
/// fails the batch at its end.
pub fn answer_each<G: Grid>(
    start: &StartArgs,
    rules: Option<Rules>,
    json: bool,
    mut answer: impl FnMut(&History<G>, &Interrupt) -> io::Result<()>,
) -> anyhow::Result<()> {
    let (interrupt, mut bad) = (Interrupt::default(), 0_u64);
    if !is_wanted(start) {
        return Ok(answer(&start.read(rules)?, &interrupt)?);
    }
    for (number, line) in (1_u64..).zip(Lines::new(io::stdin().lock())) {
        let history = match line {
            Ok(line) if line.trim().is_empty() => continue,
            Ok(line) => start.read_from(Some(&line), rules).map_err(Into::into),
            Err(error @ (LineError::TooLong | LineError::NotUtf8(_))) => {
                Err(anyhow::Error::from(error))
            }
            Err(error) => return Err(error.into()),
        };
        match history {
            Ok(history) => answer(&history, &interrupt)?,
            Err(error) => {
                bad += 1;
                refuse(&format!("line {number}: {error}"), json)?;
            }
        }
        anyhow::ensure!(!interrupt.happened(), "interrupted at line {number}");
    }
    let lines = if bad == 1 { "line" } else { "lines" };
    anyhow::ensure!(bad == 0, "{bad} {lines} could not be read");
    Ok(())
}

fn refuse(cause: &str, json: bool) -> io::Result<()> {
    if json {
        return say_json(&serde_json::json!({ "error": cause }));
    }
    complain(cause);
    Ok(())
}

//! The JSON Lines file of games.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use ninefold_files::Lines;
use serde::Deserialize;

use super::{FORMAT, Record};
use crate::note;

/// How every line begins.
const LINE_START: &str = r#"{"format":"#;

pub struct Log {
    file: File,
    path: PathBuf,
    /// Whether the file ends within a line, as it may after a kill or a full disk.
    is_cut: bool,
}

impl Log {
    pub fn open(path: &Path) -> Result<Log> {
        let file = File::options().append(true).create(true).open(path);
        let file = file.with_context(|| format!("cannot write {}", path.display()))?;
        let is_cut = path.is_file() && last_byte(path).is_ok_and(|byte| byte != b'\n');
        Ok(Log { file, path: path.to_owned(), is_cut })
    }

    pub fn append(&mut self, record: &Record) -> Result<()> {
        let start = if std::mem::take(&mut self.is_cut) { "\n" } else { "" };
        // One write, so that the lines of two matches that share a file do not mingle.
        let line = format!("{start}{}\n", serde_json::to_string(record)?);
        let written = self.file.write_all(line.as_bytes());
        written.with_context(|| format!("cannot write {}", self.path.display()))
    }
}

fn last_byte(path: &Path) -> io::Result<u8> {
    let (mut file, mut byte) = (File::open(path)?, [0]);
    file.seek(SeekFrom::End(-1))?;
    file.read_exact(&mut byte)?;
    Ok(byte[0])
}

/// Hands each game in a file to `take`. A line that was cut short is skipped with a warning.
pub fn read(path: &Path, mut take: impl FnMut(Record) -> Result<()>) -> Result<()> {
    let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
    for (number, line) in (1_u64..).zip(Lines::new(BufReader::new(file))) {
        let place = || format!("{}, line {number}", path.display());
        let line = line.with_context(place)?;
        if line.trim().is_empty() {
            continue;
        }
        match parse(&line).with_context(place)? {
            Some(record) => take(record).with_context(place)?,
            None => note(format_args!("warning: {} is cut short, and left out", place())),
        }
    }
    Ok(())
}

/// `None` for the beginning of a record.
fn parse(line: &str) -> Result<Option<Record>> {
    #[derive(Deserialize)]
    struct Header {
        format: u32,
    }
    const NO_GAME: &str = "not a game that the arena wrote";

    let starts_well = line.starts_with(LINE_START) || LINE_START.starts_with(line);
    match serde_json::from_str(line) {
        Ok(Header { format: ..=FORMAT }) => {}
        Ok(_) => bail!("written by a newer version of the arena"),
        Err(error) if error.is_eof() && starts_well => return Ok(None),
        Err(_) => bail!(NO_GAME),
    }
    let record: Record = serde_json::from_str(line).context(NO_GAME)?;
    ensure!(record.x.max(record.winner.unwrap_or(0)) < 2, "`x` and `winner` must be 0 or 1");
    Ok(Some(record))
}

//! The JSON Lines file of games.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use ninefold_files::{LineError, Lines};
use serde::Deserialize;

use super::{FORMAT, Record};
use crate::text::note;

/// How every record begins. It cannot stand inside one, where quotes are escaped.
const RECORD_START: &str = r#"{"format":"#;
const NO_GAME: &str = "not a game that the arena wrote";

/// A file to which games are appended.
pub struct GamesFile {
    file: File,
    path: PathBuf,
    /// Whether the file ends within a line, as it may after a kill or a full disk.
    is_cut: bool,
}

impl GamesFile {
    pub fn open(path: &Path) -> Result<GamesFile> {
        let file = File::options().append(true).create(true).open(path);
        let file = file.with_context(|| format!("cannot write {}", path.display()))?;
        let mut is_cut = false;
        if path.is_file() {
            if bytes_at(path, SeekFrom::Start(0)).is_ok_and(is_utf16) {
                bail!(
                    "{} is in UTF-16, which the arena reads but cannot add to: save it as UTF-8",
                    path.display()
                );
            }
            is_cut = bytes_at(path, SeekFrom::End(-1)).is_ok_and(|last| last != *b"\n");
        }
        Ok(GamesFile { file, path: path.to_owned(), is_cut })
    }

    pub fn append(&mut self, record: &Record) -> Result<()> {
        let start = if std::mem::take(&mut self.is_cut) { "\n" } else { "" };
        // One write, so that the lines of two matches that share a file do not mingle.
        let line = format!("{start}{}\n", serde_json::to_string(record)?);
        let written = self.file.write_all(line.as_bytes());
        written.with_context(|| format!("cannot write {}", self.path.display()))
    }
}

/// By its byte order mark, or by the zero beside each of two ASCII characters.
fn is_utf16(start: [u8; 4]) -> bool {
    matches!(
        start,
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [(1..), 0, (1..), 0] | [0, (1..), 0, (1..)]
    )
}

fn bytes_at<const N: usize>(path: &Path, place: SeekFrom) -> io::Result<[u8; N]> {
    let (mut file, mut bytes) = (File::open(path)?, [0; N]);
    file.seek(place)?;
    file.read_exact(&mut bytes)?;
    Ok(bytes)
}

/// Hands each game in a file to `take`. One that was cut short is skipped with a warning.
pub fn read(path: &Path, take: impl FnMut(Record) -> Result<()>) -> Result<()> {
    let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
    let warn = |place| note(format_args!("warning: {place} is cut short, and left out"));
    read_from(file, &path.display().to_string(), take, warn)
}

/// As [`read`], but tells `skip` the place of each cut.
pub fn read_from(
    source: impl Read,
    name: &str,
    mut take: impl FnMut(Record) -> Result<()>,
    mut skip: impl FnMut(String),
) -> Result<()> {
    let lines = Lines::new(BufReader::new(ShortHoles { source, run: 0 }));
    for (number, line) in (1_u64..).zip(lines) {
        let place = || format!("{name}, line {number}");
        let line = match line {
            // A cut may fall inside a character.
            Err(LineError::NotUtf8(shown))
                if parse_line(&shown).is_ok_and(|(_, is_cut)| is_cut) =>
            {
                shown
            }
            line => line.with_context(place)?,
        };
        let (records, is_cut) = parse_line(&line).with_context(place)?;
        if is_cut {
            skip(place());
        }
        records.into_iter().try_for_each(&mut take).with_context(place)?;
    }
    Ok(())
}

/// The whole records on a line, and whether it holds the remains of another.
///
/// A kill or a full disk leaves the start of a record, and joining files puts the next one right
/// after it. A power cut leaves a hole of zero bytes, perhaps with the end of a record after it.
fn parse_line(line: &str) -> Result<(Vec<Record>, bool)> {
    let (mut records, mut is_cut) = (Vec::new(), line.contains('\0'));
    for (holes_before, part) in line.split('\0').enumerate() {
        let mut start = 0;
        for end in part.match_indices(RECORD_START).map(|(at, _)| at).chain([part.len()]) {
            let piece = &part[std::mem::replace(&mut start, end)..end];
            if piece.trim().is_empty() {
                continue;
            }
            match serde_json::from_str(piece) {
                Ok(Header { format }) => records.push(parse_record(piece, format)?),
                Err(_) if is_start(piece) || holes_before > 0 && is_end(piece) => is_cut = true,
                Err(error) => return Err(error).context(NO_GAME),
            }
        }
    }
    Ok((records, is_cut))
}

#[derive(Deserialize)]
struct Header {
    format: u32,
}

fn parse_record(text: &str, format: u32) -> Result<Record> {
    ensure!(format <= FORMAT, "written by a newer version of the arena");
    let record: Record = serde_json::from_str(text).context(NO_GAME)?;
    ensure!(record.x.max(record.winner.unwrap_or(0)) < 2, "`x` and `winner` must be 0 or 1");
    Ok(record)
}

fn is_start(text: &str) -> bool {
    let ends_early = |text: &str| serde_json::from_str::<Header>(text).is_err_and(|e| e.is_eof());
    // To serde, a number that is cut after its point is wrong rather than unfinished.
    RECORD_START.starts_with(text)
        || text.starts_with(RECORD_START) && (ends_early(text) || ends_early(&format!("{text}0")))
}

fn is_end(text: &str) -> bool {
    text.ends_with('}')
}

/// Shortens each run of zero bytes, so that a hole fits on a line. An endless one still does not.
struct ShortHoles<R> {
    source: R,
    run: usize,
}

impl<R: Read> Read for ShortHoles<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        const DROPPED: std::ops::Range<usize> = 4..16 << 20;
        loop {
            let (count, mut kept) = (self.source.read(buffer)?, 0);
            for index in 0..count {
                self.run = if buffer[index] == 0 { self.run + 1 } else { 0 };
                buffer[kept] = buffer[index];
                kept += usize::from(!DROPPED.contains(&self.run));
            }
            if kept > 0 || count == 0 {
                return Ok(kept);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Its last line has a forfeit, and a name with wide characters and an escape.
    fn sample() -> Vec<u8> {
        let lines: Vec<_> = include_str!("../../tests/arena/format-1.jsonl").lines().collect();
        format!("{}\n{}", lines[0], lines[3].replace("easy", r"é九\u001b")).into_bytes()
    }

    /// How many games are read, and how many cuts are reported.
    fn count(parts: &[&[u8]]) -> (usize, usize) {
        let (mut games, mut cuts) = (Vec::new(), 0);
        let take = |record| {
            games.push(record);
            Ok(())
        };
        read_from(&parts.concat()[..], "file", take, |_| cuts += 1).unwrap();
        (games.len(), cuts)
    }

    #[test]
    fn a_cut_at_any_byte_costs_only_its_game() {
        let text = sample();
        let first = text.iter().position(|&byte| byte == b'\n').unwrap();
        for cut in (1..text.len()).filter(|cut| !(first..=first + 1).contains(cut)) {
            let (start, whole) = (&text[..cut], usize::from(cut > first));
            assert_eq!(count(&[start]), (whole, 1), "{cut}");
            assert_eq!(count(&[start, &[0; 300]]), (whole, 1), "{cut}");
            assert_eq!(count(&[start, b"\n", &text]), (whole + 2, 1), "{cut}");
            assert_eq!(count(&[start, &text]), (whole + 2, 1), "{cut}");
        }
    }

    #[test]
    fn a_hole_of_any_size_costs_only_the_games_in_it() {
        let text = sample();
        for size in [1, 2, 4096, 200_000] {
            let hole = &vec![0; size];
            assert_eq!(count(&[&text, b"\n", hole]), (2, 1));
            assert_eq!(count(&[&text, hole, &text]), (4, 1));
            assert_eq!(count(&[&text[..50], hole, &text[90..]]), (1, 1));
        }
    }

    #[test]
    fn other_bytes_are_no_cut() {
        for text in [&b"\0\0\0 ftypisom"[..], b"notes\0", br#"{"format":1,]"#, br#"{"name":"#] {
            assert!(read_from(text, "file", |_| Ok(()), |_| {}).is_err());
        }
        assert!(read_from(io::repeat(0), "file", |_| Ok(()), |_| {}).is_err());
    }
}

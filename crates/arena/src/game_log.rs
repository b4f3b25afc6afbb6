//! The log of one game: who played, how it ended, and each program's dialogue with the arena.

use std::fmt::Write as _;
use std::fs::File;
use std::io::{BufRead, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use ninefold::{Side, printable};
use ninefold_files::Lines;

use crate::players::Kind;
use crate::process::{Entry, Stream};
use crate::results::Record;

const FIRST_LINE: &str = "ninefold-arena log 1";
/// Several times what a transcript can hold.
const MAX_MIB: u64 = 8;

fn mark(stream: Stream) -> &'static str {
    match stream {
        Stream::Input => "<",
        Stream::Output => ">",
        Stream::Errors => "!",
        Stream::Remark => "#",
    }
}

/// Writes the log of a game that began at `start` into `folder`. It replaces no other.
pub fn save(
    folder: &Path,
    record: &Record,
    start: Instant,
    transcripts: [Vec<Entry>; 2],
) -> Result<PathBuf> {
    let text = header(record) + &dialogue(record, start, transcripts);
    let stem = format!("{}-{}-{}", record.seed, record.setup.slug(), record.number());
    let mut path = folder.join(format!("{stem}.log"));
    for attempt in 2_u64.. {
        match File::create_new(&path).and_then(|mut file| file.write_all(text.as_bytes())) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                path = folder.join(format!("{stem}.{attempt}.log"));
            }
            written => {
                written.with_context(|| format!("cannot write {}", path.display()))?;
                break;
            }
        }
    }
    Ok(path)
}

fn header(record: &Record) -> String {
    let Record { setup, seed, .. } = record;
    let mut lines = vec![
        FIRST_LINE.to_owned(),
        format!("Game {} of seed {seed}: {}", record.number(), setup.conditions()),
    ];
    for who in [record.x, 1 - record.x] {
        lines.push(format!("{} name: {}", record.side_of(who), setup.players[who].name));
        lines.push(format!("{} player: {}", record.side_of(who), setup.players[who].player));
    }
    lines.push(format!("Start: {}", record.start));
    lines.push(format!("Opening: {}", record.opening.join(" ")));
    lines.push(format!("Moves: {}", record.moves.join(" ")));
    lines.push(match (record.forfeiter(), record.winner) {
        (Some((who, forfeit)), _) => {
            format!("{} forfeits: {}", record.side_of(who), forfeit.detail)
        }
        (None, Some(who)) => format!("{} wins", record.side_of(who)),
        (None, None) => "Draw".to_owned(),
    });
    lines.push("Seconds, side, and < its input, > its output, ! its standard error".to_owned());
    lines.into_iter().map(|line| printable(line) + "\n").collect::<String>() + "\n"
}

fn dialogue(record: &Record, start: Instant, transcripts: [Vec<Entry>; 2]) -> String {
    let of = |who: usize| transcripts[who].iter().map(move |entry| (record.side_of(who), entry));
    let mut entries: Vec<_> = of(0).chain(of(1)).collect();
    entries.sort_by_key(|(_, entry)| entry.time);
    let mut text = String::new();
    for (side, entry) in entries {
        let seconds = entry.time.saturating_duration_since(start).as_secs_f64();
        let _ = writeln!(text, "{seconds:8.4} {side} {} {}", mark(entry.stream), entry.text);
    }
    text
}

/// A player of a log that was another program.
pub struct Logged {
    pub side: Side,
    pub name: String,
    pub kind: Kind,
    pub has_forfeited: bool,
    /// Its input and its output.
    pub dialogue: Vec<(Stream, String)>,
}

impl Logged {
    /// The programs of a log.
    pub fn read(source: impl BufRead) -> Result<Vec<Logged>> {
        let mut source = Read::take(source, (MAX_MIB << 20) + 1);
        let mut lines = Lines::new(&mut source);
        let is_log = lines.next().transpose()?.is_some_and(|line| line == FIRST_LINE);
        ensure!(is_log, "not a log that the arena wrote with --logs");
        let lines = lines.collect::<Result<Vec<_>, _>>()?;
        ensure!(source.limit() > 0, "a log may have at most {MAX_MIB} MiB");
        Ok(Side::BOTH.into_iter().filter_map(|side| Logged::find(&lines, side)).collect())
    }

    fn find(lines: &[String], side: Side) -> Option<Logged> {
        let field = |key: &str| {
            let start = format!("{side} {key}: ");
            lines.iter().find_map(|line| line.strip_prefix(&start))
        };
        let starts = [Stream::Input, Stream::Output].map(|s| (s, format!("{side} {}", mark(s))));
        let entry = |line: &String| {
            let (_seconds, rest) = line.trim_start().split_once(' ')?;
            let (stream, text) = starts
                .iter()
                .find_map(|(stream, start)| Some((*stream, rest.strip_prefix(start)?)))?;
            Some((stream, text.strip_prefix(' ').unwrap_or(text).to_owned()))
        };
        let kind = field("player")?.parse().ok();
        Some(Logged {
            side,
            name: field("name")?.to_owned(),
            kind: kind.filter(|kind| matches!(kind, Kind::Ugi(_) | Kind::CodinGame(_)))?,
            has_forfeited: field("forfeits").is_some(),
            dialogue: lines.iter().filter_map(entry).collect(),
        })
    }
}

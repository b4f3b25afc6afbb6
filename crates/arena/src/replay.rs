//! `replay`: the input of a logged game, given to a bot again.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufReader, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use ninefold::printable;
use ninefold_files::{LineError, Lines};

use crate::game_log::Logged;
use crate::players::Kind;
use crate::process::Stream;
use crate::text::{excerpt, note, print};

const EXAMPLES: &str = "\
Examples:
  ninefold-arena replay logs/1-bot-vs-easy-1.log -- python3 bot.py
  ninefold-arena replay logs/1-bot-vs-easy-1.log > input.txt";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A log that --logs wrote
    log: PathBuf,
    /// Whose input: x, o or a name [default: the only program, or the one that forfeited]
    #[arg(long)]
    player: Option<String>,
    /// Run this, and give it the input turn by turn with no time limit [default: print the input]
    #[arg(last = true)]
    command: Vec<OsString>,
}

pub fn run(args: &Args) -> Result<()> {
    let log =
        File::open(&args.log).map_err(Into::into).and_then(|f| Logged::read(BufReader::new(f)));
    let log = log.with_context(|| format!("cannot read {}", args.log.display()))?;
    let requests = requests(choose(&log, args.player.as_deref())?);
    let Some((program, arguments)) = args.command.split_first() else {
        let lines = requests.iter().flat_map(|request| request.text.lines());
        return print(&lines.map(|line| printable(line) + "\n").collect::<String>());
    };
    let mut bot = Command::new(program)
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .with_context(|| format!("cannot start {}", program.display()))?;
    let (mut input, output) = bot.stdin.take().zip(bot.stdout.take()).expect("they are piped");
    let mut output = Lines::new(BufReader::new(output));
    let answered = converse(&requests, &mut input, &mut output);
    // It is killed, as after a game. At the end of its input many a bot would fail, or spin.
    if !matches!(answered, Ok(false)) {
        let _ = bot.kill();
    }
    drop(input);
    let status = bot.wait()?;
    ensure!(answered?, "it ended ({status}) with no answer");
    Ok(())
}

fn choose<'a>(programs: &'a [Logged], wanted: Option<&str>) -> Result<&'a Logged> {
    ensure!(!programs.is_empty(), "only built-in players took part in this game");
    let find = |is_it: &dyn Fn(&Logged) -> bool| programs.iter().find(|program| is_it(program));
    let chosen = match wanted {
        Some(wanted) => find(&|program| program.name == wanted)
            .or_else(|| find(&|program| wanted.eq_ignore_ascii_case(&program.side.to_string()))),
        None => find(&|program| programs.len() == 1 || program.has_forfeited),
    };
    let Some(chosen) = chosen else {
        let choices: Vec<_> = programs.iter().map(|p| format!("{} ({})", p.name, p.side)).collect();
        bail!("give --player the name or the side of a program: {}", choices.join(" or "));
    };
    Ok(chosen)
}

/// Lines of input that a bot is sent at once.
#[derive(Default)]
pub struct Request {
    text: String,
    answer: Answer,
    /// The answer that it gave in the game.
    logged: Option<String>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Answer {
    #[default]
    NotAwaited,
    AnyLine,
    Keyword(&'static str),
}

impl Answer {
    /// The words that count, if `line` is the answer: `row col`, or `bestmove` and the move.
    fn read(self, line: &str) -> Option<String> {
        let words: Vec<_> = line.split_whitespace().take(2).collect();
        let is_answer = match self {
            Answer::NotAwaited => false,
            Answer::AnyLine => true,
            Answer::Keyword(keyword) => words.first() == Some(&keyword),
        };
        is_answer.then(|| words.join(" "))
    }
}

pub fn requests(program: &Logged) -> Vec<Request> {
    let (mut requests, mut lines) = (Vec::<Request>::new(), Vec::new());
    let text = |lines: Vec<&str>| lines.join("\n") + "\n";
    for (stream, line) in &program.dialogue {
        if *stream == Stream::Input {
            lines.push(line.as_str());
            let answer = awaited_after(&program.kind, &lines);
            if answer != Answer::NotAwaited {
                requests.push(Request {
                    text: text(std::mem::take(&mut lines)),
                    answer,
                    logged: None,
                });
            }
        } else if let Some(request) = requests.last_mut().filter(|last| last.logged.is_none()) {
            request.logged = request.answer.read(line);
        }
    }
    if !lines.is_empty() {
        requests.push(Request { text: text(lines), ..Request::default() });
    }
    requests
}

fn awaited_after(kind: &Kind, lines: &[&str]) -> Answer {
    match (kind, lines) {
        (Kind::Ugi(_), [.., "ugi"]) => Answer::Keyword("ugiok"),
        (Kind::Ugi(_), [.., "isready"]) => Answer::Keyword("readyok"),
        (Kind::Ugi(_), [.., last]) if last.starts_with("go") => Answer::Keyword("bestmove"),
        (Kind::CodinGame(_), [_, count, moves @ ..]) if count.parse() == Ok(moves.len()) => {
            Answer::AnyLine
        }
        _ => Answer::NotAwaited,
    }
}

/// Passes the bot's output on, and returns whether it answered every request.
fn converse(
    requests: &[Request],
    mut input: impl Write,
    output: &mut Lines<impl io::BufRead>,
) -> Result<bool> {
    let mut has_strayed = false;
    for request in requests {
        // That it has ended shows when its answer is awaited.
        let _ = input.write_all(request.text.as_bytes());
        let mut answer = None;
        while request.answer != Answer::NotAwaited && answer.is_none() {
            let Some(line) = output.next() else { return Ok(false) };
            let line = if let Err(LineError::NotUtf8(shown)) = line { shown } else { line? };
            print(&(printable(&line) + "\n"))?;
            answer = request.answer.read(&line);
        }
        if let Some((answer, logged)) = answer.zip(request.logged.as_deref())
            && printable(&answer) != logged
            && !std::mem::replace(&mut has_strayed, true)
        {
            note(format_args!(
                "warning: it answered {}, but {} in the game, which the rest of the input follows",
                excerpt(&answer),
                excerpt(logged)
            ));
        }
    }
    Ok(true)
}

//! Small bots that play the first move they may, unless they misbehave.

use std::fs::{self, File};
use std::io::{self, Write};
use std::process::{self, Command};
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;
use std::{env, thread};

use ninefold::{Five, Game, Grid, Outcome, Reader, Rules, Side, Ultimate};

use crate::support::{GAMES, PATIENCE, wait_until};

/// The files that a bot and its child lock for as long as they live.
pub const LOCKS: [&str; 2] = ["parent.lock", "child.lock"];
/// Appears once both hold their locks.
pub const LOCKED: &str = "locked";
/// Every line that a bot has read.
pub const HEARD: &str = "heard.txt";
/// What the bot `scripted` answers first.
pub const SCRIPT: &str = "script.txt";

pub fn run(protocol: &str, behaviour: &str, game: &str) {
    match (protocol, behaviour) {
        (_, "mute") => hang(),
        (_, "child") => {
            let _lock = lock(LOCKS[1]);
            fs::write(LOCKED, "").unwrap();
            hang();
        }
        (_, "deaf") => loop {
            println!("ugiok\nreadyok\nbestmove 44");
        },
        ("ugi", _) if game == "five" => ugi::<Five>(behaviour),
        ("ugi", _) => ugi::<Ultimate>(behaviour),
        _ if behaviour == "strict" => strict_codingame(),
        _ => codingame(behaviour),
    }
}

fn input() -> impl Iterator<Item = String> {
    let mut heard = File::options().create(true).append(true).open(HEARD).unwrap();
    let lines = io::stdin().lines().map_while(Result::ok);
    lines.inspect(move |line| heard.write_all(format!("{line}\n").as_bytes()).unwrap())
}

/// A behaviour that names rules plays by them, and answers `query result`.
fn ugi<G: Grid>(behaviour: &str) {
    let rules = behaviour.parse::<Rules>().ok();
    let mut position = G::empty(Rules::CodinGame);
    for line in input() {
        match line.split_once(' ').unwrap_or((&line, "")) {
            ("ugi", _) => println!("id name test\nugiok"),
            ("isready", _) => println!("readyok"),
            ("position", text) => {
                position =
                    read_position(text, rules.unwrap_or(Rules::CodinGame)).unwrap_or(position);
            }
            ("query", "result") if rules.is_some() => match position.outcome() {
                Some(Outcome::Win(side)) => {
                    println!("response p{}win", if side == Side::X { 1 } else { 2 })
                }
                Some(Outcome::Draw) => println!("response draw"),
                None => println!("response none"),
            },
            ("go", _) => {
                let first = position.legal_moves().next().unwrap().to_string();
                println!("info depth 1\nbestmove {}", answer(behaviour, &first, "44"))
            }
            _ => {}
        }
    }
}

fn read_position<G: Grid>(text: &str, rules: Rules) -> Option<G> {
    let (start, moves) = text.split_once(" moves ").unwrap_or((text, ""));
    let game = Reader::new().rules(rules).history::<G>(start.strip_prefix("fen "), moves);
    game.ok().map(|game| *game.position())
}

fn codingame(behaviour: &str) {
    let mut lines = input();
    let mut script = (behaviour == "scripted").then(|| fs::read_to_string(SCRIPT).unwrap());
    while let (Some(_), Some(count)) = (lines.next(), lines.next()) {
        let offered: Vec<_> = lines.by_ref().take(count.parse().unwrap()).collect();
        let usual = || format!("{} a message", answer(behaviour, &offered[0], "4 4"));
        println!("{}", script.take().unwrap_or_else(usual));
    }
}

/// Keeps a board of CodinGame's own game, and crashes at a move that is illegal there.
fn strict_codingame() {
    let (mut lines, mut position) = (input(), Ultimate::new(Rules::CodinGame));
    while let (Some(last), Some(count)) = (lines.next(), lines.next()) {
        let offered: Vec<_> = lines.by_ref().take(count.parse().unwrap()).collect();
        for square in [&last, &offered[0]].into_iter().filter(|square| *square != "-1 -1") {
            let (row, column) = square.split_once(' ').unwrap();
            let mv = Ultimate::square_at(row.parse().unwrap(), column.parse().unwrap());
            position = position.play(mv.unwrap()).unwrap();
        }
        println!("{}", offered[0]);
    }
}

fn answer<'a>(behaviour: &str, legal: &'a str, centre: &'a str) -> &'a str {
    static ANSWERS: AtomicU32 = AtomicU32::new(0);
    match behaviour {
        // These go wrong only in a game, and not in the check before it.
        "crash-once" | "spawner" | "deserter" if !fs::exists(GAMES).unwrap() => {}
        "centre" => return centre,
        "gibberish" => return "\u{1b}[2Jwhat?",
        "crash" => {
            eprintln!("thinking\nout of luck");
            process::exit(3);
        }
        "fragile" if ANSWERS.fetch_add(1, Ordering::Relaxed) == 3 => {
            eprintln!(
                "Traceback (most recent call last):\n  File \"bot.py\", line 7\nKeyError: (1, 0)"
            );
            process::exit(1);
        }
        "slow" => thread::sleep(Duration::from_millis(40)),
        "babbler" => (0..20_000).for_each(|line| eprintln!("\u{1b}[31mthought {line}")),
        "crash-once" | "spawner" if File::create_new("crashed").is_ok() => process::exit(3),
        "hang" => hang(),
        "late" => thread::sleep(Duration::from_millis(1_500)),
        "long-line" => loop {
            print!("{:4096}", "");
        },
        "chatter" => loop {
            println!("info string {:200}", "");
        },
        "noisy" => eprintln!("{:60000}", ""),
        "spawner" => {
            let _lock = start_child();
            hang();
        }
        "deserter" => {
            let _lock = start_child();
            return "nonsense";
        }
        _ => {}
    }
    legal
}

#[expect(clippy::zombie_processes, reason = "ending the child is the arena's job")]
fn start_child() -> File {
    let lock = lock(LOCKS[0]);
    Command::new(env::current_exe().unwrap()).args(["--bot", "", "child", ""]).spawn().unwrap();
    wait_until("the child started", || fs::exists(LOCKED).unwrap());
    lock
}

fn lock(path: &str) -> File {
    let file = File::create(path).unwrap();
    file.lock().unwrap();
    file
}

/// Not for ever, so that a failing test leaves nothing behind.
fn hang() {
    thread::sleep(2 * PATIENCE);
}

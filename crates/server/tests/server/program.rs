//! The program itself: killing it, stopping it, its backup and its log.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::Duration;

use serde_json::json;

use crate::support::*;

struct Program(Child, Client);

fn command(data: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold-server"));
    command.args(["--listen", "127.0.0.1:0", "--log", "debug", "--data"]).arg(data);
    command
}

impl Program {
    fn start(data: &Path) -> Program {
        let log = File::options().create(true).append(true).open(data.join("log")).unwrap();
        let mut child = command(data).stdout(Stdio::piped()).stderr(log).spawn().unwrap();
        let mut greeting = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut greeting).unwrap();
        Program(child, Client(greeting.split('/').nth(2).expect("an address").parse().unwrap()))
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn failure(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(!output.status.success());
    String::from_utf8(output.stderr).unwrap()
}

/// Plays until the game ends or the server dies. Gives the moves that were acknowledged.
fn play_on(game: &Game, mut state: serde_json::Value) -> Vec<serde_json::Value> {
    while let Some(mv) = state["legal"].as_array().unwrap().last() {
        let (line, token) = (format!("POST {}/moves", game.path), &game.tokens[ply(&state) % 2]);
        let body = json!({"ply": ply(&state), "move": mv}).to_string();
        match game.client.try_send(&line, &[&bearer(token)], &body) {
            Ok(reply) if reply.body.ends_with('}') => state = reply.ok(),
            _ => break,
        }
    }
    state["moves"].as_array().unwrap().clone()
}

#[test]
fn no_acknowledged_move_is_lost_when_the_server_is_killed() {
    let data = tempfile::tempdir().unwrap();
    let mut program = Program::start(data.path());
    let (mut games, mut seed) = (Vec::new(), 26_u64);
    for _ in 0..12 {
        games.extend((games.len()..4).map(|_| program.1.game(clock(3_600_000, 0))));
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        let states: Vec<_> = games.iter().map(|game| game.advance(1)).collect();
        let acknowledged: Vec<_> = thread::scope(|scope| {
            let play = |(game, state)| scope.spawn(move || play_on(game, state));
            let players: Vec<_> = games.iter().zip(states).map(play).collect();
            thread::sleep(Duration::from_micros(seed >> 48));
            program.0.kill().unwrap();
            players.into_iter().map(|player| player.join().unwrap()).collect()
        });
        drop(program);
        program = Program::start(data.path());
        for (game, moves) in games.iter_mut().zip(acknowledged) {
            game.client = program.1;
            let kept = game.state()["moves"].as_array().unwrap().clone();
            assert!(kept.starts_with(&moves) && kept.len() <= moves.len() + 1);
        }
        games.retain(|game| game.state()["status"] == "playing");
    }
}

#[test]
fn a_backup_of_a_running_server_can_be_served_and_no_file_holds_a_token() {
    let [data, copy] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let program = Program::start(data.path());
    let mut game = program.1.game(json!({}));
    let state = game.advance(5);
    let mut backup = command(data.path());
    backup.arg("--backup").arg(copy.path().join("ninefold.sqlite"));
    assert!(backup.status().unwrap().success());
    assert!(failure(&mut backup).contains("exists already"));
    assert!(failure(&mut command(data.path())).contains("another server"));
    let mut astray = command(&data.path().join("elsewhere"));
    assert!(failure(astray.args(["--backup", "none"])).contains("has no ninefold.sqlite"));

    let restored = Program::start(copy.path());
    game.client = restored.1;
    assert_eq!(game.state()["record"], state["record"]);
    assert_eq!(ply(&game.advance(1)), 6);
    for file in fs::read_dir(data.path()).unwrap() {
        // Windows lets nobody read the lock.
        let bytes = fs::read(file.unwrap().path()).unwrap_or_default();
        assert!(game.tokens.iter().all(|it| !String::from_utf8_lossy(&bytes).contains(it)));
    }
}

#[test]
fn a_newer_schema_is_left_alone() {
    let data = tempfile::tempdir().unwrap();
    let file = data.path().join("ninefold.sqlite");
    rusqlite::Connection::open(&file).unwrap().pragma_update(None, "user_version", 999).unwrap();
    let before = fs::read(&file).unwrap();
    assert!(failure(&mut command(data.path())).contains("needs a newer"));
    assert_eq!(fs::read(&file).unwrap(), before);
}

#[cfg(unix)]
#[test]
fn it_stops_cleanly_on_a_signal() {
    let data = tempfile::tempdir().unwrap();
    let mut program = Program::start(data.path());
    let mut socket = program.1.game(json!({})).socket(X);
    socket.until(|_| true);
    let signal = format!("kill -TERM {}", program.0.id());
    assert!(Command::new("sh").args(["-c", &signal]).status().unwrap().success());
    assert!(program.0.wait().unwrap().success());
    assert!(!data.path().join("ninefold.sqlite-wal").exists(), "the database is one file again");
}

#[test]
#[ignore = "needs Python, so .ci/run runs it"]
fn the_bot_of_the_manual_plays_a_game() {
    let manual = include_str!("../../../../docs/api.md");
    let source = manual.split("```python").nth(1).unwrap().split("```").next().unwrap();
    let server = Server::new();
    let bot = |id: Option<&str>| {
        let mut python = Command::new("python3");
        python.args(["-c", source, &format!("http://{}", server.0)]).args(id);
        let mut child = python.env("no_proxy", "*").stdout(Stdio::piped()).spawn().unwrap();
        (BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap), child)
    };
    let (mut lines, first) = bot(None);
    let id = lines.next().unwrap();
    let (_lines, second) = bot(Some(&id));
    assert!([first, second].iter_mut().all(|bot| bot.wait().unwrap().success()));
    let end = server.get(&game_path(&json!(id))).ok();
    assert_eq!(
        (lines.next().unwrap(), text(&end["cause"])),
        (text(&end["result"]), "played".into())
    );
}

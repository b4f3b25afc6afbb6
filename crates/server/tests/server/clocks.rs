//! What time does to a game. A slow machine makes these tests slower, but does not fail them.

use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::support::*;

const HOUR_MS: u64 = 3_600_000;

fn left(state: &Value, side: &str) -> u64 {
    state["clocks_ms"][side].as_u64().unwrap()
}

#[test]
fn clocks_start_once_both_have_moved() {
    let server = Server::new();
    let game = server.game(clock(HOUR_MS, HOUR_MS));
    game.advance(1);
    sleep(Duration::from_millis(50));
    assert_eq!(game.advance(1)["clocks_ms"], json!({"X": HOUR_MS, "O": HOUR_MS}));
    sleep(Duration::from_millis(50));
    let state = game.advance(1);
    assert!((HOUR_MS..=2 * HOUR_MS - 50).contains(&left(&state, "X")));
    assert_eq!(left(&state, "O"), HOUR_MS);
}

#[test]
fn the_server_ends_a_game_on_time_with_nobody_connected() {
    let server = Server::new();
    let mut game = server.game(clock(1000, 0));
    game.advance(2);
    let server = server.restart_after(Duration::ZERO);
    game.client = *server;
    server.get("/api/health").ok();
    // A request about the game would end it too, so this looks into the database.
    let database = rusqlite::Connection::open(server.config.data.join("ninefold.sqlite")).unwrap();
    eventually(|| {
        let record = database.query_row("SELECT record FROM games", [], |row| row.get(0));
        record.ok().filter(|record: &String| record.contains("X lost on time"))
    });
    let end = game.state();
    assert!(end["result"] == "O" && end["cause"] == "time" && left(&end, "X") == 0);
    assert_eq!(game.play(X, 2, "10").refusal(), "409 game_over");
}

#[test]
fn downtime_costs_no_time_and_gives_none_back() {
    let server = Server::new();
    let mut game = server.game(clock(HOUR_MS, 0));
    game.advance(2);
    sleep(Duration::from_millis(200));
    let (start, downtime) = (Instant::now(), Duration::from_secs(1));
    let before = left(&game.state(), "X");
    let server = server.restart_after(downtime);
    game.client = *server;
    let after = left(&game.state(), "X");
    assert!(
        after <= before && u128::from(before - after) <= (start.elapsed() - downtime).as_millis()
    );
}

#[test]
fn lag_is_forgiven_from_a_quota() {
    let server = Server::new();
    let game = server.game(clock(HOUR_MS, 0));
    game.advance(1);
    let start = Instant::now();
    let mv = game.advance(1)["legal"][0].clone();
    sleep(Duration::from_millis(700));
    let state = game.post(X, "moves", json!({"ply": 2, "move": mv, "think_ms": 0})).ok();
    let charged = u128::from(HOUR_MS - left(&state, "X"));
    assert!((200..=start.elapsed().as_millis() - 499).contains(&charged), "{charged}");
    assert_eq!(left(&state, "O"), HOUR_MS, "the opponent does not pay for it");

    let mv = game.advance(1)["legal"][0].clone();
    sleep(Duration::from_millis(400));
    let later = game.post(X, "moves", json!({"ply": 4, "move": mv, "think_ms": 0})).ok();
    assert!(left(&state, "X") - left(&later, "X") >= 299, "only what a move adds was left");
}

#[test]
fn a_game_is_claimed_only_from_someone_who_is_gone_and_to_move() {
    let server = Server::with(|config| config.limits.absence = Duration::ZERO);
    let game = server.game(clock(HOUR_MS, 0));
    assert_eq!(game.act(O, "claim").refusal(), "409 not_now", "it can still be aborted");
    let mut ada = game.socket(X);
    ada.until(|_| true);
    game.advance(2);
    assert_eq!([X, O].map(|side| game.act(side, "claim").status), [409; 2]);
    drop(ada);
    eventually(|| game.state()["claim_in_ms"].as_u64());
    assert_eq!(game.act(X, "claim").status, 409);
    let end = game.act(O, "claim").ok();
    assert_eq!([&end["result"], &end["cause"]], ["O", "gone"]);

    for setup in [json!({}), clock(24 * HOUR_MS, 0)] {
        let over_days = server.game(setup);
        over_days.advance(2);
        assert_eq!(over_days.act(O, "claim").status, 409);
    }
    let patient = Server::with(|config| config.limits.absence = Duration::from_hours(1));
    let game = patient.game(clock(HOUR_MS, 0));
    assert_eq!(game.advance(2)["claim_in_ms"], HOUR_MS);
    assert_eq!(game.act(O, "claim").status, 409);
}

#[test]
fn challenges_expire_and_played_games_stay() {
    let mut server = Server::new();
    let challenge = game_path(&server.challenge(json!({})).ok()["id"]);
    let (unbegun, slow) = (server.game(clock(HOUR_MS, 0)), server.game(json!({})));
    slow.advance(1);
    server.config.limits.expiry = Duration::ZERO;
    let server = server.restart_after(Duration::ZERO);
    assert_eq!(server.get(&challenge).status, 404);
    assert_eq!(server.get(&unbegun.path).ok()["status"], "aborted");
    assert_eq!(server.get(&slow.path).ok()["status"], "playing");
}

//! A game between friends.

use std::time::Duration;

use ninefold::{AnyRecord, Five, Grid, Limits, Rules, Score, Side, Ultimate};
use ninefold_wire::GameState;
use serde_json::{Value, json};

use crate::support::*;

#[test]
fn the_four_routes_play_a_game() {
    let server = Server::new();
    let opened = server.challenge(json!({"side": "O", "rules": "standard"})).ok();
    let path = game_path(&opened["id"]);
    assert_eq!(server.get(&path).ok()["status"], "waiting", "looking takes no seat");
    let join = |name| server.post(&format!("{path}/join"), json!({"name": name}));
    let joined = join("Grace").ok();
    assert_eq!(joined["side"], "X");
    assert_eq!(join("Alan").refusal(), "409 seat_taken");

    let tokens = [text(&joined["token"]), text(&opened["token"])];
    let game = Game { client: *server, path, tokens };
    let state = game.play(X, 0, "44").ok();
    assert_eq!(state["moves"], json!(["44"]));
    assert_eq!([&state["result"], &state["clocks_ms"]], [&Value::Null; 2]);
    assert_eq!(game.play(X, 0, "44").ok(), state, "a retry changes nothing");
    for (side, ply, mv, refusal) in [
        (O, 0, "44", "409 wrong_ply"),
        (X, 0, "40", "409 wrong_ply"),
        (O, usize::MAX, "40", "409 wrong_ply"),
        (X, 1, "40", "409 not_now"),
        (O, 1, "00", "409 illegal"),
        (O, 1, "é", "400 invalid"),
    ] {
        assert_eq!(game.play(side, ply, mv).refusal(), refusal);
    }
    let (moves, mv) = (format!("{}/moves", game.path), json!({"ply": 1, "move": "40"}));
    assert_eq!(server.post(&moves, mv.clone()).refusal(), "401 forbidden");
    assert_eq!(server.post_as("guess", &moves, mv).refusal(), "403 forbidden");
    assert_eq!(game.state()["revision"], state["revision"]);

    let end = game.advance(81);
    assert_eq!([&end["status"], &end["cause"]], ["finished", "played"]);
    let last = ply(&end) - 1;
    assert_eq!(game.play(last % 2, last, &text(&end["moves"][last])).ok(), end);
    assert_eq!(game.act(X, "resign").refusal(), "409 game_over");
}

#[test]
fn the_state_holds_the_saved_game_under_each_rule_set() {
    let server = Server::new();
    for &rules in Rules::ALL {
        let state = server.game(json!({"rules": rules})).advance(81);
        let state: GameState = serde_json::from_value(state).unwrap();
        let saved: AnyRecord = state.record.parse().unwrap();
        let record = saved.get::<Ultimate>().unwrap();
        assert_eq!((record.id(), record.name(Side::O).as_str()), (Some(state.id), "Grace"));
        assert_eq!(state.start.parse(), Ok(Ultimate::new(rules)));
        assert_eq!(record.history().moves().len(), state.moves.len());
        assert_eq!(state.result, Some(record.ending().unwrap().outcome().winner().into()));
    }
    assert_eq!(server.game(json!({})).state()["setup"]["rules"], "standard");
}

#[test]
fn five_begins_from_a_fair_deal() {
    let server = Server::new();
    let game = server.game(json!({"game": "five"}));
    let start: Five = text(&game.state()["start"]).parse().unwrap();
    assert!(start.occupied() >= 2);
    let mut ai = ninefold::Ai::new(Five::engine(), Limits::new());
    assert_eq!(ai.choose(&start, &Limits::new(), |_| {}).unwrap().score(), Score::DRAW);
    assert_eq!(game.advance(25)["status"], "finished");
}

#[test]
fn bad_requests_are_refused_with_their_cause() {
    let server = Server::new();
    for (setup, word) in [
        (json!({"game": "chess"}), "chess"),
        (json!({"name": " "}), "empty"),
        (json!({"name": "a\nb"}), "control"),
        (json!({"name": "a\u{202e}b"}), "reorder"),
        (json!({"name": "a".repeat(41)}), "40"),
        (json!({"clok": 1}), "clok"),
        (clock(999, 0), "1000"),
        (clock(1000, u64::MAX), "increment_ms"),
    ] {
        let reply = server.challenge(setup);
        assert!(reply.refusal() == "400 invalid" && reply.body.contains(word), "{reply:?}");
    }
    assert_eq!(server.send("POST /api/games", &[], "{").refusal(), "400 invalid");
    assert_eq!(server.challenge(json!({"name": "a".repeat(5000)})).refusal(), "413 limit");
    assert_eq!(server.get("/api/games").refusal(), "405 invalid");
    for path in ["games/0123456789abcdef", "games/%ff", "rooms/%ff", "rooms/-", "nothing"] {
        assert_eq!(server.get(&format!("/api/{path}")).refusal(), "404 not_found");
    }
}

#[test]
fn offers_wait_for_an_answer_even_over_a_restart() {
    let server = Server::new();
    let mut game = server.game(json!({}));
    assert_eq!(game.act(X, "takeback").refusal(), "409 not_now");
    game.advance(3);
    assert_eq!(game.act(O, "takeback").ok()["offer"], json!({"by": "O", "act": "takeback"}));
    assert_eq!(ply(&game.act(O, "takeback").ok()), 3, "nobody accepts their own offer");
    let server = server.restart_after(Duration::ZERO);
    game.client = *server;
    assert_eq!(ply(&game.act(X, "takeback").ok()), 1);
    assert_eq!(game.act(X, "abort").refusal(), "409 not_now");

    game.act(X, "draw").ok();
    assert!(game.act(O, "decline").ok()["offer"].is_null());
    game.act(X, "draw").ok();
    assert!(game.advance(1)["offer"].is_null(), "a move declines");
    game.act(O, "draw").ok();
    let end = game.act(X, "draw").ok();
    assert_eq!([&end["result"], &end["cause"]], ["draw", "agreed"]);
}

#[test]
fn a_game_is_aborted_until_both_have_moved() {
    let server = Server::new();
    let game = server.game(json!({}));
    game.advance(1);
    let end = game.act(O, "abort").ok();
    assert!(end["status"] == "aborted" && end["result"].is_null());
    assert_eq!(game.play(O, 1, "01").refusal(), "409 game_over");

    let opened = server.challenge(json!({})).ok();
    let (path, token) = (game_path(&opened["id"]), text(&opened["token"]));
    let early = server.post_as(&token, &format!("{path}/moves"), json!({"ply": 0, "move": "44"}));
    assert_eq!(early.refusal(), "409 not_now");
    server.post_as(&token, &format!("{path}/acts"), json!({"act": "abort"})).ok();
    assert_eq!(server.post(&format!("{path}/join"), json!({"name": "Alan"})).status, 404);
}

#[test]
fn a_rematch_swaps_the_sides_and_keeps_the_score() {
    let server = Server::new();
    for setup in [clock(600_000, 0), json!({"game": "five"})] {
        let game = server.game(setup);
        let clocks = game.state()["clocks_ms"].clone();
        assert_eq!(game.act(X, "rematch").refusal(), "409 not_now");
        game.advance(4);
        assert_eq!(game.act(O, "resign").ok()["result"], "X");
        game.act(X, "rematch").ok();
        assert!(game.act(O, "decline").ok()["offer"].is_null());
        assert!(game.act(O, "rematch").ok()["next"].is_null());
        let next = game.act(X, "rematch").ok()["next"].clone();
        assert_eq!([O, X].map(|side| game.act(side, "rematch").ok()["next"] == next), [true; 2]);

        let state = server.get_as(&game.tokens[X], &game_path(&next));
        assert_eq!([&state["you"], &state["players"]["O"]["name"]], ["O", "Ada"]);
        assert_eq!([&state["players"]["X"]["wins"], &state["players"]["O"]["wins"]], [0, 1]);
        assert_eq!((ply(&state), &state["clocks_ms"]), (0, &clocks));
    }
}

#[test]
fn sockets_push_moves_and_presence() {
    let server = Server::new();
    let game = server.game(json!({}));
    let mut grace = game.socket(O);
    let first = grace.until(|_| true);
    assert!(first["you"] == "O" && first["players"]["X"]["online"] == false);
    let (ada, mut watcher) = (game.socket(X), server.socket(&game.path, json!({})));
    grace.until(|state| state["players"]["X"]["online"] == true && state["watchers"] == 1);
    game.play(X, 0, "44").ok();
    let seen = watcher.until(|state| ply(state) == 1);
    assert!(seen["you"].is_null() && !seen.to_string().contains(&game.tokens[X]));
    drop(ada);
    grace.until(|state| state["players"]["X"]["online"] == false && ply(state) == 1);

    let mut lost = server.socket("/api/games/0123456789abcdef", json!({}));
    assert_eq!(lost.until(|_| true)["code"], "not_found");
}

#[test]
fn a_seat_moves_to_another_device_once() {
    let server = Server::new();
    let mut game = server.game(json!({}));
    let mut old_device = game.socket(X);
    old_device.until(|state| state["you"] == "X");
    assert_eq!(server.post_as("guess", &format!("{}/transfer", game.path), json!({})).status, 403);
    let code = text(&game.post(X, "transfer", json!({})).ok()["code"]);
    game.play(X, 0, "44").ok();

    let typed = json!({"code": format!(" {}-{}", &code[..5], code[5..].to_lowercase())});
    let moved = server.post("/api/seats", typed.clone()).ok();
    assert_eq!(game_path(&moved["game"]), game.path);
    assert_eq!(server.post("/api/seats", typed).status, 404);
    assert_eq!(game.act(X, "resign").status, 403);
    old_device.until(|state| state["you"].is_null());
    game.tokens[X] = text(&moved["token"]);
    assert_eq!(game.act(X, "resign").ok()["result"], "O");
}

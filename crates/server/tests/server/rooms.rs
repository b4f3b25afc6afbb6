//! Rooms and their tournaments.

use std::collections::HashSet;
use std::time::Duration;

use ninefold::GameFile;
use ninefold_wire::RoomState;
use serde_json::{Value, json};

use crate::support::*;

struct Room {
    client: Client,
    path: String,
    host: String,
    /// Member 1's first.
    tokens: Vec<String>,
}

impl Room {
    fn open(client: &Client, system: &str, names: &[&str]) -> Room {
        let new = json!({"name": "Club", "setup": {"game": "ultimate"}, "system": system});
        let opened = client.post("/api/rooms", new).ok();
        let path = format!("/api/rooms/{}", text(&opened["code"]).to_lowercase());
        let mut room = Room { client: *client, path, host: text(&opened["token"]), tokens: vec![] };
        for name in names {
            room.admit(name);
        }
        room
    }

    fn join(&self, name: &str) -> Reply {
        self.client.post(&format!("{}/join", self.path), json!({"name": name}))
    }

    fn admit(&mut self, name: &str) {
        self.tokens.push(text(&self.join(name).ok()["token"]));
    }

    fn state(&self) -> RoomState {
        serde_json::from_value(self.client.get(&self.path).ok()).unwrap()
    }

    fn act_as(&self, token: &str, act: Value) -> Reply {
        self.client.post_as(token, &format!("{}/acts", self.path), act)
    }

    fn act(&self, act: Value) -> Reply {
        self.act_as(&self.host, act)
    }

    /// The games of a new round, each with its members.
    fn start_round(&self) -> Vec<(Game, [u32; 2])> {
        self.act(json!({"act": "start_round", "round": self.state().round + 1})).ok();
        let game = |board: &ninefold_wire::Board| {
            let members = [board.members.x, board.members.o];
            let tokens =
                members.map(|id| self.tokens.get(id as usize - 1).cloned().unwrap_or_default());
            (Game { client: self.client, path: game_path(&json!(board.game)), tokens }, members)
        };
        self.state().boards.iter().map(game).collect()
    }

    /// Plays a round in which whoever joined earlier wins.
    fn play_round(&self) -> Vec<[u32; 2]> {
        let finish = |(game, [x, o]): (Game, [u32; 2])| {
            game.advance(2);
            game.act(usize::from(o > x), "resign").ok();
            [x.min(o), x.max(o)]
        };
        self.start_round().into_iter().map(finish).collect()
    }

    fn file(&self, name: &str) -> String {
        self.client.get(&format!("{}/{name}", self.path)).body
    }
}

#[test]
fn five_play_three_swiss_rounds_over_a_restart() {
    let mut server = Server::new();
    let mut room = Room::open(&server, "swiss", &["A", "B", "C", "D", "E"]);
    let (mut pairs, mut byes) = (Vec::new(), Vec::new());
    for _ in 0..3 {
        pairs.extend(room.play_round());
        byes.extend(room.state().byes);
        server = server.restart_after(Duration::ZERO);
        room.client = *server;
    }
    assert_eq!(pairs, [[1, 2], [3, 4], [1, 3], [2, 5], [1, 4], [3, 5]]);
    assert_eq!(byes, [5, 4, 2]);
    let standings = room.state().standings;
    let rows = standings.iter().map(|it| (it.rank, it.member, it.tally.points, it.tally.buchholz));
    let expected = [(1, 1, 3., 5.), (2, 3, 2., 5.), (3, 2, 2., 4.), (4, 4, 1., 5.), (5, 5, 1., 4.)];
    assert_eq!(Vec::from_iter(rows), expected);
    assert!(
        standings[0].rating > 1700 && standings[4].rating < 1400 && standings[0].deviation < 300
    );
    assert_eq!(room.file("games.txt").parse::<GameFile>().unwrap().games().len(), 6);

    let csv = room.file("standings.csv");
    let next = json!({"act": "new_tournament", "setup": {"game": "five"}, "system": "round_robin"});
    room.act(next).ok();
    let fresh = room.state();
    assert_eq!((fresh.tournament, fresh.round, fresh.standings[0].tally.points), (2, 0, 0.0));
    assert_eq!(fresh.standings[0].rating, standings[0].rating);
    assert_eq!(room.file("standings.csv?tournament=1"), csv);
    assert_eq!(room.play_round().len(), 2);
}

#[test]
fn a_round_robin_takes_a_late_joiner_and_spares_a_leaver() {
    let server = Server::new();
    let mut room = Room::open(&server, "round_robin", &["A", "B", "C", "D"]);
    let mut pairs = room.play_round();
    room.admit("E");
    room.act_as(&room.tokens[3], json!({"act": "set_away", "member": 4, "away": true})).ok();
    while room.state().can_start_round {
        pairs.extend(room.play_round());
    }
    assert_eq!((pairs.len(), HashSet::<&[u32; 2]>::from_iter(&pairs).len()), (7, 7));
    assert_eq!(pairs.iter().filter(|pair| pair.contains(&4)).count(), 1);
    let points: f64 = room.state().standings.iter().map(|row| row.tally.points).sum();
    assert_eq!(points, 7.0, "a bye scores nothing here");
}

#[test]
fn only_the_host_runs_a_room() {
    let server = Server::new();
    let room = Room::open(&server, "swiss", &["A", "B", "C", "Rude", "E", "F"]);
    let games = room.start_round();
    let id = |index: usize| games[index].0.state()["id"].clone();
    let settle =
        |index, result: Value| json!({"act": "settle", "game": id(index), "result": result});
    let (remove, next) =
        (json!({"act": "remove", "member": 4}), json!({"act": "start_round", "round": 2}));
    let away = json!({"act": "set_away", "member": 2, "away": true});
    for act in [&settle(0, json!("X")), &remove, &next, &away] {
        assert_eq!(room.act_as(&room.tokens[0], act.clone()).refusal(), "403 forbidden");
    }
    assert_eq!(room.act(next.clone()).refusal(), "409 not_now");
    assert_eq!(games[0].0.act(X, "abort").refusal(), "409 not_now");
    let foreign = server.game(json!({})).state()["id"].clone();
    assert_eq!(room.act(json!({"act": "settle", "game": foreign, "result": "X"})).status, 404);

    room.act(settle(0, json!("draw"))).ok();
    assert_eq!(room.act(settle(0, json!("X"))).refusal(), "409 game_over");
    room.act(settle(2, Value::Null)).ok();
    assert!(!room.act(remove).body.contains("Rude"));
    let forfeited = games[1].0.state();
    assert!(forfeited["cause"] == "settled" && !forfeited.to_string().contains("Rude"));
    assert!(forfeited["room"].is_null(), "a watcher is not told the room's code");
    let rows =
        room.state().standings.into_iter().map(|row| (row.member, row.tally.points, row.rating));
    let expected = [(3, 1.0), (1, 0.5), (2, 0.5), (5, 0.0), (6, 0.0)];
    assert_eq!(Vec::from_iter(rows), expected.map(|(id, points)| (id, points, 1500)));

    room.act(json!({"act": "set_locked", "locked": true})).ok();
    assert_eq!(room.join("Rude").refusal(), "409 room_locked");
    room.act(next).ok();
}

#[test]
fn a_level_plays_and_the_projector_sees_it() {
    let server = Server::new();
    let room = Room::open(&server, "swiss", &["A"]);
    room.act(json!({"act": "add_level", "level": "beginner"})).ok();
    let mut projector = server.socket(&room.path, json!({"boards": true}));
    let mut pupil = server.socket(&room.path, json!({"token": room.tokens[0]}));
    let (game, members) = room.start_round().remove(0);
    let called = pupil.until(|state| state["round"] == 1);
    assert_eq!(game_path(&called["you"]["game"]), game.path);
    assert!(called["boards"][0]["position"].is_null());

    let side = usize::from(members[0] != 1);
    assert_eq!(game.act(side, "draw").status, 409);
    let mut socket = game.socket(side);
    let mut next_ply = 0;
    let end = loop {
        let is_mine = |state: &Value| state["to_move"] == state["you"] && ply(state) >= next_ply;
        let state = socket.until(|state| is_mine(state) || state["status"] == "finished");
        let Some(mv) = state["legal"][0].as_str() else { break state };
        next_ply = ply(&game.play(side, ply(&state), mv).ok());
    };
    let shown = projector.until(|state| state["boards"][0]["status"] == "finished");
    assert_eq!(shown["boards"][0]["last_move"], end["moves"][ply(&end) - 1]);
    assert!(text(&shown["boards"][0]["position"]).parse::<ninefold::Ultimate>().is_ok());
    assert!(room.file("games.txt").contains("Player \"beginner\""));
}

#[test]
fn a_class_of_sixty_fits_behind_one_address() {
    let server = Server::new();
    let names: Vec<_> = (1..=60).map(|number| format!("Pupil {number}")).collect();
    let mut room = Room::open(&server, "swiss", &Vec::from_iter(names.iter().map(String::as_str)));
    let hello = |token| server.socket(&room.path, json!({"token": token}));
    let _sockets: Vec<_> = room.tokens.iter().map(hello).collect();
    assert_eq!(room.join("Late").refusal(), "409 room_full");
    assert_eq!(room.play_round().len(), 30);

    room.act(json!({"act": "set_away", "member": 1, "away": true})).ok();
    assert_eq!(room.join(" pupil 1").refusal(), "409 name_taken");
    room.admit("Late");
    let back = room.act(json!({"act": "set_away", "member": 1, "away": false}));
    assert_eq!(back.refusal(), "409 room_full");
}

#[test]
fn names_stay_text_in_a_spreadsheet() {
    let server = Server::new();
    let room = Room::open(&server, "swiss", &["=1+1", "a;@b", "Ада, \"the first\"", "1/2"]);
    let csv = room.file("standings.csv");
    let names = [r#""'=1+1""#, r#""a;'@b""#, r#""Ада, ""the first""""#, r#""'1/2""#];
    let rows = names.map(|name| format!("1,{name},0,0,0,0,0,0,1500,350"));
    assert!(csv.starts_with("\u{feff}Rank,Name,"));
    assert_eq!(Vec::from_iter(csv.lines().skip(1)), rows);
}

#[test]
fn the_host_gives_a_lost_seat_back_and_can_move_too() {
    let server = Server::new();
    let mut room = Room::open(&server, "swiss", &["A", "B"]);
    let (mut game, _) = room.start_round().remove(0);
    let offer =
        |token: &str, whose| server.post_as(token, &format!("{}/transfer", room.path), whose);
    let take = |offered: Reply| text(&server.post("/api/seats", offered.ok()).ok()["token"]);
    assert_eq!(offer(&room.tokens[1], json!({"member": 1})).status, 403);
    let (pupil, host) =
        (take(offer(&room.host, json!({"member": 1}))), take(offer(&room.host, json!({}))));
    assert_eq!(game.play(X, 0, "44").status, 403);
    game.tokens[X] = pupil;
    game.play(X, 0, "44").ok();

    let lock = json!({"act": "set_locked", "locked": true});
    assert_eq!(room.act(lock.clone()).status, 403);
    room.host = host;
    assert_eq!(room.act(lock).ok()["you"]["host"], true);
}

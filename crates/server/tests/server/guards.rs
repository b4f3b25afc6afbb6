//! Limits, other sites, proxies, and the page's files.

use std::fs;

use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use crate::support::*;

const NEW_GAME: &str = r#"{"game": "ultimate", "name": "Ada"}"#;

#[test]
fn other_sites_and_names_are_refused() {
    let server = Server::with(|config| config.hosts = vec!["play.example.org".into()]);
    let status = |headers: &[&str]| server.send("POST /api/games", headers, NEW_GAME).status;
    for headers in [
        &["Host: localhost:8199", "Origin: http://localhost:8199"][..],
        &["Host: 192.168.1.20:8199", "Origin: http://192.168.1.20:8199"],
        &["Host: [::1]:8199"],
        &["Host: Play.Example.org", "Origin: https://play.example.org"],
        // From a proxy that does not pass on the name.
        &["Origin: https://play.example.org"],
    ] {
        assert_eq!(status(headers), 200, "{headers:?}");
    }
    for headers in [
        &["Host: other.example:8199", "Origin: http://other.example:8199"][..],
        &["Host: localhost.other.example"],
        &["Origin: https://other.example"],
        &["Origin: http://127.0.0.1:1"],
        &["Origin: null"],
    ] {
        assert_eq!(status(headers), 403, "{headers:?}");
    }
}

#[test]
fn only_a_named_proxy_says_who_a_client_is() {
    for is_named in [true, false] {
        let server = Server::with(|config| {
            config.limits.people_per_address = 2;
            config
                .proxies
                .extend(is_named.then(|| "127.0.0.1".parse::<std::net::IpAddr>().unwrap()));
        });
        let open = |chain: &str| {
            server.send("POST /api/games", &[&format!("X-Forwarded-For: {chain}")], NEW_GAME)
        };
        for number in 0..10 {
            open(&format!("192.0.2.{number}, 2001:db8::{number}")).ok();
        }
        let refused = open("192.0.2.99, 2001:db8::99");
        assert!(refused.refusal() == "429 limit" && refused.body.contains("open games"));
        assert_eq!(open("192.0.2.1").status, if is_named { 200 } else { 429 });
    }
}

#[test]
fn a_full_server_refuses_until_there_is_space() {
    let server = Server::with(|config| (config.limits.open_games, config.limits.rooms) = (1, 1));
    let game = server.game(clock(3_600_000, 0));
    assert_eq!(server.challenge(json!({})).refusal(), "429 limit");
    game.act(X, "resign").ok();
    server.challenge(json!({})).ok();

    let room = json!({"name": "Club", "setup": {"game": "five"}, "system": "swiss"});
    server.post("/api/rooms", room.clone()).ok();
    assert_eq!(server.post("/api/rooms", room).refusal(), "429 limit");
}

#[test]
fn an_address_has_a_share_of_connections_and_of_new_rooms() {
    let server = Server::with(|config| config.limits.people_per_address = 1);
    let idle: Vec<_> = (0..10).map(|_| server.connect().unwrap()).collect();
    let health = || server.try_send("GET /api/health", &[], "").ok();
    eventually(|| health().filter(|reply| reply.body.contains("too many connections")));
    drop(idle);
    eventually(|| health().filter(|reply| reply.status == 200));

    let room = json!({"name": "Club", "setup": {"game": "five"}, "system": "swiss"});
    let open = || server.post("/api/rooms", room.clone());
    eventually(|| Some(open()).filter(|reply| reply.body.contains("too many new")));
}

#[test]
fn play_goes_on_beside_a_deaf_socket_and_a_long_message_ends_its_socket() {
    let server = Server::new();
    let game = server.game(json!({}));
    let _deaf = server.socket(&game.path, json!({}));
    game.advance(20);
    let mut grace = game.socket(O);
    game.act(X, "resign").ok();
    grace.until(|state| state["result"] == "O");

    grace.0.send(Message::text("a".repeat(2000))).unwrap();
    eventually(|| (game.state()["players"]["O"]["online"] == false).then_some(()));
}

#[test]
fn the_page_is_served_if_there_is_one() {
    let bare = Server::new();
    assert_eq!(bare.get("/api/health").ok()["server"], "ninefold");
    assert!(bare.get("/").body.contains("cargo xtask live"));

    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("site")).unwrap();
    for path in ["site/index.html", "site/a.wasm", "outside.txt"] {
        fs::write(folder.path().join(path), path).unwrap();
    }
    let server = Server::with(|config| config.site = Some(folder.path().join("site")));
    assert_eq!(server.get("/").body, "site/index.html");
    let head = server.get("/a.wasm?1").head;
    assert!(["application/wasm", "require-corp", "no-cache"].iter().all(|it| head.contains(it)));
    for path in ["/b.wasm", "/../outside.txt", "/%2e%2e/outside.txt", "/api/nothing"] {
        assert_eq!(server.get(path).status, 404, "{path}");
    }
}

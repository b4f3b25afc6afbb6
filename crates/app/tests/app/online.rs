//! What the app asks of a server, which the test stands in for.

use std::time::Duration;

use ninefold_app::{Action, Effect, Event, FieldId, Launch, Network, OnlineAction, Received};
use ninefold_wire::GameAct;

use crate::disk::Disk;
use crate::driver::Driver;

fn served(link: &str) -> Driver {
    let launch = Launch { has_server: true, ..Launch::default() };
    let mut app = Driver::launch_with(&Disk::default(), launch);
    app.follow(link);
    app.effects.clear();
    app
}

/// The ids of the requests and sockets that were begun since the last call.
fn begun(app: &mut Driver) -> Vec<u64> {
    let id = |effect| match effect {
        Effect::Network(Network::Request { id, .. } | Network::Connect { id, .. }) => Some(id),
        _ => None,
    };
    app.effects.drain(..).filter_map(id).collect()
}

#[test]
fn a_double_tap_sends_an_act_once() {
    let mut app = served("#live=0123456789abcdef");
    app.click(GameAct::Takeback, 0.0, 0);
    let first = begun(&mut app)[0];
    app.send(Event::Received(first, Received::Lost));
    app.click(GameAct::Takeback, 0.0, 150);
    assert!(begun(&mut app).is_empty(), "the tap came too soon");
    for expected in [1, 0] {
        app.now += Duration::from_secs(1);
        app.act(GameAct::Takeback);
        assert_eq!(begun(&mut app).len(), expected, "an act is not sent while it has no answer");
    }
    app.act(GameAct::Resign);
    assert_eq!(begun(&mut app).len(), 1);
}

#[test]
fn a_mistyped_code_can_be_replaced_by_the_room_s_link() {
    let mut app = served("#rooms");
    app.act(Action::Type(FieldId::Code, "abcd 234".into()));
    app.press("enter-room");
    let refusal = r#"{"code": "not_found", "cause": "no_room", "error": "there is no such room"}"#;
    let socket = begun(&mut app)[0];
    app.send(Event::Received(socket, Received::Message(refusal.into())));
    app.assert_says("There is no such room");
    app.assert_says("abcd 234");
    app.act(Action::Type(FieldId::Code, "http://192.168.1.2:8199/#room=ABCD2345".into()));
    app.press("enter-room");
    assert_eq!(app.fragment(), "#room=ABCD2345");
}

#[test]
fn a_double_tap_on_join_plays_no_move() {
    let mut app = served("#live=0123456789abcdef");
    app.act(Action::Type(FieldId::OwnName, "Ada".into()));
    app.click(OnlineAction::Join, 0.0, 0);
    let (join, seat) =
        (begun(&mut app)[0], r#"{"id": "0123456789abcdef", "token": "t", "side": "X"}"#);
    app.send(Event::Received(join, Received::Response(200, seat.into())));
    let player = |name| serde_json::json!({"name": name, "online": true, "wins": 0});
    let state = serde_json::json!({
        "id": "0123456789abcdef", "revision": 1, "you": "X", "setup": {"game": "ultimate"},
        "status": "playing", "players": {"X": player("Ada"), "O": player("Grace")}, "draws": 0,
        "start": "", "moves": [], "to_move": "X", "legal": ["44"], "started": false, "watchers": 0,
        "record": "[Ninefold \"1\"]\n[Game \"ultimate\"]\n[Rules \"standard\"]\n",
    });
    let socket = begun(&mut app)[0];
    app.send(Event::Received(socket, Received::Message(state.to_string())));
    for moves in [0, 1] {
        app.click(Action::Choose(app.square("44").cell), 0.0, 300);
        assert_eq!(app.moves(), moves);
    }
}

//! Requests and sockets, as effects and events. A socket that closes or falls silent is opened
//! again, and the server then sends the whole state.

use std::collections::BTreeMap;
use std::time::Duration;

use ninefold_wire::Hello;
use serde::Serialize;

use super::Export;
use crate::Effect;

/// The server sends something every 5 s, so a socket is dead after this long without a word.
const SILENCE: Duration = Duration::from_secs(12);
/// The wait before connecting again grows by this with each failure in a row, up to the longest.
const WAIT_STEP: Duration = Duration::from_millis(400);
const LONGEST_WAIT: Duration = Duration::from_secs(3);

/// What a front end must do on the network. A path is relative to the page's address.
#[derive(Clone, Debug, PartialEq)]
pub enum Network {
    /// Send a request, and then [`Received::Response`] or, at the latest after half a minute,
    /// [`Received::Lost`].
    Request {
        /// Names it in what comes back.
        id: u64,
        /// Where it goes.
        path: String,
        /// For the header `Authorization: Bearer`.
        token: Option<String>,
        /// The JSON to POST, or `None` for a GET.
        body: Option<String>,
    },
    /// Open a WebSocket, and send each [`Received::Message`] until it is [`Received::Lost`].
    Connect {
        /// Names it in what comes back.
        id: u64,
        /// Where it goes.
        path: String,
        /// The one message to send on it.
        hello: String,
    },
    /// Close the socket with this id.
    Disconnect(u64),
}

/// What comes back for a request or a socket.
#[derive(Clone, Debug)]
pub enum Received {
    /// A response's status and text.
    Response(u16, String),
    /// A socket's message.
    Message(String),
    /// The request got no response, or the socket has closed.
    Lost,
}

/// What a request is for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    Health,
    GameSeat,
    RoomSeat,
    TakeOver,
    Move,
    GameAct,
    RoomAct,
    SeatCode,
    Export(Export),
}

/// What a socket follows. There is at most one of each.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Topic {
    Game,
    Room,
}

struct Socket {
    path: String,
    hello: Hello,
    /// `None` while it waits to connect again.
    id: Option<u64>,
    /// When to connect again, or when to give up a connection that stays silent.
    due: Duration,
    /// Since it last heard anything.
    failures: u32,
}

#[derive(Default)]
pub(crate) struct Client {
    last_id: u64,
    /// Those that have no answer yet, with their bodies.
    requests: BTreeMap<u64, (Purpose, Option<String>)>,
    sockets: [Option<Socket>; 2],
    effects: Vec<Network>,
}

impl Client {
    pub fn get(&mut self, purpose: Purpose, path: &str) {
        self.request(purpose, path, None, None);
    }

    pub fn post(
        &mut self,
        purpose: Purpose,
        path: &str,
        token: Option<String>,
        body: &impl Serialize,
    ) {
        self.request(purpose, path, token, serde_json::to_string(body).ok());
    }

    fn request(
        &mut self,
        purpose: Purpose,
        path: &str,
        token: Option<String>,
        body: Option<String>,
    ) {
        let (id, path) = (self.last_id + 1, format!("api/{path}"));
        let is_act = matches!(purpose, Purpose::GameAct | Purpose::RoomAct);
        // A second tap must not open a second game, or make the offer that the first has accepted.
        let is_second_tap =
            self.requests.values().any(|other| other.0 == purpose && (!is_act || other.1 == body));
        if purpose == Purpose::Move || !is_second_tap {
            self.last_id = id;
            self.requests.insert(id, (purpose, body.clone()));
            self.effects.push(Network::Request { id, path, token, body });
        }
    }

    /// Ends the request with this id, if it is one.
    pub fn finish(&mut self, id: u64) -> Option<Purpose> {
        self.requests.remove(&id).map(|(purpose, _)| purpose)
    }

    /// Keeps a socket open to the path that is `wanted`, and says when to be called again.
    pub fn follow(
        &mut self,
        topic: Topic,
        wanted: Option<(String, Hello)>,
        now: Duration,
    ) -> Option<Duration> {
        let slot = &mut self.sockets[topic as usize];
        let wanted = wanted.map(|(path, hello)| (format!("api/{path}/socket"), hello));
        let old = slot.take_if(|it| wanted != Some((it.path.clone(), it.hello.clone())));
        self.effects.extend(old.and_then(|old| old.id).map(Network::Disconnect));
        let (path, hello) = wanted?;
        let socket = slot.get_or_insert(Socket { path, hello, id: None, due: now, failures: 0 });
        // The system's clock may have been set back.
        if now >= socket.due || socket.due > now + SILENCE {
            if let Some(silent) = socket.id {
                socket.failures += 1;
                self.effects.push(Network::Disconnect(silent));
            }
            self.last_id += 1;
            let (id, hello) = (self.last_id, serde_json::to_string(&socket.hello).ok()?);
            self.effects.push(Network::Connect { id, path: socket.path.clone(), hello });
            (socket.id, socket.due) = (Some(id), now + SILENCE);
        }
        Some(socket.due)
    }

    /// Notes that a socket has spoken, and gives its topic unless it is an old one.
    pub fn hear(&mut self, id: u64, now: Duration) -> Option<Topic> {
        let (topic, socket) = self.socket(id)?;
        (socket.due, socket.failures) = (now + SILENCE, 0);
        Some(topic)
    }

    /// Notes that a socket has closed.
    pub fn lose(&mut self, id: u64, now: Duration) {
        if let Some((_, socket)) = self.socket(id) {
            socket.failures += 1;
            (socket.id, socket.due) = (None, now + LONGEST_WAIT.min(WAIT_STEP * socket.failures));
            self.effects.push(Network::Disconnect(id));
        }
    }

    pub fn is_offline(&self, topic: Topic) -> bool {
        self.sockets[topic as usize].as_ref().is_some_and(|socket| socket.failures > 0)
    }

    pub fn take_effects(&mut self) -> impl Iterator<Item = Effect> {
        self.effects.drain(..).map(Effect::Network)
    }

    fn socket(&mut self, id: u64) -> Option<(Topic, &mut Socket)> {
        let mut sockets = [Topic::Game, Topic::Room].into_iter().zip(&mut self.sockets);
        sockets.find_map(|(topic, it)| Some((topic, it.as_mut().filter(|it| it.id == Some(id))?)))
    }
}

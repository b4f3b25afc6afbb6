//! A server for one test, and a small blocking client.

use std::io::{self, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::ops::Deref;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use ninefold_server::Config;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::sync::oneshot;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

/// Only a test that fails waits this long.
const GIVE_UP: Duration = Duration::from_secs(120);

pub struct Server {
    client: Client,
    pub config: Config,
    folder: Arc<TempDir>,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Server {
    pub fn new() -> Server {
        Server::with(|_| {})
    }

    pub fn with(adjust: impl FnOnce(&mut Config)) -> Server {
        let folder = tempfile::tempdir().unwrap();
        let mut config = Config { data: folder.path().into(), ..Config::default() };
        adjust(&mut config);
        Server::start(config, Arc::new(folder))
    }

    pub fn restart_after(self, downtime: Duration) -> Server {
        let (config, folder) = (self.config.clone(), self.folder.clone());
        drop(self);
        thread::sleep(downtime);
        Server::start(config, folder)
    }

    fn start(config: Config, folder: Arc<TempDir>) -> Server {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let (client, copy) = (Client(listener.local_addr().unwrap()), config.clone());
        let (stop, stopped) = oneshot::channel();
        let thread = thread::spawn(move || {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
            runtime.unwrap().block_on(async {
                let stopped = async { stopped.await.unwrap_or_default() };
                ninefold_server::start(listener, copy, stopped).unwrap().await.unwrap();
            });
        });
        Server { client, config, folder, running: Some((stop, thread)) }
    }
}

impl Deref for Server {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let (stop, thread) = self.running.take().unwrap();
        drop(stop);
        assert!(thread.join().is_ok() || thread::panicking(), "the server failed");
    }
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub head: String,
    pub body: String,
}

impl Reply {
    #[track_caller]
    pub fn ok(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.body);
        serde_json::from_str(&self.body).unwrap()
    }

    /// The status and the code of a refusal, as `409 seat_taken`.
    #[track_caller]
    pub fn refusal(&self) -> String {
        let failure: ninefold_wire::Failure = serde_json::from_str(&self.body).expect(&self.body);
        format!("{} {}", self.status, failure.code)
    }
}

#[derive(Clone, Copy)]
pub struct Client(pub SocketAddr);

impl Client {
    /// `line` is the method and the path. Each of `headers` is a whole line.
    pub fn try_send(&self, line: &str, headers: &[&str], body: &str) -> io::Result<Reply> {
        let mut request = format!("{line} HTTP/1.1\r\nConnection: close\r\n");
        if !headers.iter().any(|header| header.starts_with("Host:")) {
            request += &format!("Host: {}\r\n", self.0);
        }
        request.extend(headers.iter().map(|header| format!("{header}\r\n")));
        request += &format!("Content-Length: {}\r\n\r\n{body}", body.len());
        let (mut stream, mut response) = (self.connect()?, String::new());
        stream.write_all(request.as_bytes())?;
        stream.read_to_string(&mut response)?;
        let (head, body) = response.split_once("\r\n\r\n").ok_or(io::ErrorKind::UnexpectedEof)?;
        Ok(Reply { status: head[9..12].parse().unwrap(), head: head.into(), body: body.into() })
    }

    pub fn send(&self, line: &str, headers: &[&str], body: &str) -> Reply {
        self.try_send(line, headers, body).unwrap()
    }

    pub fn get(&self, path: &str) -> Reply {
        self.send(&format!("GET {path}"), &[], "")
    }

    pub fn get_as(&self, token: &str, path: &str) -> Value {
        self.send(&format!("GET {path}"), &[&bearer(token)], "").ok()
    }

    pub fn post(&self, path: &str, body: Value) -> Reply {
        self.send(&format!("POST {path}"), &[], &body.to_string())
    }

    pub fn post_as(&self, token: &str, path: &str, body: Value) -> Reply {
        self.send(&format!("POST {path}"), &[&bearer(token)], &body.to_string())
    }

    pub fn connect(&self) -> io::Result<TcpStream> {
        let stream = TcpStream::connect(self.0)?;
        stream.set_read_timeout(Some(GIVE_UP))?;
        Ok(stream)
    }

    pub fn socket(&self, path: &str, hello: Value) -> Socket {
        let url = format!("ws://{}{path}/socket", self.0);
        let (mut socket, _) = tungstenite::client(url, self.connect().unwrap()).unwrap();
        socket.send(Message::text(hello.to_string())).unwrap();
        Socket(socket)
    }

    /// Ada opens a game of Ultimate as X. `setup` adds to that, or changes it.
    pub fn challenge(&self, setup: Value) -> Reply {
        let mut new = json!({"game": "ultimate", "side": "X", "name": "Ada"});
        new.as_object_mut().unwrap().extend(setup.as_object().unwrap().clone());
        self.post("/api/games", new)
    }

    /// A [challenge](Client::challenge) that Grace has taken.
    pub fn game(&self, setup: Value) -> Game {
        let opened = self.challenge(setup).ok();
        let path = game_path(&opened["id"]);
        let joined = self.post(&format!("{path}/join"), json!({"name": "Grace"})).ok();
        Game { client: *self, path, tokens: [text(&opened["token"]), text(&joined["token"])] }
    }
}

pub const X: usize = 0;
pub const O: usize = 1;

pub struct Game {
    pub client: Client,
    pub path: String,
    /// X's and O's.
    pub tokens: [String; 2],
}

impl Game {
    pub fn state(&self) -> Value {
        self.client.get(&self.path).ok()
    }

    pub fn post(&self, side: usize, route: &str, body: Value) -> Reply {
        self.client.post_as(&self.tokens[side], &format!("{}/{route}", self.path), body)
    }

    pub fn play(&self, side: usize, ply: usize, mv: &str) -> Reply {
        self.post(side, "moves", json!({"ply": ply, "move": mv}))
    }

    pub fn act(&self, side: usize, act: &str) -> Reply {
        self.post(side, "acts", json!({"act": act}))
    }

    /// Plays the first legal move, as often as `count` says or until the game is over.
    pub fn advance(&self, count: usize) -> Value {
        let mut state = self.state();
        for _ in 0..count {
            let Some(mv) = state["legal"][0].as_str() else { break };
            state = self.play(ply(&state) % 2, ply(&state), mv).ok();
        }
        state
    }

    pub fn socket(&self, side: usize) -> Socket {
        self.client.socket(&self.path, json!({"token": self.tokens[side]}))
    }
}

pub struct Socket(pub WebSocket<TcpStream>);

impl Socket {
    /// The next message that passes `test`.
    pub fn until(&mut self, test: impl Fn(&Value) -> bool) -> Value {
        eventually(|| {
            let message = self.0.read().unwrap();
            serde_json::from_slice(&message.into_data()).ok().filter(&test)
        })
    }
}

pub fn eventually<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(value) = attempt() {
            return value;
        }
        assert!(start.elapsed() < GIVE_UP, "it never happened");
        thread::sleep(Duration::from_millis(10));
    }
}

pub fn bearer(token: &str) -> String {
    format!("Authorization: Bearer {token}")
}

pub fn game_path(id: &Value) -> String {
    format!("/api/games/{}", text(id))
}

pub fn ply(state: &Value) -> usize {
    state["moves"].as_array().unwrap().len()
}

#[track_caller]
pub fn text(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}

pub fn clock(initial_ms: u64, increment_ms: u64) -> Value {
    json!({"clock": {"initial_ms": initial_ms, "increment_ms": increment_ms}})
}

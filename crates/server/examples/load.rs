//! The load benchmark. It starts the server that was built beside it, and plays random games in
//! which each player has a WebSocket and each game a move a second.
//!
//! ```sh
//! cargo build --release -p ninefold-server --bins --examples && target/release/examples/load
//! ```

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use futures_util::{SinkExt, StreamExt};
use ninefold_wire::Seated;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

const SECOND: Duration = Duration::from_secs(1);
/// The games begin one after another in this time, which is not measured.
const RAMP: Duration = Duration::from_secs(10);

/// Measures how soon a move reaches the opponent, and the server's peak memory.
#[derive(Parser)]
struct Args {
    /// How many games go on at once. One that ends is replaced
    #[arg(long, default_value_t = 2000)]
    games: u32,
    /// For how long to measure
    #[arg(long, default_value_t = 60)]
    seconds: u32,
    /// A folder on the disk to measure, since a temporary one may be in memory
    #[arg(long, default_value = ".")]
    disk: PathBuf,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let args = Args::parse();
    rlimit::increase_nofile_limit(u64::from(args.games) * 4 + 100)?;
    let data = tempfile::tempdir_in(&args.disk)?;
    let mut server = Command::new(std::env::current_exe()?.with_file_name("../ninefold-server"))
        .args([
            "--listen",
            "127.0.0.1:0",
            "--log",
            "warn",
            "--people-per-address",
            "10000",
            "--data",
        ])
        .arg(data.path())
        .stdout(Stdio::piped())
        .spawn()
        .context("cannot start ninefold-server: build it with the same profile")?;
    let greeting = server.stdout.take().and_then(|out| BufReader::new(out).lines().next()?.ok());
    let delays = measure(&greeting.unwrap_or_default(), &args).await;
    let status =
        std::fs::read_to_string(format!("/proc/{}/status", server.id())).unwrap_or_default();
    server.kill()?;
    server.wait()?;

    let mut delays = delays?;
    ensure!(!delays.is_empty(), "no move was made");
    delays.sort_unstable();
    let rate = delays.len() as f64 / f64::from(args.seconds);
    println!("{} games on {} sockets, {rate:.0} moves a second", args.games, 2 * args.games);
    for percent in [50, 90, 99, 100] {
        let delay = delays[(delays.len() * percent).div_ceil(100) - 1];
        println!("{percent:3}% of moves reach the opponent within {delay:.1?}");
    }
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    match peak.and_then(|kib| kib.trim().parse::<u64>().ok()) {
        Some(kib) => println!("The server's peak memory is {} MiB", kib / 1024),
        None => println!("The server's peak memory is known only on Linux"),
    }
    Ok(())
}

async fn measure(greeting: &str, args: &Args) -> Result<Vec<Duration>> {
    let address = greeting.split('/').nth(2).context("the server did not start")?;
    let (start, mut tables) = (Instant::now(), JoinSet::new());
    let measured = start + RAMP..start + RAMP + SECOND * args.seconds;
    for index in 0..args.games {
        tables.spawn(table(
            address.to_owned(),
            start + RAMP * index / args.games,
            measured.clone(),
        ));
    }
    Ok(tables.join_all().await.into_iter().collect::<Result<Vec<_>>>()?.concat())
}

/// Plays games from the time `due` on. A delay counts from when its move was due, so a server that
/// falls behind cannot hide it by slowing the load.
async fn table(
    address: String,
    mut due: Instant,
    measured: std::ops::Range<Instant>,
) -> Result<Vec<Duration>> {
    sleep_until(due).await;
    // As in a browser, each player keeps a connection for requests beside the socket.
    let mut http = [Http::connect(&address).await?, Http::connect(&address).await?];
    let mut delays = Vec::new();
    loop {
        let clock = json!({"initial_ms": 180_000, "increment_ms": 2000});
        let new = json!({"game": "ultimate", "side": "X", "name": "Ada", "clock": clock});
        let x: Seated = serde_json::from_slice(&http[0].post("/api/games", "", new).await?)?;
        let path = format!("/api/games/{}", x.id);
        let joined = http[1].post(&format!("{path}/join"), "", json!({"name": "Grace"})).await?;
        let tokens = [x.token, serde_json::from_slice::<Seated>(&joined)?.token];
        let mut sockets = [
            socket(&address, &path, &tokens[0]).await?,
            socket(&address, &path, &tokens[1]).await?,
        ];
        let mut legal = state_at(&mut sockets[0], 0).await?.legal;
        for ply in 0.. {
            let Some(mv) = legal.get(getrandom::u32()? as usize % legal.len().max(1)) else {
                break;
            };
            due += SECOND;
            if due >= measured.end {
                return Ok(delays);
            }
            sleep_until(due).await;
            let (route, mover) = (format!("{path}/moves"), ply % 2);
            let sent = http[mover].post(&route, &tokens[mover], json!({"ply": ply, "move": mv}));
            let seen =
                async { Ok((state_at(&mut sockets[1 - mover], ply + 1).await?, due.elapsed())) };
            let (_, (state, delay)) = tokio::try_join!(sent, seen)?;
            delays.extend(measured.contains(&due).then_some(delay));
            legal = state.legal;
            state_at(&mut sockets[mover], ply + 1).await?;
        }
    }
}

#[derive(Deserialize)]
struct State {
    moves: Vec<IgnoredAny>,
    legal: Vec<String>,
}

async fn socket(address: &str, path: &str, token: &str) -> Result<WebSocketStream<TcpStream>> {
    let (url, stream) =
        (format!("ws://{address}{path}/socket"), TcpStream::connect(address).await?);
    let config = WebSocketConfig::default().read_buffer_size(4096);
    let (mut socket, _) = client_async_with_config(url, stream, Some(config)).await?;
    socket.send(json!({"token": token}).to_string().into()).await?;
    Ok(socket)
}

async fn state_at(socket: &mut WebSocketStream<TcpStream>, ply: usize) -> Result<State> {
    loop {
        let message = socket.next().await.context("the server closed a socket")??.into_data();
        if !message.is_empty() {
            let state: State = serde_json::from_slice(&message)?;
            if state.moves.len() == ply {
                return Ok(state);
            }
        }
    }
}

/// A connection that is kept alive.
struct Http(tokio::io::BufReader<TcpStream>);

impl Http {
    async fn connect(address: &str) -> Result<Http> {
        Ok(Http(tokio::io::BufReader::new(TcpStream::connect(address).await?)))
    }

    async fn post(&mut self, path: &str, token: &str, body: Value) -> Result<Vec<u8>> {
        let body = body.to_string();
        let headers = format!("Authorization: Bearer {token}\r\nContent-Length: {}", body.len());
        let request = format!("POST {path} HTTP/1.1\r\nHost: localhost\r\n{headers}\r\n\r\n{body}");
        self.0.write_all(request.as_bytes()).await?;
        let mut head = String::new();
        while self.0.read_line(&mut head).await? > "\r\n".len() {}
        let length = head.lines().find_map(|line| line.strip_prefix("content-length: "));
        let mut body = vec![0; length.context("the server closed a connection")?.parse()?];
        self.0.read_exact(&mut body).await?;
        ensure!(head.starts_with("HTTP/1.1 200"), "{}", String::from_utf8_lossy(&body));
        Ok(body)
    }
}

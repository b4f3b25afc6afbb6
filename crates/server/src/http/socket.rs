//! The WebSocket that pushes each new state of a game or a room.

use std::time::Duration;

use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{Message, Utf8Bytes, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use ninefold_wire::Hello;
use tokio::sync::watch;
use tokio::time::{Instant, MissedTickBehavior, interval_at, sleep, timeout};

use super::extract::{Code, Id};
use super::listen::PATIENCE;
use super::{App, Sender};
use crate::audience::{Snapshot, Viewer, json};
use crate::error::{Error, Result};
use crate::registry::{Handle, Topic};
use crate::secret::Key;

const MAX_MESSAGE_BYTES: usize = 1024;
const PING_INTERVAL: Duration = Duration::from_secs(5);
const MAX_UNANSWERED_PINGS: u32 = 3;
/// Between two pings. A client has no reason to send more.
const MAX_FRAMES: u32 = 20;
/// The least time between two states of a room, which changes with each move on each board.
const ROOM_PACE: Duration = Duration::from_millis(250);

type Upgrade = std::result::Result<WebSocketUpgrade, WebSocketUpgradeRejection>;

pub async fn game(app: App, client: Sender, Id(id): Id, upgrade: Upgrade) -> Result<Response> {
    open(&app, client, Topic::Game(id), upgrade)
}

pub async fn room(
    app: App,
    client: Sender,
    Code(code): Code,
    upgrade: Upgrade,
) -> Result<Response> {
    open(&app, client, Topic::Room(code), upgrade)
}

fn open(app: &App, client: Sender, topic: Topic, upgrade: Upgrade) -> Result<Response> {
    let upgrade = upgrade.map_err(Error::invalid)?.read_buffer_size(MAX_MESSAGE_BYTES);
    let upgrade = upgrade.max_message_size(MAX_MESSAGE_BYTES).max_frame_size(MAX_MESSAGE_BYTES);
    // The connection's own permit ends with the upgrade.
    let (permit, registry) = (app.quotas.connect(Some(*client))?, app.registry.clone());
    Ok(upgrade.on_upgrade(async move |mut socket| {
        if let Err(error) = follow(&mut socket, &registry, topic).await {
            send(&mut socket, Message::text(json(&error.failure))).await;
        }
        send(&mut socket, Message::Close(None)).await;
        drop(permit);
    }))
}

async fn follow(socket: &mut WebSocket, registry: &Handle, topic: Topic) -> Result<()> {
    let Ok(Some(Ok(Message::Text(hello)))) = timeout(PATIENCE, socket.recv()).await else {
        return Err(Error::invalid(r#"the first message is {} or {"token": "…"}"#));
    };
    let hello: Hello = serde_json::from_str(&hello).map_err(Error::invalid)?;
    let viewer = Viewer { key: hello.token.as_deref().map(Key::of), boards: hello.boards };
    let (entered, pace) = (topic.clone(), matches!(topic, Topic::Room(_)).then_some(ROOM_PACE));
    let states = registry.ask(move |it| it.enter(entered, viewer.key)).await?;
    push(socket, states, viewer, pace).await;
    registry.ask(move |it| it.leave(topic, viewer.key)).await
}

/// Returns when the client has gone, is too slow or misbehaves, or when the server stops.
async fn push(
    socket: &mut WebSocket,
    mut states: watch::Receiver<Option<Snapshot>>,
    viewer: Viewer,
    pace: Option<Duration>,
) -> Option<()> {
    let mut pings = interval_at(Instant::now() + PING_INTERVAL, PING_INTERVAL);
    pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let (mut sent, mut unanswered, mut frames) = (Utf8Bytes::default(), 0, 0);
    while unanswered <= MAX_UNANSWERED_PINGS && frames <= MAX_FRAMES {
        tokio::select! {
            changed = states.changed() => {
                changed.ok()?;
                let snapshot = states.borrow_and_update().clone()?;
                let state = Utf8Bytes::from(snapshot(viewer));
                if state != sent {
                    sent = state;
                    send(socket, Message::Text(sent.clone())).await?;
                }
                if let Some(pace) = pace {
                    sleep(pace).await;
                }
            }
            _ = pings.tick() => {
                (unanswered, frames) = (unanswered + 1, 0);
                send(socket, Message::Ping(Default::default())).await?;
                // A page cannot see pings, so this is how it knows that the connection lives.
                send(socket, Message::text("")).await?;
            }
            message = socket.recv() => match message?.ok()? {
                Message::Close(_) => return None,
                _ => (unanswered, frames) = (0, frames + 1),
            },
        }
    }
    None
}

async fn send(socket: &mut WebSocket, message: Message) -> Option<()> {
    timeout(PATIENCE, socket.send(message)).await.ok()?.ok()
}

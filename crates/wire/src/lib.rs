//! The JSON that `ninefold-server` and its clients exchange, as `docs/api.md` describes it. There is
//! no I/O here, so the crate also builds for WebAssembly.

#![deny(missing_docs)]

mod game;
mod room;

pub use game::*;
pub use room::*;

use ninefold::GameId;
use serde::{Deserialize, Serialize};

/// The answer of `GET /api/health`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Health {
    /// Always `ninefold`.
    pub server: String,
    /// The server's version.
    pub version: String,
    /// Under `--lan`, the address that other devices reach it by.
    pub lan_url: Option<String>,
}

/// The body of every refusal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Failure {
    /// The kind of refusal, in a word.
    pub code: String,
    /// The cause in a word, where the kind has several that a person can meet. By these two a
    /// client can choose its own message.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cause: Option<String>,
    /// The cause in English.
    pub error: String,
}

/// Asks for the free seat of a game, or for a place in a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Join {
    /// What the others will see.
    pub name: String,
}

/// The first message on a WebSocket, and the only one that the client sends.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Hello {
    /// `None` for someone who only watches.
    pub token: Option<String>,
    /// Whether a room's state is to hold the live boards, as for a projector.
    pub boards: bool,
}

/// A code that moves a seat to another device. It works once, within five minutes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Transfer {
    /// Ten letters and digits.
    pub code: String,
}

/// A seat that has been moved. The old token no longer works.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Transferred {
    /// The new token.
    pub token: String,
    /// The game, if the seat is in a game between friends.
    pub game: Option<GameId>,
    /// The room's code, if the seat is in a room.
    pub room: Option<String>,
}

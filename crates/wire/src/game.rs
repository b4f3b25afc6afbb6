//! One live game.

use ninefold::{GameId, GameKind, Level, Rules, Side};
use serde::{Deserialize, Serialize};

/// A value for each side, as `{"X": …, "O": …}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub struct BySide<T> {
    /// X's.
    pub x: T,
    /// O's.
    pub o: T,
}

impl<T> BySide<T> {
    /// Asks `value` for each side's.
    pub fn from_fn(mut value: impl FnMut(Side) -> T) -> BySide<T> {
        BySide { x: value(Side::X), o: value(Side::O) }
    }
}

impl<T> std::ops::Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        if side == Side::X { &self.x } else { &self.o }
    }
}

/// Each side's time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ClockSetup {
    /// For the whole game: from a second to 24 hours.
    pub initial_ms: u64,
    /// Added after each move: up to 24 hours.
    #[serde(default)]
    pub increment_ms: u64,
}

/// What is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    /// `five` starts from a fair deal.
    pub game: GameKind,
    /// Ultimate's rules, which are `standard` if left out. `five` has none.
    pub rules: Option<Rules>,
    /// `None` for a game with no clocks.
    pub clock: Option<ClockSetup>,
}

/// The body of `POST /api/games`: a [`Setup`], and who opens the game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewGame {
    /// As in [`Setup`].
    pub game: GameKind,
    /// As in [`Setup`].
    pub rules: Option<Rules>,
    /// As in [`Setup`].
    pub clock: Option<ClockSetup>,
    /// The opener's side, which is drawn by lot if left out.
    pub side: Option<Side>,
    /// The opener's name.
    pub name: String,
}

/// The answer to opening or joining a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seated {
    /// The game. Anyone who knows this can watch it, and take its free seat.
    pub id: GameId,
    /// The secret that plays this seat, here and in rematches.
    pub token: String,
    /// The seat's side.
    pub side: Side,
}

/// The body of `POST /api/games/ID/moves`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Move {
    /// The number of moves before this one.
    pub ply: usize,
    /// The move, in Ninefold's notation.
    #[serde(rename = "move")]
    pub text: String,
    /// The time from seeing the position to moving. With it, some lag is forgiven.
    pub think_ms: Option<u64>,
}

/// The body of `POST /api/games/ID/acts`, as `{"act": "resign"}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "act", rename_all = "snake_case")]
pub enum GameAct {
    /// Gives up.
    Resign,
    /// Calls the game off, before both have moved.
    Abort,
    /// Offers a draw, or accepts the other's offer of one.
    Draw,
    /// Asks to take a move back, or lets the other do so if they have asked.
    Takeback,
    /// Offers a rematch after the game, or accepts the other's offer of one.
    Rematch,
    /// Turns down the other's offer.
    Decline,
    /// Wins against an opponent who has gone.
    Claim,
}

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// A seat is free.
    Waiting,
    /// It goes on.
    Playing,
    /// It has a result.
    Finished,
    /// It was called off, or has expired, and has no result.
    Aborted,
}

impl Status {
    /// Whether no more moves can be made.
    pub fn is_over(self) -> bool {
        matches!(self, Status::Finished | Status::Aborted)
    }
}

/// Who won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Winner {
    /// X did.
    X,
    /// O did.
    O,
    /// Nobody did.
    #[serde(rename = "draw")]
    Draw,
}

impl From<Option<Side>> for Winner {
    fn from(winner: Option<Side>) -> Winner {
        winner.map_or(Winner::Draw, |side| BySide { x: Winner::X, o: Winner::O }[side])
    }
}

/// What ended a game that has a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// The last move.
    Played,
    /// The loser gave up.
    Resigned,
    /// Both agreed to a draw.
    Agreed,
    /// The loser's clock ran out.
    Time,
    /// The loser had gone, and the winner claimed the game.
    Gone,
    /// The room's host decided it.
    Settled,
}

/// An offer that waits for its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OpenOffer {
    /// Who made it.
    pub by: Side,
    /// The act that made it, which also accepts it: a draw, a takeback or a rematch.
    #[serde(flatten)]
    pub act: GameAct,
}

/// Who has a seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    /// Text from a user: never show it as markup.
    pub name: String,
    /// The level, if the server plays this seat.
    pub level: Option<Level>,
    /// Whether the player has a WebSocket open to this game. A level always has.
    pub online: bool,
    /// The games won in this match, this one included.
    pub wins: u32,
}

/// All that there is to know of a game. Its times are those at the moment when it was sent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameState {
    /// The same as in `record`.
    pub id: GameId,
    /// Greater in a later state of this game. An answer and a pushed state may overtake each other,
    /// so a client drops one whose revision is less than that of the state it has.
    pub revision: u64,
    /// The side of the token that asked.
    pub you: Option<Side>,
    /// What is played.
    pub setup: Setup,
    /// How far the game has come.
    pub status: Status,
    /// `None` for a free seat.
    pub players: BySide<Option<Player>>,
    /// The drawn games of this match, this one included.
    pub draws: u32,
    /// The first position.
    pub start: String,
    /// The moves since.
    pub moves: Vec<String>,
    /// Whose turn it is, while the game goes on.
    pub to_move: Option<Side>,
    /// The moves that this side may make.
    pub legal: Vec<String>,
    /// Who won, once the game is finished.
    pub result: Option<Winner>,
    /// How it came to that result.
    pub cause: Option<Cause>,
    /// The time that is left, if there are clocks.
    pub clocks_ms: Option<BySide<u64>>,
    /// Whether both have moved. From then on the clock of `to_move` runs, and nobody can abort.
    pub started: bool,
    /// The open offer.
    pub offer: Option<OpenOffer>,
    /// If `to_move` is offline, how long until the other can claim the game.
    pub claim_in_ms: Option<u64>,
    /// The rematch, once both have agreed to one. The same tokens play it.
    pub next: Option<GameId>,
    /// The code of the game's room, which is told only to the two players.
    pub room: Option<String>,
    /// How many sockets watch without a seat.
    pub watchers: usize,
    /// The saved game, which parses as a [`ninefold::AnyRecord`].
    pub record: String,
}

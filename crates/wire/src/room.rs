//! A room and its tournament.

use ninefold::{GameId, Level};
use serde::{Deserialize, Serialize};

use crate::{BySide, Setup, Status, Winner};

/// Names a member within a room, and is never used again there.
pub type MemberId = u32;

/// How players are paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum System {
    /// Those with like scores meet, for as many rounds as the host starts.
    Swiss,
    /// Everyone meets everyone once.
    RoundRobin,
}

/// The body of `POST /api/rooms`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewRoom {
    /// The room's name.
    pub name: String,
    /// What its first tournament plays.
    pub setup: Setup,
    /// How that is paired.
    pub system: System,
}

/// The answer to opening or joining a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Admitted {
    /// The room's code.
    pub code: String,
    /// The host's token runs the room. A member's token plays that member's games.
    pub token: String,
    /// `None` for the host, who joins like anyone else in order to play.
    pub member: Option<MemberId>,
}

/// The body of `POST /api/rooms/CODE/acts`, as `{"act": "remove", "member": 3}`. These are the
/// host's, except that members can say of themselves that they are away or back.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "act", rename_all = "snake_case", deny_unknown_fields)]
#[expect(missing_docs, reason = "each variant explains its fields")]
pub enum RoomAct {
    /// Pairs those who are not away, once every game is over. `round` is the new round's number,
    /// from 1, so that a request that is sent twice starts only one.
    StartRound { round: usize },
    /// Begins again from no points, once every game is over. Members and ratings stay.
    NewTournament { setup: Setup, system: System },
    /// Adds a member that the server plays.
    AddLevel { level: Level },
    /// Leaves a member out of the coming rounds, or brings them back.
    SetAway { member: MemberId, away: bool },
    /// Deletes a member, who forfeits a game that still goes on.
    Remove { member: MemberId },
    /// Ends a game that still goes on. With no `result` neither side scores.
    Settle { game: GameId, result: Option<Winner> },
    /// Refuses newcomers, or admits them again.
    SetLocked { locked: bool },
}

/// The body of `POST /api/rooms/CODE/transfer`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WhoseSeat {
    /// `None` for one's own. The host may name a member who has lost their token.
    pub member: Option<MemberId>,
}

/// A member, as a row of the standings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    /// From 1. Members whom no tie-break parts share a rank.
    pub rank: usize,
    /// Who it is.
    pub member: MemberId,
    /// Text from a user: never show it as markup.
    pub name: String,
    /// The level, if the server plays for this member.
    pub level: Option<Level>,
    /// Whether the member is left out of the coming rounds.
    pub away: bool,
    /// Whether the member has a WebSocket open to the room. A level always has.
    pub online: bool,
    /// The member's results in this tournament.
    #[serde(flatten)]
    pub tally: Tally,
    /// Glicko-2, over all of the room's tournaments. It starts at 1500.
    pub rating: i32,
    /// The rating's deviation, which starts at 350.
    pub deviation: i32,
}

/// A member's points, tie-breaks and games in one tournament.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    /// 1 for a win or a Swiss bye, and ½ for a draw.
    pub points: f64,
    /// The sum of the opponents' points.
    pub buchholz: f64,
    /// The sum of the points of beaten opponents, and half of those of drawn ones.
    pub sonneborn_berger: f64,
    /// Games won.
    pub wins: usize,
    /// Games drawn.
    pub draws: usize,
    /// Games lost.
    pub losses: usize,
}

/// A game of the current round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Board {
    /// The game.
    pub game: GameId,
    /// Who plays. A member who has been removed is not in the standings.
    pub members: BySide<MemberId>,
    /// How far the game has come.
    pub status: Status,
    /// Who won.
    pub result: Option<Winner>,
    /// The position. On a WebSocket it is `None` unless the client asked for the boards.
    pub position: Option<String>,
    /// The move that led to it, likewise.
    pub last_move: Option<String>,
}

/// Whose token asked for a room's state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct You {
    /// Whether it is the host's.
    pub host: bool,
    /// The member, if it is a member's.
    pub member: Option<MemberId>,
    /// That member's game in the current round.
    pub game: Option<GameId>,
}

/// All that there is to know of a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomState {
    /// Eight letters and digits. Anyone who knows them can watch and join.
    pub code: String,
    /// Text from a user: never show it as markup.
    pub name: String,
    /// Whose token asked.
    pub you: You,
    /// Whether newcomers are refused.
    pub locked: bool,
    /// The number of the current tournament, from 1.
    pub tournament: u32,
    /// What it plays.
    pub setup: Setup,
    /// How it is paired.
    pub system: System,
    /// The number of the current round, or 0 before the first.
    pub round: usize,
    /// Whether the host can start another now.
    pub can_start_round: bool,
    /// Every member, the leader first.
    pub standings: Vec<Standing>,
    /// The games of the current round.
    pub boards: Vec<Board>,
    /// Those who got no opponent in it.
    pub byes: Vec<MemberId>,
}

//! The screens that need a server, and what a person can ask for on them.

use ninefold::GameId;
use ninefold_wire::{GameAct, MemberId, RoomAct};

use super::{FormChoice, tidy_code};
use crate::Action;

/// A screen that needs a server. Its fragment is part of the link format, and holds no token.
#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    /// Choosing a game to invite a friend to.
    Invite,
    /// Typing a room's code, or opening a room.
    Rooms,
    /// A live game, to join, play or watch.
    Game(GameId),
    /// The room with this code.
    Room(String),
    /// The same, for a projector.
    Projector(String),
    /// Taking over a seat with this code.
    Seat(String),
}

impl Route {
    /// From the first field of a link.
    pub(crate) fn of_field(key: &str, value: &str) -> Option<Route> {
        let code = Some(tidy_code(value)).filter(|code| !code.is_empty());
        match key {
            "friend" => Some(Route::Invite),
            "rooms" => Some(Route::Rooms),
            "live" => value.trim_end_matches(['.', ',', ')']).parse().ok().map(Route::Game),
            "room" => code.map(Route::Room),
            "projector" => code.map(Route::Projector),
            "seat" => code.map(Route::Seat),
            _ => None,
        }
    }

    pub(crate) fn fragment(&self) -> String {
        match self {
            Route::Invite => "#friend".to_owned(),
            Route::Rooms => "#rooms".to_owned(),
            Route::Game(id) => format!("#live={id}"),
            Route::Room(code) => format!("#room={code}"),
            Route::Projector(code) => format!("#projector={code}"),
            Route::Seat(code) => format!("#seat={code}"),
        }
    }
}

/// Something that a person asks for online.
#[derive(Clone, Debug, PartialEq)]
pub enum OnlineAction {
    /// Goes to a screen.
    Go(Route),
    /// Changes what is to be played.
    Set(FormChoice),
    /// Opens a game for a friend.
    Invite,
    /// Opens a room.
    OpenRoom,
    /// Goes where the typed code leads.
    EnterCode,
    /// Takes the place that the screen offers: in a game, in a room, or from another device.
    Join,
    /// Does something in the game.
    Game(GameAct),
    /// Gives up the game, after asking.
    AskToResign,
    /// Opens the review of the finished game.
    Review,
    /// Does something in the room.
    Room(RoomAct),
    /// Shows what the host can do about a member.
    Manage(MemberId),
    /// Removes a member, after asking.
    AskToRemove(MemberId),
    /// Asks for the result of one of the room's games.
    AskToSettle(GameId),
    /// Asks which level is to join the room.
    AskForLevel,
    /// Shows or hides the choices for the room's next tournament.
    SwitchPlanning,
    /// Shows a code that moves a seat to another device.
    MoveSeat(SeatOwner),
    /// Saves a file of the room's.
    Export(Export),
    /// Puts the link to a screen on the clipboard.
    CopyLink(Route),
}

/// Whose seat is to be moved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SeatOwner {
    /// The person's own in the game.
    Player,
    /// Their own in the room.
    Member,
    /// Theirs as the room's host.
    Host,
    /// That of a member who has lost theirs. Only the host can move it.
    Other(MemberId),
}

/// What a room can be saved as.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Export {
    /// The standings, as CSV.
    Standings,
    /// All its games, as one saved file.
    Games,
}

impl Export {
    /// The file's name, which also ends its route.
    pub(crate) fn file(self) -> &'static str {
        match self {
            Export::Standings => "standings.csv",
            Export::Games => "games.txt",
        }
    }
}

impl From<OnlineAction> for Action {
    fn from(action: OnlineAction) -> Action {
        Action::Online(action)
    }
}

impl From<Route> for Action {
    fn from(route: Route) -> Action {
        OnlineAction::Go(route).into()
    }
}

impl From<GameAct> for Action {
    fn from(act: GameAct) -> Action {
        OnlineAction::Game(act).into()
    }
}

impl From<RoomAct> for Action {
    fn from(act: RoomAct) -> Action {
        OnlineAction::Room(act).into()
    }
}

impl From<FormChoice> for Action {
    fn from(choice: FormChoice) -> Action {
        OnlineAction::Set(choice).into()
    }
}

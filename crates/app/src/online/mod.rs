//! Playing through a server: what the page knows of it, and what the person can ask of it.
//!
//! The server is the only judge. The page shows the last state that it has heard, so all that it
//! must remember itself is the tokens of its seats.

mod action;
mod client;
mod form;
mod seats;

pub use action::{Export, OnlineAction, Route, SeatOwner};
pub(crate) use client::{Client, Purpose, Topic};
pub use client::{Network, Received};
pub(crate) use form::Form;
pub use form::FormChoice;
use ninefold::GameId;
use ninefold_wire::{Failure, MemberId, RoomState, Standing};
pub(crate) use seats::{Seat, SeatKey, Seats};

use crate::mode::{Live, LiveGame};
use crate::{tr, words};

#[derive(Default)]
pub(crate) struct Online {
    /// Whether the page came from a server. Otherwise nothing of all this is shown.
    pub has_server: bool,
    /// The address by which other devices reach a server that runs with `--lan`.
    pub lan_url: Option<String>,
    /// The screen, while it is one of these.
    pub route: Option<Route>,
    pub form: Form,
    pub seats: Seats,
    pub client: Client,
    /// The game that is shown, or the person's own for as long as it goes on.
    pub game: Option<Live>,
    /// The last room that was shown. It is followed on, so that a member is taken to each game.
    pub room: Option<Room>,
    /// The game to go back to when its review is closed.
    pub reviewed: Option<GameId>,
}

/// A room that is being followed.
#[derive(Default)]
pub(crate) struct Room {
    pub code: String,
    pub state: Option<RoomState>,
    /// Why the server does not show it.
    pub refusal: Option<Failure>,
    /// The last game that the member has been taken to, which happens only once.
    pub taken_to: Option<GameId>,
    /// Whether the host is choosing what the next tournament plays.
    pub is_planning: bool,
}

impl Online {
    /// The game, if its board is shown.
    pub fn board(&self) -> Option<&LiveGame> {
        let live = self.game.as_ref().filter(|_| matches!(self.route, Some(Route::Game(_))))?;
        live.game.as_ref().filter(|game| game.has_two_players())
    }

    pub fn board_mut(&mut self) -> Option<&mut LiveGame> {
        self.board()?;
        self.game.as_mut()?.game.as_mut()
    }

    /// Whether the board shows a game that the person is playing, which allows no advice.
    pub fn is_playing(&self) -> bool {
        self.board().is_some_and(LiveGame::is_being_played)
    }

    /// Where Back leads: from a projector to its room, and from elsewhere to the person's own game.
    pub fn way_back(&self) -> Option<Route> {
        match &self.route {
            Some(Route::Projector(code)) => Some(Route::Room(code.clone())),
            Some(_) => None,
            None => self.game.as_ref().map(|live| Route::Game(live.id)),
        }
    }

    pub fn room_state(&self) -> Option<&RoomState> {
        self.room.as_ref()?.state.as_ref()
    }

    pub fn member_token(&self) -> Option<String> {
        self.seats.token(&SeatKey::Member(self.room.as_ref()?.code.clone()))
    }

    pub fn host_token(&self) -> Option<String> {
        self.seats.token(&SeatKey::Host(self.room.as_ref()?.code.clone()))
    }

    /// A host who plays too follows the room as a member, so the server does not call them host.
    pub fn is_host(&self) -> bool {
        let is_member = self.member_token().is_some();
        self.room_state().is_some_and(|it| it.you.host || is_member && self.host_token().is_some())
    }
}

pub(crate) fn member(room: &RoomState, id: MemberId) -> Option<&Standing> {
    room.standings.iter().find(|standing| standing.member == id)
}

pub(crate) fn member_name(room: &RoomState, id: MemberId) -> String {
    member(room, id)
        .map_or_else(|| tr!("member-removed"), |it| words::player_online(&it.name, it.level))
}

/// A code as the server makes it, from one that was typed in any case, with spaces or dashes.
pub(crate) fn tidy_code(typed: &str) -> String {
    let symbols = typed.chars().filter(char::is_ascii_alphanumeric).take(32);
    symbols.map(|symbol| symbol.to_ascii_uppercase()).collect()
}

//! The tokens that this browser holds. Each is a stored text of its own, so two tabs never write
//! over each other's, and none is part of a backup.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use ninefold::GameId;
use ninefold_wire::Move;
use serde::{Deserialize, Serialize};

use super::Route;

/// With the version of this way of storing seats.
const FOLDER: &str = "seats/1/";

/// What a token is for.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum SeatKey {
    Game(GameId),
    /// With the room's code.
    Member(String),
    Host(String),
}

/// Its JSON is a stored format.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Seat {
    pub token: String,
    /// The name that the person gave.
    pub name: String,
    /// Who plays, or what the room is called.
    pub title: String,
    /// In seconds since 1970.
    pub taken: u64,
    /// Whether there is nothing to go back to: the game is over, or the server refuses the token.
    pub is_closed: bool,
    /// Whether the finished game has been put in the library, which is done once.
    pub is_in_library: bool,
    /// A move that the server has not yet confirmed.
    pub unconfirmed: Option<Move>,
}

#[derive(Default)]
pub(crate) struct Seats {
    all: BTreeMap<SeatKey, Seat>,
    /// Those that have to be stored.
    changed: BTreeSet<SeatKey>,
}

impl SeatKey {
    /// The seat that is stored under a name.
    pub fn of_name(name: &str) -> Option<SeatKey> {
        match name.strip_prefix(FOLDER)?.strip_suffix(".json")?.split_once('-')? {
            ("game", id) => id.parse().ok().map(SeatKey::Game),
            ("member", code) => Some(SeatKey::Member(code.to_owned())),
            ("host", code) => Some(SeatKey::Host(code.to_owned())),
            _ => None,
        }
    }

    pub fn name(&self) -> String {
        match self {
            SeatKey::Game(id) => format!("{FOLDER}game-{id}.json"),
            SeatKey::Member(code) => format!("{FOLDER}member-{code}.json"),
            SeatKey::Host(code) => format!("{FOLDER}host-{code}.json"),
        }
    }

    pub fn route(&self) -> Route {
        match self {
            SeatKey::Game(id) => Route::Game(*id),
            SeatKey::Member(code) | SeatKey::Host(code) => Route::Room(code.clone()),
        }
    }
}

impl Seats {
    pub fn get(&self, key: &SeatKey) -> Option<&Seat> {
        self.all.get(key)
    }

    pub fn token(&self, key: &SeatKey) -> Option<String> {
        self.get(key).map(|seat| seat.token.clone()).filter(|token| !token.is_empty())
    }

    /// The games and rooms to go back to, with their titles, the latest first.
    pub fn open(&self) -> Vec<(Route, &str)> {
        let mut seats = Vec::from_iter(self.all.iter().filter(|(_, seat)| !seat.is_closed));
        seats.sort_by_key(|(_, seat)| Reverse(seat.taken));
        let mut open = Vec::<(Route, &str)>::new();
        for (key, seat) in seats {
            if open.iter().all(|(route, _)| *route != key.route()) {
                open.push((key.route(), &seat.title));
            }
        }
        open
    }

    /// The name that the person gave last.
    pub fn last_name(&self) -> String {
        let named = self.all.values().filter(|seat| !seat.name.is_empty());
        named.max_by_key(|seat| seat.taken).map(|seat| seat.name.clone()).unwrap_or_default()
    }

    pub fn put(&mut self, key: SeatKey, seat: Seat) {
        if self.get(&key) != Some(&seat) {
            self.changed.insert(key.clone());
            self.take_in(key, seat);
        }
    }

    /// Changes a seat, if there is one.
    pub fn change(&mut self, key: SeatKey, change: impl FnOnce(&mut Seat)) {
        if let Some(mut seat) = self.get(&key).cloned() {
            change(&mut seat);
            self.put(key, seat);
        }
    }

    /// Takes a seat as it is stored.
    pub fn take_in(&mut self, key: SeatKey, seat: Seat) {
        self.all.insert(key, seat);
    }

    /// The seats that have to be stored, since the last call.
    pub fn take_changed(&mut self) -> BTreeSet<SeatKey> {
        std::mem::take(&mut self.changed)
    }
}

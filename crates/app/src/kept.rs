//! The games that are kept: each one that a person has played, finished or not.
//!
//! Each is stored as an ordinary saved game under a name of its own, so two tabs never write over
//! each other's. The name is `games/VERSION/MILLISECONDS-NUMBER.txt`, by when the game began.

use std::collections::BTreeMap;
use std::time::Duration;

use ninefold::{AnyRecord, Level, Outcome, Role, Side, for_game};

use crate::records;

/// With the version of this way of storing them.
const FOLDER: &str = "games/1/";

#[derive(Default)]
pub(crate) struct Kept {
    /// By name, and so oldest first.
    games: BTreeMap<String, AnyRecord>,
}

/// A person's wins, draws and losses.
pub(crate) type Standing = [usize; 3];

impl Kept {
    pub fn is_name(name: &str) -> bool {
        name.starts_with(FOLDER) && name.ends_with(".txt")
    }

    pub fn new_name(now: Duration, seed: u64) -> String {
        format!("{FOLDER}{:013}-{:04}.txt", now.as_millis(), seed % 10_000)
    }

    /// When the game of this name began.
    pub fn began(name: &str) -> Option<Duration> {
        name.strip_prefix(FOLDER)?.split_once('-')?.0.parse().ok().map(Duration::from_millis)
    }

    pub fn get(&self, name: &str) -> Option<&AnyRecord> {
        self.games.get(name)
    }

    pub fn set(&mut self, name: &str, game: Option<AnyRecord>) {
        match game {
            Some(game) => self.games.insert(name.to_owned(), game),
            None => self.games.remove(name),
        };
    }

    pub fn newest_first(&self) -> impl ExactSizeIterator<Item = (&String, &AnyRecord)> {
        self.games.iter().rev()
    }

    /// The name of the newest game that passes `test`.
    pub fn find(&self, test: impl Fn(&AnyRecord) -> bool) -> Option<String> {
        self.newest_first().find(|(_, game)| test(game)).map(|(name, _)| name.clone())
    }

    /// How the person has done against each level, in each game and rule set.
    pub fn standings(&self) -> BTreeMap<String, BTreeMap<Level, Standing>> {
        let mut standings = BTreeMap::<_, BTreeMap<_, Standing>>::new();
        for game in self.games.values() {
            if let Some((level, result)) = result(game) {
                standings.entry(records::title(game)).or_default().entry(level).or_default()
                    [result] += 1;
            }
        }
        standings
    }
}

/// For a finished game of a person against a level: that level, and an index into a [`Standing`].
pub(crate) fn result(game: &AnyRecord) -> Option<(Level, usize)> {
    let (roles, ending) =
        for_game!(it in game => (Side::BOTH.map(|side| it.role(side)), it.ending()));
    let (person, level) = match roles {
        [Role::Human, Role::Ai(level)] => (Side::X, level),
        [Role::Ai(level), Role::Human] => (Side::O, level),
        _ => return None,
    };
    let result = match ending?.outcome() {
        Outcome::Win(side) if side == person => 0,
        Outcome::Draw => 1,
        Outcome::Win(_) => 2,
    };
    Some((level, result))
}

//! What every front end assumes until it is told otherwise.

use std::time::Duration;

use ninefold::{GameKind, Level, Name, Role, Side};

/// The game that is suggested.
pub const GAME: GameKind = GameKind::Ultimate;

/// The level that is suggested.
pub const LEVEL: Level = Level::Easy;

/// Who is suggested for X and for O.
pub const PLAYERS: [Role; 2] = [Role::Human, Role::Ai(LEVEL)];

/// The numbers of marks that a deal can have.
pub const MARKS: [usize; 4] = [2, 4, 6, 8];

/// The time controls that are offered.
pub const CLOCKS: [&str; 4] = ["1+0", "3+2", "5+3", "10+5"];

/// The time that `max` takes for a move.
pub const MOVE_TIME: Duration = Duration::from_secs(1);

/// The most of a person's turn for which `max` thinks too, so that a game left open costs nothing.
pub const PONDER_TIME: Duration = Duration::from_secs(5);

/// The time for a hint.
pub const HINT_TIME: Duration = Duration::from_millis(700);

/// After this time the scores of Ultimate rest, so that a window left open costs nothing. Those of
/// `five` always go on to their proof.
pub const SCORES_TIME: Duration = Duration::from_secs(8);

/// Where links lead: the page as `cargo xtask serve` serves it.
pub const LINK_BASE: &str = "http://127.0.0.1:8199/";

/// Who can be chosen to play a side.
pub fn roles() -> impl Iterator<Item = Role> {
    [Role::Human].into_iter().chain(Level::ALL.iter().copied().map(Role::Ai))
}

/// What X and O are called when they are given no names: after their roles, and lettered if they
/// share one.
pub fn names(roles: [Role; 2]) -> [Name; 2] {
    Side::BOTH.map(|side| {
        let plain = Name::from(roles[side as usize]);
        let lettered = format!("{plain} {}", ['A', 'B'][side as usize]).parse().ok();
        lettered.filter(|_| roles[0] == roles[1]).unwrap_or(plain)
    })
}

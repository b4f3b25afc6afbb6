//! What the games, rule sets, players and notations are called.

use ninefold::{GameKind, Grid, Level, Name, Notation, Role, Rules};

use super::Message;
use crate::{msg, tr};

/// The name of a game, and what it is, for someone who has to choose.
pub fn game(game: GameKind) -> Message {
    Message::new(&format!("game-{game}"), &[])
}

/// The name of a rule set, and a sentence on it. The attribute `name` is `Standard rules`.
pub fn rules(rules: Rules) -> Message {
    Message::new(&format!("rules-{rules}"), &[])
}

/// A player as a choice. The attribute `seat` describes one who has sat down.
pub fn role(role: Role) -> Message {
    Message::new(&format!("role-{role}"), &[])
}

/// What a player is called. The names that Ninefold gives, such as `Human B`, are stored in English
/// and shown in the language in use.
pub fn player(name: &Name, role: Role) -> String {
    let plain = self::role(role).attribute("player");
    match name.as_str().strip_prefix(Name::from(role).as_str()) {
        Some(letter @ ("" | " A" | " B")) => plain + letter,
        _ => name.to_string(),
    }
}

/// The same for a player online, who has a `level` if the server plays for them.
pub(crate) fn player_online(name: &str, level: Option<Level>) -> String {
    level.map_or_else(|| name.to_owned(), |level| role(Role::Ai(level)).attribute("player"))
}

/// A key, such as `Ctrl+O`, as the keyboards of the language have it.
pub fn key(name: &str) -> String {
    name.replace("Ctrl", &tr!("key-control")).replace("Esc", &tr!("key-escape"))
}

/// What the digits of a move mean in one of the [numeric](Notation::NUMERIC) notations.
pub fn notation(notation: Notation) -> Message {
    Message::new(&format!("notation-{notation}"), &[])
}

/// The name of a position's game, with its rules if it has a choice of them.
pub fn full_title<G: Grid>(position: &G) -> String {
    position.rule_set().map_or_else(|| game(G::KIND), rules).attribute("full")
}

/// The rules of a game, as three headings with a sentence or two each.
pub fn rules_in_brief(game: GameKind) -> [(String, String); 3] {
    let brief = match game {
        GameKind::Five => [msg!("help-deal"), msg!("help-turns"), msg!("help-four")],
        _ => [msg!("help-sending"), msg!("help-boards"), msg!("help-line")],
    };
    brief.map(|message| (message.text, message.detail))
}

//! What the games are called, and what they are.

use ninefold::{GameKind, Grid, Notation, Rules};

use super::capitalized;

/// The name of a game.
pub fn title(game: GameKind) -> &'static str {
    if game == GameKind::Five { "Four in a row" } else { "Ultimate tic-tac-toe" }
}

/// The name of a rule set.
pub fn rules_title(rules: Rules) -> String {
    if rules == Rules::CodinGame { "CodinGame".to_owned() } else { capitalized(rules.name()) }
}

/// The name of a position's game, and its rules if it has a choice of them.
pub fn full_title<G: Grid>(position: &G) -> String {
    match position.as_ultimate() {
        Some(ultimate) => format!("Ultimate, {} rules", ultimate.rules()),
        None => format!("{} on 5×5", title(G::KIND)),
    }
}

/// What a game is, for someone who has to choose.
pub fn blurb(game: GameKind) -> &'static str {
    match game {
        GameKind::Five => "Four in a row on 5×5, from a few marks dealt at random.",
        _ => "Nine boards. Your square picks the board for your opponent's move.",
    }
}

/// The rules of a game, as three headings with a sentence or two each.
pub fn rules_in_brief(game: GameKind) -> [(&'static str, &'static str); 3] {
    match game {
        GameKind::Five => [
            ("Marks are dealt", "A game starts with a few in place, as many for X as for O."),
            ("Take turns", "X moves first. Mark any empty square."),
            ("Four in a line win", "In an unbroken row, column or diagonal. Else it is a draw."),
        ],
        _ => [
            ("Your square sends them", "It names the board on which your opponent must play."),
            ("Three marks win a board", "It is yours for good. One with no line is nobody's."),
            ("Three boards win the game", "In a row, a column or a diagonal."),
        ],
    }
}

/// What the digits of a move mean in a notation.
pub fn notation_title(notation: Notation) -> String {
    match notation {
        Notation::Ninefold => "Board, square".to_owned(),
        Notation::CodinGame => "Row, column".to_owned(),
        Notation::OneBased => "From 1 to 9".to_owned(),
        other => capitalized(other.name()),
    }
}

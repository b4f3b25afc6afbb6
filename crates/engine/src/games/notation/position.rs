//! The ways to write a position, and telling one from a list of moves.

use super::lexer::Lexer;
use super::text::{holder, trim};
use super::token::Token;
use crate::game::Side;
use crate::games::Grid;
use crate::names::named;

/// The sides of the frames that the terminal draws.
const FRAME_SIDES: [char; 3] = ['│', '║', '┃'];

/// A way to write a position. Each identifies itself to a [`Reader`](crate::Reader). Reads and
/// prints as its [`name`](PositionFormat::name).
///
/// Only Ninefold's own holds the rules, and only that is for [`Five`](crate::Five) too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PositionFormat {
    /// What `{:#}` writes.
    #[default]
    Ninefold,
    /// Nine boards, the side to move and the target from 1 to 9, as uttt.org has them.
    Utn,
    /// The side to move, the large board and nine boards, as the program ultimattt has them.
    Ultimattt,
    /// The nine rows of the whole grid, and then the target.
    Grid,
    /// The 93 digits of a uttt.ai state.
    UtttAi,
}

impl PositionFormat {
    /// Every format.
    pub const ALL: &[PositionFormat] =
        &[Self::Ninefold, Self::Utn, Self::Ultimattt, Self::Grid, Self::UtttAi];

    /// The word for this format in commands.
    pub const fn name(self) -> &'static str {
        match self {
            PositionFormat::Ninefold => "ninefold",
            PositionFormat::Utn => "utn",
            PositionFormat::Ultimattt => "ultimattt",
            PositionFormat::Grid => "grid",
            PositionFormat::UtttAi => "uttt.ai",
        }
    }

    /// The position in this format. It is `None` if the game does not have the format, or if that
    /// cannot tell who owns a board on which both sides have a line.
    pub fn write<G: Grid>(self, position: &G) -> Option<String> {
        position.write_position(self)
    }
}

named!(PositionFormat, "format");

/// Whether `text` is meant as a uttt.ai state, though it may be a bad one.
pub(in crate::games) fn is_state(text: &str) -> bool {
    text.len() > 9 && text.bytes().all(|b| b.is_ascii_digit())
}

/// Whether `text` is meant as a position, though it may be a bad one.
pub(super) fn looks_like_position(text: &str) -> bool {
    let text = trim(text);
    let first_line = text.split(['\n', '\r']).next().unwrap_or("");
    let start: Vec<_> =
        first_line.chars().filter(|&c| !c.is_whitespace() && c != '|').take(10).collect();
    let cells = start.iter().filter(|&&c| c == '/' || holder(c).is_some()).count();
    let is_row = |line: &&str| {
        line.chars().filter(|c| "xXoO.·_-".contains(*c)).count() >= 9
            && line.chars().filter(char::is_ascii_digit).count() <= 2
    };
    let first_field = first_line.split_whitespace().next().unwrap_or("");
    let looks_so = is_state(trim(first_line))
        || cells >= 4 && cells + 1 >= start.len()
        || is_ultimattt(text)
        || first_field.matches('/').count() == 8 && !first_field.contains([',', ';', ':'])
        || text.lines().take(30).filter(is_row).count() >= 9
        || text.lines().take(60).filter_map(framed).count() >= 5;
    // A game may have anything in its title and its comments.
    let is_game = |token| matches!(token, Token::Tag { .. } | Token::Comment(_) | Token::Aside(_));
    looks_so
        && !Lexer::tokens(&text.replace(';', " "))
            .any(|token| is_game(token) && !matches!(token, Token::Aside("[X]" | "[O]")))
}

pub(in crate::games) fn is_ultimattt(text: &str) -> bool {
    let is_table = text.lines().next().is_some_and(|head| head.trim().eq_ignore_ascii_case("x;o"));
    !is_table && matches!(text.as_bytes(), [b'x' | b'X' | b'o' | b'O', b';', ..])
}

/// What stands between the sides of frames, on a line of a board that the terminal drew.
pub(in crate::games) fn framed(line: &str) -> Option<Vec<&str>> {
    let parts: Vec<_> = line.split(FRAME_SIDES).skip(1).take(6).collect();
    (parts.len() == 6).then(|| parts[..5].to_vec())
}

/// The mark on a square that the terminal drew. A number, a score or a dot is none.
pub(in crate::games) fn drawn_mark(face: &str) -> Option<Side> {
    Side::BOTH
        .into_iter()
        .find(|side| face.trim().trim_matches(['[', ']', '*']) == side.to_string())
}

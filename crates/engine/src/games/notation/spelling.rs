//! The ways to write a move of Ultimate, as a table.

use super::text::{holder, quote, symbol};
use crate::game::Side;
use crate::games::{Grid, Rules, Ultimate, UltimateMove};
use crate::names::named;
use crate::{Diagnostic, diagnostic};

/// A way to write the moves of Ultimate. Reads and prints as its [`name`](Notation::name).
///
/// A [`Reader`](crate::Reader) has to be told which of the [`NUMERIC`](Notation::NUMERIC) ones is
/// meant. The others cannot be mistaken, so a list in one of them is read under any.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// `40`: the board, and the square on it. It is the only notation of [`Five`](crate::Five).
    #[default]
    Ninefold,
    /// `3 3`: the row and the column on the 9×9 grid.
    CodinGame,
    /// `51`: the board and the square, each from 1 to 9.
    OneBased,
    /// `36`: 9 × board + square.
    Index,
    /// `5-1`: the board and the square, each from 1 to 9, as uttt.org has them.
    Utn,
    /// `d6`: the column and the rank on the grid, with `a1` at the bottom left.
    Algebraic,
    /// `ea`: the board and the square, each from `a` to `i`.
    Letters,
    /// `C/NW`: the board and the square as points of the compass.
    Compass,
    /// `x36`: the side and the index, as in the actions of uttt.ai.
    UtttAi,
}

type Symbols = [&'static str; 9];

const FROM_0: &Symbols = &["0", "1", "2", "3", "4", "5", "6", "7", "8"];
const FROM_1: &Symbols = &["1", "2", "3", "4", "5", "6", "7", "8", "9"];
const FROM_9: &Symbols = &["9", "8", "7", "6", "5", "4", "3", "2", "1"];
const LETTERS: &Symbols = &["a", "b", "c", "d", "e", "f", "g", "h", "i"];
const COMPASS: &Symbols = &["NW", "N", "NE", "W", "C", "E", "SW", "S", "SE"];

/// What the two symbols of a move stand for.
#[derive(Clone, Copy)]
enum Axes {
    BoardSquare,
    RowColumn,
    ColumnRow,
}

enum Shape {
    /// Two symbols, and what stands between them.
    Pair(Axes, &'static Symbols, &'static str, &'static Symbols),
    Index,
    SideAndIndex,
}

/// Which of two digits is out of range, and that digit, if that is all that is wrong with a move.
type OutOfRange = Option<(usize, char)>;

struct Spelling {
    name: &'static str,
    summary: &'static str,
    shape: Shape,
    /// The rules of the only tool that writes it.
    implies: Option<Rules>,
}

impl Notation {
    /// Every notation.
    pub const ALL: &[Notation] = {
        use Notation::*;
        &[Ninefold, CodinGame, OneBased, Index, Utn, Algebraic, Letters, Compass, UtttAi]
    };

    /// The notations that are only numbers, and so look alike.
    pub const NUMERIC: &[Notation] = Notation::ALL.split_at(4).0;

    /// The word for this notation in commands.
    pub const fn name(self) -> &'static str {
        self.spelling().name
    }

    /// A few words that tell a person what it means. The wording may change.
    pub const fn summary(self) -> &'static str {
        self.spelling().summary
    }

    /// A move by `side` in this notation, or `None` if the game does not have it.
    ///
    /// ```
    /// use ninefold::{Notation, Side, Ultimate};
    ///
    /// assert_eq!(Notation::Algebraic.write::<Ultimate>(Side::X, "40".parse()?).unwrap(), "d6");
    /// # Ok::<(), ninefold::ParseError>(())
    /// ```
    pub fn write<G: Grid>(self, side: Side, mv: G::Move) -> Option<String> {
        G::write_move(mv, side, self)
    }

    #[rustfmt::skip]
    const fn spelling(self) -> Spelling {
        use {Axes::*, Shape::Pair};
        const STANDARD: Option<Rules> = Some(Rules::Standard);
        let (name, shape, implies, summary) = match self {
            Self::Ninefold => ("ninefold", Pair(BoardSquare, FROM_0, "", FROM_0), None, "board then square, each 0 to 8"),
            Self::CodinGame => ("codingame", Pair(RowColumn, FROM_0, " ", FROM_0), Some(Rules::CodinGame), "row then column, each 0 to 8"),
            Self::OneBased => ("one-based", Pair(BoardSquare, FROM_1, "", FROM_1), None, "board then square, each 1 to 9"),
            Self::Index => ("index", Shape::Index, None, "9 × board + square, 0 to 80"),
            Self::Utn => ("utn", Pair(BoardSquare, FROM_1, "-", FROM_1), STANDARD, "board-square, each 1 to 9"),
            Self::Algebraic => ("algebraic", Pair(ColumnRow, LETTERS, "", FROM_9), None, "column a to i, then rank 1 to 9"),
            Self::Letters => ("letters", Pair(BoardSquare, LETTERS, "", LETTERS), STANDARD, "board then square, each a to i"),
            Self::Compass => ("compass", Pair(BoardSquare, COMPASS, "/", COMPASS), None, "board/square by the compass: NW N NE W C E SW S SE"),
            Self::UtttAi => ("uttt.ai", Shape::SideAndIndex, STANDARD, "x or o, then 0 to 80"),
        };
        Spelling { name, summary, shape, implies }
    }

    /// The rules that moves in it are read under, unless others are given or named.
    pub fn implied_rules(self) -> Option<Rules> {
        self.spelling().implies
    }

    /// The notation that `word` shows itself to be in.
    pub(crate) fn of_word(word: &str) -> Option<Notation> {
        match word.as_bytes() {
            [b'0'..=b'9'] | [b'0'..=b'9', b'0'..=b'9'] => None,
            [b'x' | b'X' | b'o' | b'O', b'0'..=b'9', ..] => Some(Notation::UtttAi),
            _ => Notation::ALL[Notation::NUMERIC.len()..]
                .iter()
                .copied()
                .find(|n| n.read(word).is_ok()),
        }
    }

    /// The notation of a move that stands by itself.
    pub(crate) fn for_word(self, word: &str) -> Notation {
        let own = Notation::of_word(word).or(word.contains('/').then_some(Notation::Compass));
        own.filter(|own| !own.looks_like_prose()).unwrap_or(self)
    }

    /// Whether a move in it may also be a word or a score, as `Hi`, `A1` and `2-1` are. Such moves
    /// are read only in a list that has no others.
    pub(crate) fn looks_like_prose(self) -> bool {
        matches!(self, Notation::Utn | Notation::Algebraic | Notation::Letters)
    }

    pub(crate) fn spell(self, side: Side, mv: UltimateMove) -> String {
        let index = 9 * mv.board() + mv.square();
        match self.spelling().shape {
            Shape::Index => index.to_string(),
            Shape::SideAndIndex => format!("{}{index}", symbol(Some(side))),
            Shape::Pair(axes, firsts, joint, seconds) => {
                let (first, second) = axes.of(mv);
                [firsts[first], joint, seconds[second]].concat()
            }
        }
    }

    /// The move, and the side that plays it if the text says, or else what is wrong.
    pub(crate) fn parse(self, text: &str) -> Result<(UltimateMove, Option<Side>), Diagnostic> {
        self.read(text).map_err(|beyond| {
            let (text, summary) = (quote(text), self.summary());
            let expected = match (self.spelling().shape, beyond) {
                (Shape::Pair(axes, symbols, ..), Some((axis, digit))) => {
                    let (axis, [first, .., last]) = (axes.names()[axis], symbols);
                    return diagnostic!("off-the-board", text, axis, digit, first, last;
                        "{text} is not a move: there is no {axis} {digit}, only {first} to {last}, so it is off the board");
                }
                (Shape::Pair(..), _) if Notation::NUMERIC.contains(&self) => "expected two digits,",
                _ => "expected",
            };
            diagnostic!("no-move", text, notation = self; "{text} is not a move: {expected} {summary}")
        })
    }

    fn read(self, text: &str) -> Result<(UltimateMove, Option<Side>), OutOfRange> {
        let index = |digits: &str| {
            let index: usize = digits.parse().ok().filter(|_| !digits.starts_with('+'))?;
            UltimateMove::new(index / 9, index % 9)
        };
        let (axes, firsts, joint, seconds) = match self.spelling().shape {
            Shape::Index => return Ok((index(text).ok_or(None)?, None)),
            Shape::SideAndIndex => {
                let (side, digits) = text.split_at_checked(1).ok_or(None)?;
                let side = side.parse().ok().and_then(holder).flatten().filter(|_| side != "0");
                return index(digits).zip(side).map(|(mv, side)| (mv, Some(side))).ok_or(None);
            }
            Shape::Pair(axes, firsts, joint, seconds) => (axes, firsts, joint, seconds),
        };
        let is_numeric = Notation::NUMERIC.contains(&self);
        let (first, second) = match joint {
            _ if is_numeric => two_digits(text),
            "" => text.split_at_checked(1),
            _ => text.split_once(joint).map(|(first, second)| (first.trim(), second.trim())),
        }
        .ok_or(None)?;
        let find = |axis, symbols: &Symbols, symbol: &str| {
            let found = symbols.iter().position(|listed| listed.eq_ignore_ascii_case(symbol));
            found.ok_or(symbol.chars().next().filter(|_| is_numeric).map(|digit| (axis, digit)))
        };
        Ok((axes.at(find(0, firsts, first)?, find(1, seconds, second)?).ok_or(None)?, None))
    }
}

named!(Notation, "notation");

impl Axes {
    fn names(self) -> [&'static str; 2] {
        match self {
            Axes::BoardSquare => ["board", "square"],
            Axes::RowColumn => ["row", "column"],
            Axes::ColumnRow => ["column", "row"],
        }
    }

    fn at(self, first: usize, second: usize) -> Option<UltimateMove> {
        match self {
            Axes::BoardSquare => UltimateMove::new(first, second),
            Axes::RowColumn => Ultimate::square_at(first, second),
            Axes::ColumnRow => Ultimate::square_at(second, first),
        }
    }

    fn of(self, mv: UltimateMove) -> (usize, usize) {
        let (row, column) = Ultimate::coordinates(mv);
        match self {
            Axes::BoardSquare => (mv.board(), mv.square()),
            Axes::RowColumn => (row, column),
            Axes::ColumnRow => (column, row),
        }
    }
}

/// Two digits, which spaces and a comma may part.
fn two_digits(text: &str) -> Option<(&str, &str)> {
    let [b'0'..=b'9', .., b'0'..=b'9'] = text.as_bytes() else { return None };
    let last = text.len() - 1;
    matches!(text[1..last].trim(), "" | ",").then(|| (&text[..1], &text[last..]))
}

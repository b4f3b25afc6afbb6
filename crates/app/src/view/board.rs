//! A board of either game, with all that is shown on top of it.

use ninefold::{BoardState, Grid, Side};
use serde::{Deserialize, Serialize};

use super::{Layers, Tone};
use crate::{Action, Browse};

/// A square's place on the whole grid, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Cell {
    /// From the top.
    pub row: usize,
    /// From the left.
    pub column: usize,
}

impl Cell {
    pub(crate) fn of<G: Grid>(mv: G::Move) -> Cell {
        let (row, column) = G::coordinates(mv);
        Cell { row, column }
    }

    pub(crate) fn to_move<G: Grid>(self) -> Option<G::Move> {
        G::square_at(self.row, self.column)
    }
}

/// The small boards with their squares. Four in a row has one, which is the whole grid.
///
/// A click on any square is [`Action::Choose`], since one that cannot be played says why. The
/// square under the pointer or, failing that, with the keyboard's focus is [`Action::Point`].
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    /// Small boards along a side: 3 or 1.
    pub boards_across: usize,
    /// Squares along a side of a small board: 3 or 5.
    pub squares_across: usize,
    /// In reading order.
    pub small_boards: Vec<SmallBoard>,
    /// The side whose colour the lit boards have. Destinations have the other's.
    pub mover: Side,
    /// What is drawn over them.
    pub layers: Layers,
    /// The one square that the Tab key stops at. The focus follows it while it is on the board.
    /// `None` once the board takes no moves, and then no square shows a focus.
    pub cursor: Option<Cell>,
    /// Whether Left and Right step through the moves while the focus is not on the board.
    pub(crate) arrows_step: bool,
    /// Whether keys have put the cursor where it is. The focus does not tell: a click gives that too.
    pub(crate) is_steered: bool,
}

/// A small board of Ultimate, or the whole board of the other game.
#[derive(Clone, Debug, PartialEq)]
pub struct SmallBoard {
    /// `None` where the game has no small boards. Otherwise its index is shown as its number.
    pub state: Option<BoardState>,
    /// Whether it is decided but can take more marks. Its large sign must then hide nothing.
    pub still_open: bool,
    /// Whether it can be played on now.
    pub lit: bool,
    /// Whether the move that is pointed at sends the opponent here.
    pub destination: bool,
    /// In reading order.
    pub squares: Vec<Square>,
}

/// One square.
#[derive(Clone, Debug, PartialEq)]
pub struct Square {
    /// Where it is.
    pub cell: Cell,
    /// Its number, such as `40`. A game without small boards writes it in the corner.
    pub name: String,
    /// All that the picture says of it, for screen readers: `Square 40: X, last move`.
    pub label: String,
    /// Who holds it.
    pub mark: Option<Side>,
    /// Whether its mark was dealt.
    pub dealt: bool,
    /// Whether its mark is the last move.
    pub last: bool,
    /// Whether a click on it does something now.
    pub inviting: bool,
    /// Whether it is the hint, or the better move of a review.
    pub suggested: bool,
    /// What playing it is worth.
    pub score: Option<SquareScore>,
    /// Its colour in a heat map, and how much of that is mixed into its tile, from 0 to 1.
    pub heat: Option<(Tone, f32)>,
}

/// A move's score, as it is written on its square.
#[derive(Clone, Debug, PartialEq)]
pub struct SquareScore {
    /// `62%`, `draw`, `win` or `loss`.
    pub head: String,
    /// A smaller second line, such as `in 7`.
    pub tail: Option<String>,
    /// `Good`, which is also bold, for the best moves.
    pub tone: Tone,
}

impl Board {
    /// Every square, board by board.
    pub fn squares(&self) -> impl Iterator<Item = &Square> {
        self.small_boards.iter().flat_map(|small| &small.squares)
    }

    /// Squares along a side of the whole grid.
    pub fn size(&self) -> usize {
        self.boards_across * self.squares_across
    }

    /// What a key does, if it is an arrow such as `ArrowUp` or `Up`. After an [`Action::Steer`] the
    /// focus goes to the cursor.
    pub fn arrow(&self, key: &str, has_focus: bool) -> Option<Action> {
        let ways = [("Up", -1, 0), ("Down", 1, 0), ("Left", 0, -1), ("Right", 0, 1)];
        let (_, down, right) =
            ways.into_iter().find(|it| it.0 == key.trim_start_matches("Arrow"))?;
        let steps = self.arrows_step && right != 0;
        match self.cursor {
            Some(_) if has_focus && (self.is_steered || !steps) => Some(Action::Steer(down, right)),
            // The first key only shows where the cursor is.
            Some(_) if !steps => Some(Action::Steer(0, 0)),
            _ => (right != 0).then_some(Browse::By(right).into()),
        }
    }
}

//! The opening explorer's table.

use super::{Chances, MoveChip};

/// The known moves from a position, with what came of their games.
#[derive(Clone, Debug, PartialEq)]
pub struct OpeningRows {
    /// The headings of the move, its games, its bar and its score.
    pub columns: [String; 4],
    /// The most played first.
    pub rows: Vec<OpeningRow>,
}

/// One move. A click anywhere on the row plays it.
#[derive(Clone, Debug, PartialEq)]
pub struct OpeningRow {
    /// The move. Its label says all that the row shows.
    pub chip: MoveChip,
    /// The number of its games.
    pub games: String,
    /// How they ended.
    pub bar: Chances,
    /// What stands over the bar, which is then faint, if the games are too few to tell.
    pub doubt: Option<String>,
    /// Such as `62%`.
    pub score: String,
    /// Such as `±3`. It may be empty.
    pub margin: String,
}

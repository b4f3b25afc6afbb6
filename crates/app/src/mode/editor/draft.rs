//! A position while it is being set up. Its JSON is a stored format.

use ninefold::{BoardState, GameKind, Grid, ParseError, Reader, Rules, Side};
use serde::{Deserialize, Serialize};

/// The lines of a small board.
const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Draft {
    /// The position on the analysis board that it began with.
    pub source: String,
    pub(super) game: GameKind,
    /// Row by row.
    pub(super) marks: Vec<Option<Side>>,
    /// Of each small board. Where both sides have a line, the marks do not tell.
    pub(super) owners: [Option<Side>; 9],
    pub(super) rules: Rules,
    pub(super) target: Option<usize>,
}

impl Draft {
    pub fn of<G: Grid>(position: &G) -> Draft {
        let mark =
            |index| G::square_at(index / G::SIZE, index % G::SIZE).and_then(|mv| position.mark(mv));
        Draft {
            source: format!("{position:#}"),
            game: G::KIND,
            marks: (0..G::SIZE * G::SIZE).map(mark).collect(),
            owners: std::array::from_fn(|board| match position.board_state(board) {
                Some(BoardState::Won(side)) => Some(side),
                _ => None,
            }),
            rules: position.rule_set().unwrap_or_default(),
            target: position.target_board(),
        }
    }

    /// Gives a square its next mark. A board goes to the first side with a line on it, for as long
    /// as that side has one.
    pub(super) fn cycle(&mut self, index: usize) {
        let Some(mark) = self.marks.get_mut(index) else { return };
        *mark = match *mark {
            None => Some(Side::X),
            Some(Side::X) => Some(Side::O),
            Some(Side::O) => None,
        };
        self.owners = std::array::from_fn(|board| {
            let mut claimants = self.owners[board].into_iter().chain(Side::BOTH);
            claimants.find(|&side| self.has_line(board, side))
        });
    }

    /// Whether either side could own a small board.
    pub(super) fn is_disputed(&self, board: usize) -> bool {
        self.rules == Rules::Original && Side::BOTH.iter().all(|&it| self.has_line(board, it))
    }

    /// The reader alone knows which positions can be, so the marks go to it as a text.
    pub(super) fn position<G: Grid>(&self) -> Result<G, ParseError> {
        let symbol = |mark: &Option<Side>| mark.map_or(".".to_owned(), |side| side.to_string());
        let word = |marks: &[Option<Side>]| marks.iter().map(symbol).collect::<String>();
        let text = if G::BOARDS > 1 {
            let boards = Vec::from_iter((0..9).map(|board| word(&self.board(board))));
            let target = self.target.map_or("-".to_owned(), |board| board.to_string());
            format!("{} {} {target}", boards.join("/"), word(&self.owners))
        } else {
            Vec::from_iter(self.marks.chunks(G::SIZE).map(word)).join("/")
        };
        Reader::new().rules(self.rules).position(&text)
    }

    fn board(&self, board: usize) -> [Option<Side>; 9] {
        let index = |square| (board / 3 * 3 + square / 3) * 9 + board % 3 * 3 + square % 3;
        std::array::from_fn(|square: usize| self.marks[index(square)])
    }

    fn has_line(&self, board: usize, side: Side) -> bool {
        let is_held = |square: &usize| self.board(board)[*square] == Some(side);
        self.game == GameKind::Ultimate && LINES.iter().any(|line| line.iter().all(is_held))
    }
}

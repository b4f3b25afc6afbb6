//! The eight rotations and reflections of the grid. Each moves the boards as it moves the squares
//! within a board, so the rules cannot tell a position from its images.

use super::{Ultimate, UltimateMove};
use crate::game::{Game, Side};

/// Where each cell of a 3×3 grid goes.
#[derive(Clone, Copy)]
pub(super) struct Symmetry([u8; 9]);

impl Symmetry {
    pub const ALL: [Symmetry; 8] = [
        Symmetry([0, 1, 2, 3, 4, 5, 6, 7, 8]),
        Symmetry([2, 5, 8, 1, 4, 7, 0, 3, 6]),
        Symmetry([8, 7, 6, 5, 4, 3, 2, 1, 0]),
        Symmetry([6, 3, 0, 7, 4, 1, 8, 5, 2]),
        Symmetry([2, 1, 0, 5, 4, 3, 8, 7, 6]),
        Symmetry([8, 5, 2, 7, 4, 1, 6, 3, 0]),
        Symmetry([6, 7, 8, 3, 4, 5, 0, 1, 2]),
        Symmetry([0, 3, 6, 1, 4, 7, 2, 5, 8]),
    ];

    pub fn of_move(self, mv: UltimateMove) -> UltimateMove {
        UltimateMove::at(self.of_cell(mv.board()), self.of_cell(mv.square()))
    }

    pub fn of_position(self, position: &Ultimate) -> Image {
        let mut image = Image { target: position.target().map(|it| self.of_cell(it)), ..EMPTY };
        for side in Side::BOTH {
            let mut marks = position.marks_of(side);
            while marks != 0 {
                let square = UltimateMove(marks.trailing_zeros() as u8);
                image.marks[side as usize] |= 1 << self.of_move(square).0;
                marks &= marks - 1;
            }
        }
        for (board, side) in (0..9).filter_map(|board| Some((board, position.owner(board)?))) {
            image.won[side as usize] |= 1 << self.of_cell(board);
        }
        image
    }

    fn of_cell(self, cell: usize) -> usize {
        self.0[cell].into()
    }
}

/// All that makes a position under given rules. X's comes first in each pair.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Image {
    marks: [u128; 2],
    won: [u16; 2],
    pub target: Option<usize>,
}

const EMPTY: Image = Image { marks: [0; 2], won: [0; 2], target: None };

impl Image {
    /// The one that all images of `position` share.
    pub fn least(position: &Ultimate) -> Image {
        Symmetry::ALL.iter().map(|it| it.of_position(position)).min().unwrap_or(EMPTY)
    }

    pub fn has(&self, side: Side, square: UltimateMove) -> bool {
        self.marks[side as usize] >> square.0 & 1 == 1
    }
}

impl Ultimate {
    /// The one of its eight rotations and reflections that stands for all of them.
    ///
    /// ```
    /// use ninefold::{Game, Rules, Ultimate};
    ///
    /// let after = |mv: &str| Ultimate::new(Rules::Standard).play(mv.parse().unwrap()).unwrap();
    /// assert_eq!(after("40").canonical(), after("48").canonical());
    /// assert_ne!(after("40").canonical(), after("41").canonical());
    /// ```
    #[must_use]
    pub fn canonical(&self) -> Ultimate {
        let Image { marks, won, target } = Image::least(self);
        Ultimate::from_parts(self.rules, marks, won, target)
    }

    /// The legal moves, in sets that are the same by symmetry. Each set has its lowest move first.
    ///
    /// ```
    /// use ninefold::{Rules, Ultimate};
    ///
    /// assert_eq!(Ultimate::new(Rules::Standard).distinct_moves().len(), 15);
    /// ```
    pub fn distinct_moves(&self) -> Vec<Vec<UltimateMove>> {
        let mut sets: Vec<(Image, Vec<UltimateMove>)> = Vec::new();
        for mv in self.legal_moves() {
            let image = Image::least(&self.play_unchecked(mv));
            match sets.iter_mut().find(|(known, _)| *known == image) {
                Some((_, moves)) => moves.push(mv),
                None => sets.push((image, vec![mv])),
            }
        }
        sets.into_iter().map(|(_, moves)| moves).collect()
    }
}

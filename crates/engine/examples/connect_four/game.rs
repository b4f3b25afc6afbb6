//! Connect Four on bitboards.
//!
//! A column takes seven bits: its six squares from the bottom up, and one that stays empty, so that
//! no line runs from one column into the next.

use ninefold::{Game, Outcome, Score, Side};

const BOTTOM_ROW: u64 = 0x0408_1020_4081;
const BOARD: u64 = BOTTOM_ROW * 0x3F;

/// A move is a column, 1 to 7. Pairs are for the side to move, and then its opponent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ConnectFour {
    discs: [u64; 2],
    /// The empty squares that would complete four.
    threats: [u64; 2],
    plies: u32,
    is_won: bool,
}

impl ConnectFour {
    /// An evaluation: the side with more threats is better off.
    pub fn evaluate(&self) -> i32 {
        100 * (self.threats[0].count_ones() as i32 - self.threats[1].count_ones() as i32)
    }

    fn taken(&self) -> u64 {
        self.discs[0] | self.discs[1]
    }

    /// The lowest empty square of each column.
    fn playable(&self) -> u64 {
        (self.taken() + BOTTOM_ROW) & BOARD
    }

    /// The playable squares that leave the opponent no win in one.
    fn safe(&self) -> u64 {
        let blocks = self.playable() & self.threats[1];
        let choice = if blocks == 0 { self.playable() } else { blocks };
        let has_two_blocks = blocks & blocks.wrapping_sub(1) != 0;
        if has_two_blocks { 0 } else { choice & !(self.threats[1] >> 1) }
    }
}

impl Game for ConnectFour {
    type Move = u8;
    const MOVE_COUNT: usize = 8;

    fn move_index(column: u8) -> usize {
        column.into()
    }

    fn side_to_move(&self) -> Side {
        if self.plies.is_multiple_of(2) { Side::X } else { Side::O }
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.is_won {
            Some(Outcome::Win(self.side_to_move().other()))
        } else {
            (self.plies == 42).then_some(Outcome::Draw)
        }
    }

    fn legal_moves(&self) -> impl ExactSizeIterator<Item = u8> + use<> {
        columns_of(if self.is_won { 0 } else { self.playable() })
    }

    fn play_unchecked(&self, column: u8) -> Self {
        let square = self.playable() & 0x3F << (7 * (column - 1));
        let (discs, empty) = (self.discs[0] | square, BOARD & !self.taken() & !square);
        ConnectFour {
            discs: [self.discs[1], discs],
            threats: [self.threats[1] & empty, completing(discs) & empty],
            plies: self.plies + 1,
            is_won: self.threats[0] & square != 0,
        }
    }

    /// The mover's discs, and a bit on top of each column.
    fn key(&self) -> u64 {
        self.discs[0] | (self.taken() + BOTTOM_ROW)
    }

    // The rest is optional, and makes the search faster.

    fn bounds(&self) -> (Score, Score) {
        if self.playable() & self.threats[0] != 0 {
            return (Score::win_in(1), Score::win_in(1));
        }
        if self.safe() == 0 {
            return (Score::loss_in(2), Score::loss_in(2));
        }
        let worst = if self.max_plies_left() < 4 { Score::DRAW } else { Score::loss_in(4) };
        let best = if self.max_plies_left() < 3 { Score::DRAW } else { Score::win_in(3) };
        (worst, best)
    }

    fn candidates(&self) -> impl Iterator<Item = u8> + use<> {
        columns_of(match (self.playable() & self.threats[0], self.safe()) {
            (0, 0) => self.playable(),
            (0, squares) | (squares, _) => squares,
        })
    }

    fn move_priority(&self, column: u8) -> i32 {
        -10 * i32::from(column.abs_diff(4))
    }

    fn max_plies_left(&self) -> u32 {
        42 - self.plies
    }
}

/// The column of each of the squares.
fn columns_of(mut squares: u64) -> impl ExactSizeIterator<Item = u8> {
    (0..squares.count_ones()).map(move |_| {
        let lowest = squares.trailing_zeros() as u8;
        squares &= squares - 1;
        lowest / 7 + 1
    })
}

/// The squares that make four with three of `discs`.
fn completing(discs: u64) -> u64 {
    let on_top = discs << 1 & discs << 2 & discs << 3;
    [6, 7, 8].into_iter().fold(on_top, |squares, step| {
        let (behind, ahead) = (|n: u32| discs << (n * step), |n: u32| discs >> (n * step));
        let (two_behind, two_ahead) = (behind(1) & behind(2), ahead(1) & ahead(2));
        squares | two_behind & (behind(3) | ahead(1)) | two_ahead & (ahead(3) | behind(1))
    })
}

//! The board and its rules.

use super::lines::{ALL_LINES, ALL_SQUARES, SQUARES_OF, Tally};
use super::symmetry::images;
use super::{Deal, FiveHeuristic};
use crate::diagnostic;
use crate::game::{Game, IllegalMove, IllegalMoveKind, Outcome, Score, Side};
use crate::games::grid::LevelHints;
use crate::games::{GameKind, Grid, Rules, bits};
use crate::search::Engine;

/// A square of [`Five`], numbered 1 to 25 in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FiveMove(pub(super) u8);

impl FiveMove {
    /// The square with this number, or `None` outside 1 to 25.
    pub const fn new(number: usize) -> Option<FiveMove> {
        if matches!(number, 1..=25) { Some(FiveMove(number as u8 - 1)) } else { None }
    }

    /// The square's number, 1 to 25.
    pub const fn number(self) -> usize {
        self.0 as usize + 1
    }
}

/// A position of four in a row on 5×5.
///
/// Four marks in an unbroken row, column or diagonal win. Games between players start from a
/// [`Deal`](crate::Deal).
///
/// ```
/// use ninefold::{Five, FiveMove, Game};
///
/// let position = Five::new().play(FiveMove::new(13).unwrap())?;
/// assert_eq!(position.to_string(), "...../...../..x../...../.....");
/// # Ok::<(), ninefold::IllegalMove>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Five {
    // The side to move comes first in both, so that no hot path indexes by side.
    marks: [u32; 2],
    pub(super) tallies: [Tally; 2],
    mover: Side,
}

impl Five {
    /// The empty board.
    pub fn new() -> Five {
        Five { marks: [0; 2], tallies: [Tally::default(); 2], mover: Side::X }
    }

    /// The position in which X and O hold these squares. X must hold as many as O, or one more.
    pub(super) fn from_marks(x: u32, o: u32) -> Five {
        let mover = if x.count_ones() > o.count_ones() { Side::O } else { Side::X };
        let marks = if mover == Side::X { [x, o] } else { [o, x] };
        let tallies = marks.map(|squares| bits(squares).fold(Tally::default(), Tally::with));
        Five { marks, tallies, mover }
    }

    /// Whether `side` holds a finished line.
    pub(super) fn has_line(&self, side: Side) -> bool {
        self.tallies[usize::from(side != self.mover)].0[3] != 0
    }

    #[inline]
    pub(super) fn open_squares(&self) -> u32 {
        ALL_SQUARES & !(self.marks[0] | self.marks[1])
    }

    /// The lines that the mover, and the opponent, have not had blocked.
    #[inline]
    pub(super) fn live_lines(&self) -> [u32; 2] {
        [ALL_LINES & !self.tallies[1].0[0], ALL_LINES & !self.tallies[0].0[0]]
    }
}

#[inline]
fn pack([mine, theirs]: [u32; 2]) -> u64 {
    u64::from(mine) << 25 | u64::from(theirs)
}

impl Default for Five {
    fn default() -> Five {
        Five::new()
    }
}

impl Game for Five {
    type Move = FiveMove;
    const MOVE_COUNT: usize = 25;

    #[inline]
    fn move_index(mv: FiveMove) -> usize {
        mv.0.into()
    }

    #[inline]
    fn side_to_move(&self) -> Side {
        self.mover
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        if self.tallies[1].0[3] != 0 {
            Some(Outcome::Win(self.mover.other()))
        } else {
            (self.open_squares() == 0).then_some(Outcome::Draw)
        }
    }

    #[inline]
    fn legal_moves(&self) -> impl ExactSizeIterator<Item = FiveMove> + use<> {
        let open = if self.tallies[1].0[3] == 0 { self.open_squares() } else { 0 };
        bits(open).map(|square| FiveMove(square as u8))
    }

    #[inline]
    fn play_unchecked(&self, mv: FiveMove) -> Five {
        Five {
            marks: [self.marks[1], self.marks[0] | 1 << mv.0],
            tallies: [self.tallies[1], self.tallies[0].with(mv.0.into())],
            mover: self.mover.other(),
        }
    }

    /// The whole position in 50 bits, so no two positions share a key.
    #[inline]
    fn key(&self) -> u64 {
        pack(self.marks)
    }

    /// The least key of the eight rotations and reflections.
    #[inline]
    fn canonical_key(&self) -> u64 {
        let [mine, theirs] = self.marks.map(images);
        (0..8).map(|symmetry| pack([mine[symmetry], theirs[symmetry]])).fold(u64::MAX, u64::min)
    }

    fn play(&self, mv: FiveMove) -> Result<Five, IllegalMove> {
        if self.outcome().is_some() {
            Err(IllegalMove::game_over())
        } else if self.mark(mv).is_some() {
            let cause = diagnostic!("square-taken", square = mv; "square {mv} is taken");
            Err(IllegalMove::of_kind(IllegalMoveKind::SquareTaken, cause))
        } else {
            Ok(self.play_unchecked(mv))
        }
    }

    #[inline]
    fn bounds(&self) -> (Score, Score) {
        self.proved_bounds()
    }

    #[inline]
    fn candidates(&self) -> impl Iterator<Item = FiveMove> + use<> {
        bits(self.worthwhile_squares()).map(|square| FiveMove(square as u8))
    }

    #[inline]
    fn move_priority(&self, mv: FiveMove) -> i32 {
        self.square_weight(mv.0.into())
    }

    #[inline]
    fn max_plies_left(&self) -> u32 {
        self.open_squares().count_ones()
    }
}

impl Grid for Five {
    const KIND: GameKind = GameKind::Five;
    const SIZE: usize = 5;
    const IS_DEALT: bool = true;
    const IS_SOLVED: bool = true;

    fn empty(_: Rules) -> Five {
        Five::new()
    }

    fn opening(_: Rules, deal: Deal, seed: u64) -> Five {
        deal.position(seed)
    }

    /// Its hash table has 1 MiB, which is plenty to solve the game.
    fn engine() -> Engine<Five> {
        Engine::new(FiveHeuristic::new()).with_small_table().always_solving().proving_by_priority()
    }

    fn square_at(row: usize, column: usize) -> Option<FiveMove> {
        (row < 5 && column < 5).then(|| FiveMove((5 * row + column) as u8))
    }

    fn coordinates(mv: FiveMove) -> (usize, usize) {
        (usize::from(mv.0 / 5), usize::from(mv.0 % 5))
    }

    fn mark(&self, square: FiveMove) -> Option<Side> {
        let holds = |side| self.marks[usize::from(side != self.mover)] >> square.0 & 1 == 1;
        Side::BOTH.into_iter().find(|&side| holds(side))
    }

    fn occupied(&self) -> usize {
        25 - self.open_squares().count_ones() as usize
    }

    fn winning_line(&self) -> Option<(FiveMove, FiveMove)> {
        let squares = SQUARES_OF[bits(self.tallies[1].0[3]).next()?];
        Some((FiveMove(squares.trailing_zeros() as u8), FiveMove(squares.ilog2() as u8)))
    }

    fn is_dead_draw(&self) -> bool {
        self.outcome().is_none() && !self.has_time_for_line(0) && !self.has_time_for_line(1)
    }
}

impl LevelHints for Five {
    const WOBBLES: Option<[f64; 5]> = Some([120.0, 70.0, 60.0, 40.0, 10.0]);
}

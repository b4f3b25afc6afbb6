//! The position, and how a move changes it.

use std::cmp::Ordering;

use super::moves::Moves;
use super::pattern::Pattern;
use super::three::{FULL, Facts, board_of, facts, squares_of};
use super::{Rules, UltimateMove};
use crate::diagnostic;
use crate::game::IllegalMoveKind::{BoardClosed, SquareTaken, WrongBoard};
use crate::game::{Game, IllegalMove, Outcome, Score, Side};

/// The target of a player who may choose the board.
pub(super) const FREE: u8 = 9;

/// A position of Ultimate tic-tac-toe.
///
/// The square that is marked names the board on which the opponent must play. A line of three wins
/// a small board, and a line of three boards wins the game. [`Rules`] settle the rest.
///
/// ```
/// use ninefold::{Game, Rules, Ultimate, UltimateMove};
///
/// let position = Ultimate::new(Rules::Standard).play(UltimateMove::new(4, 0).unwrap())?;
/// assert_eq!(position.target(), Some(0));
///
/// let elsewhere = position.play(UltimateMove::new(7, 7).unwrap()).unwrap_err();
/// assert_eq!(elsewhere.to_string(), "board 7 cannot be played: the only valid board is 0");
/// # Ok::<(), ninefold::IllegalMove>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ultimate {
    // In the pairs the side to move comes first, so no hot path indexes by side.
    /// Sets of squares, with bit 9 × board + square.
    pub(super) marks: [u128; 2],
    /// The boards' share of the hash key.
    boards_key: u64,
    /// A set of boards, as are the fields that follow.
    pub(super) won: [u16; 2],
    /// Boards that a side has not won and never can.
    pub(super) denied: [u16; 2],
    /// Undecided boards that a side wins with one more mark.
    pub(super) within_reach: [u16; 2],
    /// Boards that are won or full.
    pub(super) decided: u16,
    /// Boards that cannot be played on. All of them, once the game is over.
    pub(super) closed: u16,
    pub(super) target: u8,
    pub(super) mover: Side,
    pub(super) rules: Rules,
}

impl Ultimate {
    /// The empty board.
    pub fn new(rules: Rules) -> Ultimate {
        Ultimate::from_parts(rules, [0; 2], [0; 2], None)
    }

    /// The rules that this game is played by.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The board that must be played on, or `None` if the move is free or the game is over.
    #[inline]
    pub fn target(&self) -> Option<usize> {
        (self.target != FREE).then_some(self.target.into())
    }

    /// The position with these marks and won boards, X's first in each. Nothing is checked, but a
    /// target that cannot be played on becomes a free move.
    pub(super) fn from_parts(
        rules: Rules,
        [x, o]: [u128; 2],
        won: [u16; 2],
        target: Option<usize>,
    ) -> Ultimate {
        let mover = if x.count_ones() > o.count_ones() { Side::O } else { Side::X };
        let (marks, won) = match mover {
            Side::X => ([x, o], won),
            Side::O => ([o, x], [won[1], won[0]]),
        };
        let boards = |test: &dyn Fn(usize) -> bool| (0..9).map(|b| u16::from(test(b)) << b).sum();
        let full: u16 = boards(&|board| board_of(x | o, board) == FULL);
        let decided = full | won[0] | won[1];
        let denied = [0, 1].map(|who| {
            let blocked = boards(&|b| facts(board_of(marks[1 - who], b)).lines_avoiding == 0);
            (blocked | decided) & !won[who]
        });
        let within_reach = [0, 1].map(|who| {
            let completing = |b| facts(board_of(marks[who], b)).completing & !board_of(x | o, b);
            boards(&|board| completing(board) != 0) & !decided
        });
        let closed = match rules {
            _ if decided == FULL || won.iter().any(|&boards| facts(boards).has_line) => FULL,
            Rules::Original => full,
            _ => decided,
        };
        let target = target.filter(|board| closed >> board & 1 == 0).map_or(FREE, |b| b as u8);
        let mut position = Ultimate {
            marks,
            boards_key: 0,
            won,
            denied,
            within_reach,
            decided,
            closed,
            target,
            mover,
            rules,
        };
        position.boards_key =
            (0..9).map(|board| position.pattern(board).key(board)).fold(0, u64::wrapping_add);
        position
    }

    /// The squares that `side` has marked.
    #[inline]
    pub(super) fn marks_of(&self, side: Side) -> u128 {
        self.marks[usize::from(side != self.mover)]
    }

    /// The squares that either side has marked.
    #[inline]
    pub(super) fn taken(&self) -> u128 {
        self.marks[0] | self.marks[1]
    }

    #[inline]
    pub(super) fn owner(&self, board: usize) -> Option<Side> {
        if self.won[0] >> board & 1 == 1 {
            Some(self.mover)
        } else {
            (self.won[1] >> board & 1 == 1).then_some(self.mover.other())
        }
    }

    /// The empty squares of the boards that are not closed.
    #[inline]
    fn open_squares(&self) -> u128 {
        squares_of(!self.closed) & !self.taken()
    }

    #[inline]
    pub(super) fn moves(&self) -> Moves {
        match self.target() {
            Some(board) => Moves::on_board(board, board_of(!self.taken(), board)),
            None => Moves::anywhere(self.open_squares()),
        }
    }

    /// Records that the side that just moved has won or filled `board`.
    #[inline]
    fn decide(&mut self, board: u16, won: bool) {
        self.decided |= board;
        self.denied[0] |= board;
        if won {
            self.won[1] |= board;
        } else {
            self.denied[1] |= board;
        }
        if self.decided == FULL || facts(self.won[1]).has_line {
            self.closed = FULL;
        } else if self.rules != Rules::Original {
            self.closed |= board;
        }
    }
}

impl Game for Ultimate {
    type Move = UltimateMove;
    const MOVE_COUNT: usize = 81;

    /// 9 × board + square.
    #[inline]
    fn move_index(mv: UltimateMove) -> usize {
        mv.0.into()
    }

    #[inline]
    fn side_to_move(&self) -> Side {
        self.mover
    }

    #[inline(always)]
    fn outcome(&self) -> Option<Outcome> {
        if self.closed != FULL {
            return None;
        }
        let [mine, theirs] = [facts(self.won[0]), facts(self.won[1])];
        Some(match mine.count.cmp(&theirs.count) {
            _ if theirs.has_line => Outcome::Win(self.mover.other()),
            Ordering::Greater if self.rules == Rules::CodinGame => Outcome::Win(self.mover),
            Ordering::Less if self.rules == Rules::CodinGame => Outcome::Win(self.mover.other()),
            _ => Outcome::Draw,
        })
    }

    #[inline]
    fn legal_moves(&self) -> impl ExactSizeIterator<Item = UltimateMove> + use<> {
        self.moves()
    }

    #[inline(always)]
    fn play_unchecked(&self, mv: UltimateMove) -> Ultimate {
        let (board, square) = (mv.board(), mv.square());
        let mut next = Ultimate {
            marks: [self.marks[1], self.marks[0] | 1 << (mv.0 % 128)],
            won: [self.won[1], self.won[0]],
            denied: [self.denied[1], self.denied[0]],
            mover: self.mover.other(),
            ..*self
        };
        let mine = board_of(self.marks[0], board) | 1 << square;
        let theirs = board_of(self.marks[1], board);
        let (open, mine, theirs) = (FULL & !(mine | theirs), facts(mine), facts(theirs));
        let full = open == 0;
        let bit = 1 << board;
        next.closed |= u16::from(full) << board;
        next.denied[0] |= (u16::from(mine.lines_avoiding == 0) << board) & !next.won[0];
        let change = if mine.has_line | full | (self.decided & bit != 0) {
            if self.decided & bit == 0 {
                next.decide(bit, mine.has_line);
            }
            next.pattern(board).key(board).wrapping_sub(self.pattern(board).key(board))
        } else {
            Pattern::EMPTY.marked(self.mover, square).key(board)
        };
        next.boards_key = self.boards_key.wrapping_add(change);
        let reach = |before: u16, facts: &Facts| {
            (before & !bit | u16::from(facts.completing & open != 0) << board) & !next.decided
        };
        next.within_reach =
            [reach(self.within_reach[1], theirs), reach(self.within_reach[0], mine)];
        next.target = if next.closed >> square & 1 == 0 { square as u8 } else { FREE };
        next
    }

    /// A hash that leaves out who holds which square of a decided board, since that cannot matter.
    #[inline]
    fn key(&self) -> u64 {
        let rest = u64::from(self.target) << 3 | (self.rules as u64) << 1 | self.mover as u64;
        self.boards_key ^ rest
    }

    fn play(&self, mv: UltimateMove) -> Result<Ultimate, IllegalMove> {
        let (board, square) = (mv.board(), mv.square());
        let (kind, reason) = match self.target() {
            _ if self.outcome().is_some() => return Err(IllegalMove::game_over()),
            Some(target) if target != board => (
                WrongBoard,
                diagnostic!("wrong-board", board, target; "board {board} cannot be played: the only valid board is {target}"),
            ),
            _ if board_of(self.taken(), board) == FULL => {
                (BoardClosed, diagnostic!("board-full", board; "board {board} is full"))
            }
            _ if self.closed >> board & 1 == 1 => {
                (BoardClosed, diagnostic!("board-won", board; "board {board} is already won"))
            }
            _ if self.taken() >> mv.0 & 1 == 1 => (
                SquareTaken,
                diagnostic!("square-of-board-taken", square, board; "square {square} of board {board} is taken"),
            ),
            _ => return Ok(self.play_unchecked(mv)),
        };
        Err(IllegalMove::of_kind(kind, reason))
    }

    #[inline(always)]
    fn bounds(&self) -> (Score, Score) {
        self.proved_bounds()
    }

    #[inline(always)]
    fn soonest_win(&self, side: Side) -> u32 {
        if side == self.mover { self.plies_to_win(0) } else { self.plies_to_win(1) }
    }

    #[inline(always)]
    fn prospects(&self) -> [i32; 2] {
        self.winning_ways()
    }

    #[inline(always)]
    fn candidates(&self) -> impl Iterator<Item = UltimateMove> + use<> {
        self.worthwhile_moves()
    }

    #[inline]
    fn move_priority(&self, mv: UltimateMove) -> i32 {
        self.move_guess(mv)
    }

    #[inline]
    fn max_plies_left(&self) -> u32 {
        self.open_squares().count_ones()
    }
}

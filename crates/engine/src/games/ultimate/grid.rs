//! The position as a front end sees it.

use rand::rngs::Xoshiro256PlusPlus;

use super::three::LINES;
use super::{Network, Rules, Ultimate, UltimateMove};
use super::{book, forced_win};
use crate::game::{Game, Side};
use crate::games::grid::LevelHints;
use crate::games::{Deal, GameKind, Grid};
use crate::search::Engine;

/// How a small board stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BoardState {
    /// A side can still win it.
    Open,
    /// This side has won it, for good.
    Won(Side),
    /// Neither side can make a line on it any more. It can be played on until it is full.
    Tied,
}

impl Ultimate {
    /// How the board with this number stands, or `None` above 8.
    pub fn board(&self, board: usize) -> Option<BoardState> {
        (board < 9).then(|| match self.owner(board) {
            Some(side) => BoardState::Won(side),
            None if (self.denied[0] & self.denied[1]) >> board & 1 == 1 => BoardState::Tied,
            None => BoardState::Open,
        })
    }
}

fn engine(network: Network) -> Engine<Ultimate> {
    Engine::new(network).with_strategy(Some(forced_win::STRATEGY))
}

impl Grid for Ultimate {
    const KIND: GameKind = GameKind::Ultimate;
    const SIZE: usize = 9;
    const BOARDS: usize = 3;

    fn empty(rules: Rules) -> Ultimate {
        Ultimate::new(rules)
    }

    fn opening(rules: Rules, _: Deal, _: u64) -> Ultimate {
        Ultimate::new(rules)
    }

    fn engine() -> Engine<Ultimate> {
        engine(Network::new())
    }

    fn engine_with(network: Network) -> Option<Engine<Ultimate>> {
        Some(engine(network))
    }

    fn square_at(row: usize, column: usize) -> Option<UltimateMove> {
        (row < 9 && column < 9)
            .then(|| UltimateMove::at(row / 3 * 3 + column / 3, row % 3 * 3 + column % 3))
    }

    fn coordinates(mv: UltimateMove) -> (usize, usize) {
        let (board, square) = (mv.board(), mv.square());
        (board / 3 * 3 + square / 3, board % 3 * 3 + square % 3)
    }

    fn mark(&self, square: UltimateMove) -> Option<Side> {
        if self.marks_of(Side::X) >> square.0 & 1 == 1 {
            Some(Side::X)
        } else {
            (self.marks_of(Side::O) >> square.0 & 1 == 1).then_some(Side::O)
        }
    }

    fn occupied(&self) -> usize {
        self.taken().count_ones() as usize
    }

    fn winning_line(&self) -> Option<(UltimateMove, UltimateMove)> {
        let line = LINES.into_iter().find(|&line| self.won[1] & line == line)?;
        let centre = |board: u32| UltimateMove::at(board as usize, 4);
        Some((centre(line.trailing_zeros()), centre(line.ilog2())))
    }

    fn is_dead_draw(&self) -> bool {
        self.outcome().is_none() && !self.may_win(0) && !self.may_win(1)
    }

    fn rule_set(&self) -> Option<Rules> {
        Some(self.rules())
    }

    fn fen(&self) -> String {
        super::notation::fen(self)
    }

    fn target_board(&self) -> Option<usize> {
        self.target()
    }

    fn board_state(&self, board: usize) -> Option<BoardState> {
        self.board(board)
    }

    fn board_of(mv: UltimateMove) -> Option<usize> {
        Some(mv.board())
    }
}

impl LevelHints for Ultimate {
    fn book_move(&self, rng: &mut Xoshiro256PlusPlus) -> Option<UltimateMove> {
        book::choose(self, rng)
    }

    /// Under `codingame` far fewer games are drawn, so the same slip costs about twice the estimate.
    fn stakes(&self) -> f64 {
        if self.rules == Rules::CodinGame { 2.0 } else { 1.0 }
    }

    /// Under `original`, the trick is to send the opponent straight back to one board for the third
    /// time or more.
    ///
    /// A position has no history, but each such return leaves a pair of marks: the opponent's on
    /// square `s` of board `b`, and the mover's on square `b` of board `s`.
    fn springs_trap(&self, mv: UltimateMove) -> bool {
        let after = self.play_unchecked(mv);
        let Some(board) = after.target().filter(|_| self.rules == Rules::Original) else {
            return false;
        };
        let mark = |board, square| after.mark(UltimateMove::at(board, square));
        let is_return = |&square: &usize| {
            mark(board, square) == Some(after.mover) && mark(square, board) == Some(self.mover)
        };
        is_return(&mv.board()) && (0..9).filter(is_return).count() >= 3
    }
}

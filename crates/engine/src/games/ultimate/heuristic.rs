//! The hand-written evaluation, and the guess that orders moves.

use std::sync::LazyLock;

use super::pattern::Pattern;
use super::three::{FULL, facts};
use super::{Rules, Ultimate, UltimateMove};
use crate::game::Side;
use crate::games::bits;
use crate::search::Evaluator;

/// What a certain line of boards is worth.
const LINE: f32 = 900.0;
/// What a certain board is worth by itself, and where boards are counted at the end.
const BOARD: f32 = 60.0;
const COUNTED_BOARD: f32 = 220.0;
/// What the move is worth, a free move, and a move that can win a board.
const TEMPO: i32 = 30;
const FREE_MOVE: i32 = 150;
const BOARD_IN_REACH: i32 = 110;

/// The lines as lists, which the compiler unrolls.
const LINE_BOARDS: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// For each pattern, the chances of X and of O to win the board if random marks fill it.
pub(super) static CHANCES: LazyLock<Vec<[f32; 2]>> = LazyLock::new(|| {
    let mut chances = vec![[0.0; 2]; Pattern::COUNT];
    let index = |pattern: Pattern| usize::from(pattern.0);
    // A fuller board has a higher number, so what follows a pattern is known before it.
    for x in (0..=FULL).rev() {
        chances[index(Pattern::decided(Some(Side::X), x))] = [1.0, 0.0];
        chances[index(Pattern::decided(Some(Side::O), x))] = [0.0, 1.0];
        for o in (0..=FULL).rev().filter(|o| o & x == 0) {
            let open = FULL & !(x | o);
            let share = 0.5 / f32::from(facts(open).count.max(1));
            let next = bits(open.into()).flat_map(|s| [(x | 1 << s, o), (x, o | 1 << s)]);
            let next = next.map(|(x, o)| chances[index(Pattern::undecided(x, o))]);
            chances[index(Pattern::undecided(x, o))] = match (facts(x), facts(o)) {
                (x, _) if x.has_line => [1.0, 0.0],
                (_, o) if o.has_line => [0.0, 1.0],
                _ => next.fold([0.0; 2], |sum, c| [sum[0] + share * c[0], sum[1] + share * c[1]]),
            };
        }
    }
    chances
});

/// The hand-written evaluation of [`Ultimate`]: it gives each side a chance to win each board, and
/// adds up the chances of the eight lines of boards.
#[derive(Clone, Copy, Debug)]
pub struct UltimateHeuristic {
    chances: &'static [[f32; 2]],
}

impl UltimateHeuristic {
    /// The evaluation.
    pub fn new() -> UltimateHeuristic {
        UltimateHeuristic { chances: &CHANCES }
    }
}

impl Default for UltimateHeuristic {
    fn default() -> UltimateHeuristic {
        UltimateHeuristic::new()
    }
}

/// Each board's chances for X and O.
#[derive(Clone, Debug)]
pub struct BoardChances([[f32; 2]; 9]);

impl Evaluator<Ultimate> for UltimateHeuristic {
    type State = BoardChances;
    const SELECTIVE: bool = true;

    fn init(&self, position: &Ultimate) -> BoardChances {
        BoardChances(std::array::from_fn(|b| self.chances[usize::from(position.pattern(b).0)]))
    }

    #[inline]
    fn update(
        &self,
        child: &mut BoardChances,
        parent: &BoardChances,
        _: &Ultimate,
        mv: UltimateMove,
        after: &Ultimate,
    ) {
        child.0 = parent.0;
        child.0[mv.board()] = self.chances[usize::from(after.pattern(mv.board()).0)];
    }

    #[inline]
    fn evaluate(&self, BoardChances(chances): &BoardChances, position: &Ultimate) -> i32 {
        let board = if position.rules == Rules::CodinGame { COUNTED_BOARD } else { BOARD };
        let worth = |side: usize| {
            let boards: f32 = chances.iter().map(|chance| chance[side]).sum();
            LINE * expected_lines(chances, side) + board * boards
        };
        let for_x = (worth(0) - worth(1)) as i32;
        let initiative = match position.target() {
            None => FREE_MOVE,
            Some(board) if position.winning_squares(board, 0) != 0 => BOARD_IN_REACH,
            Some(_) => TEMPO,
        };
        initiative + if position.mover == Side::X { for_x } else { -for_x }
    }
}

/// The lines of boards that one side can expect, if each board goes its own way.
#[inline(always)]
pub(super) fn expected_lines(chances: &[[f32; 2]; 9], side: usize) -> f32 {
    let line = |&[a, b, c]: &[usize; 3]| chances[a][side] * chances[b][side] * chances[c][side];
    LINE_BOARDS.iter().map(line).sum()
}

impl Ultimate {
    /// The squares that would win `board` for the mover (0) or the opponent (1).
    #[inline]
    fn winning_squares(&self, board: usize, who: usize) -> u16 {
        if self.decided >> board & 1 == 0 { self.completing_squares(board, who) } else { 0 }
    }

    /// Winning or saving a board is good. Giving a free move, or a board to win, is bad.
    #[inline]
    pub(super) fn move_guess(&self, mv: UltimateMove) -> i32 {
        let (board, square) = (mv.board(), mv.square());
        let wins = |who| i32::from(self.winning_squares(board, who) >> square & 1);
        let frees = i32::from(self.closed >> square & 1);
        let offers = i32::from(self.winning_squares(square, 1) != 0);
        200 * wins(0) + 80 * wins(1) - 250 * frees - 120 * offers
    }
}

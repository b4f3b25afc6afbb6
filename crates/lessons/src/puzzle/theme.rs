//! What a puzzle is about. Each theme is a rule on its position and its solution, and needs no
//! search.

use std::fmt;

use ninefold::{BoardState, Grid, Side};

use super::{Goal, Puzzle, PuzzleSet};

/// An idea that a puzzle shows. A puzzle has one theme or more. The key is the first move of its
/// solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PuzzleTheme {
    /// The key holds a draw, and every other move loses.
    Defence,
    /// The solver has a free move.
    FreeMove,
    /// A move of a win sends the defender to a board with three empty squares or more, and each of
    /// them loses at once.
    NoSafeSquare,
    /// The key lets the opponent win a board at once, although another move does not.
    Sacrifice,
    /// A board can be won at once, and the key wins none.
    Bait,
    /// The key takes a square with which the opponent would have won a board, or in `five` the game.
    Block,
    /// After the key the solver has two squares that would win the game, and before it had fewer.
    /// In Ultimate they are on two boards.
    TwoThreats,
    /// The win takes three moves or more, and each reply is the only legal one or has to block a
    /// four.
    ForcingMoves,
    /// In `five`, the key neither wins, threatens nor blocks.
    QuietMove,
    /// The key sends the opponent to play on a board that is already won.
    WastedMove,
    /// The key wins the game.
    WinInOne,
    /// The win takes two or three moves.
    ShortWin,
    /// The win takes four moves or more.
    LongWin,
}

use PuzzleTheme::*;

impl PuzzleTheme {
    /// Every theme, in the order in which they are offered.
    pub const ALL: [PuzzleTheme; 13] = [
        Defence,
        FreeMove,
        NoSafeSquare,
        Sacrifice,
        Bait,
        Block,
        TwoThreats,
        ForcingMoves,
        QuietMove,
        WastedMove,
        WinInOne,
        ShortWin,
        LongWin,
    ];

    /// The word for it in commands, links and the catalogue.
    pub const fn name(self) -> &'static str {
        match self {
            Defence => "defence",
            FreeMove => "free-move",
            NoSafeSquare => "no-safe-square",
            Sacrifice => "sacrifice",
            Bait => "bait",
            Block => "block",
            TwoThreats => "two-threats",
            ForcingMoves => "forcing-moves",
            QuietMove => "quiet-move",
            WastedMove => "wasted-move",
            WinInOne => "win-in-one",
            ShortWin => "short-win",
            LongWin => "long-win",
        }
    }

    /// The theme of this name.
    pub fn find(name: &str) -> Option<PuzzleTheme> {
        PuzzleTheme::ALL.into_iter().find(|theme| theme.name().eq_ignore_ascii_case(name))
    }

    /// Whether `set` has enough puzzles of this theme to offer it.
    pub fn is_in(self, set: PuzzleSet) -> bool {
        match self {
            Defence | FreeMove | NoSafeSquare => set == PuzzleSet::Standard,
            WastedMove => set == PuzzleSet::Original,
            QuietMove => set == PuzzleSet::Five,
            Sacrifice | Bait => set != PuzzleSet::Five,
            TwoThreats => set != PuzzleSet::Original,
            ForcingMoves => set != PuzzleSet::Standard,
            Block | WinInOne | ShortWin | LongWin => true,
        }
    }

    pub(super) fn fits<G: Grid>(self, puzzle: &Puzzle<G>) -> bool {
        let (start, key) = (puzzle.position(), puzzle.solution()[0]);
        let (solver, after) = (start.side_to_move(), start.play_unchecked(key));
        let (has_boards, goes_on) = (G::BOARDS > 1, after.outcome().is_none());
        let length = puzzle.moves_to_win();
        match self {
            Defence => puzzle.goal() == Goal::Draw,
            FreeMove => has_boards && start.target_board().is_none(),
            NoSafeSquare => puzzle
                .defences()
                .last()
                .is_some_and(|last| last.target_board().is_some() && last.legal_moves().len() >= 3),
            Sacrifice => {
                let is_safe = |after: G| after.outcome().is_none() && !can_complete(&after);
                has_boards
                    && can_complete(&after)
                    && start.legal_moves().any(|mv| is_safe(start.play_unchecked(mv)))
            }
            Bait => has_boards && can_complete(start) && !completes(start, solver, key),
            Block => goes_on && completes(start, solver.other(), key),
            TwoThreats => goes_on && threats(&after, solver) >= 2 && threats(start, solver) < 2,
            ForcingMoves => {
                let is_forced = |at: G| match has_boards {
                    true => at.legal_moves().len() == 1,
                    false => threats(&at, solver) > 0,
                };
                length >= Some(3) && puzzle.defences().all(is_forced)
            }
            QuietMove => {
                !has_boards && goes_on && threats(&after, solver) == 0 && !Block.fits(puzzle)
            }
            WastedMove => {
                let target = after.target_board().filter(|_| goes_on);
                matches!(target.and_then(|it| after.board_state(it)), Some(BoardState::Won(_)))
            }
            WinInOne => length == Some(1),
            ShortWin => matches!(length, Some(2 | 3)),
            LongWin => length >= Some(4),
        }
    }
}

impl fmt::Display for PuzzleTheme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Whether the side to move can win a small board, or in `five` the game.
fn can_complete<G: Grid>(position: &G) -> bool {
    position.legal_moves().any(|mv| completes(position, position.side_to_move(), mv))
}

/// Whether a mark of `side` on an empty square would win its small board, or in `five` the game.
fn completes<G: Grid>(position: &G, side: Side, square: G::Move) -> bool {
    let board = G::board_of(square);
    let holds = |row, column| {
        G::square_at(row, column)
            .is_some_and(|it| G::board_of(it) == board && position.mark(it) == Some(side))
    };
    board.is_none_or(|board| position.board_state(board) == Some(BoardState::Open))
        && run_through(G::coordinates(square), holds) >= if board.is_some() { 3 } else { 4 }
}

/// In how many places `side` would win the game with one mark: small boards, or in `five` squares.
fn threats<G: Grid>(position: &G, side: Side) -> usize {
    let holds = |row, column| {
        column < 3 && position.board_state(3 * row + column) == Some(BoardState::Won(side))
    };
    let squares = (0..G::SIZE * G::SIZE).filter_map(|it| G::square_at(it / G::SIZE, it % G::SIZE));
    let completing =
        squares.filter(|&it| position.mark(it).is_none() && completes(position, side, it));
    if G::BOARDS == 1 {
        return completing.count();
    }
    let boards: Vec<_> = completing.filter_map(G::board_of).collect();
    (0..9).filter(|it| boards.contains(it) && run_through((it / 3, it % 3), holds) >= 3).count()
}

/// The longest straight run through a cell, of that cell and those that `holds` accepts.
fn run_through((row, column): (usize, usize), holds: impl Fn(usize, usize) -> bool) -> usize {
    let reach = |down: isize, right: isize| {
        let cell = |step: isize| {
            row.checked_add_signed(step * down).zip(column.checked_add_signed(step * right))
        };
        (1..).map_while(cell).take_while(|&(row, column)| holds(row, column)).count()
    };
    let run = |(down, right)| 1 + reach(down, right) + reach(-down, -right);
    [(0, 1), (1, 0), (1, 1), (1, -1)].into_iter().map(run).fold(1, usize::max)
}

//! What a person can ask of each mode. A mode ignores the actions of the others.

use ninefold::{GameKind, Role, Rules, Side};

use crate::Action;
use crate::view::Cell;

/// Something that a person asks of the mode that is shown.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "each is described by the type that it holds")]
pub enum ModeAction {
    Browse(Browse),
    Play(PlayAction),
    Review(ReviewAction),
    Retry(RetryAction),
    Analysis(AnalysisAction),
    Draw(DrawAction),
    Edit(EditAction),
    Lesson(LessonAction),
    Puzzle(PuzzleAction),
}

/// Looking through the moves, in any mode that lists them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Browse {
    /// Shows the position after this many moves.
    To(usize),
    /// Shows the position this many moves later.
    By(isize),
}

impl Browse {
    /// Where it leads from `ply` in a game of `len` moves.
    pub(super) fn target(self, ply: usize, len: usize) -> usize {
        match self {
            Browse::To(ply) => ply.min(len),
            Browse::By(moves) => ply.saturating_add_signed(moves).min(len),
        }
    }
}

/// In a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlayAction {
    /// Takes back a turn.
    Undo,
    /// Plays it again.
    Redo,
    /// Gives up the game.
    Resign,
    /// Ends a game that nobody can win.
    AgreeDraw,
    /// Offers a draw for this side, which agrees to one that the other has offered.
    OfferDraw(Side),
    /// Turns that offer down for this side.
    DeclineDraw(Side),
    /// Begins the next game of the match.
    Rematch,
    /// Pauses a game between AIs or with clocks, or lets it go on.
    SwitchPause,
    /// Lets one of two AIs move.
    Step,
    /// Opens the review.
    Review,
    /// Plays on from the position that is shown, and keeps the real game aside.
    TryFromHere,
}

/// In a review.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReviewAction {
    /// Goes to the first of the key moves.
    Keys,
    /// Goes to those of this side.
    For(Side),
    /// Offers all moves, and goes to their summary.
    Summary,
    /// Goes to the next key move or, among all moves, to the next at fault.
    NextMistake,
    /// Shows the better move, or the fault again.
    Reveal(bool),
    /// Shows the line with this index, after this many of its moves.
    Line(usize, usize),
    /// Tries the move that is shown again.
    Retry,
    /// Plays on from the position that is shown.
    TryFromHere,
}

/// In a second try at a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RetryAction {
    /// Takes the try back.
    Again,
    /// Shows the better move.
    Reveal,
    /// Goes on to the next mistake.
    Continue,
    /// Plays on after the try.
    PlayOn,
}

/// On the analysis board.
#[derive(Clone, Debug, PartialEq)]
pub enum AnalysisAction {
    /// Plays these moves.
    Play(Vec<Cell>),
    /// Shows the position after these moves, or after those of them that the analysis has.
    Show(Vec<Cell>),
    /// Makes the variation that is shown the main line.
    Promote,
    /// Deletes the move that is shown, and all after it.
    Delete,
    /// Brings back what was last deleted, or else goes back a move.
    Undo,
    /// Changes the comment on the move that is shown.
    Comment(String),
    /// Begins to set up a position.
    SetUp,
    /// Offers a game from the position that is shown, or withdraws the offer.
    PlayOn,
    /// Chooses the person's side in that game, and their opponent.
    Pair(Side, Role),
    /// Begins it.
    Begin,
}

/// Drawing arrows on the analysis board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DrawAction {
    /// Begins one at the square on which the mouse's right button is pressed.
    From(Cell),
    /// Ends it where that is released, which may be on no square.
    To(Option<Cell>),
    /// Lets chosen squares be the ends of arrows, or be moves again.
    Switch,
    /// Removes those of the position that is shown.
    Clear,
}

/// While a position is being set up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EditAction {
    /// Goes to the empty board of a game.
    Game(GameKind),
    /// Empties the board.
    Clear,
    /// Goes back to the position that it began with.
    Reset,
    /// Gives a board on which both sides have a line to this one.
    Owner(usize, Side),
    /// Sets the rules of Ultimate.
    Rules(Rules),
    /// Sets the board to play on.
    Target(Option<usize>),
    /// Analyses the position.
    Done,
}

/// In a lesson.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LessonAction {
    /// Shows the answer.
    Reveal,
    /// Goes on to the next step or lesson.
    Continue,
}

/// In a puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PuzzleAction {
    /// Shows the solution.
    Reveal,
    /// Takes back a wrong move.
    Retry,
    /// Goes on to the next puzzle, or after a miss to a new streak.
    Next,
}

macro_rules! into_action {
    ($($variant:ident($action:ty)),*) => {$(
        impl From<$action> for Action {
            fn from(action: $action) -> Action {
                Action::Mode(ModeAction::$variant(action))
            }
        }
    )*};
}

into_action! {
    Browse(Browse), Play(PlayAction), Review(ReviewAction), Retry(RetryAction),
    Analysis(AnalysisAction), Draw(DrawAction),
    Edit(EditAction), Lesson(LessonAction), Puzzle(PuzzleAction)
}

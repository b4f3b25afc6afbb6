//! The things that a person can do on a board. Each is a small type of its own, written once for
//! both games.

pub(crate) mod action;
mod context;
mod editor;
mod explore;
mod lesson;
mod live;
mod moves;
mod pace;
mod play;
mod puzzle;
mod retry;
mod review;

use std::time::Duration;

pub(crate) use context::Context;
pub(crate) use editor::{Draft, editor};
pub(crate) use explore::explore;
pub(crate) use lesson::lesson;
pub(crate) use live::{Live, LiveGame, time_control};
use ninefold::{AnyRecord, Rules};
use ninefold_lessons::{Lesson, PuzzleId, PuzzleSet, Streak};
pub(crate) use play::Play;
pub(crate) use puzzle::{Loading, puzzle};
use retry::Retry;
pub(crate) use retry::practice;
use review::Reviewing;

use crate::place::Place;
use crate::progress::Mistake;
use crate::view::{Cell, Table};
use crate::work::{Answer, Request};
use crate::{Action, Browse, ModeAction, Page};

pub(crate) trait Mode {
    /// All that it shows.
    fn table(&self, context: &Context) -> Table;

    /// Takes a click on a square, or says why not.
    fn choose(&mut self, cell: Cell, context: &Context) -> Result<Next, String>;

    /// Carries out one of its own actions.
    fn act(&mut self, action: ModeAction, context: &Context) -> Next;

    /// Shows another position, if it has a list of moves.
    fn browse(&mut self, _browse: Browse) {}

    /// How far the person has come, if that matters on coming back: a review's move, or the length
    /// of a streak.
    fn bookmark(&self) -> Option<usize> {
        None
    }

    /// Where leaving it leads.
    fn close(&self) -> Next {
        Next::Close
    }

    /// The game that it shows, to be saved or linked.
    fn record(&self) -> AnyRecord;

    /// The game that a link to it holds, if that is not the whole of its record.
    fn linked(&self) -> Option<AnyRecord> {
        None
    }

    /// Takes a game of the library that has changed elsewhere, if it works on that one.
    fn reload(&mut self, _game: &AnyRecord) {}

    /// Takes the comments and variations that an analysis has given to that game.
    fn annotate(&mut self, _game: &AnyRecord) {}

    /// The moves that lead to the position on the board, with no players, id or remarks.
    fn shown(&self) -> AnyRecord;

    /// The place that a link to it names. `None` for a game, or for a part of the mode below.
    fn place(&self) -> Option<Place> {
        None
    }

    /// Whether the scores are to be on the board, given the person's wish. `None` allows no advice.
    fn scoring(&self, wish: bool) -> Option<bool> {
        Some(wish)
    }

    /// Whether a hint may be asked for just now, where advice is allowed.
    fn allows_hint(&self) -> bool {
        true
    }

    /// Whether the analysis board may be opened from it just now.
    fn allows_analysis(&self) -> bool {
        true
    }

    /// The rules whose table of openings it needs just now.
    fn openings(&self, _context: &Context) -> Option<Rules> {
        None
    }

    /// The work that it waits for.
    fn request(&self, _context: &Context) -> Option<Request> {
        None
    }

    /// Takes a reply to that.
    fn answer(&mut self, _answer: Answer, _context: &Context) -> Next {
        Next::Stay
    }

    /// Learns that this work has failed for good. Says whether it has paused to offer another try.
    fn stall(&mut self) -> bool {
        false
    }

    /// Lets time pass, and says when it next has something to do.
    fn wake(&mut self, _context: &Context) -> Option<Duration> {
        None
    }

    /// Stops its clocks and its thinking until it is next woken, since something else is shown.
    fn put_aside(&mut self, _now: Duration) {}
}

/// What follows from a person's action.
#[must_use]
pub(crate) enum Next {
    Stay,
    /// Lays another mode over this one.
    Open(Box<dyn Mode>),
    /// Goes back to the one below.
    Close,
    /// The same, and gives it this action.
    Return(Action),
    /// Has the app carry out this action.
    Do(Action),
    /// The match has gone on to its next game.
    NewGame,
    Go(Place),
    /// Ends the mode, and shows a list in its place.
    Leave(Page),
    /// The analysis has changed.
    Annotated,
    /// Begins a game of its own from this one.
    PlayOn(Box<AnyRecord>),
    /// Begins to set up a position from this one.
    SetUp(Box<Draft>),
    /// The position that is being set up has become this.
    Drafted(Box<Draft>),
    /// Begins a new analysis with this game.
    Analyse(Box<AnyRecord>),
    /// A review has found these key mistakes, of either side.
    Reviewed(Vec<Mistake>),
    /// A first try at this mistake was right, or wrong. One of a review may join the queue by it.
    Practised {
        mistake: Box<Mistake>,
        joins: bool,
        is_right: bool,
    },
    /// This lesson is done.
    Learned(&'static Lesson),
    /// This puzzle, of this rating, is solved or failed.
    Tried(PuzzleId, u32, bool),
    /// A streak has come this far.
    Streak(PuzzleSet, Streak),
}

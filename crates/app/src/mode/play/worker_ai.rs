//! The AI as a player of the app's match. Its searches run on a worker, since the page has no
//! threads that a player could start.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use ninefold::{Ai, Grid, Player, Reply, Role, Turn};

use crate::defaults::MOVE_TIME;
use crate::view::Cell;

/// The search for the move that the match waits for.
#[derive(Clone, Copy, Default)]
pub(super) enum Search {
    #[default]
    None,
    /// With the most time that it may take, if the game has clocks.
    Wanted(Option<Duration>),
    Done(Cell),
}

/// Shared with the game screen, which hands the search to the worker and brings back its move.
#[derive(Clone, Default)]
pub(super) struct Mailbox(Arc<Mutex<Search>>);

impl Mailbox {
    pub fn open(&self) -> MutexGuard<'_, Search> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) struct WorkerAi(pub Role, pub Mailbox);

impl<G: Grid> Player<G> for WorkerAi {
    fn next_move(&mut self, turn: &Turn<'_, G>) -> Reply<G::Move> {
        let mut search = self.1.open();
        match *search {
            Search::Done(cell) => return cell.to_move::<G>().map_or(Reply::Thinking, Reply::Move),
            Search::Wanted(_) => {}
            Search::None => {
                *search = Search::Wanted(turn.clock().map(|clock| {
                    let increment = clock.control().increment();
                    Ai::time_for_move(turn.position(), clock.left(), increment, None).min(MOVE_TIME)
                }));
            }
        }
        Reply::Thinking
    }

    fn cancel(&mut self) {
        *self.1.open() = Search::None;
    }

    fn role(&self) -> Role {
        self.0
    }
}

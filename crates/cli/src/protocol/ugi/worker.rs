//! The thread that owns the AI, so that input is still read during a search.
//!
//! It does its jobs in order. A caller waits for its job unless a search is under way, so answers
//! come in the order of the commands, and `stop` is always heard.

use std::io::{self, Result, Write};
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::thread;

use ninefold::{Ai, Grid, Limits, MAX_MOVE_TIME, Player, RootMoves, SettingError, StopHandle};

use super::go::Go;
use super::info::info;
use super::{ERROR, report, say};
use crate::perft;

/// The jobs that may wait behind a search, as they do when a script is piped in.
const QUEUE: usize = 1024;
const LOST: &str = "the search has failed";

/// Work with the AI, which gives the lines that answer it.
type Job<G> = Box<dyn FnOnce(&mut Ai<G>) -> String + Send>;

pub struct Worker<G: Grid> {
    jobs: SyncSender<Job<G>>,
    /// One message for each finished job.
    done: Receiver<Result<()>>,
    unfinished: usize,
    /// Shared by the searches that were asked for since the last `stop`.
    stop: StopHandle,
    /// Ends the search of a `go infinite`, and releases its move.
    infinite: Option<(StopHandle, Sender<()>)>,
    /// The size of a table that is yet to be allocated. The protocol wants that left to `isready`.
    hash: Option<usize>,
    /// Whether the AI goes on thinking after each move that it gives.
    pub ponders: bool,
}

impl<G: Grid> Worker<G> {
    pub fn start(mut ai: Ai<G>, ponders: bool) -> Result<Worker<G>> {
        let ((jobs, queue), (finished, done)) =
            (mpsc::sync_channel::<Job<G>>(QUEUE), mpsc::channel());
        thread::Builder::new().spawn(move || {
            queue.into_iter().try_for_each(|job| {
                let answer = job(&mut ai);
                // Whoever has read a `bestmove` must find the job finished, so `submit` takes this
                // lock too before it looks.
                let mut output = io::stdout().lock();
                finished.send(output.write_all(answer.as_bytes()))
            })
        })?;
        Ok(Worker {
            jobs,
            done,
            unfinished: 0,
            stop: StopHandle::new(),
            infinite: None,
            hash: None,
            ponders,
        })
    }

    pub fn set_hash(&mut self, mib: usize) {
        self.end_infinite();
        self.hash = Some(mib);
    }

    pub fn set_threads(&mut self, threads: usize) -> Result<()> {
        self.configure(move |ai| ai.set_threads(threads).err())
    }

    /// Does what was put off. Once this returns, no work is left unless a search is under way.
    pub fn get_ready(&mut self) -> Result<()> {
        self.hash
            .take()
            .map_or(Ok(()), |mib| self.configure(move |ai| ai.set_table_size(mib).err()))
    }

    pub fn clear(&mut self) -> Result<()> {
        self.configure(|ai| {
            ai.clear();
            None
        })
    }

    /// Ends the pondering.
    pub fn rest(&mut self) -> Result<()> {
        self.configure(|ai| {
            ai.cancel();
            None
        })
    }

    pub fn search(&mut self, position: G, moves: RootMoves<G::Move>, go: &Go) -> Result<()> {
        self.get_ready()?;
        if go.movetime.is_some_and(|time| time > MAX_MOVE_TIME) {
            report(SettingError::MoveTime)?;
        }
        let (own_stop, (release, hold)) = (StopHandle::new(), mpsc::channel());
        let limits = go.limits(&position).stop_on(&self.stop).stop_on(&own_stop);
        let (hold, ponders) = (go.infinite.then_some(hold), self.ponders && !go.infinite);
        self.submit(Box::new(move |ai| {
            let mv = search(ai, &position, &moves, limits);
            if let Some(mv) = mv.filter(|_| ponders) {
                ai.ponder(&position.play_unchecked(mv));
            }
            // The move of a `go infinite` is held back until this channel closes.
            let _closed = hold.map(|hold| hold.recv());
            format!("bestmove {}\n", mv.map_or("none".to_owned(), |mv| mv.to_string()))
        }))?;
        self.infinite = go.infinite.then_some((own_stop, release));
        Ok(())
    }

    pub fn perft(&mut self, position: G, depth: u32) -> Result<()> {
        let stop = self.stop.clone();
        self.submit(Box::new(move |_| match perft::divide(&position, depth, &stop, say) {
            Ok(Some(total)) => format!("Nodes searched: {total}\n"),
            _ => "info string perft was stopped\n".to_owned(),
        }))
    }

    /// Ends the searches that were asked for so far, and no later one. Each still gives its move.
    pub fn stop(&mut self) -> Result<()> {
        std::mem::take(&mut self.stop).stop();
        self.rest()?;
        self.finish()
    }

    /// Waits for every job. Searches run to their limits, but one that has none is ended.
    pub fn finish(&mut self) -> Result<()> {
        self.end_infinite();
        (0..std::mem::take(&mut self.unfinished))
            .try_for_each(|_| self.done.recv().map_err(|_| io::Error::other(LOST))?)
    }

    /// Changes the AI, and reports what `change` finds wrong.
    fn configure(
        &mut self,
        change: impl FnOnce(&mut Ai<G>) -> Option<SettingError> + Send + 'static,
    ) -> Result<()> {
        let complaint = |error| format!("{ERROR} {error}\n");
        self.submit(Box::new(move |ai| change(ai).map(complaint).unwrap_or_default()))?;
        if self.unfinished == 1 { self.finish() } else { Ok(()) }
    }

    fn submit(&mut self, job: Job<G>) -> Result<()> {
        // The job could never start otherwise.
        self.end_infinite();
        let output = io::stdout().lock();
        for written in self.done.try_iter() {
            self.unfinished -= 1;
            written?;
        }
        drop(output);
        self.unfinished += 1;
        self.jobs.send(job).map_err(|_| io::Error::other(LOST))
    }

    fn end_infinite(&mut self) {
        if let Some((stop, _release)) = self.infinite.take() {
            stop.stop();
        }
    }
}

fn search<G: Grid>(
    ai: &mut Ai<G>,
    position: &G,
    moves: &RootMoves<G::Move>,
    limits: Limits,
) -> Option<G::Move> {
    let unheard = StopHandle::new();
    let choice = ai.choose_among(position, moves, &limits.stop_on(&unheard), |analysis| {
        if say(info(analysis)).is_err() {
            unheard.stop();
        }
    });
    Some(choice.expect("the moves were checked")?.best_move())
}

//! The thread that owns the AI, so that input is still read during a search.
//!
//! It does its jobs in order. A caller waits for its job unless a search is under way, so answers
//! come in the order of the commands, and `stop` is always heard.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::thread;

use anyhow::{Context, Result};
use ninefold::{Ai, Grid, Limits, MAX_MOVE_TIME, RootMoves, SettingError, StopHandle};

use super::command::Setting;
use super::go::Go;
use super::info::info;
use super::{ERROR, report, say};
use crate::args::value;
use crate::perft;

/// The jobs that may wait behind a search, as they do when a script is piped in.
const QUEUE: usize = 1024;
const LOST: &str = "the search has failed";

enum Job<G: Grid> {
    Set(Setting),
    Clear,
    /// With a `hold`, the move is not given until that channel closes.
    Search {
        position: G,
        moves: RootMoves<G::Move>,
        limits: Limits,
        hold: Option<Receiver<()>>,
    },
    Perft {
        position: G,
        depth: u32,
        stop: StopHandle,
    },
}

pub struct Worker<G: Grid> {
    jobs: SyncSender<Job<G>>,
    /// One message for each finished job.
    done: Receiver<io::Result<()>>,
    unfinished: usize,
    /// Shared by the searches that were asked for since the last `stop`.
    stop: StopHandle,
    /// Ends the search of a `go infinite`, and releases its move.
    infinite: Option<(StopHandle, Sender<()>)>,
    /// The size of a table that is yet to be allocated. The protocol wants that left to `isready`.
    hash: Option<usize>,
}

impl<G: Grid> Worker<G> {
    pub fn start(mut ai: Ai<G>) -> io::Result<Worker<G>> {
        let ((jobs, queue), (finished, done)) = (mpsc::sync_channel(QUEUE), mpsc::channel());
        thread::Builder::new().spawn(move || {
            queue.into_iter().try_for_each(|job| {
                let answer = work(&mut ai, job);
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
        })
    }

    pub fn set(&mut self, setting: Setting) -> Result<()> {
        let Setting::Hash(mib) = setting else { return self.perform(Job::Set(setting)) };
        self.end_infinite();
        self.hash = Some(mib);
        Ok(())
    }

    /// Does what was put off. Once this returns, no work is left unless a search is under way.
    pub fn get_ready(&mut self) -> Result<()> {
        self.hash.take().map_or(Ok(()), |mib| self.perform(Job::Set(Setting::Hash(mib))))
    }

    pub fn clear(&mut self) -> Result<()> {
        self.perform(Job::Clear)
    }

    pub fn search(&mut self, position: G, moves: RootMoves<G::Move>, go: &Go) -> Result<()> {
        self.get_ready()?;
        if go.movetime.is_some_and(|time| time > MAX_MOVE_TIME) {
            report(SettingError::MoveTime)?;
        }
        let (own_stop, (release, hold)) = (StopHandle::new(), mpsc::channel());
        let limits = go.limits(&position).stop_on(&self.stop).stop_on(&own_stop);
        self.submit(Job::Search { position, moves, limits, hold: go.infinite.then_some(hold) })?;
        self.infinite = go.infinite.then_some((own_stop, release));
        Ok(())
    }

    pub fn perft(&mut self, position: G, depth: u32) -> Result<()> {
        self.submit(Job::Perft { position, depth, stop: self.stop.clone() })
    }

    /// Ends the searches that were asked for so far, and no later one. Each still gives its move.
    pub fn stop(&mut self) -> Result<()> {
        std::mem::take(&mut self.stop).stop();
        self.finish()
    }

    /// Waits for every job. Searches run to their limits, but one that has none is ended.
    pub fn finish(&mut self) -> Result<()> {
        self.end_infinite();
        (0..std::mem::take(&mut self.unfinished))
            .try_for_each(|_| Ok(self.done.recv().context(LOST)??))
    }

    fn perform(&mut self, job: Job<G>) -> Result<()> {
        self.submit(job)?;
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
        self.jobs.send(job).ok().context(LOST)
    }

    fn end_infinite(&mut self) {
        if let Some((stop, _release)) = self.infinite.take() {
            stop.stop();
        }
    }
}

/// Returns the lines that answer the job.
fn work<G: Grid>(ai: &mut Ai<G>, job: Job<G>) -> String {
    let applied = match job {
        Job::Set(Setting::Hash(mib)) => ai.set_table_size(mib),
        Job::Set(Setting::Threads(threads)) => {
            value::useful_threads(threads).and_then(|threads| ai.set_threads(threads))
        }
        Job::Clear => {
            ai.clear();
            Ok(())
        }
        Job::Search { position, moves, limits, hold } => {
            let mv = search(ai, &position, &moves, limits);
            if let Some(hold) = hold {
                let _closed = hold.recv();
            }
            return format!("bestmove {}\n", mv.map_or("none".to_owned(), |mv| mv.to_string()));
        }
        Job::Perft { position, depth, stop } => {
            return match perft::divide(&position, depth, &stop, say) {
                Ok(Some(total)) => format!("Nodes searched: {total}\n"),
                _ => "info string perft was stopped\n".to_owned(),
            };
        }
    };
    applied.map_or_else(|error| format!("{ERROR} {error}\n"), |()| String::new())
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

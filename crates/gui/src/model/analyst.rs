//! The engine's opinion of the position that is shown.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use ninefold::{Analysis, Engine, GameKind, Grid, Limits, Score, Side};

use super::job::Job;

const HINT_TIME: Duration = Duration::from_millis(700);
/// After this an analysis of Ultimate rests, so that a window left open costs nothing. One of
/// `five` always goes on to its proof.
const ANALYSIS_TIME: Duration = Duration::from_secs(8);

#[derive(Clone, Copy, PartialEq)]
pub enum Question {
    BestMove,
    EveryMove,
}

/// Searches in the background, for one question about one position at a time.
pub struct Analyst<G: Grid> {
    /// One engine serves every question, since its table speeds up the next one.
    engine: Arc<Mutex<Engine<G>>>,
    asked: Option<(G, Question)>,
    job: Option<Job<Analysis<G::Move>>>,
    /// Outlives its question, so that the evaluation bar does not jump between two positions.
    verdict: Option<(Side, Score)>,
}

impl<G: Grid> Analyst<G> {
    pub fn new() -> Analyst<G> {
        Analyst { engine: Arc::new(Mutex::new(G::engine())), asked: None, job: None, verdict: None }
    }

    /// Keeps up with what is wanted now: a new question stops the search for the old one.
    pub fn attend(&mut self, wanted: Option<(G, Question)>) {
        if self.asked != wanted {
            self.asked = wanted;
            self.job = None;
            self.job = wanted.map(|(position, question)| self.start(position, question));
        }
        if let (Some(job), Some((position, _))) = (&mut self.job, wanted) {
            job.poll();
            let fresh = job.latest().map(|analysis| (position.side_to_move(), analysis.score()));
            self.verdict = fresh.or(self.verdict);
        }
    }

    /// When to attend to it again, while it thinks.
    pub fn wait(&self) -> Option<Duration> {
        self.job.as_ref()?.wait()
    }

    pub fn is_thinking(&self) -> bool {
        self.wait().is_some()
    }

    /// The scores of all moves in `position`, as far as they are known.
    pub fn scores(&self, position: &G) -> Option<&Analysis<G::Move>> {
        self.job.as_ref().filter(|_| self.asked == Some((*position, Question::EveryMove)))?.latest()
    }

    /// The best move in `position`, once it has been thought about enough.
    pub fn best_move(&self, position: &G) -> Option<G::Move> {
        let (asked, question) = self.asked?;
        let ripe = question == Question::EveryMove || !self.is_thinking();
        Some(self.job.as_ref().filter(|_| ripe && asked == *position)?.latest()?.best_move())
    }

    /// The latest score, and the side that it is for.
    pub fn verdict(&self) -> Option<(Side, Score)> {
        self.verdict
    }

    fn start(&self, position: G, question: Question) -> Job<Analysis<G::Move>> {
        let engine = Arc::clone(&self.engine);
        Job::spawn(move |job| {
            let mut engine = engine.lock().unwrap_or_else(PoisonError::into_inner);
            let limits = Limits::new().stop_on(&job.stop);
            let report = |analysis: &Analysis<G::Move>| job.report(analysis.clone());
            match (question, G::KIND) {
                (Question::BestMove, _) => {
                    engine.search(&position, &limits.time(HINT_TIME), report)
                }
                (_, GameKind::Five) => engine.analyze(&position, &limits, report),
                _ => engine.analyze(&position, &limits.time(ANALYSIS_TIME), report),
            };
        })
    }
}

//! A game's review, while it is worked out and after.

use std::time::Duration;

use ninefold::{Grid, Match, Review, ReviewedMove};

use super::job::Job;

enum Progress<M> {
    /// This share of the moves is done.
    Partly(f32),
    Done(Review<M>),
}

pub struct Reviewer<G: Grid> {
    job: Job<Progress<G::Move>>,
}

impl<G: Grid> Reviewer<G> {
    pub(super) fn start(game: &Match<G>) -> Reviewer<G> {
        let history = game.history().clone();
        let job = Job::spawn(move |job| {
            let progress = |done, total| job.report(Progress::Partly(done as f32 / total as f32));
            if let Some(review) = Review::of(&history, &job.stop, progress) {
                job.report(Progress::Done(review));
            }
        });
        Reviewer { job }
    }

    /// Catches up with the work, and says when to do so again if it goes on.
    pub(super) fn poll(&mut self) -> Option<Duration> {
        self.job.poll();
        self.job.wait()
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        match self.job.latest() {
            Some(Progress::Partly(share)) => *share,
            Some(Progress::Done(_)) => 1.0,
            None => 0.0,
        }
    }

    pub fn review(&self) -> Option<&Review<G::Move>> {
        match self.job.latest()? {
            Progress::Done(review) => Some(review),
            Progress::Partly(_) => None,
        }
    }

    /// The move with this number, counted from 1.
    pub fn reviewed(&self, ply: usize) -> Option<&ReviewedMove<G::Move>> {
        self.review()?.moves().get(ply.checked_sub(1)?)
    }

    /// What should have been played instead of that move, if it was at fault.
    pub fn better_move(&self, ply: usize) -> Option<G::Move> {
        self.reviewed(ply).filter(|mv| mv.judgement().is_some()).map(ReviewedMove::best_move)
    }

    /// The first move at fault after that one, or else from the start.
    pub fn next_fault(&self, ply: usize) -> Option<usize> {
        let plies = (ply + 1..=self.review()?.moves().len()).chain(1..=ply);
        plies.into_iter().find(|&ply| self.better_move(ply).is_some())
    }
}

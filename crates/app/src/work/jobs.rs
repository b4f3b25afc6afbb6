//! Keeping the lanes at work on what is wanted now.

use super::{Job, Lane, Request};
use crate::Effect;

/// How often a request is started before it is given up.
const TRIES: u8 = 3;

/// What each lane was last asked.
#[derive(Debug, Default)]
pub(crate) struct Jobs {
    lanes: [Option<LaneState>; 2],
    last_id: u64,
}

#[derive(Debug)]
struct LaneState {
    request: Request,
    /// `None` once it has ended, or has failed.
    running: Option<Job>,
    tries_left: u8,
}

impl Jobs {
    /// A new request cancels the old one. The same one again changes nothing, unless it has failed.
    pub fn schedule(&mut self, lane: Lane, wanted: Option<Request>, effects: &mut Vec<Effect>) {
        let state = &mut self.lanes[lane as usize];
        if state.as_ref().map(|state| &state.request) != wanted.as_ref() {
            effects.extend(state.as_ref().and_then(|state| state.running).map(Effect::Cancel));
            *state = wanted.map(|request| LaneState { request, running: None, tries_left: TRIES });
        }
        if let Some(state) = state.as_mut().filter(|it| it.running.is_none() && it.tries_left > 0) {
            self.last_id += 1;
            let job = Job { lane, id: self.last_id };
            (state.running, state.tries_left) = (Some(job), state.tries_left - 1);
            effects.push(Effect::Start(job, state.request.clone()));
        }
    }

    pub fn is_running(&self, job: Job) -> bool {
        self.lanes[job.lane as usize].as_ref().is_some_and(|state| state.running == Some(job))
    }

    pub fn finish(&mut self, lane: Lane) {
        if let Some(state) = &mut self.lanes[lane as usize] {
            (state.running, state.tries_left) = (None, 0);
        }
    }

    /// Says whether the lane's request will be tried again.
    pub fn fail(&mut self, lane: Lane) -> bool {
        self.lanes[lane as usize].as_mut().is_some_and(|state| {
            state.running = None;
            state.tries_left > 0
        })
    }
}

//! Keeping the lanes at work on what is wanted now.

use super::{Job, Lane, Request};
use crate::Effect;

/// How often a request is started before it is given up.
const TRIES: u8 = 3;

/// What each lane was last asked.
#[derive(Debug, Default)]
pub(crate) struct Jobs {
    lanes: [Option<Asked>; 2],
    last_id: u64,
}

#[derive(Debug)]
struct Asked {
    request: Request,
    /// `None` once it has ended, or has failed.
    running: Option<Job>,
    tries_left: u8,
}

impl Jobs {
    /// A new request cancels the old one. The same one again changes nothing, unless it has failed.
    pub fn attend(&mut self, lane: Lane, wanted: Option<Request>, effects: &mut Vec<Effect>) {
        let asked = &mut self.lanes[lane as usize];
        if asked.as_ref().map(|asked| &asked.request) != wanted.as_ref() {
            effects.extend(asked.as_ref().and_then(|asked| asked.running).map(Effect::Cancel));
            *asked = wanted.map(|request| Asked { request, running: None, tries_left: TRIES });
        }
        if let Some(asked) = asked.as_mut().filter(|it| it.running.is_none() && it.tries_left > 0) {
            self.last_id += 1;
            let job = Job { lane, id: self.last_id };
            (asked.running, asked.tries_left) = (Some(job), asked.tries_left - 1);
            effects.push(Effect::Start(job, asked.request.clone()));
        }
    }

    pub fn is_running(&self, job: Job) -> bool {
        self.lanes[job.lane as usize].as_ref().is_some_and(|asked| asked.running == Some(job))
    }

    pub fn finish(&mut self, lane: Lane) {
        if let Some(asked) = &mut self.lanes[lane as usize] {
            (asked.running, asked.tries_left) = (None, 0);
        }
    }

    /// Says whether the lane's request will be tried again.
    pub fn fail(&mut self, lane: Lane) -> bool {
        self.lanes[lane as usize].as_mut().is_some_and(|asked| {
            asked.running = None;
            asked.tries_left > 0
        })
    }
}

//! Ninefold's own AI, in the arena's process.

use std::time::Duration;

use ninefold::{Ai, History, Level, Limits, SettingError, Side, StopHandle};

use super::{Entrant, Fault, Playable, Player};
use crate::process::Deadline;

pub struct BuiltIn<G: Playable> {
    /// `None` for the full search with the hand-written evaluation.
    level: Option<Level>,
    entrant: Entrant,
    limits: Limits,
    /// Made anew for each game, so that no game depends on which ones its thread played before.
    ai: Option<Ai<G>>,
}

impl<G: Playable> BuiltIn<G> {
    pub fn new(level: Option<Level>, entrant: &Entrant, stop: &StopHandle) -> Self {
        let mut limits = Limits::new().stop_on(stop);
        if let Some(time) = entrant.time {
            limits = limits.time(time);
        }
        if let Some(nodes) = entrant.nodes {
            limits = limits.nodes(nodes);
        }
        BuiltIn { level, entrant: entrant.clone(), limits, ai: None }
    }

    fn ready_ai(&self, seed: u64) -> Result<Ai<G>, SettingError> {
        let mut ai = match self.level {
            Some(level) => Ai::at_level(level, seed),
            None => {
                let mut engine = G::heuristic_engine();
                engine.set_seed(seed);
                Ai::new(engine, Limits::new())
            }
        };
        ai.set_threads(self.entrant.threads.unwrap_or(1))?;
        match self.entrant.hash {
            Some(mib) => ai.set_table_size(mib)?,
            None => ai.clear(),
        }
        Ok(ai)
    }
}

impl<G: Playable> Player<G> for BuiltIn<G> {
    fn begin(&mut self, _: &History<G>, _: Side, seed: u64) -> Result<(), Fault> {
        // Dropped first, so that the new table can take the memory of the old one.
        self.ai = None;
        self.ai = Some(self.ready_ai(seed).map_err(|error| Fault::Fatal(error.into()))?);
        Ok(())
    }

    fn time(&self) -> Option<Duration> {
        self.entrant.time
    }

    fn choose(&mut self, game: &History<G>, _: Deadline) -> Result<G::Move, Fault> {
        let ai = self.ai.as_mut().expect("the game has begun");
        let choice = ai.choose(game.position(), &self.limits, |_| {});
        Ok(choice.expect("the game is not over").best_move())
    }
}

//! Ninefold's own AI, in the arena's process.

use ninefold::{Ai, Engine, History, Level, Limits, SettingError, Side, StopHandle};

use super::{Entrant, Playable, Player, Turn, empty_board};
use crate::fault::Fault;
use crate::time_control::TimeControl;

pub struct BuiltIn<G: Playable> {
    /// `None` for the full search with the entrant's network, or else the hand-written evaluation.
    level: Option<Level>,
    entrant: Entrant,
    limits: Limits,
    ai: Option<Ai<G>>,
}

impl<G: Playable> BuiltIn<G> {
    pub fn new(level: Option<Level>, entrant: &Entrant, stop: &StopHandle) -> Self {
        let mut limits = Limits::new().stop_on(stop);
        if let Some(nodes) = entrant.nodes {
            limits = limits.nodes(nodes);
        }
        BuiltIn { level, entrant: entrant.clone(), limits, ai: None }
    }

    /// Whether its games can be the same in every run. Then each needs an AI with its own seed,
    /// whichever games its thread played before. Otherwise clearing the last one is quicker.
    fn is_repeatable(&self) -> bool {
        self.entrant.nodes.is_some() || self.level.is_some_and(|level| level != Level::Max)
    }

    fn loaded_engine(&self) -> Option<Engine<G>> {
        self.entrant.network.clone().and_then(G::engine_with)
    }

    fn ready_ai(&self, seed: u64) -> Result<Ai<G>, SettingError> {
        let mut ai = match self.level {
            Some(level) => Ai::at_level(level, seed),
            None => {
                let mut engine = self.loaded_engine().unwrap_or_else(G::heuristic_engine);
                engine.set_seed(seed);
                Ai::new(engine, Limits::new())
            }
        };
        if let Some(overrides) = self.entrant.overrides {
            overrides.apply(&mut ai);
        }
        ai.set_threads(self.entrant.threads.unwrap_or(1))?;
        match self.entrant.hash {
            Some(mib) => ai.set_table_size(mib)?,
            None => ai.clear(),
        }
        Ok(ai)
    }
}

impl<G: Playable> Player<G> for BuiltIn<G> {
    fn begin(&mut self, opening: &History<G>, _: Side, seed: u64) -> Result<(), Fault> {
        let (is_repeatable, loaded) = (self.is_repeatable(), self.loaded_engine());
        match &mut self.ai {
            // An engine builds its tables in its first search, which must not be on the clock.
            None => {
                _ = loaded.unwrap_or_else(G::engine).search(
                    &empty_board(opening),
                    &Limits::new().depth(1),
                    |_| {},
                )
            }
            Some(ai) if !is_repeatable => {
                if let Some(overrides) = self.entrant.overrides {
                    overrides.apply(ai);
                }
                ai.clear();
                return Ok(());
            }
            Some(_) => {}
        }
        // Dropped first, so that the new table can take the memory of the old one.
        self.ai = None;
        self.ai = Some(self.ready_ai(seed).map_err(|error| Fault::Fatal(error.into()))?);
        Ok(())
    }

    #[cfg(feature = "tune")]
    fn set_overrides(&mut self, overrides: super::Overrides) {
        self.entrant.overrides = Some(overrides);
    }

    fn choose(&mut self, game: &History<G>, turn: Turn) -> Result<G::Move, Fault> {
        let ai = self.ai.as_mut().expect("the game has begun");
        let limits = self.limits.clone();
        let limits = match turn.time {
            Some(TimeControl::PerMove(time)) => limits.time(time),
            Some(TimeControl::Clock { left, increment }) => limits.clock(left, increment, None),
            None => limits,
        };
        let choice = ai.choose(game.position(), &limits, |_| {});
        Ok(choice.expect("the game is not over").best_move())
    }
}

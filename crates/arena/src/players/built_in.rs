//! Ninefold's own AI, in the arena's process.

use ninefold::{Ai, History, Limits, Player, Reply, SettingError, Turn};

use super::{Contestant, Kind, Playable, empty_board};
use crate::time_limit::TimeLimit;

/// It searches on the thread of its game. Each game has a new one with its own seed, so the games
/// do not depend on which thread plays them.
pub struct BuiltIn<G: Playable> {
    ai: Ai<G>,
    limits: Limits,
    time: Option<TimeLimit>,
}

impl<G: Playable> BuiltIn<G> {
    pub fn begin(own: &Contestant, opening: &History<G>, seed: u64) -> Result<Self, SettingError> {
        let entrant = &own.entrant;
        let loaded = || entrant.network.clone().and_then(G::engine_with);
        // An engine builds its tables in its first search, which must not be on the clock.
        own.warm_up.call_once(|| {
            let mut engine = loaded().unwrap_or_else(G::engine);
            engine.search(&empty_board(opening), &Limits::new().depth(1), |_| {});
        });
        let mut ai = if let Kind::Level(level) = entrant.kind {
            Ai::at_level(level, seed)
        } else {
            let mut engine = loaded().unwrap_or_else(G::heuristic_engine);
            engine.set_seed(seed);
            Ai::new(engine, Limits::new())
        };
        entrant.overrides.iter().for_each(|overrides| overrides.apply(&mut ai));
        ai.set_threads(entrant.threads.unwrap_or(1))?;
        match entrant.hash {
            Some(mib) => ai.set_table_size(mib)?,
            None => ai.clear(),
        }
        let limits = entrant.nodes.into_iter().fold(Limits::new(), Limits::nodes);
        Ok(BuiltIn { ai, limits: limits.stop_on(&own.terms.stop), time: entrant.time })
    }
}

impl<G: Playable> Player<G> for BuiltIn<G> {
    fn next_move(&mut self, turn: &Turn<'_, G>) -> Reply<G::Move> {
        let limits = self.limits.clone();
        let limits = match (self.time, turn.clock()) {
            (Some(time), Some(clock)) => {
                let (left, increment) = time.without_grace(clock);
                limits.clock(left, increment, None)
            }
            (Some(time), None) => limits.time(time.initial()),
            (None, _) => limits,
        };
        let choice = self.ai.choose(turn.position(), &limits, |_| {});
        Reply::Move(choice.expect("the game is not over").best_move())
    }
}

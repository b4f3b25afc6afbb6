//! One game, with the rules and the clock enforced.

use std::time::{Duration, Instant};

use anyhow::Result;
use ninefold::{Grid, History, Side, StopHandle};

use crate::fault::Fault;
use crate::players::Player;
use crate::process::Deadline;
use crate::results::{Forfeit, Reason, Thinking};

pub struct Referee {
    /// How late an answer may be.
    pub grace: Duration,
    /// How long a program may take where no time limit applies.
    pub timeout: Duration,
    pub stop: StopHandle,
}

/// A game that was played or forfeited. Players go by their place on the command line.
pub struct Finished<G: Grid> {
    pub history: History<G>,
    pub winner: Option<usize>,
    pub forfeit: Option<Forfeit>,
    pub thinking: [Thinking; 2],
}

impl Referee {
    /// Plays a game in which `players[x]` is X. `None` if the match was stopped meanwhile.
    pub fn play<G: Grid>(
        &self,
        players: &mut [Box<dyn Player<G>>; 2],
        x: usize,
        opening: &History<G>,
        seeds: [u64; 2],
    ) -> Result<Option<Finished<G>>> {
        let holder = |side| if side == Side::X { x } else { 1 - x };
        let (mut history, mut thinking) = (opening.clone(), [Thinking::default(); 2]);
        let mut play_out = || {
            for side in Side::BOTH {
                let who = holder(side);
                players[who].begin(opening, side, seeds[who]).map_err(|fault| (who, fault))?;
            }
            loop {
                if let Some(outcome) = history.position().outcome() {
                    return Ok(outcome);
                }
                let who = holder(history.position().side_to_move());
                self.turn(&mut *players[who], &mut history, &mut thinking[who])
                    .map_err(|fault| (who, fault))?;
            }
        };
        let (winner, forfeit) = match play_out() {
            Ok(outcome) => (outcome.winner().map(holder), None),
            Err((who, Fault::Forfeit(forfeit))) => (Some(1 - who), Some(forfeit)),
            Err((_, Fault::Fatal(error))) => return Err(error),
            Err((_, Fault::Stopped)) => return Ok(None),
        };
        for (who, player) in players.iter_mut().enumerate() {
            player.end(forfeit.is_some() && winner != Some(who));
        }
        Ok(Some(Finished { history, winner, forfeit, thinking }))
    }

    fn turn<G: Grid>(
        &self,
        player: &mut dyn Player<G>,
        history: &mut History<G>,
        thinking: &mut Thinking,
    ) -> Result<(), Fault> {
        let allowed = player.time().map_or(Duration::MAX, |time| time.saturating_add(self.grace));
        let asked = Instant::now();
        let answer = player.choose(history, Deadline::after(allowed));
        let taken = asked.elapsed();
        // A search that was cut short gave a move that must not count.
        if self.stop.is_stopped() {
            return Err(Fault::Stopped);
        }
        let mv = answer?;
        thinking.add(taken);
        if taken > allowed {
            let detail = format!("it answered after {taken:.1?}, with {allowed:?} allowed");
            return Err(Fault::forfeit(Reason::Late, detail));
        }
        history.play(mv).map_err(|why| Fault::illegal(history.position(), mv, why))
    }
}

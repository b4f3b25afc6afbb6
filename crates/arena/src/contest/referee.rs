//! One game, with the rules and the clock enforced.

use std::time::{Duration, Instant};

use anyhow::Result;
use ninefold::{Grid, History, Side};

use crate::fault::Fault;
use crate::players::{Entrant, Playable, Player, Terms, Turn};
use crate::process::{Deadline, Transcript};
use crate::results::{Forfeit, Reason, Thinking};
use crate::time_control::Timer;

pub struct Referee<'a> {
    pub terms: &'a Terms,
}

/// A player who plays one game after another on one thread.
pub struct Seat<G: Grid> {
    /// Its index among the entrants.
    pub entrant: usize,
    pub transcript: Transcript,
    player: Box<dyn Player<G>>,
    /// As it stands at the start of a game.
    timer: Timer,
    grace: Duration,
}

impl<G: Playable> Seat<G> {
    pub fn new(entrants: &[Entrant], index: usize, terms: &Terms) -> Seat<G> {
        let (entrant, transcript) = (&entrants[index], Transcript::default());
        let player = entrant.player(terms, &transcript);
        Seat {
            entrant: index,
            transcript,
            player,
            timer: Timer::new(entrant.time),
            grace: entrant.grace(terms),
        }
    }

    /// As [`Player::set_overrides`].
    #[cfg(feature = "tune")]
    pub fn set_overrides(&mut self, overrides: crate::players::Overrides) {
        self.player.set_overrides(overrides);
    }
}

/// A game that was played or forfeited. Players go by their place in the pairing.
pub struct Finished<G: Grid> {
    pub history: History<G>,
    pub winner: Option<usize>,
    pub forfeit: Option<Forfeit>,
    pub thinking: [Thinking; 2],
}

impl Referee<'_> {
    /// Plays a game in which `seats[x]` is X. `None` if the match was stopped meanwhile.
    pub fn play<G: Grid>(
        &self,
        seats: &mut [Seat<G>; 2],
        x: usize,
        opening: &History<G>,
        seeds: [u64; 2],
    ) -> Result<Option<Finished<G>>> {
        let holder = |side| if side == Side::X { x } else { 1 - x };
        let (mut history, mut thinking) = (opening.clone(), [Thinking::default(); 2]);
        let mut timers = seats.each_ref().map(|seat| seat.timer);
        let mut play_out = || {
            for side in Side::BOTH {
                let who = holder(side);
                seats[who].player.begin(opening, side, seeds[who]).map_err(|fault| (who, fault))?;
            }
            loop {
                if let Some(outcome) = history.position().outcome() {
                    return Ok(outcome);
                }
                let who = holder(history.position().side_to_move());
                let [own, other] = timers.get_disjoint_mut([who, 1 - who]).expect("there are two");
                self.turn(&mut seats[who], &mut history, own, other, &mut thinking[who])
                    .map_err(|fault| (who, fault))?;
            }
        };
        let (winner, forfeit) = match play_out() {
            Ok(outcome) => (outcome.winner().map(holder), None),
            Err((who, Fault::Forfeit(forfeit))) => (Some(1 - who), Some(forfeit)),
            Err((_, Fault::Fatal(error))) => return Err(error),
            Err((_, Fault::Stopped)) => return Ok(None),
        };
        for (who, seat) in seats.iter_mut().enumerate() {
            seat.player.end(forfeit.is_some() && winner != Some(who));
        }
        Ok(Some(Finished { history, winner, forfeit, thinking }))
    }

    fn turn<G: Grid>(
        &self,
        Seat { player, grace, .. }: &mut Seat<G>,
        history: &mut History<G>,
        timer: &mut Timer,
        opponents_timer: &Timer,
        thinking: &mut Thinking,
    ) -> Result<(), Fault> {
        let start_time = player.start_time();
        let allowed =
            player.time(timer.control.map(|time| time.limit())).map_or(Duration::MAX, |time| {
                time.saturating_add(start_time)
                    .saturating_add(*grace)
                    .saturating_sub(timer.overdrawn)
            });
        let (asked, deadline) = (Instant::now(), Deadline::after(allowed));
        let turn = Turn { time: timer.control, opponents_time: opponents_timer.control, deadline };
        let answer = player.choose(history, turn);
        let taken = asked.elapsed();
        // A search that was cut short gave a move that must not count.
        if self.terms.stop.is_stopped() {
            return Err(Fault::Stopped);
        }
        let mv = answer?;
        thinking.add(taken);
        timer.spend(taken.saturating_sub(start_time));
        if taken > allowed {
            let detail = format!("it answered after {taken:.1?}, with {allowed:.1?} allowed");
            return Err(Fault::forfeit(Reason::Late, detail));
        }
        history.play(mv).map_err(|why| Fault::illegal(history.position(), mv, why))
    }
}

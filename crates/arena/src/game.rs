//! One game between two contestants. The engine's [`Match`] plays it, and this adds the time limit
//! for a move and the reasons for a forfeit.

use std::sync::Arc;
use std::time::Instant;

use anyhow::Result;
use ninefold::{Clock, Grid, History, Match, Record, Seat, Side, Step};

use crate::fault::Fault;
use crate::players::{Contestant, Playable};
use crate::results::{Forfeit, Reason, Thinking};

/// A game that was played or forfeited. Players go by their place in the pairing.
pub struct Finished<G: Grid> {
    pub history: History<G>,
    pub winner: Option<usize>,
    pub forfeit: Option<Forfeit>,
    pub thinking: [Thinking; 2],
}

/// Plays a game in which `pair[x]` is X. `None` if the match was stopped meanwhile.
pub fn play<G: Playable>(
    pair: &[Arc<Contestant>; 2],
    x: usize,
    opening: &History<G>,
    seeds: [u64; 2],
) -> Result<Option<Finished<G>>> {
    let holder = |side: Side| x ^ side as usize;
    let seat = |side| {
        let (who, opponent) = (holder(side), &pair[holder(side.other())].entrant);
        pair[who].seat(opening, side, seeds[who], opponent.time).map_err(|fault| (who, fault))
    };
    let (mut game, mut thinking) = (None, [Thinking::default(); 2]);
    let mut play_out = || {
        let sides = Side::BOTH.map(|side| &*pair[holder(side)]);
        let game = game.insert(begin(opening, sides, seat(Side::X)?, seat(Side::O)?));
        loop {
            if let Some(ending) = game.ending() {
                return Ok(ending.outcome().winner().map(holder));
            }
            let who = holder(game.position().side_to_move());
            step(game, &pair[who], &mut thinking[who]).map_err(|fault| (who, fault))?;
        }
    };
    let (winner, forfeit) = match play_out() {
        Ok(winner) => (winner, None),
        Err((who, Fault::Forfeit(forfeit))) => (Some(1 - who), Some(forfeit)),
        Err((_, Fault::Fatal(error))) => return Err(error),
        Err((_, Fault::Stopped)) => return Ok(None),
    };
    (0..2).for_each(|who| pair[who].end_game(forfeit.is_some() && winner != Some(who)));
    let history = game.as_ref().map_or(opening, Match::history).clone();
    Ok(Some(Finished { history, winner, forfeit, thinking }))
}

/// A match that stands after `opening`, with the clocks of X's and O's contestants.
pub fn begin<G: Grid>(
    opening: &History<G>,
    sides: [&Contestant; 2],
    x: Seat<G>,
    o: Seat<G>,
) -> Match<G> {
    let mut referee = Record::new(opening.clone()).referee().clone();
    for (side, contestant) in Side::BOTH.into_iter().zip(sides) {
        let grace = contestant.extra_time(opening.position(), side);
        referee.set_clock(side, contestant.entrant.time.and_then(|time| time.with_grace(grace)));
    }
    Match::with_referee(referee, x, o)
}

/// Has `mover` make its move in time.
pub fn step<G: Grid>(
    game: &mut Match<G>,
    mover: &Contestant,
    thinking: &mut Thinking,
) -> Result<(), Fault> {
    let (ply, clock) = (game.moves().len(), game.clock(game.position().side_to_move()));
    let allowed = clock.map_or_else(|| mover.move_time(game.position()), Clock::left);
    let asked = Instant::now();
    let step = game.step(None, allowed);
    let taken = asked.elapsed();
    mover.take_fault()?;
    thinking.add(taken);
    if taken > allowed || !matches!(step, Ok(Step::Moved(..))) {
        game.rewind(ply);
        let detail = format!("it answered after {taken:.1?}, with {allowed:.1?} allowed");
        return Err(Fault::forfeit(Reason::Late, detail));
    }
    Ok(())
}

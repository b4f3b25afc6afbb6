//! A live game: the engine's referee, with what play over a network adds to it.
//!
//! Every time here is the server's uptime, summed over all of its runs. So no clock runs while the
//! server is down.

mod view;

use std::cell::OnceCell;
use std::time::Duration;

use ninefold::{Act, Ending, Game as _, GameId, Level, Offer, Refusal, Side};
use ninefold_wire::{Cause, GameAct, Move, OpenOffer, Setup, Status, Winner};
use serde::{Deserialize, Serialize};

use crate::audience::Audience;
use crate::error::{Error, Result};
use crate::input::time_control;
use crate::limits::{Client, Limits};
use crate::player::Player;
use crate::referee::{AnyReferee, with};
use crate::secret::{Key, random};

/// The most lag that a player can have saved up, and what each move adds.
const LAG_QUOTA: Duration = Duration::from_millis(500);
const LAG_GAIN: Duration = Duration::from_millis(100);
/// In a slower game it is normal to go away between moves, so there is no claim.
const LONGEST_CLAIMABLE_MS: u64 = 3_600_000;

/// What is stored beside the saved game's text.
#[derive(Serialize, Deserialize)]
pub struct Facts {
    pub setup: Setup,
    /// X and O.
    pub players: [Option<Player>; 2],
    pub room: Option<String>,
    pub next: Option<GameId>,
    /// Whether both have moved. A takeback does not undo that.
    pub started: bool,
    revision: u64,
    /// When this turn began, or the wait for a player.
    since: Duration,
    aborted: bool,
    /// What ended the game, where the referee's ending does not say.
    cause: Option<Cause>,
    offer: Option<OpenOffer>,
}

pub struct Game {
    pub id: GameId,
    pub facts: Facts,
    pub referee: AnyReferee,
    pub audience: Audience,
    /// Whose limit on open games this one counts against.
    pub opener: Option<Client>,
    /// When each side last sent a request or closed a socket.
    seen: [Duration; 2],
    /// The lag that each side can still be forgiven, if it reports its thinking times.
    lag_quota: [Option<Duration>; 2],
    /// The saved game's text at this revision.
    record: OnceCell<String>,
}

impl Game {
    pub fn new(
        setup: Setup,
        mut referee: AnyReferee,
        players: [Option<Player>; 2],
        now: Duration,
    ) -> Game {
        let id = GameId::new(random());
        with!(referee in &mut referee => {
            referee.set_id(id);
            for side in Side::BOTH {
                referee.set_clock(side, setup.clock.and_then(time_control));
            }
        });
        let facts = Facts {
            setup,
            players,
            room: None,
            next: None,
            started: false,
            revision: 0,
            since: now,
            aborted: false,
            cause: None,
            offer: None,
        };
        Game::restore(id, facts, referee, now)
    }

    /// A saved game has no offer and its clocks are stopped, so this brings them back.
    pub fn restore(id: GameId, facts: Facts, mut referee: AnyReferee, now: Duration) -> Game {
        with!(referee in &mut referee => {
            if let Some((by, offer)) = facts.offer.and_then(|it| Some((it.by, offer_of(it.act)?))) {
                let _ = referee.apply(by, Act::Offer(offer), facts.since);
            }
            if facts.started {
                referee.resume(facts.since);
            }
        });
        let (audience, opener, lag_quota, record) = Default::default();
        Game { id, facts, referee, audience, opener, seen: [now; 2], lag_quota, record }
    }

    /// Must follow each change.
    pub fn next_revision(&mut self) {
        self.facts.revision += 1;
        self.record.take();
    }

    pub fn ending(&self) -> Option<Ending> {
        with!(referee in &self.referee => referee.ending())
    }

    pub fn result(&self) -> Option<Winner> {
        self.ending().map(|ending| ending.outcome().winner().into())
    }

    pub fn status(&self) -> Status {
        match self.ending() {
            Some(_) => Status::Finished,
            None if self.facts.aborted => Status::Aborted,
            None if self.facts.players.iter().any(Option::is_none) => Status::Waiting,
            None => Status::Playing,
        }
    }

    /// Whether it ended with nobody having joined. Such a game is not kept.
    pub fn is_withdrawn(&self) -> bool {
        self.facts.aborted && self.facts.players.iter().any(Option::is_none)
    }

    pub fn to_move(&self) -> Option<Side> {
        let side = with!(referee in &self.referee => referee.history().position().side_to_move());
        (self.status() == Status::Playing).then_some(side)
    }

    pub fn level_to_move(&self) -> Option<Level> {
        self.player(self.to_move()?)?.level
    }

    pub fn ply(&self) -> usize {
        with!(referee in &self.referee => referee.history().moves().len())
    }

    pub fn player(&self, side: Side) -> Option<&Player> {
        self.facts.players[side as usize].as_ref()
    }

    /// The side that `key` plays, which is thereby seen to be there.
    pub fn identify(&mut self, key: Option<Key>, now: Duration) -> Result<Side> {
        let has_key =
            |&side: &Side| key.is_some() && self.player(side).and_then(|it| it.key) == key;
        let side = Side::BOTH.into_iter().find(has_key);
        let side = side.ok_or_else(|| Error::forbidden("this token has no seat in this game"))?;
        self.seen[side as usize] = now;
        Ok(side)
    }

    /// When the side to move runs out of time, if its clock runs.
    pub fn deadline(&self) -> Option<Duration> {
        with!(referee in &self.referee => referee.deadline())
    }

    /// When the server must end the game by itself, if nothing happens before.
    pub fn due(&self, limits: &Limits) -> Option<Duration> {
        let expiry = self.facts.since + limits.expiry;
        match self.to_move() {
            None => (self.status() == Status::Waiting).then_some(expiry),
            Some(_) if !self.facts.started => self.facts.setup.clock.map(|_| expiry),
            // A move that was made in time may still be on its way.
            Some(side) => {
                Some(self.deadline()? + self.lag_quota[side as usize].unwrap_or_default())
            }
        }
    }

    /// Ends a game that is [due](Game::due).
    pub fn time_out(&mut self, now: Duration) {
        let ending = with!(referee in &mut self.referee => referee.check_time(now));
        (self.facts.aborted, self.facts.offer) = (ending.is_none(), None);
    }

    pub fn join(&mut self, player: Player, now: Duration) -> Result<Side> {
        let free = Side::BOTH.into_iter().find(|&side| self.player(side).is_none());
        let side = free.ok_or_else(|| Error::conflict("seat_taken", "both seats are taken"))?;
        (self.facts.players[side as usize], self.facts.since) = (Some(player), now);
        Ok(side)
    }

    /// Whether `side` has made this move already, so that this is a retry.
    pub fn has_played(&self, side: Side, mv: &Move) -> bool {
        with!(referee in &self.referee => {
            let history = referee.history();
            history.moves().get(mv.ply).is_some_and(|&made| mv.text.parse().ok() == Some(made))
                && history.positions()[mv.ply].side_to_move() == side
        })
    }

    pub fn play(&mut self, side: Side, mv: &Move, now: Duration) -> Result<()> {
        self.ensure_playing()?;
        if mv.ply != self.ply() {
            let why = format!("the next move is ply {}, not {}", self.ply(), mv.ply);
            return Err(Error::conflict("wrong_ply", why));
        }
        let quota = self.lag_quota[side as usize].unwrap_or(LAG_QUOTA);
        let taken = now - self.facts.since;
        let lag = mv.think_ms.map(|ms| taken.saturating_sub(Duration::from_millis(ms)).min(quota));
        let is_mover = self.to_move() == Some(side);
        let at = if is_mover { now - lag.unwrap_or_default() } else { self.before_deadline(now) };
        with!(referee in &mut self.referee => {
            referee.apply(side, Act::Move(mv.text.parse().map_err(Error::invalid)?), at)?;
        });
        if let Some(lag) = lag {
            let spent = if self.facts.started { lag } else { Duration::ZERO };
            self.lag_quota[side as usize] = Some((quota - spent + LAG_GAIN).min(LAG_QUOTA));
        }
        self.facts.started |= self.ply() >= 2;
        self.begin_turn(at, now);
        self.copy_offer();
        Ok(())
    }

    /// Does all but [`GameAct::Rematch`], which makes another game.
    pub fn act(&mut self, side: Side, act: GameAct, now: Duration, limits: &Limits) -> Result<()> {
        let theirs = self.facts.offer.filter(|offer| offer.by != side).map(|offer| offer.act);
        match act {
            GameAct::Abort => return self.abort(),
            GameAct::Decline if theirs == Some(GameAct::Rematch) => {
                self.facts.offer = None;
                return Ok(());
            }
            _ => self.ensure_playing()?,
        }
        let (ply, at) = (self.ply(), self.before_deadline(now));
        match (act, offer_of(act)) {
            (GameAct::Claim, _) => {
                let is_due = self.claimable_at(limits).is_some_and(|time| time <= now);
                if !is_due || self.to_move() == Some(side) {
                    return Err(Error::not_now(
                        "the other player has not been gone for long enough",
                    )
                    .because("not_gone"));
                }
                return self.settle(Some(Some(side).into()), Cause::Gone, now);
            }
            (_, Some(_)) if self.player(side.other()).is_some_and(|it| it.level.is_some()) => {
                return Err(Error::not_now("a level takes no offers"));
            }
            _ => with!(referee in &mut self.referee => {
                let act = match offer_of(act) {
                    Some(_) if theirs == Some(act) => Act::Accept,
                    Some(offer) => Act::Offer(offer),
                    None if act == GameAct::Resign => Act::Resign,
                    None => Act::Decline,
                };
                referee.apply(side, act, at)?;
            }),
        }
        if self.ply() != ply {
            self.begin_turn(at, now);
        }
        self.copy_offer();
        Ok(())
    }

    /// Offers or accepts a rematch. Says whether it is now to begin.
    pub fn ask_rematch(&mut self, side: Side) -> Result<bool> {
        if self.facts.room.is_some() || !self.status().is_over() {
            return Err(Error::not_now("a rematch follows a game between friends that is over"));
        }
        let is_agreed = self.facts.offer.is_some_and(|offer| offer.by != side);
        let is_offer = !is_agreed && self.facts.next.is_none();
        self.facts.offer = is_offer.then_some(OpenOffer { by: side, act: GameAct::Rematch });
        Ok(is_agreed)
    }

    /// Ends the game over the players' heads. With no `result` it is aborted.
    pub fn settle(&mut self, result: Option<Winner>, cause: Cause, now: Duration) -> Result<()> {
        self.ensure_playing()?;
        let at = self.before_deadline(now);
        with!(referee in &mut self.referee => match result {
            Some(Winner::X) => referee.apply(Side::O, Act::Forfeit, at)?,
            Some(Winner::O) => referee.apply(Side::X, Act::Forfeit, at)?,
            Some(Winner::Draw) => {
                for side in Side::BOTH {
                    if referee.ending().is_none() {
                        referee.apply(side, Act::Offer(Offer::Draw), at)?;
                    }
                }
            }
            None => referee.pause(at),
        });
        (self.facts.aborted, self.facts.cause) = (result.is_none(), result.map(|_| cause));
        self.facts.offer = None;
        Ok(())
    }

    fn abort(&mut self) -> Result<()> {
        if self.status().is_over() {
            return Err(Refusal::GameOver.into());
        }
        if self.facts.started || self.facts.room.is_some() {
            return Err(Error::not_now(
                "only a game between friends is aborted, until both have moved",
            )
            .because("too_late_to_abort"));
        }
        (self.facts.aborted, self.facts.offer) = (true, None);
        Ok(())
    }

    /// When the side to move will have been gone for long enough to forfeit, if it has gone.
    fn claimable_at(&self, limits: &Limits) -> Option<Duration> {
        let (side, clock) = (self.to_move()?, self.facts.setup.clock?);
        let is_fast =
            clock.initial_ms.saturating_add(30 * clock.increment_ms) <= LONGEST_CLAIMABLE_MS;
        let cannot_abort = self.facts.started || self.facts.room.is_some();
        (is_fast && cannot_abort && !self.player(side)?.is_in(&self.audience))
            .then(|| self.seen[side as usize].max(self.facts.since) + limits.absence)
    }

    fn ensure_playing(&self) -> Result<()> {
        match self.status() {
            Status::Playing => Ok(()),
            Status::Waiting => Err(Error::not_now("nobody has joined yet")),
            Status::Finished | Status::Aborted => Err(Refusal::GameOver.into()),
        }
    }

    /// The time to tell the referee, so that another act does not end the wait for a lagging move.
    fn before_deadline(&self, now: Duration) -> Duration {
        self.deadline().map_or(now, |end| now.min(end.saturating_sub(Duration::from_nanos(1))))
    }

    /// The last turn `ended` before `now` if lag was forgiven, and nobody pays for the time between.
    fn begin_turn(&mut self, ended: Duration, now: Duration) {
        self.facts.since = now;
        if self.facts.started {
            with!(referee in &mut self.referee => {
                referee.pause(ended);
                referee.resume(now);
            });
        }
    }

    fn copy_offer(&mut self) {
        self.facts.offer =
            with!(referee in &self.referee => referee.offer()).map(|(by, offer)| OpenOffer {
                by,
                act: if offer == Offer::Draw { GameAct::Draw } else { GameAct::Takeback },
            });
    }
}

fn offer_of(act: GameAct) -> Option<Offer> {
    match act {
        GameAct::Draw => Some(Offer::Draw),
        GameAct::Takeback => Some(Offer::Takeback),
        _ => None,
    }
}

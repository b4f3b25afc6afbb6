//! A game that a server referees, as one of its players or a watcher sees it.

mod view;

use std::time::Duration;

use ninefold::{AnyRecord, Clock, GameId, Grid, History, Record, Side, TimeControl, for_game};
use ninefold_wire::{ClockSetup, Failure, GameState, Move, Status};

use super::{Context, Mode, Next, moves};
use crate::view::{Cell, Table};
use crate::{Browse, ModeAction, records, tr, words};

/// A move is sent again this often until the server has it, which does no harm.
const RESEND_TIME: Duration = Duration::from_secs(2);

/// A live game, from before the server has told anything of it.
pub(crate) struct Live {
    pub id: GameId,
    pub game: Option<LiveGame>,
    /// Why the server does not show it.
    pub refusal: Option<Failure>,
}

/// A live game as it was last heard of.
pub(crate) struct LiveGame {
    pub state: GameState,
    pub record: AnyRecord,
    /// When the state came, which is what its times count from.
    heard: Duration,
    /// When the last move came, or was taken back.
    turn_began: Duration,
    /// The person's move, which the board shows before the server has it.
    pub unconfirmed: Option<Move>,
    /// When to send that.
    send_at: Duration,
    /// How many moves are shown, while that is fewer than were played.
    browsed: Option<usize>,
    pub is_offline: bool,
    /// The code of the room to go back to.
    pub room: Option<String>,
}

impl LiveGame {
    /// Takes a state in the place of `old`, if there was one.
    pub fn new(
        state: GameState,
        old: Option<&LiveGame>,
        now: Duration,
    ) -> Result<LiveGame, String> {
        let record = state.record.parse::<AnyRecord>().map_err(words::explain)?;
        let same_turn = old.filter(|old| old.state.moves == state.moves);
        Ok(LiveGame {
            heard: now,
            turn_began: same_turn.map_or(now, |old| old.turn_began),
            unconfirmed: None,
            send_at: same_turn.map_or(now, |old| old.send_at),
            browsed: same_turn.and_then(|old| old.browsed),
            is_offline: false,
            room: None,
            state,
            record,
        })
    }

    /// Goes on sending an earlier move, if the game still waits for it.
    pub fn resume_move(&mut self, mv: Option<Move>) {
        let is_awaited =
            |mv: &Move| mv.ply == self.state.moves.len() && self.state.legal.contains(&mv.text);
        self.unconfirmed = mv.filter(is_awaited).filter(|_| self.state.to_move == self.state.you);
    }

    /// The move to send now.
    pub fn move_to_send(&mut self, now: Duration) -> Option<Move> {
        let is_due = now >= self.send_at || self.send_at > now + RESEND_TIME;
        let mv = self.unconfirmed.clone().filter(|_| is_due)?;
        self.send_at = now + RESEND_TIME;
        Some(mv)
    }

    /// When a move is next to be sent.
    pub fn next_send(&self) -> Option<Duration> {
        self.unconfirmed.as_ref().map(|_| self.send_at)
    }

    /// Until then there is an invitation in the place of the board.
    pub fn has_two_players(&self) -> bool {
        self.state.players.x.is_some() && self.state.players.o.is_some()
    }

    /// Whether the person has a seat in it, and it is not over.
    pub fn is_being_played(&self) -> bool {
        self.state.you.is_some() && !self.state.status.is_over()
    }

    pub fn name(&self, side: Side) -> String {
        self.state.players[side]
            .as_ref()
            .map_or_else(|| tr!("seat-free"), |it| words::player_online(&it.name, it.level))
    }

    /// With the move that is still on its way.
    fn history<G: Grid>(&self, record: &Record<G>) -> History<G> {
        let mut history = record.history().clone();
        let mv = self.unconfirmed.as_ref().and_then(|mv| mv.text.parse::<G::Move>().ok());
        mv.into_iter().for_each(|mv| drop(history.play(mv)));
        history
    }

    fn len(&self) -> usize {
        records::plies(&self.record) + usize::from(self.unconfirmed.is_some())
    }

    fn ply(&self) -> usize {
        self.browsed.unwrap_or(self.len())
    }

    /// Whose move the board waits for.
    fn mover(&self) -> Option<Side> {
        self.state.to_move.map(|side| if self.unconfirmed.is_some() { side.other() } else { side })
    }

    fn clock(&self, side: Side, now: Duration) -> Option<Clock> {
        let runs = self.state.started && self.state.to_move == Some(side);
        let left = self.left_of(self.state.clocks_ms?[side], if runs { now } else { self.heard });
        Some(Clock::with_left(time_control(self.state.setup.clock?)?, left))
    }

    /// How long until the game can be claimed from the one to move.
    fn until_claim(&self, now: Duration) -> Option<Duration> {
        self.state.claim_in_ms.map(|millis| self.left_of(millis, now))
    }

    /// What is left by now of a time in the state.
    fn left_of(&self, millis: u64, now: Duration) -> Duration {
        Duration::from_millis(millis).saturating_sub(now.saturating_sub(self.heard))
    }
}

pub(crate) fn time_control(clock: ClockSetup) -> Option<TimeControl> {
    let [initial, increment] = [clock.initial_ms, clock.increment_ms].map(Duration::from_millis);
    TimeControl::new(initial, increment).ok()
}

impl Mode for LiveGame {
    fn table(&self, context: &Context) -> Table {
        for_game!(record in &self.record => view::table(self, record, context))
    }

    fn choose(&mut self, cell: Cell, context: &Context) -> Result<Next, String> {
        let text = match self.mover() {
            _ if self.browsed.is_some() => Err(tr!("earlier-position")),
            None => Err(tr!("refusal-over")),
            _ if self.state.you.is_none() => Err(tr!("refusal-watching")),
            Some(side) if self.state.you != Some(side) => {
                Err(tr!("refusal-turn", name = self.name(side)))
            }
            Some(_) => for_game!(record in &self.record => {
                moves::legal(record.history().position(), cell).map(|mv| mv.to_string())
            }),
        }?;
        let think_ms = Some(context.now.saturating_sub(self.turn_began).as_millis() as u64);
        self.unconfirmed = Some(Move { ply: self.state.moves.len(), text, think_ms });
        self.send_at = context.now;
        Ok(Next::Stay)
    }

    /// Its buttons ask the server, which the app does.
    fn act(&mut self, _: ModeAction, _: &Context) -> Next {
        Next::Stay
    }

    fn browse(&mut self, browse: Browse) {
        self.browsed = Some(browse.target(self.ply(), self.len())).filter(|&ply| ply < self.len());
    }

    fn record(&self) -> AnyRecord {
        self.record.clone()
    }

    fn shown(&self) -> AnyRecord {
        for_game!(it in &self.record => Record::new(moves::until(&self.history(it), self.ply())).into())
    }

    fn scoring(&self, wish: bool) -> Option<bool> {
        (!self.is_being_played()).then_some(wish)
    }

    fn allows_hint(&self) -> bool {
        !self.is_being_played()
    }

    /// Only the faces of the clock and of the wait for a claim change by themselves.
    fn wake(&mut self, context: &Context) -> Option<Duration> {
        let is_ticking = self.state.status == Status::Playing && self.state.started;
        let clock = self.clock(self.state.to_move?, context.now);
        let tick = clock.filter(|it| is_ticking && !it.left().is_zero()).map(Clock::until_tick);
        let claim = self.until_claim(context.now).filter(|left| !left.is_zero());
        let claim = claim.map(|left| Duration::from_millis((left.subsec_millis() + 1).into()));
        tick.into_iter().chain(claim).min().map(|wait| context.now + wait)
    }
}

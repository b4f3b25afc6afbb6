//! A match, as people play it on a board: paced, paused and looked through.

mod guide;
mod view;
mod worker_ai;

use std::time::Duration;

use ninefold::{
    Act, AnyRecord, Grid, History, Human, IllegalMove, Level, Match, Name, NameError, Offer,
    Record, Role, Seat, Side, Step,
};

use self::worker_ai::{Mailbox, Search, WorkerAi};
use super::{Context, Mode, Next, Reviewing, moves};
use crate::records::{DEAL_TAG, dealing};
use crate::settings::{Dealing, Setup};
use crate::view::{Cell, Table};
use crate::work::{Answer, Request, Task};
use crate::{Browse, ModeAction, PlayAction, tr, words};

/// The time for which a person sees their own move before the AI answers it.
const ANSWER_REST: Duration = Duration::from_millis(350);

/// A person's clock is saved as it ticks, so that a reload gives no time back, but not more often
/// than this.
const CLOCK_SAVING: Duration = Duration::from_millis(900);

pub(crate) struct Play<G: Grid> {
    game: Match<G>,
    mailbox: Mailbox,
    /// Whether it is the real game, and not one that is tried beside that.
    counts: bool,
    /// How each game of the match is dealt. While the board is empty, it waits for that.
    dealing: Option<Dealing>,
    /// Another one for each game, so that a rematch is no replay.
    seed: u64,
    /// How many moves are shown, while that is fewer than were played.
    browsed: Option<usize>,
    playback: Playback,
    /// When the game last changed.
    since: Duration,
}

/// Whether a game between two AIs, or one with clocks, goes on.
#[derive(Clone, Copy, PartialEq)]
enum Playback {
    Running,
    Paused,
    OneMove,
    /// Any game is paused when the engine that it waits for cannot be run.
    Stalled,
}

impl<G: Grid> Play<G> {
    pub fn start(setup: &Setup, context: &Context) -> Result<Play<G>, NameError> {
        let player = |side: Side| Ok((setup.name(side)?, setup.roles()[side as usize]));
        let record =
            seated(History::new(G::empty(setup.rules)), [player(Side::X)?, player(Side::O)?]);
        let mut play = Play::resume(&record, context);
        play.dealing = G::IS_DEALT.then_some(setup.dealing);
        play.game.set_clock(setup.clock());
        play.begin_game(context);
        Ok(play)
    }

    /// A game between two AIs comes back paused, and so does one with clocks.
    pub fn resume(record: &Record<G>, context: &Context) -> Play<G> {
        let mailbox = Mailbox::default();
        let mut game = record.to_match(|_, role| match role {
            Role::Human => Seat::new(Human),
            _ => Seat::new(WorkerAi(role, mailbox.clone())),
        });
        game.set_time(context.now);
        Play {
            game,
            mailbox,
            counts: true,
            dealing: dealing(record),
            seed: context.seed,
            browsed: None,
            playback: Playback::Paused,
            since: context.now,
        }
    }

    /// A game that does not count, after the first `ply` moves of `record`. The person takes the
    /// side to move. An AI opponent stays, and a human one gives way to the AI.
    pub fn trial(record: &Record<G>, mut history: History<G>, context: &Context) -> Play<G> {
        if history.position().outcome().is_some() {
            history.undo();
        }
        let mover = history.position().side_to_move();
        let players = Side::BOTH.map(|side| {
            let role = match (side == mover, record.role(side)) {
                (true, _) => Role::Human,
                (false, Role::Human) => context.settings.setup.opponent(),
                (false, role) => role,
            };
            (if role == record.role(side) { record.name(side).clone() } else { role.into() }, role)
        });
        Play { counts: false, ..Play::resume(&seated(history, players), context) }
    }

    fn begin_game(&mut self, context: &Context) {
        (self.seed, self.playback) = (context.seed, Playback::Running);
        self.show_present(context);
    }

    /// A match that came with no word on its deals goes on with as many marks as it began with.
    fn rematch(&mut self, context: &Context) -> Next {
        let start = *self.game.history().start();
        let alike = Dealing { marks: Some(start.occupied()), ..Dealing::default() };
        self.dealing = self.dealing.or(G::IS_DEALT.then_some(alike));
        self.game.next_game(G::empty(start.rule_set().unwrap_or_default()));
        self.begin_game(context);
        Next::NewGame
    }

    /// The deal that the game waits for.
    fn awaited_deal(&self) -> Option<Dealing> {
        self.dealing.filter(|_| self.game.position().occupied() == 0)
    }

    /// Puts a deal in the place of the empty board.
    fn take_deal(&mut self, start: G, context: &Context) {
        // Each call swaps the sides.
        (0..2).for_each(|_| self.game.next_game(start));
        self.since = context.now;
    }

    fn ply(&self) -> usize {
        self.browsed.unwrap_or(self.game.moves().len())
    }

    fn position_shown(&self) -> &G {
        &self.game.history().positions()[self.ply()]
    }

    fn is_human(&self, side: Side) -> bool {
        self.game.seat(side).role() == Role::Human
    }

    /// Whether two AIs play.
    fn is_watched(&self) -> bool {
        !Side::BOTH.into_iter().any(|side| self.is_human(side))
    }

    fn is_timed(&self) -> bool {
        Side::BOTH.into_iter().any(|side| self.game.clock(side).is_some())
    }

    fn is_paused(&self) -> bool {
        let can_pause = self.is_watched() || self.is_timed();
        self.playback == Playback::Stalled || can_pause && self.playback == Playback::Paused
    }

    /// Whose move the game waits for.
    fn mover(&self) -> Option<Side> {
        let going_on = self.game.ending().is_none() && self.awaited_deal().is_none();
        going_on.then(|| self.game.position().side_to_move())
    }

    /// The AI that is to move, unless the game is paused.
    fn thinker(&self) -> Option<Side> {
        self.mover().filter(|&side| !self.is_human(side) && !self.is_paused())
    }

    /// The side of `max`, while a person is to move in a game that takes thought.
    fn ponderer(&self, context: &Context) -> Option<Side> {
        let waiting = self.mover().filter(|&side| self.is_human(side))?.other();
        let is_max = self.game.seat(waiting).role() == Role::Ai(Level::Max);
        (is_max && context.may_ponder && !G::IS_SOLVED && !self.is_paused()).then_some(waiting)
    }

    /// The person who would give up: the one to move, or else the only one.
    fn resigner(&self) -> Option<Side> {
        let mover = self.mover()?;
        [mover, mover.other()].into_iter().find(|&side| self.is_human(side))
    }

    /// When the AI that is to move may begin to think, if that is still to come.
    fn rest_end(&self, context: &Context) -> Option<Duration> {
        let rest = match self.playback {
            _ if guide::is_on(self, context) && !self.is_timed() => guide::ANSWER_REST,
            _ if !self.is_watched() => ANSWER_REST,
            Playback::OneMove => Duration::ZERO,
            _ => context.settings.speed.rest(),
        };
        self.thinker().map(|_| self.since + rest).filter(|&end| end > context.now)
    }

    fn name(&self, side: Side) -> String {
        let seat = self.game.seat(side);
        words::player(seat.name(), seat.role())
    }

    /// Asks the player to move. A move by a person ends a pause, and a single step begins one.
    fn step(&mut self, input: Option<G::Move>, context: &Context) -> Result<(), IllegalMove> {
        if let Step::Moved(..) = self.game.step(input, Duration::ZERO)? {
            let is_single = self.playback == Playback::OneMove;
            self.playback = if is_single { Playback::Paused } else { Playback::Running };
            self.since = context.now;
        }
        Ok(())
    }

    fn show_present(&mut self, context: &Context) {
        (self.browsed, self.since) = (None, context.now);
    }
}

impl<G: Grid> Mode for Play<G> {
    fn table(&self, context: &Context) -> Table {
        view::table(self, context)
    }

    fn choose(&mut self, cell: Cell, context: &Context) -> Result<Next, String> {
        self.game.set_time(context.now);
        match self.mover() {
            _ if self.browsed.is_some() => Err(tr!("earlier-position")),
            None if self.awaited_deal().is_some() => Err(tr!("refusal-dealing")),
            None => Err(tr!("refusal-over")),
            Some(side) if self.is_human(side) => {
                self.step(cell.to_move::<G>(), context).map_err(words::explain)
            }
            Some(side) => Err(tr!("refusal-turn", name = self.name(side))),
        }?;
        Ok(Next::Stay)
    }

    fn act(&mut self, action: ModeAction, context: &Context) -> Next {
        let ModeAction::Play(action) = action else { return Next::Stay };
        self.game.set_time(context.now);
        let changed = match action {
            PlayAction::Undo | PlayAction::Redo => {
                if self.is_watched() {
                    self.playback = Playback::Paused;
                }
                if action == PlayAction::Undo { self.game.undo() } else { self.game.redo() }
            }
            PlayAction::Resign => self.resigner().is_some_and(|side| self.game.resign(side)),
            PlayAction::AgreeDraw => self.game.agree_draw(),
            PlayAction::OfferDraw(side) => self.game.apply(side, Act::Offer(Offer::Draw)).is_ok(),
            PlayAction::DeclineDraw(side) => self.game.apply(side, Act::Decline).is_ok(),
            PlayAction::SwitchPause => {
                self.playback = if self.is_paused() { Playback::Running } else { Playback::Paused };
                false
            }
            PlayAction::Step if self.is_watched() => {
                self.playback = Playback::OneMove;
                false
            }
            PlayAction::Rematch if self.counts && self.game.ending().is_some() => {
                return self.rematch(context);
            }
            PlayAction::Review if self.counts && !self.game.moves().is_empty() => {
                return Next::Open(Box::new(Reviewing::new(Record::of_match(&self.game))));
            }
            PlayAction::TryFromHere => {
                let history = moves::until(self.game.history(), self.ply());
                let trial = Play::trial(&Record::of_match(&self.game), history, context);
                return Next::Open(Box::new(trial));
            }
            PlayAction::Step | PlayAction::Rematch | PlayAction::Review => false,
        };
        if changed {
            self.show_present(context);
        }
        Next::Stay
    }

    fn browse(&mut self, browse: Browse) {
        let played = self.game.moves().len();
        self.browsed = Some(browse.target(self.ply(), played)).filter(|&ply| ply < played);
    }

    fn record(&self) -> AnyRecord {
        let deal = self.dealing.map(Dealing::to_tag);
        deal.iter()
            .fold(Record::of_match(&self.game), |it, deal| it.with_tag(DEAL_TAG, deal))
            .into()
    }

    fn annotate(&mut self, game: &AnyRecord) {
        if let Some(record) = game.get::<G>() {
            self.game.annotate(record.tree().clone());
        }
    }

    fn shown(&self) -> AnyRecord {
        Record::new(moves::until(self.game.history(), self.ply())).into()
    }

    fn allows_hint(&self) -> bool {
        self.browsed.is_some() || self.mover().is_some_and(|side| self.is_human(side))
    }

    fn request(&self, context: &Context) -> Option<Request> {
        if self.playback == Playback::Stalled {
            return None;
        }
        let (position, seed) = (self.game.position(), self.seed);
        let (side, seed_of) =
            (position.side_to_move(), |side: Side| seed.rotate_left(32 * side as u32));
        let task = match (self.awaited_deal(), *self.mailbox.open()) {
            (Some(dealing), _) => Task::Deal { dealing, seed },
            (None, Search::Wanted(time)) => {
                Task::Move { role: self.game.seat(side).role(), seed: seed_of(side), time }
            }
            _ => Task::Ponder { seed: seed_of(self.ponderer(context)?) },
        };
        Some(task.about(History::new(*position)))
    }

    fn answer(&mut self, answer: Answer, context: &Context) -> Next {
        match answer {
            Answer::Deal(text) => {
                text.parse().into_iter().for_each(|it| self.take_deal(it, context))
            }
            Answer::Move(cell) => *self.mailbox.open() = Search::Done(cell),
            _ => {}
        }
        Next::Stay
    }

    fn stall(&mut self) -> bool {
        let is_waiting = self.thinker().is_some() || self.awaited_deal().is_some();
        if is_waiting {
            self.playback = Playback::Stalled;
        }
        is_waiting
    }

    /// The match runs while it is stepped. The AI's rest is on nobody's clock.
    fn wake(&mut self, context: &Context) -> Option<Duration> {
        let now = context.now;
        self.game.set_time(now);
        // A system clock that is set back must not hold up the game.
        self.since = self.since.min(now);
        if self.mover().is_some_and(|side| self.is_human(side)) && now >= self.since + CLOCK_SAVING
        {
            self.put_aside(now);
        }
        // The second round is for the player who follows a move of the AI's.
        for _ in 0..2 {
            if self.mover().is_none() || self.is_paused() || self.rest_end(context).is_some() {
                self.game.stop_thinking();
                return self.rest_end(context);
            }
            self.step(None, context).ok()?;
        }
        Some(now + self.game.clock(self.mover()?)?.until_tick())
    }

    fn put_aside(&mut self, now: Duration) {
        self.game.set_time(now);
        self.game.stop_thinking();
        self.since = now;
    }
}

/// A first game between these players.
fn seated<G: Grid>(history: History<G>, players: [(Name, Role); 2]) -> Record<G> {
    let seat = |record: Record<G>, (side, (name, role))| record.with_player(side, name, role);
    Side::BOTH.into_iter().zip(players).fold(Record::new(history), seat)
}

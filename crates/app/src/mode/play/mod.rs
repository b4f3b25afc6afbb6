//! A match, as people play it on a board: paced, paused and looked through.

mod view;

use std::any::Any;
use std::time::Duration;

use ninefold::{
    AnyRecord, GameKind, GameTree, Grid, History, Match, Name, NameError, Player, Record, Reply,
    Role, Rules, Seat, Side, Turn, Ultimate, for_game,
};

use super::{Context, Mode, Next, Reviewing, moves};
use crate::Command;
use crate::settings::Setup;
use crate::view::{Cell, Table};
use crate::work::{Answer, Request, Subject, Task};

/// The time for which a person sees their own move before the AI answers it.
const ANSWER_REST: Duration = Duration::from_millis(350);

pub(crate) struct Play<G: Grid> {
    game: Match<G>,
    /// Whether it is the real game, and not one that is tried beside that.
    counts: bool,
    seed: u64,
    /// The deal that the game waits for.
    deal: Option<Task>,
    /// How many moves are shown, while that is fewer than were played.
    browsed: Option<usize>,
    playback: Playback,
    /// When the game last changed.
    since: Duration,
}

/// Whether a game between two AIs goes on.
#[derive(Clone, Copy, PartialEq)]
enum Playback {
    Running,
    Paused,
    OneMove,
}

/// Sits at the board for a person, or for an AI whose moves come from a worker.
struct Proxy(Role);

impl<G: Grid> Player<G> for Proxy {
    fn next_move(&mut self, turn: &Turn<'_, G>) -> Reply<G::Move> {
        turn.input().map_or(Reply::NeedsInput, Reply::Move)
    }

    fn role(&self) -> Role {
        self.0
    }
}

impl<G: Grid> Play<G> {
    pub fn start(setup: &Setup, context: &Context) -> Result<Play<G>, NameError> {
        let player = |side: Side| Ok((setup.name(side)?, setup.roles()[side as usize]));
        let record =
            seated(History::new(G::empty(setup.rules)), [player(Side::X)?, player(Side::O)?]);
        let mut play = Play::resume(&record, context);
        play.begin_game(context);
        Ok(play)
    }

    /// A game between two AIs comes back paused.
    pub fn resume(record: &Record<G>, context: &Context) -> Play<G> {
        Play {
            game: record.to_match(|_, role| Seat::new(Proxy(role))),
            counts: true,
            seed: context.seed,
            deal: None,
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

    /// A game of `five` begins by waiting for its deal.
    fn begin_game(&mut self, context: &Context) {
        let deal = Task::Deal { dealing: context.settings.setup.dealing, seed: context.seed };
        (self.deal, self.playback) =
            ((G::KIND == GameKind::Five).then_some(deal), Playback::Running);
    }

    /// Puts a deal in the place of the empty board.
    fn take_deal(&mut self, start: G) {
        // Each call swaps the sides.
        (0..2).for_each(|_| self.game.next_game(start));
        self.deal = None;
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

    fn is_paused(&self) -> bool {
        self.is_watched() && self.playback == Playback::Paused
    }

    /// Whose move the game waits for.
    fn mover(&self) -> Option<Side> {
        let going_on = self.game.ending().is_none() && self.deal.is_none();
        going_on.then(|| self.game.position().side_to_move())
    }

    /// The AI that is to move, unless the game is paused.
    fn thinker(&self) -> Option<Side> {
        self.mover().filter(|&side| !self.is_human(side) && !self.is_paused())
    }

    /// The person who would give up: the one to move, or else the only one.
    fn resigner(&self) -> Option<Side> {
        let mover = self.mover()?;
        [mover, mover.other()].into_iter().find(|&side| self.is_human(side))
    }

    /// When the AI may begin to think.
    fn rested(&self, context: &Context) -> Duration {
        let rest = match self.playback {
            _ if !self.is_watched() => ANSWER_REST,
            Playback::OneMove => Duration::ZERO,
            _ => context.settings.speed.rest(),
        };
        self.since + rest
    }

    fn play(&mut self, cell: Cell) -> Result<(), String> {
        let played = cell.to_move::<G>().map_or(Ok(()), |mv| self.game.play(mv));
        played.map_err(|illegal| illegal.to_string())
    }

    fn show_present(&mut self, context: &Context) {
        (self.browsed, self.since) = (None, context.now);
    }

    fn rematch(&mut self, context: &Context) -> Next {
        let rules = self.game.position().as_ultimate().map_or(Rules::default(), Ultimate::rules);
        self.game.next_game(G::empty(rules));
        self.begin_game(context);
        self.show_present(context);
        Next::NewGame
    }

    /// The commands that leave the moves as they are.
    fn look(&mut self, command: &Command, context: &Context) -> Next {
        let played = self.game.moves().len();
        if let Some(ply) = moves::browsed(command, self.ply(), played) {
            self.browsed = (ply < played).then_some(ply);
        }
        match command {
            Command::SwitchPause if self.is_paused() => self.playback = Playback::Running,
            Command::SwitchPause => self.playback = Playback::Paused,
            Command::Step => self.playback = Playback::OneMove,
            Command::TryFromHere if self.browsed.is_some() => {
                let history = moves::until(self.game.history(), self.ply());
                let trial = Play::trial(&Record::of_match(&self.game), history, context);
                return Next::Open(Box::new(trial));
            }
            Command::SwitchReview if played > 0 && self.counts => {
                return Next::Open(Box::new(Reviewing::new(Record::of_match(&self.game))));
            }
            Command::Close if !self.counts => return Next::Close,
            _ => {}
        }
        Next::Stay
    }
}

impl<G: Grid> Mode for Play<G> {
    fn table(&self, context: &Context) -> Table {
        view::table(self, context)
    }

    fn choose(&mut self, cell: Cell, context: &Context) -> Result<Next, String> {
        match self.mover() {
            _ if self.browsed.is_some() => Err("this is an earlier position".to_owned()),
            None if self.deal.is_some() => Err("the marks are being dealt".to_owned()),
            None => Err("the game is over".to_owned()),
            Some(side) if self.is_human(side) => self.play(cell),
            Some(side) => Err(format!("it is {}'s turn", self.game.seat(side).name())),
        }?;
        self.show_present(context);
        Ok(Next::Stay)
    }

    fn obey(&mut self, command: Command, context: &Context) -> Next {
        let changed = match command {
            Command::Undo | Command::Redo => {
                self.playback = Playback::Paused;
                if command == Command::Undo { self.game.undo() } else { self.game.redo() }
            }
            Command::Resign => self.resigner().is_some_and(|side| self.game.resign(side)),
            Command::AgreeDraw => self.game.agree_draw(),
            Command::Rematch if self.counts && self.game.ending().is_some() => {
                return self.rematch(context);
            }
            _ => return self.look(&command, context),
        };
        if changed {
            self.show_present(context);
        }
        Next::Stay
    }

    fn record(&self) -> AnyRecord {
        Record::of_match(&self.game).into()
    }

    fn annotate(&mut self, game: &AnyRecord) {
        let tree = for_game!(record in game => record.tree() as &dyn Any);
        if let Some(tree) = tree.downcast_ref::<GameTree<G>>() {
            self.game.annotate(tree.clone());
        }
    }

    fn shown(&self) -> (Subject, Option<Side>) {
        moves::shown(&moves::until(self.game.history(), self.ply()))
    }

    fn request(&self, context: &Context) -> Option<Request> {
        let task = self.deal.clone().or_else(|| {
            let side = self.thinker().filter(|_| context.now >= self.rested(context))?;
            let (role, seed) =
                (self.game.seat(side).role(), self.seed.rotate_left(32 * side as u32));
            Some(Task::Move { role, seed })
        })?;
        Some(Subject::at(self.game.position()).ask(task))
    }

    fn answer(&mut self, answer: Answer, context: &Context) -> Next {
        self.since = context.now;
        match answer {
            Answer::Deal(text) => text.parse().into_iter().for_each(|start| self.take_deal(start)),
            Answer::Move(cell) if self.play(cell).is_ok() && self.playback == Playback::OneMove => {
                self.playback = Playback::Paused;
            }
            _ => {}
        }
        Next::Stay
    }

    fn wake(&mut self, context: &Context) -> Option<Duration> {
        // A clock that is set back must not hold up the game.
        self.since = self.since.min(context.now);
        self.thinker().map(|_| self.rested(context)).filter(|&rested| rested > context.now)
    }
}

/// A first game between these players.
fn seated<G: Grid>(history: History<G>, players: [(Name, Role); 2]) -> Record<G> {
    let seat = |record: Record<G>, (side, (name, role))| record.with_player(side, name, role);
    Side::BOTH.into_iter().zip(players).fold(Record::new(history), seat)
}

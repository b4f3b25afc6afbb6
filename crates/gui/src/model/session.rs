//! A match as the window plays it: paced, browsed, analysed and reviewed.

use std::mem;
use std::time::Duration;

use ninefold::{Grid, Match, NameError, Record, Role, Seat, Side, Step, Ultimate};

use super::analyst::{Analyst, Question};
use super::job::SHORTEST_WAIT;
use super::{Reviewer, Settings, Setup, capitalized};

/// Seconds for which a human sees their own move before the AI answers it.
const ANSWER_REST: f64 = 0.35;

/// Something that the user asks of a session. One that does not apply does nothing.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    /// Marks the square at this row and column.
    Play(usize, usize),
    Undo,
    Redo,
    Hint,
    Resign,
    AgreeDraw,
    Rematch,
    SwitchPause,
    Step,
    /// Shows the position after this many moves.
    View(usize),
    /// Shows the position this many moves later.
    Browse(isize),
    SwitchReview,
    NextMistake,
    /// Plays on from the position after this many moves, and keeps the real game aside.
    Retry(usize),
    EndRetry,
}

/// Whether a game between two AIs goes on.
#[derive(Clone, Copy, PartialEq)]
enum Playback {
    Running,
    Paused,
    OneMove,
}

pub struct Session<G: Grid> {
    game: Match<G>,
    /// How many moves are shown, while that is fewer than were played.
    browsed: Option<usize>,
    playback: Playback,
    /// When the position was first shown.
    since: Option<f64>,
    hint_wanted: bool,
    /// The last click, if it could not be played, and why.
    refusal: Option<(G::Move, String)>,
    analyst: Analyst<G>,
    reviewer: Option<Reviewer<G>>,
    /// While this is a retry: the real game, and the moves that the two share.
    aside: Option<(Box<Session<G>>, usize)>,
}

fn seat<G: Grid>(side: Side, role: Role, seed: u64) -> Seat<G> {
    Seat::for_role(role, seed.rotate_left(32 * side as u32))
}

impl<G: Grid> Session<G> {
    pub fn start(setup: &Setup, seed: u64) -> Result<Session<G>, NameError> {
        let start = G::opening(setup.rules, setup.deal(), seed);
        let named = |side| Ok(seat(side, setup.role(side), seed).named(setup.name(side)?));
        Ok(Session::new(Match::new(start, named(Side::X)?, named(Side::O)?), Playback::Running))
    }

    /// A game between two AIs comes back paused.
    pub fn resume(record: &Record<G>, seed: u64) -> Session<G> {
        Session::new(record.to_match(|side, role| seat(side, role, seed)), Playback::Paused)
    }

    fn new(game: Match<G>, playback: Playback) -> Session<G> {
        Session {
            game,
            browsed: None,
            playback,
            since: None,
            hint_wanted: false,
            refusal: None,
            analyst: Analyst::new(),
            reviewer: None,
            aside: None,
        }
    }

    pub fn game(&self) -> &Match<G> {
        &self.game
    }

    /// The game that counts, which during a retry is the one that was put aside.
    pub fn real_game(&self) -> &Match<G> {
        self.aside.as_ref().map_or(&self.game, |(real, _)| &real.game)
    }

    /// How many moves lead to the position that is shown.
    pub fn ply(&self) -> usize {
        self.browsed.unwrap_or(self.game.moves().len())
    }

    pub fn shown(&self) -> &G {
        &self.game.history().positions()[self.ply()]
    }

    pub fn last_move(&self) -> Option<G::Move> {
        self.game.moves()[..self.ply()].last().copied()
    }

    pub fn is_browsing(&self) -> bool {
        self.browsed.is_some()
    }

    pub fn is_human(&self, side: Side) -> bool {
        self.game.seat(side).role() == Role::Human
    }

    /// Whether two AIs play.
    pub fn is_watched(&self) -> bool {
        !Side::BOTH.into_iter().any(|side| self.is_human(side))
    }

    pub fn is_paused(&self) -> bool {
        self.is_watched() && self.playback == Playback::Paused
    }

    /// Whose move the game waits for. A review holds the game still.
    pub fn mover(&self) -> Option<Side> {
        let going_on = self.game.ending().is_none() && self.reviewer.is_none();
        going_on.then(|| self.game.position().side_to_move())
    }

    pub fn awaits_human(&self) -> bool {
        !self.is_browsing() && self.mover().is_some_and(|side| self.is_human(side))
    }

    pub fn ai_is_thinking(&self) -> bool {
        !self.is_paused() && self.mover().is_some_and(|side| !self.is_human(side))
    }

    pub fn can_hint(&self) -> bool {
        self.shown().outcome().is_none() && (self.is_browsing() || !self.ai_is_thinking())
    }

    pub fn hint_wanted(&self) -> bool {
        self.hint_wanted
    }

    pub fn hint(&self) -> Option<G::Move> {
        self.analyst.best_move(self.shown()).filter(|_| self.hint_wanted)
    }

    /// The human who would give up: the one to move, or else the only one.
    pub fn resigner(&self) -> Option<Side> {
        let mover = self.mover()?;
        [mover, mover.other()].into_iter().find(|&side| self.is_human(side))
    }

    pub fn can_agree_draw(&self) -> bool {
        self.mover().is_some() && self.game.position().is_dead_draw()
    }

    pub fn refusal(&self) -> Option<&(G::Move, String)> {
        self.refusal.as_ref()
    }

    pub fn analyst(&self) -> &Analyst<G> {
        &self.analyst
    }

    pub fn reviewer(&self) -> Option<&Reviewer<G>> {
        self.reviewer.as_ref()
    }

    /// During a retry: the real game's session, and after how many moves the two part.
    pub fn retried(&self) -> Option<(&Session<G>, usize)> {
        self.aside.as_ref().map(|(real, ply)| (&**real, *ply))
    }

    /// Lets the AI move and the searches report. `now` is in seconds. While anything is still
    /// at work, says when to call again.
    pub fn tick(&mut self, now: f64, settings: &Settings) -> Option<Duration> {
        let rest = if self.is_watched() { settings.speed.rest() } else { ANSWER_REST };
        let rested = now >= *self.since.get_or_insert(now) + rest;
        if self.ai_is_thinking()
            && (rested || self.playback == Playback::OneMove)
            && let Ok(Step::Moved(..)) = self.game.step(None, Duration::ZERO)
        {
            (self.since, self.refusal) = (Some(now), None);
            self.hint_wanted &= self.is_browsing();
            if self.playback == Playback::OneMove {
                self.playback = Playback::Paused;
            }
        }
        let question = match (settings.analysis, self.hint_wanted) {
            (true, _) => Some(Question::EveryMove),
            (false, wanted) => wanted.then_some(Question::BestMove),
        };
        self.analyst.attend(question.map(|question| (*self.shown(), question)));
        let review = self.reviewer.as_mut().and_then(Reviewer::poll);
        let play = self.ai_is_thinking().then_some(SHORTEST_WAIT);
        [review, play, self.analyst.wait()].into_iter().flatten().min()
    }

    /// Stops the searches, while another screen is shown.
    pub fn rest(&mut self) {
        self.game.stop_thinking();
        self.analyst.attend(None);
        self.reviewer.take_if(|reviewer| reviewer.review().is_none());
    }

    /// `setup` and `seed` deal a rematch, and seat the players of a retry.
    pub fn obey(&mut self, command: Command, setup: &Setup, seed: u64) {
        self.refusal = None;
        let changed = match command {
            Command::Play(row, column) => G::square_at(row, column).is_some_and(|mv| self.play(mv)),
            Command::Undo | Command::Redo => {
                self.playback = Playback::Paused;
                if command == Command::Undo { self.game.undo() } else { self.game.redo() }
            }
            Command::Resign => self.resigner().is_some_and(|side| self.game.resign(side)),
            Command::AgreeDraw => self.game.agree_draw(),
            Command::Rematch => self.rematch(setup, seed),
            _ => return self.look(command, setup, seed),
        };
        if changed {
            self.show_present();
        }
    }

    /// The commands that leave the moves as they are.
    fn look(&mut self, command: Command, setup: &Setup, seed: u64) {
        let played = self.game.moves().len();
        match command {
            Command::Hint => self.hint_wanted = self.can_hint(),
            Command::SwitchPause if self.is_paused() => self.playback = Playback::Running,
            Command::SwitchPause => self.playback = Playback::Paused,
            Command::Step if self.is_watched() => self.playback = Playback::OneMove,
            Command::View(ply) => self.view(ply),
            Command::Browse(moves) => self.view(self.ply().saturating_add_signed(moves)),
            Command::NextMistake => {
                let next = self.reviewer().and_then(|reviewer| reviewer.next_fault(self.ply()));
                self.view(next.unwrap_or(self.ply()));
            }
            Command::SwitchReview if self.reviewer.is_some() => self.show_present(),
            Command::SwitchReview if played > 0 => {
                self.reviewer = Some(Reviewer::start(&self.game))
            }
            Command::Retry(ply) if ply < played => self.retry(ply, setup, seed),
            Command::EndRetry => {
                if let Some((real, _)) = self.aside.take() {
                    *self = *real;
                }
            }
            _ => {}
        }
    }

    fn play(&mut self, mv: G::Move) -> bool {
        let reason = match self.mover() {
            _ if self.reviewer.is_some() => "this is a review: retry a move to play".to_owned(),
            _ if self.is_browsing() => "this is an earlier position".to_owned(),
            Some(side) if !self.is_human(side) => {
                format!("it is {}'s turn", self.game.seat(side).name())
            }
            _ => match self.game.play(mv) {
                Ok(()) => return true,
                Err(illegal) => illegal.to_string(),
            },
        };
        self.refusal = Some((mv, capitalized(&reason) + "."));
        false
    }

    fn rematch(&mut self, setup: &Setup, seed: u64) -> bool {
        let due = self.game.ending().is_some() && self.aside.is_none();
        if due {
            let rules = self.shown().as_ultimate().map(Ultimate::rules).unwrap_or_default();
            self.game.next_game(G::opening(rules, setup.deal(), seed));
            self.playback = Playback::Running;
        }
        due
    }

    fn view(&mut self, ply: usize) {
        self.browsed = (ply < self.game.moves().len()).then_some(ply);
        self.hint_wanted = false;
    }

    fn show_present(&mut self) {
        (self.browsed, self.since, self.hint_wanted) = (None, None, false);
        (self.reviewer, self.refusal) = (None, None);
    }

    /// The user takes the side to move. An AI opponent stays, and a human one gives way to the AI.
    fn retry(&mut self, ply: usize, setup: &Setup, seed: u64) {
        let mover = self.game.history().positions()[ply].side_to_move();
        let [x, o] = Side::BOTH.map(|side| {
            let before = self.game.seat(side);
            match (side == mover, self.is_human(side)) {
                (true, false) => seat(side, Role::Human, seed),
                (false, true) => seat(side, setup.opponent(), seed),
                _ => seat(side, before.role(), seed).named(before.name().clone()),
            }
        });
        let mut game = Match::new(self.game.history().positions()[0], x, o);
        for &mv in &self.game.moves()[..ply] {
            game.play(mv).expect("these moves were played from this start");
        }
        self.analyst.attend(None);
        let mut left = mem::replace(self, Session::new(game, Playback::Running));
        let real = left.aside.take().map_or_else(|| Box::new(left), |(real, _)| real);
        self.aside = Some((real, ply));
    }
}

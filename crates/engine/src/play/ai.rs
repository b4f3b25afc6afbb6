//! A player that searches.

use std::fmt;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::level::Handicap;
use super::{Level, Player, Reply, Role, Turn};
use crate::game::{Game, IllegalMove};
use crate::games::Grid;
use crate::search::{
    Analysis, Engine, Goal, Limits, MAX_MOVE_TIME, RootMoves, SettingError, StopHandle, TimeLeft,
};

pub(super) const DEFAULT_MOVE_TIME: Duration = Duration::from_secs(1);

/// A [`Player`] that searches.
///
/// In a [`Match`](crate::Match) it thinks on a thread of its own, so the caller is blocked only
/// for as long as it likes. [`choose`](Ai::choose) thinks on the caller's thread.
///
/// ```
/// use ninefold::{Ai, Game, Level, Limits, Rules, Ultimate};
///
/// let mut ai = Ai::at_level(Level::Medium, 7);
/// let position = Ultimate::new(Rules::Standard);
/// let choice = ai.choose(&position, &Limits::new(), |_| {}).unwrap();
/// assert!(position.play(choice.best_move()).is_ok());
/// ```
pub struct Ai<G: Game> {
    searcher: Arc<Mutex<Searcher<G>>>,
    limits: Limits,
    role: Role,
    running: Option<RunningSearch<G>>,
}

/// What chooses the moves, on whichever thread.
struct Searcher<G: Game> {
    engine: Engine<G>,
    handicap: Option<Handicap<G>>,
    book: Option<Book<G>>,
    rng: Xoshiro256PlusPlus,
}

type Book<G> = fn(&G, &mut Xoshiro256PlusPlus) -> Option<<G as Game>::Move>;

/// A search that runs on its own thread.
struct RunningSearch<G: Game> {
    /// The position whose move is wanted, or `None` while pondering.
    position: Option<G>,
    stop: StopHandle,
    answer: Receiver<G::Move>,
    thread: JoinHandle<()>,
}

impl<G: Game> Ai<G> {
    /// A player of any game that plays the best move that `engine` finds within `limits`.
    /// With no limit it thinks until it has a proof.
    pub fn new(engine: Engine<G>, limits: Limits) -> Ai<G> {
        let rng = Xoshiro256PlusPlus::seed_from_u64(0);
        let searcher = Searcher { engine, handicap: None, book: None, rng };
        Ai::with_searcher(searcher, limits, Role::Program)
    }

    /// The built-in AI. The same seed gives the same choices below [`Level::Max`], which takes one
    /// second a move. Under [`Rules::Standard`](crate::Rules::Standard) that opens from a book,
    /// unless it is given a depth or a number of nodes.
    pub fn at_level(level: Level, seed: u64) -> Ai<G>
    where
        G: Grid,
    {
        Ai::handicapped(G::engine(), level, level.built_in_handicap(), Some(G::book_move), seed)
    }

    /// As [`at_level`](Ai::at_level), for any game, and with no book. The levels err by amounts
    /// that suit estimates on the scale of [`Evaluator::evaluate`](crate::Evaluator::evaluate).
    pub fn with_engine(engine: Engine<G>, level: Level, seed: u64) -> Ai<G> {
        Ai::handicapped(engine, level, level.handicap(), None, seed)
    }

    /// Sets the time for a move in a match. For the levels below [`Level::Max`] it is only a ceiling.
    ///
    /// # Errors
    ///
    /// Above [`MAX_MOVE_TIME`].
    pub fn set_time(&mut self, time: Duration) -> Result<(), SettingError> {
        if time > MAX_MOVE_TIME {
            return Err(SettingError::MoveTime);
        }
        self.limits.time = Some(time);
        Ok(())
    }

    /// An even share of a clock with `left` on it, for a caller that must fix the time before it
    /// searches. [`Limits::clock`] takes the same arguments, and spends the clock better.
    ///
    /// ```
    /// use ninefold::{Ai, Rules, Ultimate};
    /// use std::time::Duration;
    ///
    /// let (start, minute) = (Ultimate::new(Rules::Standard), Duration::from_secs(60));
    /// assert_eq!(Ai::time_for_move(&start, minute, Duration::ZERO, None).as_secs(), 2);
    /// ```
    pub fn time_for_move(
        position: &G,
        left: Duration,
        increment: Duration,
        moves_to_go: Option<u32>,
    ) -> Duration {
        let is_forced = position.legal_moves().len() == 1;
        if is_forced {
            Duration::ZERO
        } else {
            TimeLeft { left, increment, moves_to_go }.even_share(position)
        }
    }

    /// As [`Engine::set_threads`]. The levels below [`Level::Max`] stay on one thread.
    ///
    /// # Errors
    ///
    /// Unless `threads` is from 1 to 256.
    pub fn set_threads(&mut self, threads: usize) -> Result<(), SettingError> {
        let mut searcher = self.idle_searcher();
        searcher.engine.set_threads(threads)?;
        if searcher.handicap.is_some() { searcher.engine.set_threads(1) } else { Ok(()) }
    }

    /// As [`Engine::set_table_size`].
    ///
    /// # Errors
    ///
    /// Unless `mib` is from 1 to 16,384, or if the memory cannot be had.
    pub fn set_table_size(&mut self, mib: usize) -> Result<(), SettingError> {
        self.idle_searcher().engine.set_table_size(mib)
    }

    /// As [`Engine::set_tuning`]. No public API.
    #[cfg(feature = "tune")]
    #[doc(hidden)]
    pub fn set_tuning(&mut self, tuning: crate::tune::Tuning) {
        self.idle_searcher().engine.set_tuning(tuning);
    }

    /// As [`Engine::clear`].
    pub fn clear(&mut self) {
        self.idle_searcher().engine.clear();
    }

    /// Chooses a move now, or `None` if the game is over. The one line of the result is the choice.
    ///
    /// `limits` take the place of this player's own, though a level never looks further than it
    /// would in a match. If they limit neither depth, nodes nor time, the player's own hold as well,
    /// so [`Level::Max`] takes its second.
    pub fn choose(
        &mut self,
        position: &G,
        limits: &Limits,
        mut progress: impl FnMut(&Analysis<G::Move>),
    ) -> Option<Analysis<G::Move>> {
        let limits = limits.or(&self.limits);
        self.idle_searcher().choose(position, &RootMoves::new(), &limits, &mut progress)
    }

    /// As [`choose`](Ai::choose), but among the given moves. The first line is the choice, and the
    /// best of the others follow, up to the number that `moves` asks for.
    ///
    /// # Errors
    ///
    /// If one of the given moves is not legal.
    pub fn choose_among(
        &mut self,
        position: &G,
        moves: &RootMoves<G::Move>,
        limits: &Limits,
        mut progress: impl FnMut(&Analysis<G::Move>),
    ) -> Result<Option<Analysis<G::Move>>, IllegalMove> {
        moves.check(position)?;
        let limits = limits.or(&self.limits);
        Ok(self.idle_searcher().choose(position, moves, &limits, &mut progress))
    }

    /// Thinks on the opponent's time, in `position` after this player's move, so that the next
    /// search finds much of its work done. It returns at once, and the thinking goes on until this
    /// player is used again or [cancelled](Player::cancel), for at most [`MAX_MOVE_TIME`]. The
    /// levels below [`Level::Max`] do not ponder.
    ///
    /// ```
    /// use ninefold::{Ai, Game, Level, Limits, Rules, Ultimate};
    ///
    /// let (mut ai, limits) = (Ai::at_level(Level::Max, 7), Limits::new().nodes(1_000));
    /// let position = Ultimate::new(Rules::Standard).play("44".parse()?)?;
    /// ai.ponder(&position);
    /// let position = position.play("40".parse()?)?;
    /// assert_eq!(ai.choose(&position, &limits, |_| {}).unwrap().best_move().board(), 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn ponder(&mut self, position: &G) {
        if self.idle_searcher().handicap.is_some() {
            return;
        }
        // A search spends no time on a forced move, so this one looks past it.
        let sole_move = position.legal_moves().next().filter(|_| position.legal_moves().len() == 1);
        let position = sole_move.map_or_else(|| position.clone(), |mv| position.play_unchecked(mv));
        // With a number of nodes it searches a position of the book too.
        let limits = Limits::new().time(MAX_MOVE_TIME).nodes(u64::MAX);
        let running = self.start_thinking(&position, limits).ok();
        self.running = running.map(|running| RunningSearch { position: None, ..running });
    }

    fn handicapped(
        mut engine: Engine<G>,
        level: Level,
        handicap: Option<Handicap<G>>,
        book: Option<Book<G>>,
        seed: u64,
    ) -> Ai<G> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        engine.set_seed(rng.random());
        let mut limits = Limits::new();
        if handicap.is_some() {
            engine.set_threads(1).expect("one thread is in range");
            engine = engine.with_small_table().with_strategy(None);
        } else {
            limits = limits.time(DEFAULT_MOVE_TIME);
        }
        Ai::with_searcher(Searcher { engine, handicap, book, rng }, limits, Role::Ai(level))
    }

    fn with_searcher(searcher: Searcher<G>, limits: Limits, role: Role) -> Ai<G> {
        Ai { searcher: Arc::new(Mutex::new(searcher)), limits, role, running: None }
    }

    fn idle_searcher(&mut self) -> MutexGuard<'_, Searcher<G>> {
        self.cancel();
        lock(&self.searcher)
    }

    /// This player's own limits, within what the clock allows.
    fn limits_for(&self, turn: &Turn<'_, G>) -> Limits {
        let Some(clock) = turn.clock() else { return self.limits.clone() };
        self.limits.clone().clock(clock.left(), clock.control().increment(), None)
    }

    fn start_thinking(&self, position: &G, limits: Limits) -> std::io::Result<RunningSearch<G>> {
        let (stop, (sender, answer)) = (StopHandle::new(), mpsc::channel());
        let (searcher, limits) = (Arc::clone(&self.searcher), limits.stop_on(&stop));
        let own_position = position.clone();
        let thread = thread::Builder::new().spawn(move || {
            if let Some(choice) =
                lock(&searcher).choose(&own_position, &RootMoves::new(), &limits, &mut |_| {})
            {
                // Nobody listens any more if the search was cancelled.
                let _ = sender.send(choice.best_move());
            }
        })?;
        Ok(RunningSearch { position: Some(position.clone()), stop, answer, thread })
    }
}

/// A panic in a search leaves the engine as usable as a stop does.
fn lock<G: Game>(searcher: &Mutex<Searcher<G>>) -> MutexGuard<'_, Searcher<G>> {
    searcher.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<G: Game> Searcher<G> {
    fn choose(
        &mut self,
        position: &G,
        moves: &RootMoves<G::Move>,
        limits: &Limits,
        progress: &mut dyn FnMut(&Analysis<G::Move>),
    ) -> Option<Analysis<G::Move>> {
        let Some(handicap) = &self.handicap else {
            let from_book = self.book_move(position, moves, limits);
            let moves = from_book.map_or_else(|| moves.clone(), |mv| RootMoves::new().only([mv]));
            return self.engine.run(position, Goal::Contest, &moves, limits, progress);
        };
        let depth = limits.depth.map_or(handicap.depth, |depth| depth.min(handicap.depth));
        let nodes = limits.nodes.map_or(handicap.nodes, |nodes| nodes.min(handicap.nodes));
        let limits = limits.clone().depth(depth).nodes(nodes);
        let every_move = moves.clone().best(usize::MAX);
        let mut analysis =
            self.engine.run(position, Goal::Handicapped, &every_move, &limits, &mut |_| {})?;
        let choice = handicap.choose(position, &analysis.lines, &mut self.rng);
        analysis.lines[..=choice].rotate_right(1);
        analysis.lines.truncate(moves.lines);
        progress(&analysis);
        Some(analysis)
    }

    /// Whoever gives a depth, nodes or root moves asks for a search, and gets no book move.
    fn book_move(
        &mut self,
        position: &G,
        moves: &RootMoves<G::Move>,
        limits: &Limits,
    ) -> Option<G::Move> {
        let is_timed = limits.depth.is_none() && limits.nodes.is_none();
        let book = self.book.filter(|_| is_timed && *moves == RootMoves::new())?;
        book(position, &mut self.rng)
    }
}

impl<G: Game> Player<G> for Ai<G> {
    fn next_move(&mut self, turn: &Turn<'_, G>) -> Reply<G::Move> {
        let position = turn.position();
        if self.running.as_ref().is_none_or(|running| running.position.as_ref() != Some(position)) {
            self.cancel();
            self.running = self.start_thinking(position, self.limits_for(turn)).ok();
        }
        let Some(running) = self.running.take() else {
            // The system has no thread to give, so the caller has to wait.
            let choice = self.choose(position, &self.limits_for(turn), |_| {});
            return choice.map_or(Reply::Thinking, |choice| Reply::Move(choice.best_move()));
        };
        let answer = running.answer.recv_timeout(turn.wait());
        if answer == Err(RecvTimeoutError::Timeout) {
            self.running = Some(running);
        } else if let Err(panic) = running.thread.join() {
            std::panic::resume_unwind(panic);
        }
        answer.map_or(Reply::Thinking, Reply::Move)
    }

    fn cancel(&mut self) {
        if let Some(running) = self.running.take() {
            running.stop.stop();
            // Its answer, or its panic, is about a position that no longer matters.
            let _ = running.thread.join();
        }
    }

    fn role(&self) -> Role {
        self.role
    }
}

impl<G: Game> Drop for Ai<G> {
    fn drop(&mut self) {
        self.cancel();
    }
}

impl<G: Game> fmt::Debug for Ai<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Ai");
        fields.field("role", &self.role).field("limits", &self.limits).finish_non_exhaustive()
    }
}

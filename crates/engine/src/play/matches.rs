//! A series of games between two seats.

use std::time::Duration;

use super::{
    Act, Clock, Ending, GameId, Offer, Referee, Refusal, Reply, Role, Seat, TimeControl, Turn,
};
use crate::diagnostic;
use crate::game::{Game, History, IllegalMove, IllegalMoveKind, Outcome, Side};
use crate::games::{GameTree, Grid};
use crate::hardware::Instant;

/// What came of one [`Match::step`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step<M> {
    /// This side played this move. It may have ended the game.
    Moved(Side, M),
    /// The player to move needs more time. Step again.
    Thinking,
    /// A human is to move. Step again with their move.
    NeedsInput,
    /// The game had already ended.
    Over(Ending),
}

/// Games between two [`Seat`]s. It asks their players for moves, and hands those to its [`Referee`].
///
/// A prompt calls [`step`](Match::step) with a long wait, and a window calls it once a frame with
/// none.
///
/// ```
/// use ninefold::{Ai, Deal, Level, Match, Seat};
/// use std::time::Duration;
///
/// let easy = Seat::new(Ai::at_level(Level::Easy, 1));
/// let hard = Seat::new(Ai::at_level(Level::Hard, 2));
/// let mut game = Match::new(Deal::fair().position(3), easy, hard);
/// while game.ending().is_none() {
///     game.step(None, Duration::from_secs(1))?;
/// }
/// assert_eq!(game.seats().iter().map(Seat::wins).sum::<u32>() + game.draws(), 1);
/// # Ok::<(), ninefold::IllegalMove>(())
/// ```
#[derive(Debug)]
pub struct Match<G: Game> {
    referee: Referee<G>,
    seats: [Seat<G>; 2],
    time: Time,
}

/// Where a match takes the time from.
#[derive(Debug)]
enum Time {
    Since(Instant),
    Given(Duration),
}

impl<G: Game> Match<G> {
    /// A match whose first game begins at `start`.
    pub fn new(start: G, x: Seat<G>, o: Seat<G>) -> Match<G> {
        Match::with_referee(Referee::new(start), x, o)
    }

    /// A match that goes on with the game and the score that `referee` holds.
    pub fn with_referee(referee: Referee<G>, x: Seat<G>, mut o: Seat<G>) -> Match<G> {
        o.side = Side::O;
        let mut game = Match { referee, seats: [x, o], time: Time::Since(Instant::now()) };
        game.tell_seats();
        game
    }

    /// The game and the score.
    pub fn referee(&self) -> &Referee<G> {
        &self.referee
    }

    /// The board as it stands.
    pub fn position(&self) -> &G {
        self.history().position()
    }

    /// The moves of this game.
    pub fn moves(&self) -> &[G::Move] {
        self.history().moves()
    }

    /// The moves of this game with every position on the way, as a [`Review`](crate::Review) takes
    /// them.
    pub fn history(&self) -> &History<G> {
        self.referee.history()
    }

    /// Both seats, in an order that stays the same when they swap sides.
    pub fn seats(&self) -> &[Seat<G>; 2] {
        &self.seats
    }

    /// The seat that plays `side` in this game.
    pub fn seat(&self, side: Side) -> &Seat<G> {
        &self.seats[self.index_of(side)]
    }

    /// The drawn games of this match, the current one included.
    pub fn draws(&self) -> u32 {
        self.referee.score(Outcome::Draw)
    }

    /// Why this game ended, or `None` while it goes on.
    pub fn ending(&self) -> Option<Ending> {
        self.referee.ending()
    }

    /// The clock of `side` as it stands, if it has one.
    pub fn clock(&self, side: Side) -> Option<Clock> {
        self.referee.clock(side, self.now())
    }

    /// Gives this game its id. Each [next game](Match::next_game) needs a new one.
    pub fn set_id(&mut self, id: GameId) {
        self.referee.set_id(id);
    }

    /// Gives both sides a full clock, or none, in this game and the next ones. The clocks start
    /// with the next [`step`](Match::step).
    pub fn set_clock(&mut self, control: Option<TimeControl>) {
        Side::BOTH.into_iter().for_each(|side| self.referee.set_clock(side, control));
    }

    /// Says what time it is, for a caller that keeps its own. From then on the match does not ask
    /// the system, so call this before each other call that the clocks bear on.
    pub fn set_time(&mut self, now: Duration) {
        self.time = Time::Given(now);
    }

    /// Asks the player whose turn it is, and plays the answer. `input` is the user's move, if they
    /// have entered one, and `wait` is about the longest that the call may block. If the player's
    /// time has run out, the game is over.
    ///
    /// # Errors
    ///
    /// If the move is illegal, or if there is `input` while no human is to move. Nothing changes,
    /// and it is still that player's turn.
    pub fn step(
        &mut self,
        input: Option<G::Move>,
        wait: Duration,
    ) -> Result<Step<G::Move>, IllegalMove> {
        if let Some(ending) = self.check_time() {
            return Ok(Step::Over(ending));
        }
        let side = self.position().side_to_move();
        if input.is_some() && self.seat(side).role() != Role::Human {
            let name = self.seat(side).name();
            let cause = diagnostic!("out-of-turn", side; "it is {name}'s turn, not a person's");
            return Err(IllegalMove::of_kind(IllegalMoveKind::OutOfTurn, cause));
        }
        let now = self.now();
        self.referee.resume(now);
        let (clock, index) = (self.referee.clock(side, now), self.index_of(side));
        let wait = clock.map_or(wait, |clock| wait.min(clock.left()));
        let mut turn = Turn::new(self.referee.history().position(), input, wait);
        (turn.referee, turn.clock) = (Some(&self.referee), clock);
        let reply = self.seats[index].player.next_move(&turn);
        Ok(match (self.check_time(), reply) {
            (Some(ending), _) => Step::Over(ending),
            (None, Reply::Move(mv)) => match self.apply(side, Act::Move(mv)) {
                Ok(()) => Step::Moved(side, mv),
                Err(refusal) => Step::Over(self.ending().ok_or(refusal)?),
            },
            (None, Reply::Thinking) => Step::Thinking,
            (None, Reply::NeedsInput) => Step::NeedsInput,
        })
    }

    /// Puts the game aside: the players drop what they are thinking about, and the clocks stop. The
    /// next [`step`](Match::step) starts both again.
    pub fn stop_thinking(&mut self) {
        self.referee.pause(self.now());
        self.tell_seats();
    }

    /// Does something for `side` without asking its player, such as offering a draw.
    ///
    /// # Errors
    ///
    /// As [`Referee::apply`].
    pub fn apply(&mut self, side: Side, act: Act<G::Move>) -> Result<(), Refusal> {
        self.change(|referee, now| referee.apply(side, act, now))
    }

    /// Plays `mv` for whoever is to move, without asking them.
    ///
    /// # Errors
    ///
    /// If the move is illegal or the game has ended. Nothing changes.
    pub fn play(&mut self, mv: G::Move) -> Result<(), IllegalMove> {
        Ok(self.apply(self.position().side_to_move(), Act::Move(mv))?)
    }

    /// Whether [`undo`](Match::undo) would do anything.
    pub fn can_undo(&self) -> bool {
        self.undo_target().is_some()
    }

    /// Takes back a whole turn: to the last position in which a human was to move, or one move if
    /// no human plays. An early ending, such as a resignation, is taken back by itself. The score
    /// follows.
    ///
    /// Says whether there was anything to take back. The start is never changed.
    pub fn undo(&mut self) -> bool {
        self.undo_target().is_some_and(|ply| self.rewind(ply))
    }

    /// As [`Referee::rewind`].
    pub fn rewind(&mut self, ply: usize) -> bool {
        self.change(|referee, now| referee.rewind(ply, now))
    }

    /// Whether [`redo`](Match::redo) would do anything.
    pub fn can_redo(&self) -> bool {
        self.referee.next_undone().is_some()
    }

    /// Plays a whole turn that was taken back again, and says whether there was one.
    pub fn redo(&mut self) -> bool {
        let possible = self.can_redo();
        while self.change(Referee::redo) && !self.starts_turn(self.position()) {}
        possible
    }

    /// Ends the game as a loss for `side`. Says whether it was still going on.
    pub fn resign(&mut self, side: Side) -> bool {
        self.apply(side, Act::Resign).is_ok()
    }

    /// Ends the game as a draw if nobody can win any more, and says whether it did. Any other draw
    /// takes an [`Offer`] and its answer.
    pub fn agree_draw(&mut self) -> bool
    where
        G: Grid,
    {
        self.position().is_dead_draw()
            && Side::BOTH.into_iter().any(|side| {
                self.apply(side, Act::Offer(Offer::Draw)).is_ok() && self.ending().is_some()
            })
    }

    /// Begins the next game at `start`, with the sides swapped. An unfinished game counts for nobody.
    pub fn next_game(&mut self, start: G) {
        self.referee.next_game(start);
        self.seats.iter_mut().for_each(|seat| seat.side = seat.side.other());
        self.tell_seats();
    }

    /// As [`Referee::annotate`].
    pub fn annotate(&mut self, tree: GameTree<G>) -> bool {
        self.referee.annotate(tree)
    }

    fn now(&self) -> Duration {
        match self.time {
            Time::Since(start) => start.elapsed(),
            Time::Given(now) => now,
        }
    }

    fn check_time(&mut self) -> Option<Ending> {
        self.change(Referee::check_time)
    }

    /// Lets the referee act at the present time, and tells the seats if the game changed.
    fn change<T>(&mut self, act: impl FnOnce(&mut Referee<G>, Duration) -> T) -> T {
        let (before, now) = ((self.moves().len(), self.ending()), self.now());
        let result = act(&mut self.referee, now);
        if before != (self.moves().len(), self.ending()) {
            self.tell_seats();
        }
        result
    }

    /// Gives each seat its score, and keeps its player from thinking about an old position.
    fn tell_seats(&mut self) {
        for seat in &mut self.seats {
            seat.wins = self.referee.score(Outcome::Win(seat.side));
            seat.player.cancel();
        }
    }

    fn undo_target(&self) -> Option<usize> {
        if self.referee.ended_early() {
            return Some(self.moves().len());
        }
        self.history().positions()[..self.moves().len()]
            .iter()
            .rposition(|position| self.starts_turn(position))
    }

    /// Whether undo and redo stop at `position`.
    fn starts_turn(&self, position: &G) -> bool {
        let is_human = |seat: &Seat<G>| seat.role() == Role::Human;
        is_human(self.seat(position.side_to_move())) || !self.seats.iter().any(is_human)
    }

    fn index_of(&self, side: Side) -> usize {
        usize::from(self.seats[0].side != side)
    }
}

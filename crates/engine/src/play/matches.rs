//! A series of games between two seats.

use std::time::Duration;

use super::{Reply, Role, Seat, Turn};
use crate::game::{Game, History, IllegalMove, Outcome, Side};
use crate::games::notation::sheet::Margin;
use crate::games::{GameTree, Grid};

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// It was played to its end.
    Played(Outcome),
    /// This side gave up.
    Resigned(Side),
    /// It was ended as a draw, since nobody could win any more.
    Agreed,
    /// A referee ended it as a loss for this side: for an illegal move, say, or on time.
    Forfeited(Side),
}

impl Ending {
    /// The result.
    pub const fn outcome(self) -> Outcome {
        match self {
            Ending::Played(outcome) => outcome,
            Ending::Resigned(side) | Ending::Forfeited(side) => Outcome::Win(side.other()),
            Ending::Agreed => Outcome::Draw,
        }
    }
}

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

/// Games between two [`Seat`]s. It owns the board, the moves and the score.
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
    seats: [Seat<G>; 2],
    draws: u32,
    history: History<G>,
    /// Moves that were taken back, the next one last.
    undone: Vec<G::Move>,
    ending: Option<Ending>,
    /// The remark of the saved game that this one came from, so that saving it again keeps that.
    pub(crate) note: Option<String>,
    /// Likewise its comments and variations, and its other tags and lines.
    pub(crate) saved: Option<(GameTree<G>, Margin)>,
}

impl<G: Game> Match<G> {
    /// A match whose first game begins at `start`.
    pub fn new(start: G, x: Seat<G>, o: Seat<G>) -> Match<G> {
        let ending = start.outcome().map(Ending::Played);
        Match::resume(History::new(start), [x, o], [0; 2], 0, ending)
    }

    /// A match in which X and O had these `wins` and `draws` before the game of `history`.
    pub(crate) fn resume(
        history: History<G>,
        mut seats: [Seat<G>; 2],
        wins: [u32; 2],
        draws: u32,
        ending: Option<Ending>,
    ) -> Match<G> {
        for (seat, side) in seats.iter_mut().zip(Side::BOTH) {
            (seat.side, seat.wins) = (side, wins[side as usize]);
        }
        let mut game = Match {
            seats,
            draws,
            history,
            undone: Vec::new(),
            ending: None,
            note: None,
            saved: None,
        };
        game.set_ending(ending);
        game
    }

    /// The board as it stands.
    pub fn position(&self) -> &G {
        self.history.position()
    }

    /// The moves of this game.
    pub fn moves(&self) -> &[G::Move] {
        self.history.moves()
    }

    /// The moves of this game with every position on the way, as a [`Review`](crate::Review) takes
    /// them.
    pub fn history(&self) -> &History<G> {
        &self.history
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
        self.draws
    }

    /// Why this game ended, or `None` while it goes on.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// Asks the player whose turn it is, and plays the answer. `input` is the user's move, if they
    /// have entered one, and `wait` is about the longest that the call may block.
    ///
    /// # Errors
    ///
    /// If the player's move is illegal. Nothing changes, and it is still that player's turn.
    pub fn step(
        &mut self,
        input: Option<G::Move>,
        wait: Duration,
    ) -> Result<Step<G::Move>, IllegalMove> {
        if let Some(ending) = self.ending {
            return Ok(Step::Over(ending));
        }
        let position = self.history.position();
        let side = position.side_to_move();
        let player = &mut self.seats[self.index_of(side)].player;
        match player.next_move(&Turn::new(position, input, wait)) {
            Reply::Move(mv) => self.play(mv).map(|()| Step::Moved(side, mv)),
            Reply::Thinking => Ok(Step::Thinking),
            Reply::NeedsInput => Ok(Step::NeedsInput),
        }
    }

    /// Makes the players drop what they are thinking about, as when the game is put aside. The game
    /// does not change, and the next [`step`](Match::step) starts the thought again.
    pub fn stop_thinking(&mut self) {
        self.seats.iter_mut().for_each(|seat| seat.player.cancel());
    }

    /// Plays `mv` for whoever is to move, without asking them: an opening, say, or a saved game.
    ///
    /// # Errors
    ///
    /// If the move is illegal or the game has ended. Nothing changes.
    pub fn play(&mut self, mv: G::Move) -> Result<(), IllegalMove> {
        if self.ending.is_some() {
            return Err(IllegalMove::game_over());
        }
        self.advance(mv)?;
        self.undone.clear();
        Ok(())
    }

    /// Whether [`undo`](Match::undo) would do anything.
    pub fn can_undo(&self) -> bool {
        self.undo_target().is_some()
    }

    /// Takes back a whole turn: to the last position in which a human was to move, or one move if
    /// no human plays. A resignation or an agreed draw is taken back by itself. The score follows.
    ///
    /// Says whether there was anything to take back. The start is never changed.
    pub fn undo(&mut self) -> bool {
        self.undo_target().is_some_and(|ply| self.rewind(ply))
    }

    /// Takes back all but the first `ply` moves, and any ending. Says whether there was anything
    /// to take back.
    pub fn rewind(&mut self, ply: usize) -> bool {
        if ply > self.moves().len() || ply == self.moves().len() && !self.ended_early() {
            return false;
        }
        if matches!(self.ending, Some(Ending::Forfeited(_))) {
            self.note = None;
        }
        self.undone.extend((ply..self.moves().len()).filter_map(|_| self.history.undo()));
        self.set_ending(None);
        true
    }

    /// Whether [`redo`](Match::redo) would do anything.
    pub fn can_redo(&self) -> bool {
        self.ending.is_none() && !self.undone.is_empty()
    }

    /// Plays a whole turn that was taken back again, and says whether there was one.
    pub fn redo(&mut self) -> bool {
        let possible = self.can_redo();
        while let Some(mv) = self.undone.pop_if(|_| possible) {
            if self.advance(mv).is_err() || self.starts_turn(self.position()) {
                break;
            }
        }
        possible
    }

    /// Ends the game as a loss for `side`. Says whether it was still going on.
    pub fn resign(&mut self, side: Side) -> bool {
        self.end_early(Ending::Resigned(side))
    }

    /// Ends the game as a draw if nobody can win any more, and says whether it did.
    pub fn agree_draw(&mut self) -> bool
    where
        G: Grid,
    {
        self.position().is_dead_draw() && self.end_early(Ending::Agreed)
    }

    /// Begins the next game at `start`, with the sides swapped. An unfinished game counts for nobody.
    pub fn next_game(&mut self, start: G) {
        for seat in &mut self.seats {
            seat.side = seat.side.other();
        }
        let ending = start.outcome().map(Ending::Played);
        (self.history, self.ending, self.note) = (History::new(start), None, None);
        self.saved = None;
        self.undone.clear();
        self.set_ending(ending);
    }

    /// Replaces the comments and variations that [`Record::of_match`](crate::Record::of_match)
    /// saves with this game. The moves stay, and so do those that can be redone.
    ///
    /// Says whether it did: a tree with another start is refused.
    pub fn annotate(&mut self, tree: GameTree<G>) -> bool {
        let fits = tree.start() == self.history.start();
        if fits {
            let margin = self.saved.take().map(|(_, margin)| margin).unwrap_or_default();
            self.saved = Some((tree, margin));
        }
        fits
    }

    fn advance(&mut self, mv: G::Move) -> Result<(), IllegalMove> {
        self.history.play(mv)?;
        self.set_ending(self.position().outcome().map(Ending::Played));
        Ok(())
    }

    fn end_early(&mut self, ending: Ending) -> bool {
        let going_on = self.ending.is_none();
        if going_on {
            self.set_ending(Some(ending));
        }
        going_on
    }

    fn ended_early(&self) -> bool {
        !matches!(self.ending, None | Some(Ending::Played(_)))
    }

    /// Every change of the game comes through here, so the score always matches the ending, and no
    /// player goes on thinking about an old position.
    fn set_ending(&mut self, ending: Option<Ending>) {
        self.stop_thinking();
        for (ending, change) in [(self.ending, -1), (ending, 1)] {
            let tally = match ending.map(Ending::outcome) {
                Some(Outcome::Win(side)) => &mut self.seats[self.index_of(side)].wins,
                Some(Outcome::Draw) => &mut self.draws,
                None => continue,
            };
            *tally = tally.saturating_add_signed(change);
        }
        self.ending = ending;
    }

    fn undo_target(&self) -> Option<usize> {
        if self.ended_early() {
            return Some(self.moves().len());
        }
        self.history.positions()[..self.moves().len()]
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

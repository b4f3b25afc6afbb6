//! The one owner of a game.

use std::sync::OnceLock;
use std::time::Duration;

use super::{Act, Clock, Ending, GameId, Offer, Refusal, TimeControl};
use crate::game::{Game, History, Outcome, Side};
use crate::games::GameTree;
use crate::games::notation::Headers;

/// One game and the score of its match. Every change of the game goes through it.
///
/// It is plain data, with no player or thread inside, and it never looks at the time. The caller
/// passes `now`, counted from any moment that it likes. A [`Match`](crate::Match) adds the players,
/// and a [`Record`](crate::Record) the text.
///
/// ```
/// use ninefold::{Act, Ending, Five, Referee, Side};
/// use std::time::Duration;
///
/// let mut game = Referee::new(Five::new());
/// game.set_clock(Side::O, Some("1+0".parse()?));
/// game.resume(Duration::ZERO);
/// game.apply(Side::X, Act::Move("13".parse()?), Duration::from_secs(5))?;
/// assert!(game.apply(Side::O, Act::Move("7".parse()?), Duration::from_secs(70)).is_err());
/// assert_eq!(game.ending(), Some(Ending::OutOfTime(Side::O)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Referee<G: Game> {
    pub(crate) id: Option<GameId>,
    /// Its main line is the game.
    tree: GameTree<G>,
    history: Cache<History<G>>,
    /// It may pass the end of the game while dictated moves can be redone.
    dictated: usize,
    /// The moves that were taken back, the next one first.
    pub(crate) undone: Vec<G::Move>,
    /// X's and O's, as they stood at `running_since`.
    pub(crate) clocks: [Option<Clock>; 2],
    running_since: Option<Duration>,
    /// The length of the game when a move last earned the increment. Taking a move back and
    /// playing another must not earn it twice.
    rewarded: usize,
    offer: Option<(Side, Offer)>,
    pub(crate) ending: Option<Ending>,
    /// X's wins, O's wins and the draws without this game, so the score follows any change to it.
    pub(crate) score_before: [u32; 3],
    /// A remark, such as why a side forfeited.
    pub(crate) note: Option<String>,
    /// The other tags and lines of the saved game that this one came from.
    pub(crate) headers: Headers,
}

/// A value that is worked out when it is first needed: in a file of many games, most never are.
#[derive(Clone, Debug)]
struct Cache<T>(OnceLock<T>);

/// It follows from the other fields, so it makes no difference.
impl<T> PartialEq for Cache<T> {
    fn eq(&self, _: &Cache<T>) -> bool {
        true
    }
}

impl<T> Eq for Cache<T> {}

impl<G: Game> Referee<G> {
    /// The first game of a match, which begins at `start`. It has no id and no clocks.
    pub fn new(start: G) -> Referee<G> {
        Referee::of_tree(GameTree::new(start))
    }

    /// The first game of a match, which stands at the end of the main line of `tree`.
    pub(crate) fn of_tree(tree: GameTree<G>) -> Referee<G> {
        Referee {
            id: None,
            ending: tree.position(tree.end()).outcome().map(Ending::Played),
            tree,
            history: Cache(OnceLock::new()),
            dictated: 0,
            undone: Vec::new(),
            clocks: [None; 2],
            running_since: None,
            rewarded: 0,
            offer: None,
            score_before: [0; 3],
            note: None,
            headers: Headers::default(),
        }
    }

    /// The game's id, if it was given one.
    pub fn id(&self) -> Option<GameId> {
        self.id
    }

    /// The moves, with every position on the way.
    pub fn history(&self) -> &History<G> {
        self.history.0.get_or_init(|| {
            let mut history = self.tree.history(self.tree.end());
            history.set_dictated(self.dictated);
            history
        })
    }

    /// The moves with their signs, comments and variations.
    pub fn tree(&self) -> &GameTree<G> {
        &self.tree
    }

    /// Why the game ended, or `None` while it goes on.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The offer that waits for an answer, and the side that made it.
    pub fn offer(&self) -> Option<(Side, Offer)> {
        self.offer
    }

    /// How many games of the match had this outcome, for the players who now have X and O. This
    /// game counts once it has ended.
    pub fn score(&self, outcome: Outcome) -> u32 {
        let this_game = self.ending.is_some_and(|ending| ending.outcome() == outcome);
        let index = outcome.winner().map_or(2, |side| side as usize);
        self.score_before[index].saturating_add(this_game.into())
    }

    /// The clock of `side` as it stands at `now`, if it has one.
    pub fn clock(&self, side: Side, now: Duration) -> Option<Clock> {
        let mut clock = self.clocks[side as usize]?;
        if let Some(since) = self.running_since.filter(|_| side == self.mover()) {
            clock.left = clock.left.saturating_sub(now.saturating_sub(since));
        }
        Some(clock)
    }

    /// When the side to move loses on time, if its clock runs.
    pub fn deadline(&self) -> Option<Duration> {
        Some(self.running_since?.saturating_add(self.clocks[self.mover() as usize]?.left))
    }

    /// Gives this game its id.
    pub fn set_id(&mut self, id: GameId) {
        self.id = Some(id);
    }

    /// Gives `side` a full clock, or none. No clock runs until [`resume`](Referee::resume).
    pub fn set_clock(&mut self, side: Side, control: Option<TimeControl>) {
        (self.clocks[side as usize], self.running_since) = (control.map(Clock::new), None);
    }

    /// Says that the players did not choose the first `plies` moves, as in a set opening.
    pub fn set_dictated(&mut self, plies: usize) {
        self.dictated = plies.min(self.tree.path(self.tree.end()).len());
        self.history.0.take();
    }

    /// Does what `side` asks, after [checking the time](Referee::check_time).
    ///
    /// # Errors
    ///
    /// If that is not allowed. Nothing changes, unless the time has run out.
    pub fn apply(&mut self, side: Side, act: Act<G::Move>, now: Duration) -> Result<(), Refusal> {
        if self.check_time(now).is_some() {
            return Err(Refusal::GameOver);
        }
        let offered = self.offer.filter(|&(by, _)| by != side).map(|(_, offer)| offer);
        match (act, offered) {
            (Act::Move(_), _) if side != self.mover() => Err(Refusal::OutOfTurn(side.other()))?,
            (Act::Move(mv), _) => self.play(side, mv, now)?,
            (Act::Resign, _) => self.end(Ending::Resigned(side), now),
            (Act::Forfeit, _) => self.end(Ending::Forfeited(side), now),
            (Act::Accept | Act::Offer(Offer::Draw), Some(Offer::Draw)) => {
                self.end(Ending::Agreed, now);
            }
            (Act::Accept, Some(Offer::Takeback)) => {
                self.rewind(self.last_choice(side.other())?, now);
            }
            (Act::Offer(offer), _) => {
                if offer == Offer::Takeback {
                    self.last_choice(side)?;
                }
                self.offer = Some((side, offer));
            }
            (Act::Decline, Some(_)) => self.offer = None,
            (Act::Accept | Act::Decline, None) => Err(Refusal::NoOffer)?,
        }
        Ok(())
    }

    /// Ends the game if the side to move has run out of time. Gives the ending, if there is one.
    pub fn check_time(&mut self, now: Duration) -> Option<Ending> {
        if self.deadline().is_some_and(|deadline| now >= deadline) {
            self.end(Ending::OutOfTime(self.mover()), now);
        }
        self.ending
    }

    /// From `now` on, the clock of whoever is to move runs.
    pub fn resume(&mut self, now: Duration) {
        if self.ending.is_none() && self.clocks != [None; 2] {
            self.running_since.get_or_insert(now);
        }
    }

    /// Stops the clocks, as when the game is put aside.
    pub fn pause(&mut self, now: Duration) {
        self.charge(now);
        self.running_since = None;
    }

    /// Takes back all but the first `ply` moves, and any ending, without asking either side. No
    /// time is given back, and the moves that replace these earn no second increment. After a loss
    /// on time the game goes on with no clocks.
    ///
    /// Says whether there was anything to take back.
    pub fn rewind(&mut self, ply: usize, now: Duration) -> bool {
        let mut moves = self.history().moves().to_vec();
        if ply > moves.len() || ply == moves.len() && !self.ended_early() {
            return false;
        }
        match self.ending {
            Some(Ending::Forfeited(_)) => self.note = None,
            Some(Ending::OutOfTime(_)) => self.clocks = [None; 2],
            _ => {}
        }
        self.undone.splice(..0, moves.split_off(ply));
        self.go_to(&moves, now);
        true
    }

    /// The move that was last taken back, if it can be played again.
    pub fn next_undone(&self) -> Option<G::Move> {
        let is_legal = |&mv: &G::Move| self.history().position().play(mv).is_ok();
        self.undone.first().copied().filter(|mv| self.ending.is_none() && is_legal(mv))
    }

    /// Plays the [move that was last taken back](Referee::next_undone), and says whether it did.
    pub fn redo(&mut self, now: Duration) -> bool {
        let Some(mv) = self.next_undone() else { return false };
        self.undone.remove(0);
        self.go_to(&[self.history().moves(), &[mv]].concat(), now);
        true
    }

    /// Begins the next game at `start`, with no id and full clocks. The players swap sides, and
    /// take their scores and time controls along. An unfinished game counts for nobody.
    pub fn next_game(&mut self, start: G) {
        let outcomes = [Outcome::Win(Side::O), Outcome::Win(Side::X), Outcome::Draw];
        let [x, o] = self.clocks.map(|clock| clock.map(|clock| Clock::new(clock.control())));
        let score_before = outcomes.map(|outcome| self.score(outcome));
        *self = Referee { score_before, clocks: [o, x], ..Referee::new(start) };
    }

    /// Replaces the comments and variations with those of `tree`. The moves stay, and so do those
    /// that can be redone. Says whether it did: a tree with another start is refused.
    pub fn annotate(&mut self, mut tree: GameTree<G>) -> bool {
        let fits = tree.start() == self.tree.start();
        if fits {
            tree.follow(self.history().moves());
            self.tree = tree;
        }
        fits
    }

    /// Makes `tree` the game. What the old moves led to lasts only if the new ones lead to the same
    /// position, and a move stays dictated only if it is still there.
    pub(crate) fn replace_tree(&mut self, tree: GameTree<G>) {
        let (old, new) = (self.history(), tree.history(tree.end()));
        let kept = old.positions().iter().zip(new.positions()).take_while(|(a, b)| a == b).count();
        if new.position() != old.position() {
            (self.ending, self.undone) = (new.position().outcome().map(Ending::Played), Vec::new());
        }
        self.tree = tree;
        self.set_dictated(self.dictated.min(kept.saturating_sub(1)));
    }

    /// The game as it is saved: with no offer, and with the clocks as at the start of this turn,
    /// in whole milliseconds.
    pub(crate) fn snapshot(&self) -> Referee<G> {
        let dictated = self.history().dictated();
        let mut clocks = self.clocks;
        for Clock { left, .. } in clocks.iter_mut().flatten() {
            *left = Duration::new(left.as_secs(), left.subsec_millis() * 1_000_000);
        }
        Referee { dictated, clocks, running_since: None, rewarded: 0, offer: None, ..self.clone() }
    }

    /// Whether the game has ended, but not on the board.
    pub(crate) fn ended_early(&self) -> bool {
        !matches!(self.ending, None | Some(Ending::Played(_)))
    }

    fn mover(&self) -> Side {
        self.history().position().side_to_move()
    }

    /// How many moves came before the last one that `side` chose.
    fn last_choice(&self, side: Side) -> Result<usize, Refusal> {
        let history = self.history();
        (history.dictated()..history.moves().len())
            .rfind(|&ply| history.positions()[ply].side_to_move() == side)
            .ok_or(Refusal::NothingToTakeBack)
    }

    fn play(&mut self, side: Side, mv: G::Move, now: Duration) -> Result<(), Refusal> {
        self.history().position().play(mv)?;
        let (is_timed, own_offer) = (self.running_since.is_some(), (side, Offer::Draw));
        let offer = self.offer.filter(|&offer| offer == own_offer);
        self.dictated = self.history().dictated();
        self.undone.clear();
        self.go_to(&[self.history().moves(), &[mv]].concat(), now);
        self.offer = offer.filter(|_| self.ending.is_none());
        let plies = self.history().moves().len();
        let earns = is_timed && plies > self.rewarded;
        if let Some(clock) = self.clocks[side as usize].as_mut().filter(|_| earns) {
            self.rewarded = plies;
            clock.left = clock.left.saturating_add(clock.control().increment());
        }
        Ok(())
    }

    /// Makes these legal moves the game.
    fn go_to(&mut self, moves: &[G::Move], now: Duration) {
        self.charge(now);
        self.tree.follow(moves);
        self.history.0.take();
        (self.ending, self.offer) = (None, None);
        if let Some(outcome) = self.history().position().outcome() {
            self.end(Ending::Played(outcome), now);
        }
    }

    fn end(&mut self, ending: Ending, now: Duration) {
        self.pause(now);
        (self.ending, self.offer) = (Some(ending), None);
    }

    /// Takes the time up to `now` off the clock that runs.
    fn charge(&mut self, now: Duration) {
        self.clocks = Side::BOTH.map(|side| self.clock(side, now));
        self.running_since = self.running_since.map(|_| now);
    }
}

//! Saved games, in a plain-text format in the manner of chess's PGN.

mod any;
mod file;
mod link;
mod read;
mod relation;
mod result;
mod review;
mod tags;
mod write;

pub use any::AnyRecord;
pub use file::GameFile;
pub use relation::Relation;

use crate::game::{History, Outcome, Side};
use crate::games::notation::one_line;
use crate::games::{GameTree, Grid};
use crate::play::{Ending, GameId, Match, Name, Referee, Role, Seat};

const MAX_NOTE_CHARS: usize = 200;

/// The tags that each side has, X's first.
const NAME_TAGS: [&str; 2] = ["X", "O"];
const ROLE_TAGS: [&str; 2] = ["XPlayer", "OPlayer"];

/// A saved game: its moves and what was written about them, its players,
/// the score of their match and how it ended.
///
/// It prints as the text of a file, and parses from one. Use [`AnyRecord`] for a file that may
/// hold either game.
///
/// ```
/// use ninefold::{Five, Human, Match, Record, Seat, Side};
///
/// let ada = Seat::new(Human).named("Ada".parse()?);
/// let mut game = Match::new(Five::new(), ada, Seat::new(Human));
/// game.play("13".parse()?)?;
/// let text = Record::of_match(&game).to_string();
/// assert!(text.contains("[X \"Ada\"]") && text.ends_with("1. 13\n"));
///
/// let resumed = text.parse::<Record<Five>>()?.to_match(|_side, role| Seat::for_role(role, 7));
/// assert_eq!(resumed.position(), game.position());
/// assert_eq!(resumed.seat(Side::X).name().as_str(), "Ada");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record<G: Grid> {
    game: Referee<G>,
    players: [(Name, Role); 2],
}

impl<G: Grid> Record<G> {
    /// The first game between two humans.
    pub fn new(history: History<G>) -> Record<G> {
        let mut tree = GameTree::new(*history.start());
        tree.follow(history.moves());
        Record::of_referee(&Referee::of_tree(tree)).with_dictated(history.dictated())
    }

    /// The game that `referee` holds, between two humans. The clocks are saved as they stood when
    /// the turn began, or when they were last stopped.
    pub fn of_referee(referee: &Referee<G>) -> Record<G> {
        Record::between_humans(referee.snapshot())
    }

    fn between_humans(game: Referee<G>) -> Record<G> {
        Record { game, players: Side::BOTH.map(|_| (Role::Human.into(), Role::Human)) }
    }

    /// The current game of a match, with all that the record that it [came from](Record::to_match)
    /// held. If that had comments or variations, the moves that were taken back are one more.
    pub fn of_match(game: &Match<G>) -> Record<G> {
        let seats = Side::BOTH.map(|side| game.seat(side));
        let players = seats.map(|seat| (seat.name().clone(), seat.role()));
        Record { players, ..Record::of_referee(game.referee()) }
    }

    /// The same game with this id.
    #[must_use]
    pub fn with_id(mut self, id: GameId) -> Record<G> {
        self.game.set_id(id);
        self
    }

    /// The same game with this tree of moves. An early ending lasts only if the main line ends in
    /// the same position as before.
    #[must_use]
    pub fn with_tree(mut self, tree: GameTree<G>) -> Record<G> {
        self.game.replace_tree(tree);
        self
    }

    /// The same game, whose first `plies` moves the players did not choose, as in a set opening.
    #[must_use]
    pub fn with_dictated(mut self, plies: usize) -> Record<G> {
        self.game.set_dictated(plies);
        self
    }

    /// The same game, with this player on `side`.
    #[must_use]
    pub fn with_player(mut self, side: Side, name: Name, role: Role) -> Record<G> {
        self.players[side as usize] = (name, role);
        self
    }

    /// The same game, ended early in this way. A game that was played to its end keeps that ending.
    #[must_use]
    pub fn with_ending(mut self, ending: Ending) -> Record<G> {
        if !matches!((self.ending(), ending), (Some(Ending::Played(_)), _) | (_, Ending::Played(_)))
        {
            self.game.ending = Some(ending);
        }
        self
    }

    /// The same game with a remark, such as why a side forfeited. It is cut to 200 characters, and
    /// control characters become spaces.
    #[must_use]
    pub fn with_note(mut self, note: &str) -> Record<G> {
        self.game.note = Some(one_line(note, MAX_NOTE_CHARS));
        self
    }

    /// The game and the score, with the clocks stopped.
    pub fn referee(&self) -> &Referee<G> {
        &self.game
    }

    /// The game's id, if it has one.
    pub fn id(&self) -> Option<GameId> {
        self.game.id()
    }

    /// The start and the moves of the main line.
    pub fn history(&self) -> &History<G> {
        self.game.history()
    }

    /// The moves with their signs, comments and variations.
    pub fn tree(&self) -> &GameTree<G> {
        self.game.tree()
    }

    /// The name and the value of each tag that means nothing to Ninefold, such as `Event`.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.game.headers.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// How many moves at the start of the main line the players did not choose.
    pub fn dictated(&self) -> usize {
        self.history().dictated()
    }

    /// The name of the player of `side`.
    pub fn name(&self, side: Side) -> &Name {
        &self.players[side as usize].0
    }

    /// What kind of player plays `side`.
    pub fn role(&self, side: Side) -> Role {
        self.players[side as usize].1
    }

    /// The games of the match that the player of `side` has won, this one included.
    pub fn wins(&self, side: Side) -> u32 {
        self.game.score(Outcome::Win(side))
    }

    /// The drawn games of the match, this one included.
    pub fn draws(&self) -> u32 {
        self.game.score(Outcome::Draw)
    }

    /// Why the game ended, or `None` if it is unfinished.
    pub fn ending(&self) -> Option<Ending> {
        self.game.ending()
    }

    /// The remark, if there is one.
    pub fn note(&self) -> Option<&str> {
        self.game.note.as_deref()
    }

    /// A match that stands where this game was saved. `seat` makes the seat of each side from its
    /// role, and the record gives it its name and its score.
    ///
    /// The match keeps the comments, variations and other tags until its next game. It keeps the
    /// note as long, or until a forfeit is taken back.
    pub fn to_match(&self, mut seat: impl FnMut(Side, Role) -> Seat<G>) -> Match<G> {
        let [x, o] =
            Side::BOTH.map(|side| seat(side, self.role(side)).named(self.name(side).clone()));
        Match::with_referee(self.game.clone(), x, o)
    }
}

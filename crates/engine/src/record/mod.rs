//! Saved games, in a plain-text format in the manner of chess's PGN.

mod any;
mod file;
mod link;
mod read;
mod result;
mod review;
mod write;

use std::sync::OnceLock;

pub use any::AnyRecord;
pub use file::GameFile;

use crate::game::{History, Outcome, Side};
use crate::games::notation::printable;
use crate::games::notation::sheet::Margin;
use crate::games::{GameTree, Grid};
use crate::play::{Ending, Match, Name, Role, Seat};

const MAX_NOTE_CHARS: usize = 200;

/// The tags that each side has, X's first.
const NAME_TAGS: [&str; 2] = ["X", "O"];
const ROLE_TAGS: [&str; 2] = ["XPlayer", "OPlayer"];
const DICTATED_TAG: &str = "Dictated";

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
    tree: GameTree<G>,
    main_line: MainLine<G>,
    margin: Margin,
    players: [(Name, Role); 2],
    /// The score without this game, so that it stays right when someone edits the moves.
    score_before: [u32; 3],
    ending: Option<Ending>,
    note: Option<String>,
}

/// The main line of the tree with every position, made when it is first asked for: in a file of many
/// games, most never are.
#[derive(Clone, Debug)]
struct MainLine<G: Grid>(OnceLock<History<G>>);

/// It adds nothing to the tree.
impl<G: Grid> PartialEq for MainLine<G> {
    fn eq(&self, _: &MainLine<G>) -> bool {
        true
    }
}

impl<G: Grid> Eq for MainLine<G> {}

impl<G: Grid> Record<G> {
    /// The first game between two humans.
    pub fn new(history: History<G>) -> Record<G> {
        let mut tree = GameTree::new(*history.start());
        tree.follow(history.moves());
        Record::of_tree(tree, Margin::default())
    }

    fn of_tree(tree: GameTree<G>, margin: Margin) -> Record<G> {
        let ending = tree.position(tree.end()).outcome().map(Ending::Played);
        let players = Side::BOTH.map(|_| (Role::Human.into(), Role::Human));
        let main_line = MainLine(OnceLock::new());
        Record { tree, main_line, margin, players, score_before: [0; 3], ending, note: None }
    }

    /// The current game of a match, with all that the record that it [came from](Record::to_match)
    /// held. If that had comments or variations, the moves that were taken back are one more.
    pub fn of_match(game: &Match<G>) -> Record<G> {
        let [x, o] = Side::BOTH.map(|side| game.seat(side));
        let mut score_before = [x.wins(), o.wins(), game.draws()];
        if let Some(ending) = game.ending() {
            score_before[tally_of(ending.outcome())] -= 1;
        }
        let players = [x, o].map(|seat| (seat.name().clone(), seat.role()));
        let fresh = || (GameTree::new(*game.history().start()), Margin::default());
        let (mut tree, margin) = game.saved.clone().unwrap_or_else(fresh);
        tree.follow(game.moves());
        let (ending, note) = (game.ending(), game.note.clone());
        Record { players, score_before, ending, note, ..Record::of_tree(tree, margin) }
    }

    /// The same game with this tree of moves. An early ending lasts only if the main line ends in
    /// the same position as before.
    #[must_use]
    pub fn with_tree(self, tree: GameTree<G>) -> Record<G> {
        let ends_alike = tree.position(tree.end()) == self.last_position();
        let Record { players, score_before, ending, note, margin, .. } = self;
        let record = Record { players, score_before, note, ..Record::of_tree(tree, margin) };
        if ends_alike { Record { ending, ..record } } else { record }
    }

    /// The same game, whose first `plies` moves the players did not choose, as in a set opening.
    #[must_use]
    pub fn with_dictated(mut self, plies: usize) -> Record<G> {
        self.margin.tags.retain(|(name, _)| !name.eq_ignore_ascii_case(DICTATED_TAG));
        self.margin.tags.extend((plies > 0).then(|| (DICTATED_TAG.to_owned(), plies.to_string())));
        self
    }

    /// The same game, with this player on `side`.
    #[must_use]
    pub fn with_player(mut self, side: Side, name: Name, role: Role) -> Record<G> {
        self.players[side as usize] = (name, role);
        self
    }

    /// The same game, ended in this way if the board allows it. A game that was played to its end
    /// keeps that ending, and a draw can be agreed only when nobody can win any more.
    #[must_use]
    pub fn with_ending(mut self, ending: Ending) -> Record<G> {
        let position = self.last_position();
        let allowed = match ending {
            Ending::Played(_) => false,
            Ending::Agreed => position.is_dead_draw(),
            Ending::Resigned(_) | Ending::Forfeited(_) => position.outcome().is_none(),
        };
        if allowed {
            self.ending = Some(ending);
        }
        self
    }

    /// The same game with a remark, such as why a side forfeited. It is cut to 200 characters, and
    /// control characters become spaces.
    #[must_use]
    pub fn with_note(self, note: &str) -> Record<G> {
        Record { note: Some(printable(note, MAX_NOTE_CHARS)), ..self }
    }

    /// The start and the moves of the main line.
    pub fn history(&self) -> &History<G> {
        self.main_line.0.get_or_init(|| self.tree.history(self.tree.end()))
    }

    /// The moves with their signs, comments and variations.
    pub fn tree(&self) -> &GameTree<G> {
        &self.tree
    }

    /// The name and the value of each tag beyond those that every saved game has, such as `Event`.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.margin.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// How many moves at the start of the main line the players did not choose.
    pub fn dictated(&self) -> usize {
        let tag = self.tags().find(|(name, _)| name.eq_ignore_ascii_case(DICTATED_TAG));
        tag.and_then(|(_, plies)| plies.parse().ok())
            .map_or(0, |plies| self.history().moves().len().min(plies))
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
        self.tally(Outcome::Win(side))
    }

    /// The drawn games of the match, this one included.
    pub fn draws(&self) -> u32 {
        self.tally(Outcome::Draw)
    }

    /// Why the game ended, or `None` if it is unfinished.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The remark, if there is one.
    pub fn note(&self) -> Option<&str> {
        self.note.as_deref()
    }

    /// A match that stands where this game was saved. `seat` makes the seat of each side from its
    /// role, and the record gives it its name and its score.
    ///
    /// The match keeps the comments, variations and other tags until its next game. It keeps the
    /// note as long, or until a forfeit is taken back.
    pub fn to_match(&self, mut seat: impl FnMut(Side, Role) -> Seat<G>) -> Match<G> {
        let seats =
            Side::BOTH.map(|side| seat(side, self.role(side)).named(self.name(side).clone()));
        let [x_wins, o_wins, draws] = self.score_before;
        let mut game =
            Match::resume(self.history().clone(), seats, [x_wins, o_wins], draws, self.ending);
        game.note.clone_from(&self.note);
        game.saved = Some((self.tree.clone(), self.margin.clone()));
        game
    }

    fn last_position(&self) -> G {
        self.tree.position(self.tree.end())
    }

    fn tally(&self, outcome: Outcome) -> u32 {
        let this_game = self.ending.is_some_and(|ending| ending.outcome() == outcome);
        self.score_before[tally_of(outcome)].saturating_add(this_game.into())
    }
}

/// Which of X's wins, O's wins and the draws a game counts for.
fn tally_of(outcome: Outcome) -> usize {
    outcome.winner().map_or(2, |side| side as usize)
}

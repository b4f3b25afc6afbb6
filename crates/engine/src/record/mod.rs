//! Saved games, in a plain-text format in the manner of chess's PGN.

mod link;
mod read;
mod tags;
mod write;

use crate::game::{History, Outcome, Side};
use crate::games::notation::link::SCORE_TAGS;
use crate::games::notation::printable;
use crate::games::{Five, Grid, Ultimate};
use crate::play::{Ending, Match, Name, Role, Seat};

/// The version of the format that is written, and the newest that is read.
const VERSION: u32 = 1;

const MAX_NOTE_CHARS: usize = 200;

/// The tags that each side has, X's first.
const NAME_TAGS: [&str; 2] = ["X", "O"];
const ROLE_TAGS: [&str; 2] = ["XPlayer", "OPlayer"];

/// Every value of the `Result` tag.
const RESULTS: [(Option<Ending>, &str); 9] = [
    (None, "unfinished"),
    (Some(Ending::Played(Outcome::Win(Side::X))), "X wins"),
    (Some(Ending::Played(Outcome::Win(Side::O))), "O wins"),
    (Some(Ending::Played(Outcome::Draw)), "draw"),
    (Some(Ending::Resigned(Side::X)), "X resigned"),
    (Some(Ending::Resigned(Side::O)), "O resigned"),
    (Some(Ending::Forfeited(Side::X)), "X forfeited"),
    (Some(Ending::Forfeited(Side::O)), "O forfeited"),
    (Some(Ending::Agreed), "draw agreed"),
];

/// A saved game: its moves, its players, the score of their match and how it ended.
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
    history: History<G>,
    players: [(Name, Role); 2],
    /// The score without this game, so that it stays right when someone edits the moves.
    score_before: [u32; 3],
    ending: Option<Ending>,
    note: Option<String>,
}

impl<G: Grid> Record<G> {
    /// The first game between two humans.
    pub fn new(history: History<G>) -> Record<G> {
        let ending = history.position().outcome().map(Ending::Played);
        let players = Side::BOTH.map(|_| (Role::Human.into(), Role::Human));
        Record { history, players, score_before: [0; 3], ending, note: None }
    }

    /// The current game of a match.
    pub fn of_match(game: &Match<G>) -> Record<G> {
        let [x, o] = Side::BOTH.map(|side| game.seat(side));
        let mut score_before = [x.wins(), o.wins(), game.draws()];
        if let Some(ending) = game.ending() {
            score_before[tally_of(ending.outcome())] -= 1;
        }
        let players = [x, o].map(|seat| (seat.name().clone(), seat.role()));
        let history = game.history().clone();
        Record { history, players, score_before, ending: game.ending(), note: game.note.clone() }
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
        let position = self.history.position();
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

    /// The start and the moves.
    pub fn history(&self) -> &History<G> {
        &self.history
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
    /// The match keeps the note until its next game, or until a forfeit is taken back.
    pub fn to_match(&self, mut seat: impl FnMut(Side, Role) -> Seat<G>) -> Match<G> {
        let seats =
            Side::BOTH.map(|side| seat(side, self.role(side)).named(self.name(side).clone()));
        let [x_wins, o_wins, draws] = self.score_before;
        let mut game =
            Match::resume(self.history.clone(), seats, [x_wins, o_wins], draws, self.ending);
        game.note.clone_from(&self.note);
        game
    }

    fn tally(&self, outcome: Outcome) -> u32 {
        let this_game = self.ending.is_some_and(|ending| ending.outcome() == outcome);
        self.score_before[tally_of(outcome)].saturating_add(this_game.into())
    }
}

/// A saved game of either kind.
///
/// ```
/// use ninefold::AnyRecord;
///
/// let text = "[Ninefold \"1\"]\n[Game \"ultimate\"]\n[Rules \"standard\"]\n\n1. 44 40\n";
/// let AnyRecord::Ultimate(record) = text.parse()? else { panic!("another game") };
/// assert_eq!(record.history().position().target(), Some(0));
/// # Ok::<(), ninefold::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AnyRecord {
    /// A game of four in a row.
    Five(Record<Five>),
    /// A game of Ultimate.
    Ultimate(Record<Ultimate>),
}

/// Which of X's wins, O's wins and the draws a game counts for.
fn tally_of(outcome: Outcome) -> usize {
    outcome.winner().map_or(2, |side| side as usize)
}

fn result_word(ending: Option<Ending>) -> &'static str {
    RESULTS.iter().find(|(listed, _)| *listed == ending).map_or("", |(_, word)| word)
}

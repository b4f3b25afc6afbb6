//! One game of the library. Its JSON is a stored format.

use std::time::Duration;

use ninefold::{AnyRecord, GameId, Level, Outcome, Relation, Role, Side, for_game};
use serde::{Deserialize, Serialize};

use crate::progress::Mistake;
use crate::records::{self, Variant};

/// Whose a game is. Only the person's own games count in their record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Owner {
    /// It began here, on the start screen or as a rematch.
    Me,
    /// It came by a link, or got moves from one.
    Friend,
    /// It came from a file or the clipboard.
    Opened,
    /// It was played on from a position on the analysis board.
    Practice,
    /// It is the analysis board's own, so its moves can change even after the end.
    Analysis,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub owner: Owner,
    /// In milliseconds since 1970.
    pub began: u64,
    /// The id under which friends know the game. It is not the game's own if this is a fork, or if
    /// the game was deleted and then brought in again.
    pub origin: GameId,
    /// The main lines that were taken back. They tell an old copy of the game from a fork.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    taken_back: Vec<String>,
    /// Nothing has been done in it yet, so it is neither listed nor stored with the games.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_draft: bool,
    /// `true` if it began as a rated game, and `false` once the person has had help in it. Of any
    /// other game, such as one of version 1.1, nothing is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rated: Option<bool>,
    /// The person's side in a game online.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub side: Option<Side>,
    /// The person's mistakes in it that are practised.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub mistakes: Vec<Mistake>,
    /// It has an id once it is in the library.
    #[serde(deserialize_with = "crate::words::game_in_json")]
    pub game: AnyRecord,
}

impl Entry {
    /// `spare` becomes its id if the game has none and is new to the library.
    pub fn new(game: AnyRecord, owner: Owner, spare: GameId, now: Duration) -> Entry {
        Entry {
            owner,
            began: now.as_millis() as u64,
            origin: game.id().unwrap_or(spare),
            taken_back: Vec::new(),
            is_draft: records::is_blank(&game),
            rated: None,
            side: None,
            mistakes: Vec::new(),
            game,
        }
    }

    pub fn id(&self) -> GameId {
        self.game.id().unwrap_or(self.origin)
    }

    /// Whether its moves and its result can no longer change.
    pub fn is_final(&self) -> bool {
        records::is_over(&self.game) && self.owner != Owner::Analysis
    }

    pub fn variant(&self) -> Variant {
        records::variant(&self.game)
    }

    /// Whether its result counts in the person's rating, or will.
    pub fn is_rated(&self) -> bool {
        self.rated == Some(true) && self.owner == Owner::Me
    }

    /// The side that the person played, if that is known.
    pub fn own_side(&self) -> Option<Side> {
        let is_own = matches!(self.owner, Owner::Me | Owner::Practice);
        self.side.or(for_game!(it in &self.game => records::learner(it)).filter(|_| is_own))
    }

    /// The level that the one person in it plays against.
    pub fn opponent(&self) -> Option<Level> {
        match for_game!(it in &self.game => it.role(records::learner(it)?.other())) {
            Role::Ai(level) => Some(level),
            _ => None,
        }
    }

    /// Takes in a mistake, unless it has a later copy of it.
    pub fn note(&mut self, mistake: Mistake) {
        match self.mistakes.iter_mut().find(|it| it.position == mistake.position) {
            Some(old) if old.seen < mistake.seen => *old = mistake,
            Some(_) => {}
            None => self.mistakes.push(mistake),
        }
    }

    /// For a finished game of the person's own against a level: that level, and 0 for a win, 1 for
    /// a draw or 2 for a loss.
    pub fn result(&self) -> Option<(Level, usize)> {
        let (person, ending) = for_game!(it in &self.game => (records::learner(it)?, it.ending()?));
        let level = self.opponent()?;
        let result = match ending.outcome() {
            Outcome::Win(winner) if winner == person => 0,
            Outcome::Draw => 1,
            Outcome::Win(_) => 2,
        };
        (self.owner == Owner::Me).then_some((level, result))
    }

    /// Takes the game as its player has changed it.
    pub fn play_on(&mut self, game: AnyRecord) {
        let old = line(&self.game);
        let is_undone = !line(&game).starts_with(&old);
        self.rated = self.rated.map(|rated| rated && !is_undone);
        if is_undone && !self.took_back(&self.game) {
            self.taken_back.retain(|line| !old.starts_with(line));
            self.taken_back.push(old);
        }
        self.is_draft &= !records::is_begun(&game);
        self.game = game;
    }

    /// How `copy` stands to this game. One with an id must be of the same origin.
    pub fn relation_of(&self, copy: &Entry) -> Option<Relation> {
        let relation = |game: &AnyRecord| Some(game.find_in([&self.game], None)?.1);
        let with_our_id = || relation(&copy.game.clone().with_id(self.id()));
        if copy.game.id().is_some() {
            return with_our_id().map(|relation| match relation {
                Relation::Forked if self.took_back(&copy.game) => Relation::Older,
                Relation::Forked if copy.took_back(&self.game) => Relation::Newer,
                other => other,
            });
        }
        // The person's own export may be from before the last moves of a game.
        let is_early_export = || {
            let may_be = copy.owner == Owner::Me && !records::is_over(&copy.game);
            may_be
                && records::pairing(&copy.game) == records::pairing(&self.game)
                && with_our_id() == Some(Relation::Older)
        };
        let found = relation(&copy.game).or_else(|| is_early_export().then_some(Relation::Older));
        found.filter(|_| !self.is_draft && self.owner != Owner::Analysis)
    }

    /// Takes in all that a copy of the game has more.
    pub fn absorb(&mut self, copy: Entry, relation: Relation) {
        // Moves that somebody else made take a game out of the record.
        let has_new_moves = relation == Relation::Newer && !self.took_back(&copy.game);
        let is_claimed = relation == Relation::Same && copy.owner == Owner::Me;
        if (has_new_moves || is_claimed) && self.owner != Owner::Analysis {
            self.owner = copy.owner;
        }
        // Help that either copy knows of counts, and so do moves of which nothing is known.
        self.rated = match relation {
            _ if [self.rated, copy.rated].contains(&Some(false)) => Some(false),
            Relation::Newer => copy.rated,
            Relation::Same => self.rated.or(copy.rated),
            _ => self.rated,
        };
        self.side = self.side.or(copy.side);
        copy.mistakes.into_iter().for_each(|mistake| self.note(mistake));
        let lines = copy.taken_back.into_iter().filter(|line| !self.taken_back.contains(line));
        self.taken_back.extend(Vec::from_iter(lines));
        self.is_draft &= copy.is_draft;
        let (ours, theirs) = (self.game.clone(), copy.game.with_id(self.id()));
        match relation {
            Relation::Newer => self.play_on(theirs.merged(&ours)),
            _ => self.game = ours.merged(&theirs),
        }
    }

    /// Whether the game once stood as `game` does, before moves were taken back.
    fn took_back(&self, game: &AnyRecord) -> bool {
        let line = line(game);
        !records::is_over(game) && self.taken_back.iter().any(|old| old.starts_with(&line))
    }
}

/// The main line, with a space after each move.
pub(super) fn line(game: &AnyRecord) -> String {
    for_game!(it in game => it.history().moves().iter().map(|mv| mv.to_string() + " ").collect())
}

//! Recognising two copies of one game, and putting them together.

use std::cmp::Reverse;

use super::{AnyRecord, GameFile, Record};
use crate::games::Grid;
use crate::play::GameId;

/// How a game stands to one that is stored. Only the main lines and the endings are compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Relation {
    /// It is the same game at the same point.
    Same,
    /// It has gone on from the stored one, or its player took moves back. It takes that one's place.
    Newer,
    /// The stored one has gone on from it, and stays.
    Older,
    /// The two have gone different ways, or it would change a finished game. Both are to be kept,
    /// and this one needs a new id.
    Forked,
}

impl<G: Grid> Record<G> {
    /// How this game stands to `stored`, or `None` if they are two games.
    ///
    /// Games with one id and one start are one game. A game with no id is the stored one if it has
    /// the same start and players, and all of its moves.
    ///
    /// `seen` is the game as the caller last read it from, or wrote it to, the same place. It tells
    /// a move that the caller took back from one that somebody else added.
    ///
    /// ```
    /// use ninefold::{Five, GameId, Reader, Record, Relation};
    ///
    /// let game = |moves| Reader::new().history::<Five>(None, moves).map(Record::new);
    /// let stored = game("13 7")?.with_id(GameId::new(1));
    /// let other = game("13 8")?.with_id(GameId::new(1));
    /// assert_eq!(other.relation_to(&stored, None), Some(Relation::Forked));
    /// assert_eq!(other.relation_to(&stored, Some(&stored)), Some(Relation::Newer));
    /// # Ok::<(), ninefold::ParseError>(())
    /// ```
    pub fn relation_to(&self, stored: &Record<G>, seen: Option<&Record<G>>) -> Option<Relation> {
        let is_as_seen = |game: &Record<G>| seen.is_some_and(|seen| seen.stands_as(game));
        let is_one_game = match (self.id(), stored.id()) {
            (Some(ours), Some(theirs)) => ours == theirs,
            // It may have been given its id since it was read.
            (_, None) if seen.is_some_and(|seen| seen.id().is_none()) => {
                self.players == stored.players && is_as_seen(stored)
            }
            (None, _) => self.players == stored.players && self.continues(stored),
            (Some(_), None) => false,
        };
        if !is_one_game || self.tree().start() != stored.tree().start() {
            return None;
        }
        Some(match (self.continues(stored), stored.continues(self)) {
            (true, true) => Relation::Same,
            _ if is_as_seen(stored) && stored.ending().is_some() => Relation::Forked,
            _ if is_as_seen(stored) => Relation::Newer,
            _ if is_as_seen(self) && self.ending().is_none() => Relation::Older,
            (true, false) => Relation::Newer,
            (false, true) => Relation::Older,
            (false, false) => Relation::Forked,
        })
    }

    /// This game, with the comments, variations and other tags of `other`, which is a copy of it,
    /// and with that one's id if it has none. Merging the same copy again changes nothing.
    #[must_use]
    pub fn merged(mut self, other: &Record<G>) -> Record<G> {
        let (mut tree, theirs) = (self.tree().clone(), &other.game);
        tree.merge(other.tree());
        self.game.annotate(tree);
        let ours = &mut self.game;
        ours.id = ours.id.or(theirs.id);
        ours.note = ours.note.take().or_else(|| theirs.note.clone());
        if ours.headers.heading.is_empty() {
            ours.headers.heading.clone_from(&theirs.headers.heading);
        }
        let is_new = |tag: &&(String, String)| ours.headers.tags.iter().all(|own| own.0 != tag.0);
        let tags: Vec<_> = theirs.headers.tags.iter().filter(is_new).cloned().collect();
        ours.headers.tags.extend(tags);
        self
    }

    /// Whether this game is `earlier`, or has gone on from it. Nothing goes on from an ending.
    fn continues(&self, earlier: &Record<G>) -> bool {
        let [ours, theirs] = [self, earlier].map(Record::main_line);
        self.tree().start() == earlier.tree().start()
            && match earlier.ending() {
                None => ours.starts_with(&theirs),
                ending => ours == theirs && self.ending() == ending,
            }
    }

    fn stands_as(&self, other: &Record<G>) -> bool {
        self.continues(other) && other.continues(self)
    }

    /// Unlike `history`, it leaves no positions behind in each game of a large file.
    fn main_line(&self) -> Vec<G::Move> {
        self.tree().moves(self.tree().end()).collect()
    }

    fn find_in<'a>(
        &self,
        stored: impl IntoIterator<Item = &'a AnyRecord>,
        seen: Option<&Record<G>>,
    ) -> Option<(usize, Relation)> {
        let games = stored.into_iter().enumerate().filter_map(|(at, it)| Some((at, it.get()?)));
        let games: Vec<(usize, &Record<G>)> = games.collect();
        let related = games.iter().filter_map(|&(index, game)| {
            let relation = self.relation_to(game, seen)?;
            let length = Reverse(game.main_line().len());
            Some(((Some(game) != seen, relation, game != self, length), index, game))
        });
        let ((_, relation, ..), index, original) = related.min_by_key(|&(rank, ..)| rank)?;
        // A fork that was stored before has had an id of its own since.
        let is_fork = |game: &Record<G>| game.players == self.players && !original.continues(game);
        let forks = games.iter().filter(|_| relation == Relation::Forked && seen.is_none());
        let forks = forks.filter(|(_, game)| is_fork(game)).filter_map(|&(index, game)| {
            match (self.continues(game), game.continues(self)) {
                (true, true) => Some((Relation::Same, index)),
                (true, false) => Some((Relation::Newer, index)),
                (false, is_older) => is_older.then_some((Relation::Older, index)),
            }
        });
        let (relation, index) = forks.min().unwrap_or((relation, index));
        Some((index, relation))
    }
}

impl AnyRecord {
    /// The game's id, if it has one.
    pub fn id(&self) -> Option<GameId> {
        crate::for_game!(record in self => record.id())
    }

    /// The same game with this id.
    #[must_use]
    pub fn with_id(self, id: GameId) -> AnyRecord {
        crate::for_game!(record in self => record.with_id(id).into())
    }

    /// The index of the game among `stored` that this one is a copy of, and [how it stands to
    /// that](Record::relation_to). `None` if it is a new game.
    ///
    /// Of several, it is the nearest. A fork that comes in again is found under the id that it got
    /// the first time, so what is stored keeps the stored game's id.
    pub fn find_in<'a>(
        &self,
        stored: impl IntoIterator<Item = &'a AnyRecord>,
        seen: Option<&AnyRecord>,
    ) -> Option<(usize, Relation)> {
        crate::for_game!(record in self => record.find_in(stored, seen.and_then(AnyRecord::get)))
    }

    /// As [`Record::merged`].
    #[must_use]
    pub fn merged(self, other: &AnyRecord) -> AnyRecord {
        crate::for_game!(record in self => match other.get() {
            Some(other) => record.merged(other).into(),
            None => record.into(),
        })
    }
}

impl GameFile {
    /// Puts `game` together with [its copy](AnyRecord::find_in) in this file, or else adds it, so
    /// that nothing is lost. Gives its index, and how it stood to the copy.
    ///
    /// `seen` is its index and itself when the caller last read or wrote this file. It gets
    /// `new_id` if it has none, or if it forks.
    pub fn store(
        &mut self,
        game: AnyRecord,
        seen: Option<(usize, &AnyRecord)>,
        new_id: GameId,
    ) -> (usize, Option<Relation>) {
        let (games, last) = (self.games(), seen.map(|(_, last)| last));
        // Games with no id may be alike, so one that is still in its place is taken first.
        let first = seen.map(|(index, _)| index).filter(|&at| games.get(at) == last).unwrap_or(0);
        let (index, relation) = game.find_in(&games[first..], last).unzip();
        let index = index.filter(|_| relation != Some(Relation::Forked)).map(|index| first + index);
        let (index, copy) = (index.unwrap_or(games.len()), index.map(|index| &games[index]));
        let own_id = game.id().filter(|&id| games.iter().all(|other| other.id() != Some(id)));
        let id = copy.and_then(AnyRecord::id).or(own_id).unwrap_or(new_id);
        let game = match copy {
            Some(copy) if relation == Some(Relation::Older) => copy.clone().merged(&game),
            // A copy that is as it was seen would only bring back what the caller has deleted.
            Some(copy) if Some(copy) != last => game.merged(copy),
            _ => game,
        };
        self.replace(index, game.with_id(id));
        (index, relation)
    }
}

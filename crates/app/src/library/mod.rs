//! The library of games, which the person sees as "Your games".
//!
//! Only [`Library::delete`] removes a game, and the id of a deleted game is never used again. A
//! finished game can gain comments and variations, but its moves and its result stay.

mod entry;
mod slot;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::mem::take;
use std::time::Duration;

use ninefold::{AnyRecord, GameId, Level, Relation};

pub(crate) use self::entry::{Entry, Owner};
pub(crate) use self::slot::{Slot, Summary};
use crate::records;

#[derive(Default)]
pub(crate) struct Library {
    /// `None` is a game that was deleted.
    games: BTreeMap<GameId, Option<Slot>>,
    /// The games that have to be stored.
    changed: BTreeSet<GameId>,
    /// The games that have changed by other means than [`Library::save`].
    arrived: BTreeSet<GameId>,
    /// Ids count on from a random number.
    last_id: u64,
}

impl Library {
    pub fn new(random: u64) -> Library {
        Library { last_id: random, ..Library::default() }
    }

    pub fn get(&self, id: GameId) -> Option<&Entry> {
        self.games.get(&id)?.as_ref()?.entry()
    }

    /// What is stored for a game, which is JSON's `null` if it was deleted.
    pub fn text(&self, id: GameId) -> String {
        self.games.get(&id).and_then(|slot| slot.as_ref()?.text()).unwrap_or("null\n".into())
    }

    /// Whether it has the game, or had it until it was deleted.
    pub fn knows(&self, id: GameId) -> bool {
        self.games.contains_key(&id)
    }

    pub fn is_deleted(&self, id: GameId) -> bool {
        self.games.get(&id).is_some_and(Option::is_none)
    }

    /// All but the drafts, oldest first.
    pub fn listed(&self) -> Vec<&Summary> {
        let mut all = Vec::from_iter(self.summaries().filter(|it| !it.is_draft));
        all.sort_unstable_by_key(|game| (game.began, game.id));
        all
    }

    /// The same games whole. That is slow, since all their moves have to be read.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.listed().into_iter().filter_map(|game| self.get(game.id))
    }

    fn summaries(&self) -> impl Iterator<Item = &Summary> {
        self.games.values().flatten().map(|slot| &slot.summary)
    }

    /// The person's wins, draws and losses against each level, in each game and rule set.
    pub fn record(&self) -> BTreeMap<String, BTreeMap<Level, [usize; 3]>> {
        let mut record = Vec::<(_, BTreeMap<_, [usize; 3]>)>::new();
        for game in self.summaries() {
            let Some((level, result)) = game.result else { continue };
            let index = record.iter().position(|it| it.0 == game.variant).unwrap_or_else(|| {
                record.push((game.variant, BTreeMap::new()));
                record.len() - 1
            });
            record[index].1.entry(level).or_default()[result] += 1;
        }
        record.into_iter().map(|(it, levels)| (records::variant_title(it), levels)).collect()
    }

    pub fn new_id(&mut self) -> GameId {
        self.last_id = self.last_id.wrapping_add(1);
        GameId::new(self.last_id)
    }

    /// Adds a game that begins now, under a new id.
    pub fn begin(
        &mut self,
        game: AnyRecord,
        owner: Owner,
        is_draft: bool,
        now: Duration,
    ) -> GameId {
        let id = self.new_id();
        let mut entry = Entry::new(game.with_id(id), owner, id, now);
        entry.is_draft |= is_draft;
        self.put(entry)
    }

    /// Takes a game as the person has changed it, and gives the id that it has now.
    ///
    /// Taking back moves of a finished game changes nothing. Leaving its moves begins a new game.
    pub fn save(&mut self, id: GameId, game: AnyRecord, now: Duration) -> GameId {
        let Some(mut entry) = self.get(id).cloned() else { return id };
        let game = game.with_id(id);
        match game.find_in([&entry.game], None) {
            _ if !entry.is_final() => entry.play_on(game),
            Some((_, Relation::Same | Relation::Older)) => {
                entry.game = records::annotated(&entry.game, &game);
            }
            _ => {
                let id = self.begin(game, entry.owner, false, now);
                self.change(id, |copy| copy.rated = entry.rated.map(|_| false));
                return id;
            }
        }
        self.put(entry)
    }

    /// Changes what is known about a game, but not the game itself.
    pub fn change(&mut self, id: GameId, change: impl FnOnce(&mut Entry)) {
        if let Some(mut entry) = self.get(id).cloned() {
            change(&mut entry);
            self.put(entry);
        }
    }

    /// Takes in games from outside, and gives the id of each. One that is here already is merged
    /// with its copy. Two of `copies` never become one game, however alike they are.
    pub fn add(&mut self, copies: Vec<Entry>) -> Vec<GameId> {
        let found = self.find(&copies);
        let add = |(mut copy, found): (Entry, Option<(GameId, Relation)>)| {
            match found.and_then(|(id, relation)| Some((self.get(id)?.clone(), relation))) {
                Some((mut entry, relation)) => {
                    entry.absorb(copy, relation);
                    copy = entry;
                }
                None => copy.game = copy.game.clone().with_id(self.free_id(&copy)),
            }
            self.arrived.extend((self.get(copy.id()) != Some(&copy)).then(|| copy.id()));
            self.put(copy)
        };
        copies.into_iter().zip(found).map(add).collect()
    }

    /// The id for a game that is new here. If its own is taken, the next one follows from that, so
    /// two tabs that bring in the same game agree on it even if neither can store it yet.
    fn free_id(&self, copy: &Entry) -> GameId {
        let fork = self.get(copy.id()).map(|_| entry::line(&copy.game)).unwrap_or_default();
        let mut id = copy.id();
        while self.knows(id) {
            id = id_for(&format!("{id} {fork}"));
        }
        id
    }

    /// For each copy, the game that it is a copy of. No game is found for two of them.
    fn find(&self, copies: &[Entry]) -> Vec<Option<(GameId, Relation)>> {
        let (all, mut by_origin) = (self.listed(), BTreeMap::<_, Vec<_>>::new());
        for game in self.summaries() {
            by_origin.entry(game.origin).or_default().push(game);
        }
        let (mut found, mut taken) = (vec![None; copies.len()], BTreeSet::new());
        // Exact copies go first, so that no other takes their games.
        for worst in [Relation::Same, Relation::Older] {
            for (copy, found) in copies.iter().zip(&mut found).filter(|(_, it)| it.is_none()) {
                let origin = self.get(copy.id()).unwrap_or(copy).origin;
                let games =
                    if copy.game.id().is_some() { by_origin.get(&origin) } else { Some(&all) };
                let free = games.into_iter().flatten().filter(|it| !taken.contains(&it.id));
                let free = free.filter_map(|it| self.get(it.id));
                let related = free.filter_map(|it| Some((it, it.relation_of(copy)?)));
                let nearest = related.min_by_key(|&(entry, relation)| {
                    (relation, entry.id() != copy.id(), Reverse(records::plies(&entry.game)))
                });
                *found =
                    nearest.map(|(it, relation)| (it.id(), relation)).filter(|it| it.1 <= worst);
                taken.extend(found.map(|(id, _)| id));
            }
        }
        found
    }

    pub fn delete(&mut self, id: GameId) {
        self.take_in(id, None);
        self.changed.insert(id);
    }

    /// Takes a game as it is stored.
    pub fn take_in(&mut self, id: GameId, slot: Option<Slot>) {
        // What is only known about a game, such as a mistake to practise, leaves the board alone.
        let is_same = |old: &Entry| Some(slot.as_ref()?.entry()?.game == old.game);
        if self.get(id).and_then(is_same) != Some(true) {
            self.arrived.insert(id);
        }
        self.games.insert(id, slot);
    }

    /// For a game that has gone from the storage with no trace, as when a site's data is cleared.
    /// One that is being played is stored again.
    pub fn lose(&mut self, id: GameId, is_in_use: bool) {
        if is_in_use && self.get(id).is_some_and(|entry| !entry.is_final()) {
            self.changed.insert(id);
        } else {
            self.games.remove(&id);
            self.arrived.insert(id);
        }
    }

    /// The games that have to be stored, since the last call.
    pub fn take_changed(&mut self) -> BTreeSet<GameId> {
        take(&mut self.changed)
    }

    /// The games that were added to, deleted or stored elsewhere, since the last call.
    pub fn take_arrived(&mut self) -> BTreeSet<GameId> {
        take(&mut self.arrived)
    }

    fn put(&mut self, entry: Entry) -> GameId {
        let id = entry.id();
        if !entry.is_draft && self.get(id) != Some(&entry) {
            self.changed.insert(id);
        }
        self.games.insert(id, Some(Box::new(entry).into()));
        id
    }
}

/// An id that follows from `text`, alike on every system and in every release: its FNV-1a hash.
pub(crate) fn id_for(text: &str) -> GameId {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    GameId::new(text.bytes().fold(0xcbf2_9ce4_8422_2325, step))
}

//! Which players can be compared, and their order.

use std::collections::HashMap;

use indexmap::{IndexMap, IndexSet};

use super::elo::Elo;
use super::rating::{Meeting, rate};
use super::tally::Results;
use super::{Ledger, Participant, Setup, Tally};

/// Rating takes time with the cube of this number, and a crosstable room with its square.
pub const MAX_PLAYERS: usize = 100;

pub type Pairing<'a> = (&'a Setup, &'a Tally);

/// Players whom complete pairs connect, all of one game, with the same rules and openings.
pub struct Group<'a> {
    pub players: IndexSet<&'a Participant>,
    pub pairings: Vec<Pairing<'a>>,
}

pub struct Ranking<'a> {
    /// The best first.
    pub rows: Vec<Row<'a>>,
    pub pairings: &'a [Pairing<'a>],
    pub has_sweep: bool,
}

pub struct Row<'a> {
    pub player: &'a Participant,
    /// Its name, and a number if another player has the same.
    pub label: String,
    pub rating: Elo,
    /// Against the player of each row, if they have met.
    pub against: Vec<Option<Results>>,
}

impl Row<'_> {
    pub fn results(&self) -> Results {
        self.against.iter().flatten().copied().fold(Results::default(), Results::plus)
    }
}

/// Whether it tells how two players compare.
pub fn is_rated((setup, tally): &Pairing<'_>) -> bool {
    tally.pairs().count() > 0 && setup.players[0] != setup.players[1]
}

pub fn groups(ledger: &Ledger) -> Vec<Group<'_>> {
    let mut ids = IndexSet::new();
    let mut links = Vec::new();
    for pairing @ (setup, _) in ledger.pairings().filter(is_rated) {
        let id = |player| ids.insert_full((&setup.game, &setup.rules, &setup.openings, player)).0;
        links.push((setup.players.each_ref().map(id), pairing));
    }
    // A union-find forest.
    let mut parents: Vec<_> = (0..ids.len()).collect();
    for &([a, b], _) in &links {
        let (a, b) = (root(&mut parents, a), root(&mut parents, b));
        parents[a.max(b)] = a.min(b);
    }
    let mut groups = IndexMap::new();
    for ([id, _], pairing) in links {
        let new = || Group { players: IndexSet::new(), pairings: Vec::new() };
        let group = groups.entry(root(&mut parents, id)).or_insert_with(new);
        group.players.extend(&pairing.0.players);
        group.pairings.push(pairing);
    }
    groups.into_values().collect()
}

fn root(parents: &mut [usize], mut id: usize) -> usize {
    while parents[id] != id {
        parents[id] = parents[parents[id]];
        id = parents[id];
    }
    id
}

impl Group<'_> {
    /// `None` with more than [`MAX_PLAYERS`].
    pub fn ranking(&self) -> Option<Ranking<'_>> {
        let count = Some(self.players.len()).filter(|&count| count <= MAX_PLAYERS)?;
        let mut crosstable = vec![vec![None; count]; count];
        let mut meetings = Vec::new();
        for (setup, tally) in &self.pairings {
            let index = |player| self.players.get_index_of(&player).expect("it is in its group");
            let players @ [a, b] = setup.players.each_ref().map(index);
            crosstable[a][b] = Some(tally.results());
            crosstable[b][a] = Some(tally.results().reversed());
            meetings.push(Meeting { players, pairs: tally.pairs() });
        }
        let ratings = rate(count, &meetings);
        let mut order: Vec<_> = (0..count).collect();
        // Rounded, so that equals keep their order.
        order.sort_by_key(|&player| (-1000.0 * ratings.players[player].estimate).round() as i64);
        let labels = self.labels();
        let row = |&player: &usize| Row {
            player: self.players[player],
            label: labels[player].clone(),
            rating: ratings.players[player],
            against: order.iter().map(|&other| crosstable[player][other]).collect(),
        };
        let rows = order.iter().map(row).collect();
        Some(Ranking { rows, pairings: &self.pairings, has_sweep: ratings.has_sweep })
    }

    fn labels(&self) -> Vec<String> {
        let mut seen = HashMap::new();
        let names = self.players.iter().map(|player| &player.name);
        names
            .map(|name| match seen.entry(name).and_modify(|count| *count += 1).or_insert(1) {
                1 => name.clone(),
                count => format!("{name} #{count}"),
            })
            .collect()
    }
}

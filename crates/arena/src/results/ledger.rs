//! The sums of many pairings.

use indexmap::IndexMap;

use super::{Record, Setup, Tally};

/// A tally for each setup, in the order in which they were met. A against B and B against A are
/// one pairing, which is seen from the side of the player who came first in its first game.
#[derive(Default)]
pub struct Ledger(IndexMap<Setup, Tally>);

impl Ledger {
    /// Gives a pairing its place before it has a game.
    pub fn expect(&mut self, setup: &Setup) {
        self.0.entry(setup.clone()).or_default();
    }

    pub fn add(&mut self, record: &Record) {
        if let Some(tally) = self.0.get_mut(&record.setup) {
            tally.add(record, 0);
        } else if let Some(tally) = self.0.get_mut(&record.setup.swapped()) {
            tally.add(record, 1);
        } else {
            self.0.entry(record.setup.clone()).or_default().add(record, 0);
        }
    }

    /// The tally of a setup that was expected.
    pub fn tally(&self, setup: &Setup) -> &Tally {
        &self.0[setup]
    }

    /// Those that have games.
    pub fn pairings(&self) -> impl Iterator<Item = (&Setup, &Tally)> {
        self.0.iter().filter(|(_, tally)| tally.games() > 0)
    }

    pub fn games(&self) -> u64 {
        self.0.values().map(Tally::games).sum()
    }
}

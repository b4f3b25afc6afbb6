//! The forms in which a ledger is printed.

use super::ranking::{self, Group, MAX_PLAYERS, Pairing};
use super::standings::Standings;
use super::summary::Summary;
use super::{Ledger, Sprt};

pub struct Report<'a> {
    pub ledger: &'a Ledger,
    pub sprt: Option<Sprt>,
}

impl Report<'_> {
    /// The summary of each pairing, and a ranking wherever more than two players can be compared.
    pub fn in_full(&self) -> String {
        let summaries = self.ledger.pairings().map(|pairing| self.summary(pairing));
        let groups = ranking::groups(self.ledger);
        let groups = groups.iter().filter(|group| group.players.len() > 2);
        summaries.chain(groups.map(|group| self.ranking(group))).collect::<Vec<_>>().join("\n")
    }

    /// The rankings, and the summary of each pairing that is in none.
    pub fn standings(&self) -> String {
        let unrated = self.ledger.pairings().filter(|pairing| !ranking::is_rated(pairing));
        let summaries = unrated.map(|pairing| self.summary(pairing));
        let groups = ranking::groups(self.ledger);
        let rankings = groups.iter().map(|group| self.ranking(group));
        summaries.chain(rankings).collect::<Vec<_>>().join("\n")
    }

    /// Everything, on one line.
    pub fn json(&self) -> String {
        format!("{}\n", super::json::report(self.ledger, self.sprt))
    }

    fn summary(&self, (setup, tally): Pairing<'_>) -> String {
        Summary { setup, tally, sprt: self.sprt }.to_string()
    }

    fn ranking(&self, group: &Group<'_>) -> String {
        match group.ranking() {
            Some(ranking) => Standings { ranking: &ranking, sprt: self.sprt }.to_string(),
            None => format!(
                "No ranking of these {} players: the limit is {MAX_PLAYERS}.\n",
                group.players.len()
            ),
        }
    }
}

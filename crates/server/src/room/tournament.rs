//! The rounds of one tournament, and the points and tie-breaks that follow from them.

use std::collections::HashMap;

use ninefold::GameId;
use ninefold_wire::{BySide, MemberId, Setup, System, Tally, Winner};
use serde::{Deserialize, Serialize};

use super::pairing::{BYE, Meetings};

#[derive(Serialize, Deserialize)]
pub struct Tournament {
    /// From 1, within its room.
    pub number: u32,
    pub setup: Setup,
    pub system: System,
    pub rounds: Vec<Round>,
}

#[derive(Serialize, Deserialize)]
pub struct Round {
    pub pairings: Vec<Pairing>,
    pub byes: Vec<MemberId>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Pairing {
    pub game: GameId,
    pub members: BySide<MemberId>,
    pub is_over: bool,
    pub result: Option<Winner>,
}

impl Tournament {
    /// The games of the current round.
    pub fn boards(&self) -> &[Pairing] {
        self.rounds.last().map_or(&[], |round| &round.pairings)
    }

    fn pairings(&self) -> impl DoubleEndedIterator<Item = &Pairing> {
        self.rounds.iter().flat_map(|round| &round.pairings)
    }

    fn byes(&self) -> impl Iterator<Item = MemberId> {
        self.rounds.iter().flat_map(|round| round.byes.iter().copied())
    }

    pub fn meetings(&self) -> Meetings {
        let games = self.pairings().map(|pairing| [pairing.members.x, pairing.members.o]);
        games.chain(self.byes().map(|id| [id, BYE])).collect()
    }

    /// X and O. X goes to whoever has had it less, or else to whoever had O last.
    pub fn choose_sides(&self, mut pair: [MemberId; 2]) -> [MemberId; 2] {
        pair.sort_by_key(|&id| {
            let sign = |it: &Pairing| i32::from(it.members.x == id) - i32::from(it.members.o == id);
            let last = self.pairings().map(sign).rfind(|&sign| sign != 0);
            (self.pairings().map(sign).sum::<i32>(), last.unwrap_or(0))
        });
        pair
    }

    pub fn tallies(&self) -> HashMap<MemberId, Tally> {
        // Each result from both sides: the player, the opponent, and the player's points.
        let mut results = Vec::new();
        for &Pairing { members: BySide { x, o }, result, .. } in self.pairings() {
            let points = match result {
                Some(Winner::X) => 1.0,
                Some(Winner::Draw) => 0.5,
                Some(Winner::O) => 0.0,
                None => continue,
            };
            results.extend([(x, o, points), (o, x, 1.0 - points)]);
        }
        let mut tallies = HashMap::<MemberId, Tally>::new();
        for id in self.byes().filter(|_| self.system == System::Swiss) {
            tallies.entry(id).or_default().points += 1.0;
        }
        for &(id, _, points) in &results {
            let tally = tallies.entry(id).or_default();
            tally.points += points;
            tally.wins += usize::from(points == 1.0);
            tally.draws += usize::from(points == 0.5);
            tally.losses += usize::from(points == 0.0);
        }
        for (id, opponent, points) in results {
            let theirs = tallies[&opponent].points;
            let tally = tallies.entry(id).or_default();
            tally.buchholz += theirs;
            tally.sonneborn_berger += points * theirs;
        }
        tallies
    }
}

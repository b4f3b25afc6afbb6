//! Kalah, in which a side may move again, and in which the margin of a win counts.

use std::cmp::Ordering;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::mem::take;

use ninefold::{Engine, Game, GameResult, Limits, Outcome, Question, Side};

/// Kalah with `PITS` pits a side. A move is one of the mover's pits, from 0 in the order of sowing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Kalah<const PITS: usize> {
    pits: [[u8; PITS]; 2],
    stores: [u8; 2],
    mover: Side,
    /// The seeds that are added to O's count at the end.
    komi: i32,
}

impl<const PITS: usize> Kalah<PITS> {
    /// The start, with this many seeds in each pit and at most 255 in all.
    pub fn new(seeds: u8) -> Self {
        Kalah { pits: [[seeds; PITS]; 2], stores: [0; 2], mover: Side::X, komi: 0 }
    }

    /// An evaluation: the side with more in its store is better off.
    pub fn evaluate(&self) -> i32 {
        let lead = i32::from(self.stores[0]) - i32::from(self.stores[1]) - self.komi;
        100 * if self.mover == Side::X { lead } else { -lead }
    }

    /// The seeds in a side's pits and store, which are what it has if the game is over.
    pub fn count(&self, side: Side) -> i32 {
        (self.pits[side as usize].iter().sum::<u8>() + self.stores[side as usize]).into()
    }

    /// By how many seeds X ends ahead under perfect play. That is the komi that makes it a draw.
    pub fn margin(&self, engine: &mut Engine<Self>) -> Option<i32> {
        let seeds = self.count(Side::X) + self.count(Side::O);
        let (mut least, mut most) = (-seeds, seeds);
        while least < most {
            let komi = least.midpoint(most);
            let position = Kalah { komi, ..*self };
            let solution = engine.solve_for(&position, Question::Result, &Limits::new(), |_| {});
            match (solution.result()?, self.mover) {
                (GameResult::Draw, _) => return Some(komi),
                (GameResult::Win, Side::X) | (GameResult::Loss, Side::O) => least = komi + 1,
                _ => most = komi - 1,
            }
        }
        Some(least)
    }
}

impl<const PITS: usize> Game for Kalah<PITS> {
    type Move = usize;
    const MOVE_COUNT: usize = PITS;

    fn move_index(pit: usize) -> usize {
        pit
    }

    fn side_to_move(&self) -> Side {
        self.mover
    }

    fn outcome(&self) -> Option<Outcome> {
        let is_over = self.pits.contains(&[0; PITS]);
        is_over.then(|| match self.count(Side::X).cmp(&(self.count(Side::O) + self.komi)) {
            Ordering::Greater => Outcome::Win(Side::X),
            Ordering::Less => Outcome::Win(Side::O),
            Ordering::Equal => Outcome::Draw,
        })
    }

    fn legal_moves(&self) -> impl ExactSizeIterator<Item = usize> + use<PITS> {
        let pits =
            if self.outcome().is_none() { self.pits[self.mover as usize] } else { [0; PITS] };
        Vec::from_iter((0..PITS).filter(|&pit| pits[pit] > 0)).into_iter()
    }

    fn play_unchecked(&self, pit: usize) -> Self {
        let (mut next, own, other) = (*self, self.mover as usize, self.mover.other() as usize);
        // The seeds go round the mover's pits, its store, and the opponent's pits.
        let mut last = pit;
        for _ in 0..take(&mut next.pits[own][pit]) {
            last = (last + 1) % (2 * PITS + 1);
            match last.cmp(&PITS) {
                Ordering::Less => next.pits[own][last] += 1,
                Ordering::Equal => next.stores[own] += 1,
                Ordering::Greater => next.pits[other][last - PITS - 1] += 1,
            }
        }
        // A last seed in an empty pit of the mover's captures those opposite.
        if last < PITS && next.pits[own][last] == 1 && next.pits[other][PITS - 1 - last] > 0 {
            next.stores[own] += take(&mut next.pits[own][last]);
            next.stores[own] += take(&mut next.pits[other][PITS - 1 - last]);
        }
        // A last seed in the store gives another turn.
        if last != PITS {
            next.mover = self.mover.other();
        }
        next
    }

    /// The position does not fit into 64 bits, so this is a hash of all of it, komi included.
    fn key(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.hash(&mut hasher);
        hasher.finish()
    }
}

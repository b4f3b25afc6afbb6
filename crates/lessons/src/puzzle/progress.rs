//! A solver's record, and the puzzle that suits it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{PuzzleBook, PuzzleId, PuzzleSet, PuzzleTheme, Streak};
use crate::Version;

const FIRST_RATING: u32 = 600;
const MAX_RATING: f64 = 3_000.0;
/// The most that one result moves a rating: at first, and once [`SETTLED`] puzzles have been tried.
const STEPS: [f64; 2] = [160.0, 60.0];
const SETTLED: usize = 10;
/// A puzzle suits as well as the nearest if its rating is at most this much further off. So skipping
/// one does not soon bring it back.
const LEEWAY: u32 = 50;

/// How somebody has done at the puzzles. It is stored data: a later version reads all that an
/// earlier one wrote, and a version that is too new is refused.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    version: Version<1>,
    sets: BTreeMap<PuzzleSet, Tally>,
}

/// The record in one set of puzzles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    rating: u32,
    #[serde(rename = "streak")]
    run: u32,
    // The puzzles' numbers. None is in both.
    solved: BTreeSet<usize>,
    failed: BTreeSet<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    best_streak: Option<usize>,
}

static UNTRIED: Tally = Tally {
    rating: FIRST_RATING,
    run: 0,
    solved: BTreeSet::new(),
    failed: BTreeSet::new(),
    best_streak: None,
};

impl Progress {
    /// The record in `set`.
    pub fn tally(&self, set: PuzzleSet) -> &Tally {
        self.sets.get(&set).unwrap_or(&UNTRIED)
    }

    /// Whether the puzzle has been solved, or `None` if it has not been tried.
    pub fn result(&self, id: PuzzleId) -> Option<bool> {
        let tally = self.tally(id.set());
        let solved = tally.solved.contains(&id.number());
        (solved || tally.failed.contains(&id.number())).then_some(solved)
    }

    /// Takes in the [result](crate::Attempt::result) of an attempt at a puzzle with this rating.
    /// Only the first at a puzzle counts for the rating and the run, and a solved puzzle stays
    /// solved.
    pub fn record(&mut self, id: PuzzleId, rating: u32, solved: bool) {
        let earlier = self.result(id);
        let tally = self.tally_mut(id.set());
        if earlier.is_none() {
            tally.rate(rating, solved);
        }
        if solved {
            tally.failed.remove(&id.number());
            tally.solved.insert(id.number());
        } else if earlier.is_none() {
            tally.failed.insert(id.number());
        }
    }

    /// Takes in how far a streak in `set` has come.
    pub fn record_streak(&mut self, set: PuzzleSet, streak: &Streak) {
        let tally = self.tally_mut(set);
        tally.best_streak = tally.best_streak.max(Some(streak.length()));
    }

    /// Adds the results of `other`. In each set, the rating and the run are those of the record
    /// that has tried more puzzles, so adding the same again changes nothing.
    pub fn merge(&mut self, other: Progress) {
        for (set, theirs) in other.sets {
            let ours = self.tally_mut(set);
            if theirs.tried() > ours.tried() {
                (ours.rating, ours.run) = (theirs.rating, theirs.run);
            }
            ours.best_streak = ours.best_streak.max(theirs.best_streak);
            ours.solved.extend(theirs.solved);
            ours.failed = &(&ours.failed | &theirs.failed) - &ours.solved;
        }
    }

    /// An untried puzzle whose rating is near to the solver's. When none is left, the failed
    /// ones come back in turn, and after those the solved ones. `last` is the one that was just
    /// shown, which is passed over: of equally good ones, the next after it is chosen.
    ///
    /// It is of `theme`, if the set [has that](PuzzleTheme::is_in).
    pub fn next(
        &self,
        book: &PuzzleBook,
        theme: Option<PuzzleTheme>,
        last: Option<PuzzleId>,
    ) -> PuzzleId {
        let mut in_turn = book.rated(theme.filter(|theme| theme.is_in(book.set())));
        let passed =
            in_turn.partition_point(|(id, _)| Some(id.number()) <= last.map(PuzzleId::number));
        in_turn.rotate_left(passed);
        in_turn.retain(|&(id, _)| Some(id) != last);
        let distance = |rating: u32| rating.abs_diff(self.tally(book.set()).rating);
        let untried = || in_turn.iter().filter(|&&(id, _)| self.result(id).is_none());
        let near = untried().map(|&(_, rating)| distance(rating)).min().unwrap_or(0) + LEEWAY;
        let suited = untried().find(|&&(_, rating)| distance(rating) <= near);
        let again = || in_turn.iter().min_by_key(|&&(id, _)| self.result(id));
        suited.or_else(again).expect("each theme of a set has several puzzles").0
    }

    fn tally_mut(&mut self, set: PuzzleSet) -> &mut Tally {
        self.sets.entry(set).or_insert_with(|| UNTRIED.clone())
    }
}

impl Tally {
    /// The solver's strength. At a puzzle with the same rating it should succeed half of the time.
    pub fn rating(&self) -> u32 {
        self.rating
    }

    /// How many new puzzles it has solved since it last failed one.
    pub fn run(&self) -> u32 {
        self.run
    }

    /// The length of its longest [`Streak`].
    pub fn best_streak(&self) -> usize {
        self.best_streak.unwrap_or(0)
    }

    /// How many puzzles it has solved.
    pub fn solved(&self) -> usize {
        self.solved.len()
    }

    /// How many puzzles it has tried.
    pub fn tried(&self) -> usize {
        self.solved.len() + self.failed.len()
    }

    /// Elo's rule, with the puzzle as the opponent.
    fn rate(&mut self, puzzle: u32, solved: bool) {
        let expected =
            1.0 / (1.0 + 10_f64.powf((f64::from(puzzle) - f64::from(self.rating)) / 400.0));
        let change = STEPS[usize::from(self.tried() >= SETTLED)] * (f64::from(solved) - expected);
        self.rating = (f64::from(self.rating) + change).round().clamp(0.0, MAX_RATING) as u32;
        self.run = if solved { self.run.saturating_add(1) } else { 0 };
    }
}

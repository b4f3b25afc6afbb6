//! The engine's opinion of the position that is shown: a hint, or the score of every move.

use ninefold::{Analysis, AnyRecord, Score, Side};

use crate::view::Cell;
use crate::work::{Advice, Request, Task};
use crate::{records, tr, words};

#[derive(Debug, Default)]
pub(crate) struct Adviser {
    /// The position that is shown, if advice may be given on it.
    about: Option<AnyRecord>,
    /// Whether the scores are on.
    scoring: bool,
    pub hint_wanted: bool,
    /// The latest on that position.
    advice: Option<Advice>,
    is_done: bool,
    /// The latest score, and whose it is. It outlives its position, so that the evaluation bar
    /// does not jump between two.
    pub last_score: Option<(Side, Score)>,
}

impl Adviser {
    /// Keeps up with what is shown now.
    pub fn follow(&mut self, about: Option<AnyRecord>, scoring: bool) {
        self.hint_wanted &= about.is_some() && about == self.about;
        if (&about, scoring) != (&self.about, self.scoring) {
            (self.about, self.scoring, self.advice, self.is_done) = (about, scoring, None, false);
        }
    }

    pub fn request(&self) -> Option<Request> {
        let task =
            if self.scoring { Some(Task::Scores) } else { self.hint_wanted.then_some(Task::Hint) };
        Some(Request { game: Box::new(self.about.clone()?), task: task? })
    }

    pub fn take(&mut self, advice: Advice, is_last: bool) {
        let score = advice.analysis.position_score();
        self.last_score = self.about.as_ref().map(|game| (records::mover(game), score));
        (self.advice, self.is_done) = (Some(advice), is_last);
    }

    /// The scores of all moves, as far as they are known.
    pub fn scores(&self) -> Option<&Analysis<Cell>> {
        self.advice.as_ref().filter(|_| self.scoring).map(|advice| &advice.analysis)
    }

    pub fn hint(&self) -> Option<&Advice> {
        self.advice.as_ref().filter(|_| self.hint_wanted)
    }

    /// One line on how far the scores have come.
    pub fn summary(&self) -> String {
        let Some(side) = self.about.as_ref().map(records::mover) else {
            return tr!("nothing-to-score");
        };
        let Some(Advice { analysis, .. }) = &self.advice else { return tr!("scores-awaited") };
        let (score, depth) = (words::score::plain(analysis.position_score()), analysis.depth());
        match analysis.lines().iter().all(|line| line.score().is_exact()) {
            true => tr!("scores-exact", side, score),
            false => tr!("scores-at-depth", side, score, depth, done = self.is_done),
        }
    }
}

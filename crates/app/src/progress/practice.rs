//! The person's own mistakes, which come back after growing gaps until they are mastered.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use ninefold::{GameKind, Grid, Judgement, ReasonKind, ReviewedMove, Side};
use serde::{Deserialize, Serialize};

use crate::library::Library;
use crate::view::Cell;

const HOUR: u64 = 3_600_000;
/// The days until a mistake comes back, after each right answer in a row. One more masters it.
const GAPS: [u64; 4] = [1, 3, 7, 21];
/// A gap ends this much sooner, so that one who practises every evening finds it due.
const GRACE: u64 = 6 * HOUR;
/// The time until it comes back after a wrong answer.
const RELEARN: u64 = HOUR / 6;

/// A move to find a better one for. Its JSON is a stored format, with times in milliseconds since
/// 1970.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Mistake {
    /// Before the move, with its rules. Mistakes in the same position are one.
    pub position: String,
    pub side: Side,
    pub played: Cell,
    pub best: Cell,
    /// The id of its kind of reason, if it has one.
    kind: Option<String>,
    /// The right answers in a row.
    streak: usize,
    /// When it was made or last tried. Of two copies, the later one holds.
    pub seen: u64,
    due: u64,
}

impl Mistake {
    /// The move with this verdict in `position`. It is due at once.
    pub fn new<G: Grid>(position: &G, verdict: &ReviewedMove<Cell>) -> Mistake {
        Mistake {
            position: format!("{position:#}"),
            side: verdict.side(),
            played: verdict.played(),
            best: verdict.best_move(),
            kind: verdict.reason().map(|reason| reason.kind().to_string()),
            streak: 0,
            seen: 0,
            due: 0,
        }
    }

    /// Whether another move is clearly better: by much, or for a reason that can be shown.
    pub fn is_clear(verdict: &ReviewedMove<Cell>) -> bool {
        let least =
            if verdict.reason().is_some() { Judgement::Mistake } else { Judgement::Blunder };
        verdict.judgement() >= Some(least)
    }

    pub fn is_mastered(&self) -> bool {
        self.streak > GAPS.len()
    }

    fn is_due(&self, now: Duration) -> bool {
        !self.is_mastered() && u128::from(self.due) <= now.as_millis()
    }

    /// After a first try at it. A right answer before its time changes nothing.
    pub fn tried(mut self, is_right: bool, now: Duration) -> Mistake {
        if is_right && !self.is_due(now) {
            return self;
        }
        let now = now.as_millis() as u64;
        let days = GAPS.get(self.streak).filter(|_| is_right);
        self.due = now + days.map_or(RELEARN, |days| 24 * HOUR * days - GRACE);
        self.streak = if is_right { self.streak + 1 } else { 0 };
        self.seen = now.max(self.seen.saturating_add(1));
        self
    }

    /// The days until it is due, rounded up.
    pub fn days_left(&self, now: Duration) -> u64 {
        self.due.saturating_sub(now.as_millis() as u64).div_ceil(24 * HOUR)
    }
}

/// The mistakes of all games, by position.
pub(crate) struct Queue<'a>(BTreeMap<&'a str, (GameKind, &'a Mistake)>);

impl<'a> Queue<'a> {
    pub fn of(library: &'a Library) -> Queue<'a> {
        let mut queue = BTreeMap::<_, (_, &Mistake)>::new();
        for game in library.listed() {
            for mistake in &game.mistakes {
                let position = mistake.position.as_str();
                if queue.get(position).is_none_or(|(_, other)| other.seen < mistake.seen) {
                    queue.insert(position, (game.variant.0, mistake));
                }
            }
        }
        Queue(queue)
    }

    pub fn get(&self, position: &str) -> Option<&'a Mistake> {
        self.0.get(position).map(|it| it.1)
    }

    pub fn all(&self) -> impl Iterator<Item = &'a Mistake> {
        self.0.values().map(|it| it.1)
    }

    /// The kinds of mistake that the person has made more than once, the commonest first, each
    /// with how often.
    pub fn recurring(&self) -> Vec<(ReasonKind, usize)> {
        let mut counts = BTreeSet::new();
        for (index, kind) in ReasonKind::ALL.iter().enumerate() {
            let count = self.all().filter(|it| it.kind.as_deref() == Some(kind.name())).count();
            counts.extend((count > 1).then_some((count, index)));
        }
        counts.into_iter().rev().map(|(count, index)| (ReasonKind::ALL[index], count)).collect()
    }

    /// Those that are due, each with its game.
    pub fn due(&self, now: Duration) -> impl Iterator<Item = (GameKind, &'a Mistake)> {
        self.0.values().copied().filter(move |it| it.1.is_due(now))
    }
}

//! The collections of puzzles.

use std::fmt;
use std::sync::LazyLock;

use ninefold::{GameKind, Rules};
use serde::{Deserialize, Serialize};

use super::PuzzleId;

/// The grades of a daily puzzle: neither trivial nor out of most people's reach.
const DAILY_GRADES: std::ops::RangeInclusive<u32> = 2..=4;
/// A prime above the size of any set, so that stepping by it visits every puzzle.
const DAILY_STEP: u64 = 1_000_003;

/// The puzzles of one game under one rule set. Prints as `standard`, `original` or `five`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PuzzleSet {
    /// Ultimate under [`Rules::Standard`].
    Standard,
    /// Ultimate under [`Rules::Original`].
    Original,
    /// Four in a row on 5×5.
    Five,
}

impl PuzzleSet {
    /// Every set.
    pub const ALL: [PuzzleSet; 3] = [PuzzleSet::Standard, PuzzleSet::Original, PuzzleSet::Five];

    /// The set for a game, or `None` under `codingame`, which has none. Five ignores `rules`.
    pub fn of(game: GameKind, rules: Rules) -> Option<PuzzleSet> {
        let fits = |set: &PuzzleSet| {
            set.game() == game && (game == GameKind::Five || set.rules() == rules)
        };
        PuzzleSet::ALL.into_iter().find(fits)
    }

    /// Its game.
    pub const fn game(self) -> GameKind {
        match self {
            PuzzleSet::Standard | PuzzleSet::Original => GameKind::Ultimate,
            PuzzleSet::Five => GameKind::Five,
        }
    }

    /// Its rules, of which Five takes no notice.
    pub const fn rules(self) -> Rules {
        match self {
            PuzzleSet::Standard => Rules::Standard,
            PuzzleSet::Original | PuzzleSet::Five => Rules::Original,
        }
    }

    /// The word for it in ids.
    pub const fn name(self) -> &'static str {
        match self {
            PuzzleSet::Standard | PuzzleSet::Original => self.rules().name(),
            PuzzleSet::Five => self.game().name(),
        }
    }

    /// Its puzzles, by number.
    pub fn ids(self) -> impl ExactSizeIterator<Item = PuzzleId> + Clone {
        (0..self.rows().len()).map(move |index| PuzzleId::at(self, index))
    }

    /// The puzzle of a day, which is counted from 1 January 1970. None comes back before all of the
    /// middle grades have had their day.
    pub fn daily(self, day: u64) -> PuzzleId {
        let ids: Vec<_> = self.ids().filter(|id| DAILY_GRADES.contains(&id.grade())).collect();
        let count = ids.len() as u64;
        ids[(day % count * DAILY_STEP % count) as usize]
    }

    /// A file only ever grows, since a puzzle's number is that of its row.
    pub(super) fn rows(self) -> &'static [&'static str] {
        static ROWS: LazyLock<[Vec<&str>; 3]> = LazyLock::new(|| {
            let files = [
                include_str!("../../puzzles/standard.txt"),
                include_str!("../../puzzles/original.txt"),
                include_str!("../../puzzles/five.txt"),
            ];
            files.map(|file| file.lines().collect())
        });
        &ROWS[self as usize]
    }
}

impl fmt::Display for PuzzleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

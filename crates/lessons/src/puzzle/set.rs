//! The collections of puzzles.

use std::fmt;
use std::ops::Range;

use ninefold::{GameKind, Rules};
use serde::{Deserialize, Serialize};

use super::PuzzleId;

/// A file only ever grows, since a puzzle's number is that of its row.
const FILES: [&[u8]; 3] = [
    include_bytes!("../../puzzles/standard.txt"),
    include_bytes!("../../puzzles/original.txt"),
    include_bytes!("../../puzzles/five.txt"),
];
/// What is known of them at compile time, so that a program can do without the files.
const CONTENTS: [Contents; 3] =
    [Contents::of(FILES[0]), Contents::of(FILES[1]), Contents::of(FILES[2])];
/// The rows that daily puzzles come from: wins of the grades 2 to 4, neither trivial nor out of most
/// people's reach. They never change, so that every version has the same puzzle on a day.
const DAILY_ROWS: [Range<u64>; 3] = [268..1005, 90..297, 45..320];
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

    /// The set of this [name](PuzzleSet::name).
    pub fn find(name: &str) -> Option<PuzzleSet> {
        PuzzleSet::ALL.into_iter().find(|set| set.name().eq_ignore_ascii_case(name))
    }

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
        (0..CONTENTS[self as usize].rows).map(move |index| PuzzleId::at(self, index))
    }

    /// The puzzle of a day, which is counted from 1 January 1970. None comes back before all of the
    /// middle grades have had their day.
    pub fn daily(self, day: u64) -> PuzzleId {
        let rows = &DAILY_ROWS[self as usize];
        let count = rows.end - rows.start;
        PuzzleId::at(self, (rows.start + day % count * DAILY_STEP % count) as usize)
    }

    /// The file that a [`PuzzleBook`](crate::PuzzleBook) is read from. A program carries the files
    /// only if it calls this, or has a book built in.
    pub fn file(self) -> &'static [u8] {
        FILES[self as usize]
    }

    /// Whether `file` is a copy of that.
    pub(super) fn has_file(self, file: &[u8]) -> bool {
        Contents::of(file) == CONTENTS[self as usize]
    }
}

#[derive(PartialEq)]
struct Contents {
    rows: usize,
    /// The FNV-1a hash of the bytes.
    digest: u64,
}

impl Contents {
    const fn of(mut file: &[u8]) -> Contents {
        let (mut rows, mut digest) = (0, 0xCBF2_9CE4_8422_2325_u64);
        while let [byte, rest @ ..] = file {
            rows += (*byte == b'\n') as usize;
            digest = (digest ^ *byte as u64).wrapping_mul(0x0100_0000_01B3);
            file = rest;
        }
        Contents { rows, digest }
    }
}

impl fmt::Display for PuzzleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

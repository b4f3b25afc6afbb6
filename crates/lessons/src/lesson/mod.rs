//! Short lessons that are learned by making moves.

mod tutor;

pub use tutor::{Answer, Tutor};

use ninefold::GameKind;

/// A few steps about one idea. A [`Tutor`] goes through them.
#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    /// Its name in links, stored data and the catalogue, which never changes.
    pub id: &'static str,
    /// Its game.
    pub game: GameKind,
}

impl Lesson {
    /// Every lesson, in the order in which to take them.
    pub const ALL: &[Lesson] = &[
        Lesson { id: "sending", game: GameKind::Ultimate },
        Lesson { id: "winning", game: GameKind::Ultimate },
        Lesson { id: "free-moves", game: GameKind::Ultimate },
        Lesson { id: "rule-sets", game: GameKind::Ultimate },
        Lesson { id: "safe-squares", game: GameKind::Ultimate },
        Lesson { id: "lines", game: GameKind::Ultimate },
        Lesson { id: "no-safe-square", game: GameKind::Ultimate },
        Lesson { id: "wasted-moves", game: GameKind::Ultimate },
        Lesson { id: "trap", game: GameKind::Ultimate },
        Lesson { id: "forced-win", game: GameKind::Ultimate },
        Lesson { id: "escape", game: GameKind::Ultimate },
        Lesson { id: "four", game: GameKind::Five },
        Lesson { id: "forks", game: GameKind::Five },
        Lesson { id: "threats", game: GameKind::Five },
    ];

    /// The lesson with this id.
    pub fn find(id: &str) -> Option<&'static Lesson> {
        Lesson::ALL.iter().find(|lesson| lesson.id.eq_ignore_ascii_case(id))
    }

    /// The lesson to take after this one.
    pub fn next(&self) -> Option<&'static Lesson> {
        Lesson::ALL.iter().skip_while(|lesson| lesson.id != self.id).nth(1)
    }

    fn steps(&self) -> impl Iterator<Item = Step> {
        let rows = include_str!("../../steps.txt").lines();
        rows.filter_map(|row| {
            let cells: [_; 8] = Vec::from_iter(row.split('|').map(str::trim)).try_into().ok()?;
            let [id, accepted, reply, boards, squares, rules, moves, position] = cells;
            (id == self.id).then_some(Step {
                accepted,
                reply,
                boards,
                squares,
                rules,
                moves,
                position,
            })
        })
    }
}

/// One move to find, as a row of `steps.txt` has it, in Ninefold's notation. The tests have the
/// engine confirm each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Step {
    accepted: &'static str,
    /// The opponent's answer to any accepted move, if it has one.
    reply: &'static str,
    /// The boards to point out.
    boards: &'static str,
    /// The squares to point out.
    squares: &'static str,
    rules: &'static str,
    /// The moves that have been played from `position`.
    moves: &'static str,
    /// Empty for the empty board.
    position: &'static str,
}

//! Short lessons that are learned by making moves.

mod consequence;
mod drawing;
mod tutor;

pub use consequence::Consequence;
pub use drawing::{Drawing, Pointer};
pub use tutor::{Answer, Tutor};

use ninefold::{GameKind, Rules};

/// A group of lessons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chapter {
    /// The rules of Ultimate.
    Rules,
    /// Strategy under the `standard` rules.
    Standard,
    /// Strategy under the `original` rules.
    Original,
    /// Four in a row.
    Five,
}

/// A few steps about one idea. A [`Tutor`] goes through them.
#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    /// Its name in links, stored data and the catalogue, which never changes.
    pub id: &'static str,
    /// Its game.
    pub game: GameKind,
    /// Its chapter, whose lessons follow one another.
    pub chapter: Chapter,
}

impl Lesson {
    /// Every lesson, in the order in which to take them.
    pub const ALL: &[Lesson] = &[
        Lesson::new("sending", Chapter::Rules),
        Lesson::new("winning", Chapter::Rules),
        Lesson::new("free-moves", Chapter::Rules),
        Lesson::new("rule-sets", Chapter::Rules),
        Lesson::new("safe-squares", Chapter::Standard),
        Lesson::new("lines", Chapter::Standard),
        Lesson::new("no-safe-square", Chapter::Standard),
        Lesson::new("key-boards", Chapter::Standard),
        Lesson::new("sacrifice", Chapter::Standard),
        Lesson::new("counting", Chapter::Standard),
        Lesson::new("closing", Chapter::Standard),
        Lesson::new("two-threats", Chapter::Standard),
        Lesson::new("holding", Chapter::Standard),
        Lesson::new("wasted-moves", Chapter::Original),
        Lesson::new("trap", Chapter::Original),
        Lesson::new("forced-win", Chapter::Original),
        Lesson::new("escape", Chapter::Original),
        Lesson::new("four", Chapter::Five),
        Lesson::new("forks", Chapter::Five),
        Lesson::new("threats", Chapter::Five),
    ];

    /// The lesson with this id.
    pub fn find(id: &str) -> Option<&'static Lesson> {
        Lesson::ALL.iter().find(|lesson| lesson.id.eq_ignore_ascii_case(id))
    }

    /// The lesson to take after this one.
    pub fn next(&self) -> Option<&'static Lesson> {
        Lesson::ALL.iter().skip_while(|lesson| lesson.id != self.id).nth(1)
    }

    /// Whether it helps somebody who plays this game under these rules.
    pub fn is_for(&self, game: GameKind, rules: Option<Rules>) -> bool {
        let is_original = rules == Some(Rules::Original);
        self.game == game
            && self.chapter != if is_original { Chapter::Standard } else { Chapter::Original }
    }

    const fn new(id: &'static str, chapter: Chapter) -> Lesson {
        let game =
            if matches!(chapter, Chapter::Five) { GameKind::Five } else { GameKind::Ultimate };
        Lesson { id, game, chapter }
    }

    fn steps(&self) -> impl Iterator<Item = Step> {
        let rows = include_str!("../../steps.txt").lines();
        rows.filter_map(|row| {
            let cells: [_; 8] = Vec::from_iter(row.split('|').map(str::trim)).try_into().ok()?;
            let [id, accepted, reply, before, after, rules, moves, position] = cells;
            (id == self.id).then_some(Step {
                accepted,
                reply,
                before,
                after,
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
    /// What is drawn with the task.
    before: &'static str,
    /// What is drawn once the answer and the reply are on the board.
    after: &'static str,
    rules: &'static str,
    /// The moves that have been played from `position`.
    moves: &'static str,
    /// Empty for the empty board.
    position: &'static str,
}

//! Short lessons that are learned by making moves.

mod course;
mod tutor;

pub use tutor::{Answer, Tutor};

use ninefold::{GameKind, Rules};

/// A few steps about one idea. A [`Tutor`] goes through them.
#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    /// Its name in links, stored data and the catalogue, which never changes.
    pub id: &'static str,
    /// Its game.
    pub game: GameKind,
    steps: &'static [Step],
}

impl Lesson {
    /// Every lesson, in the order in which to take them.
    pub const ALL: &[Lesson] = course::LESSONS;

    /// The lesson with this id.
    pub fn find(id: &str) -> Option<&'static Lesson> {
        Lesson::ALL.iter().find(|lesson| lesson.id.eq_ignore_ascii_case(id))
    }

    /// The lesson to take after this one.
    pub fn next(&self) -> Option<&'static Lesson> {
        Lesson::ALL.iter().skip_while(|lesson| lesson.id != self.id).nth(1)
    }
}

/// One move to find. Moves and positions are in Ninefold's notation.
#[derive(Debug, PartialEq, Eq)]
struct Step {
    rules: Rules,
    /// Empty for the empty board.
    position: &'static str,
    /// The moves that have been played from there.
    moves: &'static str,
    /// The boards to point out.
    boards: &'static [usize],
    /// The squares to point out.
    squares: &'static str,
    accepted: &'static str,
    /// The opponent's answer to any accepted move, if it has one.
    reply: &'static str,
}

impl Step {
    /// What a step need not say.
    const BLANK: Step = Step {
        rules: Rules::Original,
        position: "",
        moves: "",
        boards: &[],
        squares: "",
        accepted: "",
        reply: "",
    };
}

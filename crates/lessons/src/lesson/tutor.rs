//! Going through a lesson.

use std::fmt::Debug;
use std::str::FromStr;

use ninefold::{Grid, History, IllegalMove, Reader, Rules};

use super::{Lesson, Step};

/// What the learner's last move in a step was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// It was accepted, and stands on the board with the opponent's reply.
    Right,
    /// It was legal but not what was asked for, and was not played.
    Wrong,
}

/// Somebody's way through a lesson. It never searches.
///
/// ```
/// use ninefold::Ultimate;
/// use ninefold_lessons::{Answer, Lesson, Tutor};
///
/// let mut tutor = Tutor::<Ultimate>::new(&Lesson::ALL[0]).unwrap();
/// assert_eq!(tutor.play("00".parse()?)?, Answer::Wrong);
/// assert_eq!(tutor.play("42".parse()?)?, Answer::Right);
/// assert!(tutor.advance());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tutor<G: Grid> {
    lesson: &'static Lesson,
    index: usize,
    step: Step,
    game: History<G>,
    answer: Option<Answer>,
}

impl<G: Grid> Tutor<G> {
    /// The first step of `lesson`, or `None` if it is about the other game.
    pub fn new(lesson: &'static Lesson) -> Option<Tutor<G>> {
        (lesson.game == G::KIND).then(|| Tutor::at(lesson, 0))
    }

    /// The step of the same lesson with this number, from 1, if there is one.
    pub fn at_step(&self, number: usize) -> Option<Tutor<G>> {
        (1..=self.progress().1).contains(&number).then(|| Tutor::at(self.lesson, number - 1))
    }

    /// The lesson.
    pub fn lesson(&self) -> &'static Lesson {
        self.lesson
    }

    /// The step's number, from 1, and how many steps there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.index + 1, self.lesson.steps().count())
    }

    /// The board to show. Until the answer is right, its side to move is the learner's.
    pub fn game(&self) -> &History<G> {
        &self.game
    }

    /// The last answer in this step.
    pub fn answer(&self) -> Option<Answer> {
        self.answer
    }

    /// The boards of Ultimate to point out, until the answer is right.
    pub fn boards(&self) -> Vec<usize> {
        list(if self.is_answered() { "" } else { self.step.boards })
    }

    /// The squares to point out, until the answer is right.
    pub fn squares(&self) -> Vec<G::Move> {
        list(if self.is_answered() { "" } else { self.step.squares })
    }

    /// The right answers, for a learner who is stuck. There is at least one.
    pub fn accepted(&self) -> Vec<G::Move> {
        list(self.step.accepted)
    }

    /// Whether the last step has been answered.
    pub fn is_finished(&self) -> bool {
        self.is_answered() && self.index + 1 == self.lesson.steps().count()
    }

    /// Takes the learner's move.
    ///
    /// # Errors
    ///
    /// If it is illegal, or the step has been answered. Nothing changes.
    pub fn play(&mut self, mv: G::Move) -> Result<Answer, IllegalMove> {
        if self.is_answered() {
            return Err(IllegalMove::new("this step is done"));
        }
        self.game.position().play(mv)?;
        let answer = if self.accepted().contains(&mv) { Answer::Right } else { Answer::Wrong };
        if answer == Answer::Right {
            let line = [mv].into_iter().chain(list(self.step.reply));
            line.for_each(|mv| self.game.play(mv).expect("the tests play every reply"));
        }
        self.answer = Some(answer);
        Ok(answer)
    }

    /// Goes to the next step, if this one is answered and is not the last. Says whether it did.
    pub fn advance(&mut self) -> bool {
        let goes_on = self.is_answered() && !self.is_finished();
        if goes_on {
            *self = Tutor::at(self.lesson, self.index + 1);
        }
        goes_on
    }

    fn at(lesson: &'static Lesson, index: usize) -> Tutor<G> {
        let step = lesson.steps().nth(index).expect("the lesson has that step");
        let position = Some(step.position).filter(|text| !text.is_empty());
        let game =
            Reader::new().rules(list::<Rules>(step.rules).pop()).history(position, step.moves);
        Tutor { lesson, index, step, game: game.expect("the tests read every step"), answer: None }
    }

    fn is_answered(&self) -> bool {
        self.answer == Some(Answer::Right)
    }
}

fn list<T: FromStr<Err: Debug>>(cell: &str) -> Vec<T> {
    cell.split_whitespace().map(|it| it.parse().expect("the tests read every step")).collect()
}

//! Going through a lesson.

use std::fmt::Debug;
use std::str::FromStr;

use ninefold::{Finish, Grid, History, IllegalMove, Reader, Reason, Rules};

use super::drawing::parse;
use super::{Consequence, Drawing, Lesson, Pointer, Step};

/// What the learner's last move in a step was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// It was accepted, and stands on the board with the opponent's reply.
    Right,
    /// It was legal but not what was asked for, and was not played.
    Wrong,
}

/// Somebody's way through a lesson. It needs no engine.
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
    /// The learner's last move in this step.
    tried: Option<(G::Move, Answer)>,
    /// What that would lead to, if it was wrong.
    consequence: Option<Consequence<G::Move>>,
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
        self.tried.map(|(_, answer)| answer)
    }

    /// What the last move would lead to, if it was wrong.
    pub fn consequence(&self) -> Option<&Consequence<G::Move>> {
        self.consequence.as_ref()
    }

    /// What to draw over the last position of the [game](Tutor::game): what the step's words point
    /// at, and where the learner's last move leads.
    pub fn drawing(&self) -> Drawing<G::Move> {
        let cell = if self.is_answered() { self.step.after } else { self.step.before };
        let mut drawing = Drawing::read(cell);
        match self.tried {
            Some((mv, Answer::Right)) => {
                let ply = self.game.moves().len() - self.step.reply.split_whitespace().count();
                let after = &self.game.positions()[ply];
                if after.outcome().is_none() && after.target_board().is_some() {
                    drawing.subjects.push(Pointer::Arrow(mv));
                }
            }
            Some((mv, Answer::Wrong)) => self.draw_mistake(mv, &mut drawing),
            None => {}
        }
        drawing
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
        let after = self.game.position().play(mv)?;
        let answer = if self.accepted().contains(&mv) { Answer::Right } else { Answer::Wrong };
        if answer == Answer::Right {
            let line = [mv].into_iter().chain(list(self.step.reply));
            line.for_each(|mv| self.game.play(mv).expect("the tests play every reply"));
        }
        self.tried = Some((mv, answer));
        self.consequence = if answer == Answer::Wrong { Consequence::of(&after) } else { None };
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
        let game = game.expect("the tests read every step");
        Tutor { lesson, index, step, game, tried: None, consequence: None }
    }

    fn draw_mistake(&self, mv: G::Move, drawing: &mut Drawing<G::Move>) {
        // The task's arrows would be taken for those of the move.
        for pointers in [&mut drawing.subjects, &mut drawing.dangers] {
            pointers.retain(|it| !matches!(it, Pointer::Arrow(_)));
        }
        drawing.dangers.push(Pointer::Square(mv));
        let Some(consequence) = &self.consequence else { return };
        drawing.dangers.extend((G::BOARDS > 1).then_some(Pointer::Arrow(mv)));
        match *consequence {
            Consequence::LosesGame(ref play) => {
                drawing.line = [&[mv], &play[..]].concat();
                let reason = Reason::of_refutation(self.game.position(), &drawing.line);
                if let Some(Finish::Line(boards)) = reason.and_then(|it| it.finish()) {
                    drawing.dangers.extend(boards.map(Pointer::Board));
                }
            }
            Consequence::LosesBoard { board, reply } => {
                drawing.line = vec![mv, reply];
                drawing.dangers.push(Pointer::Board(board));
            }
            Consequence::GivesFreeMove | Consequence::Sends(_) => {}
        }
    }

    fn is_answered(&self) -> bool {
        self.answer() == Some(Answer::Right)
    }
}

fn list<T: FromStr<Err: Debug>>(cell: &str) -> Vec<T> {
    cell.split_whitespace().map(parse).collect()
}

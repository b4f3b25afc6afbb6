//! A lesson, learned by making moves.

use std::time::Duration;

use ninefold::{AnyRecord, Grid, History, Record, for_game};
use ninefold_lessons::{Answer, Lesson, Pointer, Tutor};

use super::pace::Pace;
use super::{Context, Mode, Next, moves};
use crate::look::Icon;
use crate::place::Place;
use crate::scene::Scene;
use crate::view::{Area, Button, Cell, Item, Status, Table, Tone};
use crate::{Action, LessonAction, ModeAction, Page, msg, tr, words};

struct Teaching<G: Grid> {
    tutor: Tutor<G>,
    pace: Pace,
    /// Whether a right answer is shown.
    revealed: bool,
}

/// A lesson from the step with this number on, or from its first if there is no such step.
pub(crate) fn lesson(lesson: &'static Lesson, step: usize) -> Option<Box<dyn Mode>> {
    for_game!(lesson.game, G => {
        let first = Tutor::<G>::new(lesson)?;
        Some(Box::new(Teaching::at(first.at_step(step).unwrap_or(first))))
    })
}

impl<G: Grid> Teaching<G> {
    fn at(tutor: Tutor<G>) -> Teaching<G> {
        Teaching { pace: Pace::still(tutor.game().moves().len()), tutor, revealed: false }
    }

    fn is_answered(&self) -> bool {
        self.tutor.answer() == Some(Answer::Right)
    }

    fn on_board(&self) -> History<G> {
        moves::until(self.tutor.game(), self.pace.shown)
    }

    fn draw(&self, scene: &mut Scene<G>) {
        let drawing = self.tutor.drawing();
        let tone = if self.is_answered() { Tone::Good } else { Tone::Doubtful };
        let dangers = drawing.dangers.into_iter().map(|it| (it, Tone::Bad));
        for (pointer, tone) in dangers.chain(drawing.subjects.into_iter().map(|it| (it, tone))) {
            let layers = &mut scene.layers;
            match pointer {
                Pointer::Board(board) => layers.highlights.push((Area::Board(board), tone)),
                Pointer::Square(mv) => {
                    layers.highlights.push((Area::Square(Cell::of::<G>(mv)), tone))
                }
                Pointer::Arrow(mv) => layers.send(Cell::of::<G>(mv), tone),
            }
        }
        // The boards that can be played on are lit only where that does not outshine the drawing.
        let lights_board = scene.layers.highlights.iter().any(|it| matches!(it.0, Area::Board(_)));
        scene.lit =
            !self.is_answered() && (scene.position.target_board().is_some() || !lights_board);
        scene.show_line(&Vec::from_iter(drawing.line.into_iter().map(Cell::of::<G>)));
    }

    fn panel(&self) -> Vec<Item> {
        let (tutor, feedback) = (&self.tutor, words::feedback(&self.tutor));
        if !self.is_answered() {
            let step = words::step(tutor);
            let task = Item::Card(step.attribute("task"), step.text, Tone::Plain);
            let wrong = Item::Card(tr!("wrong-move"), feedback, Tone::Doubtful);
            let reveal = Button::new(msg!("show-me"), LessonAction::Reveal).icon(Icon::HINT);
            return match tutor.answer() {
                Some(_) => vec![wrong, Item::Buttons(vec![reveal]), task],
                None => vec![task],
            };
        }
        let go_on = |label| Button::new(label, LessonAction::Continue).key("C").primary();
        let play = Button::new(msg!("play-a-game"), Action::Show(Page::Start));
        let (heading, buttons) = match tutor.lesson().next() {
            _ if !tutor.is_finished() => (tr!("step-done"), vec![go_on(msg!("continue"))]),
            Some(_) => (tr!("last-step-done"), vec![go_on(msg!("next-lesson")), play]),
            None => (tr!("last-step-done"), vec![go_on(msg!("on-to-puzzles"))]),
        };
        vec![Item::Card(heading, feedback, Tone::Good), Item::Buttons(buttons)]
    }
}

impl<G: Grid> Mode for Teaching<G> {
    fn table(&self, context: &Context) -> Table {
        let (tutor, on_board) = (&self.tutor, self.on_board());
        let mut scene =
            Scene { deal: None, inviting: !self.is_answered(), ..Scene::after(&on_board) };
        if self.pace.shown == tutor.game().moves().len() {
            self.draw(&mut scene);
        }
        if self.revealed {
            scene.suggest(on_board.position(), Cell::of::<G>(tutor.accepted()[0]));
        }
        let status = match self.is_answered() {
            true => moves::past(&on_board, on_board.moves().len(), |side| side.to_string()),
            false => moves::to_move(&on_board),
        };
        let (step, steps) = tutor.progress();
        let mut table =
            context.table(scene, Status { headline: tr!("step-of", step, steps), ..status });
        table.panel.push(Item::heading(words::lesson(tutor.lesson()).text, msg!("leave-lesson")));
        table.panel.extend(self.panel());
        table
    }

    fn choose(&mut self, cell: Cell, context: &Context) -> Result<Next, String> {
        if self.tutor.answer() == Some(Answer::Right) {
            return Err(tr!("step-over"));
        }
        let (mv, played) = (moves::square::<G>(cell)?, self.pace.shown);
        if self.tutor.play(mv).map_err(words::explain)? == Answer::Wrong {
            return Ok(Next::Stay);
        }
        (self.pace, self.revealed) = (Pace::running(played + 1, context.now), false);
        Ok(if self.tutor.is_finished() { Next::Learned(self.tutor.lesson()) } else { Next::Stay })
    }

    fn act(&mut self, action: ModeAction, _: &Context) -> Next {
        let ModeAction::Lesson(action) = action else { return Next::Stay };
        match action {
            LessonAction::Reveal if self.is_answered() => {}
            // The step begins again, so that the answer is not drawn over a wrong move's line.
            LessonAction::Reveal => {
                let tutor =
                    self.tutor.at_step(self.tutor.progress().0).expect("it is at that step");
                *self = Teaching { revealed: true, ..Teaching::at(tutor) };
            }
            LessonAction::Continue if self.tutor.is_finished() => {
                let next =
                    self.tutor.lesson().next().map(|next| Place::Lesson(next.id.to_owned(), 1));
                return next.map_or(Next::Leave(Page::Puzzles), Next::Go);
            }
            LessonAction::Continue if self.tutor.advance() => {
                *self = Teaching::at(self.tutor.clone())
            }
            LessonAction::Continue => {}
        }
        Next::Stay
    }

    fn close(&self) -> Next {
        Next::Leave(Page::Lessons)
    }

    fn record(&self) -> AnyRecord {
        Record::new(self.tutor.game().clone()).into()
    }

    fn shown(&self) -> AnyRecord {
        Record::new(self.on_board()).into()
    }

    fn place(&self) -> Option<Place> {
        Some(Place::Lesson(self.tutor.lesson().id.to_owned(), self.tutor.progress().0))
    }

    fn scoring(&self, _: bool) -> Option<bool> {
        None
    }

    fn wake(&mut self, context: &Context) -> Option<Duration> {
        self.pace.wake(self.tutor.game().moves().len(), context.now)
    }
}

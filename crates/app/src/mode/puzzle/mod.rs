//! Solving a puzzle, by itself or in a streak.

mod loading;
mod view;

use std::rc::Rc;
use std::time::Duration;

use ninefold::{AnyRecord, Grid, History, Record, for_game};
use ninefold_lessons::{Attempt, Goal, PuzzleBook, PuzzleId, PuzzleTheme, Stage, Streak, Verdict};

pub(crate) use self::loading::Loading;
use super::pace::Pace;
use super::{Context, Mode, Next, moves};
use crate::place::Place;
use crate::view::{Cell, Table};
use crate::work::{Answer, Request, Task};
use crate::{Browse, ModeAction, Page, PuzzleAction, PuzzleChoice, tr};

struct Solving<G: Grid> {
    book: Rc<PuzzleBook>,
    course: Course,
    id: PuzzleId,
    attempt: Attempt<G>,
    pace: Pace,
    /// A move that waits for its verdict.
    tried: Option<Cell>,
    /// The verdict on the last move.
    verdict: Option<Verdict<G::Move>>,
}

/// What a result counts for, and which puzzle comes next.
#[derive(Clone)]
enum Course {
    /// The rating. The next puzzle suits that, and is of this theme.
    Rated(Option<PuzzleTheme>),
    Streak(Streak),
}

/// The first puzzle of a choice from `book`.
pub(crate) fn puzzle(
    book: Rc<PuzzleBook>,
    choice: PuzzleChoice,
    context: &Context,
) -> Box<dyn Mode> {
    let (course, id) = match choice {
        PuzzleChoice::One(id, theme) => (Course::Rated(theme), id),
        PuzzleChoice::Suited(_, theme) => {
            (Course::Rated(theme), context.learning.puzzles.next(&book, theme, None))
        }
        PuzzleChoice::Streak(_) => {
            let streak = Streak::new(context.seed);
            let first = streak.next(&book).expect("a set has puzzles");
            (Course::Streak(streak), first)
        }
    };
    for_game!(id.set().game(), G => Box::new(Solving::<G>::new(book, course, id)))
}

impl<G: Grid> Solving<G> {
    fn new(book: Rc<PuzzleBook>, course: Course, id: PuzzleId) -> Solving<G> {
        let attempt = Attempt::new(book.puzzle(id).expect("the book and the game are its set's"));
        Solving { book, course, id, attempt, pace: Pace::still(0), tried: None, verdict: None }
    }

    fn len(&self) -> usize {
        self.attempt.game().moves().len()
    }

    fn on_board(&self) -> History<G> {
        moves::extended(moves::until(self.attempt.game(), self.pace.shown), self.tried.as_slice())
    }

    fn awaits_move(&self) -> bool {
        self.attempt.stage() == Stage::Solving
            && self.tried.is_none()
            && self.pace.shown == self.len()
    }

    /// Whether no more moves will be asked for. A streak has no second try.
    fn is_over(&self) -> bool {
        match self.attempt.stage() {
            Stage::Solving => false,
            Stage::Refuted { .. } => matches!(self.course, Course::Streak(_)),
            Stage::Solved | Stage::Revealed => true,
        }
    }

    /// Passes on the result, once there is one.
    fn report(&mut self) -> Next {
        match (&mut self.course, self.attempt.result()) {
            (Course::Rated(_), Some(solved)) => {
                Next::Tried(self.id, self.attempt.puzzle().rating(), solved)
            }
            (Course::Streak(streak), Some(true)) => {
                streak.extend(self.id);
                Next::Streak(self.id.set(), streak.clone())
            }
            _ => Next::Stay,
        }
    }

    /// After a miss, that is the first of a new streak.
    fn go_on(&mut self, context: &Context) -> Next {
        match &self.course {
            &Course::Rated(theme) => {
                let next = context.learning.puzzles.next(&self.book, theme, Some(self.id));
                Next::Go(Place::Puzzle(Some(PuzzleChoice::One(next, theme))))
            }
            Course::Streak(streak) => {
                let alive = (self.attempt.result() == Some(true)).then(|| streak.clone());
                let mut streaks = alive.into_iter().chain([Streak::new(context.seed)]);
                if let Some((id, streak)) = streaks.find_map(|it| Some((it.next(&self.book)?, it)))
                {
                    *self = Solving::new(Rc::clone(&self.book), Course::Streak(streak), id);
                }
                Next::Stay
            }
        }
    }
}

impl<G: Grid> Mode for Solving<G> {
    fn table(&self, context: &Context) -> Table {
        self.view(context)
    }

    fn choose(&mut self, cell: Cell, _: &Context) -> Result<Next, String> {
        match self.attempt.stage() {
            _ if self.awaits_move() => moves::legal(self.attempt.game().position(), cell).map(drop),
            _ if self.is_over() => Err(tr!("puzzle-over")),
            Stage::Solving if self.tried.is_some() => Err(tr!("being-checked")),
            Stage::Solving => Err(tr!("earlier-position")),
            _ => Err(tr!("try-again-first")),
        }?;
        self.tried = Some(cell);
        Ok(Next::Stay)
    }

    fn act(&mut self, action: ModeAction, context: &Context) -> Next {
        let ModeAction::Puzzle(action) = action else { return Next::Stay };
        match action {
            PuzzleAction::Next => self.go_on(context),
            PuzzleAction::Retry if self.is_over() => Next::Stay,
            PuzzleAction::Retry => {
                self.attempt.retry();
                (self.pace, self.verdict) = (Pace::still(self.len()), None);
                Next::Stay
            }
            PuzzleAction::Reveal => {
                self.attempt.reveal();
                self.tried = None;
                // Only the first move of a defence matters, so the rest waits to be asked for.
                self.pace = match self.attempt.puzzle().goal() {
                    Goal::Win => Pace::running(0, context.now),
                    Goal::Draw => Pace::still(1),
                };
                self.report()
            }
        }
    }

    fn browse(&mut self, browse: Browse) {
        (self.pace, self.tried) = (Pace::still(browse.target(self.pace.shown, self.len())), None);
    }

    fn close(&self) -> Next {
        Next::Leave(Page::Puzzles)
    }

    fn record(&self) -> AnyRecord {
        Record::new(self.attempt.game().clone()).into()
    }

    fn shown(&self) -> AnyRecord {
        Record::new(self.on_board()).into()
    }

    fn bookmark(&self) -> Option<usize> {
        let Course::Streak(streak) = &self.course else { return None };
        Some(streak.length()).filter(|&length| length > 0 && self.attempt.result() != Some(false))
    }

    fn place(&self) -> Option<Place> {
        Some(Place::Puzzle(Some(match self.course {
            Course::Rated(theme) => PuzzleChoice::One(self.id, theme),
            Course::Streak(_) => PuzzleChoice::Streak(self.id.set()),
        })))
    }

    fn scoring(&self, _: bool) -> Option<bool> {
        None
    }

    fn allows_analysis(&self) -> bool {
        self.is_over()
    }

    fn request(&self, _: &Context) -> Option<Request> {
        self.tried.map(|_| Task::Judge(self.attempt.puzzle().goal()).about(self.on_board()))
    }

    fn answer(&mut self, answer: Answer, context: &Context) -> Next {
        let (Answer::Judge(verdict), Some(tried)) = (answer, self.tried.take()) else {
            return Next::Stay;
        };
        let on_board = |cell: Cell| {
            cell.to_move::<G>().expect("a worker answers in the game that it is asked about")
        };
        let (verdict, shown): (Verdict<G::Move>, _) = (verdict.map(on_board), self.len() + 1);
        if self.attempt.play(on_board(tried), &verdict).is_ok() {
            self.pace = match verdict {
                // What follows is drawn, and can be stepped through.
                Verdict::Wrong { .. } | Verdict::Holds => Pace::still(shown),
                _ => Pace::running(shown, context.now),
            };
            self.verdict = Some(verdict);
        }
        self.report()
    }

    fn wake(&mut self, context: &Context) -> Option<Duration> {
        self.pace.wake(self.len(), context.now)
    }
}

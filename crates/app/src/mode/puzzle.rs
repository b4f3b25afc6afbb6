//! Solving a puzzle.

use std::time::Duration;

use ninefold::{AnyRecord, Grid, History, Record, Side, for_game};
use ninefold_lessons::{Attempt, Puzzle, PuzzleId, Stage, Verdict};

use super::pace::Pace;
use super::{Context, Mode, Next, moves};
use crate::look::Icon;
use crate::place::Place;
use crate::scene::Scene;
use crate::view::{Button, Cell, Item, Status, Table, Tone};
use crate::work::{Answer, Request, Subject, Task};
use crate::{Action, Command, Page, words};

struct Solving<G: Grid> {
    id: PuzzleId,
    attempt: Attempt<G>,
    pace: Pace,
    /// A move that waits for its verdict.
    tried: Option<Cell>,
    /// The verdict on the last move.
    said: Option<String>,
}

pub(crate) fn puzzle(id: PuzzleId) -> Option<Box<dyn Mode>> {
    for_game!(id.set().game(), G => {
        let attempt = Attempt::new(Puzzle::<G>::get(id)?);
        Some(Box::new(Solving { id, attempt, pace: Pace::still(0), tried: None, said: None }))
    })
}

impl<G: Grid> Solving<G> {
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

    fn result(&self) -> Next {
        self.attempt.result().map_or(Next::Stay, |solved| Next::Tried(self.id, solved))
    }

    fn panel(&self) -> [Item; 2] {
        let said = self.said.clone().unwrap_or_default();
        let reveal = Button::new("Solution", Command::Reveal).icon(Icon::Hint);
        let next = Button::new("Next puzzle", Command::Continue).key("C").primary();
        let explore = Button::new("Analyse", Action::Explore).icon(Icon::Explore).key("E");
        let (heading, text, tone, buttons) = match self.attempt.stage() {
            Stage::Solving if self.said.is_some() => {
                ("Go on".to_owned(), said, Tone::Good, vec![reveal])
            }
            Stage::Solving => (
                self.attempt.puzzle().task(),
                "Only one first move wins.".to_owned(),
                Tone::Plain,
                vec![reveal],
            ),
            Stage::Refuted { .. } => {
                let again = Button::new("Try again", Command::Retry).icon(Icon::Undo).primary();
                (
                    "Not that one".to_owned(),
                    said + " The board shows how.",
                    Tone::Bad,
                    vec![again, reveal],
                )
            }
            Stage::Solved => {
                let flawless = self.attempt.result() == Some(true);
                let text = if flawless {
                    "With no wrong move."
                } else {
                    "Only a first try counts for your rating."
                };
                ("Solved".to_owned(), text.to_owned(), Tone::Good, vec![next, explore])
            }
            Stage::Revealed => {
                let first = self.attempt.puzzle().solution()[0];
                (
                    "The solution".to_owned(),
                    format!("It begins with {first}."),
                    Tone::Plain,
                    vec![next, explore],
                )
            }
        };
        [Item::Card(heading, text, tone), Item::Buttons(buttons)]
    }
}

impl<G: Grid> Mode for Solving<G> {
    fn table(&self, context: &Context) -> Table {
        let (on_board, game) = (self.on_board(), self.attempt.game());
        let wrong = match self.attempt.stage() {
            Stage::Refuted { ply } => on_board.moves().get(ply).map(|&mv| Cell::of::<G>(mv)),
            _ => None,
        };
        let flags = Vec::from_iter(wrong.map(|cell| (cell, Tone::Bad)));
        let scene =
            Scene { deal: None, inviting: self.awaits_move(), flags, ..Scene::after(&on_board) };
        let side = on_board.position().side_to_move();
        let status = match self.tried {
            _ if self.awaits_move() => Status {
                side: Some(side),
                headline: format!("{side} to move"),
                detail: words::where_to_play(on_board.position(), on_board.moves().last().copied()),
                ..Status::default()
            },
            Some(_) => Status {
                thinking: true,
                ..moves::past(&on_board, self.len() + 1, |it| it.to_string())
            },
            None => moves::past(game, self.pace.shown, |side| side.to_string()),
        };
        let mut table = context.table(scene, status);
        let close = Button::new("Leave the puzzles", Command::Close).bare(Icon::Close);
        let title = format!("Puzzle {}, grade {}", self.id.number(), self.id.grade());
        table.panel.push(Item::Heading(title, Some(close)));
        table.panel.extend(self.panel());
        table
            .panel
            .push(Item::note(words::puzzle_record(&context.learning.puzzles, self.id.set())));
        table.moves = Some(moves::list(game, self.pace.shown));
        table
    }

    fn choose(&mut self, cell: Cell, _: &Context) -> Result<Next, String> {
        match self.attempt.stage() {
            _ if self.awaits_move() => moves::legal(self.attempt.game().position(), cell).map(drop),
            Stage::Solving if self.tried.is_some() => Err("your move is being checked".to_owned()),
            Stage::Solving => Err("this is an earlier position".to_owned()),
            Stage::Refuted { .. } => Err("choose Try again first".to_owned()),
            _ => Err("this puzzle is over".to_owned()),
        }?;
        self.tried = Some(cell);
        Ok(Next::Stay)
    }

    fn obey(&mut self, command: Command, context: &Context) -> Next {
        self.tried.take_if(|_| {
            matches!(command, Command::Reveal | Command::View(_) | Command::Browse(_))
        });
        match command {
            Command::Close => return Next::Go(Place::Page(Page::Puzzles)),
            Command::Continue
                if matches!(self.attempt.stage(), Stage::Solved | Stage::Revealed) =>
            {
                let next = context.learning.puzzles.next(self.id.set(), Some(self.id));
                return Next::Go(Place::Puzzle(next.to_string()));
            }
            Command::Retry | Command::Undo => {
                self.attempt.retry();
                (self.pace, self.said) = (Pace::still(self.len()), None);
            }
            Command::Reveal => {
                self.attempt.reveal();
                self.pace = Pace::running(0, context.now);
                return self.result();
            }
            _ => {
                let ply = moves::browsed(&command, self.pace.shown, self.len());
                ply.into_iter().for_each(|ply| self.pace = Pace::still(ply));
            }
        }
        Next::Stay
    }

    fn record(&self) -> AnyRecord {
        Record::new(self.attempt.game().clone()).into()
    }

    fn shown(&self) -> (Subject, Option<Side>) {
        moves::shown(&self.on_board())
    }

    fn place(&self) -> Option<Place> {
        Some(Place::Puzzle(self.id.to_string()))
    }

    fn scoring(&self, _: bool) -> Option<bool> {
        None
    }

    fn request(&self, _: &Context) -> Option<Request> {
        self.tried.map(|_| Subject::of(&self.on_board()).ask(Task::Judge))
    }

    fn answer(&mut self, answer: Answer, context: &Context) -> Next {
        let (Answer::Judge(verdict), Some(tried)) = (answer, self.tried.take()) else {
            return Next::Stay;
        };
        let on_board = |cell: Cell| {
            cell.to_move::<G>().expect("a worker answers in the game that it is asked about")
        };
        let (verdict, played): (Verdict<G::Move>, _) = (verdict.map(on_board), self.len());
        if self.attempt.play(on_board(tried), &verdict).is_ok() {
            (self.pace, self.said) =
                (Pace::running(played + 1, context.now), Some(verdict.words()));
        }
        self.result()
    }

    fn wake(&mut self, context: &Context) -> Option<Duration> {
        self.pace.wake(self.len(), context.now)
    }
}

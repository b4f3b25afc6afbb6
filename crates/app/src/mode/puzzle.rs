//! Solving a puzzle.

use std::time::Duration;

use ninefold::{AnyRecord, Grid, History, Record, for_game};
use ninefold_lessons::{Attempt, Puzzle, PuzzleId, Stage, Verdict};

use super::pace::Pace;
use super::{Context, Mode, Next, moves};
use crate::look::Icon;
use crate::place::Place;
use crate::scene::Scene;
use crate::view::{Button, Cell, Item, Status, Table, Tone};
use crate::work::{Answer, Request, Task};
use crate::{Action, Browse, ModeAction, Page, PuzzleAction, msg, tr, words};

struct Solving<G: Grid> {
    id: PuzzleId,
    attempt: Attempt<G>,
    pace: Pace,
    /// A move that waits for its verdict.
    tried: Option<Cell>,
    /// The verdict on the last move.
    said: Option<String>,
}

pub(crate) fn puzzle(id: PuzzleId) -> Box<dyn Mode> {
    for_game!(id.set().game(), G => {
        let attempt = Attempt::new(Puzzle::<G>::get(id).expect("the game is that of its set"));
        Box::new(Solving { id, attempt, pace: Pace::still(0), tried: None, said: None })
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
        let (puzzle, verdict) = (self.attempt.puzzle(), self.said.clone().unwrap_or_default());
        let (card, tone) = match self.attempt.stage() {
            Stage::Solving if self.said.is_some() => (msg!("puzzle-going", verdict), Tone::Good),
            Stage::Solving => {
                (msg!("puzzle-posed", task = words::puzzle_task(puzzle)), Tone::Plain)
            }
            Stage::Refuted { .. } => (msg!("puzzle-refuted", verdict), Tone::Bad),
            Stage::Solved if self.attempt.result() == Some(true) => {
                (msg!("puzzle-solved"), Tone::Good)
            }
            Stage::Solved => (msg!("puzzle-solved-late"), Tone::Good),
            Stage::Revealed => {
                (msg!("puzzle-revealed", square = puzzle.solution()[0]), Tone::Plain)
            }
        };
        let reveal = Button::new(msg!("solution"), PuzzleAction::Reveal).icon(Icon::HINT);
        let again =
            Button::new(msg!("try-again"), PuzzleAction::Retry).icon(Icon::UNDO).key("Ctrl+Z");
        let next = Button::new(msg!("next-puzzle"), PuzzleAction::Next).key("C").primary();
        let analyse = Button::new(msg!("analyse"), Action::Explore).icon(Icon::EXPLORE).key("E");
        let buttons = match self.attempt.stage() {
            Stage::Solving => vec![reveal],
            Stage::Refuted { .. } => vec![again.primary(), reveal],
            Stage::Solved | Stage::Revealed => vec![next, analyse],
        };
        [Item::card(card, tone), Item::Buttons(buttons)]
    }
}

impl<G: Grid> Mode for Solving<G> {
    fn table(&self, context: &Context) -> Table {
        let (on_board, game) = (self.on_board(), self.attempt.game());
        let mut scene =
            Scene { deal: None, inviting: self.awaits_move(), ..Scene::after(&on_board) };
        if let Stage::Refuted { ply } = self.attempt.stage()
            && let Some(&wrong) = on_board.moves().get(ply)
        {
            scene.highlight(Cell::of::<G>(wrong), Tone::Bad);
        }
        let status = match self.tried {
            _ if self.awaits_move() => moves::to_move(&on_board),
            Some(_) => Status {
                thinking: true,
                ..moves::past(&on_board, self.len() + 1, |it| it.to_string())
            },
            None => moves::past(game, self.pace.shown, |side| side.to_string()),
        };
        let mut table = context.table(scene, status);
        let title = tr!("puzzle-title", number = self.id.number(), grade = self.id.grade());
        let record = Item::note(words::puzzle_record(&context.learning.puzzles, self.id.set()));
        let [card, buttons] = self.panel();
        table.panel = vec![Item::heading(title, msg!("leave-puzzles")), card, buttons, record];
        table.moves = Some(moves::list(game, self.pace.shown));
        table
    }

    fn choose(&mut self, cell: Cell, _: &Context) -> Result<Next, String> {
        match self.attempt.stage() {
            _ if self.awaits_move() => moves::legal(self.attempt.game().position(), cell).map(drop),
            Stage::Solving if self.tried.is_some() => Err(tr!("being-checked")),
            Stage::Solving => Err(tr!("earlier-position")),
            Stage::Refuted { .. } => Err(tr!("try-again-first")),
            _ => Err(tr!("puzzle-over")),
        }?;
        self.tried = Some(cell);
        Ok(Next::Stay)
    }

    fn act(&mut self, action: ModeAction, context: &Context) -> Next {
        let ModeAction::Puzzle(action) = action else { return Next::Stay };
        match action {
            PuzzleAction::Next => {
                let next = context.learning.puzzles.next(self.id.set(), Some(self.id));
                Next::Go(Place::Puzzle(next.to_string()))
            }
            PuzzleAction::Retry => {
                self.attempt.retry();
                (self.pace, self.said) = (Pace::still(self.len()), None);
                Next::Stay
            }
            PuzzleAction::Reveal => {
                self.attempt.reveal();
                (self.pace, self.tried) = (Pace::running(0, context.now), None);
                self.result()
            }
        }
    }

    fn browse(&mut self, browse: Browse) {
        (self.pace, self.tried) = (Pace::still(browse.target(self.pace.shown, self.len())), None);
    }

    fn close(&self) -> Next {
        Next::Go(Place::Page(Page::Puzzles))
    }

    fn record(&self) -> AnyRecord {
        Record::new(self.attempt.game().clone()).into()
    }

    fn shown(&self) -> AnyRecord {
        Record::new(self.on_board()).into()
    }

    fn place(&self) -> Option<Place> {
        Some(Place::Puzzle(self.id.to_string()))
    }

    fn scoring(&self, _: bool) -> Option<bool> {
        None
    }

    fn request(&self, _: &Context) -> Option<Request> {
        self.tried.map(|_| Task::Judge.about(self.on_board()))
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
                (Pace::running(played + 1, context.now), Some(words::puzzle_verdict(&verdict)));
        }
        self.result()
    }

    fn wake(&mut self, context: &Context) -> Option<Duration> {
        self.pace.wake(self.len(), context.now)
    }
}

//! Waiting for the file of a set of puzzles.

use ninefold::{AnyRecord, Game, Grid, History, Record, for_game};

use crate::mode::{Context, Mode, Next};
use crate::place::Place;
use crate::scene::Scene;
use crate::view::{Button, Cell, Item, Status, Table, Tone};
use crate::{Action, ModeAction, Page, PuzzleChoice, msg, tr};

/// Stands in for a puzzle, with an empty board.
pub(crate) struct Loading {
    pub choice: PuzzleChoice,
    /// Whether the file could not be had.
    pub has_failed: bool,
}

impl Mode for Loading {
    fn table(&self, context: &Context) -> Table {
        let (set, headline) = (self.choice.set(), tr!("puzzles"));
        let detail = if self.has_failed { String::new() } else { tr!("puzzles-loading") };
        let mut table = for_game!(set.game(), G => {
            let empty = G::empty(set.rules());
            let (side, thinking) = (Some(empty.side_to_move()), !self.has_failed);
            let status = Status { side, headline, detail, thinking, ..Status::default() };
            context.table(Scene { lit: false, ..Scene::new(empty, None) }, status)
        });
        table.panel.push(Item::heading(tr!("puzzles"), msg!("leave-puzzles")));
        if self.has_failed {
            let again = Button::new(msg!("try-again"), Action::Puzzles(self.choice)).primary();
            let card = Item::card(msg!("puzzles-missing"), Tone::Bad);
            table.panel.extend([card, Item::Buttons(vec![again])]);
        }
        table
    }

    fn choose(&mut self, _: Cell, _: &Context) -> Result<Next, String> {
        Ok(Next::Stay)
    }

    fn act(&mut self, _: ModeAction, _: &Context) -> Next {
        Next::Stay
    }

    fn close(&self) -> Next {
        Next::Leave(Page::Puzzles)
    }

    fn record(&self) -> AnyRecord {
        let set = self.choice.set();
        for_game!(set.game(), G => Record::new(History::new(G::empty(set.rules()))).into())
    }

    fn shown(&self) -> AnyRecord {
        self.record()
    }

    fn place(&self) -> Option<Place> {
        Some(Place::Puzzle(Some(self.choice)))
    }

    fn scoring(&self, _: bool) -> Option<bool> {
        None
    }

    fn allows_analysis(&self) -> bool {
        false
    }
}

//! What the analysis board works on, and where its work goes.

use ninefold::{AnyRecord, Grid, History, Record, for_game};

use super::App;
use crate::library::Owner;
use crate::mode::{Mode, explore};
use crate::place::Place;
use crate::records;
use crate::view::Cell;

impl App {
    /// Analyses what is on the board. With no board, the analysis is where it was left.
    pub(super) fn explore(&mut self) {
        let Some(mode) = self.mode() else { return self.go_to(Place::Analysis) };
        let (game, shown) = (mode.record(), records::main_line(&mode.shown()));
        match (self.place(), &self.current) {
            (Some(Place::Analysis | Place::GameAnalysis), _) => {}
            // A try or a review's line becomes a variation of the real game.
            (None | Some(Place::Review), Some(current)) => {
                self.lay_over(explore(&current.game(), false, &shown));
            }
            _ => self.begin_study(game, &shown, true),
        }
    }

    pub(super) fn resume_study(&mut self) {
        if let Some(entry) = self.study.and_then(|id| self.library.get(id)) {
            return self.lay_over(explore(&entry.game, true, &records::main_line(&entry.game)));
        }
        let setup = &self.settings.setup;
        let empty =
            for_game!(setup.game, G => Record::new(History::new(G::empty(setup.rules))).into());
        self.begin_study(empty, &[], true);
    }

    /// Gives the analysis board a game of its own. A draft is kept only if the person changes it.
    pub(super) fn begin_study(&mut self, game: AnyRecord, moves: &[Cell], is_draft: bool) {
        let id = self.library.begin(game.clone(), Owner::Analysis, is_draft, self.now);
        self.study = Some(id);
        self.lay_over(explore(&game.with_id(id), true, moves));
    }

    pub(super) fn take_annotations(&mut self) {
        let Some(game) = self.mode().map(Mode::record) else { return };
        match (self.place(), self.study, &mut self.current) {
            (Some(Place::Analysis), Some(id), _) => _ = self.library.save(id, game, self.now),
            (Some(Place::GameAnalysis), _, Some(current)) => current.play.annotate(&game),
            _ => {}
        }
    }
}

//! What the analysis board works on, and where its work goes.

use ninefold::{AnyRecord, Grid, History, Record, for_game};

use super::App;
use crate::kept::Kept;
use crate::mode::{Matter, Mode, explore};
use crate::place::Place;
use crate::records;
use crate::view::Cell;

impl App {
    /// Analyses what is on the board. With no board, the analysis is where it was left.
    pub(super) fn explore(&mut self) {
        let Some(mode) = self.mode() else { return self.go_to(Place::Analysis) };
        let (game, (shown, _)) = (mode.record(), mode.shown());
        match self.place() {
            Some(Place::Analysis | Place::GameAnalysis) => {}
            None | Some(Place::Review) => {
                // A try or a review's line becomes a variation of the real game.
                if let Some(real) = self.sitting.as_ref().map(|sitting| sitting.seen.clone()) {
                    self.lay_over(explore(&real, Matter::Game, &shown.moves));
                }
            }
            Some(_) => self.begin_study(game, &shown.moves),
        }
    }

    pub(super) fn resume_study(&mut self) {
        let setup = &self.settings.setup;
        let empty =
            || for_game!(setup.game, G => Record::new(History::new(G::empty(setup.rules))).into());
        let game = self.study.clone().unwrap_or_else(empty);
        self.lay_over(explore(&game, Matter::Study, &records::main_line(&game)));
    }

    /// The analysis that gives way is kept with the games.
    pub(super) fn begin_study(&mut self, game: AnyRecord, moves: &[Cell]) {
        let old = self
            .study
            .take()
            .filter(|old| !self.study_is_untouched && !records::is_blank(old) && *old != game);
        if let Some(old) = old.filter(|old| self.kept.find(|kept| kept == old).is_none()) {
            self.keep(&Kept::new_name(self.now, self.seed), Some(old));
            self.notices
                .tell("Your earlier analysis is kept under Your games.".to_owned(), self.now);
        }
        self.lay_over(explore(&game, Matter::Study, moves));
        self.set_study(game);
        self.study_is_untouched = true;
    }

    pub(super) fn take_annotations(&mut self, matter: Matter) {
        let Some(game) = self.mode().map(Mode::record) else { return };
        match (matter, &mut self.sitting) {
            (Matter::Game, Some(sitting)) => sitting.play.annotate(&game),
            _ => self.set_study(game),
        }
    }
}

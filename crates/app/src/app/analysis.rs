//! What the analysis board and the review work on, and where their work goes.

use ninefold::{AnyRecord, Grid, History, Record, Rules, Ultimate, for_game};

use super::{App, context};
use crate::library::Owner;
use crate::mode::{Draft, Mode, editor, explore};
use crate::place::Place;
use crate::view::Cell;
use crate::work::Answer;
use crate::{AnalysisAction, Browse, records};

impl App {
    /// Not while the engine's help would be cheating.
    pub(super) fn may_analyse(&self) -> bool {
        !self.online.is_playing() && self.mode().is_none_or(Mode::allows_analysis)
    }

    /// Analyses what is on the board. With no board, the analysis is where it was left.
    pub(super) fn explore(&mut self) {
        let Some(mode) = self.mode() else { return self.go_to(Place::Analysis) };
        let (game, shown) = (mode.record(), records::main_line(&mode.shown()));
        match (self.place(), &self.current) {
            (Some(Place::Analysis | Place::GameAnalysis | Place::SetUp), _) => {}
            // A try or a review's line becomes a variation of the real game.
            (None | Some(Place::Review), Some(current)) => {
                self.lay_over(explore(&current.game(), false, &shown));
            }
            _ => self.begin_study(game, &shown, true),
        }
    }

    pub(super) fn explore_opening(&mut self, ply: usize) {
        self.settings.explorer = true;
        self.explore();
        // From the start, the moves are those of the game and not of a line that was on the board.
        [0, ply].into_iter().for_each(|ply| self.act(Browse::To(ply).into()));
    }

    pub(super) fn explore_under(&mut self, rules: Rules) {
        let Some(shown) = self.mode().map(Mode::shown) else { return };
        let Some(old) = shown.get::<Ultimate>().map(Record::history) else { return };
        if old.start().rules() == rules {
            return;
        }
        let mut game = History::new(Ultimate::new(rules));
        let _ = old.moves().iter().try_for_each(|&mv| game.play(mv));
        let game = Record::new(game).into();
        let moves = records::main_line(&game);
        self.layers.clear();
        self.begin_study(game, &moves, true);
    }

    /// The moves that lead to the position on the analysis board, if that is shown.
    pub(super) fn analysed_line(&self) -> Option<Vec<Cell>> {
        let is_shown = matches!(self.place(), Some(Place::Analysis | Place::GameAnalysis));
        self.mode().filter(|_| is_shown).map(|mode| records::main_line(&mode.shown()))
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

    /// Opens the set-up. Work that was left on the same position is still there.
    pub(super) fn set_up(&mut self, fresh: Draft) {
        let draft = self.draft.take().filter(|it| it.source == fresh.source).unwrap_or(fresh);
        self.lay_over(editor(draft.clone()));
        self.draft = Some(draft);
    }

    pub(super) fn resume_set_up(&mut self) {
        if !matches!(self.place(), Some(Place::Analysis | Place::GameAnalysis)) {
            self.go_to(Place::Analysis);
        }
        match self.draft.clone() {
            Some(draft) => self.set_up(draft),
            None => self.act(AnalysisAction::SetUp.into()),
        }
    }

    pub(super) fn take_draft(&mut self, draft: Draft) {
        self.layers.pop();
        self.layers.push(editor(draft.clone()));
        self.draft = Some(draft);
    }

    /// Keeps the answer to the review that is shown.
    pub(super) fn keep_review(&mut self, answer: &Answer) {
        let request = self.mode().and_then(|mode| mode.request(context!(self)));
        self.last_review = request.map(|request| (request, answer.clone()));
    }

    /// Gives that to a review of the same game, which then need not wait.
    pub(super) fn reuse_review(&mut self) {
        let Some((request, answer)) = &self.last_review else { return };
        if self.mode().and_then(|mode| mode.request(context!(self))).as_ref() == Some(request) {
            let answer = answer.clone();
            let next = self.with_mode(|mode, context| mode.answer(answer, context));
            self.proceed(next);
        }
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

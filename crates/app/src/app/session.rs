//! Coming back to a game: at a start, after a reload, and by the browser's Back and Forward.

use std::collections::BTreeMap;

use ninefold::GameId;
use serde::{Deserialize, Serialize};

use super::App;
use super::store::{SESSION, from_json, game_in, json, name_of};
use crate::mode::Draft;
use crate::place::Place;
use crate::view::Cell;
use crate::{AnalysisAction, Browse, Page, PuzzleChoice, tr};

/// The most unsaved texts that an entry of the browser's history carries.
const MAX_CARRIED: usize = 32;

/// The games that a tab or a window is on. Its JSON is a stored format.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Session {
    /// The match's game.
    game: Option<GameId>,
    /// The analysis board's own game.
    analysis: Option<GameId>,
    /// The position that is being set up.
    #[serde(skip_serializing_if = "Option::is_none")]
    set_up: Option<Draft>,
    /// The move that a review shows, or the length of a streak. Only the browser's history has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    ply: Option<usize>,
    /// The moves to the position on the analysis board. Only the browser's history has them.
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<Vec<Cell>>,
    /// Texts that are not in the storage, by the names that they would have there.
    unsaved: BTreeMap<String, String>,
}

impl App {
    /// The match's game, and the analysis board's own.
    pub(super) fn games_in_use(&self) -> [Option<GameId>; 2] {
        [self.current.as_ref().map(|current| current.id), self.study]
    }

    pub(super) fn session(&self) -> Session {
        let in_use = self.games_in_use();
        let drafts = in_use.iter().filter_map(|&id| self.library.get(id?)).filter(|it| it.is_draft);
        let unsaved = drafts.map(|entry| (name_of(entry.id()), json(entry))).collect();
        let [game, analysis] = in_use;
        Session { game, analysis, set_up: self.draft.clone(), ply: None, line: None, unsaved }
    }

    /// What an entry of the browser's history remembers: the session, and what could not be stored.
    pub(super) fn history_state(&self) -> String {
        let (mut session, unsaved) = (self.session(), &self.store.unsaved);
        let in_use = self.games_in_use().into_iter().flatten();
        let first = in_use.filter_map(|id| unsaved.get_key_value(&name_of(id)));
        let carried = first.chain(unsaved).filter(|(name, _)| *name != SESSION).take(MAX_CARRIED);
        session.unsaved.extend(carried.map(|(name, text)| (name.clone(), text.clone())));
        session.ply = self.layers.iter().find_map(|layer| layer.bookmark());
        session.line = self.analysed_line();
        json(&session)
    }

    /// Goes on where this tab was, if `state` says so, and otherwise where the last one was.
    pub(super) fn resume_session(&mut self, state: Option<&str>) {
        let stored = self.store.read_if_changed(SESSION).and_then(Result::transpose);
        let stored = stored.map(|text| from_json::<Session>(&text?)).transpose();
        let stored = stored.inspect_err(|cause| self.set_aside(SESSION, cause));
        let session = state.and_then(|state| from_json(state).ok()).or(stored.ok().flatten());
        let Session { game, analysis, set_up, unsaved, .. } = session.unwrap_or_default();
        self.draft = set_up;
        unsaved.iter().for_each(|(name, text)| self.merge(name, text));
        self.study = self.study.or(analysis);
        if let Some(id) = game.filter(|_| self.current.is_none()) {
            self.open_game(id);
        }
        // A new visit begins at the start screen, which leads back to the game.
        if state.is_none() {
            self.arrive(Some(Page::Start));
        }
    }

    /// Shows an entry of the history again, with its game as that is now.
    pub(super) fn come_back(&mut self, link: &str, state: &str) {
        let Session { game, analysis, ply, line, unsaved, .. } =
            from_json(state).unwrap_or_default();
        for (name, text) in unsaved {
            if game_in(&name).is_some_and(|id| !self.library.knows(id)) {
                self.merge(&name, &text);
            }
        }
        let place = Place::of_link(link);
        let id = match place {
            None | Some(Place::Review | Place::GameAnalysis) => game,
            Some(Place::Analysis) => analysis,
            Some(_) => None,
        };
        match id.filter(|&id| self.library.knows(id)) {
            Some(id) if self.library.is_deleted(id) => {
                self.go_to(Place::Page(Page::Start));
                self.notices.tell(tr!("game-was-deleted"), self.now);
            }
            Some(id) => {
                if place.is_none() || !self.games_in_use().contains(&Some(id)) {
                    self.open_game(id);
                }
                let is_review = place == Some(Place::Review);
                let is_open = self.layers.iter().any(|layer| layer.place() == place);
                place.into_iter().for_each(|place| self.go_to(place));
                if let Some(ply) = ply.filter(|_| is_review && !is_open) {
                    self.act(Browse::To(ply).into());
                }
                if let Some(line) = line.filter(|_| !is_open) {
                    self.act(AnalysisAction::Show(line).into());
                }
            }
            None => {
                let is_streak = matches!(place, Some(Place::Puzzle(Some(PuzzleChoice::Streak(_)))));
                let is_open = self.layers.iter().any(|layer| layer.place() == place);
                self.follow(link);
                if let Some(length) = ply.filter(|_| is_streak && !is_open) {
                    self.notices.tell(tr!("streak-over", length), self.now);
                }
            }
        }
    }
}

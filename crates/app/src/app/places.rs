//! Going from screen to screen, and links.

use ninefold::AnyRecord;
use ninefold_lessons::Lesson;

use super::App;
use crate::cursor::Cursor;
use crate::library::Owner;
use crate::mode::{Mode, lesson};
use crate::place::Place;
use crate::{Page, PlayAction, Route, defaults, tr, words};

impl App {
    /// Where the person is, unless that is the game.
    pub(super) fn place(&self) -> Option<Place> {
        (self.online.route.clone().map(Place::Online))
            .or(self.page.map(Place::Page))
            .or_else(|| self.layers.iter().rev().find_map(|mode| mode.place()))
    }

    /// The fragment that leads back to what is shown.
    pub(super) fn fragment(&self) -> String {
        let game = || {
            let current = self.current.as_ref()?;
            // People send the address too, so it has the id that friends know the game by.
            let origin = self.library.get(current.id).map_or(current.id, |entry| entry.origin);
            Some(current.game().with_id(origin).link(""))
        };
        self.place().map(|place| place.fragment()).or_else(game).unwrap_or_default()
    }

    /// A link that shows another person what is on the board.
    pub(super) fn link(&self) -> Option<String> {
        let typed = Some(self.settings.link_base.trim()).filter(|base| !base.is_empty());
        // The page takes no query, so one is what a tracker has added.
        let own = self.address.as_deref().and_then(|address| address.split('?').next());
        let base = own.or(typed).unwrap_or(defaults::LINK_BASE).split('#').next()?;
        let mode = self.mode()?;
        if let Some(place) = mode.place().filter(Place::is_shared) {
            return Some(format!("{base}{}", place.fragment()));
        }
        // Friends answer under the id that they know the game by.
        let origin = || Some(self.library.get(self.current_shown()?.id)?.origin);
        let game = mode.linked().or_else(|| Some(mode.record().with_id(origin()?)));
        Some(game.unwrap_or_else(|| mode.record()).link(base))
    }

    pub(super) fn follow(&mut self, link: &str) {
        self.dialog = None;
        if let Some(place) = Place::of_link(link) {
            return self.go_to(place);
        }
        match link[link.find('#').unwrap_or(0)..].parse::<AnyRecord>() {
            Ok(game) => {
                self.bring_in(game, Owner::Friend);
                self.begin_guide();
            }
            Err(error) if AnyRecord::is_link(link) => {
                self.notices.complain(&tr!("link-unreadable", cause = words::explain(error)));
            }
            Err(_) => self.notices.complain(&tr!("link-leads-nowhere")),
        }
    }

    pub(super) fn go_to(&mut self, place: Place) {
        if self.place().as_ref() == Some(&place) {
            self.dialog = None;
            return;
        }
        match place {
            _ if self.uncover(&place) => {}
            Place::Page(page) => self.arrive(Some(page)),
            Place::Online(route) => self.go_online(route),
            Place::Review => {
                self.show_game();
                self.act(PlayAction::Review.into());
            }
            Place::GameAnalysis => {
                self.show_game();
                self.explore();
            }
            Place::Analysis => {
                self.layers.clear();
                self.resume_study();
            }
            Place::SetUp => self.resume_set_up(),
            Place::Practice => self.practise(),
            Place::Lesson(id, step) => match Lesson::find(&id).and_then(|it| lesson(it, step)) {
                Some(mode) => {
                    self.layers.clear();
                    self.lay_over(mode);
                }
                None => self.notices.complain(&tr!("no-such-lesson")),
            },
            Place::Puzzle(Some(choice)) => self.pose(choice),
            Place::Puzzle(None) => self.notices.complain(&tr!("no-such-puzzle")),
        }
    }

    /// Shows a place again that still lies under the screen, and says whether it does.
    fn uncover(&mut self, place: &Place) -> bool {
        let places = Vec::from_iter(self.layers.iter().map(|layer| layer.place()));
        let found = places.iter().rposition(|it| place.is_kept() && it.as_ref() == Some(place));
        let Some(index) = found else { return false };
        let parts = places[index + 1..].iter().take_while(|it| it.is_none()).count();
        self.layers.truncate(index + 1 + parts);
        self.arrive(None);
        true
    }

    /// From a list, goes back to the review or the analysis that it was opened over, or else to
    /// the game.
    pub(super) fn go_back(&mut self) {
        let under = self.layers.iter().rev().find_map(|layer| layer.place());
        let is_list = self.page.is_some_and(|page| page != Page::Start);
        if !under.is_some_and(|place| is_list && self.uncover(&place)) {
            self.show_game();
        }
    }

    pub(super) fn show_game(&mut self) {
        self.layers.clear();
        self.arrive(self.current.is_none().then_some(Page::Start));
    }

    pub(super) fn lay_over(&mut self, mode: Box<dyn Mode>) {
        let (visit, is_part) = (self.visit, mode.place().is_none());
        self.layers.push(mode);
        self.arrive(None);
        self.visit = if is_part { visit } else { self.visit };
    }

    pub(super) fn close_layer(&mut self) {
        let was_place = self.layers.pop().is_some_and(|mode| mode.place().is_some());
        if let Some(id) = self.online.reviewed.filter(|_| self.layers.is_empty()) {
            return self.go_online(Route::Game(id));
        }
        if self.layers.is_empty() {
            let visit = self.visit;
            self.show_game();
            self.visit = visit;
        }
        self.visit += u64::from(was_place);
    }

    /// Begins a visit to `page`, or else to the mode on top.
    pub(super) fn arrive(&mut self, page: Option<Page>) {
        (self.page, self.dialog, self.scrolled) = (page, None, 0);
        (self.cursor, self.pointed, self.refusal) = (Cursor::default(), None, None);
        self.online.route = None;
        self.tally = None;
        self.notices.move_on();
        self.visit += 1;
        if matches!(page, Some(Page::Games | Page::Progress)) {
            self.read_all();
        }
    }
}

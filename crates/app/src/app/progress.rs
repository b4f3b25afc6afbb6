//! Keeping track of the person's progress: which games are rated, and which mistakes are practised.

use std::time::Duration;

use ninefold::{GameKind, Level, Rules};
use ninefold_lessons::Lesson;

use super::App;
use crate::library::{Entry, Summary};
use crate::look::Icon;
use crate::mode::practice;
use crate::place::Place;
use crate::progress::{Mistake, Queue, Rating, rated_levels};
use crate::records::{self, Variant};
use crate::view::{Item, Row, Tone};
use crate::{Action, Page, ReviewAction, msg, screen, tr, words};

impl App {
    /// What the person might do next: the practice that is due, or a lesson while they have no
    /// rating or it has just fallen, or else a game against the level that suits them.
    pub fn next_step(&self) -> Row {
        let rating = Rating::of(&self.library, self.settings.setup.variant());
        let lesson = || {
            let is_next = |it: &&Lesson| {
                it.is_for(rating.variant.0, rating.variant.1)
                    && !self.learning.lessons.contains(it.id)
            };
            let lesson = Lesson::ALL.iter().find(is_next)?;
            let label = msg!("suggested-lesson", title = words::lesson(lesson).text);
            let row = Row::new(label, (Icon::LESSON, Tone::Good), Action::Lesson(lesson));
            (rating.count() == 0 || rating.has_fallen()).then_some(row)
        };
        screen::progress::practice(&Queue::of(&self.library), self.now)
            .or_else(lesson)
            .unwrap_or_else(|| screen::progress::challenge(&rating))
    }

    /// It has the game that is chosen for the next match, and each other one with a rating.
    pub(super) fn progress_screen(&self) -> Vec<Item> {
        let chosen = self.settings.setup.variant();
        let all = Rules::ALL.iter().map(|&rules| (GameKind::Ultimate, Some(rules)));
        let others = all.chain([(GameKind::Five, None)]).filter(|&it| it != chosen);
        let rating = |variant| Rating::of(&self.library, variant);
        let mut ratings = vec![rating(chosen)];
        ratings.extend(others.map(rating).filter(|it| it.count() > 0));
        screen::progress::view(&ratings, &Queue::of(&self.library), self.now)
    }

    /// Whether the game on the board is rated or, once it is over, what it did to the rating.
    pub(super) fn rating_remark(&self) -> Option<Item> {
        let current = self.current_shown().filter(|_| self.layers.is_empty())?;
        let entry = self.library.get(current.id)?;
        if entry.rated == Some(false) {
            return Some(Item::note(tr!("game-unrated")));
        }
        let entry = Some(entry).filter(|it| it.is_rated())?;
        if !entry.is_final() {
            return Some(Item::note(tr!("game-rated")));
        }
        // After an Undo, the finished game is no longer the one on the board.
        let entry = Some(entry).filter(|_| records::is_over(&current.game()))?;
        let (before, rating) = Rating::of(&self.library, entry.variant()).around(entry)?;
        let label = msg!("rating-after-game", rating, change = format!("{:+}", rating - before));
        let tone = if rating < before { Tone::Poor } else { Tone::Good };
        Some(Item::Row(Row::new(label, (Icon::PROGRESS, tone), Action::Show(Page::Progress))))
    }

    /// Whether the game on the board is a rated one that goes on.
    pub(super) fn is_rating_at_stake(&self) -> bool {
        let current = self.current_shown().filter(|_| self.layers.is_empty());
        let entry = current.and_then(|current| self.library.get(current.id));
        entry.is_some_and(|it| it.is_rated() && !it.is_final())
    }

    pub(super) fn challenge(&mut self, variant: Variant, level: Level) {
        self.settings.setup.challenge(variant, level);
        self.ask_to_start(self.settings.setup.clone());
    }

    /// Makes the match's game, which has just begun, a rated one if its opponent has a rating.
    pub(super) fn rate_game(&mut self) {
        let Some(current) = &self.current else { return };
        self.library.change(current.id, |entry| {
            let is_opponent = |it: &(Level, f64)| Some(it.0) == entry.opponent();
            let has_rating = rated_levels(entry.variant()).iter().any(is_opponent);
            entry.rated = (has_rating && records::is_fair(&entry.game)).then_some(true);
        });
    }

    /// Takes the match's game out of the rating if it goes on, and the engine helps with it.
    pub(super) fn notice_help(&mut self) {
        let Some((current, mode)) = self.current.as_ref().zip(self.mode()) else { return };
        if !self.library.get(current.id).is_some_and(|it| it.is_rated() && !it.is_final()) {
            return;
        }
        let is_advised = self.adviser.hint_wanted || self.adviser.scores().is_some();
        let is_helped = match self.layers.first().map(|layer| layer.place()) {
            _ if self.online.route.is_some() => false,
            None => is_advised,
            // A try, a review or the game's analysis.
            Some(None | Some(Place::Review | Place::GameAnalysis)) => true,
            Some(_) => is_advised && records::stand_alike(&mode.shown(), &current.game()),
        };
        if is_helped {
            self.library.change(current.id, |entry| entry.rated = Some(false));
        }
    }

    /// Turns the review that has just come to the person's side, and collects their mistakes.
    pub(super) fn take_review(&mut self, mistakes: Vec<Mistake>) {
        self.collect(mistakes);
        let entry = self.current.as_ref().and_then(|current| self.library.get(current.id));
        if let Some(side) = entry.and_then(Entry::own_side) {
            self.act(ReviewAction::For(side).into());
        }
    }

    /// Those of the mistakes in the match's game that are the person's own join the queue.
    pub(super) fn collect(&mut self, mistakes: Vec<Mistake>) {
        let Some(current) = &self.current else { return };
        self.library.change(current.id, |entry| {
            let side = entry.own_side();
            for mut mistake in mistakes.into_iter().filter(|it| Some(it.side) == side) {
                mistake.seen = entry.began;
                entry.note(mistake);
            }
        });
    }

    /// Poses a mistake that is due, the latest first. With none, shows the person's progress.
    pub(super) fn practise(&mut self) {
        self.read_all();
        let queue = Queue::of(&self.library);
        let left = queue.due(self.now).count().saturating_sub(1);
        let posed = queue.due(self.now).max_by_key(|it| it.1.seen);
        match posed.and_then(|(game, mistake)| practice(game, mistake, left)) {
            Some(mode) => {
                self.layers.clear();
                self.lay_over(mode);
            }
            None => self.go_to(Place::Page(Page::Progress)),
        }
    }

    /// Takes the first try at the mistake in `position`, in every game that has it.
    pub(super) fn practised(&mut self, position: &str, is_right: bool) {
        // Another tab may have posed the same one.
        self.read_all();
        let Some(mistake) = Queue::of(&self.library).get(position).cloned() else { return };
        let mistake = mistake.tried(is_right, self.now);
        let has_it = |game: &&Summary| game.mistakes.iter().any(|it| it.position == position);
        for id in Vec::from_iter(self.library.listed().into_iter().filter(has_it).map(|it| it.id)) {
            self.library.change(id, |entry| entry.note(mistake.clone()));
        }
        if is_right {
            self.notices.tell(comes_back(&mistake, self.now), self.now);
        }
    }
}

fn comes_back(mistake: &Mistake, now: Duration) -> String {
    match mistake.is_mastered() {
        true => tr!("mistake-mastered"),
        false => tr!("mistake-comes-back", days = mistake.days_left(now)),
    }
}

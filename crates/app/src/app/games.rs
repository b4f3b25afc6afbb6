//! Starting and resuming games. No game that gives way to another is lost: it is kept.

use ninefold::{AnyRecord, for_game};

use super::{App, Dialog, context};
use crate::kept::{self, Kept};
use crate::mode::{Mode, Play};
use crate::{Errand, records};

/// A match, and where its game is kept and saved.
pub(super) struct Sitting {
    pub play: Box<dyn Mode>,
    /// The game as it was last seen, so that a change is noticed.
    pub seen: AnyRecord,
    /// Its name among the kept games.
    pub kept_as: Option<String>,
    /// The game as the file holds it that it was opened from or saved in.
    pub on_file: Option<AnyRecord>,
}

impl App {
    /// Whether the person would want to be asked before the game gives way.
    pub(super) fn is_at_stake(&self) -> bool {
        self.sitting.as_ref().is_some_and(|Sitting { seen, on_file, .. }| {
            records::is_at_stake(seen) && on_file.as_ref() != Some(seen)
        })
    }

    pub(super) fn ask_to_start(&mut self) {
        if self.is_at_stake() {
            self.dialog = Some(Dialog::ConfirmStart);
        } else {
            self.start_match();
        }
    }

    pub(super) fn start_match(&mut self) {
        let setup = &self.settings.setup;
        let play = for_game!(setup.game, G => {
            Play::<G>::start(setup, context!(self)).map(|play| Box::new(play) as Box<dyn Mode>)
        });
        match play {
            Ok(play) => self.sit_at(play, None),
            Err(error) => self.notices.complain(&error.to_string()),
        }
    }

    pub(super) fn begin_next_game(&mut self) {
        self.sitting
            .iter_mut()
            .for_each(|sitting| (sitting.kept_as, sitting.on_file) = (None, None));
        self.files.leave_game();
        self.arrive(None);
    }

    pub(super) fn resume(&mut self, game: &AnyRecord, kept_as: Option<String>) {
        let play: Box<dyn Mode> =
            for_game!(it in game => Box::new(Play::resume(it, context!(self))));
        self.sit_at(play, kept_as.or_else(|| self.kept.find(|kept| kept == game)));
    }

    fn sit_at(&mut self, play: Box<dyn Mode>, kept_as: Option<String>) {
        let unkept = self.sitting.as_ref().filter(|it| it.kept_as.is_none() && self.is_at_stake());
        if let Some(game) = unkept.map(|sitting| sitting.seen.clone()) {
            self.keep(&Kept::new_name(self.now, self.seed.wrapping_sub(1)), Some(game));
        }
        self.sitting = Some(Sitting { seen: play.record(), play, kept_as, on_file: None });
        self.files.leave_game();
        self.files.others = None;
        self.show_game();
    }

    /// A link may be to a game that is kept, or may carry a friend's answer in one.
    pub(super) fn open_linked(&mut self, game: &AnyRecord) {
        let link = game.link("");
        if self.sitting.as_ref().is_some_and(|sitting| sitting.seen.link("") == link) {
            return self.show_game();
        }
        let (left, at_stake) =
            (self.sitting.as_ref().map(|it| it.seen.clone()), self.is_at_stake());
        // Going back in a browser's history leads to the game as it is now.
        let visited = self
            .visited
            .values()
            .find(|(fragment, name)| *fragment == link && self.kept.get(name).is_some());
        if let Some(name) =
            self.kept.find(|kept| kept.link("") == link).or(visited.map(|(_, name)| name.clone()))
        {
            return self.run_errand(name, Errand::Open);
        }
        self.take_up(game);
        if left.is_some_and(|left| at_stake && !records::continues(game, &left)) {
            self.notices
                .tell("The game that you had is kept under Your games.".to_owned(), self.now);
        }
    }

    /// Sits down to a game that has no file. If it goes on from a kept game, it takes its place.
    pub(super) fn take_up(&mut self, game: &AnyRecord) {
        let known = self.kept.find(|kept| kept == game || records::continues(game, kept));
        // Somebody else's result against a level must not count in the person's record.
        let is_worth_keeping = records::is_begun(game) && kept::result(game).is_none();
        let name = known.or_else(|| is_worth_keeping.then(|| Kept::new_name(self.now, self.seed)));
        name.iter().for_each(|name| self.keep(name, Some(game.clone())));
        self.resume(game, name);
    }

    /// If it is the game on the board, that goes too.
    pub(super) fn delete(&mut self, name: &str) {
        self.keep(name, None);
        if self.sitting.take_if(|sitting| sitting.kept_as.as_deref() == Some(name)).is_some() {
            self.layers.clear();
            self.forget_game();
        }
    }

    pub(super) fn run_errand(&mut self, name: String, errand: Errand) {
        let Some(game) = self.kept.get(&name).cloned() else { return };
        match errand {
            Errand::Open if self.sitting.iter().any(|it| it.kept_as.as_ref() == Some(&name)) => {
                self.show_game();
            }
            Errand::Open => self.resume(&game, Some(name)),
            Errand::Export => self.export("game.txt", game.into()),
            Errand::Delete => self.dialog = Some(Dialog::ConfirmDelete(name)),
        }
    }
}

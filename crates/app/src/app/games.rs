//! Starting and resuming games, and keeping the board and the library in step.

use ninefold::{AnyRecord, GameId, GameKind, Role, Side, for_game};

use super::{App, Dialog, context};
use crate::library::{Entry, Owner};
use crate::mode::{Mode, Play};
use crate::place::Place;
use crate::settings::{Guide, Setup};
use crate::{Opponent, Page, records, tr, words};

/// The match, and its game in the library.
pub(super) struct Current {
    pub play: Box<dyn Mode>,
    pub id: GameId,
    /// The game as it was last saved in the library, so that a change is noticed.
    seen: AnyRecord,
}

impl Current {
    fn new(play: Box<dyn Mode>, id: GameId) -> Current {
        Current { seen: play.record(), play, id }
    }

    /// The game on the board. After an Undo in a finished game, the library's has more moves.
    pub fn game(&self) -> AnyRecord {
        self.play.record().with_id(self.id)
    }
}

impl App {
    /// Whether the person would want to know that the game gives way to another.
    pub(super) fn is_at_stake(&self) -> bool {
        self.current.as_ref().is_some_and(|current| records::is_at_stake(&current.seen))
    }

    /// The match, if what is shown is its game, or that game's review or analysis.
    pub(super) fn current_shown(&self) -> Option<&Current> {
        let is_of_game = |mode: &dyn Mode| mode.place().is_some_and(|place| place.is_of_game());
        let current = self.current.as_ref().filter(|_| self.online.route.is_none());
        current.filter(|_| self.layers.last().is_none_or(|top| is_of_game(&**top)))
    }

    pub(super) fn play_at_once(&mut self, opponent: Opponent) {
        self.ask_to_start(self.settings.setup.against(opponent));
    }

    /// A person's first game of Ultimate teaches the sending rule, unless a lesson has.
    pub(super) fn begin_guide(&mut self) {
        let Some(Current { seen: game, .. }) = &self.current else { return };
        let is_untaught = self.settings.guide == Guide::Waiting && self.learning.lessons.is_empty();
        let is_played =
            for_game!(it in game => Side::BOTH.iter().any(|&side| it.role(side) == Role::Human));
        let is_early = records::plies(game) < Guide::MOVES && !records::is_over(game);
        if is_untaught && is_played && is_early && records::variant(game).0 == GameKind::Ultimate {
            self.settings.guide = Guide::On;
        }
    }

    pub(super) fn end_guide(&mut self) {
        let is_far_on = |game| records::plies(game) >= Guide::MOVES;
        let game = self.current.as_ref().map(|current| &current.seen);
        if self.settings.guide == Guide::On && game.is_some_and(is_far_on) {
            self.settings.guide = Guide::Done;
        }
    }

    pub(super) fn ask_to_start(&mut self, setup: Setup) {
        if self.is_at_stake() {
            self.dialog = Some(Dialog::ConfirmStart(setup));
        } else {
            self.start_match(&setup);
        }
    }

    pub(super) fn start_match(&mut self, setup: &Setup) {
        let play = for_game!(setup.game, G => {
            Play::<G>::start(setup, context!(self)).map(|play| Box::new(play) as Box<dyn Mode>)
        });
        match play {
            // The game takes the place of its options in a browser's history.
            Ok(play) if self.page == Some(Page::Options) => {
                self.begin_game(play, Owner::Me);
                self.visit -= 1;
            }
            Ok(play) => self.begin_game(play, Owner::Me),
            Err(error) => self.notices.complain(&words::explain(error)),
        }
    }

    /// Makes `play` the match, with a game that is new to the library.
    pub(super) fn begin_game(&mut self, play: Box<dyn Mode>, owner: Owner) {
        let id = self.library.begin(play.record(), owner, false, self.now);
        self.current = Some(Current::new(play, id));
        if owner == Owner::Me {
            self.rate_game();
            self.begin_guide();
        }
        self.show_game();
    }

    pub(super) fn resumed(&self, game: &AnyRecord) -> Box<dyn Mode> {
        for_game!(it in game => Box::new(Play::resume(it, context!(self))))
    }

    /// Shows a game of the library, if it is there.
    pub(super) fn open_game(&mut self, id: GameId) {
        let Some(entry) = self.library.get(id) else { return };
        if entry.owner == Owner::Analysis {
            self.study = Some(id);
            self.layers.clear();
            return self.resume_study();
        }
        if self.current.as_ref().is_none_or(|current| current.id != id) {
            self.current = Some(Current::new(self.resumed(&entry.game), id));
        }
        self.show_game();
    }

    /// Shows a game from a link, a file or the clipboard, and gives its id. If the library has a
    /// copy of it, the two are merged.
    pub(super) fn bring_in(&mut self, game: AnyRecord, owner: Owner) -> GameId {
        self.current.iter_mut().for_each(|current| current.play.put_aside(self.now));
        self.save_current();
        self.read_all();
        let left = self.games_in_use()[0].filter(|_| self.is_at_stake());
        let moves = records::main_line(&game);
        let entry = Entry::new(game, owner, self.library.new_id(), self.now);
        let id = self.library.add(vec![entry])[0];
        self.follow_library();
        self.open_game(id);
        if self.library.get(id).is_some_and(|entry| records::main_line(&entry.game) != moves) {
            self.notices.tell(tr!("game-has-gone-on"), self.now);
        } else if left.is_some_and(|left| left != id) {
            self.notices.tell(tr!("game-is-kept"), self.now);
        }
        id
    }

    /// Gives the library what has changed on the board.
    pub(super) fn save_current(&mut self) {
        let Some(current) = &mut self.current else { return };
        let game = current.play.record();
        if game != current.seen {
            current.seen = game.clone();
            let id = self.library.save(current.id, game, self.now);
            if std::mem::replace(&mut current.id, id) != id {
                self.notices.tell(tr!("game-is-copied"), self.now);
            }
        }
    }

    /// Gives the board what has changed in the library, and says whether there was any such thing.
    pub(super) fn follow_library(&mut self) -> bool {
        let arrived = self.library.take_arrived();
        let [game, study] = self.games_in_use().map(|id| id.filter(|id| arrived.contains(id)));
        for id in [game, study].into_iter().flatten() {
            let Some(entry) = self.library.get(id) else {
                self.close_deleted(id);
                continue;
            };
            self.layers.iter_mut().for_each(|layer| layer.reload(&entry.game));
            if game == Some(id) {
                self.current = Some(Current::new(self.resumed(&entry.game), id));
            }
        }
        game.or(study).is_some()
    }

    fn close_deleted(&mut self, id: GameId) {
        let places = Vec::from_iter(self.layers.iter().map(|layer| layer.place()));
        let is_shown = match self.current.take_if(|current| current.id == id) {
            Some(_) => places.first().is_none_or(|it| it.as_ref().is_none_or(Place::is_of_game)),
            None => self.study.take().is_some() && places.contains(&Some(Place::Analysis)),
        };
        if is_shown {
            self.layers.clear();
            if self.page.is_none() {
                self.arrive(Some(Page::Start));
                self.notices.tell(tr!("game-was-deleted"), self.now);
            }
        }
    }
}

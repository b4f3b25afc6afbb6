//! The whole app: its state, and how each event changes that.

mod actions;
mod analysis;
mod files;
mod games;
mod notices;
mod places;
mod store;
mod view;

use std::collections::BTreeMap;
use std::time::Duration;

use ninefold::AnyRecord;

use self::files::{Files, Opening};
use self::games::Sitting;
use self::notices::Notices;
use self::store::Store;
pub use self::store::is_stored;
use crate::adviser::Adviser;
use crate::cursor::Cursor;
use crate::kept::Kept;
use crate::learning::Learning;
use crate::mode::{Context, Matter, Mode, Next};
use crate::paste::Paste;
use crate::settings::Settings;
use crate::view::Cell;
use crate::work::{Answer, Job, Jobs, Lane, Reply};
use crate::{Effect, Event, HelpPage, Launch, Page};

/// What a person sees and can do.
pub struct App {
    settings: Settings,
    /// The screen, while it is one without a board.
    page: Option<Page>,
    /// The first entry that a long list shows.
    scrolled: usize,
    /// The match.
    sitting: Option<Sitting>,
    /// What lies over that, such as a review and a retry. The last one is shown.
    layers: Vec<Box<dyn Mode>>,
    dialog: Option<Dialog>,
    notices: Notices,
    adviser: Adviser,
    cursor: Cursor,
    pointed: Option<Cell>,
    refusal: Option<(Cell, String)>,
    kept: Kept,
    learning: Learning,
    /// What the analysis board holds when it is not about the match.
    study: Option<AnyRecord>,
    /// Whether that is only a lesson or a puzzle, with nothing of the person's in it.
    study_is_untouched: bool,
    files: Files,
    store: Store,
    jobs: Jobs,
    /// Where the page is, if that is the front end.
    address: Option<String>,
    /// Counts the screens and the games that the person has gone to.
    visit: u64,
    /// For each visit to a kept game: its last fragment, and its name.
    visited: BTreeMap<u64, (String, String)>,
    seed: u64,
    now: Duration,
    effects: Vec<Effect>,
}

/// What lies over the screen, and waits for an answer.
enum Dialog {
    Help(HelpPage),
    Paste(Box<Paste>),
    Share,
    /// Whether to leave the game for a new match.
    ConfirmStart,
    /// Which of several games to open.
    Pick(Opening),
    /// Whether to leave the game for the one with this index.
    ConfirmOpen(Opening, usize),
    /// Whether to delete the kept game of this name.
    ConfirmDelete(String),
}

/// Borrows only the fields that a [`Context`] holds, so that a mode can be changed beside it.
macro_rules! context {
    ($app:expr) => {
        &$crate::mode::Context {
            now: $app.now,
            seed: $app.seed,
            settings: &$app.settings,
            learning: &$app.learning,
            adviser: &$app.adviser,
            pointed: $app.pointed,
            cursor: $app.cursor.at,
            refusal: $app.refusal.as_ref(),
        }
    };
}
use context;

impl App {
    /// Brings back what the last run left. `now` is the time since the Unix epoch.
    pub fn new(launch: Launch, now: Duration) -> (App, Vec<Effect>) {
        let mut app = App {
            settings: Settings::default(),
            page: Some(Page::Start),
            scrolled: 0,
            sitting: None,
            layers: Vec::new(),
            dialog: None,
            notices: Notices::default(),
            adviser: Adviser::default(),
            cursor: Cursor::default(),
            pointed: None,
            refusal: None,
            kept: Kept::default(),
            learning: Learning::default(),
            study: None,
            study_is_untouched: false,
            files: Files::default(),
            store: Store::default(),
            jobs: Jobs::default(),
            address: launch.address,
            visit: 0,
            visited: BTreeMap::new(),
            seed: launch.seed,
            now,
            effects: Vec::new(),
        };
        app.restore(launch.stored);
        let effects = app.update(Event::Woke, now);
        (app, effects)
    }

    /// Takes in an event, and says what the front end must do.
    #[must_use]
    pub fn update(&mut self, event: Event, now: Duration) -> Vec<Effect> {
        self.now = now;
        match event {
            Event::Did(action) => self.act(action),
            Event::Woke => {}
            Event::Replied(job, reply) if self.jobs.is_running(job) => self.take_reply(job, reply),
            Event::Failed(job, cause) if self.jobs.is_running(job) => {
                self.report_failure(job, &cause)
            }
            Event::Replied(..) | Event::Failed(..) => {}
            Event::Opened(path, text) => self.open(path, text),
            Event::Saved(path) => self.saved(path),
            Event::Followed(link) => {
                let visit = self.visit;
                self.follow(&link);
                self.visit = visit;
            }
            Event::StoredElsewhere(name, text) => self.adopt(&name, text),
            Event::Problem(problem) => self.notices.complain(&problem),
        }
        self.settle();
        std::mem::take(&mut self.effects)
    }

    /// The mode that is shown, unless a page is.
    fn mode(&self) -> Option<&dyn Mode> {
        let top = self.layers.last().or(self.sitting.as_ref().map(|sitting| &sitting.play));
        top.filter(|_| self.page.is_none()).map(|mode| &**mode)
    }

    /// Lets the mode that is shown change.
    fn with_mode<T>(&mut self, change: impl FnOnce(&mut dyn Mode, &Context) -> T) -> Option<T> {
        let top = self.layers.last_mut().or(self.sitting.as_mut().map(|sitting| &mut sitting.play));
        top.filter(|_| self.page.is_none()).map(|mode| change(&mut **mode, context!(self)))
    }

    fn proceed(&mut self, next: Option<Next>) {
        match next.unwrap_or(Next::Stay) {
            Next::Stay => {}
            Next::Open(mode) => self.lay_over(mode),
            Next::Close => self.close_layer(),
            Next::Return(command) => {
                self.close_layer();
                self.act(command.into());
            }
            Next::Replace(mode) => {
                self.layers.pop();
                self.lay_over(mode);
            }
            Next::NewGame => self.begin_next_game(),
            Next::Go(place) => self.go_to(place),
            Next::Annotated(matter) => self.take_annotations(matter),
            Next::Analyse(game) => {
                self.layers.clear();
                self.begin_study(*game, &[]);
                self.take_annotations(Matter::Study);
            }
            Next::Learned(lesson) => self.learning.lessons.extend([lesson.id.to_owned()]),
            Next::Tried(puzzle, solved) => self.learning.puzzles.record(puzzle, solved),
        }
    }

    fn take_reply(&mut self, job: Job, reply: Reply) {
        let is_last = reply.is_last();
        if is_last {
            self.jobs.finish(job.lane);
        }
        match reply.answer {
            Answer::Refused(cause) => {
                self.notices.complain(&format!("the engine gave up: {cause}"))
            }
            Answer::Advice(advice) => self.adviser.take(advice, is_last),
            answer => {
                self.refusal = None;
                let next = self.with_mode(|mode, context| mode.answer(answer, context));
                self.proceed(next);
            }
        }
    }

    fn report_failure(&mut self, job: Job, cause: &str) {
        let cause = cause.trim_end_matches('.');
        let outlook = match self.jobs.fail(job.lane) {
            true => "It was started again",
            false => "It will not be tried again until the position or the screen changes",
        };
        self.notices.complain(&format!("the engine failed: {cause}. {outlook}"));
    }

    /// Brings all that follows from the state up to date: the cursor, the jobs and what is stored.
    fn settle(&mut self) {
        if self.page.is_some() || !self.layers.is_empty() {
            self.sitting.iter_mut().for_each(|sitting| sitting.play.put_aside(self.now));
        }
        let due = self.with_mode(|mode, context| mode.wake(context)).flatten();
        let due = due.into_iter().chain(self.notices.expire(self.now)).min();
        self.effects.extend(due.map(|due| Effect::WakeAfter(due - self.now)));

        let scoring = self.mode().and_then(|mode| mode.scoring(self.settings.scores));
        let about =
            self.mode().map(Mode::shown).and_then(|(subject, mover)| Some((subject, mover?)));
        self.adviser.hint_wanted &= self.mode().is_some_and(Mode::allows_hint);
        self.adviser.attend(about.filter(|_| scoring.is_some()), scoring == Some(true));
        let wanted = self.mode().and_then(|mode| mode.request(context!(self)));
        self.jobs.attend(Lane::Main, wanted, &mut self.effects);
        self.jobs.attend(Lane::Advice, self.adviser.request(), &mut self.effects);

        if let Some(table) = self.mode().map(|mode| mode.table(context!(self))) {
            self.cursor.follow(&table.board);
        }
        self.store_changes();
        let name = self
            .sitting
            .as_ref()
            .and_then(|it| it.kept_as.clone())
            .filter(|_| self.place().is_none());
        name.into_iter()
            .for_each(|name| drop(self.visited.insert(self.visit, (self.fragment(), name))));
    }
}

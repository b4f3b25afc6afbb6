//! The whole app: its state, and how each event changes that.

mod actions;
mod analysis;
mod backup;
mod files;
mod games;
mod language;
mod listener;
mod migration;
mod notices;
mod online;
mod places;
mod progress;
mod puzzles;
mod received;
mod session;
mod store;
mod toolbar;
mod view;

use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use ninefold::GameId;
use ninefold_lessons::{PuzzleBook, PuzzleSet};

use self::backup::Backup;
use self::files::{Files, Opening};
use self::games::Current;
use self::language::Speech;
use self::listener::Tally;
use self::notices::Notices;
use crate::adviser::Adviser;
use crate::click::Clicks;
use crate::cursor::Cursor;
use crate::explorer::Explorer;
use crate::learning::Learning;
use crate::library::{Library, Owner};
use crate::mode::{Context, Draft, Mode, Next};
use crate::online::{Online, Purpose};
use crate::paste::Paste;
use crate::settings::{Settings, Setup};
use crate::storage::Store;
use crate::view::{Board, Cell};
use crate::work::{Answer, Job, Jobs, Lane, Reply, Request};
use crate::{Action, Effect, Event, HelpPage, Launch, Page, records, tr};

/// What a person sees and can do.
#[derive(Default)]
pub struct App {
    settings: Settings,
    /// The screen, while it is one without a board.
    page: Option<Page>,
    /// The first entry that a long list shows.
    scrolled: usize,
    /// The match.
    current: Option<Current>,
    /// What lies over that, such as a review and a retry. The last one is shown.
    layers: Vec<Box<dyn Mode>>,
    /// What needs a server. While it has a screen, that takes the place of the start screen.
    online: Online,
    dialog: Option<Dialog>,
    notices: Notices,
    speech: Speech,
    adviser: Adviser,
    explorer: Explorer,
    cursor: Cursor,
    clicks: Clicks,
    /// The board as it was last heard.
    tally: Option<Tally>,
    pointed: Option<Cell>,
    refusal: Option<(Cell, String)>,
    library: Library,
    learning: Learning,
    /// The sets of puzzles that have been fetched.
    books: BTreeMap<PuzzleSet, Rc<PuzzleBook>>,
    /// The analysis board's own game.
    study: Option<GameId>,
    /// The position that was last being set up, until it is done.
    draft: Option<Draft>,
    /// What the last review asked, and its answer.
    last_review: Option<(Request, Answer)>,
    files: Files,
    store: Store,
    /// The settings and the learning as they were last read or queued for writing.
    saved: (Settings, Learning),
    /// The same for the session, as its text.
    last_session: String,
    /// The texts of version 1.1 that are still in the storage, and the games that they became.
    migrated: BTreeMap<String, GameId>,
    jobs: Jobs,
    may_ponder: bool,
    /// Where the page is, if that is the front end.
    address: Option<String>,
    /// Counts the screens and the games that the person has gone to.
    visit: u64,
    seed: u64,
    now: Duration,
    effects: Vec<Effect>,
}

/// What lies over the screen, and waits for an answer.
enum Dialog {
    Help(HelpPage),
    Paste(Box<Paste>),
    Share,
    Language,
    Themes(PuzzleSet),
    Menu,
    /// Whether to leave the game for this new match.
    ConfirmStart(Setup),
    /// Which of several games to open, or whether to add them all to the library.
    Pick(Opening),
    ConfirmRestore(Box<Backup>),
    ConfirmDelete(GameId),
    ConfirmResign,
    /// Its buttons carry all that they do.
    Online(crate::view::Dialog),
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
            explorer: &$app.explorer,
            pointed: $app.pointed,
            cursor: $app.cursor.at,
            is_steered: $app.cursor.is_steered,
            refusal: $app.refusal.as_ref(),
            may_ponder: $app.may_ponder,
        }
    };
}
use context;

impl App {
    /// Brings back what the last run left. `now` is the time since the Unix epoch.
    pub fn new(launch: Launch, now: Duration) -> (App, Vec<Effect>) {
        let mut app = App {
            page: Some(Page::Start),
            library: Library::new(launch.random),
            store: Store::new(launch.storage),
            address: launch.address,
            seed: launch.seed,
            now,
            ..App::default()
        };
        app.online.has_server = launch.has_server;
        app.speech.languages = launch.languages;
        let effects = app.start_in_language(launch.state);
        (app, effects)
    }

    /// The rest of the start, once there are words for what may go wrong in it.
    fn resume(&mut self, state: Option<&str>) {
        if self.online.has_server {
            self.online.client.get(Purpose::Health, "health");
        }
        self.read_and_migrate();
        self.resume_session(state);
    }

    /// Takes in an event, and says what the front end must do.
    #[must_use]
    pub fn update(&mut self, event: Event, now: Duration) -> Vec<Effect> {
        self.now = now;
        self.speech.catalogue.install();
        if let Some(start) = self.speech.start.take() {
            return self.update_start(start, event);
        }
        self.read_in_use();
        let has_changed = self.follow_library();
        if has_changed {
            // This cancels the jobs that were about the game as it stood.
            self.settle();
        }
        let visit = self.visit;
        let is_request = matches!(event, Event::Followed(_) | Event::Returned(..));
        match event {
            // It was meant for a board that another tab has changed since it was drawn.
            Event::Did(action) | Event::Clicked(action, _)
                if matches!(
                    action,
                    Action::Choose(_) | Action::ChooseAtCursor | Action::Mode(_)
                ) && has_changed
                    && self.online.route.is_none() => {}
            Event::Did(action) => self.obey(action),
            Event::Clicked(action, click) => self.click(action, click),
            Event::Woke => self.store.due = now,
            Event::Replied(job, reply) if self.jobs.is_running(job) => self.take_reply(job, reply),
            Event::Failed(job, cause) if self.jobs.is_running(job) => {
                self.report_failure(job, &cause)
            }
            Event::Replied(..) | Event::Failed(..) => {}
            Event::Opened(path, text) => self.open(path, text),
            Event::Saved(path) => self.saved(path),
            Event::Followed(link) => {
                self.follow(&link);
                self.visit = visit;
            }
            Event::Returned(link, state) => {
                self.come_back(&link, &state);
                self.visit = visit;
            }
            Event::StoredElsewhere(Some(name)) => self.read(&name),
            Event::StoredElsewhere(None) => {
                self.read_all();
                self.store.due = now;
            }
            Event::StorageAtRisk(is_so) => self.store.is_at_risk = is_so,
            Event::MayPonder(may) => self.may_ponder = may,
            Event::Received(id, received) => self.receive(id, received),
            Event::Fetched(name, bytes) if self.is_catalogue(&name) => self.take_catalogue(bytes),
            Event::Fetched(name, file) => {
                self.take_puzzles(&name, file.as_deref());
                self.explorer.take(&name, file.as_deref());
            }
            Event::Problem(problem) => self.notices.complain(&problem),
        }
        if is_request {
            self.notices.age();
        }
        self.settle();
        std::mem::take(&mut self.effects)
    }

    /// The mode that is shown, unless a page is.
    fn mode(&self) -> Option<&dyn Mode> {
        if let Some(game) = self.online.board() {
            return Some(game);
        }
        let top = self.layers.last().or(self.current.as_ref().map(|current| &current.play));
        top.filter(|_| self.page.is_none()).map(|mode| &**mode)
    }

    fn board(&self) -> Option<Board> {
        self.mode().map(|mode| mode.table(context!(self)).board)
    }

    /// Lets the mode that is shown change.
    fn with_mode<T>(&mut self, change: impl FnOnce(&mut dyn Mode, &Context) -> T) -> Option<T> {
        if let Some(game) = self.online.board_mut() {
            return Some(change(game, context!(self)));
        }
        let top = self.layers.last_mut().or(self.current.as_mut().map(|current| &mut current.play));
        top.filter(|_| self.page.is_none()).map(|mode| change(&mut **mode, context!(self)))
    }

    fn proceed(&mut self, next: Option<Next>) {
        match next.unwrap_or(Next::Stay) {
            Next::Stay => {}
            Next::Open(mode) => self.lay_over(mode),
            Next::Close => self.close_layer(),
            Next::Return(action) => {
                self.close_layer();
                self.act(action);
            }
            Next::Do(action) => self.act(action),
            Next::NewGame => {
                self.current.take().into_iter().for_each(|it| self.begin_game(it.play, Owner::Me));
            }
            Next::PlayOn(game) => self.begin_game(self.resumed(&game), Owner::Practice),
            Next::Go(place) => self.go_to(place),
            Next::Leave(page) => {
                self.layers.clear();
                self.arrive(Some(page));
            }
            Next::Annotated => self.take_annotations(),
            Next::SetUp(draft) => self.set_up(*draft),
            Next::Drafted(draft) => self.take_draft(*draft),
            Next::Analyse(game) => {
                self.draft = None;
                self.layers.clear();
                self.begin_study(*game, &[], false);
            }
            Next::Reviewed(mistakes) => self.take_review(mistakes),
            Next::Practised { mistake, joins, is_right } => {
                self.collect(Vec::from_iter(joins.then(|| (*mistake).clone())));
                self.practised(&mistake.position, is_right);
            }
            Next::Learned(lesson) => self.learning.lessons.extend([lesson.id.to_owned()]),
            Next::Tried(id, rating, solved) => self.learning.puzzles.record(id, rating, solved),
            Next::Streak(set, streak) => self.learning.puzzles.record_streak(set, &streak),
        }
    }

    fn take_reply(&mut self, job: Job, reply: Reply) {
        let is_last = reply.is_last();
        if is_last {
            self.jobs.finish(job.lane);
        }
        match reply.answer {
            Answer::Refused => self.notices.complain(&tr!("engine-refused")),
            Answer::Pondered => {}
            Answer::Advice(advice) => self.adviser.take(advice, is_last),
            answer => {
                if matches!(answer, Answer::Review(..)) {
                    self.keep_review(&answer);
                }
                self.refusal = None;
                let next = self.with_mode(|mode, context| mode.answer(answer, context));
                self.proceed(next);
            }
        }
    }

    fn report_failure(&mut self, job: Job, cause: &str) {
        let detail = cause.trim_end_matches('.');
        let problem = if self.jobs.fail(job.lane) {
            tr!("engine-restarted", detail)
        } else if job.lane == Lane::Main && self.with_mode(|mode, _| mode.stall()) == Some(true) {
            tr!("engine-paused", detail)
        } else {
            tr!("engine-failed", detail)
        };
        self.notices.report_failure(&problem);
    }

    /// Brings all that follows from the state up to date: the cursor, the jobs and what is stored.
    fn settle(&mut self) {
        self.follow_language();
        self.follow_library();
        self.reuse_review();
        if self.page.is_some() || !self.layers.is_empty() {
            self.current.iter_mut().for_each(|current| current.play.put_aside(self.now));
        }
        let due = self.with_mode(|mode, context| mode.wake(context)).flatten();
        let due = due.into_iter().chain(self.follow_server()).min();
        self.save_current();
        self.end_guide();
        let scoring = self.mode().and_then(|mode| mode.scoring(self.settings.scores));
        let about = self.mode().map(Mode::shown).filter(|shown| !records::is_over(shown));
        self.adviser.hint_wanted &= self.mode().is_some_and(Mode::allows_hint);
        self.adviser.follow(about.filter(|_| scoring.is_some()), scoring == Some(true));
        self.notice_help();
        let openings = self.mode().and_then(|mode| mode.openings(context!(self)));
        self.explorer.follow(openings, &mut self.effects);
        let retry = self.write_changes();
        let due = due.into_iter().chain(retry).chain(self.notices.expire(self.now)).min();
        self.effects.extend(due.map(|due| Effect::WakeAfter(due - self.now)));

        let wanted = self.mode().and_then(|mode| mode.request(context!(self)));
        self.jobs.schedule(Lane::Main, wanted, &mut self.effects);
        self.jobs.schedule(Lane::Advice, self.adviser.request(), &mut self.effects);

        let table = self.mode().map(|mode| mode.table(context!(self)));
        table.iter().for_each(|table| self.cursor.follow(&table.board));
        self.listen(table.as_ref());
    }
}

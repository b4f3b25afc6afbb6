//! A front end for tests. Its clock and its workers run only when it is told to wait.

use std::cell::{Cell, OnceCell};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use ninefold_app::look::Sound;
use ninefold_app::view::{Address, Board, Button, Choice, Item, MoveChip, Screen, Square, View};
use ninefold_app::work::{Job, Request, Worker};
use ninefold_app::{Action, App, Click, Effect, Event, Launch};
use ninefold_app::{Theme, keys};

use crate::disk::Disk;

pub const FIVE: &str = "game-five";
pub const ULTIMATE: &str = "game-ultimate";

/// X wins on square 4, and O on square 9.
pub const BOTH_THREATEN: &str = "xxx../ooo../...../...../.....";

thread_local! {
    /// Gives each run in a test ids of its own, and the same ones every time.
    static LAUNCHES: Cell<u64> = const { Cell::new(1) };
}

pub struct Driver {
    pub app: App,
    pub now: Duration,
    pub disk: Disk,
    /// How many of the disk's changes it has been told of.
    heard: usize,
    /// A browser's history, and the entry that it is at.
    history: (Vec<Address>, usize),
    /// The jobs that have been started, and have been neither run nor cancelled.
    pub jobs: Vec<(Job, Request)>,
    /// The effects that it leaves to the test.
    pub effects: Vec<Effect>,
    /// Whether the files that the app asks for are among those.
    pub holds_fetches: bool,
    pub sounds: Vec<Sound>,
    workers: [Worker; 2],
    alarm: Option<Duration>,
}

/// Something in the view: its words and, if it can be pressed, its id and what that does.
type Part = (String, Option<(String, Action)>);

impl Driver {
    pub fn new() -> Driver {
        Driver::launch(&Disk::default())
    }

    pub fn launch(disk: &Disk) -> Driver {
        Driver::launch_with(disk, Launch::default())
    }

    /// A run in which the person goes back to their game, if they have one.
    pub fn launch_with(disk: &Disk, launch: Launch) -> Driver {
        let is_reload = launch.state.is_some();
        let mut driver = Driver::arriving(disk, launch);
        if !is_reload && driver.control("back-to-game", 1).is_some() {
            driver.press("back-to-game");
            driver.history = (vec![driver.app.address()], 0);
        }
        driver
    }

    /// A run in which nothing has been done yet.
    pub fn arriving(disk: &Disk, launch: Launch) -> Driver {
        disk.0.borrow_mut().launches += 1;
        let (launches, heard) = (disk.0.borrow().launches, disk.0.borrow().changes.len());
        let now = Duration::from_secs(1_800_000_000 + 100 * launches);
        let (storage, random) =
            (Some(Box::new(disk.clone()) as _), LAUNCHES.replace(LAUNCHES.get() + 1) << 32);
        let (app, effects) = App::new(Launch { storage, random, seed: 7, ..launch }, now);
        let (disk, history) = (disk.clone(), (vec![app.address()], 0));
        let (jobs, workers) = (Vec::new(), Default::default());
        let mut driver = Driver {
            app,
            now,
            disk,
            heard,
            history,
            jobs,
            effects: Vec::new(),
            holds_fetches: false,
            sounds: Vec::new(),
            workers,
            alarm: None,
        };
        driver.carry_out(effects);
        driver
    }

    /// A new run, or another tab, on the same storage.
    pub fn restarted(&self) -> Driver {
        Driver::launch(&self.disk)
    }

    /// As a browser does it: the history stays.
    pub fn reload(&mut self) {
        self.send(Event::Woke);
        let history = self.history.clone();
        let state = Some(history.0[history.1].state.clone());
        *self = Driver::launch_with(&self.disk, Launch { state, ..Launch::default() });
        self.history = history;
        self.go(0);
    }

    /// Goes back or forward in the history, as far as there is any.
    pub fn go(&mut self, by: isize) {
        let (entries, at) = &mut self.history;
        *at = at.saturating_add_signed(by).min(entries.len() - 1);
        let Address { fragment, state, .. } = entries[*at].clone();
        self.send(Event::Returned(fragment, state));
    }

    /// Opens a link in this tab, which makes an entry in the history.
    pub fn follow(&mut self, link: &str) {
        self.push_entry();
        self.send(Event::Followed(link.to_owned()));
    }

    fn push_entry(&mut self) {
        let (entries, at) = &mut self.history;
        entries.truncate(*at + 1);
        entries.push(entries[*at].clone());
        *at += 1;
    }

    /// Tells it what has been stored since it was last told.
    pub fn hear(&mut self) {
        let changes = self.disk.0.borrow().changes[self.heard..].to_vec();
        self.heard += changes.len();
        changes.into_iter().for_each(|name| self.send(Event::StoredElsewhere(Some(name))));
    }

    /// A new game, with X and O played by these roles.
    pub fn playing(game: &str, x: &str, o: &str) -> Driver {
        let mut driver = Driver::new();
        driver.press(&format!("{game} x-player/role-{x} o-player/role-{o} start-game"));
        driver
    }

    /// A game between two people, from a pasted text.
    pub fn showing(text: &str) -> Driver {
        let mut driver = Driver::new();
        driver.send(Action::Paste(text.to_owned()));
        driver.press("load");
        driver
    }

    pub fn send(&mut self, event: impl Into<Event>) {
        self.now += Duration::from_millis(1);
        self.alarm = None;
        let before = self.app.address();
        let effects = self.app.update(event.into(), self.now);
        self.carry_out(effects);
        let address = self.app.address();
        if address.visit != before.visit && address.fragment != before.fragment {
            self.push_entry();
        }
        self.history.0[self.history.1] = address;
    }

    /// Presses a key that means something here.
    pub fn key(&mut self, name: &str) {
        let key = keys::Key { name, command: false, shift: false, typing: false };
        self.send(keys::action(key, &self.view().screen, Theme::Dark).expect("a shortcut"));
    }

    pub fn act(&mut self, action: impl Into<Action>) {
        self.send(action.into());
    }

    fn carry_out(&mut self, effects: Vec<Effect>) {
        let mut fetched = Vec::new();
        for effect in effects {
            match effect {
                Effect::Fetch(name) if !self.holds_fetches => {
                    fetched.push(crate::languages::fetched(name))
                }
                Effect::Start(job, request) => self.jobs.push((job, sent(&request))),
                Effect::Cancel(cancelled) => self.jobs.retain(|(job, _)| *job != cancelled),
                Effect::WakeAfter(wait) => self.alarm = Some(self.now + wait),
                Effect::Sound(sound) => self.sounds.push(sound),
                other => self.effects.push(other),
            }
        }
        fetched.into_iter().for_each(|event| self.send(event));
    }

    /// All that a job reports.
    pub fn replies(&mut self, job: Job, request: &Request) -> Vec<Event> {
        let mut replies = Vec::new();
        let mut report = |reply| replies.push(Event::Replied(job, sent(&reply)));
        self.workers[job.lane as usize].answer(request, || false, &mut report);
        replies
    }

    /// What a job reports first. The job is then stopped.
    pub fn first_reply(&self, job: Job, request: &Request) -> Event {
        let (first, has_come) = (OnceCell::new(), Arc::new(AtomicBool::new(false)));
        let stop = Arc::clone(&has_come);
        Worker::default().answer(request, move || stop.load(Ordering::Relaxed), &mut |reply| {
            first.get_or_init(|| reply);
            has_come.store(true, Ordering::Relaxed);
        });
        Event::Replied(job, first.into_inner().expect("a reply"))
    }

    /// Runs one job, or else lets time pass until the app wants to be woken. Says whether there
    /// was anything to do.
    pub fn step(&mut self) -> bool {
        if let Some((job, request)) = self.jobs.pop() {
            self.replies(job, &request).into_iter().for_each(|reply| self.send(reply));
        } else if let Some(alarm) = self.alarm {
            self.now = alarm;
            self.send(Event::Woke);
        } else {
            return false;
        }
        true
    }

    pub fn wait(&mut self) {
        while self.step() {}
    }

    pub fn view(&self) -> View {
        self.app.view()
    }

    pub fn fragment(&self) -> String {
        self.app.address().fragment
    }

    pub fn board(&self) -> Board {
        self.view().screen.board().expect("a board").clone()
    }

    pub fn square(&self, name: &str) -> Square {
        self.board().squares().find(|square| square.name == name).expect("a square").clone()
    }

    /// The names of the squares that pass `test`.
    pub fn squares(&self, test: impl Fn(&Square) -> bool) -> Vec<String> {
        self.board().squares().filter(|it| test(it)).map(|it| it.name.clone()).collect()
    }

    pub fn play(&mut self, squares: &str) {
        squares.split(' ').for_each(|name| self.send(Action::Choose(self.square(name).cell)));
    }

    /// Presses the controls with these ids, one after another. Of several with one id it takes the
    /// first, or with `id#2` the second. It looks in the options and in the menu if it must.
    #[track_caller]
    pub fn press(&mut self, ids: &str) {
        for wanted in ids.split(' ') {
            let action = self.find(wanted);
            self.send(action);
        }
    }

    /// Gives up, and confirms that if it is asked to.
    pub fn resign(&mut self) {
        self.press("resign");
        if self.view().dialog.is_some() {
            self.send(Action::Confirm);
        }
    }

    #[track_caller]
    pub fn find(&mut self, wanted: &str) -> Action {
        let (id, nth) = wanted.split_once('#').unwrap_or((wanted, "1"));
        let (nth, in_sight) = (nth.parse().unwrap(), self.controls());
        if self.control(id, nth).is_none() && self.view().dialog.is_none() {
            self.send(Action::Menu);
            if self.control(id, nth).is_none() {
                self.control("game-options", 1).into_iter().for_each(|action| self.send(action));
            }
        }
        let Some(action) = self.control(id, nth) else {
            panic!("no {wanted:?} in {:?}", Vec::from_iter(in_sight.iter().map(|it| &it.0)))
        };
        action
    }

    pub fn controls(&self) -> Vec<(String, Action)> {
        self.parts().into_iter().filter_map(|part| part.1).collect()
    }

    fn control(&self, id: &str, nth: usize) -> Option<Action> {
        self.controls().into_iter().filter(|it| it.0 == id).nth(nth - 1).map(|it| it.1)
    }

    /// A click `x` points from the left, this many milliseconds after the last event.
    pub fn click(&mut self, action: impl Into<Action>, x: f32, milliseconds: u64) {
        self.now += Duration::from_millis(milliseconds);
        self.send(Event::Clicked(action.into(), Click { at: (x, 0.0), time: self.now }));
    }

    pub fn says(&self, text: &str) -> bool {
        self.texts().iter().any(|said| said.contains(text))
    }

    #[track_caller]
    pub fn assert_says(&self, text: &str) {
        assert!(self.says(text), "no {text:?} in {:#?}", self.texts());
    }

    /// How many moves the list holds.
    pub fn moves(&self) -> usize {
        let Screen::Table(table) = self.view().screen else { panic!("no board") };
        table.moves.map_or(0, |list| list.moves.len())
    }

    /// What `action` puts on the clipboard.
    pub fn copy(&mut self, action: Action) -> String {
        self.send(action);
        let Some(Effect::Copy(text)) = self.effects.pop() else { panic!("nothing is copied") };
        text
    }

    pub fn position(&mut self) -> String {
        self.copy(Action::CopyPosition)
    }

    /// The text of the file that was last offered, which is then saved as `path`.
    pub fn save_as(&mut self, path: &str) -> String {
        let Some(Effect::Save(_, text)) = self.effects.pop() else { panic!("nothing is saved") };
        self.send(Event::Saved(path.into()));
        text
    }

    /// The moves and the result of each stored game, oldest first.
    pub fn games(&self) -> Vec<String> {
        self.disk.games()
    }

    pub fn texts(&self) -> Vec<String> {
        self.parts().into_iter().map(|(text, _)| text).collect()
    }

    fn parts(&self) -> Vec<Part> {
        let View { toolbar, screen, dialog, notice, .. } = self.view();
        let mut parts = vec![text(&toolbar.title)];
        parts.extend(toolbar.rules.iter().map(|(name, _)| text(name)));
        let mut items = vec![Item::Buttons(toolbar.buttons), Item::Buttons(vec![toolbar.menu])];
        match screen {
            Screen::Start(start) => items.extend(start.items),
            Screen::Options(options) => {
                parts.extend(options.games.iter().map(|(game, _)| choice("", game)));
                items.extend(
                    [options.cards.concat(), vec![Item::Buttons(vec![options.play])]].concat(),
                );
            }
            Screen::Table(table) => {
                parts.extend([&table.status.headline, &table.status.detail].map(|it| text(it)));
                parts.extend(table.chance.iter().map(|it| text(&it.label)));
                items.extend(table.panel);
                if let Some(list) = table.moves {
                    parts.extend(list.moves.iter().map(|mv| chip("", mv)));
                    items.push(Item::Buttons(list.buttons));
                }
            }
            Screen::List(list) => items.extend(list),
            Screen::Columns(columns) => items.extend(columns.concat()),
        }
        if let Some(dialog) = dialog {
            parts.push(text(&dialog.title));
            // It lies on top, so its controls come first.
            items.splice(..0, dialog.items.into_iter().chain([Item::Buttons(dialog.buttons)]));
        }
        parts.extend(notice.iter().map(|notice| text(&notice.text)));
        parts.extend(items.iter().flat_map(parts_of));
        parts
    }
}

fn parts_of(item: &Item) -> Vec<Part> {
    match item {
        Item::Heading(words, close) => vec![button(close), text(words)],
        Item::Caption(words) | Item::Text(words, _) | Item::Progress(words, _) => vec![text(words)],
        Item::Card(heading, words, _) => vec![text(heading), text(words)],
        Item::Buttons(buttons) => buttons.iter().map(button).collect(),
        Item::Segments(what, all) | Item::Options(what, all) => {
            all.iter().map(|it| choice(&format!("{what}: "), it)).collect()
        }
        Item::Switch(switch) => vec![choice("", switch)],
        Item::Field(field) => vec![text(&format!("{}: {}", field.name.text, field.text))],
        Item::Seats(seats) => seats.iter().map(|seat| text(&seat.label)).collect(),
        Item::Graph(graph) => graph.points.iter().map(|it| text(&it.tip)).collect(),
        Item::Line(what, moves) => moves.iter().map(|mv| chip(&format!("{what}: "), mv)).collect(),
        Item::Openings(table) => table.rows.iter().map(|row| chip("", &row.chip)).collect(),
        Item::Pictures(all) => {
            all.iter().flat_map(|it| [text(&it.heading), text(&it.text)]).collect()
        }
        Item::Terms(terms) => {
            terms.iter().map(|(term, it)| text(&format!("{term}: {it}"))).collect()
        }
        Item::QrCode(code) => vec![text(&code.label)],
        Item::Standings(table) => table.rows.iter().map(|it| text(&it.0.join(" "))).collect(),
        Item::Row(row) => {
            let whole = (
                format!("{}. {}", row.label.text, row.label.detail),
                Some((row.label.id.clone(), row.action.clone())),
            );
            row.buttons.iter().map(button).chain([whole]).collect()
        }
    }
}

fn text(text: &str) -> Part {
    (text.to_owned(), None)
}

fn button(button: &Button) -> Part {
    (
        button.label.text.clone(),
        button.enabled.then(|| (button.label.id.clone(), button.action.clone())),
    )
}

fn choice(prefix: &str, choice: &Choice) -> Part {
    (
        format!("{prefix}{}", choice.label.text),
        Some((choice.label.id.clone(), choice.action.clone())),
    )
}

fn chip(prefix: &str, mv: &MoveChip) -> Part {
    (format!("{prefix}{}", mv.label.text), Some((mv.label.id.clone(), mv.action.clone())))
}

/// A value as it comes out at the other end of a worker's channel.
fn sent<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

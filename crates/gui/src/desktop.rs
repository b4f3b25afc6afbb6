//! The window: it passes events to the app, carries out its effects, and has its view painted.

use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use eframe::egui::{self, Context, Ui, ViewportCommand};
use ninefold_app::words::Languages;
use ninefold_app::{App, Effect, Event, assets};

use crate::system::files::Files;
use crate::system::lanes::Lanes;
use crate::system::speaker::Speaker;
use crate::system::store::Folder;
use crate::view;

/// What a [`Desktop`] is told of the world outside.
pub struct Launch {
    /// A saved game to open, or a link.
    pub file: Option<PathBuf>,
    /// Where the autosave lives. With `None`, nothing is kept.
    pub data_dir: Option<PathBuf>,
    /// Whether to try the desktop's file dialog before the window's own.
    pub system_dialogs: bool,
    /// Whether sounds are played.
    pub has_speaker: bool,
    /// Decides the deals and the AI's choices.
    pub seed: u64,
    /// What the person reads, until they choose a language.
    pub languages: Languages,
}

/// The app, on a desktop.
pub struct Desktop {
    app: App,
    /// What the app has not been told yet.
    events: VecDeque<Event>,
    lanes: Lanes,
    files: Files,
    speaker: Option<Speaker>,
    /// The time of day at egui's time 0.
    began: Duration,
    /// When the app wants to be woken.
    alarm: Option<Duration>,
}

impl Desktop {
    /// Dresses `ctx`, and brings back what the last run left.
    pub fn new(ctx: &Context, launch: Launch) -> Desktop {
        view::install_theme(ctx);
        let storage = launch.data_dir.map(|dir| Box::new(Folder(dir)) as _);
        let (seed, random, began) = (launch.seed, RandomState::new().hash_one(()), time_of_day());
        let languages = launch.languages;
        let (app, effects) = App::new(
            ninefold_app::Launch { storage, seed, random, languages, ..Default::default() },
            began,
        );
        let (lanes, files) = (Lanes::start(ctx), Files::new(launch.system_dialogs));
        let speaker = launch.has_speaker.then(Speaker::start);
        let mut desktop =
            Desktop { app, events: VecDeque::new(), lanes, files, speaker, began, alarm: None };
        effects.into_iter().for_each(|effect| desktop.carry_out(ctx, effect, began));
        // The catalogue comes first, since a file that cannot be read needs words.
        desktop.catch_up(ctx);
        desktop.events.extend(launch.file.map(|file| match file.to_str() {
            Some(link) if link.contains('#') && !file.exists() => Event::Followed(link.to_owned()),
            _ => Files::read(file),
        }));
        desktop
    }

    /// Egui's own time stands still while the window is hidden, and runs ahead in tests.
    fn now(&self, ctx: &Context) -> Duration {
        time_of_day().max(self.began + Duration::from_secs_f64(ctx.input(|input| input.time)))
    }

    /// Tells the app all that has happened, and does what it asks.
    fn catch_up(&mut self, ctx: &Context) {
        let now = self.now(ctx);
        self.events.extend(self.alarm.take_if(|alarm| *alarm <= now).map(|_| Event::Woke));
        self.events.extend(self.lanes.reports().chain(self.files.poll(ctx, &self.app)));
        while let Some(event) = self.events.pop_front() {
            self.alarm = None;
            for effect in self.app.update(event, now) {
                self.carry_out(ctx, effect, now);
            }
        }
        if let Some(alarm) = self.alarm {
            ctx.request_repaint_after(alarm.saturating_sub(now));
        }
    }

    fn carry_out(&mut self, ctx: &Context, effect: Effect, now: Duration) {
        match effect {
            Effect::Start(job, request) => self.lanes.begin(job, request),
            Effect::Cancel(job) => self.lanes.cancel(job),
            Effect::WakeAfter(wait) => self.alarm = Some(now + wait),
            Effect::Copy(text) => ctx.copy_text(text),
            Effect::AskClipboard => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Effect::Open => self.files.open(ctx),
            Effect::Save(suggestion, text) => self.files.save(ctx, &suggestion, text),
            Effect::Fetch(name) => self.events.push_back(assets::fetched(name)),
            Effect::Sound(sound) => self.speaker.iter().for_each(|speaker| speaker.play(sound)),
            // The window has no server.
            Effect::Network(_) => {}
        }
    }
}

impl eframe::App for Desktop {
    /// Also runs while the window is hidden, so that a game between AIs goes on.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        ctx.input(|input| {
            self.events.extend(input.events.iter().filter_map(|event| match *event {
                egui::Event::WindowFocused(is_so) => Some(Event::MayPonder(is_so)),
                _ => None,
            }));
        });
        self.catch_up(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        if ui.input(|input| input.events.contains(&egui::Event::WindowFocused(true))) {
            self.events.push_front(Event::StoredElsewhere(None));
        }
        let view = self.app.view();
        let in_dialog = view.dialog.is_some() || self.files.prompt.is_some();
        self.events.extend(view::shortcuts(ui, &view.screen, in_dialog));
        let dropped = ui.input(|input| Some(input.raw.dropped_files.first()?.path().to_owned()));
        self.events.extend(dropped.map(Files::read));
        self.events.extend(view::show(ui, &view));
        if let Some(answer) = self.files.prompt.as_mut().and_then(|it| view::prompt(ui, it)) {
            self.events.extend(self.files.answer(answer, &self.app));
        }
        if !self.events.is_empty() {
            self.catch_up(ui);
            ui.request_repaint();
        }
    }
}

/// The app gets a last chance to store what it could not.
impl Drop for Desktop {
    fn drop(&mut self) {
        let _ = self.app.update(Event::Woke, time_of_day());
    }
}

fn time_of_day() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

//! The whole window: which screen it shows, and what each action does.

mod files;

use std::path::PathBuf;
use std::time::Duration;

use eframe::egui::{self, Context, Ui};
use ninefold::{GameKind, Record};

use crate::action::{Action, Dialog, HelpPage, Notice};
use crate::model::{
    Paste, Reading, Restored, Settings, Store, Table, Theme, capitalized, either_game,
};
use crate::view;
use files::Files;

/// Seconds for which good news is shown.
const NOTICE_TIME: f64 = 4.0;

/// What an [`App`] is told of the world outside.
pub struct Launch {
    /// A saved game to open.
    pub file: Option<PathBuf>,
    /// Where the autosave lives. With `None`, nothing is kept.
    pub data_dir: Option<PathBuf>,
    /// Whether to try the desktop's file dialog before the window's own.
    pub system_dialogs: bool,
    /// Decides the deals and the AI's choices.
    pub seed: u64,
}

/// The state of the window.
pub struct App {
    settings: Settings,
    table: Option<Table>,
    /// Whether the start screen is shown although there is a game.
    choosing: bool,
    dialog: Option<Dialog>,
    notice: Option<Notice>,
    cursor: view::Cursor,
    files: Files,
    store: Option<Store>,
    seed: u64,
}

impl App {
    /// Dresses `ctx`, and brings back what the last run left.
    pub fn new(ctx: &Context, launch: Launch) -> App {
        view::install_theme(ctx);
        let waker = ctx.clone();
        let opened = launch.data_dir.map(|dir| Store::open(&dir, move || waker.request_repaint()));
        let (store, restored) = opened.unzip();
        let Restored { settings, game, problems } = restored.unwrap_or_default();
        let mut app = App {
            settings,
            table: game.map(|record| Table::resume(&record, launch.seed)),
            choosing: false,
            dialog: None,
            notice: None,
            cursor: view::Cursor::default(),
            files: Files::new(launch.system_dialogs),
            store,
            seed: launch.seed,
        };
        app.apply_theme(ctx);
        if let Some(path) = launch.file {
            app.open(ctx, &path);
        }
        problems.iter().for_each(|problem| app.complain(problem));
        app
    }

    /// The game, while it is the screen that is shown.
    fn shown_table(&mut self) -> Option<&mut Table> {
        self.table.as_mut().filter(|_| !self.choosing)
    }

    /// Lets time pass for the game, the notice and the work that runs on other threads.
    fn tick(&mut self, ctx: &Context) {
        let now = ctx.input(|input| input.time);
        if let Some(table) = self.table.as_mut().filter(|_| !self.choosing)
            && let Some(wait) = either_game!(table, session => session.tick(now, &self.settings))
        {
            ctx.request_repaint_after(wait);
        }
        self.poll_picker(ctx);
        if let Some(failure) = self.store.as_ref().and_then(Store::failure) {
            self.complain(&failure);
        }
        match self.notice.as_ref().and_then(|notice| notice.until) {
            Some(until) if until <= now => self.notice = None,
            Some(until) => ctx.request_repaint_after(Duration::from_secs_f64(until - now)),
            None => {}
        }
    }

    fn show(&mut self, ui: &mut Ui) -> Vec<Action> {
        let mut actions = view::shortcuts(ui, self.dialog.is_some());
        let table = self.table.as_ref().filter(|_| !self.choosing);
        view::toolbar(ui, table, &mut actions);
        let (settings, cursor) = (&mut self.settings, &mut self.cursor);
        match table {
            Some(table) => {
                either_game!(table, session => view::game(ui, session, settings, cursor, &mut actions));
            }
            None => view::start(ui, &mut settings.setup, self.table.is_some(), &mut actions),
        }
        if let Some(dialog) = &mut self.dialog {
            view::dialog(ui, dialog, &mut actions);
        }
        view::overlays(ui, self.notice.as_ref(), &mut actions);
        actions
    }

    fn apply(&mut self, ctx: &Context, action: Action) {
        match action {
            Action::Game(command) => {
                let (setup, seed) = (self.settings.setup.clone(), self.next_seed());
                if let Some(table) = self.shown_table() {
                    either_game!(table, session => session.obey(command, &setup, seed));
                }
            }
            Action::ShowStart => {
                self.table.iter_mut().for_each(|table| either_game!(table, it => it.rest()));
                self.choosing = true;
            }
            Action::ShowGame => self.choosing = false,
            Action::StartMatch => self.start_match(),
            Action::ShowHelp => {
                let five = self.game_in_view() == GameKind::Five;
                let page = if five { HelpPage::Five } else { HelpPage::Ultimate };
                self.dialog = Some(Dialog::Help(page));
            }
            Action::SwitchTheme => {
                let dark = ctx.theme() == egui::Theme::Dark;
                self.settings.theme = Some(if dark { Theme::Light } else { Theme::Dark });
                self.apply_theme(ctx);
            }
            Action::SwitchAnalysis => self.settings.analysis ^= self.shown_table().is_some(),
            Action::CopyPosition => {
                if let Some(table) = self.shown_table() {
                    ctx.copy_text(either_game!(table, session => session.shown().to_string()));
                    self.tell(ctx, "The position is on the clipboard.".to_owned());
                }
            }
            Action::AskClipboard => {
                // An empty clipboard gives no answer, and leaves a dialog to type in.
                self.paste(String::new());
                ctx.send_viewport_cmd(egui::ViewportCommand::RequestPaste);
            }
            Action::Paste(text) => self.paste(text),
            Action::ChooseFile(purpose) => self.choose_file(ctx, purpose),
            Action::Open(path) => self.open(ctx, &path),
            Action::Save(path) => self.save(ctx, path, false),
            Action::Overwrite(path) => self.save(ctx, path, true),
            Action::Load(reading) => self.load(ctx, &reading),
            Action::Refuse(problem) => self.complain(&problem),
            Action::CloseDialog => self.dialog = None,
            Action::CloseNotice => self.notice = None,
        }
    }

    fn start_match(&mut self) {
        let seed = self.next_seed();
        match Table::start(&self.settings.setup, seed) {
            Ok(table) => self.sit_at(table),
            Err(error) => self.complain(&format!("{error}.")),
        }
    }

    fn load(&mut self, ctx: &Context, reading: &Reading) {
        let table = Table::resume(&reading.game, self.next_seed());
        self.sit_at(table);
        if let Some(remark) = reading.remark() {
            self.tell(ctx, remark);
        }
    }

    fn sit_at(&mut self, table: Table) {
        (self.table, self.choosing, self.dialog, self.notice) = (Some(table), false, None, None);
        self.cursor = view::Cursor::default();
    }

    fn paste(&mut self, text: String) {
        let game = self.game_in_view();
        let rules = self.shown_table().and_then(|table| table.rules());
        let setup = &self.settings.setup;
        let paste = Paste::new(text, game, rules.unwrap_or(setup.rules), setup.opponent());
        self.dialog = Some(Dialog::Paste { paste, at_stake: self.has_unsaved_game() });
    }

    fn game_in_view(&mut self) -> GameKind {
        let chosen = self.settings.setup.game;
        self.shown_table().map_or(chosen, |table| table.kind())
    }

    /// The text of the game that counts, as a saved game.
    fn real_record(&self) -> Option<String> {
        let table = self.table.as_ref()?;
        Some(either_game!(table, session => Record::of_match(session.real_game()).to_string()))
    }

    fn apply_theme(&self, ctx: &Context) {
        ctx.set_theme(match self.settings.theme {
            Some(Theme::Light) => egui::ThemePreference::Light,
            Some(Theme::Dark) => egui::ThemePreference::Dark,
            None => egui::ThemePreference::System,
        });
    }

    fn tell(&mut self, ctx: &Context, text: String) {
        let until = Some(ctx.input(|input| input.time) + NOTICE_TIME);
        self.notice = Some(Notice { text, until });
    }

    /// Shows a problem, below any that has not been closed yet.
    fn complain(&mut self, problem: &str) {
        let problem = capitalized(problem);
        let earlier = self.notice.take().filter(|notice| notice.until.is_none());
        let text = match earlier.as_ref().and_then(|notice| notice.text.lines().last()) {
            Some(earlier) if earlier != problem => format!("{earlier}\n{problem}"),
            _ => problem,
        };
        self.notice = Some(Notice { text, until: None });
    }

    fn next_seed(&mut self) -> u64 {
        self.seed = self.seed.wrapping_add(1);
        self.seed
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.tick(ui);
        for action in self.show(ui) {
            self.apply(ui, action);
            ui.request_repaint();
        }
        let game = self.real_record();
        if let Some(store) = &mut self.store {
            store.keep(&self.settings, game);
        }
    }
}

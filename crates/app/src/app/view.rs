//! From the state to what is drawn.

use super::{App, Dialog, context};
use crate::look::Icon;
use crate::view::{self, Address, Button, Field, Item, Screen, Tone, Toolbar, View};
use crate::{Action, FieldId, Page, defaults, msg, records, screen, tr, words};

impl App {
    /// Everything to draw.
    pub fn view(&self) -> View {
        self.speech.catalogue.install();
        let mut screen = self.screen();
        let top = match &mut screen {
            Screen::Start(start) => &mut start.links,
            Screen::Table(table) => &mut table.panel,
            Screen::List(items) | Screen::Columns([items, _]) => items,
        };
        top.splice(..0, self.storage_warning().map(|warning| Item::Text(warning, Tone::Bad)));
        View {
            theme: self.settings.theme,
            toolbar: self.toolbar(),
            screen,
            dialog: self.dialog.as_ref().map(|dialog| self.dialog(dialog)),
            notice: self.notices.view(),
            address: self.address(),
        }
    }

    /// The part of the view that a browser's history needs.
    pub fn address(&self) -> Address {
        Address { fragment: self.fragment(), state: self.history_state(), visit: self.visit }
    }

    fn screen(&self) -> Screen {
        let mut items = match (self.mode(), self.page) {
            (Some(mode), _) => {
                let mut table = mode.table(context!(self));
                table.panel.extend(self.rating_remark());
                return Screen::Table(table.into());
            }
            _ if let Some(route) = &self.online.route => {
                return screen::online::view(&self.online, route, &self.online_base());
            }
            (_, Some(Page::Games)) => {
                screen::games::library(&self.library, self.scrolled, self.now)
            }
            (_, Some(Page::Progress)) => self.progress_screen(),
            (_, Some(Page::Lessons)) => screen::learning::lessons(&self.learning),
            (_, Some(Page::Puzzles)) => screen::learning::puzzles(&self.learning, self.now),
            _ => {
                let is_new = self.learning.lessons.is_empty() && self.library.listed().is_empty();
                let has_game = self.current.is_some() || self.online.game.is_some();
                let mut start = screen::start::view(&self.settings.setup, has_game, is_new);
                if self.online.has_server {
                    start.links.extend(screen::online::ways(&self.online));
                }
                return Screen::Start(start.into());
            }
        };
        items.extend(screen::games::backup());
        Screen::List(items)
    }

    fn toolbar(&self) -> Toolbar {
        let variant = self.mode().map(|mode| records::variant(&mode.record()));
        let title = match (variant, self.page) {
            (Some((game, _)), _) => words::game(game).text,
            _ if let Some(route) = &self.online.route => screen::online::title(&self.online, route),
            (_, Some(Page::Lessons)) => tr!("lessons"),
            (_, Some(Page::Puzzles)) => tr!("puzzles"),
            (_, Some(Page::Progress)) => tr!("progress"),
            (_, Some(Page::Games)) => tr!("your-games"),
            _ => String::new(),
        };
        let (has_board, is_away) = (variant.is_some(), !title.is_empty());
        let may_analyse = has_board && self.may_analyse();
        let buttons = [
            (is_away && !has_board, Icon::PREVIOUS, msg!("back"), None, Action::ShowGame),
            (is_away, Icon::NEW, msg!("new-game"), Some("N"), Action::Show(Page::Start)),
            (has_board, Icon::LINK, msg!("share"), Some("L"), Action::Share),
            (may_analyse, Icon::EXPLORE, msg!("analysis-board"), Some("E"), Action::Explore),
            (is_away, Icon::GAMES, msg!("your-games"), None, Action::Show(Page::Games)),
            (true, Icon::OPEN, msg!("open"), Some("Ctrl+O"), Action::Open),
            (has_board, Icon::SAVE, msg!("save"), Some("Ctrl+S"), Action::Save),
            (has_board, Icon::COPY, msg!("copy-position"), Some("Ctrl+C"), Action::CopyPosition),
            (true, Icon::PASTE, msg!("paste"), Some("Ctrl+V"), Action::AskClipboard),
            (true, Icon::RULES, msg!("help"), Some("F1"), Action::Help(None)),
            (true, Icon::LANGUAGE, msg!("language"), None, Action::ChooseLanguage),
        ];
        let shown = buttons.into_iter().filter(|(shown, ..)| *shown);
        let button =
            |(_, icon, label, key, action)| Button { key, ..Button::new(label, action).bare(icon) };
        let rules = variant.and_then(|(_, rules)| rules).map(words::rules);
        let rules = rules.map(|rules| (rules.attribute("name"), rules.detail));
        Toolbar { title, rules, buttons: shown.map(button).collect() }
    }

    fn dialog(&self, dialog: &Dialog) -> view::Dialog {
        match dialog {
            Dialog::Help(page) => screen::help::view(*page),
            Dialog::Paste(paste) => screen::paste::view(paste, self.is_at_stake()),
            Dialog::Pick(opening) => screen::games::pick(&opening.found.games, self.scrolled),
            Dialog::Online(dialog) => dialog.clone(),
            Dialog::Themes(set) => screen::learning::themes(*set),
            Dialog::Share => self.share(),
            Dialog::Language => {
                screen::language::view(&self.speech.languages, self.settings.language.as_deref())
            }
            Dialog::ConfirmStart => screen::question(msg!("leave-game"), msg!("start-anyway")),
            Dialog::ConfirmRestore(backup) => {
                let (games, lessons) = (backup.games.len(), backup.learning.lessons.len());
                screen::question(msg!("ask-restore", games, lessons), msg!("confirm-restore"))
            }
            Dialog::ConfirmDelete(id) => {
                let players = self.library.get(*id).map(|entry| records::pairing(&entry.game));
                let asked = msg!("ask-delete", players = players.unwrap_or_default());
                screen::question(asked, msg!("confirm-delete"))
            }
        }
    }

    fn share(&self) -> view::Dialog {
        let how = if self.place().is_none() { tr!("share-game") } else { tr!("share-board") };
        let link = Field::new(None, msg!("link"), &self.link().unwrap_or_default());
        let mut items =
            vec![Item::note(how), Item::Field(Field { submit: Some(Action::CopyLink), ..link })];
        if self.address.is_none() {
            let base = Field::new(FieldId::LinkBase, msg!("link-base"), &self.settings.link_base);
            let base = Field { hint: defaults::LINK_BASE.to_owned(), ..base };
            items.extend([Item::caption(tr!("link-base")), Item::Field(base)]);
        }
        let copy = Button::new(msg!("copy-link"), Action::CopyLink).primary();
        let buttons = vec![Button::new(msg!("close"), Action::CloseDialog), copy];
        view::Dialog { title: tr!("share"), width: 520.0, items, buttons }
    }
}

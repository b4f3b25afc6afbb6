//! From the state to what is drawn.

use ninefold_lessons::PuzzleSet;

use super::{App, Dialog, context};
use crate::view::{self, Address, Button, Field, Item, Screen, Start, Tone, View};
use crate::{Action, FieldId, Learning, Page, defaults, msg, records, screen, tr};

impl App {
    /// Everything to draw.
    pub fn view(&self) -> View {
        self.speech.catalogue.install();
        let mut screen = self.screen();
        let top = match &mut screen {
            Screen::Start(start) => &mut start.items,
            Screen::Options(options) => &mut options.cards[0],
            Screen::Table(table) => &mut table.panel,
            Screen::List(items) | Screen::Columns([items, _]) => items,
        };
        top.splice(..0, self.storage_warning().map(|warning| Item::Text(warning, Tone::Bad)));
        View {
            theme: self.settings.theme,
            is_still: self.settings.still,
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
                // A change of the rating follows the seats, where a phone shows it.
                let remark = self.rating_remark();
                let seats = table.panel.iter().position(|item| matches!(item, Item::Seats(_)));
                let seats = seats.filter(|_| matches!(remark, Some(Item::Row(_))));
                let at = seats.map_or(table.panel.len(), |seats| seats + 1);
                table.panel.splice(at..at, remark);
                return Screen::Table(table.into());
            }
            _ if let Some(route) = &self.online.route => {
                return screen::online::view(&self.online, route, &self.online_base());
            }
            (_, Some(Page::Games)) => {
                let mut items = screen::games::library(&self.library, self.scrolled, self.now);
                if self.store.is_at_risk && items.len() > 1 {
                    items.splice(..0, screen::games::at_risk());
                }
                items
            }
            (_, Some(Page::Progress)) => self.progress_screen(),
            (_, Some(Page::Lessons)) => screen::learning::lessons(&self.learning),
            (_, Some(Page::Puzzles)) => screen::learning::puzzles(&self.learning, self.now),
            (_, Some(Page::Options)) => {
                return Screen::Options(screen::options::view(&self.settings.setup).into());
            }
            _ => return Screen::Start(self.start().into()),
        };
        items.extend(screen::games::backup());
        Screen::List(items)
    }

    fn start(&self) -> Start {
        let (setup, learning) = (&self.settings.setup, &self.learning);
        let is_new = *learning == Learning::default() && self.library.listed().is_empty();
        let set = PuzzleSet::of(setup.game, setup.rules).unwrap_or(PuzzleSet::ALL[0]);
        let for_today = match is_new {
            true => Vec::new(),
            false => vec![screen::learning::daily(learning, set, self.now), self.next_step()],
        };
        let game = self.current.as_ref().map(|current| (current.id, current.game()));
        screen::start::view(setup, game.as_ref(), for_today, &self.online)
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
            Dialog::Menu => self.menu(),
            Dialog::ConfirmStart(_) => screen::question(msg!("leave-game"), msg!("start-anyway")),
            Dialog::ConfirmResign => screen::question(msg!("ask-resign"), msg!("resign")),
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

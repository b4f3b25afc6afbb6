//! From the state to what is drawn.

use super::{App, Dialog, context};
use crate::look::Icon;
use crate::view::{self, Address, Button, Field, Item, Screen, Toolbar, View};
use crate::{Action, FieldId, Page, defaults, records, screen, words};

impl App {
    /// Everything to draw.
    pub fn view(&self) -> View {
        View {
            theme: self.settings.theme,
            toolbar: self.toolbar(),
            screen: self.screen(),
            dialog: self.dialog.as_ref().map(|dialog| self.dialog(dialog)),
            notice: self.notices.view(),
            address: Address { fragment: self.fragment(), visit: self.visit },
        }
    }

    fn screen(&self) -> Screen {
        match (self.mode(), self.page) {
            (Some(mode), _) => Screen::Table(mode.table(context!(self)).into()),
            (_, Some(Page::Games)) => {
                Screen::List(screen::games::kept(&self.kept, self.scrolled, self.now))
            }
            (_, Some(Page::Lessons)) => Screen::List(screen::learning::lessons(&self.learning)),
            (_, Some(Page::Puzzles)) => {
                Screen::List(screen::learning::puzzles(&self.learning, self.now))
            }
            _ => {
                let is_newcomer =
                    self.learning.lessons.is_empty() && self.kept.newest_first().len() == 0;
                Screen::Start(
                    screen::start::view(&self.settings.setup, self.sitting.is_some(), is_newcomer)
                        .into(),
                )
            }
        }
    }

    fn toolbar(&self) -> Toolbar {
        let variant = self.mode().map(|mode| records::variant(&mode.record()));
        let title = match (variant, self.page) {
            (Some((game, _)), _) => words::title(game),
            (_, Some(Page::Lessons)) => "Lessons",
            (_, Some(Page::Puzzles)) => "Puzzles",
            (_, Some(Page::Games)) => "Your games",
            _ => "",
        };
        let rules = variant.and_then(|(_, rules)| rules);
        let (has_board, is_away) = (variant.is_some(), !title.is_empty());
        let buttons = [
            (is_away && !has_board, Icon::Previous, "Back", None, Action::ShowGame),
            (is_away, Icon::New, "New game", Some("N"), Action::Show(Page::Start)),
            (has_board, Icon::Link, "Share a link", Some("L"), Action::Share),
            (has_board, Icon::Explore, "Analysis board", Some("E"), Action::Explore),
            (is_away, Icon::Games, "Your games", None, Action::Show(Page::Games)),
            (true, Icon::Open, "Open a game", Some("Ctrl+O"), Action::Open),
            (has_board, Icon::Save, "Save the game", Some("Ctrl+S"), Action::Save),
            (has_board, Icon::Copy, "Copy the position", Some("Ctrl+C"), Action::CopyPosition),
            (true, Icon::Paste, "Paste a position or a game", Some("Ctrl+V"), Action::AskClipboard),
            (true, Icon::Rules, "Rules and keys", Some("F1"), Action::Help(None)),
        ];
        let shown = buttons.into_iter().filter(|(shown, ..)| *shown);
        let button =
            |(_, icon, label, key, action)| Button { key, ..Button::new(label, action).bare(icon) };
        Toolbar {
            title: title.to_owned(),
            rules: rules.map(|it| (words::rules_title(it) + " rules", it.summary().to_owned())),
            buttons: shown.map(button).collect(),
        }
    }

    fn dialog(&self, dialog: &Dialog) -> view::Dialog {
        match dialog {
            Dialog::Help(page) => screen::help::view(*page),
            Dialog::Paste(paste) => screen::paste::view(paste, self.is_at_stake()),
            Dialog::Pick(opening) => screen::games::pick(&opening.found.games, self.scrolled),
            Dialog::Share => self.share(),
            Dialog::ConfirmStart => {
                screen::question("Leave this game?", words::LEAVING, "Start anyway")
            }
            Dialog::ConfirmOpen(..) => {
                screen::question("Leave this game?", words::LEAVING, "Open anyway")
            }
            Dialog::ConfirmDelete(name) => {
                let pairing = self.kept.get(name).map(records::pairing).unwrap_or_default();
                let text = format!("{pairing} will be gone for good, and from your record too.");
                screen::question("Delete this game?", &text, "Delete")
            }
        }
    }

    fn share(&self) -> view::Dialog {
        let how = match self.place() {
            None => {
                "The link holds the whole game. To play a friend, choose Human for both sides, make your move and send the link. They answer with theirs."
            }
            Some(_) => "The link shows anyone what you have on the board.",
        };
        let link = Field::new(None, "The link", &self.link().unwrap_or_default());
        let mut items =
            vec![Item::note(how), Item::Field(Field { submit: Some(Action::CopyLink), ..link })];
        if self.address.is_none() {
            let name = "The address of the page";
            let base = Field::new(FieldId::LinkBase, name, &self.settings.link_base);
            let base = Field { hint: defaults::LINK_BASE.to_owned(), ..base };
            items.extend([Item::caption(name), Item::Field(base)]);
        }
        let copy = Button::new("Copy the link", Action::CopyLink).primary();
        let buttons = vec![Button::new("Close", Action::CloseDialog), copy];
        view::Dialog { title: "Share a link".to_owned(), width: 520.0, items, buttons }
    }
}

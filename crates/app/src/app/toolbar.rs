//! The bar along the top, and its menu.

use super::App;
use crate::look::Icon;
use crate::view::{Button, Choice, Dialog, Item, Toolbar};
use crate::{Action, Page, Setting, Theme, msg, records, screen, tr, words};

impl App {
    pub(super) fn toolbar(&self) -> Toolbar {
        let variant = self.mode().map(|mode| records::variant(&mode.record()));
        let title = match (variant, self.page) {
            (Some((game, _)), _) => words::game(game).text,
            _ if let Some(route) = &self.online.route => screen::online::title(&self.online, route),
            (_, Some(Page::Options)) => tr!("options"),
            (_, Some(Page::Lessons)) => tr!("lessons"),
            (_, Some(Page::Puzzles)) => tr!("puzzles"),
            (_, Some(Page::Progress)) => tr!("progress"),
            (_, Some(Page::Games)) => tr!("your-games"),
            _ => String::new(),
        };
        let rules = variant.and_then(|(_, rules)| rules).map(words::rules);
        let rules = rules.map(|rules| (rules.attribute("name"), rules.detail));

        // The options lie behind the start screen, and all else lies over the game.
        let is_options = self.page == Some(Page::Options);
        let back = if is_options { Action::Show(Page::Start) } else { Action::ShowGame };
        let back = Button::new(msg!("back"), back).icon(Icon::PREVIOUS);
        let back = (variant.is_none() && !title.is_empty()).then_some(back);
        let mut buttons = Vec::from_iter(back.into_iter().chain(self.commands()));
        if title.is_empty() {
            // The start screen has its own ways to other screens. The language comes first there,
            // since someone who cannot read the rest must find it.
            buttons.retain(|it| matches!(it.action, Action::Help(_) | Action::ChooseLanguage));
            buttons.reverse();
        }
        let buttons = buttons.into_iter().take(Toolbar::MOST_BUTTONS).map(Button::tool).collect();
        let menu = Button::new(msg!("menu"), Action::Menu).icon(Icon::MENU).tool();
        Toolbar { title, rules, buttons, menu }
    }

    /// All that the toolbar may have no room for, and the settings.
    pub(super) fn menu(&self) -> Dialog {
        let (settings, commands) = (&self.settings, Vec::from_iter(self.commands()));
        let mut items = Vec::from_iter(commands.chunks(2).map(|pair| Item::Buttons(pair.into())));
        let themes = [
            (msg!("theme-system"), None),
            (msg!("theme-light"), Some(Theme::Light)),
            (msg!("theme-dark"), Some(Theme::Dark)),
        ];
        let theme = |(label, it)| Choice::new(label, it == settings.theme, Setting::Theme(it));
        let (muted, still) = (settings.muted, settings.still);
        items.extend([
            Item::Switch(Choice::new(msg!("sound"), !muted, Setting::Muted(!muted))),
            Item::Switch(Choice::new(msg!("animations"), !still, Setting::Still(!still))),
            Item::caption(tr!("theme")),
            Item::segments(msg!("theme"), themes.map(theme)),
        ]);
        let buttons = vec![Button::new(msg!("close"), Action::CloseDialog)];
        Dialog { title: tr!("menu"), width: 440.0, items, buttons }
    }

    /// What can be done from here, the most used first.
    fn commands(&self) -> impl Iterator<Item = Button> {
        let has_board = self.mode().is_some();
        let may_analyse = has_board && self.may_analyse();
        let here = self.page.filter(|_| self.online.route.is_none()).map(Action::Show);
        [
            (true, Icon::NEW, msg!("new-game"), Some("N"), Action::Show(Page::Start)),
            (has_board, Icon::LINK, msg!("share"), Some("L"), Action::Share),
            (may_analyse, Icon::EXPLORE, msg!("analysis-board"), Some("E"), Action::Explore),
            (true, Icon::GAMES, msg!("your-games"), None, Action::Show(Page::Games)),
            (true, Icon::RULES, msg!("help"), Some("F1"), Action::Help(None)),
            (true, Icon::LANGUAGE, msg!("language"), None, Action::ChooseLanguage),
            (true, Icon::LESSON, msg!("lessons"), None, Action::Show(Page::Lessons)),
            (true, Icon::PUZZLE, msg!("puzzles"), None, Action::Show(Page::Puzzles)),
            (true, Icon::PROGRESS, msg!("progress"), None, Action::Show(Page::Progress)),
            (true, Icon::OPTIONS, msg!("options"), None, Action::Show(Page::Options)),
            (true, Icon::OPEN, msg!("open"), Some("Ctrl+O"), Action::Open),
            (has_board, Icon::SAVE, msg!("save"), Some("Ctrl+S"), Action::Save),
            (has_board, Icon::COPY, msg!("copy-position"), Some("Ctrl+C"), Action::CopyPosition),
            (true, Icon::PASTE, msg!("paste"), Some("Ctrl+V"), Action::AskClipboard),
        ]
        .into_iter()
        .filter(move |(applies, .., action)| *applies && here.as_ref() != Some(action))
        .map(|(_, icon, label, key, action)| Button {
            key,
            ..Button::new(label, action).icon(icon)
        })
    }
}

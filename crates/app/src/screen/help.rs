//! The rules, with pictures, and the keys.

use ninefold::{GameKind, Rules};

use super::{GAMES, samples};
use crate::look::Icon;
use crate::view::{Button, Choice, Dialog, Item, Picture};
use crate::{Action, HelpPage, Page, msg, tr, words};

pub(crate) fn view(shown: HelpPage) -> Dialog {
    let pages = GAMES.map(|game| (HelpPage::Rules(game), words::game(game)));
    let pages = pages.into_iter().chain([(HelpPage::Keys, msg!("help-keys"))]);
    let tabs = pages.map(|(page, name)| Choice::new(name, page == shown, Action::Help(Some(page))));
    let mut items = vec![Item::segments(msg!("help-page"), tabs)];
    match shown {
        HelpPage::Rules(game) => {
            let pictures = samples::of_rules(game).into_iter().zip(words::rules_in_brief(game));
            let picture = |(board, (heading, text))| Picture { board, heading, text };
            items.push(Item::Pictures(pictures.map(picture).collect()));
            if game == GameKind::Ultimate {
                let rules = Rules::ALL.iter().copied().map(words::rules);
                items.extend([Item::note(tr!("help-full-board")), Item::terms(rules)]);
            }
        }
        HelpPage::Keys => {
            let table = tr!("keys");
            let rows = table.lines().filter_map(|row| row.split_once(" | "));
            items.push(Item::Terms(rows.map(|(keys, it)| (keys.into(), it.into())).collect()));
        }
    }
    let lessons = Button::new(msg!("lessons"), Action::Show(Page::Lessons)).icon(Icon::LESSON);
    let buttons = vec![lessons, Button::new(msg!("close"), Action::CloseDialog).primary()];
    Dialog { title: tr!("help-title"), width: 720.0, items, buttons }
}

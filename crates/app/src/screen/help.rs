//! The rules, with pictures, and the keys.

use ninefold::{GameKind, Rules};

use super::GAMES;
use super::samples::{self, Sample};
use crate::look::Icon;
use crate::view::{Button, Choice, Dialog, Item, Picture};
use crate::{Action, HelpPage, Page, msg, tr, words};

pub(crate) fn view(shown: HelpPage) -> Dialog {
    let pages = GAMES.map(|game| (HelpPage::Rules(game), words::game(game)));
    let pages = pages.into_iter().chain([(HelpPage::Keys, msg!("help-keys"))]);
    let tabs = pages.map(|(page, name)| Choice::new(name, page == shown, Action::Help(Some(page))));
    let mut items = vec![Item::segments(msg!("help-page"), tabs)];
    items.extend(match shown {
        HelpPage::Rules(game @ GameKind::Five) => {
            vec![pictures(game, [samples::DEALT, samples::FIVE_UNDER_WAY, samples::FIVE_WON])]
        }
        HelpPage::Rules(game) => vec![
            pictures(game, [samples::SENT, samples::BOARD_WON, samples::ULTIMATE_WON]),
            Item::note(tr!("help-full-board")),
            Item::Terms(
                Rules::ALL
                    .iter()
                    .map(|&it| words::rules(it))
                    .map(|it| (it.text, it.detail))
                    .collect(),
            ),
        ],
        HelpPage::Keys => {
            let table = tr!("keys");
            let rows = table.lines().filter_map(|row| row.split_once(" | "));
            vec![Item::Terms(rows.map(|(keys, effect)| (keys.into(), effect.into())).collect())]
        }
    });
    let lessons = Button::new(msg!("lessons"), Action::Show(Page::Lessons)).icon(Icon::Lesson);
    let buttons = vec![lessons, Button::new(msg!("close"), Action::CloseDialog).primary()];
    Dialog { title: tr!("help-title"), width: 720.0, items, buttons }
}

fn pictures(game: GameKind, samples: [Sample; 3]) -> Item {
    let picture =
        |(it, (heading, text)): (&Sample, _)| Picture { board: it.board(), heading, text };
    Item::Pictures(samples.iter().zip(words::rules_in_brief(game)).map(picture).collect())
}

//! The rules, with pictures, and the keys.

use ninefold::{GameKind, Rules};

use super::GAMES;
use super::samples::{self, Sample};
use crate::keys::KEYS;
use crate::look::Icon;
use crate::view::{Button, Choice, Dialog, Item, Picture};
use crate::{Action, HelpPage, Page, words};

pub(crate) fn view(shown: HelpPage) -> Dialog {
    let pages = GAMES.map(|game| (HelpPage::Rules(game), words::title(game)));
    let pages = pages.into_iter().chain([(HelpPage::Keys, "Keys")]);
    let tabs = pages.map(|(page, name)| Choice::new(name, page == shown, Action::Help(Some(page))));
    let mut items = vec![Item::Segments("Page".to_owned(), tabs.collect())];
    match shown {
        HelpPage::Rules(game @ GameKind::Five) => {
            items
                .push(pictures(game, [samples::DEALT, samples::FIVE_UNDER_WAY, samples::FIVE_WON]));
        }
        HelpPage::Rules(game) => {
            items.push(pictures(game, [samples::SENT, samples::BOARD_WON, samples::ULTIMATE_WON]));
            let term = |&rules: &Rules| (words::rules_title(rules), rules.summary().to_owned());
            items.push(Item::note("Sent to a full board, you may play on any other."));
            items.push(Item::Terms(Rules::ALL.iter().map(term).collect()));
        }
        HelpPage::Keys => {
            items.push(Item::Terms(
                KEYS.iter().map(|&(keys, it)| (keys.into(), it.into())).collect(),
            ));
        }
    }
    let lessons = Button::new("Lessons", Action::Show(Page::Lessons)).icon(Icon::Lesson);
    let buttons = vec![lessons, Button::new("Close", Action::CloseDialog).primary()];
    Dialog { title: "How to play".to_owned(), width: 720.0, items, buttons }
}

fn pictures(game: GameKind, samples: [Sample; 3]) -> Item {
    let picture = |(sample, (heading, text)): (&Sample, (&str, &str))| Picture {
        board: sample.board(),
        heading: heading.to_owned(),
        text: text.to_owned(),
    };
    Item::Pictures(samples.iter().zip(words::rules_in_brief(game)).map(picture).collect())
}

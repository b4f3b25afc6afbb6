//! The screens without a board, and the dialogs, each as a function from state to view.

pub(crate) mod games;
pub(crate) mod help;
pub(crate) mod learning;
pub(crate) mod paste;
mod samples;
pub(crate) mod start;

use ninefold::{GameKind, Rules};

use crate::look::Icon;
use crate::view::{Button, Choice, Dialog, Item};
use crate::{Action, msg, words};

/// In the order in which they are offered.
pub(crate) const GAMES: [GameKind; 2] = [GameKind::Ultimate, GameKind::Five];

/// The entries of a long list that are shown at once.
const PAGE: usize = 20;

/// A dialog that asks before something is done.
pub(crate) fn question(asked: words::Message, yes: words::Message) -> Dialog {
    let items = vec![Item::Text(asked.detail, crate::view::Tone::Plain)];
    Dialog { title: asked.text, width: 420.0, items, buttons: answers(yes, true) }
}

/// Cancel, and the button that goes ahead.
fn answers(yes: impl Into<words::Message>, ready: bool) -> Vec<Button> {
    let yes = Button::new(yes, Action::Confirm).primary().enabled(ready);
    vec![Button::new(msg!("cancel"), Action::CloseDialog), yes]
}

/// A choice between the games.
pub(crate) fn game_choices(chosen: GameKind, action: impl Fn(GameKind) -> Action) -> Item {
    let choice = |game| Choice::new(words::game(game), game == chosen, action(game));
    Item::segments(msg!("game"), GAMES.map(choice))
}

/// A choice for each rule set.
pub(crate) fn rule_sets(
    chosen: Option<Rules>,
    action: impl Fn(Rules) -> Action,
) -> impl Iterator<Item = Choice> {
    Rules::ALL.iter().map(move |&it| Choice::new(words::rules(it), chosen == Some(it), action(it)))
}

/// The page of `rows` that begins at `first`, with the buttons that turn it.
fn paged<T>(
    rows: impl ExactSizeIterator<Item = T>,
    first: usize,
    row: impl Fn(T) -> Item,
) -> Vec<Item> {
    let len = rows.len();
    let first = first.min(len.saturating_sub(1)) / PAGE * PAGE;
    let mut items: Vec<_> = rows.skip(first).take(PAGE).map(row).collect();
    if len > PAGE {
        let turn = |label, icon, to: usize| Button::new(label, Action::Scroll(to)).icon(icon);
        let back = turn("Previous", Icon::Previous, first.saturating_sub(PAGE)).enabled(first > 0);
        let on = turn("Next", Icon::Next, first + PAGE).enabled(first + PAGE < len);
        items.push(Item::note(format!("{} to {} of {len}", first + 1, len.min(first + PAGE))));
        // A tenth of a very long list at a time.
        let leap = (len / 10).max(10 * PAGE);
        let far_back = Button::new("Far back", Action::Scroll(first.saturating_sub(leap)))
            .bare(Icon::First)
            .enabled(back.enabled);
        let far_on = Button::new("Far on", Action::Scroll(first + leap))
            .bare(Icon::Last)
            .enabled(on.enabled);
        items.push(Item::Buttons(if len > 10 * PAGE {
            vec![far_back, back, on, far_on]
        } else {
            vec![back, on]
        }));
    }
    items
}

//! The screens without a board, and the dialogs, each as a function from state to view.

pub(crate) mod games;
pub(crate) mod help;
pub(crate) mod language;
pub(crate) mod learning;
pub(crate) mod online;
pub(crate) mod options;
pub(crate) mod paste;
pub(crate) mod progress;
mod samples;
pub(crate) mod start;

use ninefold::{GameKind, Rules, TimeControl};

use crate::look::Icon;
use crate::view::{Button, Choice, Dialog, Item};
use crate::{Action, defaults, msg, tr, words};

/// In the order in which they are offered.
pub(crate) const GAMES: [GameKind; 2] = [GameKind::Ultimate, GameKind::Five];

/// The entries of a long list that are shown at once.
const PAGE: usize = 20;

/// A dialog that asks before something is done.
pub(crate) fn question(asked: words::Message, yes: words::Message) -> Dialog {
    let items = vec![Item::Text(asked.detail, crate::view::Tone::Plain)];
    Dialog { title: asked.text, width: 420.0, items, buttons: Button::answers(yes, true) }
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

/// A choice between the time controls, with its caption.
fn clock_choices(
    chosen: Option<TimeControl>,
    action: impl Fn(Option<TimeControl>) -> Action,
) -> Vec<Item> {
    let clocks = defaults::CLOCKS.map(|clock| clock.parse().ok());
    let clocks = [None].into_iter().chain(clocks).map(|clock| {
        let label = clock.map_or(msg!("clock-none"), |clock: TimeControl| clock.to_string().into());
        Choice::new(label, clock == chosen, action(clock))
    });
    let mut items = vec![Item::caption(tr!("clock")), Item::segments(msg!("clock"), clocks)];
    items.extend(chosen.map(|_| Item::note(msg!("clock").detail)));
    items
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
        let (back, on) = (first > 0, first + PAGE < len);
        let turn =
            |label, to: usize, enabled| Button::new(label, Action::Scroll(to)).enabled(enabled);
        let mut buttons = vec![
            turn(msg!("previous-page"), first.saturating_sub(PAGE), back).icon(Icon::PREVIOUS),
            turn(msg!("next-page"), first + PAGE, on).icon(Icon::NEXT),
        ];
        if len > 10 * PAGE {
            // A tenth of a very long list at a time.
            let leap = (len / 10).max(10 * PAGE);
            buttons.insert(
                0,
                turn(msg!("far-back"), first.saturating_sub(leap), back).icon(Icon::FIRST),
            );
            buttons.push(turn(msg!("far-on"), first + leap, on).icon(Icon::LAST));
        }
        let range = tr!("page-range", first = first + 1, last = len.min(first + PAGE), count = len);
        items.extend([Item::note(range), Item::Buttons(buttons)]);
    }
    items
}

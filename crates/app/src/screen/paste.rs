//! Shows what a pasted text holds before it replaces the game.

use ninefold::{GameKind, Notation};

use super::{GAMES, answers, rule_sets};
use crate::paste::{Found, Paste, Unread};
use crate::view::{Button, Choice, Dialog, Field, Item, Tone};
use crate::{Action, FieldId, Reading, records, words};

/// The most other readings that are offered.
const OFFERS: usize = 3;

/// `at_stake` is whether loading it would interrupt a game.
pub(crate) fn view(paste: &Paste, at_stake: bool) -> Dialog {
    let mut items = Vec::from_iter(at_stake.then(|| Item::note(words::LEAVING)));
    items.push(Item::Field(Field {
        hint: "A saved game, a link, a position or a list of moves".to_owned(),
        lines: 3,
        submit: Some(Action::Confirm),
        ..Field::new(FieldId::Paste, "Text to read", &paste.text)
    }));
    match &paste.read {
        _ if paste.text.trim().is_empty() => {}
        Ok(Found { games, remarks }) => {
            let more = (games.games().len() > 1)
                .then(|| format!("It is the first of {} games.", games.games().len()));
            let remarks = [Vec::from_iter(more), remarks.clone()].concat();
            items.push(Item::Pictures(vec![records::picture(&games.games()[0], &remarks)]));
        }
        Err(Unread { cause, readings }) => {
            items.push(Item::Text(words::sentence(cause), Tone::Bad));
            items.extend(readings.iter().take(OFFERS).map(|&reading| offer(reading)));
        }
    }
    if !paste.is_complete {
        items.extend(choices(paste));
    }
    let (title, buttons) = ("Bring in a position or a game", answers("Load", paste.read.is_ok()));
    Dialog { title: title.to_owned(), width: 600.0, items, buttons }
}

/// A way in which all of the text is legal.
fn offer(reading: ninefold::Reading) -> Item {
    let rules = reading.rules().map(|rules| format!("{} rules", words::rules_title(rules)));
    let notation = (reading.notation() != Notation::default())
        .then(|| words::notation_title(reading.notation()).to_lowercase());
    let how =
        [rules.unwrap_or(words::title(reading.game()).to_owned())].into_iter().chain(notation);
    let label = format!("Read it as: {}", Vec::from_iter(how).join("; "));
    Item::Buttons(vec![Button::new(label, Reading::Whole(reading))])
}

fn choices(paste: &Paste) -> Vec<Item> {
    let games =
        GAMES.map(|it| Choice::new(words::title(it), it == paste.game(), Reading::Game(it)));
    let mut items = vec![Item::Segments("Game".to_owned(), games.into())];
    if paste.game() == GameKind::Ultimate {
        let automatic = Choice::new("Automatic", paste.rules.is_none(), Reading::Rules(None));
        let given = rule_sets(paste.rules, |rules| Reading::Rules(Some(rules)).into());
        items.push(Item::Segments(
            "Rules".to_owned(),
            [automatic].into_iter().chain(given).collect(),
        ));
        let notations = Notation::NUMERIC.iter().map(|&notation| {
            Choice::new(
                words::notation_title(notation),
                notation == paste.notation,
                Reading::Notation(notation),
            )
        });
        items.push(Item::Segments("Notation".to_owned(), notations.collect()));
    }
    let (label, on) = ("Play on against the computer", paste.against_ai);
    items.push(Item::Switch(Choice::new(label, on, Reading::AgainstAi(!on))));
    items
}

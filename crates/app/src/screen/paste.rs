//! Shows what a pasted text holds before it replaces the game.

use ninefold::{GameKind, Notation};

use super::{game_choices, rule_sets};
use crate::paste::{Found, Paste, Unread};
use crate::view::{Button, Choice, Dialog, Field, Item, Tone};
use crate::{Action, FieldId, Reading, msg, records, tr, words};

/// The most other readings that are offered.
const OFFERS: usize = 3;

/// `at_stake` is whether loading it would interrupt a game.
pub(crate) fn view(paste: &Paste, at_stake: bool) -> Dialog {
    let mut items = Vec::from_iter(at_stake.then(|| Item::note(msg!("leave-game").detail)));
    items.push(Item::Field(Field {
        hint: tr!("paste-hint"),
        lines: 3,
        submit: Some(Action::Confirm),
        ..Field::new(FieldId::Paste, msg!("paste-text"), &paste.text)
    }));
    match &paste.read {
        _ if paste.text.trim().is_empty() => {}
        Ok(Found { games, remarks }) => {
            let more = (games.games().len() > 1)
                .then(|| tr!("paste-several", count = games.games().len()));
            let remarks = [Vec::from_iter(more), remarks.clone()].concat();
            items.push(Item::Pictures(vec![records::picture(&games.games()[0], &remarks)]));
        }
        Err(Unread { cause, readings }) => {
            items.push(Item::Text(cause.clone(), Tone::Bad));
            items.extend(readings.iter().take(OFFERS).map(|&reading| offer(reading)));
        }
    }
    if !paste.is_complete {
        items.extend(choices(paste));
    }
    let buttons = Button::answers(msg!("load"), paste.read.is_ok());
    Dialog { title: tr!("paste-title"), width: 600.0, items, buttons }
}

/// A way in which all of the text is legal.
fn offer(reading: ninefold::Reading) -> Item {
    let rules = reading.rules().map(|rules| words::rules(rules).attribute("name"));
    let game = rules.unwrap_or_else(|| words::game(reading.game()).text);
    let label = match reading.notation() {
        Notation::Ninefold => msg!("read-as", game),
        other => msg!("read-as-notation", game, notation = words::notation(other).text),
    };
    Item::Buttons(vec![Button::new(label, Reading::Whole(reading))])
}

fn choices(paste: &Paste) -> Vec<Item> {
    let mut items = vec![game_choices(paste.game(), |game| Reading::Game(game).into())];
    if paste.game() == GameKind::Ultimate {
        let automatic = Choice::new(msg!("automatic"), paste.rules.is_none(), Reading::Rules(None));
        let given = rule_sets(paste.rules, |rules| Reading::Rules(Some(rules)).into());
        items.push(Item::segments(msg!("rules"), [automatic].into_iter().chain(given)));
        let choice =
            |&it| Choice::new(words::notation(it), it == paste.notation, Reading::Notation(it));
        items.push(Item::segments(msg!("notation"), Notation::NUMERIC.iter().map(choice)));
    }
    let on = paste.against_ai;
    items.push(Item::Switch(Choice::new(msg!("against-computer"), on, Reading::AgainstAi(!on))));
    items
}

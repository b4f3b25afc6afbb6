//! What is asked or shown over an online screen.

use ninefold::{GameId, Level, Role};
use ninefold_wire::{GameAct, MemberId, RoomAct, RoomState, Winner};

use super::{link, room};
use crate::online::{member, member_name};
use crate::view::{Button, Dialog, Item, Tone};
use crate::words::Message;
use crate::{Action, OnlineAction, Route, SeatOwner, msg, tr, words};

/// A title with its sentence, these items, and a button that closes it.
fn dialog(about: Message, items: impl IntoIterator<Item = Item>) -> Dialog {
    let items = [Item::Text(about.detail, Tone::Plain)].into_iter().chain(items).collect();
    let buttons = vec![Button::new(msg!("close"), Action::CloseDialog)];
    Dialog { title: about.text, width: 440.0, items, buttons }
}

fn question(asked: Message, yes: Message, action: impl Into<Action>) -> Dialog {
    let no = Button::new(msg!("cancel"), Action::CloseDialog);
    Dialog { buttons: vec![no, Button::new(yes, action).primary()], ..dialog(asked, []) }
}

/// One button a row, since a name may be long.
fn column(buttons: impl IntoIterator<Item = Button>) -> impl Iterator<Item = Item> {
    buttons.into_iter().map(|button| Item::Buttons(vec![button]))
}

pub(crate) fn share(route: Route, base: &str) -> Dialog {
    dialog(msg!("share-live"), link(route, base))
}

pub(crate) fn seat_code(code: &str, base: &str) -> Dialog {
    dialog(msg!("seat-code", code = room::spaced(code)), link(Route::Seat(code.to_owned()), base))
}

pub(crate) fn resign() -> Dialog {
    question(msg!("ask-resign"), msg!("resign"), GameAct::Resign)
}

pub(crate) fn remove(room: &RoomState, member: MemberId) -> Dialog {
    let asked = msg!("ask-remove", name = member_name(room, member));
    question(asked, msg!("remove-member"), RoomAct::Remove { member })
}

pub(crate) fn levels() -> Dialog {
    let add = |&level| Button::new(words::role(Role::Ai(level)), RoomAct::AddLevel { level });
    dialog(msg!("add-level"), [Item::Buttons(Level::ALL.iter().map(add).collect())])
}

pub(crate) fn settle(room: &RoomState, game: GameId) -> Option<Dialog> {
    let members = room.boards.iter().find(|board| board.game == game)?.members;
    let results = [
        (msg!("settle-x", name = member_name(room, members.x)), Some(Winner::X)),
        (msg!("settle-o", name = member_name(room, members.o)), Some(Winner::O)),
        (msg!("game-drawn"), Some(Winner::Draw)),
        (msg!("no-result"), None),
    ];
    let buttons =
        results.map(|(label, result)| Button::new(label, RoomAct::Settle { game, result }));
    Some(dialog(msg!("ask-settle"), column(buttons)))
}

pub(crate) fn manage(room: &RoomState, id: MemberId) -> Option<Dialog> {
    let it = member(room, id)?;
    let away = RoomAct::SetAway { member: id, away: !it.away };
    let new_device = OnlineAction::MoveSeat(SeatOwner::Other(id));
    let buttons = [
        Button::new(if it.away { msg!("come-back") } else { msg!("sit-out") }, away),
        Button::new(msg!("move-seat"), new_device).enabled(it.level.is_none()),
        Button::new(msg!("remove-member"), OnlineAction::AskToRemove(id)),
    ];
    let detail =
        tr!("member-record", won = it.tally.wins, drawn = it.tally.draws, lost = it.tally.losses);
    Some(dialog(Message { detail, ..member_name(room, it.member).into() }, column(buttons)))
}

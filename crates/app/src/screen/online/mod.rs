//! The screens that need a server, but for the board of a live game.

pub(crate) mod dialogs;
mod room;

use ninefold::{GameKind, Side};
use ninefold_wire::{Failure, GameAct, Setup, Status, System};

use super::{clock_choices, game_choices, rule_sets};
use crate::look::Icon;
use crate::mode::{LiveGame, time_control};
use crate::online::{Form, Online, Topic};
use crate::view::{Button, Choice, Field, Item, QrCode, Row, Screen, Tone};
use crate::words::Message;
use crate::{Action, FieldId, FormChoice, OnlineAction, Opponent, Route, msg, tr, words};

/// How many of the person's games and rooms the start screen leads back to.
const RECENT: usize = 2;

/// `base` is the address that links lead to.
pub(crate) fn view(online: &Online, route: &Route, base: &str) -> Screen {
    Screen::List(match route {
        Route::Invite => invite(online),
        Route::Rooms => rooms(online),
        Route::Game(_) => invitation(online, base),
        Route::Room(_) | Route::Projector(_) => return room::view(online, route, base),
        Route::Seat(_) => {
            let take = Button::new(msg!("take-seat"), OnlineAction::Join).primary();
            vec![Item::card(msg!("seat-offered"), Tone::Plain), Item::Buttons(vec![take])]
        }
    })
}

/// For the toolbar.
pub(crate) fn title(online: &Online, route: &Route) -> String {
    match route {
        Route::Invite | Route::Game(_) => tr!("play-a-friend"),
        Route::Rooms => tr!("rooms"),
        Route::Seat(_) => tr!("move-seat"),
        Route::Room(_) | Route::Projector(_) => {
            online.room_state().map_or_else(|| tr!("rooms"), |room| room.name.clone())
        }
    }
}

/// The games and the rooms that the start screen leads back to.
pub(crate) fn recent_seats(online: &Online) -> Vec<Item> {
    let most = if online.has_server { RECENT } else { 0 };
    open_seats(online, |_| true).take(most).collect()
}

fn open_seats(online: &Online, is_wanted: fn(&Route) -> bool) -> impl Iterator<Item = Item> {
    let seats = online.seats.open().into_iter().filter(move |(route, _)| is_wanted(route));
    seats.map(|(route, title)| {
        let (label, icon) = match route {
            Route::Game(_) if title.is_empty() => {
                (msg!("your-live-game", title = tr!("play-a-friend")), Icon::PLAY)
            }
            Route::Game(_) => (msg!("your-live-game", title), Icon::PLAY),
            _ => (msg!("your-room", title), Icon::ROOM),
        };
        Item::Row(Row::new(label, (icon, Tone::Good), route.into()))
    })
}

fn invite(online: &Online) -> Vec<Item> {
    let form = &online.form;
    let mut items = Vec::from(own_name(form, OnlineAction::Invite));
    items.extend(setup_choices(form));
    let sides = [None, Some(Side::X), Some(Side::O)].map(|side| {
        let label = side.map_or(msg!("side-by-lot"), |side| side.to_string().into());
        Choice::new(label, side == form.side, FormChoice::Side(side))
    });
    items.extend([Item::caption(tr!("your-side")), Item::segments(msg!("your-side"), sides)]);
    items.push(primary(msg!("invite"), OnlineAction::Invite));
    let here = Button::new(msg!("play-here"), Action::Play(Opponent::Friend));
    items.push(Item::Buttons(vec![here]));
    items.extend(open_seats(online, |route| matches!(route, Route::Game(_))));
    items
}

fn rooms(online: &Online) -> Vec<Item> {
    let form = &online.form;
    let mut items = Vec::from_iter(open_seats(online, |route| matches!(route, Route::Room(_))));
    items.extend(code_entry(form));
    items.push(Item::card(msg!("about-rooms"), Tone::Plain));
    items.extend(field(
        FieldId::RoomName,
        msg!("room-name"),
        &form.room_name,
        OnlineAction::OpenRoom,
    ));
    items.extend(tournament_choices(form));
    items.push(primary(msg!("open-room"), OnlineAction::OpenRoom));
    items
}

fn code_entry(form: &Form) -> [Item; 3] {
    let [caption, code] =
        field(FieldId::Code, msg!("room-code"), &form.code, OnlineAction::EnterCode);
    [caption, code, primary(msg!("enter-room"), OnlineAction::EnterCode)]
}

/// A game that has no second player yet, as the one who opened it or a visitor sees it.
fn invitation(online: &Online, base: &str) -> Vec<Item> {
    let live = online.game.as_ref();
    let Some(LiveGame { state, .. }) = live.and_then(|live| live.game.as_ref()) else {
        return awaited(online, Topic::Game, live.and_then(|live| live.refusal.as_ref()));
    };
    let opener =
        Side::BOTH.into_iter().find_map(|side| Some((side, state.players[side].as_ref()?)));
    let (mut items, setup) = (Vec::from_iter(offline(online, Topic::Game)), summary(state.setup));
    match (opener.filter(|_| state.status == Status::Waiting), state.you) {
        (None, _) => {
            items.push(Item::card(msg!("game-aborted"), Tone::Plain));
            items.push(primary(msg!("play-a-friend"), Route::Invite));
        }
        (Some(_), Some(side)) => {
            items.push(Item::card(msg!("friend-awaited", setup, side), Tone::Good));
            items.extend(link(Route::Game(state.id), base));
            items.push(Item::Buttons(vec![Button::new(msg!("cancel-invitation"), GameAct::Abort)]));
        }
        (Some((side, opener)), None) => {
            let invited = msg!("you-are-invited", name = opener.name, setup, side = side.other());
            items.push(Item::card(invited, Tone::Good));
            items.extend(own_name(&online.form, OnlineAction::Join));
            items.push(primary(msg!("join"), OnlineAction::Join));
        }
    }
    items
}

/// In the place of a game or a room that the server has not shown.
fn awaited(online: &Online, topic: Topic, refusal: Option<&Failure>) -> Vec<Item> {
    let refused = refusal.map(|cause| Item::Card(words::refusal(cause), String::new(), Tone::Bad));
    let news = refused.or(offline(online, topic)).unwrap_or_else(|| Item::note(tr!("connecting")));
    // A mistyped code can be put right on the spot.
    let entry = (topic == Topic::Room && refusal.is_some()).then(|| code_entry(&online.form));
    [news].into_iter().chain(entry.into_iter().flatten()).collect()
}

fn offline(online: &Online, topic: Topic) -> Option<Item> {
    online.client.is_offline(topic).then(|| Item::Card(tr!("offline"), String::new(), Tone::Bad))
}

/// A link to send, and its QR code.
fn link(route: Route, base: &str) -> Vec<Item> {
    let (link, copy) = (format!("{base}{}", route.fragment()), OnlineAction::CopyLink(route));
    let field =
        Field { submit: Some(copy.clone().into()), ..Field::new(None, msg!("link"), &link) };
    let mut items =
        Vec::from_iter(is_local(base).then(|| Item::Text(tr!("link-is-local"), Tone::Poor)));
    items.extend([Item::Field(field), primary(msg!("copy-link"), copy)]);
    items.extend(QrCode::of(&link).map(Item::QrCode));
    items
}

/// Whether only this computer can open an address.
pub(crate) fn is_local(address: &str) -> bool {
    let host = address.split('/').nth(2).unwrap_or_default();
    host.starts_with("127.")
        || host.starts_with("[::1]")
        || host.split(':').next() == Some("localhost")
}

/// `Ultimate, standard rules · 5+3`.
fn summary(setup: Setup) -> String {
    let game = setup.rules.map_or_else(|| words::game(setup.game), words::rules).attribute("full");
    match setup.clock.and_then(time_control) {
        Some(clock) => tr!("setup-with-clock", game, clock),
        None => tr!("setup-without-clock", game),
    }
}

fn setup_choices(form: &Form) -> Vec<Item> {
    let rules = rule_sets(Some(form.rules), |rules| FormChoice::Rules(rules).into());
    let mut items =
        vec![Item::caption(tr!("game")), game_choices(form.game, |it| FormChoice::Game(it).into())];
    items.push(match form.game {
        GameKind::Five => Item::note(msg!("deal-fair").detail),
        _ => Item::options(msg!("rules"), rules),
    });
    items.extend(clock_choices(form.clock, |clock| FormChoice::Clock(clock).into()));
    items
}

fn tournament_choices(form: &Form) -> Vec<Item> {
    let systems = [System::Swiss, System::RoundRobin]
        .map(|it| Choice::new(system(it), it == form.system, FormChoice::System(it)));
    let mut items = setup_choices(form);
    items.extend([Item::caption(tr!("system")), Item::options(msg!("system"), systems)]);
    items
}

fn system(system: System) -> Message {
    if system == System::Swiss { msg!("system-swiss") } else { msg!("system-round-robin") }
}

fn own_name(form: &Form, submit: OnlineAction) -> [Item; 2] {
    field(FieldId::OwnName, msg!("your-name"), &form.name, submit)
}

fn field(id: FieldId, name: Message, text: &str, submit: OnlineAction) -> [Item; 2] {
    let caption = Item::caption(&name.text);
    [caption, Item::Field(Field { submit: Some(submit.into()), ..Field::new(id, name, text) })]
}

fn primary(label: Message, action: impl Into<Action>) -> Item {
    Item::Buttons(vec![Button::new(label, action).primary()])
}

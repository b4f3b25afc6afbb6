//! A room, for its members and its host, and for a projector.

use ninefold::{Grid, for_game};
use ninefold_wire::{Board, RoomAct, RoomState, Standing, Status, System, Winner};

use super::{awaited, link, offline, own_name, primary, summary, system, tournament_choices};
use crate::look::Icon;
use crate::online::{Online, Topic, member, member_name};
use crate::scene::Scene;
use crate::view::{Button, Choice, Item, Picture, QrCode, Row, Screen, Standings, Tone};
use crate::words::Message;
use crate::{Export, OnlineAction, Route, SeatOwner, msg, tr, words};

pub(super) fn view(online: &Online, route: &Route, base: &str) -> Screen {
    let Some(room) = online.room_state() else {
        let refusal = online.room.as_ref().and_then(|room| room.refusal.as_ref());
        return Screen::List(awaited(online, Topic::Room, refusal));
    };
    let mut items = Vec::from_iter(offline(online, Topic::Room));
    items.push(Item::Card(progress(room), describe(room), Tone::Plain));
    if matches!(route, Route::Projector(_)) {
        return projector(room, items, base);
    }
    let is_host = online.is_host();
    if online.room.as_ref().is_some_and(|room| room.is_planning) && is_host {
        let (setup, system) = (online.form.setup(), online.form.system);
        items.push(Item::card(msg!("about-tournament"), Tone::Doubtful));
        items.extend(tournament_choices(&online.form));
        items.push(Item::Buttons(vec![
            Button::new(msg!("cancel"), OnlineAction::SwitchPlanning),
            Button::new(msg!("begin-tournament"), RoomAct::NewTournament { setup, system })
                .primary(),
        ]));
        return Screen::List(items);
    }
    let (invitation, own) = (invitation(room, base), own_place(online, room));
    // What the person has come for is first: the host's code before the first round, or a seat.
    let (first, last) = match is_host {
        true if room.round == 0 => ([host_controls(room), invitation], own),
        true if room.you.member.is_some() => ([host_controls(room), own], invitation),
        true => ([host_controls(room), Vec::new()], [invitation, own].concat()),
        false => ([own, Vec::new()], invitation),
    };
    items.extend(first.concat());
    items.extend((!room.boards.is_empty()).then(|| Item::caption(tr!("games-caption"))));
    items.extend(room.boards.iter().map(|board| Item::Row(game_row(room, board, is_host))));
    items.extend(byes(room));
    items.extend(standings(room, is_host));
    items.extend(last);
    items.push(Item::caption(tr!("room-more")));
    let export = |label, file| Button::new(label, OnlineAction::Export(file)).icon(Icon::SAVE);
    items.push(Item::Buttons(vec![
        Button::new(msg!("projector"), Route::Projector(room.code.clone())),
        export(msg!("export-standings"), Export::Standings),
        export(msg!("export-room-games"), Export::Games)
            .enabled(room.round > 0 || room.tournament > 1),
    ]));
    if is_host {
        let lock = RoomAct::SetLocked { locked: !room.locked };
        items.push(Item::Buttons(vec![
            Button::new(msg!("new-tournament"), OnlineAction::SwitchPlanning)
                .enabled(running(room) == 0),
            Button::new(msg!("move-host"), OnlineAction::MoveSeat(SeatOwner::Host)),
        ]));
        items.push(Item::Switch(Choice::new(msg!("lock-room"), room.locked, lock)));
    }
    Screen::List(items)
}

fn projector(room: &RoomState, mut side: Vec<Item>, base: &str) -> Screen {
    let pictures =
        room.boards.iter().filter_map(|it| for_game!(room.setup.game, G => picture::<G>(room, it)));
    let link = format!("{base}{}", Route::Room(room.code.clone()).fragment());
    let mut code =
        vec![Item::card(msg!("room-invitation", code = spaced(&room.code), base), Tone::Good)];
    code.extend(QrCode::of(&link).map(Item::QrCode));
    side.extend(standings(room, false));
    if room.boards.is_empty() {
        return Screen::Columns([code, side]);
    }
    side.extend(code.into_iter().filter(|_| !room.locked));
    let boards = [Item::Pictures(pictures.collect())].into_iter().chain(byes(room));
    Screen::Columns([boards.collect(), side])
}

fn picture<G: Grid>(room: &RoomState, board: &Board) -> Option<Picture> {
    let position: G = board.position.as_ref()?.parse().ok()?;
    let last = board.last_move.as_ref().and_then(|mv| mv.parse().ok());
    let scene = Scene { lit: !board.status.is_over(), ..Scene::new(position, last) };
    let Message { text: heading, detail: text, .. } = game_label(room, board);
    Some(Picture { board: scene.board(), heading, text })
}

fn running(room: &RoomState) -> usize {
    room.boards.iter().filter(|board| !board.status.is_over()).count()
}

fn progress(room: &RoomState) -> String {
    match (room.round, running(room)) {
        (0, _) => tr!("round-awaited"),
        (round, count) => tr!("round-progress", round, count),
    }
}

fn describe(room: &RoomState) -> String {
    tr!("room-setup", setup = summary(room.setup), system = system(room.system).text)
}

/// A code in groups of four, to be read from afar.
pub(super) fn spaced(code: &str) -> String {
    let groups = code.as_bytes().chunks(if code.len() > 8 { 5 } else { 4 });
    Vec::from_iter(groups.map(String::from_utf8_lossy)).join(" ")
}

fn invitation(room: &RoomState, base: &str) -> Vec<Item> {
    let code = Item::card(msg!("room-invitation", code = spaced(&room.code), base), Tone::Good);
    [vec![code], link(Route::Room(room.code.clone()), base)].concat()
}

fn host_controls(room: &RoomState) -> Vec<Item> {
    let round = room.round + 1;
    let start = Button::new(msg!("start-round", round), RoomAct::StartRound { round });
    let level = Button::new(msg!("add-level"), OnlineAction::AskForLevel).icon(Icon::NEW);
    let start = start.icon(Icon::PLAY).primary().enabled(room.can_start_round);
    let why_not = match room.standings.iter().filter(|it| !it.away).count() {
        _ if room.can_start_round || running(room) > 0 => None,
        0 | 1 => Some(tr!("round-needs-two")),
        _ => Some(tr!("rounds-are-over")),
    };
    [Item::Buttons(vec![start, level])].into_iter().chain(why_not.map(Item::note)).collect()
}

/// The way to join, or what a member can do.
fn own_place(online: &Online, room: &RoomState) -> Vec<Item> {
    let Some(you) = room.you.member.and_then(|id| member(room, id)) else {
        if room.locked {
            return vec![Item::note(tr!("room-locked"))];
        }
        let join = if online.is_host() { msg!("join-as-host") } else { msg!("join") };
        let name = own_name(&online.form, OnlineAction::Join);
        return name.into_iter().chain([primary(join, OnlineAction::Join)]).collect();
    };
    let is_on = |id| room.boards.iter().any(|it| it.game == id && !it.status.is_over());
    let (name, away) = (&you.name, RoomAct::SetAway { member: you.member, away: !you.away });
    vec![
        match room.you.game.filter(|&id| is_on(id)) {
            Some(id) => primary(msg!("to-your-game"), Route::Game(id)),
            None if you.away => Item::Text(tr!("you-are-away", name), Tone::Plain),
            None => Item::Text(tr!("you-are-in", name), Tone::Plain),
        },
        Item::Buttons(vec![
            Button::new(if you.away { msg!("come-back") } else { msg!("sit-out") }, away),
            Button::new(msg!("move-seat"), OnlineAction::MoveSeat(SeatOwner::Member)),
        ]),
    ]
}

fn game_label(room: &RoomState, board: &Board) -> Message {
    let [x, o] = [board.members.x, board.members.o].map(|id| member_name(room, id));
    let progress = match board.result {
        Some(Winner::X) => tr!("game-won", name = x),
        Some(Winner::O) => tr!("game-won", name = o),
        Some(Winner::Draw) => tr!("game-drawn"),
        None if board.status == Status::Aborted => tr!("no-result"),
        None => tr!("game-going-on"),
    };
    msg!("room-game", x, o, progress)
}

fn game_row(room: &RoomState, board: &Board, is_host: bool) -> Row {
    let is_over = board.status.is_over();
    let icon = if is_over { (Icon::RESIGN, Tone::Muted) } else { (Icon::PLAY, Tone::Doubtful) };
    let settle =
        Button::new(msg!("settle"), OnlineAction::AskToSettle(board.game)).icon(Icon::EDIT).tool();
    let buttons = Vec::from_iter((is_host && !is_over).then_some(settle));
    Row { buttons, ..Row::new(game_label(room, board), icon, Route::Game(board.game).into()) }
}

fn byes(room: &RoomState) -> Option<Item> {
    let names = words::list(room.byes.iter().map(|&id| member_name(room, id)));
    (!room.byes.is_empty()).then(|| Item::note(tr!("byes", names)))
}

fn standings(room: &RoomState, is_host: bool) -> Vec<Item> {
    let row = |it: &Standing| {
        let called = words::player_online(&it.name, it.level);
        let name = match &called {
            name if it.away => tr!("member-away", name),
            name if !it.online => tr!("member-offline", name),
            name => name.clone(),
        };
        let tie_break = if room.system == System::Swiss {
            it.tally.buchholz
        } else {
            it.tally.sonneborn_berger
        };
        let cells = [
            it.rank.to_string(),
            name,
            words::decimal(it.tally.points),
            words::decimal(tie_break),
            it.rating.to_string(),
        ];
        let manage = Button::new(msg!("manage", name = called), OnlineAction::Manage(it.member));
        (cells.into(), is_host.then(|| manage.bare(Icon::MENU)))
    };
    let columns = [
        tr!("column-rank"),
        tr!("column-name"),
        tr!("column-points"),
        tr!("column-tie-break"),
        tr!("column-rating"),
    ];
    let table =
        Standings { columns: columns.into(), rows: room.standings.iter().map(row).collect() };
    let table =
        if table.rows.is_empty() { Item::note(tr!("no-members")) } else { Item::Standings(table) };
    vec![Item::caption(tr!("standings")), table]
}

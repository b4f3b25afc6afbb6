//! What a live game shows.

use ninefold::{Grid, History, Record, Role, Side};
use ninefold_wire::{Cause, GameAct, OpenOffer};

use super::LiveGame;
use crate::look::Icon;
use crate::mode::{Context, moves};
use crate::scene::Scene;
use crate::view::{Button, Item, SeatCard, Status, Table, Tone};
use crate::{OnlineAction, Route, SeatOwner, msg, tr, words};

pub(super) fn table<G: Grid>(game: &LiveGame, record: &Record<G>, context: &Context) -> Table {
    let (state, history, is_present) = (&game.state, game.history(record), game.browsed.is_none());
    let is_playing = game.is_being_played();
    let scene = Scene {
        lit: !is_present || game.mover().is_some(),
        inviting: is_present && is_playing && game.mover() == state.you,
        ..Scene::of(&history, game.ply())
    };
    let position = scene.position;
    let mut table = context.table(scene, status(game, record, &history));
    if game.is_offline {
        let offline = if game.unconfirmed.is_some() { tr!("offline-move") } else { tr!("offline") };
        (table.status.detail, table.status.refused) = (offline, true);
    }
    // The keyboard keeps its place while the other thinks.
    table.board.cursor = (is_present && is_playing).then_some(context.cursor);
    let has_scores = context.settings.scores && !is_playing;
    table.chance = has_scores.then(|| context.chances(&position));
    table.moves = Some(moves::list(&history, game.ply()));

    let panel = &mut table.panel;
    panel.push(Item::Seats(Side::BOTH.map(|side| card(game, record, side, context))));
    if let Some(you) = state.you {
        panel.extend(state.offer.into_iter().flat_map(|it| offer(game, you, it)));
        panel.extend(absence(game, you, context));
    }
    let buttons = if is_playing { tools(game) } else { next_steps(game) };
    panel.extend((!buttons.is_empty()).then_some(Item::Buttons(buttons)));
    let way = match &game.room {
        Some(code) => {
            Some(Button::new(msg!("back-to-room"), Route::Room(code.clone())).icon(Icon::PREVIOUS))
        }
        None => is_playing
            .then(|| Button::new(msg!("move-seat"), OnlineAction::MoveSeat(SeatOwner::Player))),
    };
    panel.extend(way.map(|button| Item::Buttons(vec![button])));
    let notes = [
        state.you.is_none().then(|| tr!("you-watch")),
        (state.draws > 0).then(|| tr!("games-drawn", count = state.draws)),
        (state.watchers > 0).then(|| tr!("watchers", count = state.watchers)),
    ];
    panel.extend(notes.into_iter().flatten().map(Item::note));
    panel.extend(context.scores_switch().filter(|_| !is_playing));
    table
}

fn status<G: Grid>(game: &LiveGame, record: &Record<G>, history: &History<G>) -> Status {
    let (name, position) = (|side| game.name(side), history.position());
    match (game.mover(), record.ending()) {
        _ if game.browsed.is_some() => moves::past(history, game.ply(), name),
        (Some(side), _) => {
            let is_yours = game.state.you == Some(side);
            let headline =
                if is_yours { tr!("your-move") } else { tr!("to-move", name = name(side)) };
            let status = Status { headline, thinking: !is_yours, ..moves::to_move(history) };
            let detail = words::where_other_plays(position, history.moves().last().copied());
            if is_yours { status } else { Status { detail, ..status } }
        }
        (None, Some(ending)) => {
            let status = moves::ended(position, ending, name);
            let detail = match (game.state.cause, status.side) {
                (Some(Cause::Gone), Some(winner)) => {
                    tr!("ending-gone", name = name(winner.other()))
                }
                (Some(Cause::Settled), _) => tr!("ending-settled"),
                _ => return status,
            };
            Status { detail, ..status }
        }
        (None, None) => Status::new(None, msg!("game-aborted")),
    }
}

fn card<G: Grid>(game: &LiveGame, record: &Record<G>, side: Side, context: &Context) -> SeatCard {
    let player = game.state.players[side].as_ref();
    let role = match player.and_then(|player| player.level) {
        Some(level) => words::role(Role::Ai(level)).attribute("seat"),
        None if game.state.you == Some(side) => tr!("seat-yours"),
        None if player.is_some_and(|player| player.online) => tr!("seat-online"),
        None => tr!("seat-offline"),
    };
    let winner = record.ending().and_then(|ending| ending.outcome().winner());
    let (wins, clock) = (player.map_or(0, |player| player.wins), game.clock(side, context.now));
    let active = game.mover().or(winner) == Some(side);
    SeatCard { active, ..SeatCard::new(side, game.name(side), role, wins, clock) }
}

fn offer(game: &LiveGame, you: Side, OpenOffer { by, act }: OpenOffer) -> Vec<Item> {
    let name = game.name(by);
    let offered = match act {
        _ if by == you => {
            return vec![Item::note(tr!("offer-sent", name = game.name(you.other())))];
        }
        GameAct::Takeback => tr!("takeback-asked", name),
        GameAct::Rematch => tr!("rematch-offered", name),
        _ => tr!("draw-offered", name),
    };
    let answers = vec![
        Button::new(msg!("offer-accept"), act).primary(),
        Button::new(msg!("offer-decline"), GameAct::Decline),
    ];
    vec![Item::Card(offered, String::new(), Tone::Doubtful), Item::Buttons(answers)]
}

/// What there is to say and do while the other player is offline.
fn absence(game: &LiveGame, you: Side, context: &Context) -> Option<Item> {
    let other = game.state.players[you.other()].as_ref();
    let name = &other.filter(|it| !it.online && game.is_being_played() && !game.is_offline)?.name;
    let wait = game.until_claim(context.now).filter(|_| game.state.to_move != Some(you));
    Some(match wait.map(|wait| wait.as_millis().div_ceil(1000)) {
        Some(0) => Item::Buttons(vec![Button::new(msg!("claim"), GameAct::Claim).primary()]),
        Some(seconds) => Item::Text(tr!("claim-in", name, seconds), Tone::Poor),
        None => Item::Text(tr!("other-offline", name), Tone::Poor),
    })
}

fn tools(game: &LiveGame) -> Vec<Button> {
    let state = &game.state;
    let other = state.you.and_then(|you| state.players[you.other()].as_ref());
    // A level takes no offers.
    let may_offer = state.offer.is_none() && other.is_some_and(|it| it.level.is_none());
    let has_moved = state.moves.len() > usize::from(state.to_move == state.you);
    let takeback = Button::new(msg!("takeback"), GameAct::Takeback).stacked(Icon::UNDO);
    let draw = Button::new(msg!("draw-offer"), GameAct::Draw).stacked(Icon::DRAW);
    let end = match state.started || state.room.is_some() {
        true => Button::new(msg!("resign"), OnlineAction::AskToResign).stacked(Icon::RESIGN),
        false => Button::new(msg!("abort"), GameAct::Abort).stacked(Icon::CLOSE),
    };
    vec![takeback.enabled(may_offer && has_moved), draw.enabled(may_offer), end]
}

fn next_steps(game: &LiveGame) -> Vec<Button> {
    let state = &game.state;
    let may_ask = state.you.is_some() && state.room.is_none();
    let next = match state.next {
        Some(id) => Some(Button::new(msg!("to-rematch"), Route::Game(id))),
        None => may_ask
            .then(|| Button::new(msg!("rematch"), GameAct::Rematch).enabled(state.offer.is_none())),
    };
    let review = Button::new(msg!("review"), OnlineAction::Review).icon(Icon::REVIEW).key("V");
    let review = state.result.map(|_| review.enabled(!state.moves.is_empty()));
    next.map(|next| next.icon(Icon::REMATCH).key("R").primary()).into_iter().chain(review).collect()
}

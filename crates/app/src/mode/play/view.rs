//! What a match shows. Only the buttons that the moment calls for are there.

use ninefold::{Grid, Seat};

use super::{Play, Playback, guide};
use crate::look::Icon;
use crate::mode::{Context, Mode, moves};
use crate::scene::Scene;
use crate::view::{Button, Choice, Item, SeatCard, Status, Table, Tone};
use crate::{Action, PlayAction, Setting, Speed, msg, tr, words};

pub(super) fn table<G: Grid>(play: &Play<G>, context: &Context) -> Table {
    let (history, is_present) = (play.game.history(), play.browsed.is_none());
    let mut scene = Scene {
        lit: !is_present || play.mover().is_some(),
        inviting: is_present && play.mover().is_some_and(|side| play.is_human(side)),
        ..Scene::of(history, play.ply())
    };
    let (mut status, is_guided) = (status(play), guide::is_on(play, context));
    if is_guided {
        guide::teach(play, &mut scene, &mut status);
    }
    let mut table = context.table(scene, status);
    // The keyboard keeps its place while the AI thinks.
    table.board.cursor =
        play.mover().filter(|_| is_present && !play.is_watched()).and(Some(context.cursor));
    table.chance = context.settings.scores.then(|| context.chances(play.position_shown()));
    let (tree, mut list) = (play.game.referee().tree(), moves::list(history, play.ply()));
    let line = tree.path(tree.end());
    moves::annotate(&mut list.moves, tree, &line);
    table.moves = Some(list);
    let comment = tree.comment(line[..play.ply()].last().copied().unwrap_or(tree.root()));
    table.panel.extend((!play.counts).then(|| Item::caption(tr!("trial"))));
    table.panel.push(Item::Seats(play.game.seats().each_ref().map(|seat| card(play, seat))));
    table.panel.push(Item::Buttons(tools(play)));
    // The answers come after Draw, so that a second click on that does not hit one of them.
    if let Some((side, _)) = play.game.referee().offer() {
        table.status.headline = tr!("draw-offered", name = play.name(side));
        table.panel.push(Item::Buttons(vec![
            Button::new(msg!("draw-accept"), PlayAction::OfferDraw(side.other())).primary(),
            Button::new(msg!("draw-decline"), PlayAction::DeclineDraw(side.other())),
        ]));
    }
    table.panel.extend(next_steps(play).into_iter().map(Item::Buttons));
    table.panel.extend(is_guided.then(|| Item::card(msg!("guide"), Tone::Doubtful)));
    if play.is_watched() {
        let speeds = [
            (Speed::Slow, msg!("speed-slow")),
            (Speed::Normal, msg!("speed-normal")),
            (Speed::Fast, msg!("speed-fast")),
        ];
        let choice =
            |(it, label)| Choice::new(label, it == context.settings.speed, Setting::Speed(it));
        table.panel.push(Item::segments(msg!("speed"), speeds.map(choice)));
    }
    let count = play.game.draws();
    table.panel.extend((count > 0).then(|| Item::note(tr!("games-drawn", count))));
    table.panel.extend(
        (!comment.is_empty()).then(|| Item::Card(tr!("comment"), comment.to_owned(), Tone::Plain)),
    );
    table.panel.extend(context.scores_switch());
    table
}

fn status<G: Grid>(play: &Play<G>) -> Status {
    let (game, position) = (&play.game, play.game.position());
    let name = |side| play.name(side);
    let side = position.side_to_move();
    let is_dealing = play.awaited_deal().is_some() && play.playback != Playback::Stalled;
    let thinking = play.thinker().is_some() || is_dealing;
    let (headline, detail) = match game.ending() {
        _ if play.browsed.is_some() => return moves::past(game.history(), play.ply(), name),
        Some(ending) => return moves::ended(position, ending, name),
        None => {
            let headline = match name(side) {
                _ if is_dealing => tr!("status-dealing"),
                name if thinking => tr!("status-thinking", name),
                name if play.is_paused() => tr!("status-paused", name),
                name => tr!("to-move", name),
            };
            let warning =
                position.is_dead_draw().then(|| tr!("dead-draw")).or(words::forced_win(game));
            let last = game.moves().last().copied();
            let advice = || match play.is_human(side) {
                true => words::where_to_play(position, last),
                false => words::where_other_plays(position, last),
            };
            (headline, warning.unwrap_or_else(advice))
        }
    };
    Status { side: Some(side), headline, detail, thinking, ..Status::default() }
}

fn card<G: Grid>(play: &Play<G>, seat: &Seat<G>) -> SeatCard {
    let (side, name) = (seat.side(), play.name(seat.side()));
    let role = words::role(seat.role()).attribute("seat");
    let winner = play.game.ending().and_then(|ending| ending.outcome().winner());
    SeatCard {
        wins: play.counts.then(|| seat.wins()),
        active: play.mover().or(winner) == Some(side),
        ..SeatCard::new(side, name, role, seat.wins(), play.game.clock(side))
    }
}

fn tools<G: Grid>(play: &Play<G>) -> Vec<Button> {
    let (game, going_on) = (&play.game, play.mover().is_some());
    let undo = Button::new(msg!("undo"), PlayAction::Undo).stacked(Icon::UNDO).key("Ctrl+Z");
    let redo = Button::new(msg!("redo"), PlayAction::Redo).stacked(Icon::REDO).key("Ctrl+Y");
    let mut tools = vec![undo.enabled(game.can_undo()), redo.enabled(game.can_redo())];
    if play.is_watched() {
        let (pause, icon) = pause(play);
        let step = Button::new(msg!("step"), PlayAction::Step).stacked(Icon::LAST).key("S");
        tools.extend([pause.stacked(icon).enabled(going_on), step.enabled(going_on)]);
        return tools;
    }
    let hint = Button::new(msg!("ask-hint"), Action::Hint).stacked(Icon::HINT).key("H");
    tools.push(hint.enabled(play.allows_hint()));
    let side = game.position().side_to_move();
    if play.is_human(side) && play.is_human(side.other()) {
        let offer =
            Button::new(msg!("draw-offer"), PlayAction::OfferDraw(side)).stacked(Icon::DRAW);
        tools.push(offer.enabled(going_on && game.referee().offer().is_none()));
    }
    let resign = Button::new(msg!("resign"), PlayAction::Resign).stacked(Icon::RESIGN);
    tools.push(resign.enabled(play.resigner().is_some()));
    tools
}

fn pause<G: Grid>(play: &Play<G>) -> (Button, Icon) {
    let (label, icon) =
        if play.is_paused() { (msg!("go-on"), Icon::PLAY) } else { (msg!("pause"), Icon::PAUSE) };
    (Button::new(label, PlayAction::SwitchPause).key("P"), icon)
}

/// Rows of buttons for what has become possible.
fn next_steps<G: Grid>(play: &Play<G>) -> Vec<Vec<Button>> {
    let (mut rows, going_on) = (Vec::new(), play.mover().is_some());
    if going_on && play.game.position().is_dead_draw() {
        let end = Button::new(msg!("end-as-draw"), PlayAction::AgreeDraw);
        rows.push(vec![end.icon(Icon::DRAW).primary()]);
    }
    if play.playback == Playback::Stalled && play.game.ending().is_none() {
        let again = Button::new(msg!("try-again"), PlayAction::SwitchPause);
        rows.push(vec![again.icon(Icon::PLAY).primary()]);
    } else if going_on && play.is_timed() && !play.is_watched() {
        let (pause, icon) = pause(play);
        rows.push(vec![pause.icon(icon)]);
    }
    if !play.counts {
        rows.push(vec![
            Button::new(msg!("trial-end"), Action::CloseMode).icon(Icon::PREVIOUS).primary(),
        ]);
    } else if play.game.ending().is_some() {
        let rematch =
            Button::new(msg!("rematch"), PlayAction::Rematch).icon(Icon::REMATCH).key("R");
        let review = Button::new(msg!("review"), PlayAction::Review).icon(Icon::REVIEW).key("V");
        rows.push(vec![rematch.primary(), review.enabled(!play.game.moves().is_empty())]);
    }
    if play.browsed.is_some() {
        rows.push(vec![
            Button::new(msg!("try-from-here"), PlayAction::TryFromHere).icon(Icon::PLAY),
        ]);
    }
    rows
}

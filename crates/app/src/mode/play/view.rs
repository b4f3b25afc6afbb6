//! What a match shows. Only the buttons that the moment calls for are there.

use ninefold::{Grid, Record, Role, Seat, Side};

use super::Play;
use crate::look::Icon;
use crate::mode::context::bar;
use crate::mode::{Context, moves};
use crate::scene::Scene;
use crate::view::{Button, Choice, Item, SeatCard, Status, Table, Tone};
use crate::{Action, Command, Setting, Speed, words};

pub(super) fn table<G: Grid>(play: &Play<G>, context: &Context) -> Table {
    let (history, is_present) = (play.game.history(), play.browsed.is_none());
    let scene = Scene {
        lit: !is_present || play.mover().is_some(),
        inviting: is_present && play.mover().is_some_and(|side| play.is_human(side)),
        ..Scene::of(history, play.ply())
    };
    let mut table = context.table(scene, status(play));
    // The keyboard keeps its place while the AI thinks.
    table.board.cursor =
        play.mover().filter(|_| is_present && !play.is_watched()).and(Some(context.cursor));
    table.chance = context.settings.scores.then(|| bar(context.chance_of_x(play.position_shown())));
    let (record, mut list) = (Record::of_match(&play.game), moves::list(history, play.ply()));
    let (tree, line) = (record.tree(), record.tree().path(record.tree().end()));
    moves::annotate(&mut list.moves, tree, &line);
    table.moves = Some(list);
    let comment = tree.comment(line[..play.ply()].last().copied().unwrap_or(tree.root()));
    table.panel.extend((!play.counts).then(|| Item::caption("A try, which does not count")));
    table.panel.push(Item::Seats(play.game.seats().each_ref().map(|seat| card(play, seat))));
    table.panel.push(Item::Buttons(tools(play)));
    table.panel.extend(next_steps(play).into_iter().map(Item::Buttons));
    if play.is_watched() {
        let speeds = [(Speed::Slow, "Slow"), (Speed::Normal, "Normal"), (Speed::Fast, "Fast")];
        let choice =
            |(it, label)| Choice::new(label, it == context.settings.speed, Setting::Speed(it));
        table.panel.push(Item::Segments("Speed".to_owned(), speeds.map(choice).into()));
    }
    let draws = play.game.draws() as usize;
    table
        .panel
        .extend((draws > 0).then(|| Item::note(words::count(draws, "game", "games") + " drawn")));
    table.panel.extend(
        (!comment.is_empty())
            .then(|| Item::Card("Comment".to_owned(), comment.to_owned(), Tone::Plain)),
    );
    table.panel.extend(context.scores_switch());
    table
}

fn status<G: Grid>(play: &Play<G>) -> Status {
    let (game, position) = (&play.game, play.game.position());
    let name = |side| game.seat(side).name().to_string();
    let side = position.side_to_move();
    let thinking = play.thinker().is_some() || play.deal.is_some();
    let (headline, detail) = match game.ending() {
        _ if play.browsed.is_some() => return moves::past(game.history(), play.ply(), name),
        Some(ending) => return moves::ended(position, ending, name),
        None => {
            let headline = match name(side) {
                _ if play.deal.is_some() => "Dealing".to_owned(),
                name if thinking => format!("{name} is thinking"),
                name if play.is_paused() => format!("Paused: {name} to move"),
                name => format!("{name} to move"),
            };
            let warning = position
                .is_dead_draw()
                .then(|| words::DEAD_DRAW.to_owned())
                .or(words::forced_win(game));
            let advice = || words::where_to_play(position, game.moves().last().copied());
            (headline, warning.unwrap_or_else(advice))
        }
    };
    Status { side: Some(side), headline, detail, thinking, refused: false }
}

fn card<G: Grid>(play: &Play<G>, seat: &Seat<G>) -> SeatCard {
    let (side, name) = (seat.side(), seat.name().to_string());
    let role = match seat.role() {
        Role::Human => "Person".to_owned(),
        Role::Ai(level) => format!("Computer, {level}"),
        other => words::capitalized(other.name()),
    };
    let winner: Option<Side> = play.game.ending().and_then(|ending| ending.outcome().winner());
    SeatCard {
        label: format!("{name} plays {side}. {role}. Wins: {}", seat.wins()),
        wins: play.counts.then(|| seat.wins()),
        active: play.mover().or(winner) == Some(side),
        side,
        name,
        role,
    }
}

fn tools<G: Grid>(play: &Play<G>) -> Vec<Button> {
    let (game, going_on) = (&play.game, play.mover().is_some());
    let undo = Button::new("Undo", Command::Undo).stacked(Icon::Undo).key("Ctrl+Z");
    let redo = Button::new("Redo", Command::Redo).stacked(Icon::Redo).key("Ctrl+Y");
    let mut tools = vec![undo.enabled(game.can_undo()), redo.enabled(game.can_redo())];
    if play.is_watched() {
        let (label, icon) =
            if play.is_paused() { ("Go on", Icon::Play) } else { ("Pause", Icon::Pause) };
        let pause = Button::new(label, Command::SwitchPause).stacked(icon).key("P");
        let step = Button::new("Step", Command::Step).stacked(Icon::Last).key("S");
        tools.extend([pause.enabled(going_on), step.enabled(going_on)]);
    } else {
        let can_hint = play.position_shown().outcome().is_none()
            && (play.browsed.is_some() || play.thinker().is_none());
        let hint = Button::new("Hint", Action::Hint).stacked(Icon::Hint).key("H");
        let resign = Button::new("Resign", Command::Resign).stacked(Icon::Resign);
        tools.extend([hint.enabled(can_hint), resign.enabled(play.resigner().is_some())]);
    }
    tools
}

/// Rows of buttons for what has become possible.
fn next_steps<G: Grid>(play: &Play<G>) -> Vec<Vec<Button>> {
    let mut rows = Vec::new();
    if play.mover().is_some() && play.game.position().is_dead_draw() {
        rows.push(vec![
            Button::new("End as a draw", Command::AgreeDraw).icon(Icon::Draw).primary(),
        ]);
    }
    if !play.counts {
        rows.push(vec![Button::new("End the try", Command::Close).icon(Icon::Previous).primary()]);
    } else if play.game.ending().is_some() {
        let rematch = Button::new("Rematch", Command::Rematch).icon(Icon::Rematch).key("R");
        let review = Button::new("Review", Command::SwitchReview).icon(Icon::Review).key("V");
        rows.push(vec![rematch.primary(), review.enabled(!play.game.moves().is_empty())]);
    }
    if play.browsed.is_some() {
        rows.push(vec![Button::new("Try from here", Command::TryFromHere).icon(Icon::Play)]);
    }
    rows
}

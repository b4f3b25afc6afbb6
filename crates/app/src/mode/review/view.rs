//! What a review shows.

use ninefold::{Grid, Judgement, Review, ReviewedMove, Side, Ultimate};

use super::{Reviewing, keys, tone, verdict};
use crate::look::Icon;
use crate::mode::{Context, Mode, moves};
use crate::scene::Scene;
use crate::view::{
    Button, Cell, Chances, Choice, Graph, GraphPoint, Item, Moves, Row, Status, Table, Tone,
};
use crate::words::{self, Message};
use crate::{Action, Browse, ReviewAction, learner, msg, records, tr};

pub(super) fn table<G: Grid>(review: &Reviewing<G>, context: &Context) -> Table {
    let on_board = review.on_board();
    let mut scene = Scene { lit: false, ..Scene::after(&on_board) };
    let card = review.report.as_ref().map(|report| match review.focus {
        None => summary(review, report),
        Some(_) => verdict::card(review, &mut scene),
    });
    let mut status = status(review);
    if let Some((line, _)) = review.line {
        scene = Scene::after(&on_board);
        status = moves::past(&on_board, on_board.moves().len(), |side| side.to_string());
        status.headline = line_name(line).text;
    }
    let mut table = context.table(scene, status);
    let close = Button::new(msg!("close-review"), Action::CloseMode).bare(Icon::CLOSE).key("V");
    table.panel.push(Item::Heading(tr!("review"), close));
    let Some((report, card)) = review.report.as_ref().zip(card) else {
        let label = tr!("review-progress", share = words::percent(review.progress.into()));
        table.panel.push(Item::Progress(label, review.progress));
        return table;
    };
    table.chance = Some(chances(review, report));
    table.panel.push(card);
    if review.is_whole {
        table.panel.extend(review.fault().map(|_| Item::Buttons(verdict::steps(review))));
        table.panel.extend(all_moves(review, report));
        table.panel.extend(departure(review, context));
        table.panel.extend(context.scores_switch());
        table.moves = Some(list(review));
    } else {
        table.panel.extend(key_moves(review));
        table.panel.extend(departure(review, context));
    }
    table
}

/// Where the game left the known lines. It leads to the moves that are known there.
fn departure<G: Grid>(review: &Reviewing<G>, context: &Context) -> Option<Item> {
    let record = review.record();
    let game = record.get::<Ultimate>()?.history();
    let table = context.explorer.table(game.start().rules())?;
    let index = table.departure(game)?;
    let label = words::departure(table, game, index, game.moves()[index]);
    let row = Row::new(label, (Icon::EXPLORE, Tone::Muted), Action::ExploreOpening(index));
    // X leaves the tree for a shorter win, which is not worth a word.
    (!review.report.as_ref()?.is_forced_win()).then_some(Item::Row(row))
}

fn line_name(line: usize) -> Message {
    if line == 0 { msg!("line-allowed") } else { msg!("line-better") }
}

fn status<G: Grid>(review: &Reviewing<G>) -> Status {
    let (ply, count) = (review.ply(), review.len());
    let Some(verdict) = review.focus.filter(|_| !review.is_whole).and_then(|it| review.verdict(it))
    else {
        return moves::past(review.record.history(), ply, |side| {
            records::name(&review.record, side)
        });
    };
    let mistakes = &review.keys.mistakes;
    let headline = match mistakes.iter().position(|&key| key == ply) {
        Some(0) if review.report.as_ref().is_some_and(|it| keys::is_worst(it, ply)) => {
            tr!("key-worst")
        }
        Some(index) => tr!("key-other", number = index + 1, count = mistakes.len()),
        None => tr!("key-good"),
    };
    let detail = tr!("key-played", ply, count, square = moves::name::<G>(verdict.played()));
    Status { side: Some(verdict.side()), headline, detail, ..Status::default() }
}

/// In the position on the board, which the better move and its line leave as good as it was.
fn chances<G: Grid>(review: &Reviewing<G>, report: &Review<Cell>) -> Chances {
    let is_better = review.line.map_or(review.shows_better(), |(line, _)| line == 1);
    let (ply, positions) = (review.ply(), review.record.history().positions());
    match review.fault().filter(|_| is_better) {
        Some(fault) => Chances::of(&positions[ply - 1], fault.side(), fault.best_score()),
        None => Chances::of(&positions[ply], Side::X, report.scores(Side::X)[ply]),
    }
}

fn summary<G: Grid>(review: &Reviewing<G>, report: &Review<Cell>) -> Item {
    let winner = review.record.ending().and_then(|ending| ending.outcome().winner());
    let is_clean = Judgement::ALL.iter().all(|&it| report.count(review.side, it) == 0);
    let side = review.side;
    let card = match review.keys.mistakes.len() {
        _ if report.is_forced_win() && winner == Some(Side::X) => msg!("forced-win-played"),
        0 if is_clean => msg!("clean-game", side),
        0 => msg!("no-key-mistake", side),
        count => msg!("key-mistakes", count, side),
    };
    Item::card(card, Tone::Plain)
}

/// The ways from one key move to another, and to the rest.
fn key_moves<G: Grid>(review: &Reviewing<G>) -> Vec<Item> {
    let on = match review.focus {
        Some(_) => Button::new(msg!("next-key-move"), ReviewAction::NextMistake).key("M"),
        None => Button::new(msg!("review-done"), Action::CloseMode),
    };
    let all = Button::new(msg!("all-moves"), ReviewAction::Summary);
    // A phone has room for one row below the card, so that row holds every way on.
    let mut steps = review.fault().map(|_| verdict::steps(review)).into_iter().flatten();
    let mut items = vec![Item::Buttons(match steps.next() {
        Some(step) => vec![Button { icon: None, ..step }, on, all],
        None => vec![on.primary(), all],
    })];
    items.extend(steps.map(|step| Item::Buttons(vec![step])));

    let mistakes =
        (1..).zip(&review.keys.mistakes).map(|(number, &ply)| (msg!("key-mistake", number), ply));
    let keys = mistakes.chain(review.keys.good.map(|ply| (msg!("key-good-move"), ply)));
    let key = |(label, ply)| Choice::new(label, review.focus == Some(ply), Browse::To(ply));
    items
        .extend(review.keys.all().next().map(|_| Item::segments(msg!("key-moves"), keys.map(key))));
    if learner(&review.record).is_none() {
        let player = |side: Side| {
            let [own, other] = [side, side.other()].map(|it| records::name(&review.record, it));
            let text = if own == other { format!("{own} {side}") } else { own };
            let label = Message { text, ..side.to_string().into() };
            Choice::new(label, side == review.side, ReviewAction::For(side))
        };
        items.push(Item::caption(tr!("whose-moves")));
        items.push(Item::segments(msg!("whose-moves"), Side::BOTH.map(player)));
    }
    items
}

/// The lines of the move that is shown, the graph, and in the summary each side's tally.
fn all_moves<G: Grid>(review: &Reviewing<G>, report: &Review<Cell>) -> Vec<Item> {
    let next = Button::new(msg!("next-mistake"), ReviewAction::NextMistake).key("M");
    let next = if review.fault().is_some() { next } else { next.primary() };
    let other = match review.focus {
        None => Button::new(msg!("key-moves"), ReviewAction::Keys),
        Some(_) => Button::new(msg!("try-from-here"), ReviewAction::TryFromHere).icon(Icon::PLAY),
    };
    let mut items = vec![Item::Buttons(vec![next.enabled(review.next().is_some()), other])];
    let ply = review.ply();
    items.extend((0..=usize::from(review.shows_better())).filter_map(|line| {
        let shown = review.line.filter(|it| it.0 == line).map(|(_, moves)| ply - 1 + moves);
        let action =
            |number: usize| ReviewAction::Line(line, (number + 1).saturating_sub(ply)).into();
        let chips = moves::chips(&review.variation(line)?, shown, action).split_off(ply - 1);
        Some(Item::line(line_name(line), chips))
    }));
    items.push(Item::Graph(graph(review, report)));
    if review.focus.is_none() {
        items.push(Item::caption(tr!("tallies")));
        items.push(Item::terms(Side::BOTH.map(|side| {
            let (name, accuracy) =
                (records::name(&review.record, side), words::accuracy(report.accuracy(side)));
            msg!("tally", name, accuracy, faults = words::faults(|it| report.count(side, it)))
        })));
        items.push(Item::note(tr!("fault-signs")));
    }
    let back = Button::new(msg!("summary"), ReviewAction::Summary).icon(Icon::REVIEW);
    let explore = Button::new(msg!("analyse"), Action::Explore).icon(Icon::EXPLORE).key("E");
    items.push(Item::Buttons(review.focus.map(|_| back).into_iter().chain([explore]).collect()));
    items
}

fn list<G: Grid>(review: &Reviewing<G>) -> Moves {
    let mut list = moves::list(review.record.history(), review.ply());
    for chip in &mut list.moves {
        if let Some(judgement) = review.verdict(chip.ply).and_then(ReviewedMove::judgement) {
            chip.sign = Some((judgement.symbol().to_owned(), tone(judgement)));
            chip.mention(tr!("fault", judgement));
        }
    }
    list.buttons.iter_mut().for_each(|button| button.enabled |= review.line.is_some());
    list
}

fn graph<G: Grid>(review: &Reviewing<G>, report: &Review<Cell>) -> Graph {
    let point = |(ply, &chance): (usize, &f64)| GraphPoint {
        height: chance,
        fault: review.verdict(ply).and_then(ReviewedMove::judgement).map(tone),
        tip: tr!("graph-point", ply, x = words::percent(chance), o = words::percent(1.0 - chance)),
        action: Some(Browse::To(ply).into()),
    };
    let points = report.chances(Side::X).iter().enumerate().map(point).collect();
    Graph { label: tr!("graph"), points, shown: review.ply(), guides: None }
}

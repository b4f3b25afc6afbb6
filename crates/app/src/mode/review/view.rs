//! What a review shows.

use ninefold::{Grid, Judgement, Review, ReviewedMove, Side};

use super::Reviewing;
use crate::explanation::Explanation;
use crate::look::Icon;
use crate::mode::context::bar;
use crate::mode::{Context, moves};
use crate::scene::Scene;
use crate::view::{Button, Cell, Graph, GraphPoint, Item, Moves, Table, Tone};
use crate::words::{self, Message};
use crate::{Action, Browse, ReviewAction, learner, msg, tr};

fn line_name(line: usize) -> Message {
    if line == 0 { msg!("line-allowed") } else { msg!("line-better") }
}

pub fn tone(judgement: Judgement) -> Tone {
    match judgement {
        Judgement::Inaccuracy => Tone::Doubtful,
        Judgement::Mistake => Tone::Poor,
        _ => Tone::Bad,
    }
}

pub(super) fn table<G: Grid>(review: &Reviewing<G>, context: &Context) -> Table {
    let (on_board, ply) = (review.on_board(), review.ply());
    let mut scene = Scene { lit: review.line.is_some(), ..Scene::after(&on_board) };
    if let Some(fault) = review.fault().filter(|_| review.line.is_none()) {
        scene.highlight(fault.played(), fault.judgement().map_or(Tone::Good, tone));
        if !review.is_secret() {
            match explanation(review) {
                Some(why) => why.draw(&mut scene),
                None => scene.suggest(&on_board.positions()[ply - 1], fault.best_move()),
            }
        }
    }
    let name = |side| review.record.name(side).to_string();
    let mut status = moves::past(review.record.history(), ply, name);
    if let Some((line, _)) = review.line {
        status = moves::past(&on_board, on_board.moves().len(), |side| side.to_string());
        status.headline = line_name(line).text;
    }
    let mut table = context.table(scene, status);
    table.moves = Some(list(review));
    let close = Button::new(msg!("close-review"), Action::CloseMode).bare(Icon::CLOSE).key("V");
    table.panel.push(Item::Heading(tr!("review"), close));
    let Some(report) = &review.report else {
        let label = tr!("review-progress", share = words::percent(review.progress.into()));
        table.panel.push(Item::Progress(label, review.progress));
        return table;
    };
    table.chance = Some(bar(report.chances(Side::X)[ply]));
    table.panel.extend(match review.focus {
        None => summary(review, report),
        Some(_) => verdict(review),
    });
    table.panel.push(Item::Graph(graph(review, report)));
    if review.focus.is_none() {
        table.panel.push(Item::caption(tr!("tallies")));
        table.panel.push(Item::terms(Side::BOTH.map(|side| {
            let (name, accuracy) =
                (review.record.name(side), words::accuracy(report.accuracy(side)));
            msg!("tally", name, accuracy, faults = words::faults(|it| report.count(side, it)))
        })));
        table.panel.push(Item::note(tr!("fault-signs")));
    }
    let back = Button::new(msg!("summary"), ReviewAction::Summary).icon(Icon::REVIEW);
    let explore = Button::new(msg!("analyse"), Action::Explore).icon(Icon::EXPLORE).key("E");
    table.panel.push(Item::Buttons(match review.focus {
        None => vec![next_mistake(review), explore],
        Some(_) if review.is_secret() => vec![next_mistake(review), back],
        Some(_) => vec![back, explore],
    }));
    table.panel.extend(context.scores_switch());
    table
}

/// Why the move that is shown is at fault.
fn explanation<G: Grid>(review: &Reviewing<G>) -> Option<Explanation<G>> {
    let reason = review.fault()?.reason()?;
    Some(Explanation::of_reason(&review.record.history().positions()[review.ply() - 1], reason))
}

fn next_mistake<G: Grid>(review: &Reviewing<G>) -> Button {
    let next = Button::new(msg!("next-mistake"), ReviewAction::NextMistake).key("M");
    next.enabled(review.next_fault().is_some())
}

/// The moments that decided the game: the learner's own, if they had any.
fn summary<G: Grid>(review: &Reviewing<G>, report: &Review<Cell>) -> Vec<Item> {
    let own = Some(report.deciding_moments(learner(&review.record))).filter(|it| !it.is_empty());
    let moments = own.unwrap_or_else(|| report.deciding_moments(None));
    let winner = review.record.ending().and_then(|ending| ending.outcome().winner());
    let card = match (moments.len(), review.next_fault()) {
        _ if report.is_forced_win() && winner == Some(Side::X) => msg!("forced-win-played"),
        (0, None) => msg!("clean-game"),
        (0, _) => msg!("no-deciding-moment"),
        (count, _) => msg!("deciding-moments", count),
    };
    let button = |&index: &usize| {
        let (ply, sign) =
            (index + 1, report.moves()[index].judgement().map_or("", Judgement::symbol));
        let button = Button::new(msg!("moment", ply, sign), Browse::To(ply));
        if index == moments[0] { button.primary() } else { button }
    };
    let buttons =
        (!moments.is_empty()).then(|| Item::Buttons(moments.iter().map(button).collect()));
    [Item::card(card, Tone::Plain)].into_iter().chain(buttons).collect()
}

/// What the engine makes of the move that is shown.
fn verdict<G: Grid>(review: &Reviewing<G>) -> Vec<Item> {
    let ply = review.ply();
    let try_on = Button::new(msg!("try-from-here"), ReviewAction::TryFromHere).icon(Icon::PLAY);
    let moving_on = Item::Buttons(vec![next_mistake(review).primary(), try_on]);
    let Some(verdict) = review.verdict(ply) else {
        return vec![Item::card(msg!("before-first-move"), Tone::Plain), moving_on];
    };
    let [square, best] = [verdict.played(), verdict.best_move()].map(moves::name::<G>);
    let account = words::account(verdict);
    let Some(judgement) = verdict.judgement() else {
        let (heading, tone) = match verdict.is_dictated() {
            true => (tr!("move-dictated", square), Tone::Plain),
            false if square == best => (tr!("move-best", square), Tone::Good),
            false => (tr!("move-sound", square), Tone::Good),
        };
        return vec![Item::Card(heading, account, tone), moving_on];
    };
    let retry = Button::new(msg!("retry"), ReviewAction::Retry).icon(Icon::UNDO);
    if review.is_secret() {
        let card = Item::Card(tr!("fault-posed", judgement), account, tone(judgement));
        let reveal = Button::new(msg!("show-why"), ReviewAction::Reveal).icon(Icon::HINT);
        return vec![card, Item::Buttons(vec![retry.primary(), reveal])];
    }
    let account = explanation(review).map_or(account, |why| why.text);
    let card = Item::Card(tr!("fault-revealed", judgement, best), account, tone(judgement));
    let mut items = vec![card, Item::Buttons(vec![next_mistake(review).primary(), retry])];
    items.extend((0..2).filter_map(|line| {
        let shown = review.line.filter(|it| it.0 == line).map(|(_, moves)| ply - 1 + moves);
        let action =
            |number: usize| ReviewAction::Line(line, (number + 1).saturating_sub(ply)).into();
        let chips = moves::chips(&review.variation(line)?, shown, action).split_off(ply - 1);
        Some(Item::line(line_name(line), chips))
    }));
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

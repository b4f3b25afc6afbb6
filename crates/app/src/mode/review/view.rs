//! What a review shows.

use ninefold::{Grid, Judgement, Review, ReviewedMove, Side};

use super::Reviewing;
use crate::look::Icon;
use crate::mode::context::bar;
use crate::mode::{Context, moves};
use crate::scene::Scene;
use crate::view::{Button, Cell, Graph, GraphPoint, Item, Moves, Table, Tally, Tone};
use crate::{Action, Command, learner, words};

const LINES: [&str; 2] = ["What it allows", "The better line"];

pub fn tone(judgement: Judgement) -> Tone {
    match judgement {
        Judgement::Inaccuracy => Tone::Doubtful,
        Judgement::Mistake => Tone::Poor,
        _ => Tone::Bad,
    }
}

/// What a move cost and, `with_reason`, why.
pub fn account<G: Grid>(verdict: &ReviewedMove<Cell>, with_reason: bool) -> String {
    let played = moves::name::<G>(verdict.played());
    let reason = verdict.reason().filter(|_| with_reason);
    let reason = reason.map(|reason| format!("Square {played} {reason}.\n")).unwrap_or_default();
    format!("{reason}For {}: from {} to {}.", verdict.side(), verdict.best_score(), verdict.score())
}

pub(super) fn table<G: Grid>(review: &Reviewing<G>, context: &Context) -> Table {
    let (on_board, ply) = (review.on_board(), review.ply());
    let fault = review.fault().filter(|_| review.line.is_none());
    let scene = Scene {
        lit: review.line.is_some(),
        suggested: fault.filter(|_| !review.is_secret()).map(ReviewedMove::best_move),
        flags: Vec::from_iter(fault.and_then(|it| Some((it.played(), tone(it.judgement()?))))),
        ..Scene::after(&on_board)
    };
    let name = |side| review.record.name(side).to_string();
    let mut status = moves::past(review.record.history(), ply, name);
    if let Some((line, _)) = review.line {
        status = moves::past(&on_board, on_board.moves().len(), |side| side.to_string());
        status.headline = LINES[line].to_owned();
    }
    let mut table = context.table(scene, status);
    table.moves = Some(list(review));
    let close = Button::new("Close the review", Command::Close).bare(Icon::Close).key("V");
    table.panel.push(Item::Heading("Review".to_owned(), Some(close)));
    let Some(report) = &review.report else {
        let label = format!("Going through the moves: {:.0}%", 100.0 * review.progress);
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
        table.panel.push(Item::caption("Accuracy and faults"));
        table.panel.extend(Side::BOTH.map(|side| Item::Tally(tally(review, report, side))));
        let signs = Judgement::ALL.iter().map(|it| format!("{} {it}", it.symbol()));
        table.panel.push(Item::note(Vec::from_iter(signs).join("   ")));
    }
    let back = Button::new("Summary", Command::Summary).icon(Icon::Review);
    let explore = Button::new("Analyse", Action::Explore).icon(Icon::Explore).key("E");
    table.panel.push(Item::Buttons(match review.focus {
        None => vec![next_mistake(review), explore],
        Some(_) if review.is_secret() => vec![next_mistake(review), back],
        Some(_) => vec![back, explore],
    }));
    table.panel.extend(context.scores_switch());
    table
}

fn next_mistake<G: Grid>(review: &Reviewing<G>) -> Button {
    let next = Button::new("Next mistake", Command::NextMistake).key("M");
    next.enabled(review.next_fault().is_some())
}

/// The moments that decided the game: the learner's own, if they had any.
fn summary<G: Grid>(review: &Reviewing<G>, report: &Review<Cell>) -> Vec<Item> {
    let own = Some(report.deciding_moments(learner(&review.record))).filter(|it| !it.is_empty());
    let moments = own.unwrap_or_else(|| report.deciding_moments(None));
    let winner = review.record.ending().and_then(|ending| ending.outcome().winner());
    let (heading, text) = match (moments.len(), review.next_fault()) {
        _ if report.is_forced_win() && winner == Some(Side::X) => {
            ("X played its forced win".to_owned(), words::FORCED_WIN)
        }
        (0, None) => ("A clean game".to_owned(), words::NO_MISTAKES),
        (0, _) => ("No moment decided it".to_owned(), "There were only small slips."),
        (count, _) => (words::moments(count), "Pick one to see what happened."),
    };
    let button = |&index: &usize| {
        let sign = report.moves()[index].judgement().map_or("", Judgement::symbol);
        Button::new(format!("Move {}{sign}", index + 1), Command::View(index + 1))
    };
    let mut buttons: Vec<_> = moments.iter().map(button).collect();
    if !buttons.is_empty() {
        buttons[0] = buttons[0].clone().primary();
    }
    let card = Item::Card(heading, text.to_owned(), Tone::Plain);
    [card].into_iter().chain((!buttons.is_empty()).then_some(Item::Buttons(buttons))).collect()
}

/// What the engine makes of the move that is shown.
fn verdict<G: Grid>(review: &Reviewing<G>) -> Vec<Item> {
    let ply = review.ply();
    let try_on = Button::new("Try from here", Command::TryFromHere).icon(Icon::Play);
    let moving_on = Item::Buttons(vec![next_mistake(review).primary(), try_on]);
    let Some(verdict) = review.verdict(ply) else {
        let (heading, text) = ("Before the first move", "Pick a move, or a point of the graph.");
        return vec![Item::Card(heading.to_owned(), text.to_owned(), Tone::Plain), moving_on];
    };
    let [played, best] = [verdict.played(), verdict.best_move()].map(moves::name::<G>);
    let side = review.side_of(ply);
    let Some(judgement) = verdict.judgement() else {
        let (praise, tone) = match verdict.is_dictated() {
            true => ("was dictated, and is not judged", Tone::Plain),
            false if played == best => ("is the best move", Tone::Good),
            false => ("loses little or nothing", Tone::Good),
        };
        let text = format!("For {side}: {}.", verdict.score());
        return vec![Item::Card(format!("{played} {praise}"), text, tone), moving_on];
    };
    let (name, retry) =
        (words::capitalized(judgement.name()), Button::new("Retry", Command::Retry));
    let (retry, text) = (retry.icon(Icon::Undo), account::<G>(verdict, !review.is_secret()));
    if review.is_secret() {
        let card = Item::Card(format!("{name}: can you do better?"), text, tone(judgement));
        let reveal = Button::new("Show why", Command::Reveal).icon(Icon::Hint);
        return vec![card, Item::Buttons(vec![retry.primary(), reveal])];
    }
    let card = Item::Card(format!("{name}: {best} was better"), text, tone(judgement));
    let mut items = vec![card, Item::Buttons(vec![next_mistake(review).primary(), retry])];
    items.extend((0..LINES.len()).filter_map(|line| {
        let shown = review.line.filter(|it| it.0 == line).map(|(_, moves)| ply - 1 + moves);
        let action = |number: usize| Command::Line(line, (number + 1).saturating_sub(ply)).into();
        let chips = moves::chips(&review.variation(line)?, shown, action).split_off(ply - 1);
        Some(Item::Line(LINES[line].to_owned(), chips))
    }));
    items
}

fn list<G: Grid>(review: &Reviewing<G>) -> Moves {
    let mut list = moves::list(review.record.history(), review.ply());
    for chip in &mut list.moves {
        if let Some(judgement) = review.verdict(chip.ply).and_then(ReviewedMove::judgement) {
            chip.sign = Some((judgement.symbol().to_owned(), tone(judgement)));
            chip.label += &format!(", {judgement}");
        }
    }
    list.buttons.iter_mut().for_each(|button| button.enabled |= review.line.is_some());
    list
}

fn graph<G: Grid>(review: &Reviewing<G>, report: &Review<Cell>) -> Graph {
    let point = |(ply, &chance): (usize, &f64)| GraphPoint {
        chance,
        fault: review.verdict(ply).and_then(ReviewedMove::judgement).map(tone),
        tip: format!("Move {ply}: X {:.0}%, O {:.0}%", 100.0 * chance, 100.0 - 100.0 * chance),
        action: Command::View(ply).into(),
    };
    let points = report.chances(Side::X).iter().enumerate().map(point).collect();
    Graph { label: "Graph of the winning chances", points, shown: review.ply() }
}

fn tally<G: Grid>(review: &Reviewing<G>, report: &Review<Cell>, side: Side) -> Tally {
    let count = |judgement| report.count(side, judgement);
    let name = review.record.name(side).to_string();
    let accuracy = words::accuracy(report.accuracy(side));
    Tally {
        label: format!("{name}: accuracy {accuracy}, {}", words::faults(count)),
        counts: Judgement::ALL.iter().map(|&it| (count(it), it.symbol(), tone(it))).collect(),
        side,
        name,
        accuracy,
    }
}

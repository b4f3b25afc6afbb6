//! The person's progress: what to do next, their ratings and their mistakes.

use std::time::Duration;

use ninefold::Role;

use crate::look::Icon;
use crate::progress::{Queue, Rating, rated_levels};
use crate::view::{Graph, GraphPoint, Item, Row, Tone};
use crate::{Action, msg, records, tr, words};

/// The most games that the graph shows.
const PLOTTED: usize = 100;
/// The most kinds of mistake that are listed.
const HABITS: usize = 5;
/// The room above the graph's highest rating and below its lowest.
const MARGIN: f64 = 120.0;
/// The least distance between the lines of two levels, as a share of the graph's height.
const LINE_GAP: f64 = 0.16;

pub(crate) fn view(ratings: &[Rating], queue: &Queue, now: Duration) -> Vec<Item> {
    let mut items = Vec::new();
    for rating in ratings {
        items.extend([Item::Caption(records::variant_title(rating.variant)), card(rating)]);
        items.extend((rating.count() > 0).then(|| Item::Graph(graph(rating))));
        items.push(Item::Row(challenge(rating)));
    }
    items.push(Item::note(tr!("about-rating")));
    items.push(Item::caption(tr!("your-mistakes")));
    items.extend(practice(queue, now).map(Item::Row));
    let (mastered, open): (Vec<_>, Vec<_>) = queue.all().partition(|it| it.is_mastered());
    if let Some(days) = open.iter().map(|it| it.days_left(now)).min().filter(|&days| days > 0) {
        items.push(Item::card(msg!("nothing-due", days), Tone::Good));
    }
    if queue.all().next().is_some() {
        let tally = tr!("practice-tally", open = open.len(), mastered = mastered.len());
        items.push(Item::Text(tally, Tone::Plain));
    }
    items.push(Item::note(tr!("about-practice")));
    let (recurring, total) = (queue.recurring(), queue.all().count());
    items.extend((!recurring.is_empty()).then(|| Item::caption(tr!("recurring-mistakes"))));
    items.extend(recurring.into_iter().take(HABITS).map(|(kind, count)| {
        let label = tr!("recurring-mistake", kind = words::mistake_kind(kind), count, total);
        Item::Progress(label, count as f32 / total as f32)
    }));
    items
}

/// The way to the mistakes that are due, if any are.
pub(crate) fn practice(queue: &Queue, now: Duration) -> Option<Row> {
    let count = queue.due(now).count();
    let row = Row::new(msg!("practice-due", count), (Icon::UNDO, Tone::Poor), Action::Practise);
    (count > 0).then_some(row)
}

/// The way to a game against the level that suits the person.
pub(crate) fn challenge(rating: &Rating) -> Row {
    let ((game, rules), suggested) = (rating.variant, rating.suggested());
    let (level, title) =
        (words::role(Role::Ai(suggested)).text, records::variant_title((game, rules)));
    let action = Action::Challenge(game, rules, suggested);
    Row::new(msg!("suggested-level", level, title), (Icon::PLAY, Tone::Good), action)
}

fn card(rating: &Rating) -> Item {
    let message = match (rating.count(), rating.now()) {
        (0, _) => msg!("no-rating"),
        (count, now) if rating.is_provisional() => msg!("rating-provisional", rating = now, count),
        (count, now) => msg!("rating-settled", rating = now, count),
    };
    Item::card(message, Tone::Plain)
}

fn graph(rating: &Rating) -> Graph {
    let first = rating.count().saturating_sub(PLOTTED);
    let plotted = &rating.history[first..];
    let low = plotted.iter().copied().fold(f64::MAX, f64::min) - MARGIN;
    let high = plotted.iter().copied().fold(0.0, f64::max) + MARGIN;
    let height = |rating: f64| (rating - low) / (high - low);
    let point = |(count, &rating): (usize, &f64)| GraphPoint {
        height: height(rating),
        fault: None,
        tip: tr!("rating-point", count, rating),
        action: None,
    };
    let mut guides = Vec::<(f64, String)>::new();
    for (level, rating) in rated_levels(rating.variant) {
        let lowest = guides.last().map_or(0.0, |below| below.0 + LINE_GAP);
        if (lowest..1.0 - LINE_GAP / 2.0).contains(&height(rating)) {
            let (level, rounded) = (words::role(Role::Ai(level)).text, rating.round());
            guides.push((height(rating), tr!("level-rated", level, rating = rounded)));
        }
    }
    Graph {
        label: tr!("rating-graph", from = plotted[0], to = rating.now()),
        points: (first..).zip(plotted).map(point).collect(),
        shown: plotted.len() - 1,
        guides: Some(guides),
    }
}

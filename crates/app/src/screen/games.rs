//! Lists of games: those that are kept, and those of a file.

use std::time::Duration;

use ninefold::{AnyRecord, GameFile};

use super::paged;
use crate::kept::{self, Kept};
use crate::look::Icon;
use crate::view::{Button, Dialog, Item, Row, Tone};
use crate::{Action, Errand, records, words};

/// The kept games from the `first` on, below the person's record.
pub(crate) fn kept(kept: &Kept, first: usize, now: Duration) -> Vec<Item> {
    if kept.newest_first().len() == 0 {
        return vec![Item::note("Every game that you play is kept here, finished or not.")];
    }
    let mut items = Vec::new();
    for (title, levels) in kept.standings() {
        let standings = levels.into_iter().map(|(level, [won, drawn, lost])| {
            (format!("Against {level}"), format!("{won} won, {drawn} drawn, {lost} lost"))
        });
        items.extend([Item::Caption(title), Item::Terms(standings.collect())]);
    }
    items.push(Item::caption("Games"));
    items.extend(paged(kept.newest_first(), first, |(name, game)| {
        let errand = |errand| Action::Kept(name.clone(), errand);
        let mut row = row(game, errand(Errand::Open));
        row.label.detail.extend(
            Kept::began(name).map(|began| format!(" · {}", ago(now.saturating_sub(began)))),
        );
        row.buttons = vec![
            Button::new("Export this game", errand(Errand::Export)).bare(Icon::Save),
            Button::new("Delete this game", errand(Errand::Delete)).bare(Icon::Delete),
        ];
        Item::Row(row)
    }));
    items.push(Item::Buttons(vec![Button::new("Export all", Action::ExportAll).icon(Icon::Save)]));
    items
}

/// The games of a file from the `first` on.
pub(crate) fn pick(file: &GameFile, first: usize) -> Dialog {
    let items = paged(file.games().iter().enumerate(), first, |(index, game)| {
        let mut row = row(game, Action::Pick(index));
        row.label.text = format!("{}. {}", index + 1, row.label.text);
        Item::Row(row)
    });
    let (title, cancel) = ("Choose a game".to_owned(), Button::new("Cancel", Action::CloseDialog));
    Dialog { title, width: 600.0, items, buttons: vec![cancel] }
}

fn row(game: &AnyRecord, action: Action) -> Row {
    let icon = match kept::result(game) {
        _ if !records::is_over(game) => (Icon::Play, Tone::Doubtful),
        Some((_, 0)) => (Icon::Done, Tone::Good),
        Some((_, 1)) => (Icon::Draw, Tone::Muted),
        Some(_) => (Icon::Close, Tone::Bad),
        None => (Icon::Resign, Tone::Muted),
    };
    let detail = format!("{} · {}", records::progress(game), records::title(game));
    Row::new(words::Message { detail, ..records::pairing(game).into() }, icon, action)
}

fn ago(time: Duration) -> String {
    let minutes = (time.as_secs() / 60) as usize;
    let span = match minutes {
        0 => return "just now".to_owned(),
        1..60 => words::count(minutes, "minute", "minutes"),
        60..1440 => words::count(minutes / 60, "hour", "hours"),
        _ => words::count(minutes / 1440, "day", "days"),
    };
    span + " ago"
}

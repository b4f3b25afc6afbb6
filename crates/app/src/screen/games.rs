//! Lists of games: those of the library, and those of a file.

use std::time::Duration;

use ninefold::{AnyRecord, GameFile, Role};

use super::paged;
use crate::library::{Entry, Library, Owner};
use crate::look::Icon;
use crate::view::{Button, Dialog, Item, Row, Tone};
use crate::{Action, msg, records, tr, words};

/// The games from the `first` on, below the person's record.
pub(crate) fn library(library: &Library, first: usize, now: Duration) -> Vec<Item> {
    let (games, mut items) = (library.listed(), Vec::new());
    if games.is_empty() {
        return vec![Item::note(tr!("no-games"))];
    }
    for (title, levels) in library.record() {
        let term = |(level, [won, drawn, lost]): (_, [usize; 3])| {
            msg!("standing", level = words::role(Role::Ai(level)).text, won, drawn, lost)
        };
        items.extend([Item::Caption(title), Item::terms(levels.into_iter().map(term))]);
    }
    items.push(Item::caption(tr!("games-caption")));
    items.extend(paged(games.into_iter().rev(), first, |game| match library.get(game.id) {
        Some(entry) => Item::Row(entry_row(entry, now)),
        None => Item::note(game.id.to_string()),
    }));
    let export = Button::new(msg!("export-all"), Action::ExportAll).icon(Icon::SAVE);
    items.push(Item::Buttons(vec![export]));
    items
}

/// What ends each list of things that the person would not want to lose.
pub(crate) fn backup() -> [Item; 3] {
    let buttons = vec![
        Button::new(msg!("back-up"), Action::BackUp).icon(Icon::SAVE),
        Button::new(msg!("restore"), Action::Open).icon(Icon::OPEN),
    ];
    let about = msg!("backup-caption");
    [Item::Caption(about.text), Item::note(about.detail), Item::Buttons(buttons)]
}

/// What heads the games in a browser that may delete them.
pub(crate) fn at_risk() -> [Item; 2] {
    let button = Button::new(msg!("back-up-now"), Action::BackUp).icon(Icon::SAVE);
    [Item::note(tr!("storage-at-risk")), Item::Buttons(vec![button])]
}

/// The games of a file from the `first` on.
pub(crate) fn pick(file: &GameFile, first: usize) -> Dialog {
    let about = msg!("pick-game");
    let mut items = vec![Item::note(about.detail)];
    items.extend(paged(file.games().iter().enumerate(), first, |(index, game)| {
        let mut row = row(game, Action::Pick(index));
        row.label.text = format!("{}. {}", file.number_of(index), row.label.text);
        Item::Row(row)
    }));
    let buttons = vec![
        Button::new(msg!("cancel"), Action::CloseDialog),
        Button::new(msg!("add-all"), Action::Confirm),
    ];
    Dialog { title: about.text, width: 600.0, items, buttons }
}

fn entry_row(entry: &Entry, now: Duration) -> Row {
    let mut row = row(&entry.game, Action::OpenGame(entry.id()));
    if let Some((_, result)) = entry.result() {
        row.icon =
            [(Icon::DONE, Tone::Good), (Icon::DRAW, Tone::Muted), (Icon::CLOSE, Tone::Bad)][result];
    }
    let owner = match entry.owner {
        Owner::Me => None,
        Owner::Friend => Some(tr!("owner-friend")),
        Owner::Opened => Some(tr!("owner-opened")),
        Owner::Practice => Some(tr!("owner-practice")),
        Owner::Analysis => Some(tr!("owner-analysis")),
    };
    let age = match now.saturating_sub(Duration::from_millis(entry.began)).as_secs() / 60 {
        count @ 0..60 => tr!("minutes-ago", count),
        minutes @ 60..1440 => tr!("hours-ago", count = minutes / 60),
        minutes => tr!("days-ago", count = minutes / 1440),
    };
    row.label.detail.extend(owner.into_iter().chain([age]).map(|part| format!(" · {part}")));
    row.buttons = vec![
        Button::new(msg!("export-game"), Action::ExportGame(entry.id())).icon(Icon::SAVE).tool(),
        Button::new(msg!("delete-game"), Action::DeleteGame(entry.id())).icon(Icon::DELETE).tool(),
    ];
    row
}

fn row(game: &AnyRecord, action: Action) -> Row {
    let icon = if records::is_over(game) {
        (Icon::RESIGN, Tone::Muted)
    } else {
        (Icon::PLAY, Tone::Doubtful)
    };
    let (players, progress) = (records::pairing(game), records::progress(game));
    Row::new(msg!("game-row", players, progress, title = records::title(game)), icon, action)
}

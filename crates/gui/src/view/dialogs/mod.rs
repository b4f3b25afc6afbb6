//! The dialogs.

mod help;
mod paste;

use std::path::PathBuf;

use eframe::egui::{Id, Key, Modal, ScrollArea, Ui};

use super::theme::{self, BODY, Palette, TITLE};
use super::widgets::{self, Button};
use crate::action::{Action, Dialog, Purpose};

pub fn show(ui: &Ui, dialog: &mut Dialog, actions: &mut Vec<Action>) {
    let (title, width) = match dialog {
        Dialog::Help(_) => ("How to play", 720.0_f32),
        Dialog::Paste { .. } => ("Bring in a position or a game", 600.0),
        Dialog::Path { purpose, .. } => (purpose.title(), 480.0),
        Dialog::ConfirmOverwrite(_) => ("Replace the file?", 420.0),
        Dialog::ConfirmLoad(_) => ("Leave this game?", 420.0),
    };
    let frame = widgets::card(ui).inner_margin(20).shadow(ui.visuals().popup_shadow);
    let modal = Modal::new(Id::unique(("dialog", title))).frame(frame).show(ui, |ui| {
        ui.set_width(width.min(ui.content_rect().width() - 72.0));
        widgets::text(ui, title, theme::bold(TITLE), Palette::of(ui).text);
        match dialog {
            Dialog::Help(page) => help::show(ui, page),
            Dialog::Paste { paste, at_stake } => paste::show(ui, paste, *at_stake),
            Dialog::Path { purpose, path, error } => ask_path(ui, *purpose, path, error.as_deref()),
            Dialog::ConfirmOverwrite(path) => {
                ui.label(format!("{} already exists.", path.display()));
                answers(ui, "Replace", true, || Action::Overwrite(path.clone()))
            }
            Dialog::ConfirmLoad(reading) => {
                ui.label(
                    "It is not finished or saved, and the game that you open takes its place.",
                );
                answers(ui, "Open anyway", true, || Action::Load(reading.clone()))
            }
        }
    });
    let dismissed = modal.should_close().then_some(Action::CloseDialog);
    actions.extend(modal.inner.or(dismissed));
}

/// The part of a dialog that scrolls when the window is low. `fixed` is the height of the rest.
fn scrolling(ui: &mut Ui, fixed: f32, add: impl FnOnce(&mut Ui)) {
    let room = ui.content_rect().height() - fixed;
    ScrollArea::vertical()
        .auto_shrink([false, true])
        .max_height(room)
        .min_scrolled_height(room)
        .show(ui, add);
}

fn ask_path(
    ui: &mut Ui,
    purpose: Purpose,
    path: &mut String,
    error: Option<&str>,
) -> Option<Action> {
    let field = widgets::field(ui, "Path of the file", path, "");
    let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    if ui.memory(|memory| memory.focused().is_none()) {
        field.request_focus();
    }
    if let Some(error) = error {
        widgets::text(ui, error, theme::regular(BODY), Palette::of(ui).bad);
    }
    let (label, action): (_, fn(PathBuf) -> Action) = match purpose {
        Purpose::Open => ("Open", Action::Open),
        Purpose::Save => ("Save", Action::Save),
    };
    let (action, ready) = (|| action(path.trim().into()), !path.trim().is_empty());
    answers(ui, label, ready, action).or((entered && ready).then(action))
}

/// A dialog's last row: Cancel, and the button that goes ahead.
fn answers(ui: &mut Ui, yes: &str, ready: bool, action: impl Fn() -> Action) -> Option<Action> {
    const WIDTH: f32 = 120.0;
    ui.add_space(8.0);
    let row = ui.horizontal(|ui| {
        ui.add_space(ui.available_width() - 2.0 * WIDTH - ui.spacing().item_spacing.x);
        let cancel = Button::new("Cancel").width(WIDTH).clicked(ui).then_some(Action::CloseDialog);
        Button::new(yes).primary().width(WIDTH).enabled(ready).clicked(ui).then(action).or(cancel)
    });
    row.inner
}

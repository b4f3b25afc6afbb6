//! The app's dialogs, and the window's own one that asks for a path.

use eframe::egui::{Id, Key, Modal, ScrollArea, Ui, vec2};
use ninefold_app::view::{Button, Dialog};
use ninefold_app::{Action, msg, tr};

use super::item;
use super::theme::{self, BODY, TITLE, palette};
use super::widgets::{self, HEIGHT};
use crate::system::files::{Prompt, Purpose};

/// The height of a dialog's margins, heading and buttons.
const FRAME_HEIGHT: f32 = 170.0;
const BUTTON_WIDTH: f32 = 130.0;

pub fn show(ui: &Ui, dialog: &Dialog, actions: &mut Vec<Action>) {
    let answer = modal(ui, &dialog.title, dialog.width, |ui| {
        let room = ui.content_rect().height() - FRAME_HEIGHT;
        let area = ScrollArea::vertical().auto_shrink([false, true]);
        area.max_height(room)
            .min_scrolled_height(room)
            .show(ui, |ui| item::column(ui, &dialog.items, actions));
        answers(ui, &dialog.buttons)
    });
    actions.extend(answer);
}

pub fn prompt(ui: &Ui, prompt: &mut Prompt) -> Option<Action> {
    if prompt.exists {
        return modal(ui, &tr!("replace-title"), 420.0, |ui| {
            ui.label(tr!("replace-warning", file = prompt.path));
            answers(ui, &Button::answers(msg!("replace"), true))
        });
    }
    modal(ui, &prompt.purpose.title(), 480.0, |ui| {
        let field = widgets::field(ui, &msg!("file-path"), &mut prompt.path, "");
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if ui.memory(|memory| memory.focused().is_none()) {
            field.request_focus();
        }
        if let Some(error) = &prompt.error {
            widgets::text(ui, error, theme::regular(BODY), palette(ui).bad);
        }
        let yes = if matches!(prompt.purpose, Purpose::Open) {
            msg!("file-open")
        } else {
            msg!("file-save")
        };
        let ready = !prompt.path.trim().is_empty();
        answers(ui, &Button::answers(yes, ready)).or((entered && ready).then_some(Action::Confirm))
    })
}

fn modal(
    ui: &Ui,
    title: &str,
    width: f32,
    add: impl FnOnce(&mut Ui) -> Option<Action>,
) -> Option<Action> {
    let frame = widgets::card(ui).inner_margin(20).shadow(ui.visuals().popup_shadow);
    let modal = Modal::new(Id::unique(("dialog", title))).frame(frame).show(ui, |ui| {
        ui.set_width(width.min(ui.content_rect().width() - 72.0));
        widgets::text(ui, title, theme::bold(TITLE), palette(ui).text);
        add(ui)
    });
    let dismissed = modal.should_close().then_some(Action::CloseDialog);
    modal.inner.or(dismissed)
}

/// A dialog's last row.
fn answers(ui: &mut Ui, buttons: &[Button]) -> Option<Action> {
    ui.add_space(8.0);
    let width = |ui: &Ui, button| widgets::width(ui, button).max(BUTTON_WIDTH);
    let gap = ui.spacing().item_spacing.x;
    let spare =
        buttons.iter().fold(ui.available_width() + gap, |it, one| it - width(ui, one) - gap);
    if spare < 0.0 {
        return widgets::buttons(ui, buttons);
    }
    let row = ui.horizontal(|ui| {
        ui.add_space(spare);
        let press = |it| widgets::button(ui, it, vec2(width(ui, it), HEIGHT));
        buttons.iter().filter_map(press).reduce(|first, _| first)
    });
    row.inner
}

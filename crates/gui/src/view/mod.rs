//! Paints the app's view, and answers with what the person asks for.

mod board;
mod dialog;
mod icons;
mod item;
mod options;
mod overlays;
mod shortcuts;
mod start;
mod table;
mod theme;
mod toolbar;
mod widgets;

use std::time::Duration;

pub use dialog::prompt;
use eframe::egui::{CentralPanel, Margin, ScrollArea, Ui};
pub use icons::window_icon as icon;
use ninefold_app::view::{Item, Screen, View};
use ninefold_app::{Action, Click, Event};
pub use shortcuts::read as shortcuts;
pub use theme::install as install_theme;

/// The width of a list, where there is room.
const LIST_WIDTH: f32 = 680.0;

pub fn show(ui: &mut Ui, view: &View) -> Vec<Event> {
    let mut actions = Vec::new();
    theme::choose(ui, view.theme, view.is_still);
    toolbar::show(ui, &view.toolbar, &mut actions);
    let is_idle =
        ui.memory(|memory| memory.focused().is_none() && memory.top_modal_layer().is_none());
    if is_idle && ui.input(|input| input.key_pressed(eframe::egui::Key::Enter)) {
        actions.extend(view.screen.default_action());
    }
    match &view.screen {
        Screen::Start(start) => start::show(ui, start, &mut actions),
        Screen::Options(options) => options::show(ui, options, &mut actions),
        Screen::Table(table) => table::show(ui, table, &mut actions),
        Screen::Columns(columns) => list(ui, &columns.concat(), view.address.visit, &mut actions),
        Screen::List(items) => list(ui, items, view.address.visit, &mut actions),
    }
    if let Some(dialog) = &view.dialog {
        dialog::show(ui, dialog, &mut actions);
    }
    overlays::show(ui, view.notice.as_ref(), &mut actions);
    let click = click(ui);
    let event = |action| match (action, click) {
        (action @ (Action::Point(_) | Action::Type(..)), _) | (action, None) => Event::Did(action),
        (action, Some(click)) => Event::Clicked(action, click),
    };
    actions.into_iter().map(event).collect()
}

/// This frame's click.
fn click(ui: &Ui) -> Option<Click> {
    ui.input(|input| {
        let at = input.pointer.interact_pos().filter(|_| input.pointer.primary_clicked())?;
        Some(Click { at: at.into(), time: Duration::from_secs_f64(input.time) })
    })
}

/// Each `visit` begins at the top.
fn list(ui: &mut Ui, items: &[Item], visit: u64, actions: &mut Vec<Action>) {
    let frame = widgets::backdrop(ui).inner_margin(Margin::symmetric(16, 8));
    CentralPanel::default().frame(frame).show(ui, |ui| {
        ScrollArea::vertical().id_salt(visit).auto_shrink(false).show(ui, |ui| {
            ui.vertical_centered(|ui| {
                ui.set_max_width(ui.available_width().min(LIST_WIDTH));
                widgets::card(ui).show(ui, |ui| {
                    ui.set_min_width(ui.available_width());
                    item::column(ui, items, actions);
                });
            });
        });
    });
}

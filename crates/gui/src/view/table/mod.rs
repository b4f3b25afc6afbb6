//! A screen with a board: the board, and beside or below it the status and the panel.

mod moves;
mod stage;
mod status;

use eframe::egui::{CentralPanel, Margin, Panel, ScrollArea, Ui};
use ninefold_app::Action;
use ninefold_app::view::{Item, Table};

use super::{item, widgets};

/// The panel's height when it lies below the board.
const LOW_PANEL: f32 = 380.0;
/// The share of such a panel that the moves get.
const MOVES_SHARE: f32 = 0.42;

pub fn show(ui: &mut Ui, table: &Table, actions: &mut Vec<Action>) {
    let (space, frame) = (ui.available_size(), widgets::backdrop(ui));
    let width = (0.3 * space.x).clamp(268.0, 350.0);
    let upright = space.y - LOW_PANEL > space.x - width;
    let margin = Margin { top: 8, ..Margin::same(12) };
    let (panel, panel_margin) = if upright {
        (Panel::bottom("below").exact_size(LOW_PANEL), margin)
    } else {
        (Panel::right("beside").exact_size(width), Margin { left: 0, ..margin })
    };
    let panel = panel.resizable(false).show_separator_line(false);
    panel.frame(frame.inner_margin(panel_margin)).show(ui, |ui| {
        status::show(ui, &table.status);
        widgets::card(ui).inner_margin(12).show(ui, |ui| contents(ui, table, upright, actions));
    });
    let stage = CentralPanel::default().frame(frame.inner_margin(Margin { right: 16, ..margin }));
    stage.show(ui, |ui| stage::show(ui, table, actions));
}

fn contents(ui: &mut Ui, table: &Table, upright: bool, actions: &mut Vec<Action>) {
    let size = ui.available_size();
    ui.set_min_size(size);
    match &table.moves {
        None => scrolling(ui, &table.panel, size.y, actions),
        Some(moves) if upright => {
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| {
                    ui.set_width((1.0 - MOVES_SHARE) * size.x);
                    scrolling(ui, &table.panel, size.y, actions);
                });
                ui.vertical(|ui| moves::show(ui, moves, size.y, actions));
            });
        }
        Some(moves) => {
            let top = ui.cursor().top();
            scrolling(ui, &table.panel, size.y - moves::LEAST_HEIGHT - 8.0, actions);
            moves::show(ui, moves, size.y - (ui.cursor().top() - top), actions);
        }
    }
}

fn scrolling(ui: &mut Ui, items: &[Item], most: f32, actions: &mut Vec<Action>) {
    let area = ScrollArea::vertical().id_salt("panel").auto_shrink([false, true]);
    area.max_height(most).show(ui, |ui| item::column(ui, items, actions));
}

//! The list of moves, and the buttons that go through it.

use eframe::egui::{Align, Align2, Color32, Id, Rect, ScrollArea, Sense, Ui, vec2};
use ninefold::Side;
use ninefold_app::view::{Look, MoveChip, Moves};
use ninefold_app::{Action, tr};

use crate::view::item::entries;
use crate::view::theme::{self, SMALL, palette};
use crate::view::widgets;

const ROW: f32 = 28.0;
/// The buttons, and the gap above them.
const FOOT: f32 = widgets::height(Look::Tool) + 9.0;
/// With room for two rows.
pub const LEAST_HEIGHT: f32 = 2.0 * ROW + 8.0 + FOOT;

pub fn show(ui: &mut Ui, moves: &Moves, height: f32, actions: &mut Vec<Action>) {
    let (palette, height) = (palette(ui), height.max(LEAST_HEIGHT) - FOOT);
    let well = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), height));
    ui.painter().rect_filled(well, 10.0, palette.backdrop);
    if moves.moves.is_empty() {
        let (text, font) = (tr!("no-moves"), theme::regular(13.0));
        ui.painter().text(well.center(), Align2::CENTER_CENTER, text, font, palette.muted);
    }
    let area = ScrollArea::vertical().id_salt("moves").auto_shrink(false).animated(false);
    area.max_height(height)
        .min_scrolled_height(height)
        .show(ui, |ui| list(ui, &moves.moves, height, actions));
    actions.extend(widgets::buttons(ui, &moves.buttons));
}

/// X's moves on the left and O's on the right, each with its number.
fn list(ui: &mut Ui, moves: &[MoveChip], height: f32, actions: &mut Vec<Action>) {
    let gap = usize::from(moves.first().is_some_and(|first| first.side == Side::O));
    let size = vec2(ui.available_width(), ROW * (gap + moves.len()).div_ceil(2) as f32 + 8.0);
    let inside = ui.allocate_exact_size(size, Sense::hover()).0.shrink(4.0);
    let cell = |index: usize| {
        let (place, size) = (gap + index, vec2(inside.width() / 2.0, ROW));
        Rect::from_min_size(inside.min + size * vec2((place % 2) as f32, (place / 2) as f32), size)
    };
    actions
        .extend((0..).zip(moves).filter_map(|(index, mv)| entry(ui, mv, cell(index).shrink(1.0))));

    // Follows the shown move when it or the height changes, and otherwise leaves the scrolling alone.
    let shown = moves.iter().position(|mv| mv.shown).unwrap_or(0);
    let (id, state) = (Id::unique("followed move"), (shown, height as u32));
    if ui.data_mut(|data| data.get_temp(id)) != Some(state) {
        ui.data_mut(|data| data.insert_temp(id, state));
        ui.scroll_to_rect(cell(shown), Some(Align::Center));
    }
}

fn entry(ui: &Ui, mv: &MoveChip, rect: Rect) -> Option<Action> {
    // The buttons below are the keyboard's way through the list.
    let (palette, response) =
        (palette(ui), ui.interact(rect, Id::unique(("move", mv.ply)), Sense::CLICK));
    let fill = if mv.shown { palette.chosen } else { Color32::TRANSPARENT };
    let clicked = entries::chip(ui, &response, mv, fill, 32.0);
    let at = rect.left_center() + vec2(20.0, 0.0);
    ui.painter().text(at, Align2::RIGHT_CENTER, mv.ply, theme::regular(SMALL), palette.muted);
    clicked
}

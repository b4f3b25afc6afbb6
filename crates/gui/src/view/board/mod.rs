//! The board: its picture, and playing on it.

mod canvas;
mod geometry;
mod keys;

use eframe::egui::{CursorIcon, Id, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo};
use geometry::Geometry;
use ninefold_app::Action;
use ninefold_app::view::{Board, Cell};

use super::theme::palette;

/// A still picture.
pub fn picture(ui: &Ui, rect: Rect, board: &Board) {
    canvas::paint(ui, rect, board, false);
}

/// A board that takes clicks and keys.
pub fn show(ui: &mut Ui, rect: Rect, board: &Board, actions: &mut Vec<Action>) {
    keys::steer(ui, board, actions);
    let (geometry, mut hovered, mut focused) = (Geometry::new(rect, board), None, None);
    for square in board.squares() {
        // The board is one stop for the Tab key.
        let sense = if board.cursor == Some(square.cell) { Sense::click() } else { Sense::CLICK };
        let response = ui.interact(geometry.tile(square.cell), id(square.cell), sense);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &square.label));
        actions.extend(response.clicked().then_some(Action::Choose(square.cell)));
        hovered = hovered.or((response.hovered() && square.inviting).then_some(square.cell));
        focused = focused.or(response.has_focus().then_some(square.cell));
    }
    if hovered.is_some() {
        ui.set_cursor_icon(CursorIcon::PointingHand);
    }
    let (pointed, memory) = (hovered.or(focused), Id::unique("pointed"));
    if ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(memory), pointed))
        != pointed
    {
        actions.push(Action::Point(pointed));
    }

    canvas::paint(ui, rect, board, true);
    if let Some(cell) = focused {
        let ring = Stroke::new(2.5, palette(ui).text);
        ui.painter().rect_stroke(
            geometry.tile(cell),
            1.9 * geometry.unit(),
            ring,
            StrokeKind::Outside,
        );
    }
}

fn id(cell: Cell) -> Id {
    Id::unique(("square", cell))
}

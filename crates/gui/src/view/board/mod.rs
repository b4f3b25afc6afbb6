//! The board: its picture, and playing on it.

mod canvas;
mod keys;

use canvas::Canvas;
use eframe::egui::{CursorIcon, Id, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo};
use ninefold_app::view::{Area, Board, Cell};
use ninefold_app::{Action, DrawAction};

use super::theme::palette;

/// A still picture.
pub fn picture(ui: &Ui, rect: Rect, board: &Board) {
    Canvas::new(ui, rect, board, false).paint();
}

/// A board that takes clicks and keys.
pub fn show(ui: &Ui, rect: Rect, board: &Board, actions: &mut Vec<Action>) {
    keys::steer(ui, board, actions);
    let (canvas, mut hovered, mut focused) = (Canvas::new(ui, rect, board, true), None, None);
    let mut under_pointer = None;
    for square in board.squares() {
        // The board is one stop for the Tab key.
        let sense = if board.cursor == Some(square.cell) { Sense::click() } else { Sense::CLICK };
        let response = ui.interact(canvas.rect(Area::Square(square.cell)), id(square.cell), sense);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &square.label));
        actions.extend(response.clicked().then_some(Action::Choose(square.cell)));
        hovered = hovered.or((response.hovered() && square.inviting).then_some(square.cell));
        under_pointer = under_pointer.or(response.contains_pointer().then_some(square.cell));
        focused = focused.or(response.has_focus().then_some(square.cell));
    }
    if hovered.is_some() {
        ui.set_cursor_icon(CursorIcon::PointingHand);
    }
    let dragged_to = draw_arrow(ui, under_pointer, actions);
    let (pointed, memory) = (dragged_to.or(hovered).or(focused), Id::unique("pointed"));
    if ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(memory), pointed))
        != pointed
    {
        actions.push(Action::Point(pointed));
    }

    canvas.paint();
    if let Some(cell) = focused {
        let (tile, ring) = (canvas.rect(Area::Square(cell)), Stroke::new(2.5, palette(ui).text));
        ui.painter().rect_stroke(tile, 1.9 * canvas.unit, ring, StrokeKind::Outside);
    }
}

/// Draws with the right button, and gives the square that the drag has come to.
fn draw_arrow(ui: &Ui, under_pointer: Option<Cell>, actions: &mut Vec<Action>) -> Option<Cell> {
    ui.input(|input| {
        if input.pointer.secondary_pressed() {
            actions.extend(under_pointer.map(|cell| Action::from(DrawAction::From(cell))));
        }
        if input.pointer.secondary_released() {
            actions.push(DrawAction::To(under_pointer).into());
        }
        under_pointer.filter(|_| input.pointer.secondary_down())
    })
}

fn id(cell: Cell) -> Id {
    Id::unique(("square", cell))
}

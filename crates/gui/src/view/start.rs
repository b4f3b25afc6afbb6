//! The start screen: a board, and beside or below it the ways to play.

use eframe::egui::{
    CentralPanel, CursorIcon, Id, Rect, Role, ScrollArea, Sense, Ui, UiBuilder, Vec2, WidgetInfo,
    vec2,
};
use ninefold_app::view::{Item, Start};
use ninefold_app::{Action, msg, tr};

use super::item::{self, entries};
use super::theme::{self, DISPLAY, palette};
use super::{board, widgets};

/// The width of the column, and the most that the board has.
const COLUMN: f32 = 420.0;
const BOARD: f32 = 600.0;
const GAP: f32 = 40.0;

pub fn show(ui: &mut Ui, start: &Start, actions: &mut Vec<Action>) {
    CentralPanel::default().frame(widgets::backdrop(ui).inner_margin(20)).show(ui, |ui| {
        let space = ui.max_rect();
        let is_wide = space.width() > space.height();
        let width = COLUMN.min(if is_wide { 0.62 * space.width() } else { space.width() });
        let (picture, column) = if is_wide {
            let side = (space.width() - width - GAP).min(space.height()).min(BOARD);
            let both = space.shrink2(vec2(space.width() - side - GAP - width, 0.0) / 2.0);
            let centre = both.left_center() + vec2(side / 2.0, 0.0);
            (
                Rect::from_center_size(centre, Vec2::splat(side)),
                both.with_min_x(both.right() - width),
            )
        } else {
            let side = (0.35 * space.height()).min(width);
            let centre = space.center_top() + vec2(0.0, side / 2.0);
            let column = space.shrink2(vec2(space.width() - width, 0.0) / 2.0);
            (
                Rect::from_center_size(centre, Vec2::splat(side)),
                column.with_min_y(space.top() + side + 16.0),
            )
        };
        board::picture(ui, picture, &start.board);
        let response = ui.interact(picture, Id::unique("picture"), Sense::CLICK);
        let name = msg!("board");
        widgets::describe(&response, &name.id, WidgetInfo::labeled(Role::Image, true, &name.text));
        if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
            actions.push(start.action.clone());
        }

        // The column's height in the last frame says how far down it must begin to be centred.
        let memory = Id::unique("start height");
        let height: f32 = ui.data(|data| data.get_temp(memory)).unwrap_or_default();
        let spare = if is_wide { (column.height() - height).max(0.0) } else { 0.0 };
        let column = UiBuilder::new().max_rect(column.with_min_y(column.top() + spare / 2.0));
        let scrolled = ui.scope_builder(column, |ui| {
            ScrollArea::vertical().show(ui, |ui| ways(ui, &start.items, actions)).content_size.y
        });
        if scrolled.inner != height {
            ui.data_mut(|data| data.insert_temp(memory, scrolled.inner));
            ui.request_discard("the start screen has a new height");
        }
    });
}

fn ways(ui: &mut Ui, items: &[Item], actions: &mut Vec<Action>) {
    widgets::text(ui, tr!("motto"), theme::bold(DISPLAY), palette(ui).text);
    ui.add_space(4.0);
    for item in items {
        match item {
            Item::Row(row) => actions.extend(entries::large_row(ui, row)),
            _ => item::column(ui, std::slice::from_ref(item), actions),
        }
    }
}

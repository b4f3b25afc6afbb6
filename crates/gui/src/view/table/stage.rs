//! The board in its place, with the evaluation bar beside it.

use std::f32::consts::FRAC_PI_2;

use eframe::egui::epaint::TextShape;
use eframe::egui::{Id, Rect, Role, Sense, Ui, Vec2, WidgetInfo, pos2, vec2};
use ninefold::Side;
use ninefold_app::Action;
use ninefold_app::view::{Chances, Status, Table};

use crate::view::theme::{self, palette};
use crate::view::{board, icons};

/// The width of the evaluation bar and the gap beside it. It stays free without the bar.
const BAR: f32 = 26.0;
/// The number of marks that fly out of the board at a win.
const SPARKS: u8 = 28;

pub fn show(ui: &mut Ui, table: &Table, actions: &mut Vec<Action>) {
    let space = ui.max_rect();
    let side = (space.width() - BAR).min(space.height()).max(1.0).floor();
    let rect = Rect::from_center_size(space.center() + vec2(BAR, 0.0) / 2.0, Vec2::splat(side));
    board::show(ui, rect, &table.board, actions);
    if let Some(chance) = &table.chance {
        bar(ui, Rect::from_min_size(rect.min - vec2(BAR, 0.0), vec2(14.0, side)), chance);
    }
    sparks(ui, rect, &table.status);
}

/// The winner's marks fly out from the middle of the board, each a golden angle on from the last.
fn sparks(ui: &Ui, board: Rect, status: &Status) {
    let seconds = if status.is_result { theme::duration(ui, 1.1) } else { 0.0 };
    let time = ui.animate_bool_with_time(Id::unique("sparks"), status.is_result, seconds);
    let Some(winner) = status.side.filter(|_| status.is_result && time < 1.0) else { return };
    let color = palette(ui).side(winner).gamma_multiply((4.0 * (1.0 - time)).min(1.0));
    for index in (0..SPARKS).map(f32::from) {
        let distance = (0.15 + 0.011 * index) * (1.0 - (1.0 - time).powi(3)) * board.width();
        let centre = board.center() + distance * Vec2::angled((137.5 * index).to_radians());
        let rect = Rect::from_center_size(centre, 0.05 * board.size());
        icons::mark(ui.painter(), rect, winner, color, 1.0);
    }
}

/// The evaluation bar. From below: X's wins, the draws and O's wins.
fn bar(ui: &Ui, rect: Rect, Chances { parts, label }: &Chances) {
    let (palette, id) = (palette(ui), Id::unique("evaluation"));
    let response = ui.interact(rect, id, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::ProgressIndicator, true, label));
    response.on_hover_text(label);

    for (side, y) in [(Side::O, rect.top() + 7.0), (Side::X, rect.bottom() - 7.0)] {
        icons::small_mark(ui, pos2(rect.center().x, y), 14.0, side);
    }
    let track = rect.shrink2(vec2(0.0, 22.0));
    let mut bottom = track.bottom();
    let seconds = theme::duration(ui, 0.25);
    let colors = [palette.x, palette.muted, palette.o];
    for (index, ((share, words), color)) in parts.iter().zip(colors).enumerate() {
        let share = ui.animate_value_with_time(id.with(index), *share as f32, seconds);
        let part = track.with_min_y(bottom - share * track.height()).with_max_y(bottom);
        bottom = part.top();
        let painter = ui.painter().with_clip_rect(part);
        painter.rect_filled(track, 7.0, color);
        let text = painter.layout_no_wrap(words.clone(), theme::bold(11.0), palette.backdrop);
        let corner = part.center() + vec2(-text.size().y, text.size().x) / 2.0;
        painter.add(TextShape::new(corner, text, palette.backdrop).with_angle(-FRAC_PI_2));
    }
}

//! Who stands better, as a bar.

use eframe::egui::{Id, Rect, Role, Sense, Stroke, Ui, WidgetInfo, vec2};
use ninefold::Side;

use crate::view::icons;
use crate::view::theme::palette;

/// X's share rises from below.
pub fn bar(ui: &Ui, rect: Rect, (chance_of_x, label): &(f64, String)) {
    let (palette, id) = (palette(ui), Id::unique("evaluation"));
    let response = ui.interact(rect, id, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::ProgressIndicator, true, label));
    response.on_hover_text(label);

    let track = rect.shrink2(vec2(2.0, 22.0));
    let share = ui.animate_value_with_time(id, *chance_of_x as f32, 0.25);
    let (upper, lower) = track.split_top_bottom_at_fraction(1.0 - share);
    let ends = [(Side::O, upper, rect.top() + 7.0), (Side::X, lower, rect.bottom() - 7.0)];
    for (side, part, y) in ends {
        let (color, at) = (palette.side(side), (rect.center().x, y).into());
        ui.painter().with_clip_rect(part.expand2(vec2(2.0, -1.0))).rect_filled(track, 5.0, color);
        icons::small_mark(ui.painter(), at, 14.0, side, color);
    }
    ui.painter().hline(rect.x_range().expand(1.0), rect.center().y, Stroke::new(1.5, palette.text));
}

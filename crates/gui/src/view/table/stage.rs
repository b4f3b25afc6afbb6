//! The board in its place, with the state of the game above it and the evaluation bar beside it.

use eframe::egui::{
    Align, Id, Label, Layout, Rect, RichText, Role, Sense, Stroke, Ui, UiBuilder, Vec2, WidgetInfo,
    pos2, vec2,
};
use ninefold::Side;
use ninefold_app::Action;
use ninefold_app::look::Icon;
use ninefold_app::view::{Status, Table};

use crate::view::theme::{self, BODY, SMALL, TITLE, palette};
use crate::view::{board, icons, widgets};

/// The height of the words above the board.
pub const STATUS: f32 = 64.0;
/// The width of the evaluation bar and the gap beside it. It stays free without the bar.
const BAR: f32 = 26.0;

pub fn show(ui: &mut Ui, table: &Table, actions: &mut Vec<Action>) {
    let space = ui.max_rect();
    let side = (space.width() - BAR).min(space.height() - STATUS).max(1.0).floor();
    let rect = Rect::from_center_size(space.center() + vec2(BAR, STATUS) / 2.0, Vec2::splat(side));
    board::show(ui, rect, &table.board, actions);
    if let Some(chance) = &table.chance {
        bar(ui, Rect::from_min_size(rect.min - vec2(BAR, 0.0), vec2(14.0, side)), chance);
    }
    let above = Rect::from_min_max(rect.min - vec2(0.0, STATUS), pos2(space.right(), rect.top()));
    words(ui, above, &table.status);
}

fn words(ui: &mut Ui, rect: Rect, status: &Status) {
    let (palette, emblem) = (palette(ui), rect.min + vec2(18.0, 25.0));
    match status.side {
        Some(side) => icons::small_mark(ui, emblem, 30.0, side),
        None => icons::paint(ui.painter(), Icon::DRAW, emblem, 36.0, palette.muted),
    }
    let lines = UiBuilder::new().max_rect(rect.with_min_x(rect.left() + 46.0));
    let mut ui = ui.new_child(lines.layout(Layout::top_down(Align::Min)));
    ui.spacing_mut().item_spacing.y = 0.0;
    let headline = RichText::new(&status.headline).font(theme::bold(TITLE));
    let headline = widgets::announce(&mut ui, Label::new(headline).truncate());
    if status.thinking {
        widgets::thinking_dots(&ui, headline.right_center() + vec2(18.0, 4.0), palette.text);
    }
    let color = if status.refused { palette.bad } else { palette.muted };
    let fits = |size| {
        let line = ui.painter().layout_no_wrap(status.detail.clone(), theme::regular(size), color);
        line.size().x <= ui.available_width()
    };
    let font = theme::regular(if fits(BODY) { BODY } else { SMALL });
    widgets::announce(
        &mut ui,
        Label::new(RichText::new(&status.detail).font(font).color(color)).wrap(),
    );
}

/// The evaluation bar. X's share rises from below.
fn bar(ui: &Ui, rect: Rect, (chance_of_x, label): &(f64, String)) {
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
        icons::small_mark(ui, at, 14.0, side);
    }
    ui.painter().hline(rect.x_range().expand(1.0), rect.center().y, Stroke::new(1.5, palette.text));
}

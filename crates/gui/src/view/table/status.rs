//! The words on how the game stands.

use eframe::egui::{Id, Label, Rect, Role, Sense, StrokeKind, Ui, UiBuilder, WidgetInfo, vec2};
use ninefold_app::look::Icon;
use ninefold_app::view::Status;

use crate::view::theme::{self, BODY, CARD_RADIUS, LEAD, SMALL, TITLE, mix, palette};
use crate::view::{icons, widgets};

/// It is fixed, so that the buttons below do not move as the words change.
const HEIGHT: f32 = 88.0;

pub fn show(ui: &mut Ui, status: &Status) {
    let (palette, (_, rect)) = (palette(ui), ui.allocate_space(vec2(ui.available_width(), HEIGHT)));
    banner(ui, rect, status);
    let emblem = rect.left_center() + vec2(28.0, 0.0);
    match status.side {
        Some(side) => icons::small_mark(ui, emblem, 32.0, side),
        None => icons::paint(ui.painter(), Icon::DRAW, emblem, 36.0, palette.muted),
    }

    let room = rect.with_min_x(rect.left() + 56.0).with_max_x(rect.right() - 8.0);
    let color = if status.refused { palette.bad } else { mix(palette.muted, palette.text, 0.5) };
    let lay_out = |(large, small)| {
        let lines = [
            (&status.headline, theme::bold(large), palette.text, 30.0),
            (&status.detail, theme::regular(small), color, 0.0),
        ];
        lines.map(|(text, font, color, dots)| {
            ui.painter().layout(text.clone(), font, color, room.width() - dots)
        })
    };
    // The largest type in which all of it fits.
    let mut sizes = [(TITLE, BODY), (LEAD, SMALL)].into_iter().map(lay_out);
    let fitting = sizes.find(|[first, second]| first.size().y + second.size().y <= HEIGHT);
    let [headline, detail] = fitting.unwrap_or_else(|| lay_out((BODY, 10.5)));
    let top = room.center().y - (headline.size().y + detail.size().y) / 2.0;
    let mut ui = ui.new_child(UiBuilder::new().max_rect(room.with_min_y(top)));
    ui.spacing_mut().item_spacing.y = 0.0;
    let headline = widgets::announce(&mut ui, Label::new(headline));
    if status.thinking {
        widgets::thinking_dots(&ui, headline.right_center() + vec2(18.0, 4.0), palette.text);
    }
    widgets::announce(&mut ui, Label::new(detail));
}

/// The ground of a result. It takes the focus, which the end of the game may leave with no control.
fn banner(ui: &Ui, rect: Rect, status: &Status) {
    let (palette, id) = (palette(ui), Id::unique("result"));
    let was_result = ui.data_mut(|data| {
        std::mem::replace(data.get_temp_mut_or_default::<bool>(id), status.is_result)
    });
    if !status.is_result {
        return;
    }
    let colors = status.side.map(|side| (palette.wash(side)[1], palette.side(side)));
    let (fill, edge) = colors.unwrap_or((palette.raised, palette.muted));
    ui.painter().rect(rect, CARD_RADIUS, fill, (1.5, edge), StrokeKind::Inside);
    let response = ui.interact(rect, id, Sense::focusable_noninteractive());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &status.headline));
    if !was_result && ui.memory(|memory| memory.top_modal_layer().is_none()) {
        response.request_focus();
    }
}

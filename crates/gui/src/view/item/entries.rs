//! The entries of lists: rows, players and moves.

use eframe::egui::{
    Align2, Color32, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};
use ninefold_app::Action;
use ninefold_app::view::{MoveChip, Row, SeatCard};

use crate::view::icons;
use crate::view::theme::{self, BODY, RADIUS, SMALL, mix, palette};
use crate::view::widgets;

pub fn row(ui: &mut Ui, row: &Row) -> Option<Action> {
    sized_row(ui, row, BODY, 8.0)
}

/// A row of the start screen.
pub fn large_row(ui: &mut Ui, row: &Row) -> Option<Action> {
    sized_row(ui, row, 17.0, 10.0)
}

/// It is as high as its words need, with `padding` above and below them.
fn sized_row(ui: &mut Ui, row: &Row, size: f32, padding: f32) -> Option<Action> {
    let Row { icon: (icon, tone), label, action, buttons, is_primary } = row;
    let palette = palette(ui);
    let [fill, accent, ink, quiet] = match is_primary {
        true => [palette.good, palette.panel, palette.panel, palette.panel],
        false => [palette.raised, palette.tone(*tone), palette.text, palette.muted],
    };
    let whole = ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        let taken: f32 = buttons.iter().map(|it| widgets::width(ui, it)).sum();
        let (width, indent) = (ui.available_width() - taken, 3.4 * size);
        let lines =
            [(&label.text, theme::bold(size), ink), (&label.detail, theme::regular(SMALL), quiet)];
        let [title, detail] = lines.map(|(text, font, color)| {
            ui.painter().layout(text.clone(), font, color, width - indent - 10.0)
        });
        let height = title.size().y + detail.size().y + 2.0 * padding;
        let (rect, response) = ui.allocate_exact_size(vec2(width, height), Sense::click());
        let name = format!("{}. {}", label.text, label.detail);
        widgets::describe(&response, &label.id, WidgetInfo::labeled(Role::Button, true, name));
        widgets::surface(ui, &response, fill, RADIUS);
        if !is_primary && !response.has_focus() {
            ui.painter().rect_stroke(rect, RADIUS, (1.0, palette.line), StrokeKind::Inside);
        }
        let at = rect.left_center() + vec2(indent / 2.0, 0.0);
        icons::paint(ui.painter(), *icon, at, 1.45 * size, accent);
        let corner = rect.min + vec2(indent, padding);
        ui.painter().galley(corner + vec2(0.0, title.size().y), detail, quiet);
        ui.painter().galley(corner, title, ink);
        buttons.iter().fold(response.clicked().then(|| action.clone()), |clicked, it| {
            widgets::button(ui, it, vec2(widgets::width(ui, it), height)).or(clicked)
        })
    });
    whole.inner
}

pub fn seat(ui: &mut Ui, seat: &SeatCard) {
    let (palette, side) = (palette(ui), seat.side);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 54.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &seat.label));

    let (painter, color) = (ui.painter(), palette.side(side));
    let light = ui.animate_bool(response.id, seat.active);
    let (fill, edge) =
        (mix(palette.raised, palette.wash(side)[1], light), color.gamma_multiply(light));
    painter.rect(rect, 10.0, fill, Stroke::new(1.5, edge), StrokeKind::Inside);
    icons::small_mark(ui, rect.left_center() + vec2(26.0, 0.0), 24.0, side);
    let mut right = rect.right() - 14.0;
    if let Some(wins) = seat.wins {
        let (at, font) = ((right, rect.center().y).into(), theme::bold(24.0));
        right = painter.text(at, Align2::RIGHT_CENTER, wins, font, palette.text).left();
    }
    if let Some(clock) = &seat.clock {
        let (at, font) = ((right - 18.0, rect.center().y).into(), theme::bold(18.0));
        let ink = if seat.active { palette.text } else { palette.muted };
        right = painter.text(at, Align2::RIGHT_CENTER, clock, font, ink).left();
    }
    let words = rect.with_min_x(rect.left() + 50.0).with_max_x(right - 8.0);
    widgets::titled(ui, words, &seat.name, &seat.role, (15.0, SMALL));
}

/// A label, and then moves that flow as words do.
pub fn line(ui: &mut Ui, label: &str, moves: &[MoveChip]) -> Option<Action> {
    let flow = ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(3.0);
        ui.set_row_height(24.0);
        widgets::note(ui, format!("{label} "));
        moves.iter().fold(None, |clicked, mv| {
            let fill = if mv.shown { palette(ui).wash(mv.side)[0] } else { palette(ui).raised };
            let response = ui.allocate_response(vec2(43.0, 24.0), Sense::click());
            chip(ui, &response, mv, fill, 10.0).or(clicked)
        })
    });
    flow.inner
}

/// Paints a move where `response` lies, with its mark `indent` from the left.
pub fn chip(
    ui: &Ui,
    response: &Response,
    mv: &MoveChip,
    fill: Color32,
    indent: f32,
) -> Option<Action> {
    let info = WidgetInfo::selected(Role::Button, true, mv.shown, &mv.label.text);
    widgets::describe(response, &mv.label.id, info);
    widgets::surface(ui, response, fill, 6);
    let (palette, at) = (palette(ui), |x| response.rect.left_center() + vec2(indent + x, 0.0));
    icons::small_mark(ui, at(0.0), 10.0, mv.side);
    let font = if mv.shown { theme::bold(BODY) } else { theme::regular(BODY) };
    ui.painter().text(at(10.0), Align2::LEFT_CENTER, &mv.name, font, palette.text);
    if let Some((sign, tone)) = &mv.sign {
        ui.painter().text(
            at(32.0),
            Align2::LEFT_CENTER,
            sign,
            theme::bold(BODY),
            palette.tone(*tone),
        );
    }
    response.clicked().then(|| mv.action.clone())
}

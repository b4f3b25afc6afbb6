//! The entries of lists: rows, players and moves.

use eframe::egui::{
    Align2, Color32, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};
use ninefold_app::Action;
use ninefold_app::view::{MoveChip, Row, SeatCard};

use crate::view::icons;
use crate::view::theme::{self, BODY, RADIUS, SMALL, mix, palette};
use crate::view::widgets::{self, HEIGHT};

pub fn row(
    ui: &mut Ui,
    Row { icon: (icon, tone), label, action, buttons }: &Row,
) -> Option<Action> {
    let whole = ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        let (palette, width) = (palette(ui), ui.available_width() - HEIGHT * buttons.len() as f32);
        let (rect, response) = ui.allocate_exact_size(vec2(width, 52.0), Sense::click());
        let name = format!("{}. {}", label.text, label.detail);
        widgets::describe(&response, &label.id, WidgetInfo::labeled(Role::Button, true, name));
        widgets::surface(ui, &response, palette.raised, RADIUS);
        let at = rect.left_center() + vec2(24.0, 0.0);
        icons::paint(ui.painter(), *icon, at, 20.0, palette.tone(*tone));
        let words = rect.shrink2(vec2(10.0, 0.0)).with_min_x(rect.left() + 48.0);
        widgets::titled(ui, words, &label.text, &label.detail, (BODY, SMALL));
        let (clicked, size) = (response.clicked().then(|| action.clone()), Vec2::splat(HEIGHT));
        buttons.iter().fold(clicked, |clicked, it| widgets::button(ui, it, size).or(clicked))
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
        (mix(palette.raised, palette.wash(side)[1], 0.8 * light), color.gamma_multiply(light));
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

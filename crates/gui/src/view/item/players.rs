//! The players: their seats in a game, and their tallies in a review.

use eframe::egui::{Align2, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};
use ninefold_app::view::{SeatCard, Tally};

use crate::view::theme::{self, BODY, SMALL, mix, palette};
use crate::view::{icons, widgets};

pub fn seat(ui: &mut Ui, seat: &SeatCard) {
    let (palette, side) = (palette(ui), seat.side);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 54.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &seat.label));

    let (painter, color) = (ui.painter(), palette.side(side));
    let light = ui.animate_bool(response.id, seat.active);
    let (fill, edge) =
        (mix(palette.raised, palette.wash(side)[1], 0.8 * light), color.gamma_multiply(light));
    painter.rect(rect, 10.0, fill, Stroke::new(1.5, edge), StrokeKind::Inside);
    icons::small_mark(painter, rect.left_center() + vec2(26.0, 0.0), 24.0, side, color);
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
    let left = rect.left_center() + vec2(50.0, 0.0);
    let (above, below, width) =
        (left - vec2(0.0, 9.0), left + vec2(0.0, 10.0), right - left.x - 8.0);
    widgets::clipped_line(ui, above, width, &seat.name, theme::bold(15.0), palette.text);
    widgets::clipped_line(ui, below, width, &seat.role, theme::regular(SMALL), palette.muted);
}

pub fn tally(ui: &mut Ui, tally: &Tally) {
    const COLUMN: f32 = 36.0;
    const ACCURACY: f32 = 40.0;
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 18.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &tally.label));
    response.on_hover_text(&tally.label);

    let (palette, painter, at) = (palette(ui), ui.painter(), |x| rect.left_center() + vec2(x, 0.0));
    let counts = rect.width() - COLUMN * tally.counts.len() as f32;
    icons::small_mark(painter, at(10.0), 13.0, tally.side, palette.side(tally.side));
    let room = counts - ACCURACY - 24.0;
    widgets::clipped_line(ui, at(24.0), room, &tally.name, theme::regular(BODY), palette.text);
    painter.text(
        at(counts),
        Align2::RIGHT_CENTER,
        &tally.accuracy,
        theme::bold(BODY),
        palette.text,
    );
    for (&(count, sign, tone), column) in tally.counts.iter().zip(0_u8..) {
        let x = counts + COLUMN * f32::from(column) + 21.0;
        let [digits, ink] =
            if count == 0 { [palette.muted; 2] } else { [palette.text, palette.tone(tone)] };
        painter.text(at(x), Align2::RIGHT_CENTER, count, theme::regular(BODY), digits);
        painter.text(at(x + 3.0), Align2::LEFT_CENTER, sign, theme::bold(SMALL), ink);
    }
}

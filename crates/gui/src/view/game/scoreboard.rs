//! The two players and the running score.

use eframe::egui::{Align2, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};
use ninefold::{Grid, Seat};

use crate::model::{Session, capitalized};
use crate::view::theme::{self, Palette, SMALL, mix};
use crate::view::{icons, widgets};

pub fn show<G: Grid>(ui: &mut Ui, session: &Session<G>) {
    let game = session.game();
    let winner = game.ending().and_then(|ending| ending.outcome().winner());
    if session.retried().is_some() {
        widgets::caption(ui, "A retry, which does not count");
    }
    for seat in game.seats() {
        let active = session.mover().or(winner) == Some(seat.side());
        player(ui, seat, active, session.retried().is_none());
    }
    match game.draws() {
        0 => {}
        1 => widgets::note(ui, "1 game drawn"),
        draws => widgets::note(ui, format!("{draws} games drawn")),
    }
}

fn player<G: Grid>(ui: &mut Ui, seat: &Seat<G>, active: bool, scored: bool) {
    let (palette, side, name) = (Palette::of(ui), seat.side(), seat.name().as_str());
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 54.0), Sense::hover());
    let role = match seat.role() {
        ninefold::Role::Ai(level) => format!("Computer, {level}"),
        other => capitalized(other.name()),
    };
    let label = format!("{name} plays {side}. {role}. Wins: {}", seat.wins());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &label));

    let (painter, color) = (ui.painter(), palette.side(side));
    let light = ui.animate_bool(response.id, active);
    let (fill, edge) =
        (mix(palette.raised, palette.wash(side)[1], 0.8 * light), color.gamma_multiply(light));
    painter.rect(rect, 10.0, fill, Stroke::new(1.5, edge), StrokeKind::Inside);
    icons::small_mark(painter, rect.left_center() + vec2(26.0, 0.0), 24.0, side, color);
    let mut right = rect.right() - 14.0;
    if scored {
        let (at, font) = ((right, rect.center().y).into(), theme::bold(24.0));
        right = painter.text(at, Align2::RIGHT_CENTER, seat.wins(), font, palette.text).left();
    }
    let left = rect.left_center() + vec2(50.0, 0.0);
    let (above, below, width) =
        (left - vec2(0.0, 9.0), left + vec2(0.0, 10.0), right - left.x - 8.0);
    widgets::clipped_line(ui, above, width, name, theme::bold(15.0), palette.text);
    widgets::clipped_line(ui, below, width, &role, theme::regular(SMALL), palette.muted);
}

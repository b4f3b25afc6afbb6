//! Things to pick: the entries of a list, and the moves of a line.

use eframe::egui::{Align2, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use ninefold_app::Action;
use ninefold_app::view::{MoveChip, Row};
use ninefold_app::words::Message;

use crate::view::icons;
use crate::view::theme::{self, BODY, RADIUS, SMALL, palette};
use crate::view::widgets::{self, HEIGHT};

const ROW: f32 = 52.0;

pub fn row(ui: &mut Ui, row: &Row) -> Option<Action> {
    let whole = ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        let (palette, width) =
            (palette(ui), ui.available_width() - HEIGHT * row.buttons.len() as f32);
        let (rect, response) = ui.allocate_exact_size(vec2(width, ROW), Sense::click());
        let (Message { id, text, detail }, (icon, tone)) = (&row.label, row.icon);
        let name = format!("{text}. {detail}");
        widgets::describe(&response, id, WidgetInfo::labeled(Role::Button, true, name));
        widgets::surface(ui, &response, palette.raised, RADIUS);
        let (at, room) = (|right, down| rect.left_center() + vec2(right, down), width - 58.0);
        icons::paint(ui.painter(), icon, at(24.0, 0.0), 20.0, palette.tone(tone));
        widgets::clipped_line(ui, at(48.0, -9.0), room, text, theme::bold(BODY), palette.text);
        let font = theme::regular(SMALL);
        widgets::clipped_line(ui, at(48.0, 10.0), room, detail, font, palette.muted);
        let clicked = response.clicked().then(|| row.action.clone());
        row.buttons
            .iter()
            .fold(clicked, |clicked, it| widgets::button(ui, it, Vec2::splat(HEIGHT)).or(clicked))
    });
    whole.inner
}

pub fn line(ui: &mut Ui, label: &str, moves: &[MoveChip]) -> Option<Action> {
    let flow = ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(3.0);
        ui.set_row_height(24.0);
        widgets::note(ui, format!("{label} "));
        moves.iter().fold(None, |clicked, mv| chip(ui, label, mv).or(clicked))
    });
    flow.inner
}

fn chip(ui: &mut Ui, line: &str, chip: &MoveChip) -> Option<Action> {
    let (rect, response) = ui.allocate_exact_size(vec2(40.0, 24.0), Sense::click());
    let (palette, name) = (palette(ui), format!("{line}: {}", chip.label.text));
    let info = WidgetInfo::selected(Role::Button, true, chip.shown, name);
    widgets::describe(&response, &chip.label.id, info);
    let fill = if chip.shown { palette.wash(chip.side)[0] } else { palette.raised };
    widgets::surface(ui, &response, fill, 6);
    let at = |x| rect.left_center() + vec2(x, 0.0);
    icons::small_mark(ui.painter(), at(10.0), 9.0, chip.side, palette.side(chip.side));
    let font = if chip.shown { theme::bold(13.0) } else { theme::regular(13.0) };
    ui.painter().text(at(19.0), Align2::LEFT_CENTER, &chip.name, font, palette.text);
    response.clicked().then(|| chip.action.clone())
}

//! Choosing one of several things.

use eframe::egui::{
    Align2, Color32, Pos2, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2,
};
use ninefold_app::Action;
use ninefold_app::view::Choice;

use crate::view::theme::{self, BODY, RADIUS, SMALL, mix, palette};
use crate::view::widgets::{self, HEIGHT, describe, surface, titled};

/// Tells screen readers that `response` is a choice with this name, and returns its action if it
/// is clicked.
pub fn offer(response: &Response, choice: &Choice, name: &str) -> Option<Action> {
    let info = WidgetInfo::selected(Role::RadioButton, true, choice.chosen, name);
    describe(response, &choice.label.id, info);
    response.clicked().then(|| choice.action.clone())
}

pub fn radio(ui: &Ui, centre: Pos2, on: bool) {
    let palette = palette(ui);
    let ring = if on { palette.x } else { mix(palette.line, palette.muted, 0.5) };
    ui.painter().circle_stroke(centre, 7.0, Stroke::new(1.5, ring));
    if on {
        ui.painter().circle_filled(centre, 4.0, palette.x);
    }
}

/// Choices that fill the width, in as many rows as their words need. Screen readers hear `what`
/// before each.
pub fn segments(ui: &mut Ui, what: &str, choices: &[Choice]) -> Option<Action> {
    let (palette, width, height) = (palette(ui), ui.available_width(), HEIGHT - 6.0);
    let least = Vec::from_iter(choices.iter().map(|choice| {
        let text = choice.label.text.clone();
        ui.painter().layout_no_wrap(text, theme::bold(13.0), palette.text).size().x + 8.0
    }));
    let rows = widgets::rows(&least, width - 6.0, 0.0);
    let (_, track) = ui.allocate_space(vec2(width, height * rows.len() as f32 + 6.0));
    ui.painter().rect_filled(track, RADIUS, palette.raised);
    let mut places = Vec::new();
    for (row, widths) in rows.into_iter().enumerate() {
        let mut corner = track.min + vec2(3.0, 3.0 + height * row as f32);
        for width in widths {
            places.push(Rect::from_min_size(corner, vec2(width, height)));
            corner.x += width;
        }
    }
    let mut clicked = None;
    for (index, (choice, rect)) in choices.iter().zip(places).enumerate() {
        let response = ui.interact(rect, ui.scope_id().with((what, index)), Sense::click());
        clicked = offer(&response, choice, &format!("{what}: {}", choice.label.text)).or(clicked);
        let (fill, ink, font) = if choice.chosen {
            (palette.chosen, palette.text, theme::bold(13.0))
        } else {
            (Color32::TRANSPARENT, palette.muted, theme::regular(13.0))
        };
        surface(ui, &response, fill, RADIUS - 2);
        if choice.chosen {
            let edge = Stroke::new(1.0, mix(palette.line, palette.muted, 0.4));
            ui.painter().rect_stroke(rect, RADIUS - 2, edge, StrokeKind::Inside);
        }
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, &choice.label.text, font, ink);
    }
    clicked
}

/// A column of choices, each with its detail.
pub fn options(ui: &mut Ui, what: &str, choices: &[Choice]) -> Option<Action> {
    let palette = palette(ui);
    let option = |ui: &mut Ui, choice: &Choice| {
        let (width, font) = (ui.available_width(), theme::regular(SMALL));
        let detail =
            ui.painter().layout(choice.label.detail.clone(), font, palette.muted, width - 46.0);
        let height = 36.0 + if detail.text().is_empty() { 0.0 } else { detail.size().y };
        let (rect, response) = ui.allocate_exact_size(vec2(width, height), Sense::click());
        let fill = if choice.chosen { palette.raised } else { Color32::TRANSPARENT };
        surface(ui, &response, fill, RADIUS);
        let (words, label) =
            (rect.shrink2(vec2(8.0, 0.0)).with_min_x(rect.left() + 38.0), &choice.label);
        let corner = titled(ui, words, &label.text, &label.detail, (BODY, SMALL));
        radio(ui, corner + vec2(-19.0, 10.0), choice.chosen);
        offer(&response, choice, &format!("{what}: {}. {}", label.text, label.detail))
    };
    let column = ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        choices.iter().fold(None, |clicked, choice| option(ui, choice).or(clicked))
    });
    column.inner
}

/// A labelled switch that fills the width.
pub fn switch(ui: &mut Ui, choice: &Choice) -> Option<Action> {
    let (label, on) = (&choice.label.text, choice.chosen);
    let palette = palette(ui);
    let width = ui.available_width();
    let words =
        ui.painter().layout(label.clone(), theme::regular(BODY), palette.text, width - 54.0);
    let (rect, response) =
        ui.allocate_exact_size(vec2(width, words.size().y + 11.0), Sense::click());
    describe(&response, &choice.label.id, WidgetInfo::selected(Role::Switch, true, on, label));
    surface(ui, &response, Color32::TRANSPARENT, RADIUS);
    let (painter, slide) = (ui.painter(), ui.animate_bool_responsive(response.id, on));
    let track = Rect::from_center_size(rect.right_center() - vec2(23.0, 0.0), vec2(38.0, 20.0));
    painter.rect_filled(track, 10.0, mix(palette.line, palette.good, slide));
    let knob = track.left_center() + vec2(10.0 + 18.0 * slide, 0.0);
    painter.circle_filled(knob, 7.0, mix(palette.muted, palette.panel, slide));
    painter.galley(rect.min + vec2(4.0, 5.5), words, palette.text);
    response.clicked().then(|| choice.action.clone())
}

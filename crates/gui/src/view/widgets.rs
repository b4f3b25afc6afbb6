//! The controls. Each takes the keyboard's focus and has a name for screen readers.

use eframe::egui::{
    Align2, Color32, CursorIcon, FontId, Frame, Label, Margin, Pos2, Rect, Response, RichText,
    Role, Sense, Stroke, StrokeKind, TextEdit, Ui, Vec2, WidgetInfo, pos2, text, vec2,
};

use super::icons::Icon;
use super::theme::{self, BODY, CARD_RADIUS, Palette, RADIUS, SMALL, mix};

/// The height of a control.
pub const HEIGHT: f32 = 34.0;

#[derive(Clone, Copy, PartialEq)]
enum Look {
    Plain,
    Primary,
    /// Only the icon, with the label as its tooltip.
    Bare,
    /// The icon above the label.
    Stacked,
}

#[must_use]
pub struct Button<'a> {
    label: &'a str,
    icon: Option<Icon>,
    look: Look,
    key: Option<&'a str>,
    size: Option<Vec2>,
    enabled: bool,
}

impl<'a> Button<'a> {
    pub fn new(label: &'a str) -> Button<'a> {
        Button { label, icon: None, look: Look::Plain, key: None, size: None, enabled: true }
    }

    pub fn bare(icon: Icon, label: &'a str) -> Button<'a> {
        Button { look: Look::Bare, ..Button::new(label).icon(icon).size(Vec2::splat(HEIGHT)) }
    }

    pub fn stacked(self) -> Button<'a> {
        Button { look: Look::Stacked, ..self }
    }

    pub fn primary(self) -> Button<'a> {
        Button { look: Look::Primary, ..self }
    }

    pub fn icon(self, icon: Icon) -> Button<'a> {
        Button { icon: Some(icon), ..self }
    }

    /// The key that does the same, for the tooltip.
    pub fn key(self, key: &'a str) -> Button<'a> {
        Button { key: Some(key), ..self }
    }

    pub fn size(self, size: Vec2) -> Button<'a> {
        Button { size: Some(size), ..self }
    }

    pub fn width(self, width: f32) -> Button<'a> {
        let height = if self.look == Look::Stacked { 52.0 } else { HEIGHT };
        self.size(vec2(width, height))
    }

    pub fn enabled(self, enabled: bool) -> Button<'a> {
        Button { enabled, ..self }
    }

    pub fn clicked(self, ui: &mut Ui) -> bool {
        ui.add_enabled(self.enabled, |ui: &mut Ui| self.show(ui)).clicked()
    }

    fn show(&self, ui: &mut Ui) -> Response {
        let palette = Palette::of(ui);
        let (fill, ink, font) = match self.look {
            Look::Plain => (palette.raised, palette.text, theme::regular(BODY)),
            Look::Primary => (palette.text, palette.panel, theme::bold(BODY)),
            Look::Bare => (Color32::TRANSPARENT, palette.muted, theme::regular(BODY)),
            Look::Stacked => (palette.raised, palette.text, theme::regular(SMALL)),
        };
        let label = ui.painter().layout_no_wrap(self.label.to_owned(), font, ink);
        let content = label.size().x + if self.icon.is_some() { 24.0 } else { 0.0 };
        let size = self.size.unwrap_or(vec2(content + 28.0, HEIGHT));
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, self.enabled, self.label));
        surface(ui, &response, fill, RADIUS);
        if fill == palette.raised && !response.has_focus() {
            ui.painter().rect_stroke(rect, RADIUS, (1.0, palette.line), StrokeKind::Inside);
        }

        let (centre, left) = (rect.center(), rect.center().x - content / 2.0);
        let (icon_at, label_at) = match self.look {
            Look::Bare => (centre, None),
            Look::Stacked => (centre - vec2(0.0, 9.0), Some(centre + vec2(0.0, 13.0))),
            Look::Plain | Look::Primary => {
                let middle = left + content - label.size().x / 2.0;
                (pos2(left + 8.0, centre.y), Some(pos2(middle, centre.y)))
            }
        };
        if let Some(icon) = self.icon {
            icon.paint(ui.painter(), icon_at, 17.0, ink);
        }
        if let Some(at) = label_at {
            ui.painter().galley(at - label.size() / 2.0, label, ink);
        }
        match self.key {
            Some(key) => response.on_hover_text(format!("{}  ({key})", self.label)),
            None if self.look == Look::Bare => response.on_hover_text(self.label),
            None => response,
        }
    }
}

/// The background of anything that can be clicked, with its hover and its focus ring.
pub fn surface(ui: &Ui, response: &Response, fill: Color32, radius: u8) {
    let palette = Palette::of(ui);
    ui.painter().rect_filled(response.rect, radius, fill);
    if response.hovered() {
        let press = if response.is_pointer_button_down_on() { 0.2 } else { 0.1 };
        ui.painter().rect_filled(response.rect, radius, palette.muted.gamma_multiply(press));
        ui.set_cursor_icon(CursorIcon::PointingHand);
    }
    if response.has_focus() {
        let ring = Stroke::new(2.0, palette.good);
        ui.painter().rect_stroke(response.rect, radius, ring, StrokeKind::Middle);
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}

/// Tells screen readers that `response` is one of several choices.
pub fn describe_choice(response: &Response, chosen: bool, name: &str) {
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, chosen, name));
}

/// A row of choices that fills the width. Screen readers hear `what` before each.
pub fn segments<T: Copy + PartialEq>(
    ui: &mut Ui,
    what: &str,
    value: &mut T,
    choices: impl IntoIterator<Item = (T, impl AsRef<str>)>,
) {
    let palette = Palette::of(ui);
    let (track, _) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::hover());
    ui.painter().rect_filled(track, RADIUS, palette.raised);
    let measure = |label: &str| {
        ui.painter().layout_no_wrap(label.to_owned(), theme::bold(13.0), palette.text).size().x
    };
    let choices: Vec<_> = choices.into_iter().collect();
    let mut rest = track.shrink(3.0);
    let labels: f32 = choices.iter().map(|(_, label)| measure(label.as_ref())).sum();
    let padding = (rest.width() - labels) / choices.len() as f32;
    for (choice, label) in &choices {
        let label = label.as_ref();
        let rect = rest.with_max_x(rest.left() + measure(label) + padding);
        rest.min.x = rect.right();
        let response = ui.interact(rect, ui.scope_id().with((what, label)), Sense::click());
        if response.clicked() {
            *value = *choice;
            ui.request_repaint();
        }
        let chosen = *value == *choice;
        describe_choice(&response, chosen, &format!("{what}: {label}"));
        let (fill, ink, font) = if chosen {
            (palette.chosen, palette.text, theme::bold(13.0))
        } else {
            (Color32::TRANSPARENT, palette.muted, theme::regular(13.0))
        };
        surface(ui, &response, fill, RADIUS - 2);
        if chosen {
            let edge = Stroke::new(1.0, mix(palette.line, palette.muted, 0.4));
            ui.painter().rect_stroke(rect, RADIUS - 2, edge, StrokeKind::Inside);
        }
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, label, font, ink);
    }
}

/// A labelled switch that fills the width. Says whether it was clicked.
pub fn switch(ui: &mut Ui, label: &str, on: bool) -> bool {
    let palette = Palette::of(ui);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 30.0), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Switch, true, on, label));
    surface(ui, &response, Color32::TRANSPARENT, RADIUS);
    let (painter, slide) = (ui.painter(), ui.animate_bool_responsive(response.id, on));
    let track = Rect::from_center_size(rect.right_center() - vec2(23.0, 0.0), vec2(38.0, 20.0));
    painter.rect_filled(track, 10.0, mix(palette.line, palette.good, slide));
    let knob = track.left_center() + vec2(10.0 + 18.0 * slide, 0.0);
    painter.circle_filled(knob, 7.0, mix(palette.muted, palette.panel, slide));
    let start = rect.left_center() + vec2(4.0, 0.0);
    painter.text(start, Align2::LEFT_CENTER, label, theme::regular(BODY), palette.text);
    response.clicked()
}

/// A one-line text field that fills the width.
pub fn field(ui: &mut Ui, name: &str, text: &mut String, hint: &str) -> Response {
    let edit =
        TextEdit::singleline(text).hint_text(hint.to_owned()).margin(Margin::symmetric(10, 7));
    ui.add(edit.desired_width(f32::INFINITY)).accessible_name(name)
}

/// Text that wraps.
pub fn text(ui: &mut Ui, text: impl Into<String>, font: FontId, color: Color32) {
    ui.add(Label::new(RichText::new(text).font(font).color(color)).wrap());
}

/// A quiet line of explanation.
pub fn note(ui: &mut Ui, note: impl Into<String>) {
    text(ui, note, theme::regular(13.0), Palette::of(ui).muted);
}

/// The title of a group of controls.
pub fn caption(ui: &mut Ui, caption: &str) {
    let caption = RichText::new(caption.to_uppercase()).font(theme::bold(11.0));
    ui.label(caption.color(Palette::of(ui).muted).extra_letter_spacing(0.8));
}

/// Paints one line that starts at `left`, cut short with an ellipsis at `width`.
pub fn clipped_line(ui: &Ui, left: Pos2, width: f32, line: &str, font: FontId, color: Color32) {
    let mut job = text::LayoutJob::simple_singleline(line.to_owned(), font, color);
    job.wrap = text::TextWrapping::truncate_at_width(width);
    let galley = ui.painter().layout_job(job);
    ui.painter().galley(left - vec2(0.0, galley.size().y / 2.0), galley, color);
}

pub fn card(ui: &Ui) -> Frame {
    let palette = Palette::of(ui);
    let frame = Frame::new().fill(palette.panel).corner_radius(CARD_RADIUS);
    frame.stroke(Stroke::new(1.0, mix(palette.panel, palette.line, 0.7))).inner_margin(16)
}

/// The width of each of `count` controls that share a row.
pub fn share(ui: &Ui, count: u8) -> f32 {
    let gaps = ui.spacing().item_spacing.x * f32::from(count - 1);
    ((ui.available_width() - gaps) / f32::from(count)).floor()
}

/// Three dots that pulse in turn. They move whenever something else redraws the window.
pub fn thinking_dots(ui: &Ui, centre: Pos2, color: Color32) {
    let time = ui.input(|input| input.time);
    for dot in [-1.0_f32, 0.0, 1.0] {
        let pulse = (time * 6.0 - f64::from(dot)).sin() as f32;
        let color = color.gamma_multiply(0.65 + 0.35 * pulse);
        ui.painter().circle_filled(centre + vec2(8.0 * dot, 0.0), 2.5, color);
    }
}

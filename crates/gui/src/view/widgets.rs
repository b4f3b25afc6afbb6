//! The controls. Each takes the keyboard's focus and has a name for screen readers.

use eframe::egui::{
    Color32, CursorIcon, FontId, Frame, Label, Margin, Pos2, Rect, Response, RichText, Role, Sense,
    Stroke, StrokeKind, TextEdit, Ui, Vec2, WidgetInfo, accesskit, pos2, text, vec2,
};
use ninefold_app::Action;
use ninefold_app::view::{Button, Look};
use ninefold_app::words::Message;

use super::icons;
use super::theme::{self, BODY, CARD_RADIUS, RADIUS, SMALL, mix, palette};

/// The height of a control.
pub const HEIGHT: f32 = 34.0;

/// Buttons that share the width, in as many rows as their words need. Returns the action of the one
/// that is clicked.
pub fn buttons(ui: &mut Ui, buttons: &[Button]) -> Option<Action> {
    let height = buttons.iter().map(|it| height(it.look)).fold(HEIGHT, f32::max);
    let least = Vec::from_iter(buttons.iter().map(|it| least_width(ui, it)));
    let (mut buttons, mut clicked) = (buttons.iter(), None);
    for widths in rows(&least, ui.available_width(), ui.spacing().item_spacing.x) {
        // They are laid out from the left, so that Tab takes them in reading order.
        ui.horizontal(|ui| {
            for (width, it) in widths.into_iter().zip(&mut buttons) {
                clicked = button(ui, it, vec2(width, height)).or(clicked.take());
            }
        });
    }
    clicked
}

/// The height of a button.
pub const fn height(look: Look) -> f32 {
    match look {
        Look::Stacked => 52.0,
        Look::Tool => 44.0,
        Look::Plain | Look::Primary | Look::Bare | Look::Link => HEIGHT,
    }
}

/// The widths of controls that need the `least` ones, in as few rows as fit into `width`. Those of a
/// row are equally wide if that is enough for each, and otherwise share what is to spare.
pub fn rows(least: &[f32], width: f32, gap: f32) -> Vec<Vec<f32>> {
    let room = |row: &[f32]| width - gap * (row.len() as f32 - 1.0);
    let spare = |row: &[f32]| room(row) - row.iter().sum::<f32>();
    let mut lengths = (1..=least.len()).map(|rows| least.len().div_ceil(rows));
    let length = lengths.find(|&it| least.chunks(it).all(|row| spare(row) >= 0.0)).unwrap_or(1);
    let shares = |row: &[f32]| {
        let (equal, extra) = (room(row) / row.len() as f32, spare(row) / row.len() as f32);
        let is_equal = row.iter().all(|&it| it <= equal);
        row.iter().map(|it| if is_equal { equal } else { it + extra }).map(f32::floor).collect()
    };
    least.chunks(length).map(shares).collect()
}

/// The width of a button with room to spare.
pub fn width(ui: &Ui, button: &Button) -> f32 {
    least_width(ui, button) + if button.look == Look::Tool { 14.0 } else { 44.0 }
}

/// The width that a button's words need.
fn least_width(ui: &Ui, button: &Button) -> f32 {
    let (_, ink, font) = style(ui, button.look);
    let label = ui.painter().layout_no_wrap(button.label.text.clone(), font, ink);
    if button.look == Look::Bare { HEIGHT } else { label.size().x + 8.0 }
}

/// A button's fill, ink and font.
fn style(ui: &Ui, look: Look) -> (Color32, Color32, FontId) {
    let palette = palette(ui);
    match look {
        Look::Plain => (palette.raised, palette.text, theme::regular(BODY)),
        Look::Primary => (palette.good, palette.panel, theme::bold(BODY)),
        Look::Bare | Look::Tool => (Color32::TRANSPARENT, palette.muted, theme::regular(SMALL)),
        Look::Stacked => (palette.raised, palette.text, theme::regular(SMALL)),
        Look::Link => (Color32::TRANSPARENT, palette.good, theme::bold(BODY)),
    }
}

/// Returns its action if it is clicked.
pub fn button(ui: &mut Ui, button: &Button, size: Vec2) -> Option<Action> {
    let response = ui.add_enabled(button.enabled, |ui: &mut Ui| paint_button(ui, button, size));
    response.clicked().then(|| button.action.clone())
}

fn paint_button(ui: &mut Ui, button: &Button, size: Vec2) -> Response {
    let (palette, (fill, ink, font)) = (palette(ui), style(ui, button.look));
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    let Message { id, text, .. } = &button.label;
    describe(&response, id, WidgetInfo::labeled(Role::Button, button.enabled, text));
    surface(ui, &response, fill, RADIUS);
    if fill == palette.raised && !response.has_focus() {
        ui.painter().rect_stroke(rect, RADIUS, (1.0, palette.line), StrokeKind::Inside);
    }

    let label = ui.painter().layout(text.clone(), font, ink, size.x);
    // In a narrow place the words matter more than the icon.
    let is_beside = matches!(button.look, Look::Plain | Look::Primary | Look::Link);
    let icon = button.icon.filter(|_| !is_beside || label.size().x + 34.0 <= size.x);
    let content = label.size().x + if icon.is_some() { 24.0 } else { 0.0 };
    let centre = rect.center();
    let left = if button.look == Look::Link { rect.left() + 4.0 } else { centre.x - content / 2.0 };
    let (icon_at, label_at) = match button.look {
        Look::Bare => (centre, None),
        Look::Stacked | Look::Tool => (centre - vec2(0.0, 9.0), Some(centre + vec2(0.0, 13.0))),
        Look::Plain | Look::Primary | Look::Link => {
            let middle = left + content - label.size().x / 2.0;
            (pos2(left + 8.0, centre.y), Some(pos2(middle, centre.y)))
        }
    };
    if let Some(icon) = icon {
        icons::paint(ui.painter(), icon, icon_at, 17.0, ink);
    }
    if let Some(at) = label_at {
        ui.painter().galley(at - label.size() / 2.0, label, ink);
    }
    match button.key {
        Some(key) => response.on_hover_text(format!("{text}  ({})", ninefold_app::words::key(key))),
        None if button.look == Look::Bare => response.on_hover_text(text),
        None => response,
    }
}

/// Tells screen readers what a control is, and gives it the id by which tests find it.
pub fn describe(response: &Response, id: &str, info: WidgetInfo) {
    response.widget_info(|| info.clone());
    response.ctx.accesskit_node_builder(response.id, |node| node.set_author_id(id));
}

/// The background of anything that can be clicked, with its hover and its focus ring.
pub fn surface(ui: &Ui, response: &Response, fill: Color32, radius: u8) {
    let palette = palette(ui);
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

/// A one-line text field that fills the width.
pub fn field(ui: &mut Ui, name: &Message, text: &mut String, hint: &str) -> Response {
    let edit =
        TextEdit::singleline(text).hint_text(hint.to_owned()).margin(Margin::symmetric(10, 7));
    named(ui.add(edit.desired_width(f32::INFINITY)), name)
}

/// Gives one of egui's own widgets a name for screen readers, and its id.
pub fn named(response: Response, name: &Message) -> Response {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_author_id(&*name.id));
    response.accessible_name(&name.text)
}

/// Text that wraps.
pub fn text(ui: &mut Ui, text: impl Into<String>, font: FontId, color: Color32) {
    ui.add(Label::new(RichText::new(text).font(font).color(color)).wrap());
}

/// A quiet line of explanation.
pub fn note(ui: &mut Ui, note: impl Into<String>) {
    text(ui, note, theme::regular(13.0), palette(ui).muted);
}

/// The title of a group of controls.
pub fn caption(ui: &mut Ui, caption: &str) {
    let caption = RichText::new(caption.to_uppercase()).font(theme::bold(11.0));
    ui.label(caption.color(palette(ui).muted).extra_letter_spacing(0.8));
}

/// A text that screen readers announce when it changes.
pub fn announce(ui: &mut Ui, label: Label) -> Rect {
    let response = ui.add(label);
    ui.accesskit_node_builder(response.id, |node| node.set_live(accesskit::Live::Polite));
    response.rect
}

/// Paints a title in bold and a muted detail below it, in the middle of the height of `rect`. What
/// does not fit there is cut short. Returns the title's top left.
pub fn titled(ui: &Ui, rect: Rect, title: &str, detail: &str, (large, small): (f32, f32)) -> Pos2 {
    let lay_out = |line: &str, font, color, max_rows| {
        let mut job = text::LayoutJob::simple(line.to_owned(), font, color, rect.width());
        (job.wrap.max_rows, job.wrap.break_anywhere) = (max_rows, max_rows == 1);
        ui.painter().layout_job(job)
    };
    let (palette, title_rows) = (palette(ui), if rect.height() > 5.0 * large { 2 } else { 1 });
    let title = lay_out(title, theme::bold(large), palette.text, title_rows);
    let rows = ((rect.height() - title.size().y) / (1.4 * small)) as usize;
    let detail = lay_out(detail, theme::regular(small), palette.muted, rows.max(1));
    let below = if detail.text().is_empty() { 0.0 } else { detail.size().y };
    let corner = rect.left_center() - vec2(0.0, (title.size().y + below) / 2.0);
    ui.painter().galley(corner + vec2(0.0, title.size().y), detail, palette.muted);
    ui.painter().galley(corner, title, palette.text);
    corner
}

/// The ground of a screen.
pub fn backdrop(ui: &Ui) -> Frame {
    Frame::new().fill(palette(ui).backdrop)
}

pub fn card(ui: &Ui) -> Frame {
    let palette = palette(ui);
    let frame = Frame::new().fill(palette.panel).corner_radius(CARD_RADIUS);
    frame.stroke(Stroke::new(1.0, mix(palette.panel, palette.line, 0.7))).inner_margin(16)
}

/// Three dots that pulse in turn. They are drawn seldom, to leave the time to the search.
pub fn thinking_dots(ui: &Ui, centre: Pos2, color: Color32) {
    let is_still = theme::duration(ui, 1.0) == 0.0;
    if !is_still {
        ui.request_repaint_after_secs(0.12);
    }
    let time = if is_still { 0.0 } else { ui.input(|input| input.time) };
    for dot in [-1.0_f32, 0.0, 1.0] {
        let pulse = (time * 6.0 - f64::from(dot)).sin() as f32;
        let color = color.gamma_multiply(0.65 + 0.35 * pulse);
        ui.painter().circle_filled(centre + vec2(8.0 * dot, 0.0), 2.5, color);
    }
}

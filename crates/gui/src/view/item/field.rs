//! A text field.

use eframe::egui::{
    Key, KeyboardShortcut, Modifiers, Response, ScrollArea, Sense, TextEdit, Ui, vec2,
};
use ninefold_app::Action;
use ninefold_app::view::Field;

use crate::view::{icons, widgets};

pub fn show(ui: &mut Ui, field: &Field, actions: &mut Vec<Action>) {
    let mut text = field.text.clone();
    let enter = ui.input(|input| input.key_pressed(Key::Enter) && !input.modifiers.shift);
    let response = ui.push_id(&field.name.id, |ui| match field.lines {
        1 => ui.horizontal(|ui| one_line(ui, field, &mut text)).inner,
        _ => many_lines(ui, field, &mut text),
    });
    let response = response.inner;
    actions.extend(field.id.filter(|_| response.changed()).map(|id| Action::Type(id, text)));
    if enter && (response.lost_focus() || response.has_focus()) {
        actions.extend(field.submit.clone());
    }
    if ui.memory(|memory| {
        memory.focused().is_none() && memory.top_modal_layer() == Some(ui.layer_id())
    }) {
        response.request_focus();
    }
}

fn one_line(ui: &mut Ui, field: &Field, text: &mut String) -> Response {
    if let Some(side) = field.side {
        let (rect, _) = ui.allocate_exact_size(vec2(30.0, widgets::HEIGHT), Sense::hover());
        icons::small_mark(ui, rect.center(), 22.0, side);
    }
    widgets::field(ui, &field.name, text, &field.hint)
}

/// Where Enter submits, Shift+Enter begins a new line.
fn many_lines(ui: &mut Ui, field: &Field, text: &mut String) -> Response {
    let held = if field.submit.is_some() { Modifiers::SHIFT } else { Modifiers::NONE };
    let edit = TextEdit::multiline(text)
        .hint_text(field.hint.clone())
        .return_key(KeyboardShortcut::new(held, Key::Enter))
        .desired_width(f32::INFINITY)
        .desired_rows(field.lines)
        .margin(8);
    let area = ScrollArea::vertical().max_height(96.0);
    area.show(ui, |ui| widgets::named(ui.add(edit), &field.name)).inner
}

//! Keys and pastes that mean the same wherever the focus is.

use eframe::egui::{self, Event as Input, Ui};
use ninefold_app::keys::{self, Key};
use ninefold_app::view::Screen;
use ninefold_app::{Action, Event, words};
use ninefold_files::MAX_FILE_BYTES;

use super::theme;

/// What this frame's input asks for. A dialog keeps the keys to itself, but not a paste.
pub fn read(ui: &Ui, screen: &Screen, in_dialog: bool) -> Vec<Event> {
    let (typing, shown) = (ui.text_edit_focused(), theme::shown(ui));
    let action = |input: &Input| match input {
        Input::Paste(text) if !typing => Some(Action::Paste(text.clone())),
        _ if in_dialog => None,
        Input::Key { key, pressed: true, modifiers, .. } if !modifiers.alt => {
            let (command, shift) = (modifiers.command, modifiers.shift);
            keys::action(Key { name: key.name(), command, shift, typing }, screen, shown)
        }
        Input::Copy if !typing => Some(Action::CopyPosition),
        _ => None,
    };
    let is_oversized = |input: &mut Input| matches!(input, Input::Paste(text) if text.len() as u64 > MAX_FILE_BYTES);
    let refusal = |_| Event::Problem(words::too_long(MAX_FILE_BYTES));
    // A field takes held keys as typing, but for Enter.
    let is_held = |input: &Input| match input {
        Input::Key { key, repeat: true, modifiers, .. } if *key != egui::Key::Tab => {
            (!typing || *key == egui::Key::Enter) && !keys::repeats(key.name(), modifiers.command)
        }
        _ => false,
    };
    ui.input_mut(|input| {
        input.events.retain(|input| !is_held(input));
        let mut events: Vec<_> = input.events.extract_if(.., is_oversized).map(refusal).collect();
        events.extend(input.events.iter().filter_map(action).map(Event::Did));
        events
    })
}

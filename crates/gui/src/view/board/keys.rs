//! Playing by keyboard.

use eframe::egui::{Event, FocusDirection, Key, Ui};
use ninefold_app::Action;
use ninefold_app::view::Board;

use super::id;

/// Turns this frame's keys into actions, and keeps the focus on the board's cursor.
pub fn steer(ui: &Ui, board: &Board, actions: &mut Vec<Action>) {
    if ui.memory(|memory| !memory.is_above_modal_layer(ui.layer_id())) || ui.text_edit_focused() {
        return;
    }
    let focused = ui.memory(|memory| memory.focused());
    let mut on_board = board.squares().any(|square| Some(id(square.cell)) == focused);
    let is_free = |on_board: bool| on_board || focused.is_none() || board.cursor.is_none();
    let before = actions.len();
    for event in ui.input(|input| input.events.clone()) {
        match (&event, plain_key(&event).and_then(|key| board.arrow(key.name(), on_board))) {
            (Event::Text(text), _) if text.chars().all(|c| c.is_ascii_digit()) => {
                actions.extend(text.chars().map(Action::Digit));
            }
            (_, Some(action)) if is_free(on_board) => actions.push(action),
            _ if is_choice(&event) && on_board => actions.push(Action::ChooseAtCursor),
            // The first key only shows where the cursor is.
            _ if is_choice(&event) && focused.is_none() => actions.push(Action::Steer(0, 0)),
            _ => continue,
        }
        on_board |= matches!(actions.last(), Some(Action::Steer(..) | Action::Digit(_)));
    }
    ui.memory_mut(|memory| match (board.cursor, focused) {
        (Some(cursor), _) if on_board && focused != Some(id(cursor)) => {
            memory.request_focus(id(cursor))
        }
        (None, Some(square)) if on_board => memory.surrender_focus(square),
        _ => {}
    });
    if actions.len() > before {
        // Or egui would move the focus for an arrow, and take Enter for a click on that square.
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        ui.input_mut(|input| input.events.retain(|event| !is_choice(event)));
    }
}

/// The key that `event` presses by itself.
fn plain_key(event: &Event) -> Option<Key> {
    match event {
        Event::Key { key, pressed: true, modifiers, .. } if modifiers.is_none() => Some(*key),
        _ => None,
    }
}

fn is_choice(event: &Event) -> bool {
    matches!(plain_key(event), Some(Key::Enter | Key::Space))
}

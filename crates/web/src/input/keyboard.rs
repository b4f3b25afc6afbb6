//! From a key to the app's action.

use ninefold_app::keys::{self, Key};
use ninefold_app::view::View;
use ninefold_app::{Action, Theme};
use web_sys::KeyboardEvent;

use crate::focus::SQUARE;
use crate::is_on;

/// What a key does, or `None` if it is left to the browser and the focused control.
pub fn action(event: &KeyboardEvent, view: &View, shown: Theme) -> Option<Action> {
    let (command, typing) = (event.ctrl_key() || event.meta_key(), super::is_typing(event));
    let (key, place) = (event.key(), event.code());
    let name = keys::latin(&key, &place);
    if event.repeat() && !keys::repeats(name, command) {
        // The browser itself would press the control that has the focus.
        if name == "Enter" && !is_on(event, "textarea") {
            event.prevent_default();
        }
        return None;
    }
    if view.dialog.is_some() || event.alt_key() || event.is_composing() {
        return None;
    }
    match (name, name.parse::<char>()) {
        // Fields and radio buttons have their own use for the arrows.
        (arrow, _) if arrow.starts_with("Arrow") => {
            let board =
                view.screen.board().filter(|_| !command && !is_on(event, "input, textarea"));
            board?.arrow(arrow, is_on(event, SQUARE))
        }
        ("Enter", _) if typing || is_on(event, "button") => None,
        ("Enter", _) => view.screen.default_action(),
        (_, Ok(digit @ '0'..='9')) => {
            view.screen.board().filter(|_| !command && !typing).map(|_| Action::Digit(digit))
        }
        (name, _) => keys::action(
            Key { name, command, shift: event.shift_key(), typing },
            &view.screen,
            shown,
        ),
    }
}

//! From a key to the app's action.

use ninefold_app::keys::{self, Key};
use ninefold_app::view::View;
use ninefold_app::{Action, Theme};
use web_sys::KeyboardEvent;

use crate::focus::SQUARE;
use crate::{find, is_on};

/// What a key does, or `None` if it is left to the browser and the focused control.
pub fn action(event: &KeyboardEvent, view: &View, shown: Theme) -> Option<Action> {
    let menu = find::<web_sys::Element>(":popover-open");
    if view.dialog.is_some() || menu.is_some() || event.alt_key() || event.is_composing() {
        return None;
    }
    let (command, typing) = (event.ctrl_key() || event.meta_key(), super::is_typing(event));
    // Fields and radio buttons have their own use for the arrows.
    let arrow = |way| {
        let board = view.screen.board().filter(|_| !command && !is_on(event, "input, textarea"))?;
        board.arrow(way, is_on(event, SQUARE))
    };
    let key = match event.key().as_str() {
        "ArrowUp" => return arrow((-1, 0)),
        "ArrowDown" => return arrow((1, 0)),
        "ArrowLeft" => return arrow((0, -1)),
        "ArrowRight" => return arrow((0, 1)),
        "Enter" if typing || is_on(event, "button") => return None,
        "Enter" => return view.screen.default_action(),
        // Where there is no board, these scroll.
        "Home" | "End" | "PageUp" | "PageDown" if view.screen.board().is_none() => return None,
        "Home" => Key::Home,
        "End" => Key::End,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        "F1" => Key::F1,
        "Escape" => Key::Escape,
        other => match other.parse::<char>().ok()? {
            digit @ '0'..='9' => {
                let is_free = !command && !typing && view.screen.board().is_some();
                return is_free.then_some(Action::Digit(digit));
            }
            letter => Key::Letter(letter.to_ascii_lowercase()),
        },
    };
    keys::action(key, command, event.shift_key(), typing, shown)
}

//! Keys that mean the same wherever the focus is.

use crate::view::{Item, Screen};
use crate::{Action, AnalysisAction, Browse, Page, PlayAction, Setting, Theme};

/// A key that was pressed while no dialog was open.
#[derive(Clone, Copy, Debug)]
pub struct Key<'a> {
    /// As a browser or egui has it, in either case: `z`, `PageUp`, `F1` or `Escape`.
    pub name: &'a str,
    /// Whether Ctrl was held, or Command on macOS.
    pub command: bool,
    /// Whether Shift was held.
    pub shift: bool,
    /// Whether a text field has the focus.
    pub typing: bool,
}

/// What a key asks for. `shown` is the theme that is in effect.
pub fn action(key: Key, screen: &Screen, shown: Theme) -> Option<Action> {
    let name = match (key.name.to_ascii_uppercase(), key.command) {
        (name, true) if key.shift && name == "Z" => "Ctrl+Y".to_owned(),
        (name, true) => format!("Ctrl+{name}"),
        (name, false) => name,
    };
    Some(match name.as_str() {
        "Ctrl+N" => Action::Show(Page::Start),
        "Ctrl+O" => Action::Open,
        "Ctrl+S" => Action::Save,
        "F1" => Action::Help(None),
        "ESCAPE" => Action::CloseNotice,
        _ if key.typing => return None,
        _ if let Some(action) = button_with(&name, screen) => action,
        "A" => Action::SwitchScores,
        "E" => Action::Explore,
        "H" => Action::Hint,
        "L" => Action::Share,
        "N" => Action::Show(Page::Start),
        "T" => Setting::Theme(Some(shown.other())).into(),
        // Where there is no board, the rest are left to scroll.
        _ if screen.board().is_none() => return None,
        "V" => PlayAction::Review.into(),
        "Ctrl+Z" => AnalysisAction::Undo.into(),
        "HOME" => Browse::To(0).into(),
        "PAGEUP" => Browse::By(-1).into(),
        "PAGEDOWN" | "Ctrl+Y" => Browse::By(1).into(),
        "END" => Browse::To(usize::MAX).into(),
        _ => return None,
    })
}

/// Whether a key goes on acting while it is held. Only those that steer or step do: any other would
/// act on whatever its first press has brought up.
pub fn repeats(name: &str, command: bool) -> bool {
    match name.to_ascii_uppercase().trim_start_matches("ARROW") {
        "UP" | "DOWN" | "LEFT" | "RIGHT" | "PAGEUP" | "PAGEDOWN" => true,
        "Z" | "Y" => command,
        _ => false,
    }
}

/// A key's name in a layout of any script. `place` is where it lies, such as `KeyH`, which counts if
/// it types no Latin letter.
pub fn latin<'a>(name: &'a str, place: &'a str) -> &'a str {
    place.strip_prefix("Key").filter(|_| !name.is_ascii()).unwrap_or(name)
}

/// A mode's own keys are those that its buttons name.
fn button_with(key: &str, screen: &Screen) -> Option<Action> {
    let Screen::Table(table) = screen else { return None };
    let mut buttons = table.panel.iter().flat_map(|item| match item {
        Item::Heading(_, close) => std::slice::from_ref(close),
        Item::Buttons(buttons) => buttons,
        _ => &[],
    });
    buttons.find(|button| button.key == Some(key)).map(|button| button.action.clone())
}

//! Keys that mean the same wherever the focus is.

use crate::{Action, Command, Page, Theme};

/// A key that may be a shortcut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is named as on the keyboard")]
pub enum Key {
    /// In lower case.
    Letter(char),
    Home,
    End,
    PageUp,
    PageDown,
    F1,
    Escape,
}

/// What a key asks for while no dialog is open. `command` is Ctrl, or Command on macOS. `typing`
/// is whether a text field has the focus, and `shown` the theme that is in effect.
pub fn action(key: Key, command: bool, shift: bool, typing: bool, shown: Theme) -> Option<Action> {
    Some(match (key, command) {
        (Key::Letter('n'), true) => Action::Show(Page::Start),
        (Key::Letter('o'), true) => Action::Open,
        (Key::Letter('s'), true) => Action::Save,
        (Key::F1, false) => Action::Help(None),
        (Key::Escape, false) => Action::CloseNotice,
        _ if typing => return None,
        (Key::Letter('z'), true) if shift => Command::Redo.into(),
        (Key::Letter('z'), true) => Command::Undo.into(),
        (Key::Letter('y'), true) => Command::Redo.into(),
        (_, true) => return None,
        (Key::Letter('a'), _) => Action::SwitchScores,
        (Key::Letter('e'), _) => Action::Explore,
        (Key::Letter('h'), _) => Action::Hint,
        (Key::Letter('l'), _) => Action::Share,
        (Key::Letter('m'), _) => Command::NextMistake.into(),
        (Key::Letter('n'), _) => Action::Show(Page::Start),
        (Key::Letter('c'), _) => Command::Continue.into(),
        (Key::Letter('p'), _) => Command::SwitchPause.into(),
        (Key::Letter('r'), _) => Command::Rematch.into(),
        (Key::Letter('s'), _) => Command::Step.into(),
        (Key::Letter('t'), _) => Action::SetTheme(shown.other()),
        (Key::Letter('v'), _) => Command::SwitchReview.into(),
        (Key::Home, _) => Command::View(0).into(),
        (Key::PageUp, _) => Command::Browse(-1).into(),
        (Key::PageDown, _) => Command::Browse(1).into(),
        (Key::End, _) => Command::View(usize::MAX).into(),
        _ => return None,
    })
}

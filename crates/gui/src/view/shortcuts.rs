//! Keys, pastes and dropped files that mean the same wherever the focus is.

use eframe::egui::{Event, Key, Modifiers, Ui};
use ninefold_files::MAX_FILE_BYTES;

use crate::action::{Action, Purpose};
use crate::model::Command;

/// For the help page.
pub const KEYS: &[(&str, &str)] = &[
    ("Arrows, or a square's number", "Go to a square"),
    ("Enter or Space", "Play it, or press a control"),
    ("Tab, Shift+Tab", "Go from control to control"),
    ("Ctrl+Z, Ctrl+Y", "Undo, redo"),
    ("H, A", "Hint, scores on the board"),
    ("Page Up, Page Down, Home, End", "Look through the moves"),
    ("P, S", "Pause or step a game between AIs"),
    ("R, V", "Rematch, review"),
    ("M", "In a review, the next mistake"),
    ("Ctrl+N, Ctrl+O, Ctrl+S", "New game, open, save"),
    ("Ctrl+C, Ctrl+V", "Copy the position, paste"),
    ("T, Ctrl+Plus, Ctrl+Minus", "Light or dark, larger, smaller"),
    ("F1, Esc", "This page, close"),
];

/// What this frame's input asks for. A dialog keeps the keys to itself, but not a paste.
pub fn read(ui: &Ui, in_dialog: bool) -> Vec<Action> {
    let mut actions = Vec::new();
    let typing = ui.text_edit_focused();
    ui.input_mut(|input| {
        let events = input.events.len();
        input.events.retain(|event| !is_oversized(event));
        if input.events.len() < events {
            actions.push(Action::Refuse("The pasted text is over 1 MiB, so it is no game.".into()));
        }
        let dropped = input.raw.dropped_files.first();
        actions.extend(dropped.map(|file| Action::Open(file.path().to_owned())));
        actions.extend(input.events.iter().filter_map(|event| match event {
            Event::Paste(text) if !typing => Some(Action::Paste(text.clone())),
            _ if in_dialog => None,
            Event::Key { key, pressed: true, modifiers, .. } => {
                key_action(*key, *modifiers, typing)
            }
            Event::Copy if !typing => Some(Action::CopyPosition),
            _ => None,
        }));
    });
    actions
}

fn is_oversized(event: &Event) -> bool {
    matches!(event, Event::Paste(text) if text.len() as u64 > MAX_FILE_BYTES)
}

fn key_action(key: Key, modifiers: Modifiers, typing: bool) -> Option<Action> {
    Some(match (key, modifiers.command) {
        (Key::N, true) => Action::ShowStart,
        (Key::O, true) => Action::ChooseFile(Purpose::Open),
        (Key::S, true) => Action::ChooseFile(Purpose::Save),
        (Key::F1, false) => Action::ShowHelp,
        (Key::Escape, false) => Action::CloseNotice,
        _ if typing || modifiers.alt => return None,
        (Key::Z, true) if modifiers.shift => Command::Redo.into(),
        (Key::Z, true) => Command::Undo.into(),
        (Key::Y, true) => Command::Redo.into(),
        (Key::A, false) => Action::SwitchAnalysis,
        (Key::T, false) => Action::SwitchTheme,
        (Key::H, false) => Command::Hint.into(),
        (Key::M, false) => Command::NextMistake.into(),
        (Key::P, false) => Command::SwitchPause.into(),
        (Key::R, false) => Command::Rematch.into(),
        (Key::S, false) => Command::Step.into(),
        (Key::V, false) => Command::SwitchReview.into(),
        (Key::Home, false) => Command::View(0).into(),
        (Key::PageUp, false) => Command::Browse(-1).into(),
        (Key::PageDown, false) => Command::Browse(1).into(),
        (Key::End, false) => Command::View(usize::MAX).into(),
        _ => return None,
    })
}

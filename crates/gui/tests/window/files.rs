//! Saving, opening and dropping files.

use std::fs;
use std::path::Path;

use eframe::egui::Key;
use tempfile::tempdir;

use crate::driver::Window;

/// Answers the dialog that `key` opens with `path`.
fn with_path(window: &mut Window, key: Key, path: &Path) {
    window.command(key);
    window.settle();
    window.fill("file-path", path.to_str().unwrap());
    window.press(Key::Enter);
    window.settle();
}

#[test]
fn a_saved_game_opens_by_dialog_by_drop_and_as_the_argument() {
    let dir = tempdir().unwrap();
    let path = dir.path().join("final.txt");
    let mut window = Window::showing("40 04 43");
    with_path(&mut window, Key::S, &path);
    window.assert_says("Saved as");
    let position = window.copy();

    let (mut opened, mut dropped) = (Window::new(), Window::new());
    with_path(&mut opened, Key::O, &path);
    dropped.drop_file(&path);
    let pasted = Window::showing(&fs::read_to_string(&path).unwrap());
    for mut window in [opened, dropped, pasted, Window::launch(None, Some(&path))] {
        assert_eq!((window.moves(), window.copy()), (3, position.clone()));
    }
}

#[test]
fn saving_asks_before_it_replaces_a_file() {
    let dir = tempdir().unwrap();
    let path = dir.path().join("letter.txt");
    fs::write(&path, "Dear Ada").unwrap();
    let mut window = Window::showing("40");
    with_path(&mut window, Key::S, &path);
    window.click("cancel");
    assert_eq!(fs::read_to_string(&path).unwrap(), "Dear Ada");
    with_path(&mut window, Key::S, &path);
    window.click("replace");
    assert!(fs::read_to_string(&path).unwrap().ends_with("1. 40\n"));
}

#[test]
fn a_failed_save_says_why_and_keeps_the_game() {
    let dir = tempdir().unwrap();
    let mut window = Window::showing("40");
    with_path(&mut window, Key::S, &dir.path().join("missing").join("game.txt"));
    window.assert_says("Cannot save");
    window.click("cancel");
    window.click_square("04");
    assert_eq!(window.moves(), 2);
}

#[test]
fn a_file_of_bare_moves_opens_as_if_pasted() {
    let dir = tempdir().unwrap();
    let path = dir.path().join("moves.txt");
    fs::write(&path, "\u{feff}40\r\n04\r\n").unwrap();
    let mut window = Window::new();
    window.drop_file(&path);
    window.click("load");
    assert_eq!(window.moves(), 2);
}

#[test]
fn a_missing_file_is_reported() {
    let dir = tempdir().unwrap();
    Window::launch(None, Some(&dir.path().join("gone.txt"))).assert_says("Cannot read");
}

#[test]
fn saving_into_a_file_of_several_games_adds_to_them() {
    let dir = tempdir().unwrap();
    let path = dir.path().join("club.txt");
    fs::write(&path, "[Ninefold \"1\"]\n[Game \"five\"]\n1. 13\n\n".repeat(2)).unwrap();
    with_path(&mut Window::showing("40"), Key::S, &path);
    let saved: ninefold::GameFile = fs::read_to_string(&path).unwrap().parse().unwrap();
    assert_eq!(saved.games().len(), 3);
}

#[test]
fn saving_beside_a_damaged_game_keeps_it() {
    let dir = tempdir().unwrap();
    let path = dir.path().join("club.txt");
    let game = |moves| format!("[Ninefold \"1\"]\n[Game \"five\"]\n1. {moves}\n\n");
    fs::write(&path, game("13") + &game("7 7")).unwrap();
    with_path(&mut Window::showing("40"), Key::S, &path);
    let saved: ninefold::GameFile = fs::read_to_string(&path).unwrap().parse().unwrap();
    assert_eq!((saved.games().len(), saved.count()), (2, 3));
}

#[test]
fn saving_among_bare_lists_is_refused() {
    let dir = tempdir().unwrap();
    let (path, lists) = (dir.path().join("club.txt"), "55 51 *\n11 12 *\n");
    fs::write(&path, lists).unwrap();
    let mut window = Window::showing("40");
    with_path(&mut window, Key::S, &path);
    window.assert_says("bare lists of moves");
    assert_eq!(fs::read_to_string(&path).unwrap(), lists);
}

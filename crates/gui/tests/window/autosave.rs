//! What comes back at the next start.

use std::fs;

use eframe::egui::Key;
use tempfile::tempdir;

use crate::driver::{ULTIMATE, Window};

#[test]
fn the_game_and_the_settings_survive_a_kill() {
    let dir = tempdir().unwrap();
    let mut first = Window::launch(Some(dir.path()), None);
    first.choose(ULTIMATE, "human", "human");
    first.fill("x-name", "Ada");
    first.click("start-game");
    first.press(Key::A);
    first.click_squares("40 04");

    // The first window is still open, so nothing has been written on its way out.
    let mut second = Window::launch(Some(dir.path()), None);
    assert_eq!(second.moves(), 2);
    second.assert_says("Ada to move");
    second.wait_for("X wins");
    second.click("new-game");
    second.click("start-game");
    second.settle();
    second.click("start-anyway");
    second.assert_says("Human B plays O. Person.");
}

#[test]
fn a_damaged_autosave_is_set_aside_with_a_message() {
    for file in ["autosave.txt", "settings.json", "session.json"] {
        let dir = tempdir().unwrap();
        for (number, damage) in [(1, "first damage"), (2, "{ second damage")] {
            fs::write(dir.path().join(file), damage).unwrap();
            let mut window = Window::arriving(Some(dir.path()), None);
            window.assert_says(&format!("{file}.damaged-{number}"));
            window.command(Key::N);
            window.click("start-game");
        }
        let aside =
            |number| fs::read_to_string(dir.path().join(format!("{file}.damaged-{number}")));
        assert_eq!([aside(1).unwrap(), aside(2).unwrap()], ["first damage", "{ second damage"]);
        assert!(!Window::launch(Some(dir.path()), None).says("could not be read"));
    }
}

#[test]
fn an_autosave_that_cannot_be_written_is_reported_and_play_goes_on() {
    let dir = tempdir().unwrap();
    let blocked = dir.path().join("a file");
    fs::write(&blocked, "").unwrap();
    let mut window = Window::launch(Some(&blocked.join("data")), None);
    window.wait_for("The autosave is not working");
    window.click("start-game");
    assert_eq!(window.squares("playable").len(), 81);
}

#[test]
fn two_windows_play_one_game() {
    let dir = tempdir().unwrap();
    let mut first = Window::launch(Some(dir.path()), None);
    first.paste("40");
    first.click("load");
    let mut second = Window::launch(Some(dir.path()), None);
    first.click_square("04");
    second.send([eframe::egui::Event::WindowFocused(true)]);
    second.click_square("43");
    first.send([eframe::egui::Event::WindowFocused(true)]);
    assert_eq!((first.moves(), second.moves()), (3, 3));
    assert_eq!(fs::read_dir(dir.path().join("games/2")).unwrap().count(), 1);
}

#[test]
fn the_folder_of_release_1_1_opens() {
    let dir = tempdir().unwrap();
    let game = "[Ninefold \"1\"]\n[Game \"five\"]\n\n1. 13 7\n";
    fs::create_dir_all(dir.path().join("games/1")).unwrap();
    for name in ["games/1/1790000000000-0042.txt", "autosave.txt"] {
        fs::write(dir.path().join(name), game).unwrap();
    }
    for _ in 0..2 {
        assert_eq!(Window::launch(Some(dir.path()), None).moves(), 2);
        let count = |folder| fs::read_dir(dir.path().join(folder)).unwrap().count();
        assert_eq!((count("games/1"), count("games/2")), (0, 1));
    }
}

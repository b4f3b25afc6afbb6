//! What comes back at the next start.

use std::fs;

use eframe::egui::Key;
use tempfile::tempdir;

use crate::driver::{ULTIMATE, Window};

#[test]
fn the_game_and_the_settings_survive_a_kill() {
    let dir = tempdir().unwrap();
    let mut first = Window::launch(Some(dir.path()), None);
    first.choose(ULTIMATE, "Human", "Human");
    first.fill("Name of X", "Ada");
    first.click("Play");
    first.press(Key::A);
    first.click_squares("40 04");
    let saved = || fs::read_to_string(dir.path().join("autosave.txt"));
    first.wait_until(|_| saved().is_ok_and(|text| text.contains("40 04")));

    // The first window is still open, so nothing has been written on its way out.
    let mut second = Window::launch(Some(dir.path()), None);
    assert_eq!(second.moves(), 2);
    second.assert_says("Ada to move");
    second.assert_says("Winning chance of X");
    second.click("New game");
    second.click("Play");
    second.settle();
    second.click("Start anyway");
    second.assert_says("Human B plays O. Person.");
}

#[test]
fn a_damaged_autosave_is_set_aside_with_a_message() {
    for file in ["autosave.txt", "settings.json"] {
        let dir = tempdir().unwrap();
        for (number, damage) in [(1, "first damage"), (2, "{ second damage")] {
            fs::write(dir.path().join(file), damage).unwrap();
            let mut window = Window::launch(Some(dir.path()), None);
            window.assert_says(&format!("{file}.damaged-{number}"));
            window.command(Key::N);
            window.click("Play");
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
    window.click("Play");
    assert_eq!(window.squares("playable").len(), 81);
}

#[test]
fn two_windows_that_part_in_one_game_keep_both_games() {
    let dir = tempdir().unwrap();
    let kept = |moves: &str| {
        let files = fs::read_dir(dir.path().join("games/1")).into_iter().flatten().flatten();
        files.flat_map(|file| fs::read_to_string(file.path())).any(|text| text.ends_with(moves))
    };
    let mut first = Window::launch(Some(dir.path()), None);
    first.paste("40");
    first.click("Load");
    drop(first);
    let mut windows = [0, 1].map(|_| Window::launch(Some(dir.path()), None));
    for (window, square) in windows.iter_mut().zip(["04", "08"]) {
        window.send([eframe::egui::Event::WindowFocused(true)]);
        window.click_square(square);
        window.wait_until(|_| kept(&format!("40 {square}\n")));
    }
    assert!(kept("40 04\n"));
}

//! Pasting and copying.

use eframe::egui::Key;

use crate::driver::{BOTH_THREATEN, Window};

const POSITION: &str = "........./........./.....x.../..ox...../........./........./........./........./......... \
     ......... 5";

#[test]
fn every_notation_gives_the_same_position() {
    let state =
        format!("https://uttt.ai/init?state={}1000002100{}250", "0".repeat(23), "0".repeat(57));
    let texts = [POSITION, "33 32 25", "1. 33,32;\n2. 25", "W/W, W/NE, NE/E", "x30o29x23", &state];
    let mut window = Window::new();
    for text in texts {
        window.paste(text);
        window.press(Key::Enter);
        assert_eq!(window.copy(), POSITION, "{text}");
    }
    window.assert_says("Standard rules");
}

#[test]
fn the_paste_button_asks_for_the_text_that_the_clipboard_lacks() {
    let mut window = Window::new();
    window.click("Paste a position or a game");
    window.paste("33 32 25");
    window.press(Key::Enter);
    assert_eq!(window.copy(), POSITION);
}

#[test]
fn rows_and_columns_are_read_once_they_are_asked_for() {
    let mut window = Window::new();
    window.paste("4 0, 3 2, 1 8");
    window.assert_says("codingame notation");
    window.click("Moves are CodinGame's rows and columns");
    window.click("Load");
    assert_eq!(window.copy(), POSITION);
}

#[test]
fn five_lines_of_five_are_the_other_game() {
    assert_eq!(Window::showing("XXX__\n000--\n.....\n.....\n.....\n").copy(), BOTH_THREATEN);
}

#[test]
fn a_skipped_title_is_mentioned() {
    let mut window = Window::showing("Club final\n40 04");
    window.settle();
    window.assert_says("taken for a title: Club final");
}

#[test]
fn the_computer_can_take_the_other_side() {
    let mut window = Window::new();
    window.paste(BOTH_THREATEN);
    window.click("Play on against the computer");
    window.click("Load");
    window.click_square("25");
    window.wait_for("Medium wins");
}

#[test]
fn a_bad_text_names_its_cause_and_leaves_the_game() {
    let mut window = Window::showing("44");
    window.paste("40 04\n77");
    window.assert_says("board 7 cannot be played");
    window.press(Key::Enter);
    window.click("Cancel");
    window.paste(&"4".repeat(2 << 20));
    window.assert_says("over 1 MiB");
    assert_eq!(window.squares("last move"), ["44"]);
}

//! Hints, scores and the rules.

use eframe::egui::{Key, Theme};

use crate::driver::{BOTH_THREATEN, FIVE, Window};

#[test]
fn scores_in_ultimate_are_winning_chances_and_follow_the_position() {
    let mut window = Window::showing("40");
    window.press(Key::A);
    window.wait_until(|window| window.squares("%").len() == 9);
    window.click_square("05");
    window.wait_until(|window| window.squares("%").len() == 9);
    assert_eq!(window.squares("score"), window.squares("playable"));
}

#[test]
fn the_window_comes_to_rest_when_its_work_is_done() {
    let mut window = Window::showing(BOTH_THREATEN);
    window.press(Key::A);
    window.wait_for("exact");
    window.wait_until(|window| !window.harness.ctx.has_requested_repaint());
    window.harness.run_steps(2);
    assert!(!window.harness.ctx.has_requested_repaint());
}

#[test]
fn every_page_of_the_help_opens() {
    let mut window = Window::new();
    window.click("help");
    window.settle();
    window.assert_says("Three boards win the game");
    for (page, text) in [(FIVE, "Four in a line win"), ("help-keys", "Undo, redo")] {
        window.click(&format!("help-page/{page}"));
        window.settle();
        window.assert_says(text);
    }
    window.press(Key::Escape);
    assert!(!window.says("How to play"));
}

#[test]
fn the_theme_switches() {
    let mut window = Window::new();
    window.click("theme/theme-light");
    window.click("close");
    assert_eq!(window.harness.ctx.theme(), Theme::Light);
    window.press(Key::T);
    assert_eq!(window.harness.ctx.theme(), Theme::Dark);
}

//! Hints, scores and the rules.

use eframe::egui::{Key, Theme};

use crate::driver::{BOTH_THREATEN, FIVE, Window};

#[test]
fn a_hint_points_at_the_winning_square_until_a_move_is_made() {
    let mut window = Window::showing(BOTH_THREATEN);
    window.click("Hint");
    window.wait_for("Hint: square 4.");
    assert_eq!(window.squares("suggested"), ["4"]);
    window.click_square("25");
    assert!(window.squares("suggested").is_empty());
}

#[test]
fn every_move_of_five_gets_its_exact_score() {
    let mut window = Window::showing(BOTH_THREATEN);
    window.click("Scores on the board");
    window.wait_for("exact");
    assert_eq!(window.squares("score"), window.squares("playable"));
    assert_eq!(window.squares("score win in 1"), ["4"]);
    assert!(window.square("25").ends_with("loss in 2"));
    window.assert_says("Winning chance of X: 100%");
    window.press(Key::A);
    assert!(window.squares("score").is_empty());
}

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
    window.click("Rules and keys");
    window.settle();
    window.assert_says("Three boards win the game");
    for (page, text) in [(FIVE, "Four in a line win"), ("Keys", "Undo, redo")] {
        window.click(&format!("Page: {page}"));
        window.settle();
        window.assert_says(text);
    }
    window.press(Key::Escape);
    assert!(!window.says("How to play"));
}

#[test]
fn the_theme_switches() {
    let mut window = Window::new();
    window.click("Light theme");
    assert_eq!(window.harness.ctx.theme(), Theme::Light);
    window.press(Key::T);
    assert_eq!(window.harness.ctx.theme(), Theme::Dark);
}

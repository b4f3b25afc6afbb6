//! Reviewing a game, and retrying a mistake.

use eframe::egui::{Key, vec2};

use crate::driver::{BOTH_THREATEN, Window};

/// X passes over a win, and loses.
fn reviewed() -> Window {
    let mut window = Window::showing(BOTH_THREATEN);
    window.click_squares("25 9");
    window.click("Review");
    window.wait_for("Next mistake");
    window
}

#[test]
fn a_blunder_is_shown_with_the_better_move_and_the_reason() {
    let mut window = reviewed();
    window.assert_says("Move 1: X 25, blunder");
    window.press(Key::M);
    window.assert_says("Blunder: 4 was better");
    window.assert_says("25 misses a win in 1.");
    assert_eq!(window.squares("suggested"), ["4"]);
}

#[test]
fn a_click_on_the_graph_shows_that_position() {
    let mut window = reviewed();
    let graph = window.rect("Graph of the winning chances");
    window.click_at(graph.center());
    window.assert_says("Move 1 of 2");
    window.click_at(graph.left_center() + vec2(5.0, 0.0));
    window.assert_says("Winning chance of X: 100%");
}

#[test]
fn a_retry_leaves_the_real_game_and_its_score_alone() {
    let mut window = reviewed();
    window.click("Next mistake");
    window.click("Retry");
    assert_eq!(window.copy(), BOTH_THREATEN);
    window.click_square("4");
    window.assert_says("Player 1 wins");
    window.click("End the retry");
    window.assert_says("Blunder: 4 was better");
    window.click("Close the review");
    window.assert_says("Player 2 plays O. Human. Wins: 1");
    window.assert_says("Player 1 plays X. Human. Wins: 0");
}

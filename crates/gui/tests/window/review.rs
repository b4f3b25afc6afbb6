//! Reviewing a game.

use eframe::egui::{Key, vec2};

use crate::driver::{BOTH_THREATEN, Window};

/// X passes over a win, and loses.
fn reviewed() -> Window {
    let mut window = Window::showing(BOTH_THREATEN);
    window.click_squares("25 9");
    window.click("review");
    window.wait_for("All moves");
    window.click("all-moves");
    window
}

#[test]
fn a_click_on_the_graph_shows_that_position() {
    let mut window = reviewed();
    let graph = window.rect("Graph of the expected score");
    window.click_at(graph.center());
    window.assert_says("Move 1 of 2");
    window.click_at(graph.left_center() + vec2(5.0, 0.0));
    window.assert_says("X wins 100%, draw 0%, O wins 0%");
}

#[test]
fn left_and_right_step_through_it() {
    let mut window = reviewed();
    for (key, words) in [(Key::ArrowLeft, "Move 1 of 2"), (Key::ArrowRight, "Move 2 of 2")] {
        window.press(key);
        window.assert_says(words);
    }
}

#[test]
fn its_verdict_and_controls_are_in_view_in_a_small_window() {
    let mut window = reviewed();
    window.press(Key::M);
    for size in [vec2(520.0, 900.0), vec2(800.0, 560.0)] {
        window.harness.set_size(size);
        window.settle();
        let room = window.harness.ctx.content_rect().shrink(12.0);
        for label in ["A blunder", "Next mistake", "Practise it", "Previous"] {
            assert!(room.contains_rect(window.rect(label)), "{label} at {size}");
        }
    }
}

//! Each pairing of each game is played to its end, by mouse and by keyboard.

use eframe::egui::Key;

use crate::driver::{FIVE, ULTIMATE, Window};

const PAIRINGS: [(&str, &str); 3] = [("human", "human"), ("human", "easy"), ("beginner", "medium")];

#[derive(Clone, Copy)]
enum Hand {
    Mouse,
    Keyboard,
}

impl Hand {
    fn press(self, window: &mut Window, id: &str) {
        match self {
            Hand::Mouse => window.click(id),
            Hand::Keyboard => window.tab_to(id),
        }
    }

    fn play(self, window: &mut Window, square: &str) {
        match self {
            Hand::Mouse => window.click_square(square),
            Hand::Keyboard => window.enter(square),
        }
    }
}

fn play_every_pairing(game: &str, hand: Hand) {
    for (x, o) in PAIRINGS {
        let mut window = Window::new();
        for id in [game, &format!("x-player/role-{x}"), &format!("o-player/role-{o}"), "start-game"]
        {
            hand.press(&mut window, id);
        }
        if x != "human" {
            hand.press(&mut window, "speed/speed-fast");
        }
        loop {
            window.wait_until(|window| !window.says("is thinking") && !window.says("Dealing"));
            if window.says("Rematch") {
                break;
            }
            let square = window.squares("playable").swap_remove(0);
            hand.play(&mut window, &square);
            assert!(!window.square(&square).contains("empty"), "{square} was not played");
        }
        assert!(window.squares("playable").is_empty());
        assert!(window.says("Wins: 1") != window.says("1 game drawn"), "{x} against {o}");
        window.harness.check_accessibility();
    }
}

#[test]
fn five_by_mouse() {
    play_every_pairing(FIVE, Hand::Mouse);
}

#[test]
fn five_by_keyboard() {
    play_every_pairing(FIVE, Hand::Keyboard);
}

#[test]
fn ultimate_by_mouse() {
    play_every_pairing(ULTIMATE, Hand::Mouse);
}

#[test]
fn ultimate_by_keyboard() {
    play_every_pairing(ULTIMATE, Hand::Keyboard);
}

#[test]
fn one_click_or_one_key_starts_a_game() {
    let mut window = Window::new();
    window.click("start-game");
    assert_eq!(window.squares("playable").len(), 81);

    let mut window = Window::new();
    window.press(Key::Enter);
    assert_eq!(window.squares("playable").len(), 81);
}

#[test]
fn arrows_move_a_cursor_that_follows_the_target_board() {
    let mut window = Window::playing(ULTIMATE, "human", "human");
    for key in [Key::ArrowUp, Key::ArrowUp, Key::ArrowRight, Key::Space] {
        window.press(key);
    }
    assert_eq!(window.squares("last move"), ["42"]);
    assert_eq!(window.focused().unwrap(), "Square 24: empty, playable");
    window.enter("7");
    assert_eq!(window.squares("last move"), ["27"]);
}

#[test]
fn a_dialog_keeps_the_keys_from_the_board() {
    let mut window = Window::playing(ULTIMATE, "human", "human");
    window.press(Key::F1);
    window.enter("44");
    window.press(Key::Escape);
    assert_eq!(window.moves(), 0);
}

#[test]
fn the_board_fits_a_window_of_any_shape_and_density() {
    let mut window = Window::playing(ULTIMATE, "human", "human");
    for (width, height, density) in
        [(640.0, 480.0, 1.0), (600.0, 1000.0, 1.5), (1900.0, 1000.0, 2.0)]
    {
        window.harness.set_pixels_per_point(density).step();
        window.harness.set_size([width, height].into());
        window.settle();
        let board = window.rect(&window.square("00")).union(window.rect(&window.square("88")));
        let room = window.harness.ctx.content_rect();
        assert!(room.contains_rect(board), "{board:?} in {room:?}");
        assert!((board.aspect_ratio() - 1.0).abs() < 0.01);
        assert!(board.width() > 0.6 * room.size().min_elem(), "{board:?} in {room:?}");
    }
}

#[test]
fn a_clock_ticks_with_no_input_until_it_runs_out() {
    let mut window = Window::new();
    window.choose(ULTIMATE, "human", "human");
    window.click("clock/1+0");
    window.click("start-game");
    window.wait_for("Human B wins");
    assert!(window.says("Clock: 0:00.0") && window.says("Clock: 1:00"));
}

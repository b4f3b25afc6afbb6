//! The pointer, the keys and the clipboard reach the app, and its work reaches the threads.

use eframe::App;
use eframe::egui::{Event, Key, Modifiers, PointerButton};

use crate::driver::{BOTH_THREATEN, ULTIMATE, Window};

#[test]
fn undo_while_the_ai_thinks_stops_it() {
    let mut window = Window::playing(ULTIMATE, "human", "max");
    window.click_square("40");
    window.assert_says("Max is thinking");
    window.command(Key::Z);
    assert_eq!(window.moves(), 0);

    window.click_square("48");
    window.wait_for("Human to move");
    assert!(window.squares("last move")[0].starts_with('8'), "the answer is to the new move");
}

#[test]
fn a_game_between_ais_goes_on_while_nothing_is_drawn() {
    let dir = tempfile::tempdir().unwrap();
    let mut window = Window::launch(Some(dir.path()), None);
    window.choose(ULTIMATE, "beginner", "beginner");
    window.click("start-game");
    window.click("speed/speed-fast");
    let (ctx, mut frame) = (window.harness.ctx.clone(), eframe::Frame::_new_kittest());
    let files = || std::fs::read_dir(dir.path().join("games/2")).into_iter().flatten().flatten();
    let saved = || String::from_iter(files().flat_map(|file| std::fs::read_to_string(file.path())));
    let mut rounds = 0..30_000;
    while !saved().contains("6. ") {
        assert!(rounds.next().is_some(), "the game has stalled");
        window.harness.state_mut().logic(&ctx, &mut frame);
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
}

#[test]
fn hovering_says_where_a_square_sends_the_opponent() {
    let mut window = Window::playing(ULTIMATE, "human", "human");
    window.send([Event::PointerMoved(window.rect(&window.square("42")).center())]);
    window.assert_says("Square 42 sends O to board 2.");
}

#[test]
fn turning_the_scores_on_leaves_the_board_where_it_is() {
    let mut window = Window::showing(BOTH_THREATEN);
    let before = window.rect(&window.square("1"));
    window.press(Key::A);
    window.wait_for("X wins 100%, draw 0%, O wins 0%");
    assert_eq!(window.rect(&window.square("1")), before);
}

#[test]
fn the_focus_goes_from_a_finished_board_to_the_result() {
    let mut window = Window::showing(BOTH_THREATEN);
    window.enter("4");
    window.assert_says("Human A wins");
    assert_eq!(window.focused().as_deref(), Some("Human A wins"));
}

#[test]
fn a_double_click_on_the_start_screen_s_board_begins_a_game_with_no_move() {
    let mut window = Window::new();
    let (pos, button) = (window.place("board").unwrap(), PointerButton::Primary);
    let modifiers = Modifiers::NONE;
    let time = window.harness.ctx.input(|input| input.time);
    for (frame, pressed) in (1..).zip([true, false, true, false]) {
        let input = window.harness.input_mut();
        input.time = Some(time + 0.05 * f64::from(frame));
        input.events.extend([
            Event::PointerMoved(pos),
            Event::PointerButton { pos, button, pressed, modifiers },
        ]);
        window.harness.step();
    }
    window.harness.input_mut().time = None;
    window.settle();
    window.assert_says("Human to move");
    assert_eq!(window.moves(), 0);
    window.click_at(pos);
    assert!(window.moves() > 0);
}

#[test]
fn enter_plays_one_move_however_long_it_is_held() {
    let mut window = Window::playing(ULTIMATE, "human", "human");
    window.send([Event::Text("40".into())]);
    let (key, modifiers) = (Key::Enter, Modifiers::NONE);
    for _ in 0..4 {
        // Egui itself marks a press with no release before it as a repeat.
        window.send([Event::Key {
            key,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers,
        }]);
    }
    assert_eq!(window.moves(), 1);
}

#[test]
fn a_click_beside_the_menu_only_closes_it() {
    let mut window = Window::playing(ULTIMATE, "human", "human");
    window.click("menu");
    window.settle();
    window.click_square("66");
    assert_eq!((window.moves(), window.place("sound")), (0, None));
}

#[test]
fn the_paste_button_asks_for_the_text_that_the_clipboard_lacks() {
    let mut window = Window::new();
    window.click("paste");
    window.paste(BOTH_THREATEN);
    window.press(Key::Enter);
    assert_eq!(window.copy(), BOTH_THREATEN);
}

#[test]
fn an_oversized_paste_is_refused() {
    let mut window = Window::new();
    window.paste(&"4".repeat(ninefold_files::MAX_FILE_BYTES as usize + 1));
    window.assert_says("so it is no game");
}

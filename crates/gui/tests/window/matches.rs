//! Turns, refusals, undo, endings and the score.

use eframe::egui::{Event, Key};

use crate::driver::{BOTH_THREATEN, FIVE, ULTIMATE, Window};

#[test]
fn undo_while_the_ai_thinks_drops_its_answer() {
    let mut window = Window::playing(ULTIMATE, "Human", "Max");
    window.click_square("40");
    window.assert_says("Max is thinking");
    window.harness.run_steps(2);
    window.click("Undo");
    assert_eq!(window.moves(), 0);

    window.click_square("48");
    window.wait_for("Player to move");
    assert_eq!(window.moves(), 2);
    assert!(window.squares("last move")[0].starts_with('8'), "the answer is to the new move");
}

#[test]
fn undo_and_redo_take_whole_turns_and_leave_the_deal() {
    let mut window = Window::new();
    window.choose(FIVE, "Human", "Beginner");
    window.click("Marks dealt: 6");
    window.click("Play");
    let dealt = window.squares("dealt");
    assert_eq!(dealt.len(), 6);
    window.click_square(&window.squares("playable")[0]);
    window.wait_for("Player to move");
    let after = window.copy();

    window.command(Key::Z);
    window.command(Key::Z);
    assert_eq!((window.moves(), window.squares("dealt")), (0, dealt));
    window.command(Key::Y);
    assert_eq!(window.copy(), after);
}

#[test]
fn a_wrong_square_says_why_and_costs_nothing() {
    let mut window = Window::playing(ULTIMATE, "Human", "Human");
    window.click_squares("44 00");
    window.assert_says("Board 0 cannot be played: the only valid board is 4.");
    window.click_square("44");
    window.assert_says("Square 4 of board 4 is taken.");
    window.assert_says("Player 2 to move");
    assert_eq!(window.moves(), 1);
}

#[test]
fn hovering_says_where_a_square_sends_the_opponent() {
    let mut window = Window::playing(ULTIMATE, "Human", "Human");
    window.send([Event::PointerMoved(window.rect(&window.square("42")).center())]);
    window.assert_says("Square 42 sends O to board 2.");
}

#[test]
fn a_won_board_stays_open_only_under_the_original_rules() {
    for (rules, playable, words) in [("Original", 6, "keep it open"), ("Standard", 69, "4 is won")]
    {
        let mut window = Window::new();
        window.paste("40 04 43 34 46 64");
        window.click(&format!("Rules: {rules}"));
        window.click("Load");
        window.assert_says(words);
        assert_eq!(window.squares("board won by X").len(), 9);
        assert_eq!(window.squares("playable").len(), playable);
    }
}

#[test]
fn a_rematch_swaps_the_sides_and_keeps_the_score() {
    let mut window = Window::new();
    window.choose(FIVE, "Human", "Human");
    window.fill("Name of X", "Ада");
    window.fill("Name of O", "Grace");
    window.click("Play");
    window.click("Resign");
    window.assert_says("Grace wins");
    window.assert_says("Ада resigned.");
    window.click("Rematch");
    window.assert_says("Grace plays X. Human. Wins: 1");
    window.assert_says("Ада plays O. Human. Wins: 0");
}

#[test]
fn undo_takes_a_win_off_the_score() {
    let mut window = Window::showing(BOTH_THREATEN);
    window.click_square("4");
    window.assert_says("Wins: 1");
    window.click("Undo");
    assert!(!window.says("Wins: 1"));
}

#[test]
fn a_name_that_is_too_long_is_refused_with_its_cause() {
    let mut window = Window::new();
    window.fill("Name of X", &"n".repeat(41));
    window.click("Play");
    window.assert_says("A name can have at most 40 characters, not 41.");
    assert!(window.squares("").is_empty());
}

#[test]
fn a_game_that_nobody_can_win_can_be_ended_as_a_draw() {
    assert!(!Window::showing(BOTH_THREATEN).says("End as a draw"));
    let mut window = Window::showing("xxoox/ooxxo/xxoox/ooxxo/xxo..");
    window.click("End as a draw");
    window.assert_says("1 game drawn");
}

#[test]
fn a_game_between_ais_pauses_and_steps() {
    let mut window = Window::playing(ULTIMATE, "Beginner", "Beginner");
    window.click("Pause");
    let moves = window.moves();
    window.harness.run_steps(8);
    assert_eq!(window.moves(), moves);
    window.click("Step");
    window.wait_for("Paused");
    assert_eq!(window.moves(), moves + 1);
    window.press(Key::P);
    window.wait_until(|window| window.moves() > moves + 2);
}

#[test]
fn the_move_list_goes_back_without_changing_the_game() {
    let mut window = Window::showing("40 04 43 34");
    window.click("Move 2: O 04");
    assert_eq!(window.squares("empty").len(), 79);
    window.click_square("41");
    window.assert_says("This is an earlier position.");
    window.press(Key::PageUp);
    window.assert_says("Move 1 of 4");
    window.press(Key::End);
    assert_eq!(window.squares("empty").len(), 77);
}

#[test]
fn the_start_screen_leads_back_to_the_game() {
    let mut window = Window::showing("40 04");
    window.click("New game");
    window.click("Back to the game");
    assert_eq!(window.moves(), 2);
}

//! Reviewing a game, and retrying a mistake.

use ninefold_app::view::Ghost;
use ninefold_app::{Event, PlayAction};

use crate::driver::{BOTH_THREATEN, Driver};

fn reviewed(start: &str, moves: &str) -> Driver {
    let mut app = Driver::showing(start);
    app.play(moves);
    app.act(PlayAction::Review);
    app.assert_says("Going through the moves");
    app.wait();
    app
}

#[test]
fn it_opens_with_the_deciding_moments_and_keeps_the_answer_back() {
    let mut app = reviewed(BOTH_THREATEN, "25 9");
    app.assert_says("1 moment decided the game");
    app.assert_says("Human A: 0%: 0 inaccuracies, 0 mistakes, 1 blunder");
    app.press("moment");
    app.assert_says("Blunder: can you do better?");
    assert!(app.squares(|it| it.suggested).is_empty() && !app.says("misses"));
    app.press("show-why");
    app.assert_says("Blunder: 4 was better");
    app.assert_says("There was something better. The suggested move (row 1, column 4) makes four");
    assert_eq!(app.squares(|it| it.suggested), ["4"]);
}

#[test]
fn a_dictated_move_is_not_judged() {
    let tags = format!("[Ninefold \"1\"]\n[Game \"five\"]\n[Start \"{BOTH_THREATEN}\"]\n");
    let mut app = Driver::showing(&format!("{tags}[Dictated \"1\"]\n25 9"));
    app.act(PlayAction::Review);
    app.wait();
    app.assert_says("No mistakes were found");
    app.act(ninefold_app::Browse::To(1));
    app.assert_says("25 was dictated, and is not judged");
}

#[test]
fn what_a_move_allows_is_drawn_as_numbered_marks_once_it_is_told() {
    let mut app = reviewed("x..../ooo../..xx./...../.....", "25 9");
    app.press("next-mistake");
    assert!(app.board().layers.ghosts.is_empty());
    app.press("show-why");
    let (cell, side) = (app.square("9").cell, ninefold::Side::O);
    assert_eq!(app.board().layers.ghosts, [Ghost { cell, side, number: Some(1) }]);
    assert!(app.square("9").label.contains("move 1 of the line"));
}

#[test]
fn arrows_step_through_the_game_and_through_a_line() {
    let mut app = reviewed(BOTH_THREATEN, "25 9");
    let press = |app: &mut Driver, key| app.send(app.board().arrow(key, false).unwrap());
    press(&mut app, "Left");
    app.assert_says("Move 1 of 2");
    app.press("show-why line-allowed/move");
    press(&mut app, "Right");
    assert_eq!(app.squares(|it| it.last), ["9"]);
    app.press("line-better/move");
    assert!(app.board().layers.winning_line.is_some() && app.square("25").mark.is_none());
    press(&mut app, "Left");
    app.assert_says("Move 1 of 2");
}

#[test]
fn a_retry_judges_the_move_and_leaves_the_real_game_alone() {
    let mut app = reviewed(BOTH_THREATEN, "25 9");
    app.press("next-mistake retry");
    assert_eq!(app.position(), BOTH_THREATEN);
    for (square, verdict) in [("25", "the move of the game again"), ("24", "Not that one")] {
        app.play(square);
        app.wait();
        app.assert_says(verdict);
        app.press("try-again");
    }
    app.play("4");
    app.wait();
    app.assert_says("Yes: that is the best move");
    app.press("continue");
    app.press("close-review");
    app.assert_says("Human B plays O. Person. Wins: 1");
}

#[test]
fn a_retry_accepts_another_move_that_is_as_good() {
    for square in ["6", "10"] {
        let mut app = reviewed("oo.o./.xxx./...../...../.....", "25 3");
        app.press("next-mistake retry");
        app.play(square);
        app.wait();
        app.assert_says("Yes: that is");
    }
}

#[test]
fn the_persons_own_mistakes_come_first() {
    let game = format!(
        "[Ninefold \"1\"]\n[Game \"five\"]\n[Start \"{BOTH_THREATEN}\"]\n[XPlayer \"beginner\"]\n25 21 4"
    );
    let mut app = Driver::showing(&game);
    app.press("review");
    app.wait();
    assert!(app.says("Move 2??") && !app.says("Move 1??"));
    app.press("next-mistake");
    app.assert_says("Move 2 of 3");
    app.key("m");
    app.assert_says("Blunder: 4 was better");
}

#[test]
fn a_review_whose_search_fails_says_so_and_goes_on() {
    let mut app = Driver::showing(BOTH_THREATEN);
    app.play("25 9");
    app.press("review");
    let (job, _) = app.jobs.pop().unwrap();
    app.send(Event::Failed(job, "it panicked".to_owned()));
    app.assert_says("The engine failed: it panicked.");
    app.wait();
    app.assert_says("1 moment decided the game");
}

#[test]
fn it_is_back_at_once_and_at_the_same_move() {
    let mut app = reviewed(BOTH_THREATEN, "25 9");
    app.act(ninefold_app::Browse::To(1));
    for away in ["your-games", "analysis-board", "close-review"] {
        app.press(away);
        app.go(-1);
        assert!(app.jobs.is_empty() && !app.says("Going through"), "{away}");
        app.assert_says("Move 1 of 2");
    }
    app.reload();
    app.wait();
    app.assert_says("Move 1 of 2");
}

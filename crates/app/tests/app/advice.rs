//! Hints and scores.

use ninefold_app::Action;
use ninefold_app::view::{Area, Tone};

use crate::driver::{BOTH_THREATEN, Driver};

#[test]
fn a_hint_points_at_the_winning_square_and_says_why_until_a_move_is_made() {
    let mut app = Driver::showing(BOTH_THREATEN);
    app.press("ask-hint");
    app.assert_says("Looking for a good move");
    app.wait();
    app.assert_says("The suggested move (row 1, column 4) makes four in a row.");
    assert_eq!(app.squares(|it| it.suggested), ["4"]);
    app.play("25");
    app.wait();
    assert!(app.squares(|it| it.suggested).is_empty());
}

#[test]
fn a_hint_has_an_arrow_from_its_square_into_the_board_that_it_sends_to() {
    let mut app = Driver::showing("40 04");
    app.press("ask-hint");
    app.wait();
    let hint = app.square(&app.squares(|it| it.suggested)[0]);
    let (board, sent_to) = (app.board(), Area::Board(hint.name[1..].parse().unwrap()));
    assert_eq!(board.layers.arrows, [(hint.cell, sent_to, Tone::Good)]);
    assert_eq!(board.layers.highlight(sent_to), Some(Tone::Good));

    let mut board = app.board();
    for (square, target) in (0..9).flat_map(|square| (0..9).map(move |target| (square, target))) {
        let from = board.small_boards[4].squares[square].cell;
        board.layers.arrows = vec![(from, Area::Board(target), Tone::Good)];
        let ((x, y), side) = board.locate(Area::Board(target));
        let tips = Vec::from_iter(board.strokes().map(|(points, _)| points[1]));
        let is_inside = |tip: &(f32, f32)| (tip.0 - x).abs().max((tip.1 - y).abs()) < side / 2.0;
        assert_eq!(tips.len(), usize::from(target != 4), "a board needs no arrow to itself");
        assert!(tips.iter().all(is_inside), "from {square} to {target}");
    }
}

#[test]
fn every_move_of_five_gets_its_exact_score() {
    let mut app = Driver::showing(BOTH_THREATEN);
    app.press("scores-switch");
    app.wait();
    app.assert_says("For X: win in 1 · exact");
    app.assert_says("Winning chance of X: 100%");
    assert_eq!(app.squares(|it| it.score.is_some()), app.squares(|it| it.inviting));
    let written = app.square("25").score.unwrap();
    assert_eq!((written.head.as_str(), written.tail.as_deref()), ("loss", Some("in 2")));

    app.play("25");
    assert!(app.squares(|it| it.score.is_some()).is_empty(), "old scores are not shown");
    app.send(Action::SwitchScores);
    assert!(app.jobs.is_empty());
}

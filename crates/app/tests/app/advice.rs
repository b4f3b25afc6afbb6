//! Hints and scores.

use ninefold_app::Action;

use crate::driver::{BOTH_THREATEN, Driver};

#[test]
fn a_hint_points_at_the_winning_square_and_says_why_until_a_move_is_made() {
    let mut app = Driver::showing(BOTH_THREATEN);
    app.click("Hint");
    app.assert_says("Looking for a good move");
    app.wait();
    app.assert_says("Hint: square 4. It makes four in a row");
    assert_eq!(app.squares(|it| it.suggested), ["4"]);
    app.play("25");
    app.wait();
    assert!(app.squares(|it| it.suggested).is_empty());
}

#[test]
fn every_move_of_five_gets_its_exact_score() {
    let mut app = Driver::showing(BOTH_THREATEN);
    app.click("Scores on the board");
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

//! Practising one's own mistakes.

use std::time::Duration;

use ninefold_app::{Action, Event, PlayAction};

use crate::driver::Driver;
use crate::rating::{backup, restore};

const DAY: Duration = Duration::from_secs(86_400);

/// The person, as X, passes over the wins on squares 6 and 10, and loses.
pub const LOST: &str = "[Ninefold \"1\"]\n[Game \"five\"]\n[Start \"oo.o./.xxx./...../...../.....\"]\n\
    [OPlayer \"beginner\"]\n25 3";

/// Makes these games the person's own, and reviews each.
pub fn with_reviewed(games: &[&str]) -> Driver {
    let mut app = Driver::new();
    app.act(Action::Show(ninefold_app::Page::Games));
    restore(&mut app, &games.join("\n\n"));
    for row in 1..=games.len() {
        app.follow("#games");
        app.press(&format!("game-row#{row}"));
        review(&mut app);
    }
    app
}

fn review(app: &mut Driver) {
    app.act(PlayAction::Review);
    app.wait();
}

fn is_due(app: &mut Driver) -> bool {
    app.follow("#progress");
    app.says("Practise your mistakes")
}

fn answer(app: &mut Driver, square: &str) {
    app.follow("#practice");
    app.play(square);
    app.step();
}

#[test]
fn a_mistake_joins_once_and_only_if_it_is_the_persons_own() {
    let mut app = with_reviewed(&[LOST, &LOST.replace("beginner", "easy")]);
    app.reload();
    app.wait();
    assert!(is_due(&mut app));
    app.assert_says("Still to master: 1. Mastered: 0.");
    assert_eq!(app.app.next_step().action, Action::Practise);

    let mut theirs = Driver::showing(LOST);
    review(&mut theirs);
    assert!(!is_due(&mut theirs));
}

#[test]
fn it_comes_back_after_growing_gaps_until_it_is_mastered() {
    let mut app = with_reviewed(&[LOST]);
    // Either win is right.
    for (days, square) in [(1, "6"), (3, "10"), (7, "6"), (21, "10")] {
        answer(&mut app, square);
        app.assert_says("Yes: that is");
        app.press("continue");
        app.assert_says("Nothing to practise now");
        app.now += DAY * (days - 1);
        app.follow("#review");
        app.wait();
        assert!(!is_due(&mut app));
        app.now += DAY;
        assert!(is_due(&mut app));
    }
    answer(&mut app, "6");
    app.assert_says("You have mastered");
    app.now += DAY * 1000;
    assert!(!is_due(&mut app));
    app.assert_says("Still to master: 0. Mastered: 1.");
}

#[test]
fn a_wrong_first_try_or_a_look_at_the_answer_begins_again() {
    for wrong in [Some("25"), Some("24"), None] {
        let mut app = with_reviewed(&[LOST]);
        answer(&mut app, "6");
        app.now += DAY;
        app.press("continue");
        app.act(Action::Hint);
        assert!(app.jobs.is_empty() && app.board().layers.highlights.is_empty());
        if let Some(square) = wrong {
            app.play(square);
            app.step();
        }
        app.press("show-better");
        app.play(&app.squares(|it| it.suggested)[0]);
        app.step();
        assert!(!is_due(&mut app));
        app.now += DAY / 24;
        answer(&mut app, "6");
        app.assert_says("comes back tomorrow");
    }
}

#[test]
fn two_tabs_count_an_answer_once() {
    let mut first = with_reviewed(&[LOST]);
    let mut second = first.restarted();
    second.follow("#practice");
    answer(&mut first, "6");
    second.play("6");
    second.step();
    second.assert_says("comes back tomorrow");
    first.send(Event::StoredElsewhere(None));
    first.now += DAY;
    assert!(is_due(&mut first));
}

#[test]
fn a_backup_has_the_queue_and_the_later_answer_holds() {
    let mut app = with_reviewed(&[LOST]);
    let early = backup(&mut app);
    answer(&mut app, "6");
    let mut elsewhere = Driver::new();
    restore(&mut elsewhere, &early);
    assert!(is_due(&mut elsewhere));
    for text in [backup(&mut app), early] {
        restore(&mut elsewhere, &text);
        assert!(!is_due(&mut elsewhere));
        elsewhere.assert_says("Still to master: 1.");
    }
}

#[test]
fn a_kind_of_mistake_is_listed_once_it_recurs() {
    let mut app = with_reviewed(&[LOST]);
    assert!(is_due(&mut app) && !app.says("keeps going wrong"));
    let mut app = with_reviewed(&[LOST, &LOST.replace("...../.....", "...../ox...")]);
    app.follow("#practice");
    app.assert_says("1 more to come");
    app.press("end-practice");
    app.assert_says(": 2 of 2");
}

//! Reviewing a game, and retrying a mistake.

use ninefold_app::view::{Area, Item, Screen, Tone};
use ninefold_app::{Browse, Event, PlayAction, ReviewAction};

use crate::driver::{BOTH_THREATEN, Driver};

/// Ada plays at random against `beginner`, and nearly every move is a blunder.
const RANDOM: &str =
    "#game=five&x=Ada&oplayer=beginner&start=5-5-2o1x-5-5&moves=1-4-11-12-10-8-3-16&v=1";

fn review(mut app: Driver) -> Driver {
    app.act(PlayAction::Review);
    app.assert_says("Going through the moves");
    app.wait();
    app
}

fn reviewed(start: &str, moves: &str) -> Driver {
    let mut app = Driver::showing(start);
    app.play(moves);
    review(app)
}

fn random_game() -> Driver {
    let mut app = Driver::new();
    app.follow(RANDOM);
    review(app)
}

fn tinted(app: &Driver, tone: Tone) -> Vec<String> {
    let layers = app.board().layers;
    app.squares(|it| layers.highlight(Area::Square(it.cell)) == Some(tone))
}

#[test]
fn it_shows_three_of_the_persons_mistakes_and_the_rest_are_one_tap_away() {
    let mut app = random_game();
    assert_eq!(app.moves(), 0);
    for headline in ["The worst move", "Key mistake 2 of 3", "Key mistake 3 of 3"] {
        app.assert_says(headline);
        let Screen::Table(table) = app.view().screen else { panic!("no board") };
        assert_eq!(table.status.side, Some(ninefold::Side::X));
        assert!(!tinted(&app, Tone::Bad).is_empty());
        assert!(!table.panel.iter().any(|item| matches!(item, Item::Graph(_) | Item::Line(..))));
        app.key("m");
    }
    app.assert_says("3 key mistakes by X");
    app.press("all-moves");
    app.assert_says("4 blunders");
    assert_eq!(app.moves(), 8);
    app.press("key-moves");
    app.assert_says("The worst move");
}

#[test]
fn a_fault_leads_to_the_better_move_and_to_playing_it_by_the_board_alone() {
    let mut app = reviewed("x..../ooo../..xx./...../.....", "25 9");
    app.assert_says("A blunder");
    assert_eq!(tinted(&app, Tone::Bad), ["9", "25"]);
    assert!(app.squares(|it| it.suggested).is_empty());
    app.press("show-better");
    assert_eq!((tinted(&app, Tone::Good), app.square("25").mark), (vec!["9".to_owned()], None));
    app.press("practise-it");
    assert_eq!((tinted(&app, Tone::Good).len(), tinted(&app, Tone::Bad).len()), (0, 1));
    app.play("9");
    app.wait();
    app.assert_says("Yes: that is the best move");
}

#[test]
fn a_good_move_is_shown_too_and_two_people_choose_whose_moves() {
    let mut app = reviewed(BOTH_THREATEN, "25 9");
    app.assert_says("The worst move");
    assert_eq!(app.squares(|it| it.suggested), ["4"]);
    app.act(ReviewAction::Retry);
    app.play("24");
    app.wait();
    assert_eq!(app.board().layers.ghost(app.square("9").cell).and_then(|it| it.number), Some(1));
    app.assert_says("the play that the engine expects");
    app.press("end-retry");
    app.press("whose-moves/O");
    app.assert_says("A good move");
    assert_eq!(tinted(&app, Tone::Good), ["9"]);
    app.press("next-key-move");
    app.assert_says("No mistakes by O");
}

#[test]
fn a_dictated_move_is_not_judged() {
    let tags = format!("[Ninefold \"1\"]\n[Game \"five\"]\n[Start \"{BOTH_THREATEN}\"]\n");
    let mut app = review(Driver::showing(&format!("{tags}[Dictated \"1\"]\n25 9")));
    app.assert_says("No mistakes by X");
    app.act(Browse::To(1));
    app.assert_says("was dictated, and is not judged");
}

#[test]
fn the_bar_follows_the_line_that_is_on_the_board() {
    let mut app = random_game();
    let bar = |app: &Driver| match app.view().screen {
        Screen::Table(table) => table.chance,
        _ => None,
    };
    app.press("all-moves first-move");
    let even = bar(&app);
    app.press("next-move");
    let lost = bar(&app);
    assert_ne!(even, lost);
    for (control, expected) in
        [("show-better", &even), ("line-allowed/move", &lost), ("line-better/move#2", &even)]
    {
        app.press(control);
        assert_eq!(&bar(&app), expected, "{control}");
    }
}

#[test]
fn the_scores_are_those_of_the_position_on_the_board() {
    let mut app = reviewed("x..../ooo../..xx./...../.....", "25 9");
    app.press("all-moves scores-switch next-mistake show-better");
    app.wait();
    assert_eq!(app.square("25").score.unwrap().head, "loss");
    app.press("summary key-moves");
    app.wait();
    assert!(app.squares(|it| it.score.is_some()).is_empty());
}

#[test]
fn arrows_step_through_the_game_and_through_a_line() {
    let mut app = reviewed(BOTH_THREATEN, "25 9");
    let press = |app: &mut Driver, key| app.send(app.board().arrow(key, false).unwrap());
    press(&mut app, "Right");
    press(&mut app, "Left");
    app.press("line-allowed/move");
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
    app.act(ReviewAction::Retry);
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
        app.act(ReviewAction::Retry);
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
    app.assert_says("Move 2 of 3");
    app.press("all-moves");
    for shown in ["Move 2 of 3", "Move 1 of 3"] {
        app.key("m");
        app.assert_says(shown);
    }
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
    app.assert_says("The worst move");
}

#[test]
fn it_is_back_at_once_and_at_the_same_move() {
    let mut app = random_game();
    app.act(Browse::To(2));
    for away in ["your-games", "analysis-board", "close-review"] {
        app.press(away);
        app.go(-1);
        assert!(app.jobs.is_empty() && !app.says("Going through"), "{away}");
        app.assert_says("Move 2 of 8");
    }
    app.reload();
    app.wait();
    app.assert_says("Move 2 of 8");
}

//! The first minute, and coming back.

use ninefold::Side;
use ninefold_app::view::{Area, Item, Screen};
use ninefold_app::{Action, FieldId, Launch};

use crate::disk::Disk;
use crate::driver::{Driver, ULTIMATE};

/// The ids of the start screen's rows.
fn rows(app: &Driver) -> Vec<String> {
    let Screen::Start(start) = app.view().screen else { panic!("not the start screen") };
    let id = |item| if let Item::Row(row) = item { Some(row.label.id) } else { None };
    start.items.into_iter().filter_map(id).collect()
}

fn arrows(app: &Driver) -> Vec<Area> {
    app.board().layers.arrows.iter().map(|arrow| arrow.1).collect()
}

#[test]
fn a_first_visitor_has_three_choices_and_each_takes_one_tap() {
    assert_eq!(rows(&Driver::new()), ["play-the-computer", "play-a-friend", "newcomer"]);
    for (choice, words) in [
        ("play-the-computer", "Easy plays O. Computer"),
        ("play-a-friend", "Human B plays O. Person"),
    ] {
        let mut app = Driver::new();
        app.press(choice);
        app.assert_says(words);
        app.assert_says("Original rules");
    }
    let mut app = Driver::new();
    app.press("newcomer");
    assert!(app.fragment().starts_with("#lesson="));
}

#[test]
fn one_tap_gives_the_rules_that_most_people_know() {
    let mut app = Driver::new();
    app.assert_says("In the original rules you must still play on it.");
    app.press("use-standard-rules play-the-computer");
    app.assert_says("Standard rules");
}

#[test]
fn a_game_in_one_tap_follows_the_options_and_leaves_them_as_they_are() {
    let mut app = Driver::new();
    app.act(Action::Type(FieldId::Name(Side::O), "Ada".into()));
    app.press("game-five x-player/role-hard o-player/role-human back play-a-friend");
    app.assert_says("Ada plays X. Person");
    app.press("new-game play-the-computer");
    app.assert_says("Four in a row");
    app.assert_says("Hard plays X");
    app.assert_says("Ada plays O");
}

#[test]
fn the_first_game_draws_the_sending_rule_and_later_ones_do_not() {
    let mut app = Driver::new();
    app.press("play-a-friend");
    app.assert_says("Its place picks the board");
    app.play("42");
    app.assert_says("A top right square sends O to the top right board.");
    assert_eq!(arrows(&app), [Area::Board(2)]);
    app.reload();
    app.play("26");
    app.assert_says("A bottom left square sends X to the bottom left board.");
    app.play("60 01 13 35 57 78 80 02 21 14");
    assert_eq!(arrows(&app), []);
    app.press("new-game play-a-friend start-anyway");
    app.play("42");
    assert_eq!(arrows(&app), []);
}

#[test]
fn a_returning_visitor_sees_their_game_the_daily_puzzle_and_a_next_step() {
    let mut first = Driver::playing(ULTIMATE, "human", "human");
    first.play("44 40");
    let mut app = Driver::arriving(&first.disk, Launch::default());
    let rows = rows(&app);
    assert_eq!(rows[..4], ["back-to-game", "play-the-computer", "play-a-friend", "daily-puzzle"]);
    assert_eq!(rows[4..], [app.app.next_step().label.id]);
    let Screen::Start(start) = app.view().screen else { panic!("not the start screen") };
    assert_eq!(start.board.squares().filter(|square| square.mark.is_some()).count(), 2);
    app.send(start.action);
    assert_eq!(app.moves(), 2);
}

#[test]
fn the_menu_stays_open_for_its_settings_which_are_stored() {
    let disk = Disk::default();
    let mut app = Driver::launch(&disk);
    app.press("menu animations");
    assert!(app.view().dialog.is_some());
    app.press("open");
    assert!(app.view().dialog.is_none());
    assert!(app.restarted().view().is_still);
}

#[test]
fn a_first_game_from_the_options_or_a_link_teaches_the_rule_too() {
    let mut linked = Driver::new();
    linked.follow("#game=ultimate&moves=44&v=1");
    let mut chosen = Driver::playing(ULTIMATE, "human", "human");
    chosen.play("44");
    for mut app in [linked, chosen] {
        app.play("42");
        assert_eq!(arrows(&app), [Area::Board(2)]);
    }
}

//! Input does what was meant, and no more.

use std::time::Duration;

use ninefold_app::view::Screen;
use ninefold_app::{Action, keys};

use crate::driver::{Driver, ULTIMATE};

const BAD_LINK: &str = "#game=ultimate&rules=standard&moves=44-44&v=1";

fn following(link: &str) -> Driver {
    let mut app = Driver::new();
    app.follow(link);
    app
}

fn for_two(moves: &str) -> Driver {
    let mut app = Driver::playing(ULTIMATE, "human", "human");
    app.play(moves);
    app
}

/// A square by its number, or a control by its id.
fn action(app: &mut Driver, name: &str) -> Action {
    match name.parse::<u8>() {
        Ok(_) => Action::Choose(app.square(name).cell),
        Err(_) => app.find(name),
    }
}

/// Clicks at one place, on each of these in turn, with this many milliseconds before each.
fn click(app: &mut Driver, names: &str, milliseconds: u64) {
    for name in names.split(' ') {
        let action = action(app, name);
        app.click(action, 0.0, milliseconds);
    }
}

/// Types the digits and Enter, and waits ten seconds at each space.
fn enter(app: &mut Driver, digits: &str) {
    for digit in digits.chars() {
        match digit {
            ' ' => app.now += Duration::from_secs(10),
            _ => app.act(Action::Digit(digit)),
        }
    }
    app.act(Action::ChooseAtCursor);
}

#[test]
fn a_double_click_does_not_act_on_what_has_replaced_its_control() {
    let after = |mut app: Driver, ids: &str| {
        app.press(ids);
        app
    };
    let dead_draw = following("#game=five&start=xxoox-ooxxo-xxoox-ooxxo-xo3&moves=23&v=1");
    for (mut app, first, second) in [
        (Driver::new(), "play-the-computer", "44"),
        (Driver::new(), "start-game", "86"),
        (after(for_two("44"), "new-game start-game"), "start-anyway", "55"),
        (after(for_two("44"), "resign"), "rematch", "scores-switch"),
        (dead_draw, "end-as-draw", "rematch"),
        (for_two("44"), "resign", "undo"),
        (for_two("44"), "draw-offer", "draw-accept"),
        (after(for_two("44"), "your-games"), "delete-game", "confirm-delete"),
        (after(for_two("44"), "menu"), "close", "40"),
    ] {
        click(&mut app, first, 0);
        let shown = app.view();
        click(&mut app, &[second; 2].join(" "), 150);
        assert!(app.view() == shown, "{first}, then {second}");
        click(&mut app, second, 400);
        assert!(app.view() != shown, "a later click on {second} counts");
    }
}

#[test]
fn a_double_click_on_delete_deletes_one_move() {
    let mut app = following("#analysis");
    app.play("44 40 08");
    click(&mut app, "delete-move delete-move", 150);
    assert_eq!(app.moves(), 2);
}

#[test]
fn quick_clicks_that_are_meant_all_count() {
    let mut app = Driver::new();
    click(&mut app, "play-a-friend", 0);
    let elsewhere = action(&mut app, "44");
    app.click(elsewhere, 60.0, 100);
    click(&mut app, "40 01 12 23", 100);
    assert_eq!(app.moves(), 5);
    app.now += Duration::from_secs(1);
    click(&mut app, "undo undo", 100);
    assert_eq!(app.moves(), 3);
    app.now += Duration::from_secs(1);
    click(&mut app, "previous-move previous-move", 100);
    app.assert_says("Move 1 of 3");
}

#[test]
fn a_double_click_on_a_square_plays_it_with_no_complaint() {
    let mut app = for_two("44");
    click(&mut app, "40 40", 150);
    let Screen::Table(table) = app.view().screen else { panic!("no board") };
    assert_eq!((app.moves(), table.status.refused), (2, false));
}

#[test]
fn a_digit_of_long_ago_is_no_part_of_a_number() {
    for (game, typed, played) in [
        ("ultimate", "1 40", "40"),
        ("ultimate", "14", "14"),
        ("five", "1 7", "7"),
        ("five", "17", "17"),
        ("five", "07", "7"),
    ] {
        let mut app = following(&format!("#game={game}&v=1"));
        enter(&mut app, typed);
        assert_eq!(app.squares(|it| it.last), [played]);
    }
}

#[test]
fn a_number_that_names_no_square_plays_none() {
    for (game, typed) in [("ultimate", "49"), ("ultimate", "4 0"), ("five", "26"), ("five", "0")] {
        let mut app = following(&format!("#game={game}&v=1"));
        enter(&mut app, typed);
        assert_eq!(app.moves(), 0, "{typed}");
        app.assert_says("No square has the number");
    }
}

#[test]
fn only_keys_that_steer_or_step_act_while_they_are_held() {
    let repeating = ["ArrowLeft", "Down", "PageUp"];
    assert!(repeating.iter().all(|name| keys::repeats(name, false)) && keys::repeats("z", true));
    assert!(!["Enter", " ", "Space", "r", "c", "4"].iter().any(|name| keys::repeats(name, false)));
}

#[test]
fn a_letter_of_another_script_goes_by_its_place() {
    assert_eq!(keys::latin("р", "KeyH"), "H");
    assert_eq!(keys::latin("z", "KeyY"), "z");
    assert_eq!(keys::latin("ö", "Semicolon"), "ö");
}

#[test]
fn a_problem_goes_once_the_person_has_moved_on() {
    let steps: [fn(&mut Driver); 3] =
        [|app| app.play("40"), |app| app.press("new-game"), |app| app.follow("#game=five&v=1")];
    for step in steps {
        let mut app = for_two("44");
        app.follow(BAD_LINK);
        app.act(Action::Point(None));
        app.assert_says("The link cannot be read");
        step(&mut app);
        assert!(!app.says("The link cannot be read"));
    }
}

#[test]
fn a_reload_comes_back_to_the_start_screen_and_to_the_options() {
    let mut app = for_two("44");
    app.press("new-game use-standard-rules");
    app.reload();
    assert!(matches!(app.view().screen, Screen::Start(_)));
    app.press("game-five");
    app.reload();
    app.assert_says("Marks dealt");
}

#[test]
fn the_key_gives_no_hint_where_the_button_is_off() {
    let (mut over, mut waiting) = (for_two("44 40"), Driver::playing(ULTIMATE, "human", "max"));
    over.resign();
    waiting.play("44");
    for app in [&mut over, &mut waiting] {
        let shown = (app.view(), app.jobs.len());
        app.key("h");
        assert!((app.view(), app.jobs.len()) == shown);
    }
}

#[test]
fn a_fault_in_pasted_moves_is_told_of_the_game_that_is_chosen() {
    let mut app = Driver::new();
    app.act(Action::Paste("4 4, 3 3, 2 2, 9 9".into()));
    app.assert_says("move 4: \"9 9\" is off the board");
    assert!(!app.says("is taken"));
}

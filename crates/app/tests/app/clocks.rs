//! Games with clocks.

use std::time::Duration;

use ninefold::{Level, Role, Side};
use ninefold_app::view::{Item, Screen};
use ninefold_app::{Action, Event, Page, Setting};

use crate::driver::Driver;

fn timed(clock: &str, o: Role) -> Driver {
    let mut app = Driver::new();
    app.act(Setting::Role(Side::O, o));
    app.press(&format!("clock/{clock}"));
    app.act(Action::StartMatch);
    app
}

/// The faces of X's and O's clocks, or nothing.
fn clocks(app: &Driver) -> String {
    let Screen::Table(table) = app.view().screen else { panic!("no board") };
    let seats = table.panel.into_iter().find_map(|item| match item {
        Item::Seats(seats) => Some(seats),
        _ => None,
    });
    let mut seats = seats.expect("the players");
    seats.sort_by_key(|seat| seat.side as usize);
    Vec::from_iter(seats.into_iter().filter_map(|seat| seat.clock)).join(" ")
}

fn pass(app: &mut Driver, seconds: f64) {
    app.now += Duration::from_secs_f64(seconds);
    app.send(Event::Woke);
}

#[test]
fn there_is_no_clock_until_one_is_chosen_and_that_is_remembered() {
    let mut app = Driver::new();
    app.act(Action::StartMatch);
    assert_eq!((clocks(&app), app.step()), (String::new(), false));
    let mut app = timed("3+2", Role::Human).restarted();
    app.act(Action::Show(Page::Start));
    app.act(Action::StartMatch);
    assert_eq!(clocks(&app), "3:00 3:00");
}

#[test]
fn the_movers_clock_ticks_and_a_move_earns_the_increment_once() {
    let mut app = timed("3+2", Role::Human);
    for face in ["2:59", "2:58", "2:57"] {
        app.step();
        assert_eq!(clocks(&app), format!("{face} 3:00"));
    }
    app.play("44");
    pass(&mut app, 9.5);
    assert_eq!(clocks(&app), "2:59 2:50");
    app.press("undo");
    app.play("40");
    assert_eq!(clocks(&app), "2:59 2:50");
}

#[test]
fn a_side_loses_on_time_and_the_rematch_has_full_clocks() {
    let mut app = timed("1+0", Role::Human);
    app.play("44");
    app.wait();
    app.assert_says("Human A wins");
    assert_eq!(clocks(&app), "0:59 0:00.0");
    let mut app = app.restarted();
    app.assert_says("time");
    app.press("rematch");
    pass(&mut app, 4.5);
    assert_eq!(clocks(&app), "0:55 1:00");
}

#[test]
fn a_move_that_comes_too_late_is_not_played() {
    let mut app = timed("1+0", Role::Human);
    app.now += Duration::from_secs(61);
    app.play("44");
    app.assert_says("Human B wins");
    assert_eq!(app.moves(), 0);
}

#[test]
fn the_clocks_stop_while_the_game_is_put_aside_or_paused() {
    let mut app = timed("1+0", Role::Human);
    app.now += Duration::from_millis(4_500);
    for away in [Action::Show(Page::Games), Action::Explore] {
        app.act(away);
        pass(&mut app, 600.0);
        app.act(Action::ShowGame);
    }
    app.press("pause");
    pass(&mut app, 600.0);
    app.press("go-on");
    pass(&mut app, 5.0);
    assert_eq!(clocks(&app), "0:50 1:00");
}

#[test]
fn a_restart_gives_no_time_back_and_waits_for_the_person() {
    let mut app = timed("3+2", Role::Human);
    pass(&mut app, 20.5);
    let mut app = app.restarted();
    pass(&mut app, 600.0);
    app.assert_says("Paused");
    assert_eq!(clocks(&app), "2:39 3:00");
    app.play("44");
    pass(&mut app, 0.5);
    assert_eq!(clocks(&app), "2:41 2:59");
}

#[test]
fn the_ai_rests_off_its_clock_and_thinks_within_it() {
    let mut app = timed("1+0", Role::Ai(Level::Max));
    app.play("44");
    app.step();
    assert_eq!((&clocks(&app)[5..], app.jobs.len()), ("1:00", 1));
    pass(&mut app, 59.5);
    // Coming back asks anew, with half a second left.
    app.act(Action::Show(Page::Games));
    app.act(Action::ShowGame);
    app.step();
    let task = serde_json::to_value(&app.jobs[0].1).unwrap()["task"].take();
    let time: Duration = serde_json::from_value(task["Move"]["time"].clone()).unwrap();
    assert!(time < Duration::from_millis(250), "{time:?}");
    app.step();
    assert_eq!(app.moves(), 2);
}

#[test]
fn the_clocks_outlast_a_reload_and_the_games_own_link() {
    let mut app = timed("3+2", Role::Human);
    app.play("44");
    pass(&mut app, 20.5);
    let link = app.copy(Action::CopyLink);
    app.reload();
    app.follow(&link);
    assert_eq!(clocks(&app), "3:01 2:39");
}

#[test]
fn a_second_tab_follows_the_clock_and_can_take_the_game_over() {
    let mut first = timed("3+2", Role::Human);
    first.play("44");
    let mut second = first.restarted();
    pass(&mut first, 20.5);
    second.hear();
    assert_eq!(clocks(&second), "3:01 2:39");
    second.play("40");
    // The first tab saves its clock once more before it hears of the move.
    pass(&mut first, 1.0);
    first.hear();
    second.hear();
    assert_eq!((first.moves(), second.moves(), first.games().len()), (2, 2, 1));
    first.assert_says("Paused");
    assert!(!second.says("Paused"));
}

#[test]
fn an_engine_that_cannot_run_does_not_lose_on_time() {
    let mut app = timed("5+3", Role::Ai(Level::Easy));
    app.play("40");
    app.step();
    while let Some((job, _)) = app.jobs.pop() {
        app.send(Event::Failed(job, "offline".to_owned()));
    }
    let before = clocks(&app);
    pass(&mut app, 1000.0);
    assert_eq!(clocks(&app), before);
    app.press("try-again");
    while app.moves() < 2 {
        assert!(app.step());
    }
    app.assert_says("Human to move");
}

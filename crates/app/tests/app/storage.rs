//! What comes back at the next start, and the games that are kept.

use std::collections::BTreeMap;

use ninefold_app::{Action, Effect, Event, Theme};

use crate::driver::{BOTH_THREATEN, Driver, FIVE, ULTIMATE};

fn stored(name: &str, text: &str) -> BTreeMap<String, String> {
    [(name.to_owned(), text.to_owned())].into()
}

#[test]
fn the_settings_of_version_1_open_whole() {
    let text = include_str!("../data/settings-v1.json");
    let mut app = Driver::launch(stored("settings.json", text));
    assert_eq!(app.view().theme, Some(Theme::Light));
    app.send(Action::SetTheme(Theme::Dark));
    assert_eq!(app.stored["settings.json"], text.replace("light", "dark"));
    app.click("Play");
    app.wait();
    app.assert_says("Zoë plays X");
    assert_eq!(app.squares(|it| it.dealt).len(), 6);
}

#[test]
fn the_game_comes_back_and_goes_on_under_its_name() {
    let mut app = Driver::playing(ULTIMATE, "Human", "Human");
    app.play("40 04");
    let mut app = app.restarted();
    app.play("43");
    assert_eq!((app.moves(), app.kept().len()), (3, 1));
}

#[test]
fn a_damaged_text_is_set_aside_before_anything_is_written_over_it() {
    for name in ["autosave.txt", "settings.json", "games/1/1-1.txt"] {
        let launch =
            ninefold_app::Launch { stored: stored(name, "{ damage"), ..Default::default() };
        let (_, effects) = ninefold_app::App::new(launch, std::time::Duration::ZERO);
        assert!(matches!(&effects[0], Effect::SetAside(aside, _) if aside == name), "{effects:?}");
    }
}

#[test]
fn two_tabs_that_part_in_one_game_keep_both_games() {
    let mut first = Driver::playing(ULTIMATE, "Human", "Human");
    first.play("40");
    let mut second = first.restarted();
    first.play("04");
    for (name, text) in first.stored.clone() {
        second.stored.insert(name.clone(), text.clone());
        second.send(Event::StoredElsewhere(name, Some(text)));
    }
    assert_eq!(second.stored, first.stored, "the tabs do not answer each other");
    second.play("08");
    let games: Vec<_> = second.kept().iter().map(|name| second.stored[*name].clone()).collect();
    assert!(games[0].ends_with("40 04\n") && games[1].ends_with("40 08\n"), "{games:?}");
}

#[test]
fn finished_games_count_against_their_level_and_can_be_exported_and_deleted() {
    let mut app = Driver::new();
    for square in ["4", "25"] {
        app.send(Action::Paste(BOTH_THREATEN.to_owned()));
        app.clicks(&["Play on against the computer", "Load"]);
        app.play(square);
        app.wait();
    }
    let mut app = app.restarted();
    app.click("Your games");
    app.assert_says(FIVE);
    app.assert_says("Against easy: 1 won, 0 drawn, 1 lost");
    app.click("Export this game");
    assert!(app.save_as("won.txt").contains("[Result \"X wins\"]"));
    app.clicks(&["Delete this game", "Delete"]);
    app.assert_says("Against easy: 0 won, 0 drawn, 1 lost");
    assert_eq!(app.kept().len(), 1);
}

#[test]
fn a_deleted_game_stays_gone_and_a_score_with_no_move_is_kept() {
    let mut app = Driver::showing("44");
    app.clicks(&["Your games", "Delete this game", "Delete"]);
    let mut app = app.restarted();
    app.clicks(&["O is played by: Human", "Play", "Resign", "Rematch"]);
    app.play("44");
    app.clicks(&["Undo", "New game", "Play", "Start anyway"]);
    let [name] = app.kept()[..] else { panic!("{:?}", app.kept()) };
    assert!(app.stored[name].contains("[XWinsBefore \"1\"]"));
}

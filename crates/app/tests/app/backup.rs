//! Backups, and files of many saved games.

use ninefold_app::{Action, Event, Page, Setting, Theme};

use crate::disk::Disk;
use crate::driver::{Driver, ULTIMATE};
use crate::storage::RELEASE_1_1;

const FRIENDS_WIN: &str = "#game=ultimate&x=Ada&oplayer=hard&result=O+resigned&moves=44-40&v=1";

/// Games of its own and a friend's, a lesson, a puzzle and a theme.
fn well_used() -> Driver {
    let mut app = Driver::launch(&Disk::holding(RELEASE_1_1));
    app.follow(FRIENDS_WIN);
    app.act(Setting::Theme(Some(Theme::Dark)));
    app
}

fn download(app: &mut Driver, id: &str) -> String {
    app.send(Action::Show(Page::Games));
    app.press(id);
    app.save_as("file")
}

fn open(app: &mut Driver, text: &str) {
    app.send(Action::Show(Page::Games));
    app.send(Event::Opened("file".into(), text.to_owned()));
}

fn restore(app: &mut Driver, text: &str) {
    open(app, text);
    app.send(Action::Confirm);
}

#[test]
fn a_backup_can_be_made_and_restored_from_each_list() {
    for page in [Page::Games, Page::Lessons, Page::Puzzles] {
        let mut app = Driver::new();
        app.send(Action::Show(page));
        app.press("restore back-up");
        assert!(app.save_as("file").contains("\"ninefold_backup\": 1"));
        assert_eq!(app.effects, [ninefold_app::Effect::Open]);
    }
}

#[test]
fn a_backup_brings_everything_back_and_a_second_time_changes_nothing() {
    let (backup, mut app) = (download(&mut well_used(), "back-up"), Driver::new());
    restore(&mut app, &backup.replace('\n', "\r\n"));
    assert_eq!(download(&mut app.restarted(), "back-up"), backup);
    let stored = app.disk.texts();
    restore(&mut app, &backup);
    app.assert_says("of which new: 0");
    assert_eq!(app.disk.texts(), stored);
}

#[test]
fn a_backup_of_version_1_opens() {
    let mut app = Driver::new();
    restore(&mut app, include_str!("../data/backup-v1.json"));
    assert_eq!((app.games(), app.view().theme), (well_used().games(), Some(Theme::Dark)));
    app.assert_says("Against Beginner: 0 won, 0 drawn, 2 lost");
    assert!(app.disk.texts()["learning.json"].contains("669"));
}

#[test]
fn restoring_merges_with_all_that_was_done_since() {
    let mut app = Driver::launch(&Disk::holding(RELEASE_1_1));
    let backup = download(&mut app, "back-up");
    app.press("delete-game#3 confirm-delete game-row#2");
    app.press("undo");
    app.play("01");
    app.follow("#puzzle=standard-2");
    app.press("solution");
    let learning = app.disk.texts()["learning.json"].clone();
    for _ in 0..2 {
        restore(&mut app, &backup);
        assert_eq!(app.games(), ["44 40 O", "44 40 O", "44 40 01", "00 01"]);
        assert_eq!(app.disk.texts()["learning.json"], learning);
    }
}

#[test]
fn two_devices_that_went_different_ways_end_with_the_same_two_games() {
    let (mut home, mut away) = (Driver::playing(ULTIMATE, "human", "human"), Driver::new());
    home.play("44");
    restore(&mut away, &download(&mut home, "back-up"));
    for (app, square) in [(&mut home, "40"), (&mut away, "48")] {
        app.press("game-row");
        app.play(square);
    }
    for _ in 0..2 {
        restore(&mut away, &download(&mut home, "back-up"));
        restore(&mut home, &download(&mut away, "back-up"));
    }
    for mut games in [home.games(), away.games()] {
        games.sort();
        assert_eq!(games, ["44 40", "44 48"]);
    }
}

#[test]
fn a_damaged_or_newer_backup_is_refused_with_its_cause() {
    let backup = download(&mut well_used(), "back-up");
    let cases = [
        (backup[..backup.len() - 40].to_owned(), "cut short"),
        (String::new(), "it is empty"),
        (backup.replace("44 40", "44 44"), "is taken"),
        (backup.replace("\"ninefold_backup\": 1", "\"ninefold_backup\": 2"), "of version 2"),
    ];
    for (text, cause) in cases {
        let mut app = Driver::new();
        let stored = app.disk.texts();
        restore(&mut app, &text);
        app.assert_says(cause);
        assert_eq!(app.disk.texts(), stored);
    }
}

#[test]
fn exported_games_come_back_in_one_step_with_the_same_record() {
    let mut old = well_used();
    let (file, mut app) = (download(&mut old, "export-all"), Driver::new());
    for _ in 0..2 {
        restore(&mut app, &file);
        assert_eq!(app.games(), old.games());
        assert!(app.says("Against Beginner: 0 won, 0 drawn, 2 lost") && !app.says("Against Hard"));
    }
}

#[test]
fn an_export_of_release_1_1_is_never_doubled() {
    let file = [0, 1, 2].map(|index| RELEASE_1_1[index].1).join("\n");
    let mut fresh = Driver::new();
    restore(&mut fresh, &file);
    fresh.press("game-row");
    for mut app in [fresh, Driver::launch(&Disk::holding(RELEASE_1_1[..4].iter().copied()))] {
        app.play("80");
        restore(&mut app, &file);
        assert_eq!(app.games(), ["44 40 O", "44 40 O", "44 40 08 80"]);
        app.assert_says("2 lost");
    }
}

#[test]
fn an_export_of_one_game_can_go_into_the_record_too() {
    let mut app = Driver::new();
    open(&mut app, RELEASE_1_1[0].1);
    app.press("add-all");
    app.assert_says("1 lost");
}

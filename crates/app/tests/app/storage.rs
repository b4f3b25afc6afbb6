//! What comes back at the next start, also from release 1.1, and storage that fails.

use ninefold_app::{Action, Setting, Storage, Theme};

use crate::disk::Disk;
use crate::driver::{Driver, ULTIMATE};

macro_rules! texts {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../data/storage-1.1/", $name)))),*] };
}

/// Two games that were played alike, one under way, an analysis, and some learning.
pub const RELEASE_1_1: [(&str, &str); 6] = texts!(
    "games/1/1790000000000-0011.txt",
    "games/1/1790000060000-0015.txt",
    "games/1/1790000120000-0020.txt",
    "autosave.txt",
    "analysis.txt",
    "learning.json"
);
const ITS_GAMES: [&str; 4] = ["44 40 O", "44 40 O", "44 40 08", "00 01"];

#[test]
fn the_settings_of_version_1_open_whole() {
    let text = include_str!("../data/settings-v1.json");
    let mut app = Driver::launch(&Disk::holding([("settings.json", text)]));
    assert_eq!(app.view().theme, Some(Theme::Light));
    app.act(Setting::Theme(Some(Theme::Dark)));
    assert_eq!(app.disk.texts()["settings.json"], text.replace("light", "dark"));
    app.press("start-game");
    app.wait();
    app.assert_says("Zoë plays X");
    assert_eq!(app.squares(|it| it.dealt).len(), 6);
}

#[test]
fn all_that_release_1_1_stored_opens_whole() {
    let disk = Disk::holding(RELEASE_1_1);
    for _ in 0..2 {
        let mut app = Driver::launch(&disk);
        assert_eq!((app.moves(), app.games()), (3, ITS_GAMES.map(String::from).into()));
        app.press("your-games");
        app.assert_says("Against Beginner: 0 won, 0 drawn, 2 lost");
        app.assert_says("115 days ago");
        app.press("new-game puzzles");
        app.assert_says("669");
        app.press("new-game analysis");
        assert_eq!(app.squares(|it| it.last), ["01"]);
    }
    let old = [0, 1, 2, 4].map(|index| RELEASE_1_1[index].1);
    for ((game, _), old) in disk.entries().into_iter().zip(old) {
        assert_eq!(old.parse::<ninefold::AnyRecord>().unwrap().with_id(game.id().unwrap()), game);
    }
    assert!(disk.names().iter().all(|name| !name.ends_with(".txt")), "{:?}", disk.names());
}

#[test]
fn a_second_tab_that_had_read_the_old_texts_too_doubles_nothing() {
    let disk = Disk::holding(RELEASE_1_1);
    let mut first = Driver::launch(&disk);
    first.play("80");
    first.press("your-games");
    first.press("delete-game#3 confirm-delete");
    RELEASE_1_1.iter().for_each(|(name, text)| disk.put(name, text));
    let second = Driver::launch(&disk);
    assert_eq!(second.games(), ["44 40 O", "44 40 08 80", "00 01"]);
    assert_eq!(second.moves(), 4);
}

#[test]
fn a_migration_waits_for_room_and_loses_nothing() {
    let disk = Disk::holding(RELEASE_1_1);
    disk.set_full(true);
    let mut app = Driver::launch(&disk);
    app.reload();
    app.press("your-games");
    app.assert_says("2 lost");
    assert_eq!(disk.texts(), Disk::holding(RELEASE_1_1).texts());
    disk.set_full(false);
    app.wait();
    assert_eq!(app.games(), ITS_GAMES);
}

#[test]
fn a_damaged_text_is_set_aside_and_never_written_over() {
    let game = "games/2/00000000000000aa.json";
    for name in ["autosave.txt", "settings.json", "session.json", "games/1/1-1.txt", game] {
        let mut app = Driver::launch(&Disk::holding([(name, "{ damage")]));
        app.assert_says("set aside");
        app.act(Setting::Theme(Some(Theme::Dark)));
        assert_eq!(app.disk.texts()[&format!("aside/{name}")], "{ damage");

        let disk = Disk::holding([(name, "{ damage")]);
        disk.set_full(true);
        let mut app = Driver::launch(&disk);
        disk.set_full(false);
        app.act(Setting::Theme(Some(Theme::Dark)));
        assert!(disk.texts().values().any(|text| text == "{ damage"), "{name}");
    }
}

/// A stored game with an illegal move, which the start finds unless the checksum `fits` it.
fn spoiled(fits: bool) -> Driver {
    let disk = Disk::holding([RELEASE_1_1[0]]);
    Driver::launch(&disk);
    let (name, text) = disk.texts().into_iter().find(|it| it.0.starts_with("games/2/")).unwrap();
    let text = text.replace("44 40", "44 44");
    let [_, _, _, old, rest] = text.splitn(5, '"').collect::<Vec<_>>()[..] else { panic!() };
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let new = format!("{:016x}", rest.bytes().fold(0xcbf2_9ce4_8422_2325, step));
    disk.put(&name, &text.replace(old, if fits { &new } else { old }));
    Driver::launch(&disk)
}

#[test]
fn a_game_counts_in_the_record_unread_unless_its_text_has_changed() {
    spoiled(false).assert_says("set aside");
    let mut app = spoiled(true);
    app.press("your-games");
    app.assert_says("0 won, 0 drawn, 1 lost");
}

#[test]
fn a_game_comes_back_before_its_first_move_but_is_not_listed() {
    let mut app = Driver::playing(ULTIMATE, "human", "beginner").restarted();
    assert!(app.games().is_empty());
    app.resign();
    app.press("your-games");
    app.assert_says("Against Beginner: 0 won, 0 drawn, 1 lost");
}

#[test]
fn clearing_the_storage_leaves_only_the_game_that_is_being_played() {
    let mut app = Driver::launch(&Disk::holding(RELEASE_1_1[..4].iter().copied()));
    for expected in [vec!["44 40 08"], vec![]] {
        app.disk.clone().names().iter().for_each(|name| app.disk.remove(name));
        app.hear();
        assert_eq!(app.games(), expected);
        app.act(ninefold_app::PlayAction::Resign);
        app.act(ninefold_app::Action::Confirm);
    }
    assert!(app.view().screen.board().is_none());
}

/// A game for two whose last three moves and whose result found no room.
fn unsaved() -> Driver {
    let mut app = Driver::playing(ULTIMATE, "human", "human");
    app.play("44");
    app.disk.set_full(true);
    app.play("40");
    app.send(Action::CloseNotice);
    app.play("08 80");
    app.resign();
    app
}

#[test]
fn a_warning_stays_until_all_is_stored() {
    let mut app = unsaved();
    app.assert_says("it is full");
    app.press("your-games");
    app.assert_says("it is full");
    app.disk.set_full(false);
    app.wait();
    assert!(!app.says("it is full"));
    assert_eq!(app.games(), ["44 40 08 80 O"]);
}

#[test]
fn what_is_unsaved_outlasts_a_reload() {
    let mut app = unsaved();
    app.press("rematch");
    app.play("00");
    app.reload();
    app.disk.set_full(false);
    app.act(Setting::Theme(Some(Theme::Dark)));
    assert_eq!(app.games(), ["44 40 08 80 O", "00"]);
}

#[test]
fn two_tabs_that_went_different_ways_while_it_was_full_keep_both_games() {
    let mut first = unsaved();
    let mut second = first.restarted();
    first.disk.set_full(false);
    second.play("48");
    first.wait();
    assert_eq!(first.games(), ["44 48", "44 40 08 80 O"]);
    second.hear();
    assert_eq!((first.moves(), second.moves()), (4, 2), "each tab stays on its own");
}

#[test]
fn two_tabs_add_up_their_puzzles() {
    let mut first = Driver::new();
    let mut second = first.restarted();
    first.disk.set_full(true);
    first.follow("#puzzle=standard-1");
    first.play("82");
    first.disk.set_full(false);
    second.follow("#puzzle=standard-2");
    second.press("solution");
    first.wait();
    assert!(first.disk.texts()["learning.json"].contains(r#""solved":[1],"failed":[2]"#));
}

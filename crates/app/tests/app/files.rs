//! Opening, saving, pasting and copying.

use std::collections::BTreeSet;
use std::path::PathBuf;

use ninefold::{AnyRecord, GameId, Side};
use ninefold_app::view::{Field, Item};
use ninefold_app::{Action, Effect, Event, FieldId};

use crate::driver::{BOTH_THREATEN, Driver};

const POSITION: &str = "........./........./.....x.../..ox...../........./........./........./........./......... \
     ......... 5";

fn saved(moves: &str) -> String {
    let mut app = Driver::showing(moves);
    app.press("save");
    app.save_as("any.txt")
}

fn open(app: &mut Driver, name: &str, text: &str) {
    app.send(Event::Opened(name.into(), text.to_owned()));
}

fn suggestion(app: &mut Driver) -> PathBuf {
    app.press("save");
    let Some(Effect::Save(path, _)) = app.effects.pop() else { panic!("nothing is saved") };
    path
}

#[test]
fn a_game_that_gives_way_to_a_file_is_kept() {
    let mut app = Driver::new();
    open(&mut app, "mine.txt", &saved("44"));
    app.play("40");
    app.press("save");
    app.save_as("later.txt");
    app.assert_says("Saved as later.txt.");
    assert_eq!(suggestion(&mut app), PathBuf::from("later.txt"));
    open(&mut app, "other.txt", &saved("00"));
    app.assert_says("is kept under Your games");
    assert_eq!((app.moves(), suggestion(&mut app)), (1, "other.txt".into()));
    assert_eq!(app.games(), ["44 40", "00"]);
}

#[test]
fn a_damaged_file_is_named_with_its_fault() {
    let mut app = Driver::new();
    open(&mut app, "bad.txt", &(saved("44") + "44"));
    app.assert_says("move 2: \"44\" is illegal. Square 4 of board 4 is taken.");
}

#[test]
fn a_file_of_bare_moves_opens_as_if_pasted_and_its_title_is_mentioned() {
    let mut app = Driver::new();
    open(&mut app, "moves.txt", "Club final\n40\n04\n");
    app.press("load");
    assert_eq!(app.moves(), 2);
    app.assert_says("Club final");
}

#[test]
fn every_notation_gives_the_same_position() {
    let state =
        format!("https://uttt.ai/init?state={}1000002100{}250", "0".repeat(23), "0".repeat(57));
    for text in [POSITION, "33 32 25", "1. 33,32;\n2. 25", "W/W, W/NE, NE/E", "x30o29x23", &state] {
        assert!(Driver::showing(text).position().starts_with(POSITION), "{text}");
    }
    assert_eq!(Driver::showing("XXX__\n000--\n.....\n.....\n.....\n").position(), BOTH_THREATEN);
}

#[test]
fn a_copied_position_keeps_its_rules() {
    let copied = Driver::showing("x30o29x23").position();
    Driver::showing(&copied).assert_says("Standard rules");
}

#[test]
fn a_bad_text_names_its_cause_and_leaves_the_game() {
    let mut app = Driver::showing("44");
    app.send(Action::Paste("40 04\n77".to_owned()));
    app.assert_says("Board 7 cannot be played");
    app.send(Action::Confirm);
    app.press("cancel");
    assert_eq!(app.squares(|it| it.last), ["44"]);
}

#[test]
fn one_game_of_many_is_chosen_and_saving_it_keeps_the_others() {
    let annotated =
        saved("00").replace("1. 00", "[Event \"Club\"]\n# a remark\n1. 00! {sharp} (1. 44)");
    let file = [saved("44"), annotated, saved("88")].join("\n");
    let mut app = Driver::new();
    open(&mut app, "club.txt", &file);
    app.press("game-row#2");
    app.assert_says("sharp");
    for square in ["01", "12"] {
        app.play(square);
        app.press("save");
        let text = app.save_as("club.txt");
        assert_eq!(text.parse::<ninefold::GameFile>().unwrap().games().len(), 3);
        for part in
            ["1. 44\n", "1. 88\n", "[Event \"Club\"]", "# a remark", "00!", "{sharp}", square]
        {
            assert!(text.contains(part), "no {part} in {text}");
        }
    }
}

#[test]
fn a_game_that_has_forked_in_its_file_is_added_once_under_another_id() {
    let mut app = Driver::new();
    let file = [saved("44"), saved("00")].map(|game| game.parse::<AnyRecord>().unwrap());
    let file = [1, 2].map(|id| file[id - 1].clone().with_id(GameId::new(id as u64)).to_string());
    open(&mut app, "club.txt", &file.join("\n"));
    app.press("game-row");
    let mut text = file.join("\n").replace("1. 44", "1. 44 48");
    for square in ["40", "04"] {
        app.play(square);
        app.press("save");
        let games = app.app.games_to_save_among(&text).unwrap();
        let ids = BTreeSet::from_iter(games.games().iter().map(AnyRecord::id));
        assert_eq!((games.count(), ids.len()), (3, 3));
        text = games.to_string();
        app.save_as("club.txt");
    }
    assert!(text.contains("1. 44 48\n") && text.ends_with("1. 44 40\n2. 04\n"), "{text}");
}

#[test]
fn rows_and_columns_are_offered_and_come_with_their_rules() {
    let mut app = Driver::new();
    app.send(Action::Paste("4 0, 3 2, 1 8".to_owned()));
    app.press("game/game-ultimate read-as-notation load");
    assert_eq!(app.position(), format!("{POSITION} codingame"));

    app.send(Action::Paste("4 4, 3 3".to_owned()));
    app.press("notation/notation-codingame load");
    app.assert_says("CodinGame rules");
}

#[test]
fn ten_thousand_pasted_games_are_listed_and_a_long_bad_text_is_refused() {
    let mut app = Driver::new();
    app.send(Action::Paste((saved("44") + "\n").repeat(10_000)));
    app.assert_says("It is the first of 10000 games");
    app.press("load far-on next-page");
    app.assert_says("1021. ");
    app.press("game-row");
    assert_eq!(app.moves(), 1);
    app.send(Action::Paste("44 ".repeat(100_000)));
    app.assert_says("is taken");
    let is_cut = |field: &Field| field.id.is_none() && field.text.len() < 2 * Field::MAX_BYTES;
    let items = app.view().dialog.unwrap().items;
    assert!(items.iter().any(|item| matches!(item, Item::Field(field) if is_cut(field))));
}

#[test]
fn a_field_refuses_more_than_it_holds() {
    let mut app = Driver::new();
    app.press("game-options");
    app.send(Action::Type(FieldId::Name(Side::X), "Ada".to_owned()));
    app.send(Action::Type(FieldId::Name(Side::X), "n".repeat(Field::MAX_BYTES + 1)));
    app.assert_says("the limit is 64 KiB");
    app.assert_says("Name of X: Ada");
}

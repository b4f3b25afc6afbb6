//! The analysis board.

use ninefold_app::{Action, Command, FieldId};

use crate::driver::{BOTH_THREATEN, Driver, FIVE};

fn comment(app: &mut Driver, text: &str) {
    app.send(Action::Type(FieldId::Comment, text.to_owned()));
}

#[test]
fn variations_and_comments_go_into_the_game_and_leave_its_moves_alone() {
    let mut app = Driver::showing("40 04");
    app.click("Analysis board");
    app.play("43");
    comment(&mut app, "a <b>plan</b> ");
    app.assert_says("Comment on this move: a <b>plan</b> ");
    app.clicks(&["Move 1: X 40"]);
    app.play("08");
    app.clicks(&["One move back", "Variations: O 04", "Close the analysis"]);
    assert_eq!((app.moves(), app.squares(|it| it.last)), (2, vec!["04".to_owned()]));

    let mut app = app.restarted();
    app.play("41");
    app.click("Save the game");
    let saved = app.save_as("game.txt");
    assert!(
        ["08", "43", "{a <b>plan</b>}", "41"].iter().all(|part| saved.contains(part)),
        "{saved}"
    );
    assert_eq!(app.games().len(), 1);
}

#[test]
fn moves_that_were_taken_back_can_be_redone_after_an_analysis() {
    let mut app = Driver::showing("40 04 43");
    app.clicks(&["Undo", "Undo", "Analysis board"]);
    app.play("08");
    comment(&mut app, "another try");
    app.clicks(&["Close the analysis", "Redo", "Redo"]);
    assert_eq!((app.moves(), app.squares(|it| it.last)), (3, vec!["43".to_owned()]));
    app.click("Save the game");
    assert!(app.save_as("game.txt").contains("08 {another try}"));
}

#[test]
fn a_study_promotes_and_deletes_and_comes_back() {
    let mut app = Driver::new();
    app.click("Analysis");
    app.play("44 40");
    app.click("One move back");
    app.play("48 88");
    app.clicks(&["Delete", "Promote"]);
    let mut app = app.restarted();
    app.click("Analysis");
    assert_eq!((app.moves(), app.squares(|it| it.last)), (2, vec!["48".to_owned()]));
    app.assert_says("Move 2: O 48, with a variation");
}

#[test]
fn the_best_lines_are_shown_and_can_be_played() {
    let mut app = Driver::showing(BOTH_THREATEN);
    app.click("Analysis board");
    app.wait();
    app.click("win in 1: X 4");
    app.assert_says("X wins");
}

#[test]
fn a_position_is_set_up_by_clicking_and_the_earlier_study_is_kept() {
    let mut app = Driver::new();
    app.click("Analysis");
    app.play("44");
    app.clicks(&["Set up", "Clear"]);
    app.play("40 43 46");
    app.assert_says("X has 3 and O has 0");
    app.play("04 04 34 34");
    app.clicks(&["The board to play on: 6", "Rules: Standard", "Done"]);
    app.assert_says("Standard rules");
    assert!(app.position().ends_with(" ....x.... 6 standard"));
    assert_eq!(app.games().len(), 2);

    app.clicks(&["Set up", &format!("Game: {FIVE}")]);
    app.play("13");
    app.click("Done");
    assert_eq!(app.position(), "...../...../..x../...../.....");
}

#[test]
fn saving_from_a_review_keeps_the_comments_made_since() {
    let mut app = Driver::showing(BOTH_THREATEN);
    app.play("25 9");
    app.clicks(&["Review", "Analysis board"]);
    comment(&mut app, "too late");
    app.clicks(&["Close the analysis", "Save the game"]);
    assert!(app.save_as("game.txt").contains("{too late}"));
}

#[test]
fn two_tabs_work_on_one_study() {
    let mut first = Driver::new();
    first.click("Analysis");
    let mut second = first.restarted();
    second.click("Analysis");
    comment(&mut first, "first tab");
    second.hear();
    second.play("44");
    let [(game, _)] = &second.disk.entries()[..] else { panic!("{:?}", second.games()) };
    assert!(game.to_string().ends_with("{first tab}\n1. 44\n"), "{game}");
}

#[test]
fn undo_brings_back_deleted_moves_and_keeps_what_was_played_since() {
    let mut app = Driver::new();
    app.click("Analysis");
    app.play("44 40 08");
    app.clicks(&["Move 1: X 44", "Delete"]);
    app.play("00");
    app.act(Command::Undo);
    assert_eq!((app.moves(), app.games()), (3, vec!["44 40 08".to_owned()]));
    app.assert_says("Move 1: X 44, with a variation");
}

#[test]
fn a_link_holds_the_line_that_is_on_the_board() {
    for mut app in [Driver::new(), Driver::showing("44 40")] {
        app.send(Action::Explore);
        if app.moves() == 0 {
            app.play("44 40");
        }
        app.click("One move back");
        app.play("48");
        assert!(app.copy(Action::CopyLink).contains("moves=44-48&"));
    }
}

#[test]
fn playing_on_is_a_game_that_comes_back_and_stays_out_of_the_record() {
    let mut app = Driver::new();
    app.click("Analysis");
    app.play("44 40");
    app.click("Play on");
    app.play("08");
    app.wait();
    app.reload();
    assert_eq!((app.moves(), app.games().len()), (4, 2));
    app.clicks(&["Resign", "Your games"]);
    assert!(app.says("practice") && !app.says("Against"));
}

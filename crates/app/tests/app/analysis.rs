//! The analysis board.

use ninefold_app::{Action, AnalysisAction, DrawAction, FieldId};

use crate::driver::{BOTH_THREATEN, Driver};

fn comment(app: &mut Driver, text: &str) {
    app.send(Action::Type(FieldId::Comment, text.to_owned()));
}

#[test]
fn variations_and_comments_go_into_the_game_and_leave_its_moves_alone() {
    let mut app = Driver::showing("40 04");
    app.press("analysis-board");
    app.play("43");
    comment(&mut app, "a <b>plan</b> ");
    app.assert_says("Comment on this move: a <b>plan</b> ");
    app.press("move-numbered");
    app.play("08");
    app.press("previous-move variations/move close-analysis");
    assert_eq!((app.moves(), app.squares(|it| it.last)), (2, vec!["04".to_owned()]));

    let mut app = app.restarted();
    app.play("41");
    app.press("save");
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
    app.press("undo undo analysis-board");
    app.play("08");
    comment(&mut app, "another try");
    app.press("close-analysis redo redo");
    assert_eq!((app.moves(), app.squares(|it| it.last)), (3, vec!["43".to_owned()]));
    app.press("save");
    assert!(app.save_as("game.txt").contains("08 {another try}"));
}

#[test]
fn a_study_promotes_and_deletes_and_comes_back() {
    let mut app = Driver::new();
    app.press("analysis");
    app.play("44 40");
    app.press("previous-move");
    app.play("48 88");
    app.press("delete-move promote");
    let mut app = app.restarted();
    app.press("analysis");
    assert_eq!((app.moves(), app.squares(|it| it.last)), (2, vec!["48".to_owned()]));
    app.assert_says("Move 2: O 48, with a variation");
}

#[test]
fn the_best_lines_are_shown_and_can_be_played() {
    let mut app = Driver::showing(BOTH_THREATEN);
    app.press("analysis-board");
    app.wait();
    app.press("best-line/move");
    app.assert_says("X wins");
}

#[test]
fn a_position_is_set_up_by_clicking_and_the_earlier_study_is_kept() {
    let mut app = Driver::new();
    app.press("analysis");
    app.play("44");
    app.press("set-up set-up-clear");
    app.play("40 43 46");
    app.assert_says("X has 3 and O has 0");
    app.play("04 04 34 34");
    app.press("target/6 rules/rules-standard set-up-done");
    app.assert_says("Standard rules");
    assert!(app.position().ends_with(" ....x.... 6 standard"));
    assert_eq!(app.games().len(), 2);

    app.press("set-up game/game-five");
    app.play("13");
    app.press("set-up-done");
    assert_eq!(app.position(), "...../...../..x../...../.....");
}

#[test]
fn saving_from_a_review_keeps_the_comments_made_since() {
    let mut app = Driver::showing(BOTH_THREATEN);
    app.play("25 9");
    app.press("review analysis-board");
    comment(&mut app, "too late");
    app.press("close-analysis save");
    assert!(app.save_as("game.txt").contains("{too late}"));
}

#[test]
fn two_tabs_work_on_one_study() {
    let mut first = Driver::new();
    first.press("analysis");
    let mut second = first.restarted();
    second.press("analysis");
    comment(&mut first, "first tab");
    second.hear();
    second.play("44");
    let [(game, _)] = &second.disk.entries()[..] else { panic!("{:?}", second.games()) };
    assert!(game.to_string().ends_with("{first tab}\n1. 44\n"), "{game}");
}

#[test]
fn undo_brings_back_deleted_moves_and_keeps_what_was_played_since() {
    let mut app = Driver::new();
    app.press("analysis");
    app.play("44 40 08");
    app.press("move-numbered delete-move");
    app.play("00");
    app.act(AnalysisAction::Undo);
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
        app.press("previous-move");
        app.play("48");
        assert!(app.copy(Action::CopyLink).contains("moves=44-48&"));
    }
}

#[test]
fn playing_on_is_a_game_that_comes_back_and_stays_out_of_the_record() {
    let mut app = Driver::new();
    app.press("analysis");
    app.play("44 40");
    app.press("play-on begin-playing");
    app.play("08");
    app.wait();
    app.reload();
    assert_eq!((app.moves(), app.games().len()), (4, 2));
    app.resign();
    app.press("your-games");
    assert!(app.says("practice") && !app.says("Against"));
}

#[test]
fn left_steps_back_after_a_click_and_moves_the_cursor_after_up() {
    let mut app = Driver::new();
    app.follow("#analysis");
    app.play("44 40");
    let press = |app: &mut Driver, key| app.send(app.board().arrow(key, true).unwrap());
    press(&mut app, "Left");
    assert_eq!(app.squares(|it| it.last), ["44"]);
    press(&mut app, "Up");
    let column = app.board().cursor.unwrap().column;
    press(&mut app, "Left");
    assert_eq!(app.board().cursor.unwrap().column, column - 1);
}

#[test]
fn the_side_and_the_level_are_chosen_before_playing_on() {
    let mut app = Driver::new();
    app.follow("#analysis");
    app.play("44");
    app.press("play-on your-side/X play-against/role-casual begin-playing");
    app.assert_says("Casual plays O");
    app.wait();
    assert_eq!(app.moves(), 2);
}

#[test]
fn set_up_keeps_the_owner_of_a_board_with_two_lines_and_lets_it_be_chosen() {
    let boards =
        "xxxooo.../........./........./........./........./........./........./........./.........";
    for (owner, other) in [("x", "O"), ("o", "X")] {
        let mut app = Driver::showing(&format!("{boards} {owner}........ - original"));
        app.send(Action::Explore);
        let position = app.position();
        app.press("set-up rules/rules-original");
        app.play("88 88 88");
        assert_eq!(app.position(), position);
        app.press(&format!("board-owner/{other} set-up-done"));
        assert!(app.position().contains(&format!(" {}........ ", other.to_lowercase())));
    }
}

#[test]
fn a_set_up_is_there_again_after_any_way_of_leaving_it() {
    let mut app = Driver::new();
    app.follow("#analysis");
    app.press("set-up");
    app.play("40 43 46");
    let ways: [fn(&mut Driver); 5] = [
        |app| {
            app.press("your-games");
            app.go(-1);
        },
        |app| app.press("your-games back"),
        Driver::reload,
        |app| app.press("set-up-close set-up"),
        |app| [-1, 1].into_iter().for_each(|by| app.go(by)),
    ];
    for way in ways {
        way(&mut app);
        app.assert_says("Set up a position");
        assert_eq!(app.squares(|it| it.mark.is_some()), ["40", "43", "46"]);
    }
    app.press("game/game-five set-up-reset");
    assert_eq!((app.board().size(), app.squares(|it| it.mark.is_some()).len()), (9, 0));
}

#[test]
fn arrows_belong_to_their_position_and_go_when_they_are_drawn_again() {
    let mut app = Driver::showing("40 04");
    app.send(Action::Explore);
    let [from, to] = ["40", "41"].map(|name| app.square(name).cell);
    app.act(DrawAction::From(from));
    app.act(DrawAction::To(Some(to)));
    app.act(DrawAction::From(to));
    app.act(DrawAction::To(None));
    assert!(app.square("40").label.ends_with("arrow to square 41"));
    assert_eq!(app.board().strokes().count(), 1);
    app.press("previous-move");
    assert_eq!(app.board().strokes().count(), 0);

    app.press("next-move");
    app.key("d");
    app.play("88 88 43 00 40 41");
    assert_eq!(app.squares(|it| it.label.contains("arrow")), ["43"]);
    assert_eq!(app.squares(|it| it.label.contains("highlighted")), ["88"]);
    app.press("clear-arrows stop-drawing");
    assert_eq!((app.moves(), app.board().strokes().count()), (2, 0));
    app.play("43");
    assert_eq!(app.moves(), 3);
}

//! No game is lost, doubled or mixed up, and the record counts the person's own games.

use ninefold_app::{Action, Event, FieldId, PlayAction};

use crate::driver::{Driver, ULTIMATE};

/// Ada has beaten hard.
const WON: &str =
    "#game=ultimate&rules=standard&x=Ada&oplayer=hard&result=O+resigned&moves=44-40&v=1";

fn for_two(moves: &str) -> Driver {
    let mut app = Driver::playing(ULTIMATE, "human", "human");
    app.play(moves);
    app
}

/// A game against beginner, after 44 and the answer.
fn against_beginner() -> Driver {
    let mut app = Driver::playing(ULTIMATE, "human", "beginner");
    app.play("44");
    app.wait();
    app
}

#[track_caller]
fn assert_record(app: &mut Driver, record: Option<&str>) {
    app.send(Action::Show(ninefold_app::Page::Games));
    match record {
        Some(record) => app.assert_says(record),
        None => assert!(!app.says("Against"), "{:#?}", app.texts()),
    }
}

#[test]
fn undo_leaves_a_finished_game_as_it_is_and_playing_on_makes_a_copy() {
    let mut app = against_beginner();
    app.resign();
    app.press("new-game start-game your-games");
    let finished = app.games();
    app.press("game-row");
    app.press("undo undo");
    assert_eq!((app.moves(), app.games()), (0, finished.clone()));
    app.reload();
    app.assert_says("Beginner wins");

    app.press("undo undo redo");
    app.resign();
    assert_eq!(app.games(), finished, "the same game to the same end is no new game");
    app.press("undo undo");
    app.play("00");
    app.assert_says("This is a new game");
    assert_eq!(app.games(), [&finished[0], "00"]);
    assert_record(&mut app, Some("Against Beginner: 0 won, 0 drawn, 1 lost"));
}

#[test]
fn a_finished_game_gains_comments_even_after_an_undo() {
    let mut app = for_two("44 40");
    app.resign();
    app.press("undo undo analysis-board");
    for text in ["ab", "a", "ac"] {
        app.send(Action::Type(FieldId::Comment, text.to_owned()));
    }
    assert_eq!(app.games(), ["44 40 O"]);
    assert!(app.disk.entries()[0].0.to_string().contains("44 {ac}"));
}

#[test]
fn a_game_with_all_its_moves_taken_back_stays() {
    let mut app = for_two("44");
    app.press("undo new-game start-game");
    assert_eq!(app.games(), [""]);
}

#[test]
fn a_friends_game_is_kept_outside_the_record() {
    let mut app = Driver::new();
    app.follow(WON);
    app.send(Action::Explore);
    app.send(Action::Type(FieldId::Comment, "well played".to_owned()));
    app.follow(&WON.replace("result=O+resigned&", "").replace("40", "48"));
    app.resign();
    assert_eq!(app.games(), ["44 40 X", "44 48 O"]);
    assert_record(&mut app, None);
    app.assert_says("with a friend");
}

#[test]
fn my_game_leaves_the_record_if_a_friend_finishes_it_and_not_if_they_only_send_it_back() {
    let mut app = against_beginner();
    let mut friend = Driver::showing(&app.copy(Action::CopyLink));
    friend.resign();
    app.follow(&friend.copy(Action::CopyLink));
    assert_eq!(app.games(), friend.games());
    assert_record(&mut app, None);

    let mut app = against_beginner();
    app.resign();
    let link = Driver::showing(&app.copy(Action::CopyLink)).copy(Action::CopyLink);
    app.follow(&link);
    assert_record(&mut app, Some("1 lost"));
}

#[test]
fn what_is_pasted_is_kept_outside_the_record() {
    for (text, kept) in [(WON, "44 40 X"), ("x..../...../..o../...../.....", "")] {
        let mut app = Driver::showing(text);
        app.press("new-game start-game");
        assert_eq!(app.games(), [kept]);
        assert_record(&mut app, None);
    }
}

#[test]
fn back_after_a_reload_leads_to_the_game_as_it_is_now() {
    let mut app = for_two("44 40");
    app.press("your-games");
    app.press("game-row");
    app.play("08 80");
    app.reload();
    app.go(-1);
    app.go(-1);
    assert_eq!((app.moves(), app.games()), (4, vec!["44 40 08 80".to_owned()]));
}

#[test]
fn back_leads_to_a_game_with_its_comments() {
    let mut app = Driver::new();
    let text =
        "[Ninefold \"2\"]\n[Game \"ultimate\"]\n[Rules \"standard\"]\n\n1. 44 40 {keep me}\n";
    app.send(Event::Opened("game.txt".into(), text.to_owned()));
    app.press("new-game start-game start-anyway");
    app.go(-2);
    app.assert_says("keep me");
    assert!(app.disk.entries()[0].0.to_string().contains("keep me"));
}

#[test]
fn two_tabs_play_one_game() {
    let mut first = for_two("44 40");
    let mut second = first.restarted();
    second.play("08 80");
    first.reload();
    assert_eq!(first.moves(), 4);
    first.press("undo");
    first.play("88");
    second.hear();
    assert_eq!(second.squares(|it| it.last), ["88"]);
    assert_eq!(first.games(), ["44 40 08 88"]);
}

#[test]
fn a_click_on_a_board_that_another_tab_has_changed_only_brings_it_up_to_date() {
    let mut first = for_two("44");
    first.restarted().play("40");
    first.play("48");
    assert_eq!((first.moves(), first.games()), (2, vec!["44 40".to_owned()]));
}

#[test]
fn the_ai_answers_once_however_many_tabs_wait_for_it() {
    let mut first = Driver::playing(ULTIMATE, "human", "beginner");
    first.play("44");
    let mut second = first.restarted();
    second.step();
    assert_eq!(second.jobs.len(), 1);
    first.wait();
    second.wait();
    assert_eq!((second.moves(), second.games().len()), (2, 1));
    assert_eq!(first.position(), second.position());
}

#[test]
fn resigning_in_two_tabs_is_one_loss() {
    let mut first = against_beginner();
    let mut second = first.restarted();
    first.resign();
    second.resign();
    assert_eq!(second.games().len(), 1);
    assert_record(&mut second, Some("Against Beginner: 0 won, 0 drawn, 1 lost"));
}

#[test]
fn each_tab_comes_back_to_its_own_game() {
    for command in [Action::Explore, PlayAction::Review.into()] {
        let mut first = for_two("44 40");
        first.send(command);
        let shown = first.view().address.fragment;
        let mut second = first.restarted();
        second.follow("#game=five&start=5-5-5-3o1-3x1&moves=17-8-10-14&v=1");
        second.play("1");
        first.reload();
        assert_eq!(first.view().address.fragment, shown);
        assert_eq!(first.squares(|it| it.last), ["40"]);
    }
}

#[test]
fn a_deleted_game_stays_deleted_after_back_and_in_another_tab() {
    let mut first = for_two("44 40");
    let (mut told, mut untold) = (first.restarted(), first.restarted());
    first.press("your-games");
    first.press("delete-game confirm-delete");
    first.go(-1);
    told.hear();
    untold.play("08");
    for mut tab in [first, told, untold] {
        tab.assert_says("has been deleted");
        tab.reload();
        assert!(tab.view().screen.board().is_none() && tab.games().is_empty());
    }
}

#[test]
fn a_link_with_no_id_continues_a_game_and_keeps_its_variations() {
    let link = "#game=ultimate&rules=standard&x=Grace&o=Linus&moves=44-40&v=1";
    let mut app = Driver::new();
    app.follow(link);
    app.send(Action::Explore);
    app.play("01");
    app.press("close-analysis");
    app.play("08");
    app.follow(&link.replace("44-40", "44-40-08-80"));
    assert_eq!(app.games(), ["44 40 08 80"]);
    app.assert_says("Move 3: X 08, with a variation");
}

#[test]
fn an_old_link_leads_to_the_game_as_it_is_now_even_if_its_moves_were_taken_back() {
    let mut app = for_two("44 40");
    let link = app.copy(Action::CopyLink);
    app.press("undo");
    app.play("48");
    app.follow(&link);
    app.assert_says("has changed since");
    assert_eq!(app.games(), ["44 48"]);
}

#[test]
fn two_friends_who_answer_one_link_differently_have_a_game_each() {
    let mut app = for_two("44");
    let link = app.copy(Action::CopyLink);
    let mut friends = [(); 2].map(|()| Driver::showing(&link));
    for round in [[("40", "08"), ("41", "18")], [("80", "01"), ("81", "12")]] {
        for (friend, (theirs, mine)) in friends.iter_mut().zip(round) {
            friend.play(theirs);
            app.follow(&friend.copy(Action::CopyLink));
            app.play(mine);
            friend.follow(&app.copy(Action::CopyLink));
        }
    }
    assert_eq!(app.games(), ["44 40 08 80 01", "44 41 18 81 12"]);
    assert_eq!(app.games(), [friends[0].games(), friends[1].games()].concat());
}

#[test]
fn two_games_that_are_played_alike_stay_two() {
    let mut app = for_two("44");
    app.press("new-game start-game start-anyway");
    app.play("44");
    app.go(-2);
    app.play("40");
    assert_eq!(app.games(), ["44 40", "44"]);
}

#[test]
fn the_address_of_a_fork_continues_the_friends_game() {
    let mut app = for_two("44");
    let mut friend = Driver::showing(&app.copy(Action::CopyLink));
    app.play("48");
    friend.play("40");
    app.follow(&friend.fragment());
    app.play("08");
    friend.follow(&app.fragment());
    assert_eq!(friend.games(), ["44 40 08"]);
    // As a bookmark, it still leads to the fork.
    let mut other_tab = app.restarted();
    other_tab.follow(&app.fragment());
    assert_eq!(other_tab.moves(), 3);
    assert_eq!(app.games(), ["44 48", "44 40 08"]);
}

//! Turns, refusals, undo, endings and the score.

use ninefold::{GameKind, Side};
use ninefold_app::{Action, Event, FieldId, PlayAction, Setting};

use crate::driver::{BOTH_THREATEN, Driver, FIVE, ULTIMATE};

#[test]
fn every_pairing_of_each_game_is_played_to_its_end() {
    for game in [FIVE, ULTIMATE] {
        for (x, o) in
            [("human", "human"), ("human", "easy"), ("casual", "human"), ("beginner", "medium")]
        {
            let mut app = Driver::playing(game, x, o);
            app.wait();
            while let Some(square) = app.squares(|it| it.inviting).pop() {
                app.play(&square);
                app.wait();
            }
            assert!(app.says("Wins: 1") != app.says("1 game drawn"), "{x} against {o}");
            assert_eq!(app.board().cursor, None, "a finished board has no cursor");
        }
    }
}

#[test]
fn undo_while_the_ai_thinks_cancels_it_and_drops_a_late_answer() {
    let mut app = Driver::playing(ULTIMATE, "human", "easy");
    app.play("40");
    app.assert_says("Easy is thinking");
    assert!(app.jobs.is_empty(), "a person sees their own move first");
    app.step();
    let (job, request) = app.jobs[0].clone();
    app.press("undo");
    assert!(app.jobs.is_empty());

    app.play("48");
    app.step();
    app.replies(job, &request).into_iter().for_each(|late| app.send(late));
    assert_eq!(app.moves(), 1);
    app.wait();
    assert!(app.squares(|it| it.last)[0].starts_with('8'), "the answer is to the new move");
}

#[test]
fn a_failed_search_is_reported_and_started_again_but_not_for_ever() {
    let mut app = Driver::playing(ULTIMATE, "easy", "human");
    app.step();
    let mut failures = 0;
    while let Some((job, _)) = app.jobs.pop() {
        app.send(Event::Failed(job, "out of memory".to_owned()));
        failures += 1;
    }
    assert_eq!(failures, 3);
    let notice = app.view().notice.unwrap().text;
    assert_eq!(notice, "The engine failed: out of memory. The game is paused.");
    app.assert_says("Paused: Easy to move");
    app.press("try-again");
    assert!(app.view().notice.is_none());
    app.wait();
    assert_eq!(app.moves(), 1);
}

#[test]
fn undo_and_redo_take_whole_turns_and_leave_the_deal() {
    let mut app = Driver::new();
    app.press("game-five marks/6 start-game");
    app.assert_says("Dealing");
    app.wait();
    let dealt = app.squares(|it| it.dealt);
    assert_eq!(dealt.len(), 6);
    app.assert_says("Human to move");
    app.play(&app.squares(|it| it.inviting)[0]);
    app.wait();
    let after = app.position();

    app.act(PlayAction::Undo);
    app.act(PlayAction::Undo);
    assert_eq!((app.moves(), app.squares(|it| it.dealt)), (0, dealt));
    app.press("redo");
    assert_eq!(app.position(), after);
}

#[test]
fn a_wrong_square_says_why_and_costs_nothing() {
    let mut app = Driver::playing(ULTIMATE, "human", "human");
    app.play("44 00");
    app.assert_says("Board 0 cannot be played: the only valid board is 4.");
    app.play("44");
    app.assert_says("Square 4 of board 4 is taken.");
    app.assert_says("Human B to move");
    assert_eq!(app.moves(), 1);
}

#[test]
fn pointing_says_where_a_square_sends_the_opponent() {
    let mut app = Driver::playing(ULTIMATE, "human", "human");
    app.send(Action::Point(Some(app.square("42").cell)));
    app.assert_says("Square 42 sends O to board 2.");
    let destinations: Vec<_> = app.board().small_boards.iter().map(|it| it.destination).collect();
    assert_eq!(destinations, (0..9).map(|board| board == 2).collect::<Vec<_>>());
}

#[test]
fn a_won_board_stays_open_only_under_the_original_rules() {
    let cases = [("original", 6, "you must play there"), ("standard", 69, "4 is already won")];
    for (rules, playable, words) in cases {
        let mut app = Driver::new();
        app.send(Action::Paste("40 04 43 34 46 64".to_owned()));
        app.press(&format!("rules/rules-{rules} load"));
        app.assert_says(words);
        assert_eq!(app.board().small_boards[4].still_open, rules == "original");
        assert_eq!(app.squares(|it| it.inviting).len(), playable);
    }
}

#[test]
fn a_rematch_swaps_the_sides_deals_again_and_keeps_the_score() {
    let mut app = Driver::new();
    app.send(Action::Type(FieldId::Name(Side::X), "Ада".to_owned()));
    app.send(Action::Type(FieldId::Name(Side::O), "Grace".to_owned()));
    app.press("game-five o-player/role-human start-game");
    app.wait();
    let first = app.position();
    app.resign();
    app.assert_says("Grace wins");
    app.assert_says("Ада resigned.");
    app.press("rematch");
    app.wait();
    app.assert_says("Grace plays X. Person. Wins: 1");
    app.assert_says("Ада plays O. Person. Wins: 0");
    assert_ne!(app.position(), first);
}

#[test]
fn undo_takes_a_win_off_the_score() {
    let mut app = Driver::showing(BOTH_THREATEN);
    app.play("4");
    app.assert_says("Wins: 1");
    app.press("undo");
    assert!(!app.says("Wins: 1"));
}

#[test]
fn a_name_that_is_too_long_is_refused_with_its_cause() {
    let mut app = Driver::new();
    app.send(Action::Type(FieldId::Name(Side::X), "n".repeat(41)));
    app.press("start-game");
    app.assert_says("A name can have at most 40 characters, not 41.");
    assert!(app.view().screen.board().is_none());
}

#[test]
fn a_game_that_nobody_can_win_can_be_ended_as_a_draw() {
    assert!(!Driver::showing(BOTH_THREATEN).says("End as a draw"));
    let mut app = Driver::showing("xxoox/ooxxo/xxoox/ooxxo/xxo..");
    app.press("end-as-draw");
    app.assert_says("1 game drawn");
}

#[test]
fn a_game_between_ais_pauses_and_steps() {
    let mut app = Driver::playing(ULTIMATE, "beginner", "beginner");
    app.press("pause");
    app.wait();
    assert_eq!(app.moves(), 0);
    app.press("step");
    app.wait();
    app.assert_says("Paused: Beginner B to move");
    app.press("go-on");
    app.wait();
    app.assert_says("Rematch");
}

#[test]
fn the_move_list_goes_back_and_a_try_from_there_leaves_the_game() {
    let mut app = Driver::showing("40 04 43 34");
    app.press("move-numbered#2");
    app.play("41");
    app.assert_says("This is an earlier position.");
    app.press("try-from-here");
    app.play("41");
    app.wait();
    app.assert_says("Easy plays O");
    app.press("trial-end");
    app.assert_says("Move 2 of 4");
    app.press("last-move");
    assert_eq!(app.squares(|it| it.last), ["34"]);
}

#[test]
fn a_new_game_asks_first_if_a_game_or_a_score_is_at_stake() {
    let mut app = Driver::showing("40 04");
    app.press("new-game start-game cancel back back-to-game");
    assert_eq!(app.moves(), 2);
    app.resign();
    app.press("rematch new-game start-game");
    app.assert_says("Leave this game?");
    app.press("start-anyway");
    app.assert_says("Easy plays O");
    app.press("new-game start-game");
    assert!(app.view().dialog.is_none(), "nothing has been played");
}

#[test]
fn an_undone_move_can_be_redone_after_a_restart() {
    let mut app = Driver::playing(ULTIMATE, "human", "human");
    app.play("44 40 08");
    app.press("undo");
    let mut app = app.restarted();
    app.press("redo");
    assert_eq!(app.squares(|it| it.last), ["08"]);
}

fn marks_dealt(app: &mut Driver) -> usize {
    app.wait();
    app.squares(|it| it.dealt).len()
}

#[test]
fn a_match_keeps_its_own_deal_through_restarts_and_other_choices() {
    let mut app = Driver::new();
    app.act(Setting::Game(GameKind::Five));
    app.act(Setting::Marks(Some(2)));
    app.act(Action::StartMatch);
    app.act(Setting::Marks(Some(6)));
    for _ in 0..2 {
        app.assert_says("Dealing");
        app = app.restarted();
        assert_eq!(marks_dealt(&mut app), 2);
        app = app.restarted();
        app.resign();
        app.press("rematch");
    }
    let mut pasted = Driver::showing(BOTH_THREATEN);
    pasted.resign();
    pasted.press("rematch");
    assert_eq!(marks_dealt(&mut pasted), 6);
}

#[test]
fn two_people_can_agree_to_a_draw() {
    assert!(!Driver::playing(ULTIMATE, "human", "easy").says("Draw"));
    let mut app = Driver::playing(ULTIMATE, "human", "human");
    app.press("draw-offer draw-decline draw-offer");
    app.play("44");
    app.assert_says("Human A offers a draw");
    let at = |label| app.texts().iter().position(|text| text == label).unwrap();
    assert!(at("Draw") < at("Decline"), "Draw stays under the pointer");
    app.play("40");
    assert!(!app.says("offers a draw"), "a move declines it");
    app.press("draw-offer draw-accept");
    app.restarted().assert_says("1 game drawn");
}

#[test]
fn there_is_no_hint_on_the_ais_turn_or_after_the_end() {
    let mut app = Driver::playing(ULTIMATE, "human", "max");
    app.play("44");
    app.act(Action::Hint);
    assert!(app.jobs.is_empty());
    app.press("undo ask-hint");
    assert_eq!(app.jobs.len(), 1);
    app.resign();
    app.act(Action::Hint);
    assert!(app.jobs.is_empty());
}

#[test]
fn only_max_thinks_on_the_persons_time_and_only_in_sight() {
    for (game, level, jobs) in [(ULTIMATE, "max", 1), (ULTIMATE, "hard", 0), (FIVE, "max", 0)] {
        let mut app = Driver::playing(game, "human", level);
        app.wait();
        app.send(Event::MayPonder(true));
        assert_eq!(app.jobs.len(), jobs, "{game} {level}");
        app.send(Event::MayPonder(false));
        assert_eq!(app.jobs.len(), 0, "{game} {level}");
    }
}

#[test]
fn pondering_plays_no_move_and_gives_way_to_the_persons() {
    let mut app = Driver::playing(ULTIMATE, "human", "max");
    app.send(Event::MayPonder(true));
    app.wait();
    assert_eq!(app.squares(|it| it.inviting).len(), 81);
    app.send(Event::MayPonder(false));
    app.send(Event::MayPonder(true));
    let square = app.squares(|it| it.inviting).remove(0);
    app.play(&square);
    assert!(app.jobs.is_empty());
}

#[test]
fn the_person_is_not_told_to_play_while_the_ai_thinks() {
    let disk = crate::disk::Disk::holding([("settings.json", r#"{"guide": "done"}"#)]);
    let mut app = Driver::launch(&disk);
    app.press("play-the-computer");
    app.play("47");
    app.assert_says("O must play on board 7.");
}

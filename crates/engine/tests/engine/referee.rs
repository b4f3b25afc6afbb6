//! The referee: turns, offers, clocks and ids, and how a saved game holds them.

use std::time::Duration;

use ninefold::{
    Act, Ai, AnyRecord, Ending, Five, Game, GameId, Human, Level, Match, Offer, Outcome, Record,
    Referee, Refusal, Rules, Seat, Side, Step, TimeControl, Ultimate,
};
use proptest::prelude::*;

use crate::notation::seeded;

const SAVED: &str = include_str!("../data/clocks-v3.txt");
const LINKS: &str = include_str!("../data/links-v2.txt");

fn at(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

fn mv(text: &str) -> Act<<Five as Game>::Move> {
    Act::Move(text.parse().unwrap())
}

fn after(moves: &str) -> Referee<Five> {
    let mut game = Referee::new(Five::new());
    for text in moves.split_whitespace() {
        game.apply(game.history().position().side_to_move(), mv(text), at(0)).unwrap();
    }
    game
}

fn timed(control: &str) -> Referee<Five> {
    let mut game = after("");
    Side::BOTH.into_iter().for_each(|side| game.set_clock(side, control.parse().ok()));
    game.resume(at(0));
    game
}

fn faces(game: &Referee<Five>, now: u64) -> [String; 2] {
    Side::BOTH.map(|side| game.clock(side, at(now)).unwrap().to_string())
}

#[test]
fn a_move_out_of_turn_or_after_the_end_changes_nothing() {
    let mut game = after("13");
    let before = game.clone();
    assert_eq!(game.apply(Side::X, mv("7"), at(0)), Err(Refusal::OutOfTurn(Side::O)));
    assert!(matches!(game.apply(Side::O, mv("13"), at(0)), Err(Refusal::Illegal(_))));
    assert_eq!(game, before);
    game.apply(Side::X, Act::Resign, at(0)).unwrap();
    assert_eq!(game.apply(Side::O, Act::Resign, at(0)), Err(Refusal::GameOver));
    assert_eq!(game.score(Outcome::Win(Side::O)), 1);
}

#[test]
fn a_draw_needs_both_sides() {
    let mut game = after("13");
    game.apply(Side::O, Act::Offer(Offer::Draw), at(0)).unwrap();
    assert_eq!(game.apply(Side::O, Act::Accept, at(0)), Err(Refusal::NoOffer));
    game.apply(Side::O, mv("7"), at(0)).unwrap();
    assert_eq!(game.offer(), Some((Side::O, Offer::Draw)), "it outlasts the offerer's move");

    for refusal in [Act::Decline, mv("8")] {
        let mut game = game.clone();
        game.apply(Side::X, refusal, at(0)).unwrap();
        assert_eq!((game.offer(), game.ending()), (None, None));
    }
    game.apply(Side::X, Act::Accept, at(0)).unwrap();
    assert_eq!((game.ending(), game.score(Outcome::Draw)), (Some(Ending::Agreed), 1));
}

#[test]
fn a_takeback_goes_to_the_last_move_that_the_asker_chose() {
    for (asker, left) in [(Side::X, 2), (Side::O, 3)] {
        let mut game = after("13 7 12 14");
        game.apply(asker, Act::Offer(Offer::Takeback), at(0)).unwrap();
        game.apply(asker.other(), Act::Accept, at(0)).unwrap();
        assert_eq!((game.history().moves().len(), game.offer()), (left, None));
    }
    let mut game = after("13 7");
    game.set_dictated(2);
    let refusal = game.apply(Side::X, Act::Offer(Offer::Takeback), at(0));
    assert_eq!(refusal, Err(Refusal::NothingToTakeBack));
}

#[test]
fn a_move_that_replaces_a_dictated_one_is_the_players_own() {
    let mut game = after("13 7 12");
    game.set_dictated(3);
    assert!(game.rewind(1, at(0)) && game.redo(at(0)));
    assert_eq!(game.history().dictated(), 2);
    game.apply(Side::X, mv("12"), at(0)).unwrap();
    assert_eq!(game.history().dictated(), 2);
}

#[test]
fn only_the_movers_clock_runs_and_a_move_earns_the_increment() {
    let mut game = timed("3+2");
    assert_eq!(faces(&game, 10), ["2:50", "3:00"]);
    game.apply(Side::X, mv("13"), at(10)).unwrap();
    assert_eq!(
        (faces(&game, 15), game.deadline()),
        (["2:52", "2:55"].map(Into::into), Some(at(190)))
    );
    game.pause(at(15));
    assert_eq!(game.check_time(at(9_000)), None);
    game.resume(at(9_000));
    assert_eq!(faces(&game, 9_170), ["2:52", "0:05.0"]);
}

#[test]
fn a_move_that_is_taken_back_and_replaced_earns_one_increment() {
    let mut game = timed("3+2");
    for square in ["13", "12", "11"] {
        game.rewind(0, at(10));
        game.apply(Side::X, mv(square), at(10)).unwrap();
    }
    game.apply(Side::O, mv("7"), at(10)).unwrap();
    assert_eq!(faces(&game, 10), ["2:52", "3:02"]);
}

#[test]
fn a_late_move_loses_and_the_next_game_has_full_clocks() {
    let mut game = timed("1+5");
    assert_eq!(game.apply(Side::X, mv("13"), at(60)), Err(Refusal::GameOver));
    assert_eq!(
        (game.ending(), game.history().moves().len()),
        (Some(Ending::OutOfTime(Side::X)), 0)
    );
    game.next_game(Five::new());
    assert_eq!(faces(&game, 500), ["1:00", "1:00"]);
    assert_eq!(game.score(Outcome::Win(Side::X)), 1, "the winner has changed sides");
}

#[test]
fn a_match_ends_a_game_on_time_while_a_person_thinks() {
    let ai = Seat::new(Ai::at_level(Level::Easy, 0));
    let mut game = Match::new(Ultimate::new(Rules::Original), Seat::new(Human), ai);
    game.set_clock("1+0".parse().ok());
    game.set_time(at(100));
    assert_eq!(game.step(None, at(0)), Ok(Step::NeedsInput));
    game.set_time(at(160));
    let step = game.step("44".parse().ok(), at(0));
    assert_eq!(step, Ok(Step::Over(Ending::OutOfTime(Side::X))));
    assert_eq!(game.seat(Side::O).wins(), 1);
}

#[test]
fn a_persons_move_is_refused_on_a_programs_turn() {
    let ai = Seat::new(Ai::at_level(Level::Easy, 0));
    let mut game = Match::new(Five::new(), ai, Seat::new(Human));
    assert!(game.step("13".parse().ok(), at(60)).is_err());
    assert!(game.moves().is_empty());
}

#[test]
fn a_time_control_is_minutes_and_seconds() {
    let control: TimeControl = " 0.5 + 2".parse().unwrap();
    assert_eq!((control.initial(), control.increment()), (at(30), at(2)));
    assert_eq!("5".parse::<TimeControl>().unwrap().to_string(), "5+0");
    for text in ["", "0+5", "-1+0", "3+-2", "NaN", "inf+0", "1e99", "1441", "3+2+1", "3m"] {
        assert!(text.parse::<TimeControl>().is_err(), "{text}");
    }
}

#[test]
fn the_version_3_sample_opens_whole() {
    let record: Record<Five> = SAVED.parse().unwrap();
    assert_eq!(record.id(), Some(GameId::new(0x00c0_ffee_1234_abcd)));
    assert_eq!(record.ending(), Some(Ending::OutOfTime(Side::O)));
    assert_eq!(faces(record.referee(), 0), ["2:51", "0:00.0"]);
    assert_eq!((record.dictated(), record.tags().count()), (1, 0));
    assert!(record.to_string().lines().eq(SAVED.lines()));
}

#[test]
fn the_version_2_links_open_whole() {
    for link in LINKS.lines() {
        let record: AnyRecord = link.parse().unwrap();
        assert_eq!(record.link("https://example.org/"), link);
    }
}

#[test]
fn another_tools_id_stays_a_tag() {
    let text = "[Ninefold \"1\"]\n[Game \"five\"]\n[Id \"round 3\"]\n13";
    let record: Record<Five> = text.parse().unwrap();
    assert_eq!((record.id(), record.tags().next()), (None, Some(("Id", "round 3"))));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn whatever_the_sides_do_can_be_saved_and_opened(
        id in any::<u64>(),
        acts in prop::collection::vec((any::<bool>(), 0..40_u8, 0..20_u64), 0..60),
    ) {
        let (mut game, mut now) = (timed("2+1"), at(0));
        game.set_id(GameId::new(id));
        for (is_x, choice, seconds) in acts {
            now += at(seconds);
            let act = match choice {
                0 => Act::Resign,
                1..=25 => mv(&choice.to_string()),
                26..28 => Act::Offer(Offer::Draw),
                28..30 => Act::Offer(Offer::Takeback),
                30..33 => Act::Accept,
                33 => Act::Decline,
                34..37 => {
                    game.rewind(game.history().moves().len().saturating_sub(2), now);
                    continue;
                }
                _ => {
                    game.redo(now);
                    continue;
                }
            };
            let before = game.history().clone();
            if game.apply(if is_x { Side::X } else { Side::O }, act, now).is_err() {
                prop_assert_eq!(game.history(), &before);
            }
            let record = Record::of_referee(&game);
            prop_assert_eq!(record.to_string().parse(), Ok(record.clone()));
            let linked: Record<Five> = record.link("").parse().unwrap();
            prop_assert_eq!((linked.id(), linked.ending()), (game.id(), game.ending()));
        }
    }
}

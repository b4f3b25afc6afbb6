//! Saved games.

use ninefold::{
    Ai, AnyRecord, Deal, Ending, Five, Grid, History, Human, Level, Match, Name, Outcome, Record,
    Role, Rules, Seat, Side, Ultimate,
};
use proptest::prelude::*;

use crate::notation::{assert_refused, seeded};
use crate::support::random_game;

const FIVE: &str = include_str!("../data/five-v1.txt");
const ULTIMATE: &str = include_str!("../data/ultimate-v1.txt");

fn seat<G: Grid>(_: Side, role: Role) -> Seat<G> {
    match role {
        Role::Ai(level) => Seat::new(Ai::at_level(level, 0)),
        _ => Seat::new(Human),
    }
}

/// All that a user can see of a match.
fn summary<G: Grid>(game: &Match<G>) -> impl PartialEq + std::fmt::Debug + use<G> {
    let seats = Side::BOTH.map(|side| game.seat(side));
    let seats = seats.map(|seat| (seat.name().clone(), seat.role(), seat.wins()));
    (game.history().clone(), seats, game.draws(), game.ending())
}

#[track_caller]
fn edited(text: &str, old: &str, new: &str) -> String {
    let text = text.replace("\r\n", "\n");
    assert!(text.contains(old), "{old}");
    text.replacen(old, new, 1)
}

#[test]
fn the_version_1_sample_of_five_opens_whole() {
    let record: Record<Five> = FIVE.parse().unwrap();
    assert_eq!(record.history().start().to_string(), "...../...../...../...o./...x.");
    assert_eq!(record.history().position().to_string(), "...o./.xoxx/.ooo./xx.o./...x.");
    assert_eq!(Side::BOTH.map(|side| record.name(side).as_str()), ["Zoë \"Z\" Müller", "Medium"]);
    assert_eq!(Side::BOTH.map(|side| record.role(side)), [Role::Human, Role::Ai(Level::Medium)]);
    assert_eq!((record.wins(Side::X), record.wins(Side::O), record.draws()), (2, 2, 3));
    assert_eq!(record.ending(), Some(Ending::Resigned(Side::X)));
    assert_eq!(record.note(), Some("Lost to a double threat"));
    assert!(record.to_string().lines().eq(FIVE.lines()));
}

#[test]
fn the_version_1_sample_of_ultimate_opens_whole() {
    let Ok(AnyRecord::Ultimate(record)) = ULTIMATE.parse() else { panic!("not read as ultimate") };
    assert_eq!(*record.history().start(), Ultimate::new(Rules::Standard));
    assert_eq!(record.history().moves().len(), 48);
    assert_eq!(Side::BOTH.map(|side| record.name(side).as_str()), ["Hard", "Ада"]);
    assert_eq!(Side::BOTH.map(|side| record.role(side)), [Role::Ai(Level::Hard), Role::Human]);
    assert_eq!((record.wins(Side::X), record.wins(Side::O), record.draws()), (1, 1, 0));
    assert_eq!(record.ending(), Some(Ending::Played(Outcome::Win(Side::O))));
    assert!(record.to_string().lines().eq(ULTIMATE.lines()));
}

#[test]
fn undo_after_resuming_takes_the_game_out_of_the_score() {
    let mut game = FIVE.parse::<Record<Five>>().unwrap().to_match(seat);
    assert_eq!(game.seat(Side::O).wins(), 2);
    assert!(game.undo());
    assert_eq!((game.seat(Side::O).wins(), game.ending(), game.moves().len()), (1, None, 10));
    assert!(game.rewind(0));
    assert_eq!(game.position().occupied(), 2);
}

#[test]
fn harmless_edits_change_nothing() {
    let clean = ULTIMATE.parse::<AnyRecord>().unwrap();
    for text in [
        format!("\u{feff}{}", ULTIMATE.lines().collect::<Vec<_>>().join("\r\n")),
        ULTIMATE.replace('\n', "\r"),
        ULTIMATE.replace('\n', " \n\n\t"),
        edited(ULTIMATE, "[Rules \"standard\"]", "[ RULES   “Standard” ]"),
        edited(ULTIMATE, "\"]\n[X ", "\"] [X "),
        edited(ULTIMATE, "O wins", "0-1") + "0-1",
        edited(ULTIMATE, "1. 56 61\n2. 18", "E/SW, 61; 18"),
        edited(ULTIMATE, "[Result \"O wins\"]", "[Result \"unfinished\"]"),
        edited(ULTIMATE, "[Result \"O wins\"]", ""),
    ] {
        assert!(AnyRecord::is_record(&text));
        assert_eq!(text.parse().as_ref(), Ok(&clean), "{text}");
    }
    for text in [format!("My game\n{ULTIMATE}"), edited(ULTIMATE, "\n1. ", "My game\n1. ")] {
        let record: AnyRecord = text.parse().unwrap();
        assert_eq!(record.to_string(), format!("# My game\n{clean}"));
    }
    assert!(!AnyRecord::is_record("Game 1\n44 40"));
}

#[test]
fn deleting_the_last_moves_asks_for_the_result_to_follow() {
    let shorter = edited(ULTIMATE, "24. 60 54", "");
    assert_refused(
        shorter.parse::<AnyRecord>(),
        "line 11: the result is \"O wins\", but the moves stop",
    );
    assert_refused(shorter.parse::<AnyRecord>(), "change the result to \"unfinished\"");
    let record: Record<Ultimate> = edited(&shorter, "O wins", "unfinished").parse().unwrap();
    assert_eq!((record.history().moves().len(), record.wins(Side::O)), (46, 0));
}

#[test]
fn a_damaged_game_is_refused_with_its_line_and_cause() {
    for (old, new, cause) in [
        ("[Ninefold \"1\"]\n[Game \"five\"]", "", "not a saved game"),
        ("\"1\"]\n[Game \"five\"]", "\"4\"]\n[Game \"chess", "newer Ninefold"),
        ("\"1\"", "\"one\"", "line 1: \"one\" is not a version"),
        ("[Game \"five\"]", "", "no Game tag"),
        ("\"five\"", "\"chess\"", "line 2: unknown game \"chess\""),
        ("\"five\"", "five", "line 2: expected [Game \"value\"]"),
        ("\"five\"", "\"ultimate\"", "no Rules tag"),
        ("...x.", "...o.", "line 3: wrong count of marks"),
        ("[OPlayer", "[O", "line 7: a second O tag"),
        ("\"medium\"", "\"genius\"", "line 7: unknown player"),
        ("\"3\"", "\"-3\"", "line 10: \"-3\" is not a number of games"),
        ("X resigned", "won", "line 11: unknown result"),
        ("threat\"]", "thr", "line 12: the tag"),
        ("1. 17", "1. 1z", "line 14, ply 1"),
        ("3. 7 4", "3. 7 17", "line 16, ply 6, move \"17\": square 17 is taken"),
        ("16 13", "16 13 25 15", "change the result to \"O wins\""),
    ] {
        assert_refused(edited(FIVE, old, new).parse::<AnyRecord>(), cause);
    }
    assert_refused(FIVE.repeat(2).parse::<AnyRecord>(), "there are 2 games");
    assert_refused(" \n".parse::<AnyRecord>(), "it is empty");
    assert_refused(FIVE.parse::<Record<Ultimate>>(), "a game of five, not of ultimate");
}

#[test]
fn a_referee_can_record_a_forfeit_and_its_reason() {
    let record = Record::new(History::new(Five::new()))
        .with_player(Side::O, "bot".parse().unwrap(), Role::Program)
        .with_ending(Ending::Forfeited(Side::O))
        .with_note("answered \"]\n[X \"\u{1b}");
    assert_eq!(record.to_string().parse().as_ref(), Ok(&record));
    assert_eq!((record.wins(Side::X), record.note()), (1, Some("answered \"] [X \" ")));
    assert_eq!(record.to_match(seat).ending(), Some(Ending::Forfeited(Side::O)));
}

#[test]
fn an_ending_that_the_board_contradicts_is_not_recorded() {
    let finished: Record<Ultimate> = ULTIMATE.parse().unwrap();
    assert_eq!(finished.clone().with_ending(Ending::Resigned(Side::O)), finished);
    let unplayed = Record::new(History::new(Five::new()));
    assert_eq!(unplayed.with_ending(Ending::Played(Outcome::Draw)).ending(), None);
}

/// Plays a match of random games, of which each starts and stops at a random ply.
fn survives<G: Grid>(empty: G, names: [Name; 2], games: &[(u64, usize, usize)]) {
    let [x, o] = names;
    let (x, o) = (Seat::new(Human).named(x), Seat::new(Ai::at_level(Level::Easy, 0)).named(o));
    let mut game = Match::new(empty, x, o);
    for &(seed, skipped, played) in games {
        let rules = empty.rule_set().unwrap_or(Rules::Original);
        let plies = random_game(G::opening(rules, Deal::any(), seed), seed);
        let plies = &plies[skipped % plies.len()..];
        game.next_game(plies[0].before);
        for ply in plies.iter().take(played) {
            if !(seed % 2 == 0 && game.agree_draw()) && game.ending().is_none() {
                game.play(ply.mv).unwrap();
            }
        }
        if seed % 3 == 0 {
            game.resign(game.position().side_to_move());
        }
        let record = Record::of_match(&game);
        let read: Record<G> = record.to_string().parse().unwrap();
        assert_eq!(read, record);
        assert_eq!(record.link("https://example.org/#old").parse().as_ref(), Ok(&record));
        assert_eq!(summary(&read.to_match(seat)), summary(&game));
    }
}

fn name() -> impl Strategy<Value = Name> {
    let text = prop_oneof![r"\P{Cc}{1,40}", "[ \"\\\\\\[\\]#“”a\u{feff}\u{2028}]{1,8}"];
    text.prop_filter_map("blank", |text| text.parse().ok())
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_match_survives_saving_and_loading(
        names in [name(), name()],
        rules in prop::sample::select(Rules::ALL),
        games in prop::collection::vec((any::<u64>(), 0..4_usize, 0..120_usize), 1..4),
    ) {
        survives(Five::new(), names.clone(), &games);
        survives(Ultimate::new(rules), names, &games);
    }
}

#[test]
fn a_note_lasts_as_long_as_its_game() {
    let note = |game: &Match<Five>| Record::of_match(game).note().map(str::to_owned);
    let open = |record: &Record<Five>| record.to_match(|_, role| Seat::for_role(role, 0));
    let record = Record::new(History::new(Five::new())).with_note("Club final");
    let mut game = open(&record);
    game.play("13".parse().unwrap()).unwrap();
    assert!(game.undo());
    assert_eq!(note(&game).as_deref(), Some("Club final"));
    game.next_game(Five::new());
    assert_eq!(note(&game), None);

    let forfeit = record.with_ending(Ending::Forfeited(Side::X)).with_note("X was late");
    let mut game = open(&forfeit);
    assert_eq!(Record::of_match(&game), forfeit);
    assert!(game.undo());
    assert_eq!(note(&game), None);
}

#[test]
fn a_seat_for_a_role_has_that_role() {
    for role in [Role::Human, Role::Ai(Level::Easy), Role::Program] {
        assert_eq!(Seat::<Five>::for_role(role, 0).role(), role);
    }
}

#[test]
fn a_saved_name_that_shows_nothing_gives_way_to_the_kind_of_player() {
    let record: Record<Five> = edited(FIVE, "Medium", "\u{200b}").parse().unwrap();
    assert_eq!(record.name(Side::O).as_str(), "Medium");
}

//! Recognising copies of a game, and merging them.

use ninefold::Relation::{self, Forked, Newer, Older, Same};
use ninefold::{AnyRecord, GameFile, GameId};

/// A game of five. An `id` of 0 is none, and `rest` is any more tags and then the moves.
fn game(id: u64, rest: &str) -> AnyRecord {
    let id = if id == 0 { String::new() } else { format!("[Id \"{id:016x}\"]\n") };
    format!("[Ninefold \"2\"]\n[Game \"five\"]\n{id}{rest}").parse().unwrap()
}

const RESIGNED: &str = "[Result \"X resigned\"]\n13 7";

fn relation(ours: &AnyRecord, stored: &AnyRecord, seen: Option<&AnyRecord>) -> Option<Relation> {
    ours.find_in([stored], seen).map(|(_, relation)| relation)
}

#[test]
fn copies_with_one_id_are_compared_by_their_moves_and_endings() {
    for (ours, stored, expected) in [
        ("13 7 {new}", "13 7", Same),
        ("13 7 8", "13 7", Newer),
        (RESIGNED, "13 7", Newer),
        ("13", "13 7", Older),
        ("13 7", RESIGNED, Older),
        ("13 8", "13 7", Forked),
        ("13 7 8", RESIGNED, Forked),
    ] {
        assert_eq!(relation(&game(1, ours), &game(1, stored), None), Some(expected), "{ours}");
        assert_eq!(relation(&game(2, ours), &game(1, stored), None), None);
        assert_eq!(relation(&game(2, ours), &game(0, stored), None), None);
    }
}

#[test]
fn what_was_seen_tells_a_takeback_from_a_fork() {
    for (ours, stored, seen, expected) in [
        ("13 8", "13 7", "13 7", Newer),
        ("13", "13 7", "13 7", Newer),
        ("13 7", "13", "13 7", Older),
        ("13 8", "13 7", "13", Forked),
        ("13", RESIGNED, RESIGNED, Forked),
    ] {
        let found = relation(&game(1, ours), &game(1, stored), Some(&game(1, seen)));
        assert_eq!(found, Some(expected), "{ours} over {stored}");
    }
    let seen = game(0, "13 7");
    assert_eq!(relation(&game(1, "13 8"), &seen, Some(&seen)), Some(Newer));
    assert_eq!(relation(&game(1, "13 7 8"), &game(0, "13"), Some(&seen)), None);
}

#[test]
fn a_text_with_no_id_continues_the_longest_game_of_its_players_that_it_extends() {
    let stored = [game(1, "13"), game(2, "13 7"), game(3, "[X \"Ada\"]\n13 7 8")];
    assert_eq!(game(0, "13 7 8 9").find_in(&stored, None), Some((1, Newer)));
    assert_eq!(game(0, "13").find_in(&stored, None), Some((0, Same)));
    assert_eq!(game(0, "[X \"Ada\"]\n13 7").find_in(&stored, None), None);
    assert_eq!(game(0, "1").find_in(&stored, None), None);
}

#[test]
fn a_fork_that_comes_again_is_found_under_its_new_id() {
    let stored = [game(1, "13 7"), game(2, "13"), game(3, "13 8")];
    assert_eq!(game(1, "13 8").find_in(&stored, None), Some((2, Same)));
    assert_eq!(game(1, "13 8 9").find_in(&stored, None), Some((2, Newer)));
    assert_eq!(game(1, "13 9").find_in(&stored, None), Some((0, Forked)));
}

#[test]
fn a_merge_keeps_what_either_copy_says_and_can_be_repeated() {
    let stored = game(1, "[Event \"Club\"]\n1. 13! {good} (1. 1 {timid}) 7 {one}");
    let merged = game(0, "1. 13 {good move} 7 {two} 2. 8").merged(&stored);
    let both = "[Event \"Club\"]\n1. 13! {good move} (1. 1 {timid}) 7 {two one} 2. 8";
    assert_eq!(merged, game(1, both));
    assert_eq!(merged.clone().merged(&stored), merged);
    assert_eq!(game(1, "13 8").merged(&game(1, "13 7")), game(1, "13 8"));
    assert_eq!(game(1, "13 8").merged(&game(1, "13 7 {x}")), game(1, "13 8 (7 {x})"));
}

#[test]
fn a_file_takes_a_game_without_losing_one_or_doubling_an_id() {
    let (mut file, new) = (GameFile::from(game(1, "13 {mine}")), GameId::new(2));
    assert_eq!(file.store(game(0, "13 7"), None, new), (0, Some(Newer)));
    assert_eq!(file.store(game(1, "13"), None, new), (0, Some(Older)));
    assert_eq!(file.store(game(1, "13 8"), None, new), (1, Some(Forked)));
    assert_eq!(file.store(game(3, "13 8"), None, new), (2, None));
    assert_eq!(file.games(), [game(1, "13 {mine} 7"), game(2, "13 8"), game(3, "13 8")]);

    let seen = file.games()[0].clone();
    assert_eq!(file.store(game(1, "13 7"), Some((0, &seen)), new), (0, Some(Same)));
    assert_eq!(file.games()[0], game(1, "13 7"));
}

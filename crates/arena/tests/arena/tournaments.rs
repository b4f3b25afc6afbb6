//! Round robins and gauntlets.

use std::collections::HashSet;

use libtest_mimic::Trial;
use serde_json::{Value, json};

use crate::support::{Folder, LENIENT, assert_has};

const GAMES: &str = "tournament-1.jsonl";

pub fn trials() -> Vec<Trial> {
    crate::trials![
        a_round_robin_ranks_its_players,
        a_pairing_plays_the_games_of_its_match,
        a_gauntlet_pairs_only_the_first_player,
        a_tournament_resumes_in_any_order_and_takes_a_newcomer,
        an_sprt_ends_each_pairing_by_itself,
        a_whole_tournament_is_exported,
        wrong_tournaments_are_refused,
    ]
}

fn tournament(rest: &str) -> String {
    format!("tournament five {rest} --seed 1 {LENIENT}")
}

fn column(objects: &Value, key: &str) -> Value {
    objects.as_array().unwrap().iter().map(|object| object[key].clone()).collect()
}

fn a_round_robin_ranks_its_players() {
    let folder = Folder::new();
    let players = "ugi=crash codingame=good hard --names broken,first,none";
    let text = folder.succeeds(&tournament(&format!("{players} --games 6 --jobs 2")));
    assert_has(&text, "Ranking of 3 players: five, fair deals\n");
    assert_has(&text, "  3  broken  0/6  0/6    -\n");
    assert_has(&text, "12 by broken (crash)");
    assert!(folder.succeeds(&format!("report {GAMES}")).contains("  3  broken  0/6  0/6    -\n"));

    let report = folder.json(&format!("report {GAMES}"));
    assert_eq!(column(&report["pairings"], "games"), json!([6, 6, 6]));
    let ranking = &report["rankings"][0];
    assert_eq!(column(&ranking["players"], "name"), json!(["hard", "first", "broken"]));
    assert_eq!(column(&ranking["crosstable"][2], "losses"), json!([6, 6, null]));
    let last = &ranking["players"][2];
    assert_eq!((&last["rank"], &last["rating"]["low"]), (&json!(3), &Value::Null));
    assert!(last["rating"]["estimate"].as_f64() < last["rating"]["high"].as_f64());
}

fn a_pairing_plays_the_games_of_its_match() {
    let folder = Folder::new();
    folder.succeeds(&tournament("novice beginner easy --games 4 --jobs 3"));
    folder.succeeds("match five beginner easy --games 4 --seed 1 -o match");
    let mut games = folder.games(GAMES);
    games.retain(|game| game["players"][0]["name"] == "beginner");
    assert_eq!(column(&games.into(), "moves"), column(&folder.games("match").into(), "moves"));
}

fn a_gauntlet_pairs_only_the_first_player() {
    let players =
        "ugi=good novice novice novice --names bot,none,none,none --nodes 7,none,none,none";
    let result = Folder::new().json(&tournament(&format!("{players} --gauntlet --games 2")));
    let players = column(&result["pairings"], "players");
    let names: Value = players.as_array().unwrap().iter().map(|two| column(two, "name")).collect();
    assert_eq!(names, json!([["bot", "novice-1"], ["bot", "novice-2"], ["bot", "novice-3"]]));
    assert_eq!(players[0][0]["nodes"], 7);
}

fn a_tournament_resumes_in_any_order_and_takes_a_newcomer() {
    let folder = Folder::new();
    let players = "novice beginner easy --games 6";
    let table = |text: String| text.split("  Player    ").next().unwrap().to_owned();
    let whole = table(folder.succeeds(&tournament(players)));
    folder.fails(1, &tournament(players), "games of this tournament: add --resume");
    let text = folder.read(GAMES);
    folder.write(GAMES, &text[..text.len() / 2]);
    assert_eq!(table(folder.succeeds(&tournament(&format!("{players} --resume")))), whole);

    folder.succeeds(&tournament("ugi=good easy beginner novice --games 8 --resume"));
    let pairings = &folder.json(&format!("report {GAMES}"))["pairings"];
    assert_eq!(column(pairings, "games"), json!(vec![8; 6]));
    assert_eq!(column(pairings, "duplicates"), json!(vec![0; 6]));
}

fn an_sprt_ends_each_pairing_by_itself() {
    let folder = Folder::new();
    let sprt = "--sprt -100,100";
    let result =
        folder.json(&tournament(&format!("novice ugi=good medium --gauntlet -j 2 {sprt}")));
    assert_eq!(
        column(&column(&result["pairings"], "sprt"), "verdict"),
        json!(["passed", "failed"])
    );
    assert!(folder.games(GAMES).len() < 400);
    assert_has(&folder.succeeds(&format!("report {GAMES} {sprt}")), "novice vs medium failed");
}

fn a_whole_tournament_is_exported() {
    let folder = Folder::new();
    folder.succeeds(&tournament("novice beginner ugi=crash --names ../a,b/c,b:c --games 2"));
    let paths = folder.succeeds(&format!("export {GAMES} {GAMES} --to all"));
    assert_eq!(paths.lines().map(|path| folder.read(path)).collect::<HashSet<_>>().len(), 6);
    assert_has(&paths, "1-.._a-vs-b_c-2.txt");
    assert_has(&paths, "1-.._a-vs-b_c-2.2.txt");
    let lost = folder.succeeds(&format!("export {GAMES} --to all --lost-by b:c"));
    assert_eq!(lost.lines().filter(|path| paths.contains(path)).count(), 4);
}

fn wrong_tournaments_are_refused() {
    let cases = [
        ("easy".to_owned(), "from 2 to 100 players"),
        ("easy ".repeat(101), "from 2 to 100 players"),
        ("easy easy easy --time 1s,2s".to_owned(), "each of the 3 players"),
        ("easy easy easy --names a,a,a-1".to_owned(), "two players would be called a-1"),
    ];
    for (rest, cause) in cases {
        Folder::new().fails(2, &tournament(&rest), cause);
    }
}

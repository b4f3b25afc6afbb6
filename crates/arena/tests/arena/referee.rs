//! What the referee holds a bot to: CodinGame's format, clocks and the rules.

use libtest_mimic::Trial;
use serde_json::{Value, json};

use crate::bots::{HEARD, SCRIPT};
use crate::support::{Folder, GAMES, LENIENT, assert_has};

pub fn trials() -> Vec<Trial> {
    crate::trials![
        answers_are_read_as_on_codingame,
        with_no_grace_an_opening_gives_no_more_time_to_start,
        an_engine_is_never_told_a_time_of_zero,
        an_engine_is_told_both_clocks,
        a_clock_runs_out_although_each_move_is_within_the_grace,
        built_in_players_play_on_a_clock,
        a_codingame_bot_gets_no_grace_unless_it_is_given,
    ]
}

/// The first game of a pair.
fn first_game(folder: &Folder, arguments: &str) -> Value {
    folder.succeeds(&format!("match {arguments} --games 2 --seed 1"));
    folder.games(GAMES).swap_remove(0)
}

fn answers_are_read_as_on_codingame() {
    let cases = [
        ("4  4", None),
        ("4\t4", None),
        ("4 4 ", Some("trailing space")),
        ("04 04", Some("leading zero")),
        ("+4 +4", Some("plus sign")),
    ];
    for (answer, flaw) in cases {
        let folder = Folder::new();
        folder.write(SCRIPT, answer);
        let game =
            first_game(&folder, &format!("ultimate codingame=scripted novice --plies 0 {LENIENT}"));
        match flaw {
            Some(flaw) => assert_has(game["forfeit"]["detail"].as_str().unwrap(), flaw),
            None => assert_eq!((&game["moves"][0], &game["forfeit"]), (&json!("44"), &Value::Null)),
        }
    }
}

fn with_no_grace_an_opening_gives_no_more_time_to_start() {
    for (options, allowed) in [("", "within 1s"), ("--grace 1ms --timeout 1100ms", "within 1.1s")] {
        let game = first_game(&Folder::new(), &format!("ultimate codingame=mute novice {options}"));
        assert_has(game["forfeit"]["detail"].as_str().unwrap(), allowed);
    }
}

fn an_engine_is_never_told_a_time_of_zero() {
    let folder = Folder::new();
    let game = first_game(&folder, &format!("five ugi=good novice --time 500us {LENIENT}"));
    assert_eq!(game["players"][0]["time_ms"], 0.5);
    assert_has(&folder.read(HEARD), "go movetime 1\n");
}

fn an_engine_is_told_both_clocks() {
    let folder = Folder::new();
    let clocks = "--time 10min+1h,20min+0.1s";
    let game = first_game(&folder, &format!("five ugi=slow novice --plies 0 {clocks} {LENIENT}"));
    assert_eq!(game["players"][1]["clock"], json!({ "start_ms": 1.2e6, "increment_ms": 100.0 }));
    let heard = folder.read(HEARD);
    // The first is the check of its game.
    let mut goes = heard.lines().filter_map(|line| line.strip_prefix("go p1time ")).skip(1);
    assert_eq!(goes.next(), Some("600000 p2time 1200000 p1inc 3600000 p2inc 100"));
    let left: u64 = goes.next().unwrap().split(' ').next().unwrap().parse().unwrap();
    assert!((3_600_000..=4_200_000 - 40).contains(&left), "{left}");
    assert_has(&heard, " p1inc 100 p2inc 3600000\n");
}

fn a_clock_runs_out_although_each_move_is_within_the_grace() {
    let arguments = "ultimate ugi=slow novice --rules codingame --time 50ms+1ms --timeout 2m";
    let game = first_game(&Folder::new(), arguments);
    assert_eq!((&game["forfeit"]["reason"], &game["winner"]), (&json!("late"), &json!(1)));
}

fn built_in_players_play_on_a_clock() {
    let folder = Folder::new();
    let arguments = format!("ultimate max heuristic --rules standard --time 60ms+1ms {LENIENT}");
    assert_eq!(first_game(&folder, &arguments)["forfeit"], Value::Null);
    assert_has(&folder.succeeds(&format!("report {GAMES}")), "max (0.06 s + 1 ms)");
}

fn a_codingame_bot_gets_no_grace_unless_it_is_given() {
    for (options, allowed) in [("", "within 1s"), ("--grace 100ms", "within 1.1s")] {
        let arguments = format!("ultimate codingame=mute novice --plies 0 {options}");
        assert_has(
            first_game(&Folder::new(), &arguments)["forfeit"]["detail"].as_str().unwrap(),
            allowed,
        );
    }
}

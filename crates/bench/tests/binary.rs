//! The binary's output, and the fixed positions.

use std::process::{Command, Output};

use ninefold::{Five, Game, Grid, Limits, Rules, Score};
use ninefold_bench::{after, deals, games};
use serde_json::Value;

fn bench(arguments: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_ninefold-bench")).args(arguments.split(' ')).output().unwrap()
}

fn rows(arguments: &str) -> Vec<Value> {
    let output = bench(&format!("{arguments} --json"));
    assert!(output.status.success(), "{output:?}");
    serde_json::Deserializer::from_slice(&output.stdout).into_iter().map(Result::unwrap).collect()
}

fn column<'a>(rows: &'a [Value], table: &str, key: &str) -> Vec<&'a Value> {
    rows.iter().filter(|row| row["table"] == table).map(|row| &row[key]).collect()
}

#[test]
fn perft_counts_every_game_as_text_and_as_json() {
    assert_eq!(column(&rows("perft --depth 3"), "perft", "leaves"), [600, 6336, 6336, 6336]);
    let text = String::from_utf8(bench("perft --depth 3").stdout).unwrap();
    assert_eq!(text.matches(" 6,336 ").count(), 3, "{text}");
}

#[test]
fn search_reports_each_game_and_each_depth() {
    let rows = rows("search --time 0s");
    assert_eq!(column(&rows, "search", "game"), ["five", "original", "standard", "codingame"]);
    assert_eq!(column(&rows, "depth", "depth"), [1; 4]);
}

#[test]
fn network_reports_both_paths() {
    let rows = rows("network --time 0s");
    assert_eq!(column(&rows, "network", "evaluation"), ["vector", "fallback", "heuristic"]);
}

#[test]
fn an_endgame_that_is_not_solved_in_time_has_no_result() {
    let rows = rows("endgames --plies 10 --time 0s --hash 1");
    assert_eq!(column(&rows, "endgames", "result"), [&Value::Null; 8]);
}

#[test]
fn endgames_are_solved_in_each_way_that_is_asked() {
    let rows = rows("endgames --plies 40 --rules codingame --time 1h --prove result --threads 1,2");
    let results = column(&rows, "endgames", "result");
    assert_eq!(results.len(), 16);
    assert!(results.chunks(2).all(|pair| pair[0].is_string() && pair[0] == pair[1]), "{results:?}");
}

#[test]
fn only_what_the_baseline_solves_is_compared() {
    let arguments = "endgames --plies 10 --time 0s --hash 1 --baseline";
    assert!(rows(&format!("{arguments} {}", env!("CARGO_BIN_EXE_ninefold-bench"))).is_empty());
    let missing = bench(&format!("{arguments} no-such-program"));
    assert!(String::from_utf8(missing.stderr).unwrap().contains("no-such-program: "));
}

#[test]
fn connect_four_is_held_to_the_scores_of_its_file() {
    let path = format!("{}/connect-four.txt", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, "4455 18\n44553 -18\n4455 17\n").unwrap();
    let run = |positions| {
        let arguments = ["connect-four", &path, "--json", "--positions", positions];
        Command::new(env!("CARGO_BIN_EXE_ninefold-bench")).args(arguments).output().unwrap()
    };
    let row: Value = serde_json::from_slice(&run("2").stdout).unwrap();
    assert_eq!([&row["positions"], &row["best_moves"]], [2, 9]);
    let error = String::from_utf8(run("3").stderr).unwrap();
    assert!(error.contains("line 3: the score is 18 (win in 3), not 17"), "{error}");

    std::fs::write(&path, "48 0\n").unwrap();
    assert!(String::from_utf8(run("1").stderr).unwrap().contains("line 1: expected legal columns"));
}

#[test]
fn options_out_of_range_are_refused() {
    for arguments in ["perft --depth 0", "endgames --plies 41", "search --threads 0"] {
        assert_eq!(bench(arguments).status.code(), Some(2), "{arguments}");
    }
}

#[test]
fn the_fixed_positions_are_as_described() {
    for &rules in Rules::ALL {
        assert_eq!(games(rules).count(), 8);
        assert!(
            games(rules).all(|moves| moves.len() > 40 && after(rules, &moves).outcome().is_some())
        );
    }
    for deal in deals() {
        assert_eq!(Five::engine().solve(&deal, &Limits::new(), |_| {}).score(), Some(Score::DRAW));
    }
}

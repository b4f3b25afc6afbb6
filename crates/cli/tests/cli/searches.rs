//! `analyze` and `solve`.

use serde_json::{Value, json};

use crate::support::*;

const WIN_IN_3: &str = ".o.../..ox./...x./...../.....";
const WON: &str = "xxxx./ooo../...../...../.....";

fn object(arguments: &str) -> Value {
    let [object] = json_lines(&run(arguments, "").success()).try_into().unwrap();
    object
}

/// Node counts are free to change.
fn without_nodes(mut object: Value) -> Value {
    assert!(object.as_object_mut().unwrap().remove("nodes").unwrap().is_u64());
    object
}

#[test]
fn analyze_takes_its_network_from_a_weights_file() {
    let analyze = "analyze ultimate --rules standard --depth 2 --json";
    let with = |name: &str| object(&format!("{analyze} --weights ../engine/weights/{name}.bin"));
    assert_eq!(with("standard"), object(analyze));
    assert_ne!(with("codingame"), object(analyze));
    run(&format!("{analyze} --weights Cargo.toml"), "")
        .fails(1, "Cargo.toml: this is not a weights file");
    run("analyze five --weights ../engine/weights/standard.bin", "").fails(2, "is for ultimate");
}

#[test]
fn solve_reports_the_result_its_length_and_every_best_move() {
    let solve = |start: &str| without_nodes(object(&format!("solve {start} --json")));
    let answer = |result, plies: Option<u32>, best: &[&str]| json!({ "result": result, "plies": plies, "best_moves": best });
    assert_eq!(solve(&format!("five --position {WIN_IN_3}")), answer("win", Some(3), &["19"]));
    assert_eq!(solve(&format!("five --position {WON}")), answer("loss", Some(0), &[]));
    let drawn = "five --position xxoox/ooxxo/xxoox/ooxxo/";
    assert_eq!(solve(&format!("{drawn}xox..")), answer("draw", None, &["24", "25"]));
    assert_eq!(solve(&format!("{drawn}xoxox")), answer("draw", None, &[]));
    assert_eq!(solve("ultimate --rules standard --time 0s"), answer("unknown", None, &[]));
}

#[test]
fn solve_answers_in_a_sentence() {
    let out = run(&format!("solve five --position {WIN_IN_3}"), "").success();
    assert_eq!(out, "X to move: win in 3. Best move: 19\n");
    assert_has(&run("solve ultimate --rules standard --time 0s", "").success(), "Best so far: ");
}

#[test]
fn a_batch_answers_every_line_in_order_and_fails_for_a_bad_one() {
    let too_long = " ".repeat((64 << 10) + 1);
    let input = format!("\u{feff}{WIN_IN_3}\r\nnonsense\n\n{too_long}\n{WON}");
    let batch = run("solve five --position - --json", &input);
    assert_eq!((batch.status, batch.err.as_str()), (1, "error: 2 lines could not be read\n"));
    let [first, second, third, fourth] = json_lines(&batch.out).try_into().unwrap();
    assert_eq!((&first["result"], &fourth["result"]), (&json!("win"), &json!("loss")));
    assert_has(second["error"].as_str().unwrap(), "line 2: ");
    assert_has(third["error"].as_str().unwrap(), "64 KiB");

    let batch = run("solve five --position -", &input);
    assert_eq!((batch.status, batch.out.lines().count()), (1, 2));
    assert_has(&batch.err, "error: line 2: ");
    assert_eq!(run("solve five --position - --json", "").success(), "");
}

#[test]
fn analyze_scores_every_legal_move_best_first() {
    let report = object("analyze ultimate --rules standard --moves 44 --depth 3 --json");
    let moves = report["moves"].as_array().unwrap();
    let chances: Vec<_> = moves.iter().map(|mv| mv["chance"].as_f64().unwrap()).collect();
    assert_eq!((moves.len(), &report["depth"]), (8, &json!(3)));
    assert!(chances.is_sorted_by(|a, b| a >= b), "{chances:?}");
    assert_eq!(report["best_move"], moves[0]["move"]);
    assert_eq!((&moves[0]["result"], &moves[0]["plies"]), (&json!("unknown"), &Value::Null));
}

#[test]
fn wins_draws_and_losses_add_up_and_agree_with_the_printed_chance() {
    for game in ["ultimate", "ultimate --rules standard", "ultimate --rules codingame", "five"] {
        let report = object(&format!("analyze {game} --depth 2 --json"));
        for mv in report["moves"].as_array().unwrap() {
            let [win, draw, loss]: [f64; 3] = serde_json::from_value(mv["wdl"].clone()).unwrap();
            assert!((win + draw + loss - 1.0).abs() < 1e-9, "{mv}");
            assert!((win + draw / 2.0 - mv["chance"].as_f64().unwrap()).abs() < 1e-9, "{mv}");
            assert!([win, draw, loss].iter().all(|share| share.is_sign_positive()), "{mv}");
            assert_eq!([win, draw, loss].contains(&1.0), mv["result"] != "unknown", "{mv}");
        }
    }
}

#[test]
fn analyze_has_these_json_fields() {
    let report = object(&format!("analyze five --position {FIVE_WIN_IN_ONE} --depth 25 --json"));
    let best = json!({ "move": "4", "result": "win", "plies": 1, "chance": 1.0, "wdl": [1.0, 0.0, 0.0], "line": ["4"] });
    assert_eq!(report["moves"][0], best);
    let over = object(&format!("analyze five --position {WON} --json"));
    assert_eq!(over, json!({ "best_move": null, "depth": 0, "nodes": 0, "moves": [] }));
}

#[test]
fn a_limit_of_zero_still_scores_every_move() {
    for limit in ["--depth 0", "--nodes 0", "--time 0s"] {
        let report = object(&format!("analyze ultimate --rules standard {limit} --json"));
        assert_eq!(report["moves"].as_array().unwrap().len(), 81);
        assert_eq!(report["depth"], 1);
    }
}

#[test]
fn analyze_draws_the_scores_on_the_board_within_80_columns() {
    let out = run(&format!("analyze five --position {FIVE_WIN_IN_ONE} --depth 25"), "").success();
    assert_has(&out, "│ win in 1  │ loss in 2 │");
    assert_fits_80_columns(&out);
    let out = run("analyze ultimate --depth 2", "").success();
    assert_has(&out, "W≤43");
    assert_has(&out, "44    win within 43  100%   0%   0%");
    assert_fits_80_columns(&out);
    assert_has(&run(&format!("analyze five --position {WON}"), "").success(), "X wins");
}

#[test]
fn solve_proves_only_what_is_asked() {
    let solve = |flags: &str| {
        without_nodes(object(&format!("solve five --position {WIN_IN_3} {flags} --json")))
    };
    let win =
        json!({ "result": "win", "plies": null, "best_moves": [], "move": "19", "within": 3 });
    assert_eq!(solve("--result-only --threads 2 --hash 2"), win);
    let found = solve("--within 3");
    assert_eq!(
        (&found["result"], &found["move"], &found["ruled_out"]),
        (&json!("win"), &json!("19"), &json!(false))
    );
    let none = json!({ "result": "unknown", "plies": null, "best_moves": [], "ruled_out": true });
    assert_eq!(solve("--within 2"), none);
    let out = run(&format!("solve five --position {WIN_IN_3} --within 2"), "").success();
    assert_eq!(out, "X to move: no win within 2.\n");
    let open = object("solve ultimate --within 41 --nodes 1000 --json");
    assert_eq!((&open["result"], &open["ruled_out"]), (&json!("unknown"), &json!(false)));
    for flags in
        ["--within 3 --result-only", "--hash 0", "--hash 16385", "--threads 0", "--within -1"]
    {
        assert_eq!(run(&format!("solve five {flags}"), "").status, 2, "{flags}");
    }
}

#[test]
fn a_known_result_is_reported_without_its_length() {
    let win =
        json!({ "result": "win", "plies": null, "best_moves": [], "move": "44", "within": 43 });
    assert_eq!(without_nodes(object("solve ultimate --nodes 1000 --json")), win);
    let out = run("solve ultimate --result-only", "").success();
    assert_eq!(out, "X to move: win within 43. A move that wins: 44\n");
    let report = object("analyze ultimate --moves 44 --nodes 1000 --json");
    assert!(
        report["moves"].as_array().unwrap().iter().all(|mv| mv["result"] == "loss"),
        "{report}"
    );
}

#[test]
fn analyze_answers_a_batch_as_it_does_each_position_alone() {
    let positions = [WIN_IN_3, WON, "...../...../..x../...../.....", WIN_IN_3];
    let alone =
        positions.map(|text| object(&format!("analyze five --position {text} --nodes 900 --json")));
    let input = positions.join("\n");
    let batch = run("analyze five --position - --nodes 900 --json", &input).success();
    assert_eq!(json_lines(&batch), alone);

    let batch = run("analyze five --position -", &format!("nonsense\n{input}"));
    assert_eq!((batch.status, batch.out.lines().count()), (1, 4));
    assert_has(&batch.out, "X to move: win in 3. Best move: 19 (solved, ");
    assert_has(&batch.err, "error: line 1: ");
}

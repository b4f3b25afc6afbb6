//! `openings`, and what a review says of them.

use serde_json::{Value, json};

use crate::support::{assert_fits_80_columns, assert_has, json_lines, run};

/// X wins a board at once, which no opening of the engine allows.
const PAST_THE_TABLE: &str = "01,10,02,20,00,88,80,33,30,44,40,55,50,66,60,77,70";

fn rows(arguments: &str) -> Vec<Value> {
    let out = run(&format!("openings {arguments} --json"), "").success();
    json_lines(&out)[0]["moves"].as_array().unwrap().clone()
}

#[test]
fn the_empty_board_has_15_rows_that_count_every_game() {
    for rules in ["standard", "codingame"] {
        let rows = rows(&format!("--rules {rules}"));
        let counts = rows.iter().flat_map(|row| ["wins", "draws", "losses"].map(|it| &row[it]));
        let games: u64 = counts.map(|count| count.as_u64().unwrap()).sum();
        let row = |mv| rows.iter().find(|row| row["move"] == mv).unwrap();
        assert_eq!((rows.len(), &row("40")["same_as"]), (15, &json!(["42", "46", "48"])));
        assert!(row("44")["chance"].as_f64() > row("14")["chance"].as_f64());

        let text = run(&format!("openings ultimate --rules {rules}"), "").success();
        assert_has(&text, &format!("From {games} games of the engine against itself."));
        assert_fits_80_columns(&text);
    }
}

#[test]
fn past_the_table_the_list_is_empty_and_the_text_says_so() {
    let arguments = format!("--rules standard --moves {PAST_THE_TABLE}");
    assert!(rows(&arguments).is_empty());
    assert_has(&run(&format!("openings {arguments}"), "").success(), "past the table");
    run("openings --rules standard --moves 44,00", "").fails(2, "board 0 cannot be played");
    run("openings five", "").fails(2, "ninefold analyze five");
}

#[test]
fn under_the_original_rules_the_rows_are_the_forced_win_and_have_no_counts() {
    assert_eq!(rows(""), [json!({ "move": "44", "same_as": [], "chance": 1.0, "within": 43 })]);
    assert_eq!(rows("--moves 44").len(), 2);
    assert_has(&run("openings --moves 44,40", "").success(), "04    win within 41");
    assert_has(&run("openings --moves 40", "").success(), "not in the tree");
}

#[test]
fn a_review_says_where_the_game_left_the_known_lines() {
    let review = |flags| run(&format!("review - --game ultimate {flags}"), "44 40 01").success();
    assert_has(&review(""), "The game left the known lines at move 3. X 01 is not in the tree");
    assert_eq!(json_lines(&review("--json"))[0]["left_openings"], 3);
}

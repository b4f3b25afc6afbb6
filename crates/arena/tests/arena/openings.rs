//! Making the tables of the opening explorer.

use libtest_mimic::Trial;
use ninefold::{Openings, Outcome, Rules, Side};

use crate::support::{Folder, assert_has, wait_until};

pub fn trials() -> Vec<Trial> {
    crate::trials![
        a_run_that_is_killed_goes_on_to_the_same_table,
        runs_are_merged_with_each_game_once,
        a_table_is_never_mixed_with_other_games_or_written_over_another_file,
        a_comparison_fails_if_the_scores_differ,
        the_manual_reports_the_built_in_tables,
        the_built_in_book_is_that_of_the_built_in_table,
    ]
}

const QUICK: &str = "--rules codingame --nodes 30";

fn games(folder: &Folder, name: &str) -> usize {
    folder.read(name).parse::<Openings>().unwrap().games().len()
}

fn a_run_that_is_killed_goes_on_to_the_same_table() {
    let folder = Folder::new();
    let play = "openings play --rules codingame --nodes 5000 --seed 1";
    let mut run = folder.arena(&format!("{play} killed.txt")).spawn().unwrap();
    wait_until("it saves", || folder.path("killed.txt").exists());
    run.kill().unwrap();
    run.wait().unwrap();
    let wanted = games(&folder, "killed.txt") + 3;
    let said = folder.succeeds(&format!("openings play killed.txt --seed 1 --games {wanted}"));
    assert_eq!(said, format!("killed.txt holds {wanted} games\n"));
    folder.succeeds(&format!("{play} whole.txt --games {wanted}"));
    assert_eq!(folder.read("killed.txt"), folder.read("whole.txt"));
}

fn runs_are_merged_with_each_game_once() {
    let folder = Folder::new();
    for (name, seed, games) in [("a", 1, 20), ("shorter", 1, 10), ("b", 2, 15)] {
        folder.succeeds(&format!("openings play {name} {QUICK} --seed {seed} --games {games}"));
    }
    folder.succeeds("openings merge all a shorter a");
    assert_eq!(folder.read("all"), folder.read("a"));
    assert_eq!(folder.succeeds("openings merge all b"), "all holds 35 games\n");
    folder.succeeds("openings play all --seed 1 --games 40");
    assert_eq!(games(&folder, "all"), 40);
}

fn a_table_is_never_mixed_with_other_games_or_written_over_another_file() {
    let folder = Folder::new();
    folder.succeeds(&format!("openings play a {QUICK} --games 2"));
    folder.succeeds("openings play b --rules codingame --nodes 40 --games 1");
    folder.write("notes", "mine");
    let before = folder.read("a");
    folder.write("cut", &before[..before.len() - 3]);
    for (status, arguments, cause) in [
        (2, "play new", "give --rules"),
        (2, "play new --rules original", "original needs no table"),
        (1, "play a --rules standard", "under codingame rules, not standard"),
        (1, "play a --nodes 40", "30 nodes a move, not 40"),
        (1, "merge a b", "cannot merge b: its games search 40 nodes a move, not 30"),
        (1, "play notes --rules standard", "not a table of openings"),
        (1, "merge notes a", "not a table of openings"),
        (1, "play cut", "cut off at game 2"),
        (1, "book a", "has 30 games"),
        (1, "report a --into notes", "<!-- report -->"),
    ] {
        folder.fails(status, &format!("openings {arguments}"), cause);
    }
    assert_eq!((folder.read("a"), folder.read("notes")), (before, "mine".to_owned()));
}

fn a_comparison_fails_if_the_scores_differ() {
    let folder = Folder::new();
    for seed in [1, 2] {
        folder.succeeds(&format!("openings play {seed} {QUICK} --seed {seed} --games 90"));
    }
    for (name, seed, winner) in [("x", "1", Side::X), ("also-x", "2", Side::X), ("o", "2", Side::O)]
    {
        let (played, mut table) = (folder.read(seed), Openings::new(Rules::CodinGame, 30));
        for (opening, _) in played.parse::<Openings>().unwrap().games() {
            table.add(opening, Outcome::Win(winner));
        }
        folder.write(name, table.to_string());
    }
    assert_has(&folder.succeeds("openings compare x also-x"), "15 of 15 intervals overlap");
    assert_has(&folder.ends_with(1, "openings compare x o").0, "0 of 15 intervals overlap");
    folder.fails(1, "openings compare x x", "games of its own");
}

fn the_manual_reports_the_built_in_tables() {
    let (folder, manual) = (Folder::new(), include_str!("../../../../docs/openings.md"));
    folder.write("page", manual);
    for rules in [Rules::Standard, Rules::CodinGame] {
        folder.write(rules.name(), Openings::built_in_file(rules).unwrap());
    }
    folder.succeeds("openings report standard codingame --into page");
    let is_current = folder.read("page") == manual.replace('\r', "");
    assert!(is_current, "run the command `openings report` as docs/openings.md gives it");
}

fn the_built_in_book_is_that_of_the_built_in_table() {
    let (folder, book) =
        (Folder::new(), include_str!("../../../engine/openings/standard-book.tsv"));
    folder.write("table", Openings::built_in_file(Rules::Standard).unwrap());
    let is_current = folder.succeeds("openings book table") == book.replace('\r', "");
    assert!(is_current, "run the command `openings book` as docs/openings.md gives it");
}

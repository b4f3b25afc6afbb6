//! `save`, `--resume` and `review`.

use std::fs;

use serde_json::json;

use crate::support::*;

#[test]
fn a_resumed_game_has_its_board_names_score_and_history() {
    let folder = Folder::with(&[]);
    for (game, moves) in [("ultimate --rules standard", "44\n0\n"), ("five --moves 13", "1\n2\n")] {
        let arguments = format!("play {game} -o human --x-name Zoë\"] --o-name 語 --games 2");
        let before =
            folder.run(&arguments, &format!("resign\n{moves}save game.txt\ny\n")).success();
        let after = folder.run("play --resume game.txt", "undo\n").success();
        let (before, after) = (turns(&before), turns(&after));
        assert_eq!((after[0], after[1]), (before[3], before[2]));
    }
}

#[test]
fn a_resumed_game_has_its_ai() {
    let folder = Folder::with(&[]);
    folder.run("play ultimate -o beginner", "44\nsave game.txt\n").success();
    let out = folder.run("play --resume game.txt", "undo\n00\n").success();
    assert_has(&out, "O (Beginner) plays 0");
}

#[cfg(unix)]
#[test]
fn a_save_with_no_room_keeps_the_old_file_and_the_game() {
    let folder = Folder::with(&[("game.txt", "old")]);
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", "ulimit -f 0; exec \"$0\" play ultimate -o human"]);
    shell.arg(env!("CARGO_BIN_EXE_ninefold")).current_dir(folder.0.path());
    let run = finish(&mut shell, "save game.txt\ny\n40\n");
    assert_eq!((run.status, folder.read("game.txt").as_str()), (1, "old"));
    assert_has(&run.err, "cannot save game.txt");
    assert_has(&run.out, "only valid board is Board #0");
    assert_eq!(fs::read_dir(folder.0.path()).unwrap().count(), 1);
}

#[test]
fn saving_asks_before_replacing_another_file_only() {
    let folder = Folder::with(&[("notes.txt", "mine")]);
    let out = folder.run("play five", "save notes.txt\n\nsave notes.txt\nn\n").success();
    assert_eq!(out.matches("Replace it? [y/N]: ").count(), 2);
    assert_eq!(folder.read("notes.txt"), "mine");

    let out = folder.run("play five", "save notes.txt\ny\nsave ./notes.txt\n").success();
    assert_eq!((out.matches("Replace it?").count(), out.matches("Saved to").count()), (1, 2));
    assert_lacks(&folder.run("play --resume notes.txt", "save notes.txt\n").success(), "Replace");
}

#[test]
fn a_failed_save_keeps_the_game_going() {
    let game = Folder::with(&[]).run("play ultimate -o human", "4\nsave no/game.txt\n4\n");
    assert_eq!(game.status, 1);
    assert_has(&game.err, "cannot save");
    assert_has(&game.out, "Last move: 44 by X");
}

#[test]
fn a_file_that_cannot_be_read_gives_status_1_and_the_cause() {
    let folder = Folder::with(&[
        ("huge", ""),
        ("empty", ""),
        ("future", "[Ninefold \"4\"]\n"),
        ("illegal", "[Ninefold \"1\"]\n[Game \"five\"]\n\n1. 13 13\n"),
    ]);
    let huge = fs::File::create(folder.0.path().join("huge")).unwrap();
    huge.set_len(ninefold_files::MAX_FILE_BYTES + 1).unwrap();
    for (file, cause) in [
        ("missing", "no such file"),
        ("huge", "64 MiB"),
        ("empty", "it is empty"),
        ("future", "newer"),
        ("illegal", "square 13 is taken"),
    ] {
        folder.run(&format!("play --resume {file}"), "").fails(1, cause);
        folder.run(&format!("review {file}"), "").fails(1, cause);
    }
}

#[test]
fn a_saved_game_and_its_bare_moves_get_the_same_review() {
    let folder = Folder::with(&[("moves.txt", "My game\r\n25 20\r\n")]);
    let start = format!("five --position {FIVE_WIN_IN_ONE}");
    folder.run(&format!("play {start} -o human"), "25\n20\nsave game.txt\n").success();
    let saved = folder.run("review game.txt --json", "").success();
    let bare = folder.run(&format!("review moves.txt --game {start} --json"), "");
    assert_eq!((bare.status, &bare.out), (0, &saved));
    assert_has(&bare.err, "skipped the title line \"My game\"");
    let blunder = json!({
        "ply": 1, "side": "X", "move": "25", "result": "loss", "plies": 2, "chance": 0.0,
        "judgement": "blunder", "best_move": "4", "best_chance": 1.0, "reason": "misses a win in 1",
        "reason_kind": "misses-win",
        "line": ["25", "9"], "best_line": ["4"],
    });
    assert_eq!(json_lines(&saved)[0]["moves"][0], blunder);

    folder.run("review moves.txt", "").fails(2, "add --game");
    folder.run("review game.txt --game ultimate", "").fails(2, "--game");
    folder.run("review moves.txt --game five --position x", "").fails(2, "error: ");
}

#[test]
fn a_review_has_a_table_a_chart_and_counts() {
    let out = run(&format!("review - --game five --position {FIVE_WIN_IN_ONE}"), "25 9").success();
    for part in [
        "O wins after 2 plies.",
        "X 25  blunder  win in 1 → loss in 2  4       misses a win in 1",
        "O 100% │   ██████",
        "X: 0 inaccuracies, 0 mistakes, 1 blunder",
    ] {
        assert_has(&out, part);
    }
    assert_fits_80_columns(&out);
}

const TWO_GAMES: &str = include_str!("../../../engine/tests/data/two-games-v2.txt");

#[test]
fn one_game_of_many_is_chosen_and_saved_without_losing_anything() {
    let folder = Folder::with(&[("games.txt", TWO_GAMES)]);
    let out = folder.run("play --resume games.txt", "2\n12\nsave games.txt\n").success();
    assert_has(&out, "   1  Ada against Casual: ultimate, 4 plies, X won");
    assert_has(&out, "Saved to games.txt, as game 2 of 2.");
    let saved = folder.read("games.txt");
    let without_id = saved.lines().filter(|line| !line.starts_with("[Id "));
    assert!(without_id.eq(TWO_GAMES.lines().chain(["2. 12"])));
    folder.run("play --resume games.txt --number 3", "").fails(2, "there is no game 3");

    let before = folder.read("games.txt");
    let out = folder.run("play five", "save games.txt\ny\nsave games.txt\n").success();
    assert_eq!(
        (out.matches("Add this one?").count(), out.matches("as game 3 of 3").count()),
        (1, 2)
    );
    assert!(folder.read("games.txt").starts_with(&before));
}

#[test]
fn a_link_is_resumed_and_reviewed() {
    let link = "https://example.org/#game=five&x=Ada&moves=13-1&v=1";
    assert_has(&run(&format!("play --resume {link}"), "").success(), "Ada");
    assert_has(&run(&format!("review {link}"), "").success(), "X (Ada)");
    run("review https://example.org/#game=five&mo", "").fails(1, "cut short");
}

#[test]
fn every_game_is_reviewed_and_written_back() {
    let game = format!(
        "[Ninefold \"1\"]\n[Game \"five\"]\n[Start \"{FIVE_WIN_IN_ONE}\"]\n25 {{Mine}} 20\n"
    );
    let folder =
        Folder::with(&[("games.txt", &format!("{game}{game}[Dictated \"1\"]")), ("other.txt", "")]);
    let reports =
        json_lines(&folder.run("review games.txt --json --write games.txt", "").success());
    assert_eq!(
        (reports.len(), &reports[1]["game"], &reports[1]["accuracy"]["X"]),
        (2, &json!(2), &json!(null))
    );
    assert_eq!(
        (&reports[1]["moves"][0]["dictated"], &reports[1]["moves"][0]["judgement"]),
        (&json!(true), &json!(null))
    );
    let written = folder.read("games.txt");
    assert_eq!(
        (written.matches("25?? {Mine — blunder").count(), written.matches("20??").count()),
        (1, 2)
    );
    assert_eq!(folder.run("review games.txt --write -", "").success(), written);
    assert_has(&folder.run("review games.txt --number 2", "").success(), "Game 2 of 2");
    folder.run("review games.txt --write other.txt", "").fails(1, "already exists");
}

#[test]
fn a_review_takes_and_gives_other_notations() {
    let out = run("review - --write-notation codingame --json", "e5").success();
    assert_eq!(json_lines(&out)[0]["moves"][0]["move"], "4 4");
    run("review -", "44").fails(2, "add --game");
}

//! No save is lost: not to another program, a damaged file, a question or a closed pipe.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::{fs, thread};

use ninefold::{AnyRecord, GameFile, for_game};

use crate::support::*;

const TWO_PEOPLE: &str = "play ultimate -o human";

fn games(moves: &[&str]) -> String {
    moves
        .iter()
        .map(|moves| {
            format!("[Ninefold \"1\"]\n[Game \"ultimate\"]\n[Rules \"original\"]\n\n{moves}\n\n")
        })
        .collect()
}

fn folder(moves: &[&str]) -> Folder {
    Folder::with(&[("games.txt", &games(moves))])
}

/// The moves of each game in the file. No two of them may have one id.
fn saved(folder: &Folder) -> Vec<String> {
    let file: GameFile = folder.read("games.txt").parse().unwrap();
    let ids: Vec<_> = file.games().iter().filter_map(|game| game.id()).collect();
    assert!(ids.iter().enumerate().all(|(index, id)| !ids[..index].contains(id)));
    let moves =
        |game: &AnyRecord| for_game!(it in game => it.moves_in(Default::default()).unwrap());
    file.games().iter().map(moves).collect()
}

/// A game that is given `input`, and has then printed `text`.
fn paused(folder: &Folder, arguments: &str, input: &str, text: &str) -> Child {
    let mut command = ninefold(arguments);
    command.current_dir(folder.0.path()).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
    let (mut out, mut shown) = (BufReader::new(child.stdout.as_mut().unwrap()), Vec::new());
    while !String::from_utf8_lossy(&shown).contains(text) {
        let prompts = shown.windows(2).filter(|pair| pair == b"#:").count();
        assert!(prompts <= input.lines().count(), "it waits for a move, and {text} never came");
        assert_ne!(out.read_until(b':', &mut shown).unwrap(), 0, "{text} never came");
    }
    child
}

fn go_on(mut child: Child, input: &str) {
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    assert!(child.wait_with_output().unwrap().status.success());
}

#[test]
fn bare_lists_are_not_given_rules_by_a_save_among_them() {
    for lists in ["55 51 *\n11 12 *\n", "40 04\n", &format!("55 51 *\n{}", games(&["00"]))] {
        let folder = Folder::with(&[("games.txt", lists)]);
        let refused = folder.run(TWO_PEOPLE, "44\nsave games.txt\nadd\n");
        assert_eq!(refused.status, 1);
        assert_has(&refused.err, "bare lists of moves");
        assert_eq!(folder.read("games.txt"), lists);
    }
}

#[test]
fn programs_that_save_at_once_all_get_their_games_in() {
    let folder = folder(&["44"; 4]);
    thread::scope(|scope| {
        for (number, mv) in [(1, 40), (2, 41), (3, 42), (4, 43)] {
            let (folder, resume) = (&folder, format!("play --resume games.txt --number {number}"));
            scope.spawn(move || folder.run(&resume, &format!("{mv}\nsave games.txt\n")).success());
        }
    });
    assert_eq!(saved(&folder), ["44 40", "44 41", "44 42", "44 43"]);
}

#[test]
fn a_game_that_is_saved_during_a_question_stays_whatever_the_answer() {
    for before in [&["44"][..], &["44", "00"]] {
        let folder = folder(before);
        let waiting = paused(&folder, TWO_PEOPLE, "88\nsave games.txt\n", "[y/N");
        folder.run(TWO_PEOPLE, "22\nsave games.txt\nadd\n").success();
        go_on(waiting, "y\n");
        assert_eq!(saved(&folder), [before, &["22", "88"]].concat());
    }
}

#[test]
fn a_takeback_replaces_the_game_and_only_copies_that_part_are_both_kept() {
    let (folder, resume) = (Folder::with(&[]), "play --resume games.txt --number 1");
    folder.run(TWO_PEOPLE, "44\n40\nsave games.txt\nundo\n41\nsave games.txt\n").success();
    assert_eq!(saved(&folder), ["44 41"]);

    let (idle, other) = (paused(&folder, resume, "", "#:"), paused(&folder, resume, "", "#:"));
    folder.run(resume, "10\nsave games.txt\n").success();
    go_on(idle, "save games.txt\n");
    assert_eq!(saved(&folder), ["44 41 10"]);
    go_on(other, "12\nsave games.txt\n20\nsave games.txt\n");
    assert_eq!(saved(&folder), ["44 41 10", "44 41 12 20"]);
}

#[test]
fn a_finished_game_stays_when_it_is_played_on() {
    let folder = Folder::with(&[]);
    folder.run(TWO_PEOPLE, "44\nsave games.txt\nresign\nsave games.txt\n").success();
    let finished = folder.read("games.txt");
    assert_has(&finished, "O resigned");
    fs::write(folder.0.path().join("copy.txt"), finished.replace("O resigned", "unfinished"))
        .unwrap();
    folder.run("play --resume copy.txt", "40\nsave games.txt\n").success();
    assert!(folder.read("games.txt").starts_with(&finished));
    assert_eq!(saved(&folder), ["44", "44 40"]);
}

#[test]
fn games_that_are_played_alike_from_one_seed_are_two_games() {
    let folder = Folder::with(&[]);
    for _ in 0..2 {
        folder.run("play ultimate -o human --seed 1", "44\nsave games.txt\nadd\n").success();
    }
    assert_eq!(saved(&folder), ["44", "44"]);
}

#[test]
fn a_damaged_game_blocks_no_other_and_is_never_written_over() {
    let folder = folder(&["88 99", "44"]);
    assert_has(&folder.run(TWO_PEOPLE, "22\nsave games.txt\ny\n").success(), "as game 3 of 3");
    let resumed = folder.run("play --resume games.txt", "2\n40\nsave games.txt\n");
    assert_has(&resumed.out, "as game 2 of 3");
    assert_eq!(saved(&folder), ["44 40", "22"]);
    assert_has(&folder.read("games.txt"), "88 99");

    let folder = self::folder(&["88 99"]);
    let refused = folder.run(TWO_PEOPLE, "22\nsave games.txt\ny\n");
    assert_eq!((refused.status, folder.read("games.txt")), (1, games(&["88 99"])));
    assert_has(&refused.err, "line 5");
}

#[test]
fn a_list_with_an_illegal_move_is_a_damaged_game_and_an_empty_file_is_none() {
    let folder = Folder::with(&[("list.txt", "1. 44 44"), ("games.txt", "")]);
    let run = folder.run(TWO_PEOPLE, "22\nsave list.txt\ny\nsave games.txt\n");
    assert_eq!((run.status, folder.read("list.txt").as_str()), (1, "1. 44 44"));
    assert_eq!(saved(&folder), ["22"]);
}

#[test]
fn a_script_saves_a_game_that_ends_before_its_moves_do() {
    let folder = Folder::with(&[]);
    folder.run(TWO_PEOPLE, "44\nresign\n40\nsave games.txt\nquit\nsave no/x.txt\n").success();
    assert_has(&folder.read("games.txt"), "O resigned");
}

#[test]
fn a_game_whose_file_was_deleted_is_saved_once() {
    let folder = folder(&["44"]);
    let game = paused(&folder, "play --resume games.txt", "", "#:");
    fs::remove_file(folder.0.path().join("games.txt")).unwrap();
    go_on(game, "40\nsave games.txt\n");
    assert_eq!(saved(&folder), ["44 40"]);
}

#[test]
fn a_file_is_not_made_too_long_to_read() {
    let full = "[Ninefold \"1\"]\n[Game \"five\"]\n13\n\n".repeat(100_000);
    let folder = Folder::with(&[("games.txt", &full)]);
    let refused = folder.run(TWO_PEOPLE, "44\nsave games.txt\ny\n");
    assert_has(&refused.err, "too many games");
    assert!(refused.status == 1 && folder.read("games.txt") == full);
}

#[test]
fn a_piped_move_or_the_end_of_input_is_no_answer() {
    let folder = folder(&["44", "00"]);
    for (arguments, input) in [
        (TWO_PEOPLE, "44\nsave games.txt\n40\n"),
        (TWO_PEOPLE, "44\nsave games.txt\n"),
        ("play --resume games.txt", "01\n"),
        ("play --resume games.txt", "40\n2\n"),
    ] {
        let run = folder.run(arguments, input);
        assert_eq!(run.status, 1, "{input}");
        assert_has(&run.err, "no answer");
        assert_lacks(&run.out, "Last move: 0");
    }
    assert_eq!(saved(&folder), ["44", "00"]);
}

#[test]
fn a_closed_output_that_keeps_a_script_from_its_save_is_a_failure() {
    for (script, status) in [("44\nsave game.txt\n", 1), ("44\n", 0)] {
        let folder = Folder::with(&[("script", script)]);
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let script = fs::File::open(folder.0.path().join("script")).unwrap();
        let mut command = ninefold(TWO_PEOPLE);
        command.current_dir(folder.0.path()).stdin(script).stdout(writer);
        assert_eq!(command.output().unwrap().status.code(), Some(status));
    }
}

#[test]
fn dictated_moves_shrink_with_undo() {
    let folder = folder(&["[Dictated \"2\"]\n44 40"]);
    folder.run("play --resume games.txt", "undo\n41\n10\nsave games.txt\n").success();
    assert_has(&folder.read("games.txt"), "[Dictated \"1\"]");
}

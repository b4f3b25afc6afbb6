//! Output that cannot be written, and arguments that must stay text in it.

use std::{fs, io};

use libtest_mimic::Trial;

use crate::support::{Folder, GAMES, assert_has, texts};

pub fn trials() -> Vec<Trial> {
    crate::trials![
        the_work_is_finished_although_nobody_reads_the_output,
        a_place_that_cannot_be_written_is_found_before_the_games,
        a_lost_result_is_a_failure,
        arguments_are_echoed_as_text,
    ]
}

const MATCH: &str = "match five novice novice --plies 2 --games 6 --seed 1";

fn status_with_closed_output(folder: &Folder, arguments: &str) -> Option<i32> {
    let (_, pipe) = io::pipe().unwrap();
    folder.arena(arguments).stdout(pipe).output().unwrap().status.code()
}

fn the_work_is_finished_although_nobody_reads_the_output() {
    let folder = Folder::new();
    for arguments in [MATCH, &format!("export {GAMES} --to all")] {
        assert_eq!(status_with_closed_output(&folder, arguments), Some(0));
    }
    assert_eq!(fs::read_dir(folder.path("all")).unwrap().count(), 6);
}

fn a_place_that_cannot_be_written_is_found_before_the_games() {
    let folder = Folder::new();
    folder.write("file", "");
    folder.fails(1, &format!("{MATCH} --logs file"), "cannot write logs in file");
    if cfg!(target_os = "linux") {
        folder.fails(1, &format!("{MATCH} --logs /proc"), "cannot write logs in /proc");
    }
    assert!(!folder.path(GAMES).exists());
    folder.fails(1, &format!("{MATCH} -o missing/games"), "cannot write missing/games");
}

fn a_lost_result_is_a_failure() {
    if cfg!(target_os = "linux") {
        let folder = Folder::new();
        folder.fails(1, &format!("{MATCH} -o /dev/full"), "cannot write /dev/full");
        let full = fs::File::create("/dev/full").unwrap();
        let output = folder.arena(MATCH).stdout(full).output().unwrap();
        assert_eq!((output.status.code(), folder.games(GAMES).len()), (Some(1), 6));
        assert_has(&texts(&output).1, "cannot write to standard output");
    }
}

fn arguments_are_echoed_as_text() {
    let (folder, word) = (Folder::new(), "A\u{1b}[2J\u{202e}B");
    for arguments in ["@", "match @ easy easy", "match five @ easy", "report --@", "report @"] {
        let mut command = folder.arena(&arguments.replace('@', word));
        assert_has(&texts(&command.output().unwrap()).1, r"A\u{1b}[2J\u{202e}B");
    }
    folder.succeeds(MATCH);
    assert_has(&folder.succeeds(&format!("export {GAMES} --to A\u{202e}")), r"A\u{202e}");
    assert_has(&folder.succeeds("selfplay B\u{202e} --positions 1 --nodes 1"), r"B\u{202e}");
}

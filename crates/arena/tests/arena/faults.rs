//! Bots that misbehave, and matches that are interrupted.

use std::fs::File;
use std::process::{Child, Stdio};

use libtest_mimic::Trial;

use crate::bots::{LOCKED, LOCKS};
use crate::support::{Folder, GAMES, LENIENT, assert_has, wait_until};

pub fn trials() -> Vec<Trial> {
    #[cfg_attr(not(unix), expect(unused_mut))]
    let mut trials = crate::trials![
        a_crash_loses_with_the_bots_last_words,
        a_hang_loses,
        a_late_answer_loses,
        an_engine_that_never_gets_ready_loses,
        a_hang_without_a_time_limit_loses,
        a_flood_loses,
        an_illegal_move_loses,
        an_unreadable_move_loses_and_is_quoted_safely,
        an_engine_that_answers_unasked_loses,
        an_engine_is_restarted_after_a_forfeit,
        a_bot_may_fill_its_standard_error,
        a_bot_that_ignores_the_list_is_told_so,
        a_missing_program_is_an_error,
        no_process_outlives_a_forfeit,
        no_process_outlives_a_killed_arena,
    ];
    #[cfg(unix)]
    trials.extend(crate::trials![
        ctrl_c_ends_every_process_and_keeps_the_games,
        an_ignored_ctrl_c_stays_ignored
    ]);
    trials
}

/// Checks that `bot` loses both games of a pair in this way, and that the summary says so.
#[track_caller]
fn forfeits(bot: &str, limits: &str, reason: &str, detail: &str) {
    let folder = Folder::new();
    let summary = folder.succeeds(&format!(
        "match ultimate {bot} novice --names bot,none --games 2 --seed 1 --plies 0 {limits}"
    ));
    let games = folder.games(GAMES);
    assert_eq!(games.len(), 2);
    for game in games {
        assert_eq!((&game["winner"], &game["forfeit"]["reason"]), (&1.into(), &reason.into()));
        assert_has(game["forfeit"]["detail"].as_str().unwrap(), detail);
    }
    assert_has(&summary, &format!("2 by bot ({reason})"));
    assert_has(&summary, detail);
}

fn a_crash_loses_with_the_bots_last_words() {
    for bot in ["ugi=crash", "codingame=crash"] {
        forfeits(bot, LENIENT, "crash", "after saying \"out of luck\"");
    }
}

fn a_hang_loses() {
    forfeits("ugi=hang", "--time 10ms --grace 5ms --timeout 2m", "late", "no bestmove within 15ms");
    forfeits("codingame=hang", "--grace 0s", "late", "no move within 1s");
}

fn a_late_answer_loses() {
    for bot in ["ugi=late", "codingame=late"] {
        forfeits(bot, "--rules codingame --time 1ms --grace 0s --timeout 2m", "late", "it ");
    }
}

fn an_engine_that_never_gets_ready_loses() {
    forfeits("ugi=mute", "--timeout 20ms", "late", "no ugiok within 20ms");
}

fn a_hang_without_a_time_limit_loses() {
    forfeits("ugi=hang", "--nodes 5 --timeout 200ms", "late", "it gave no");
}

fn a_flood_loses() {
    forfeits("ugi=chatter", LENIENT, "flood", "over 1 MiB");
    for bot in ["ugi=long-line", "codingame=long-line"] {
        forfeits(bot, LENIENT, "flood", "a line of over 64 KiB");
    }
}

fn an_illegal_move_loses() {
    forfeits("ugi=centre", &format!("{LENIENT} --rules codingame"), "illegal", "it played 44, but");
    forfeits("codingame=centre", LENIENT, "illegal", "it played \"4 4\", but");
}

fn an_unreadable_move_loses_and_is_quoted_safely() {
    for bot in ["ugi=gibberish", "codingame=gibberish"] {
        forfeits(bot, LENIENT, "illegal", r"\u{1b}[2Jwhat?");
    }
}

fn an_engine_that_answers_unasked_loses() {
    forfeits("ugi=deaf", LENIENT, "illegal", "44");
}

fn an_engine_is_restarted_after_a_forfeit() {
    let folder = Folder::new();
    folder.succeeds(&format!("match five ugi=crash-once novice --games 4 --seed 1 {LENIENT}"));
    let games = folder.games(GAMES);
    let forfeited: Vec<_> = games.iter().map(|game| !game["forfeit"].is_null()).collect();
    assert_eq!(forfeited, [true, false, false, false]);
}

fn a_bot_may_fill_its_standard_error() {
    let summary =
        Folder::new().succeeds(&format!("match five codingame=noisy novice --games 2 {LENIENT}"));
    assert_has(&summary, "Forfeits  none");
}

fn a_bot_that_ignores_the_list_is_told_so() {
    let folder = Folder::new();
    folder.write("book", "00 01");
    let arguments = format!("match ultimate codingame=centre novice --openings book {LENIENT}");
    folder.fails(1, &format!("{arguments} --seed 1"), "ignores the list of legal moves");
    assert_eq!(folder.read(GAMES), "");
}

fn a_missing_program_is_an_error() {
    for bot in ["ugi:./missing", "codingame:./missing"] {
        Folder::new().fails(1, &format!("match five {bot} novice -j 2"), "cannot start ./missing");
    }
}

/// Returns in the second game, once the bot and a child of the bot's are running.
fn start_spawner(folder: &Folder) -> Child {
    let mut arena = folder.arena(&format!("match five ugi=spawner novice --seed 1 {LENIENT}"));
    let arena = arena.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
    wait_until("the bot started a child", || folder.path(LOCKED).exists());
    arena.unwrap()
}

fn assert_no_survivor(folder: &Folder) {
    for lock in LOCKS {
        let file = File::open(folder.path(lock)).unwrap();
        wait_until("the bot and its child ended", || file.try_lock().is_ok());
    }
}

fn no_process_outlives_a_forfeit() {
    let folder = Folder::new();
    folder.succeeds(&format!("match five ugi=deserter novice --games 2 --seed 1 {LENIENT}"));
    assert_no_survivor(&folder);
}

fn no_process_outlives_a_killed_arena() {
    let folder = Folder::new();
    let mut arena = start_spawner(&folder);
    arena.kill().unwrap();
    arena.wait().unwrap();
    assert_no_survivor(&folder);
}

#[cfg(unix)]
fn ctrl_c_ends_every_process_and_keeps_the_games() {
    use nix::sys::signal::{Signal, kill};
    use nix::unistd::Pid;

    let folder = Folder::new();
    let arena = start_spawner(&folder);
    kill(Pid::from_raw(arena.id().cast_signed()), Signal::SIGINT).unwrap();
    let output = arena.wait_with_output().unwrap();
    let (summary, errors) = crate::support::texts(&output);
    assert_eq!(output.status.code(), Some(1));
    assert_has(&errors, "--seed 1 --resume");
    assert_has(&summary, "Games     1:");
    assert_eq!(folder.games(GAMES).len(), 1);
    assert_no_survivor(&folder);
}

#[cfg(unix)]
fn an_ignored_ctrl_c_stays_ignored() {
    let folder = Folder::new();
    let arena = folder.arena(&format!("match five ugi=slow novice --games 4 --seed 1 {LENIENT}"));
    // The shell becomes the arena, which gets the signal once its first game has begun.
    let script = format!(
        r#"trap '' INT; (until [ -e {} ]; do sleep 0.01; done; kill -INT $$) & exec "$@""#,
        crate::bots::HEARD
    );
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &script, "sh"]).arg(arena.get_program()).args(arena.get_args());
    let output = shell.current_dir(folder.path("")).output().unwrap();
    assert_eq!((output.status.code(), folder.games(GAMES).len()), (Some(0), 4));
}

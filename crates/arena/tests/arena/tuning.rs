//! `tune` and `--set`, in a build with the feature `tune`.

use std::process::Stdio;

use libtest_mimic::Trial;
use ninefold::tune::{Tunable, Tuning};
use serde_json::{Value, json};

use crate::support::{Folder, GAMES, assert_has, texts, wait_until};

const QUICK: &str = "tune --nodes 200 --rate 0.5";

pub fn trials() -> Vec<Trial> {
    crate::trials![
        tuning_moves_the_named_values_and_repeats_itself,
        tuning_goes_on_after_it_was_killed,
        tuning_refuses_bad_options_and_foreign_files,
        tuning_by_hand_gives_each_player_its_own_values,
        tuning_by_hand_refuses_what_would_have_no_effect,
    ]
}

fn state(folder: &Folder) -> Value {
    serde_json::from_str(&folder.read("spsa.json")).unwrap()
}

/// The exit status, standard output and standard error, with one `--set` for each of `sets`.
fn with_sets(folder: &Folder, arguments: &str, sets: &[&str]) -> (Option<i32>, String, String) {
    let sets = sets.iter().flat_map(|set| ["--set", set]);
    let output = folder.arena(arguments).args(sets).output().unwrap();
    let (out, errors) = texts(&output);
    (output.status.code(), out, errors)
}

fn tuning_moves_the_named_values_and_repeats_itself() {
    let [once, again] = [Folder::new(), Folder::new()];
    let arguments = format!("{QUICK} --pairs 12 --only FUTILITY,base");
    let (status, report, _) = with_sets(&once, &arguments, &["drift=1"]);
    assert_eq!(status, Some(0));
    assert_eq!(with_sets(&again, &arguments, &["drift=1"]).1, report);
    assert_eq!(state(&once), state(&again));

    let saved = state(&once);
    assert_eq!(saved["pairs"], 12);
    let parameters = saved["parameters"].as_array().unwrap();
    assert_eq!(parameters.len(), 2);
    for parameter in parameters {
        let (name, value) = (parameter["name"].as_str().unwrap(), &parameter["value"]);
        assert_ne!(value.as_f64(), Some(Tunable::named(name).unwrap().default.into()));
        assert_has(&report, &format!("    {name} = {}, ", value.as_f64().unwrap().round() as i32));
    }
    // A finished run only reports, and its last line suits a match.
    assert_eq!(with_sets(&once, &arguments, &["drift=1"]).1, report);
    let set = report.lines().last().unwrap().trim_start_matches("--set ").trim_matches('\'');
    assert_has(set, "drift=1");
    let played = with_sets(&once, "match ultimate max max --nodes 50 --games 2", &[set, ""]);
    assert_has(&played.1, set);
}

fn tuning_goes_on_after_it_was_killed() {
    let folder = Folder::new();
    let mut arena = folder.arena(&format!("{QUICK} --pairs 1000000000 --concurrency 2"));
    let mut child = arena.stderr(Stdio::null()).spawn().unwrap();
    wait_until("a pair was saved", || {
        folder.path("spsa.json").exists() && state(&folder)["pairs"] != 0
    });
    child.kill().unwrap();
    child.wait().unwrap();

    let killed = state(&folder);
    let (played, wanted) = (&killed["pairs"], killed["pairs"].as_u64().unwrap() + 3);
    folder.succeeds(&format!("{QUICK} --pairs {played}"));
    assert_eq!(state(&folder), killed);
    let (report, notes) = folder.ends_with(0, &format!("{QUICK} --pairs {wanted} --jobs 2"));
    assert_has(&notes, &format!("{played} of {wanted} pairs"));
    assert_has(&report, &format!("After {wanted} pairs"));

    // Release 1.1 had fewer constants and other defaults, which it listed among the settings.
    let mut old = state(&folder);
    old["parameters"].as_array_mut().unwrap().retain(|it| it["name"] != "sharpness");
    old["settings"]["futility"] = json!("264, 0..=800, step 40");
    folder.write("spsa.json", old.to_string());
    folder.succeeds(&format!("{QUICK} --pairs {wanted}"));
    let resumed = state(&folder);
    let (kept, added): (Vec<_>, Vec<_>) =
        resumed["parameters"].as_array().unwrap().iter().partition(|it| it["name"] != "sharpness");
    assert_eq!((json!(kept), &resumed["pairs"]), (old["parameters"].clone(), &old["pairs"]));
    assert_eq!(added[0]["value"], f64::from(Tunable::named("sharpness").unwrap().default));
}

fn tuning_refuses_bad_options_and_foreign_files() {
    let folder = Folder::new();
    folder.fails(2, "tune --only futilty", "no constant 'futilty'");
    folder.fails(2, "tune --rate nan", "above 0 and at most 1");
    folder.fails(2, "tune --pairs 0", "--pairs");
    folder.fails(2, "tune --nodes 5 --time 1ms", "cannot be used with");
    folder.fails(1, "tune --weights missing.bin", "missing.bin");
    folder.fails(1, "tune missing/spsa.json", "spsa.json");
    folder.write("notes.txt", "mine");
    folder.fails(1, "tune notes.txt", "notes.txt is not the state of a tuning run");
    assert_eq!(folder.read("notes.txt"), "mine");

    folder.succeeds("tune --time 1ms --pairs 1");
    folder.fails(1, "tune --time 2ms", "--time was 1ms, and is now 2ms");
    let mut damaged = state(&folder);
    damaged["parameters"][0]["value"] = json!(1e30);
    folder.write("spsa.json", damaged.to_string());
    folder.fails(1, "tune --time 1ms", &format!("{} must be from", Tuning::TUNABLES[0].name));
}

fn tuning_by_hand_gives_each_player_its_own_values() {
    let games = |sets: &[&str]| {
        let folder = Folder::new();
        let arguments = "match ultimate max max --rules standard --nodes 2000 --games 2 --seed 1";
        assert_eq!(with_sets(&folder, arguments, sets).0, Some(0));
        folder.games(GAMES)
    };
    let moves = |games: &[Value]| games.iter().map(|it| it["moves"].clone()).collect::<Vec<_>>();
    let (plain, first, second) =
        (games(&[]), games(&["FUTILITY = 1", ""]), games(&["", "futility=1"]));
    assert_eq!(moves(&games(&["", ""])), moves(&plain));
    assert_ne!(moves(&first), moves(&plain));
    assert_ne!(moves(&first), moves(&second));
    assert_eq!(first[0]["players"][0]["set"], "futility=1");
    assert_eq!(first[0]["players"][1].get("set"), None);
}

fn tuning_by_hand_refuses_what_would_have_no_effect() {
    let refusals: [(_, &[_], _); 8] = [
        ("ultimate max max", &["futility=1"], "once for each of the 2 players"),
        ("ultimate max hard", &["", "futility=1"], "only for max and weights:FILE"),
        ("five max max", &["futility=1", ""], "only for ultimate"),
        ("ultimate max max", &["futility", ""], "expected NAME=VALUE"),
        ("ultimate max max", &["futility=1.5", ""], "a whole number"),
        ("ultimate max max", &["futility=99999", ""], "not 99999"),
        ("ultimate max max", &["futility=1,futility=2", ""], "set twice"),
        ("ultimate max max", &["futilty=1", ""], "no constant 'futilty'"),
    ];
    for (players, sets, cause) in refusals {
        let (status, _, errors) = with_sets(&Folder::new(), &format!("match {players}"), sets);
        assert_eq!(status, Some(2), "{errors}");
        assert_has(&errors, cause);
    }
}

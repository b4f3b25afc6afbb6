//! The file of games: reporting, resuming and exporting.

use libtest_mimic::Trial;
use ninefold::{Ending, Five, Level, Record, Role, Side, Ultimate};
use serde_json::json;

use crate::support::{Folder, GAMES, LENIENT, assert_has};

const MATCH: &str = "match ultimate novice novice --rules standard";

/// Two pairs in the first format. The first player scores 2 points, and then ½.
const SAMPLE: &str = include_str!("format-1.jsonl");

pub fn trials() -> Vec<Trial> {
    crate::trials![
        the_first_format_is_read,
        a_report_sums_seeds_and_keeps_pairings_apart,
        a_game_is_counted_once,
        identical_games_are_pointed_out,
        a_cut_line_is_skipped_and_the_match_resumes,
        a_seed_is_not_played_twice_by_mistake,
        a_changed_file_of_openings_is_noticed,
        both_orders_are_one_pairing,
        many_setups_are_reported_and_too_many_players_are_not_ranked,
        other_files_are_refused_and_left_alone,
        games_are_exported_as_saved_games,
        an_export_marks_the_dictated_opening,
    ]
}

fn the_first_format_is_read() {
    let folder = Folder::new();
    folder.write("games", SAMPLE);
    let report = folder.succeeds("report games");
    assert_has(&report, "bot vs easy: five, no openings");
    assert_has(&report, "4: bot won 2, drew 1 and lost 1, a score of 62.5%");
    assert_has(&report, "2: 0, 1, 0, 0, 1 with");
    assert_has(&report, "+89 (");
    assert_has(&report, "1 by bot (late)");
}

fn a_report_sums_seeds_and_keeps_pairings_apart() {
    let folder = Folder::new();
    folder.succeeds(&format!("{MATCH} --games 4 --seed 1 -o a"));
    folder.succeeds(&format!("{MATCH} --games 6 --seed 2 -o b"));
    folder.succeeds(&format!("{MATCH} --games 2 --seed 1 -o a --plies 2"));
    let report = folder.succeeds("report a b");
    let (summed, apart) = report.split_once("\n\n").unwrap();
    assert_has(summed, "Games     10:");
    assert_has(apart, "2 random plies\n  Games     2:");
}

fn a_game_is_counted_once() {
    let folder = Folder::new();
    folder.write("games", SAMPLE);
    let report = folder.succeeds("report games games");
    assert_has(&report, "Games     4:");
    assert_has(&report, "4 games given again");
}

fn identical_games_are_pointed_out() {
    let arguments = format!("match five ugi=good ugi=good --plies 0 --games 6 {LENIENT}");
    assert_has(&Folder::new().succeeds(&arguments), "4 games move for move like another");
}

fn a_cut_line_is_skipped_and_the_match_resumes() {
    let folder = Folder::new();
    let whole = folder.succeeds(&format!("{MATCH} --games 8 --seed 1"));
    let text = folder.read(GAMES);
    let three_lines: usize = text.split_inclusive('\n').take(3).map(str::len).sum();
    for cut in [4, 200] {
        folder.write(GAMES, &text[..three_lines + cut]);
        let (report, warning) = folder.ends_with(0, &format!("report {GAMES}"));
        assert_has(&report, "1 game without the other game of the pair");
        assert_has(&warning, "line 4 is cut short");

        let resumed = folder.succeeds(&format!("{MATCH} --games 8 --seed 1 --resume"));
        assert!(resumed.lines().take(4).eq(whole.lines().take(4)), "{resumed}");
        assert_eq!(folder.succeeds(&format!("report {GAMES}")), resumed);
    }
}

fn a_seed_is_not_played_twice_by_mistake() {
    let folder = Folder::new();
    folder.succeeds(&format!("{MATCH} --games 2 --seed 1"));
    folder.fails(1, &format!("{MATCH} --seed 1"), "add --resume");
    folder.fails(1, &format!("{MATCH} --seed 1 --resume --plies 2"), "holds no game");
    assert_eq!(folder.games(GAMES).len(), 2);
}

fn a_changed_file_of_openings_is_noticed() {
    let folder = Folder::new();
    let arguments = format!("{MATCH} --openings book --seed 1");
    let resume = |games| format!("{arguments} --resume --games {games}");
    folder.write("book", "40\n41\n42");
    folder.succeeds(&format!("{arguments} --games 2"));
    let played = folder.games(GAMES)[0].clone();
    // Only lines that have not been played yet change.
    let kept = |line| if played["opening"][0] == line { line } else { "88" };
    folder.write("book", ["40", "41", "42"].map(kept).join("\n"));
    folder.fails(1, &resume(4), "openings has changed");
    folder.write("book", "# The same openings\r\n1. 40\r\n41\r\n\r\n42\r\n");
    assert_has(&folder.succeeds(&resume(4)), "Games     4:");

    // As release 1.0 wrote them.
    let fingerprint = format!(r#","openings_hash":{}"#, played["openings_hash"]);
    folder.write(GAMES, folder.read(GAMES).replace(&fingerprint, ""));
    assert!(!folder.read(GAMES).contains("openings_hash"));
    folder.write("book", "00\n01\n02");
    folder.fails(1, &resume(6), "openings has changed");
    folder.write("book", "40\n41\n42");
    folder.succeeds(&resume(6));
    assert_has(&folder.succeeds(&format!("report {GAMES}")), "Games     6:");
}

fn both_orders_are_one_pairing() {
    let folder = Folder::new();
    let pairing = |arguments: &str| folder.json(arguments)["pairings"].clone();
    let play = |players| pairing(&format!("match five {players} --games 10 --seed 1 {LENIENT}"));
    let (there, back) = (&play("novice ugi=crash")[0], &play("ugi=crash novice")[0]);
    assert_eq!((&there["wins"], &back["losses"]), (&10.into(), &10.into()));
    let [both] = &pairing(&format!("report {GAMES}")).as_array().unwrap().clone()[..] else {
        panic!("expected one pairing");
    };
    assert_eq!((&both["wins"], &both["pairs"]), (&20.into(), &json!([0, 0, 0, 0, 10])));
    assert_eq!(
        (&both["forfeits"][0]["player"], &both["forfeits"][0]["count"]),
        (&1.into(), &20.into())
    );
}

fn many_setups_are_reported_and_too_many_players_are_not_ranked() {
    let folder = Folder::new();
    let games: String =
        (0..500).map(|n| SAMPLE.replace(r#""bot""#, &format!(r#""v{n}""#))).collect();
    folder.write("games", games);
    let report = folder.succeeds("report games");
    assert_eq!(report.matches(" vs easy: ").count(), 500);
    assert_has(&report, "No ranking of these 501 players: the limit is 100");
}

fn other_files_are_refused_and_left_alone() {
    let folder = Folder::new();
    let cases = [
        ("my notes".to_owned(), "line 1: not a game"),
        (SAMPLE.replace(r#""format":1"#, r#""format":2"#), "newer version"),
        (SAMPLE.replace(r#""x":1"#, r#""x":2"#), "line 2: `x` and `winner`"),
    ];
    for (text, cause) in cases {
        folder.write("file", &text);
        folder.fails(1, "report file", cause);
        folder.fails(1, &format!("{MATCH} -o file"), cause);
        assert_eq!(folder.read("file"), text);
    }
    folder.fails(1, "report missing", "cannot read missing");
    folder.write("empty", "");
    folder.fails(1, "report empty", "no game");
}

fn games_are_exported_as_saved_games() {
    let folder = Folder::new();
    folder.write("games", SAMPLE);
    assert_eq!(folder.succeeds("export games --to all").lines().count(), 4);
    for _again in 0..2 {
        assert_eq!(folder.succeeds("export games --to lost --lost-by bot").lines().count(), 1);
    }
    let game: Record<Five> = folder.read("lost/7-4.txt").parse().unwrap();
    assert_eq!((game.name(Side::O).as_str(), game.role(Side::O)), ("bot", Role::Program));
    assert_eq!(game.role(Side::X), Role::Ai(Level::Easy));
    assert_eq!(
        (game.history().moves().len(), game.ending()),
        (1, Some(Ending::Forfeited(Side::O)))
    );
    assert_has(game.note().unwrap(), "no bestmove");

    folder.fails(1, "export games --to lost --lost-by nobody", "called nobody");
    folder.write("lost/7-4.txt", "edited");
    folder.fails(1, "export games --to lost", "holds another game");
    assert_eq!(folder.read("lost/7-4.txt"), "edited");
}

fn an_export_marks_the_dictated_opening() {
    let folder = Folder::new();
    folder.succeeds(&format!("match ultimate codingame=good novice --games 2 --seed 1 {LENIENT}"));
    folder.succeeds(&format!("export {GAMES} --to all"));
    let game: Record<Ultimate> = folder.read("all/1-1.txt").parse().unwrap();
    assert_eq!(game.dictated(), 4);

    // As release 1.0 exported it.
    let unmarked = game.with_dictated(0).to_string();
    folder.write("all/1-1.txt", &unmarked);
    folder.succeeds(&format!("export {GAMES} --to all"));
    assert_eq!(folder.read("all/1-1.txt"), unmarked);
}

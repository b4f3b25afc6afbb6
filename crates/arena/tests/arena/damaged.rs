//! Files of games that a crash, an editor or a stranger has been at.

use libtest_mimic::Trial;

use crate::support::{Folder, assert_has};

pub fn trials() -> Vec<Trial> {
    crate::trials![
        a_cut_game_is_left_out_and_the_file_goes_on,
        utf16_is_read_but_not_added_to,
        escape_codes_stay_text,
    ]
}

fn a_cut_game_is_left_out_and_the_file_goes_on() {
    let files: [(&[u8], _); 2] = [
        (include_bytes!("damaged/cut-after-dot.jsonl"), 1),
        (include_bytes!("damaged/nul-tail.jsonl"), 4),
    ];
    for (bytes, whole) in files {
        let folder = Folder::new();
        folder.write("games", bytes);
        let (report, warning) = folder.ends_with(0, "report games");
        assert_has(&report, &format!("Games     {whole}:"));
        assert_has(&warning, &format!("line {} is cut short", whole + 1));
        let added = folder.succeeds("match five novice novice --games 2 -o games");
        assert_eq!(folder.succeeds("report games"), format!("{report}\n{added}"));
    }
}

fn utf16_is_read_but_not_added_to() {
    let folder = Folder::new();
    folder.write("games", include_bytes!("damaged/utf16-log.jsonl"));
    folder.fails(1, "match five easy beginner --seed 1 --resume -o games", "save it as UTF-8");
    assert_has(&folder.succeeds("report games"), "Games     2:");
}

fn escape_codes_stay_text() {
    let folder = Folder::new();
    let sample = include_str!("format-1.jsonl").replace("easy", "beginner");
    let everywhere = ["bot", "five", "no openings", "no bestmove"]
        .iter()
        .fold(sample, |text, word| text.replace(word, &format!(r"\u001b[2J\u009b\n{word}")));
    let third_player = everywhere.replace("bot", "other");
    folder.write(
        "games",
        [include_str!("damaged/escape-name.jsonl"), &everywhere, &third_player].concat(),
    );
    let report = folder.succeeds("report games");
    assert_has(&report, r"\u{1b}[31measy vs beginner");
    assert_has(&report, "Ranking of 3 players");
    let error = folder.ends_with(1, "export games --to games.d").1;
    assert!(!(report + &error).contains(|c: char| c.is_control() && c != '\n'));
}

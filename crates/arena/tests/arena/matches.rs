//! Matches between players that behave.

use libtest_mimic::Trial;
use ninefold::{Five, Game, Grid, Limits, Outcome, Reader, Rules, Score, Side, Ultimate};
use serde_json::{Value, json};

use crate::bots::HEARD;
use crate::support::{Folder, GAMES, LENIENT, assert_has};

pub fn trials() -> Vec<Trial> {
    crate::trials![
        both_protocols_play_both_games,
        a_pair_shares_its_opening,
        a_seed_gives_the_games_that_it_gave_in_release_1_1,
        five_starts_from_fair_deals,
        a_seed_gives_the_same_games_with_any_number_of_jobs,
        each_player_has_its_own_limits,
        a_codingame_bot_is_led_through_the_opening,
        a_network_comes_from_a_file,
        openings_come_from_a_file,
        bad_openings_are_refused,
        a_book_may_hold_100_000_openings,
        an_sprt_ends_the_match_early,
        no_shell_reads_a_command,
        wrong_arguments_name_their_cause,
    ]
}

/// Checks that the moves are legal, and end the game as recorded.
fn assert_played_out<G: Grid>(game: &Value) {
    let moves = ["opening", "moves"].iter().flat_map(|key| game[key].as_array().unwrap());
    let moves = moves.map(|mv| mv.as_str().unwrap()).collect::<Vec<_>>().join(" ");
    let reader = Reader::new().rules(Rules::CodinGame);
    let history = reader.history::<G>(game["start"].as_str(), &moves).unwrap();
    let outcome = match &game["winner"] {
        Value::Null => Outcome::Draw,
        winner => Outcome::Win(if *winner == game["x"] { Side::X } else { Side::O }),
    };
    assert_eq!((history.position().outcome(), &game["forfeit"]), (Some(outcome), &Value::Null));
}

fn play(arguments: &str) -> (Folder, Vec<Value>) {
    let folder = Folder::new();
    folder.succeeds(&format!("match {arguments} --seed 1 {LENIENT}"));
    let games = folder.games(GAMES);
    assert!(!games.is_empty());
    (folder, games)
}

fn both_protocols_play_both_games() {
    let players = "ugi=good codingame=good --games 6 --jobs 2";
    play(&format!("five {players}")).1.iter().for_each(assert_played_out::<Five>);
    play(&format!("ultimate {players}")).1.iter().for_each(assert_played_out::<Ultimate>);
}

fn a_seed_gives_the_games_that_it_gave_in_release_1_1() {
    let folder = Folder::new();
    folder.succeeds("match ultimate novice novice --games 2 --seed 1");
    let moves = folder.games(GAMES)[0]["moves"].to_string().replace("\",\"", " ");
    assert_has(&moves, "15 58 81 66 60 04 43 32 25 54 40 06");
}

fn a_pair_shares_its_opening() {
    let (_, games) = play("ultimate novice novice --games 4 --plies 5");
    let openings: Vec<_> = games.iter().map(|game| game["opening"].as_array().unwrap()).collect();
    assert!(openings.iter().all(|opening| opening.len() == 5));
    assert!(openings[0] == openings[1] && openings[1] != openings[2] && openings[2] == openings[3]);
    assert_eq!(games.iter().map(|game| game["x"].clone()).collect::<Value>(), json!([0, 1, 0, 1]));
    assert_eq!(games[0]["rules"], "original");
}

fn five_starts_from_fair_deals() {
    for game in play("five max novice --games 12 --time 1m").1 {
        let start: Five = game["start"].as_str().unwrap().parse().unwrap();
        assert!(start.occupied() >= 2);
        assert_eq!(Five::engine().solve(&start, &Limits::new(), |_| {}).score(), Some(Score::DRAW));
        assert_ne!(game["winner"], 1);
    }
}

fn a_seed_gives_the_same_games_with_any_number_of_jobs() {
    let moves = |jobs| {
        let limits = "--rules standard --nodes 50 --hash 1 --games 6";
        let (_, games) = play(&format!("ultimate heuristic easy {limits} --jobs {jobs}"));
        games.iter().map(|game| game["moves"].clone()).collect::<Vec<_>>()
    };
    assert_eq!(moves(1), moves(3));
}

fn each_player_has_its_own_limits() {
    let limits = "--time 30ms,none --nodes 70,20 --threads 3,2 --hash 5,none";
    let (folder, games) = play(&format!("five ugi=good max --games 2 --plies 0 {limits}"));
    let expected = "ugi\nsetoption name threads value 3\nsetoption name hash value 5\nisready\n\
                    uginewgame\nisready\nposition startpos\ngo movetime 30 nodes 70\n\
                    position startpos moves 1 ";
    assert_has(&folder.read(HEARD), expected);
    let second = json!({
        "name": "max", "player": "max", "time_ms": null, "nodes": 20, "threads": 2, "hash_mib": null
    });
    assert_eq!(games[0]["players"][1], second);
}

fn a_codingame_bot_is_led_through_the_opening() {
    let folder = Folder::new();
    folder.write("book", "40 05 58");
    folder.succeeds(&format!(
        "match ultimate codingame=good novice --games 2 --openings book {LENIENT}"
    ));
    let heard = folder.read(HEARD);
    assert!(heard.starts_with("-1 -1\n1\n3 3\n1 2\n1\n5 8\n"), "as X: {heard}");
    assert_has(&heard, "\n3 3\n1\n1 2\n5 8\n9\n");
}

fn a_network_comes_from_a_file() {
    let folder = Folder::new();
    folder.write("same.bin", include_bytes!("../../../engine/weights/standard.bin"));
    folder.write("other.bin", include_bytes!("../../../engine/weights/codingame.bin"));
    let data = |name: &str, flag: &str| {
        folder.succeeds(&format!(
            "selfplay {name} --rules standard --positions 1 --nodes 200 {flag}"
        ));
        std::fs::read(folder.path(name)).unwrap()
    };
    assert_eq!(data("a", "--seed 1"), data("b", "--seed 1 --weights same.bin"));
    assert_ne!(data("a", "--seed 1"), data("c", "--seed 1 --weights other.bin"));
    assert_ne!(data("d", ""), data("e", ""), "with no seed, each run plays new games");

    let players = "weights:other.bin max --nodes 200 --games 2";
    assert_has(&folder.succeeds(&format!("match ultimate {players}")), "other");
    folder.fails(2, &format!("match five {players}"), "only for ultimate");
    folder.fails(2, "match ultimate weights:a max", "a: this is not a weights file");
}

fn openings_come_from_a_file() {
    let folder = Folder::new();
    let position = "x..../...../..o../...../....x";
    folder.write("book", format!("\u{feff}# two lines\r\n\r\n13, 7\r\n{position}\r\n"));
    folder.succeeds(&format!(
        "match five codingame=good ugi=good --games 4 --openings book --seed 1 {LENIENT}"
    ));
    let games = folder.games(GAMES);
    games.iter().for_each(assert_played_out::<Five>);
    assert_eq!(games.iter().filter(|game| game["start"] == position).count(), 2);
    assert_eq!(games.iter().filter(|game| game["opening"] == json!(["13", "7"])).count(), 2);
}

fn bad_openings_are_refused() {
    let folder = Folder::new();
    let books = [("13\n7 7", "book, line 2"), ("# none", "no opening"), ("1 6 2 7 3 8 4", "over")];
    for (book, cause) in books {
        folder.write("book", book);
        folder.fails(1, "match five easy easy --openings book", cause);
    }
    folder.fails(1, "match five easy easy --plies 25", "25 random plies leave no game");

    let position = Reader::new().history::<Ultimate>(None, "80 01 12 23").unwrap();
    assert!(position.position().outcome().is_none());
    folder.write("book", position.position().to_string());
    folder.fails(1, "match ultimate codingame=good easy --openings book", "a list of moves");
}

fn a_book_may_hold_100_000_openings() {
    let folder = Folder::new();
    folder.write("book", "44 40 04 48\n".repeat(100_000));
    let arguments = "match ultimate novice novice --games 2 --openings book";
    assert_has(&folder.succeeds(arguments), "Games     2:");
    folder.write("book", "\n".repeat(1_000_001));
    folder.fails(1, arguments, "the limit is 1000000 lines");
}

fn an_sprt_ends_the_match_early() {
    for (players, verdict) in [("novice ugi=good", "passed"), ("ugi=good novice", "failed")] {
        let folder = Folder::new();
        let sprt = "--sprt -100,100";
        let summary = folder.succeeds(&format!("match five {players} {sprt} --seed 1 {LENIENT}"));
        assert_has(&summary, &format!("SPRT      {verdict}"));
        assert!(folder.games(GAMES).len() < 200);
        assert_eq!(folder.succeeds(&format!("report {GAMES} {sprt}")), summary);
    }
}

fn no_shell_reads_a_command() {
    let folder = Folder::new();
    folder.fails(1, "match five ugi:echo>made novice", "cannot start echo>made");
    assert!(!folder.path("made").exists());
}

fn wrong_arguments_name_their_cause() {
    let cases = [
        ("five ./bot easy", "ugi:COMMAND"),
        ("five ugi: easy", "expected a command"),
        ("five ugi:'bot easy", "quote"),
        ("five max max --games 7", "even"),
        ("five max max --time 4m", "3 minutes"),
        ("five max max --time 20", "such as 20ms"),
        ("five max max --threads 1,257", "1 to 256"),
        ("five max max --jobs 0", "1 to 1024"),
        ("five max max --rules standard", "only for ultimate"),
        ("ultimate max max --deal any", "only for five"),
        ("five max max --plies 2 --deal any", "cannot be used with"),
        ("five max max --time 10+0.1", "such as 10s+0.1s"),
        ("five max max --time 0s+1s", "above zero"),
        ("five max max --time 25h+1s", "24 hours"),
        ("five max max --nodes 1,2,3", "each of the 2 players"),
        ("five max max --resume", "--seed"),
    ];
    for (arguments, cause) in cases {
        Folder::new().fails(2, &format!("match {arguments}"), cause);
    }
}

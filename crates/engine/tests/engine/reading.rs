//! The rules of reading that the manual states, each with texts on both sides of it.

use ninefold::{
    AnyRecord, Five, GameFile, Grid, Notation, ParseError, Reader, Rules, Ultimate, for_game,
};

use crate::edited::main_line;

const LINK: &str =
    "https://example.org/#game=ultimate&rules=standard&x=Ines&oplayer=hard&moves=26-61-17&v=1";

/// The main line of each game.
fn read(text: &str) -> Result<String, ParseError> {
    let file: GameFile = text.parse()?;
    assert_eq!(file.to_string().parse::<GameFile>()?.games(), file.games(), "{text}");
    let damaged = file.damaged().map(|(number, _)| format!("damaged {number}"));
    Ok(file.games().iter().map(main_line).chain(damaged).collect::<Vec<_>>().join(" | "))
}

/// Each text gives its moves, or after a `!` is refused with those words.
#[track_caller]
fn check(cases: &[(&str, &str)]) {
    check_with(read, cases);
}

#[track_caller]
fn check_with(read: impl Fn(&str) -> Result<String, ParseError>, cases: &[(&str, &str)]) {
    let wrong = |&(text, right): &(&str, &str)| match (read(text), right.strip_prefix('!')) {
        (Ok(moves), None) if moves == right => None,
        (Err(error), Some(cause)) if error.to_string().contains(cause) => None,
        (got, _) => Some(format!("{text:?} gives {:?}", got.map_err(|error| error.to_string()))),
    };
    let wrong: Vec<_> = cases.iter().filter_map(wrong).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn move_numbers_are_checked_against_the_moves() {
    let dealt = |moves| format!("[Start \"x..../...../..o../...../....x\"]\n{moves}");
    check(&[
        (
            "1. 25 53\n3. 31 17",
            "!line 2: the move number \"3\" is out of step: X's move 2 is missing",
        ),
        ("[Ninefold \"1\"]\n[Game \"five\"]\n1. 13 7\n3. 12 14", "!line 4"),
        ("1. 13 7\n2 12 14", "!line 2: \"2\" may be a move, or a move number"),
        ("1. 13 2 7", "13 2 7"),
        ("1. 13 7 2. 2 12", "13 7 2 12"),
        ("1. 13\n2. 17 19", "!line 2, ply 3: \"19\" has no number"),
        ("1. 13 7\n2. 12\n3. 14 8", "!line 3: the move number \"3\" is out of step: O's move 2"),
        ("1. 13 7\n1. 12 14", "!line 2"),
        ("1. 13 7 12\n2. 14 8", "!line 2"),
        ("2. 17 73", "!X's move 1 is missing"),
        ("1... 13", "!out of step"),
        ("1. 13 2... 7", "!out of step"),
        ("13 7. 12 14", "!out of step"),
        ("1. 13 2. 7 3. 12", "13 7 12"),
        ("1. 13 1. 7 2. 12 2. 14", "13 7 12 14"),
        ("1. 26 {solid} 1 ... 61 2 . 17 2 … 73 *", "26 61 17 73"),
        ("1. 13 7 12 14 3. 8", "13 7 12 14 8"),
        (&dealt("1... 7 2. 8"), "7 8"),
        (&dealt("2... 7 3. 8"), "7 8"),
        (&dealt("1. 7 8 2. 9"), "7 8 9"),
        (&dealt("1... 7 3. 8"), "!out of step"),
        ("1 26 61\n2 17 73", "26 61 17 73"),
        ("No;X;O\n1;26;61\n2;17;", "26 61 17"),
        ("1 13 7\n2 12 14", "!numbers or moves"),
        ("1 6\n2 7\n3 8\n4", "1 6 2 7 3 8 4"),
    ]);
}

#[test]
fn a_variation_goes_where_its_number_says() {
    let movetext = |text: &str| {
        let file: GameFile = text.parse()?;
        let moves = for_game!(it in &file.games()[0] => it.moves_in(Notation::Ninefold).unwrap());
        Ok(moves.split_whitespace().collect::<Vec<_>>().join(" "))
    };
    check_with(
        movetext,
        &[
            ("1. 26 (1... 63 2. 35) 61 2. 17 *", "1. 26 61 (1... 63 2. 35) 2. 17"),
            ("1. 13 17 2. 19 12 (1... 18 2. 14) *", "1. 13 17 (1... 18 2. 14) 2. 19 12"),
            ("1. 13 17 (1. 12 14)", "1. 13 (1. 12 14) 1... 17"),
            ("1. 13 17 (18)", "1. 13 17 (1... 18)"),
            ("1. 13 17 (3. 12)", "!out of step"),
            ("1. 13 17 (1... 18 3. 12)", "!out of step"),
        ],
    );
}

#[test]
fn a_remark_is_never_played_and_a_move_never_taken_for_one() {
    check(&[
        ("1. 26 61 ; quiet start\n2. 17 73 *", "26 61 17 73"),
        ("; by Ines\n26 61;good\n17 ; 58%\n73", "26 61 17 73"),
        ("1. 26 61 ; 17 was next; or 14\n2. 17", "!is not a move"),
        ("1. 26 61 ; 14 was better\n2. 17", "26 61 17"),
        ("1. 26 61\n2. 17 73 ; 35\n*", "!a remark or more moves"),
        ("1. 26 61; 17", "!a remark or more moves"),
        ("1. 26 61\n; 2. 17 73", "!a remark or more moves"),
        ("26 61\n17 73; 35", "!a remark or more moves"),
        ("26 61; 17 73", "26 61 17 73"),
        ("13; 7; 12", "13 7 12"),
        ("13 ; 7 ; 12; a fine game", "13 7 12"),
        ("13; 7; 1z", "!1z"),
        ("1. 13; 7\n2. 12; 14;;", "13 7 12 14"),
        ("1. 26 61\n% 14 paused here\n2. 17 73 *", "26 61 17 73"),
        ("1. 26 {engine prefers 44 {58%} here} 61 2. 17 *", "26 61 17"),
        ("1. 26 {lost 61 2. 17 {brace} 73", "!does not end with }"),
        ("{a note}", ""),
        (",,;\n% a note\n#more", "!there are no moves"),
    ]);
}

#[test]
fn nothing_that_could_be_a_move_is_dropped_as_a_title() {
    let both = "!may be a title or hold moves";
    check(&[
        ("Opening was 26 61\n17 73 35", both),
        ("Opening was 26 61\n17 13", both),
        ("We began with 26-61.\n17 73", both),
        ("Start:26\n61 17", both),
        ("I opened with 13\n17 19", both),
        ("It began e5 and then\ne4 f3", both),
        ("44!! is good\n40", both),
        ("e5 e0\ne4", both),
        ("Opening was 26 61\n*", both),
        ("Opening was 26 61\n2. 17 73", "!out of step"),
        ("Round 3\n1. 13 17", "13 17"),
        ("Club night 2026-03-01\n13 17", "13 17"),
    ]);
}

#[test]
fn other_tools_pairs_starts_and_results_are_read() {
    check(&[
        ("[[2, 6], [6, 1], [1, 7], [7, 3]]", "26 61 17 73"),
        ("[(2, 6), (6, 1), (1, 7)]", "26 61 17"),
        ("[[26, 61], [17, 73]]", "26 61 17 73"),
        ("[[0, 4]]", "!boards and squares, or rows and columns"),
        ("[FEN \"startpos\"]\n1. 26 61", "26 61"),
        ("[SetUp \"0\"]\n[FEN \"\"]\n1. 26 61", "26 61"),
        ("[Result \"0.5-0.5\"]\n1. 26 61 0.5-0.5", "26 61"),
        ("[Result \"1.0 - 0.0\"]\n1. 26 61 1:0", "26 61"),
        ("4 4, 3 3, 2 2, 9 9", "!ply 4: \"9 9\" is not a move: there is no row 9"),
        ("1 2 3 4 5 6 7 7", "!square 7 is taken"),
    ]);
    let rules =
        |reader: Reader| reader.history::<Ultimate>(None, "4 4, 3 3").unwrap().start().rule_set();
    let codingame = Reader::new().notation(Notation::CodinGame);
    assert_eq!(rules(codingame), Some(Rules::CodinGame));
    assert_eq!(rules(codingame.rules(Rules::Standard)), Some(Rules::Standard));
}

#[test]
fn a_link_reads_the_same_whatever_is_around_it() {
    let escaped = |link: &str| link.bytes().map(|byte| format!("%{byte:02X}")).collect::<String>();
    let redirect = format!("https://safe.example.net/?url={}&id=07&x=0", escaped(LINK));
    for text in [
        format!("Hi\nYour move: {LINK}. See you!"),
        format!("[{LINK}]({LINK})"),
        format!("See [my game]({LINK}), please"),
        format!("<a href=\"{LINK}\">{LINK}</a>"),
        format!("<{LINK}|my game>"),
        format!("{LINK} <{LINK}>"),
        format!("*{LINK}*"),
        format!("{LINK}#.Yk3fQ"),
        format!("{LINK}&fbclid=abc"),
        format!("Look: {}\n{}\n\n--\nhttps://example.com/me", &LINK[..60], &LINK[60..]),
        format!("https://l.example.com/l.php?u={}", escaped(&redirect)),
        redirect,
    ] {
        assert!(AnyRecord::is_record(&text) && AnyRecord::is_link(&text), "{text}");
        assert_eq!(Reader::new().read(&text), Ok(Reader::new().read(LINK).unwrap()), "{text}");
    }
    check(&[
        (&format!("# from {LINK}\n44 40"), "44 40"),
        (&format!("44 40 {{unlike {LINK}}}"), "44 40"),
        (&format!("Go on from {LINK}\n73 35"), "!may be a title"),
        ("https://example.org/#puzzle=standard-12", "!the puzzle \"standard-12\", not to a game"),
        ("Try #lesson=sending", "!ninefold lesson"),
        ("https://example.org/game/7", "!holds no game"),
        ("https://uttt.org/analysis?moves=3-7+7-2+2-8", "26 61 17"),
        ("See (https://uttt.org/analysis?review&moves=3-7%207-2).", "26 61"),
    ]);
    let boards = format!("x........{}", "%2F.........".repeat(8));
    let link = format!("https://uttt.org/analysis?position={boards}+o+1&moves=1-2");
    let position: Ultimate = link.parse().unwrap();
    assert_eq!((position.occupied(), position.rules()), (2, Rules::Standard));
}

#[test]
fn a_game_that_a_spreadsheet_saved_reads_the_same() {
    let saved = include_str!("../data/two-games-v2.txt");
    for padding in ["", ",,", ";", "\t"] {
        let row = |line: &str| format!("\"{}\"{padding}\r\n", line.replace('"', "\"\""));
        let table: String = saved.lines().map(row).collect();
        assert_eq!(table.parse(), Ok(saved.parse::<GameFile>().unwrap()), "{table}");
    }
    check(&[
        ("\"26 61 17\"", "26 61 17"),
        ("\"1.\";\"26\";\"61\"\n\"2.\";\"17\";\"\"", "26 61 17"),
        ("\"26 61\"\n\n\n\"17 77 77\"", "!line 4"),
    ]);
}

#[test]
fn damage_of_any_kind_stays_within_its_game() {
    let good = "[Ninefold \"1\"]\n[Game \"five\"]\n\n1. 13 {fine} 7\n";
    for (old, new) in [
        ("13", "31"),
        ("}", ""),
        ("1. ", "["),
        ("7", "(7"),
        ("\"1\"]", "\"1\""),
        ("\"1\"", "\"9\""),
        ("five\"]", "five"),
    ] {
        check(&[(&[good, &good.replace(old, new), good].join("\n"), "13 7 | 13 7 | damaged 2")]);
    }
    check(&[
        (
            "[Event \"A\"]\n1. 26 61 *\n\n[Event \"B\"]\n1. 37 52 *\n\n[Event \"C\"]\n1. 15 *",
            "26 61 | 15 | damaged 2",
        ),
        (&format!("{LINK}\n#game=five&moves=1-1&v=1"), "26 61 17 | damaged 2"),
        ("26 61 *\n0z 11 *\n44 *", "26 61 | 44 | damaged 2"),
        ("44 40 *\n01 10 02 20 00 44 *", "!legal as ultimate under standard"),
    ]);
}

fn openings<G: Grid>(text: &str) -> Result<String, ParseError> {
    let mut all = Vec::new();
    Reader::new().openings::<G, ParseError>(text, |opening, _, _| {
        let moves: Vec<_> = opening.moves().iter().map(ToString::to_string).collect();
        all.push(if moves.is_empty() {
            format!("{} marks", opening.start().occupied())
        } else {
            moves.join(" ")
        });
        Ok(())
    })?;
    Ok(all.join(" | "))
}

#[test]
fn openings_are_read_as_any_games_but_one_to_a_line() {
    check_with(
        openings::<Ultimate>,
        &[
            (
                "[Event \"Book\"]\n[Result \"*\"]\n\n1. 26 61\n2. 17 73 *\n\n[Event \"Book\"]\n\n44",
                "26 61 17 73 | 44",
            ),
            ("1. 26 61 2. 17 73\n3. 35 58 *\n1. 44", "26 61 17 73 35 58 | 44"),
            ("1. 26 61 2. 17\n73 3. 35 58 *", "26 61 17 73 35 58"),
            ("1. 26 61 2. 17\n73", "!line 2: this line may go on"),
            ("26 61 17\n73 35 *", "!line 2: this line may go on"),
            ("26 61\n*\n\n17\n*", "26 61 | 17"),
            ("\"26 61 17\"\n\"44\"", "26 61 17 | 44"),
            (
                "Sharp lines\n26 61 {a\nlong one}\n#depth=4\n44 ; centre :(\n[40, 04]\n(00, 01)",
                "26 61 | 44 | 40 04 | 00 01",
            ),
            (&format!("44\n{LINK}\n{}", Ultimate::new(Rules::Standard)), "44 | 26 61 17 | 0 marks"),
            ("44\n\n44 44", "!line 3, ply 2"),
        ],
    );
    check_with(
        openings::<Five>,
        &[
            ("1 13 17\n2 12 14\n3 18 19", "!numbers or moves"),
            ("id,moves\n1,13 17\n2,12 14", "!numbers or moves"),
            (
                "7,\"13 17\"\n9,\"12 14\"",
                "!line 1: the line may be one opening, or have other columns",
            ),
            ("13 17\t5", "!other columns"),
            ("13 17, 12\n1\n2\nx..../...../..o../...../.....", "13 17 12 | 1 | 2 | 2 marks"),
        ],
    );
}

#[test]
fn an_empty_cell_is_not_skipped_where_a_move_may_be_missing() {
    check(&[
        ("13,,12", "!line 1: an empty cell"),
        ("13\t\t12", "!an empty cell"),
        ("13,\n12,14", "!line 1: an empty cell"),
        ("\"13\",\"\"\n\"12\",\"14\"", "!line 1: an empty cell"),
        ("Ada;Ben;\n13;7;\n12;;\n14;8;", "!line 3: an empty cell"),
        ("13,7\n,14", "!line 2: an empty cell"),
        (",7\n12,14", "!line 1: an empty cell"),
        ("1.,13,7\n2.,,14", "!line 2: an empty cell"),
        ("[Start \"x..../...../...../...../.....\"]\n,7\n12,14", "7 12 14"),
        ("13,7,12,,,", "13 7 12"),
        (",13,7,,\n,12,14,,\n,8,,,\n,,,,", "13 7 12 14 8"),
        ("13,7,\n12,14,8", "13 7 12 14 8"),
        ("13,\n7,\n12", "13 7 12"),
        ("13,\n7, 12,\n14", "13 7 12 14"),
        ("13 {so,, 1,,2}\n7 {a,,b} 12", "13 7 12"),
    ]);
}

#[test]
fn one_row_below_its_headings_is_a_table() {
    check(&[
        ("Move,X,O\n1,13,7", "!numbers or moves"),
        ("Move X O\n1 13 7", "!numbers or moves"),
        ("Move,X,O\n1,44,40", "44 40"),
        ("X;O\n44;40\n08;80", "44 40 08 80"),
        ("Club final\n1 13 7", "1 13 7"),
        ("1,13,7", "1 13 7"),
    ]);
}

#[test]
fn a_rules_tag_covers_the_games_that_name_none() {
    use Rules::{CodinGame, Original, Standard};
    let text = "00 *\n[Rules \"standard\"]\n44 *\n40 *\n[Rules \"codingame\"]\n04 *\n08 *";
    let rules = |game: &AnyRecord| game.get::<Ultimate>().unwrap().history().start().rules();
    let all = |file: &GameFile| Vec::from_iter(file.games().iter().map(rules));
    let read = Reader::new().read(text).unwrap();
    assert_eq!(all(read.value()), [Standard, Standard, Standard, CodinGame, CodinGame]);
    assert_eq!(read.notes().iter().filter(|note| note.contains("names no rules")).count(), 3);
    assert_eq!(all(Reader::new().rules(Original).read(text).unwrap().value()), [Original; 5]);
}

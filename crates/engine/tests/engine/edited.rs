//! Games as people edit them, and files of many.

use ninefold::{
    AnyRecord, Ending, Five, GameFile, GameKind, Notation, ParseErrorKind, Parsed, Reader, Record,
    Side, Ultimate, for_game,
};

use crate::notation::assert_refused;

const FIVE_TAGS: &str = "[Ninefold \"1\"]\n[Game \"five\"]\n";

pub fn main_line(record: &AnyRecord) -> String {
    let moves: Vec<_> = for_game!(record in record => record.history().moves().iter().map(ToString::to_string).collect());
    moves.join(" ")
}

/// The main line of each game, and the notes.
#[track_caller]
fn read(game: impl Into<Option<GameKind>>, text: &str) -> (String, String) {
    let read: Parsed<GameFile> =
        Reader::new().game(game).read(text).unwrap_or_else(|error| panic!("{text}: {error}"));
    assert_eq!(read.value().to_string().parse().as_ref(), Ok(read.value()), "{text}");
    let games: Vec<_> = read.value().games().iter().map(main_line).collect();
    (games.join(" | "), read.notes().join("\n"))
}

#[track_caller]
fn assert_reads(game: impl Into<Option<GameKind>>, text: &str, moves: &str, note: &str) {
    let (read, notes) = read(game, text);
    assert_eq!(read, moves, "{text}");
    assert!(notes.contains(note) && notes.is_empty() == note.is_empty(), "{text}: {notes:?}");
}

#[test]
fn the_edited_samples_lose_no_move() {
    for (text, moves, note) in [
        (include_str!("../data/edited/final-full-stop.txt"), "13 7 12 14", ""),
        (include_str!("../data/edited/annotated-first-line.txt"), "44 40 04 42", ""),
        (include_str!("../data/edited/bracket-line.txt"), "13 1 12 2 7 3", ""),
        (include_str!("../data/edited/two-tags-one-line.txt"), "7 8", ""),
    ] {
        assert_reads(None, text, moves, note);
    }
    assert_refused(
        include_str!("../data/edited/five-numbers-no-dot.txt").parse::<GameFile>(),
        "numbers or moves",
    );
    assert_refused(
        include_str!("../data/edited/semicolon-comment.txt").parse::<GameFile>(),
        "a remark or more moves",
    );
    let signed: AnyRecord =
        include_str!("../data/edited/annotated-first-line.txt").parse().unwrap();
    assert!(signed.to_string().ends_with("1. 44! 40?\n2. 04 42\n"));
    let tagged: Record<Five> =
        include_str!("../data/edited/two-tags-one-line.txt").parse().unwrap();
    assert_eq!(tagged.history().start().to_string(), "x..../...../..o../...../.....");
    assert!(tagged.tags().eq([("Event", "Club")]));
}

#[test]
fn a_tuple_is_a_list_of_moves_and_no_variation() {
    for text in ["(44, 40)", " ('44', '40')\n", "(44 40)", "(\n  44,\n  40,\n)", "(e5, d6)"] {
        assert_reads(None, text, "44 40", "");
        assert_eq!(Reader::new().history::<Ultimate>(None, text).unwrap().moves().len(), 2);
    }
    for pairs in ["((4, 4), (3, 3))", "(4, 4), (3, 3)"] {
        assert_refused(Reader::new().read(pairs), "in the codingame notation");
        let read = Reader::new().notation(Notation::CodinGame).read(pairs).unwrap();
        assert_eq!(main_line(&read.value().games()[0]), "44 40");
    }
    assert_reads(None, "(1. 44 40)", "", "");
    assert_eq!(Reader::new().history::<Ultimate>(None, "(40) 44 (00)").unwrap().moves().len(), 1);
}

#[test]
fn a_json_object_is_refused_as_such() {
    for text in [
        r#"{"moves": ["44", "40"]}"#,
        "{'moves': [44, 40], 'rules': 'standard'}",
        "{\n  \"game\": {\"moves\": \"44 40\"}\n}\n{\"moves\": []}\n",
    ] {
        assert_refused(Reader::new().read(text), "a JSON object");
        assert_refused(Reader::new().history::<Ultimate>(None, text), "a JSON object");
    }
    assert_reads(None, r#"{"Wow": she said} 44 40 {the end}"#, "44 40", "");
}

#[test]
fn a_number_with_no_move_after_it_is_no_move_number() {
    for (text, moves, note) in [
        ("13. 7. 12. 14.", "13 7 12 14", ""),
        ("13 7 12 14. {the end} *", "13 7 12 14", ""),
        ("1. 13 7 2. 12 14.", "13 7 12 14", ""),
        ("1. 13 7\n2.", "13 7", "was read as a move number"),
        ("1. 13 2. 7 3. 12", "13 7 12", ""),
        ("1. 13 1. ... 7 2.12 2…14", "13 7 12 14", ""),
    ] {
        assert_reads(GameKind::Five, text, moves, note);
    }
    assert_reads(None, "44 40 04.", "44 40 04", "");
    assert_reads(None, "e5 e4.", "44 47", "");
}

#[test]
fn a_title_stays_a_title_above_moves_in_another_notation() {
    for title in [
        "Hi Bob",
        "A1 club final",
        "Ed",
        "2-1",
        "1-0",
        "* * *",
        "(12)",
        "Final :-{",
        "Game 12 (3)",
        "25.12.26",
    ] {
        assert_reads(None, &format!("{title}\n44 40"), "44 40", "skipped the title");
    }
    assert_reads(None, "Hi Bob\ne5 e4", "44 47", "skipped the title");
    assert_reads(None, "e5\ne4", "44 47", "");
    assert_reads(None, "1. e5 {A long\ncomment} e4", "44 47", "");
    for slip in ["1. 44! 4z?\n04", "44 40 be", "e5 47"] {
        assert_refused(Reader::new().game(GameKind::Ultimate).read(slip), "is not a move");
    }
}

#[test]
fn what_is_left_open_or_out_of_place_is_refused_with_its_line() {
    for (moves, cause) in [
        ("13 {good\n7 {bad} 12", "line 3: the comment \"{good\" does not end"),
        ("13 (7\n12", "line 3: a variation does not end"),
        ("13\n7)", "line 4: the bracket \")\" closes nothing"),
        ("13 7 (13)", "line 3, ply 2, move \"13\": square 13 is taken"),
        ("13 (a good move)", "\"a\" is not a square"),
        ("13\n[2. 12 2]\n7", "line 4: only some of the moves are in square brackets"),
        ("[13 7]\n12", "line 4: only some"),
        ("13 *\n7", "\"7\" stands after the result"),
        ("13!!! 7", "the sign \"!!!\" is unknown"),
        ("13 $256", "the sign"),
        ("{Start} ! 13", "a sign has no move"),
        ("13 # 7", "\"#\" is not a square"),
        ("[Event \"Club\n13", "line 3: the tag"),
        ("1 6 2 7 3 8 4 0-1", "the moves end the game otherwise"),
    ] {
        assert_refused(format!("{FIVE_TAGS}{moves}").parse::<AnyRecord>(), cause);
    }
}

#[test]
fn odd_lines_that_version_1_allowed_still_open_and_are_kept() {
    for line in [
        "[good]",
        "[Event Club]",
        "[Ed]",
        "[a [b] c]",
        "[]",
        "[Event \"Club]",
        "# 12 {",
        "[Site \"C:\\\"]",
        "[C \"1\"]\n[C \"1\"]",
    ] {
        let text = format!("{FIVE_TAGS}1. 13 7\n{line}\n2. 12\n");
        assert_reads(None, &text, "13 7 12", "");
        let saved = text.parse::<AnyRecord>().unwrap().to_string();
        assert!(
            saved.starts_with(FIVE_TAGS) && saved.contains(&line.replace('\\', "\\\\")),
            "{saved}"
        );
    }
    assert_reads(None, &format!("[A1]\n{FIVE_TAGS}13"), "13", "");
    assert_reads(None, &format!("{FIVE_TAGS}[Round 3]\n13"), "13", "kept as a remark");
    assert_reads(None, "[Game \"five\"]\n13\n\n[Ninefold \"1\"]\n7\n[X \"Ada\"]", "13 7", "");
}

#[test]
fn the_results_of_chess_end_a_game() {
    let ending = |text: &str| match &text.parse::<GameFile>().unwrap().games()[0] {
        AnyRecord::Ultimate(record) => record.ending(),
        other => panic!("{other}"),
    };
    assert_eq!(ending("44 40 1-0"), Some(Ending::Resigned(Side::O)));
    assert_eq!(ending("[Result \"0-1\"]\n44 40 0-1"), Some(Ending::Resigned(Side::X)));
    assert_eq!(ending("44 40 *"), None);
    assert_eq!(ending("[Result \"½-½\"]\n44 40 ½-½"), Some(Ending::Agreed));
    assert_refused("[Result \"0-1\"]\n44 40 1-0".parse::<GameFile>(), "another result");
}

#[test]
fn a_file_may_hold_many_games() {
    for (text, games) in [
        (format!("{FIVE_TAGS}13\n{FIVE_TAGS}{FIVE_TAGS}\n7"), "13 |  | 7"),
        (format!("{FIVE_TAGS}13\n\n[Event \"B\"]\n[Game \"five\"]\n[Ninefold \"1\"]\n7"), "13 | 7"),
        ("[Event \"A\"]\n\n1. e5 e4\n\n[Event \"B\"]\n\n1. a1\n".into(), "44 47 | 66"),
        ("44 40 *\n00 *\n".into(), "44 40 | 00"),
        ("[44, 40]\n[\n  \"00\",\n  '04'\n]".into(), "44 40 | 00 04"),
        ("#game=five&moves=13&v=1\n#game=ultimate&moves=44&v=1\n".into(), "13 | 44"),
    ] {
        assert_reads(None, &text, games, "");
    }
    let titled = format!("One\n{FIVE_TAGS}13\n\nTwo\n\n{FIVE_TAGS}7");
    assert_reads(None, &titled, "13 | 7", "game 2: skipped the title line \"Two\"");
    assert_refused(Reader::new().history::<Ultimate>(None, "44 *\n00 *"), "there are 2 games");
}

#[test]
fn replacing_one_game_keeps_the_others() {
    let text = include_str!("../data/two-games-v2.txt");
    let mut file: GameFile = text.parse().unwrap();
    file.replace(1, "#game=five&moves=25&v=1".parse().unwrap());
    let saved = file.to_string();
    assert!(saved.lines().take(22).eq(text.lines().take(22)) && saved.ends_with("1. 25\n"));
}

#[test]
fn a_damaged_game_blocks_no_other_and_is_written_back_in_its_place() {
    let damaged = format!("{FIVE_TAGS}7 7");
    let read = Reader::new().read(&format!("{FIVE_TAGS}13\n{damaged}\n{FIVE_TAGS}1")).unwrap();
    assert!(read.notes()[0].starts_with("game 2 cannot be read: line 6, ply 2"));
    let mut file = read.into_value();
    assert_eq!((file.count(), file.number_of(1), file.index_of(3)), (3, 3, Some(Ok(1))));
    assert_eq!(
        (file.index_of(2), file.index_of(4)),
        (Some(Err(file.damaged().next().unwrap().1)), None)
    );
    file.replace(1, "#game=five&moves=25&v=1".parse().unwrap());
    let again: GameFile = file.to_string().parse().unwrap();
    assert_eq!((again.games(), again.damaged().next().unwrap().0), (file.games(), 2));
    assert!(again.to_string().contains(&damaged));
    assert_refused(damaged.repeat(2).replace("7[", "7\n[").parse::<GameFile>(), "line 3, ply 2");
}

#[test]
fn a_link_is_found_among_the_words_of_a_message() {
    assert_reads(None, "Your move! https://example.org/#game=five&moves=13&v=1 See you", "13", "");
    assert_reads(None, "I played 13 in #game=five&moves=13&v=1", "13", "only the link");
}

#[test]
fn texts_past_the_limits_are_refused() {
    let nested =
        |depth| format!("13 {}{}", "(7 ".repeat(depth), ")".repeat(depth)).parse::<GameFile>();
    assert!(nested(256).is_ok());
    assert_eq!(nested(257).unwrap_err().kind(), ParseErrorKind::TooLarge);
    let games = |count| format!("{FIVE_TAGS}13 7\n").repeat(count).parse::<GameFile>();
    assert_eq!(games(10_000).unwrap().games().len(), 10_000);
    assert_refused(games(100_001), "too many games");
}

#[test]
fn a_final_full_stop_does_not_turn_its_move_number_into_a_move() {
    assert_eq!(read(GameKind::Five, "1. 13.").0, "13");
    assert_eq!(read(GameKind::Five, "1. 13 7 2. 12.").0, "13 7 12");
}

#[test]
fn moves_are_not_taken_for_the_title_of_the_other_game() {
    let error = Reader::new().read("[Event \"x\"]\n\n44 40 O resigned").unwrap_err();
    assert_eq!((error.ply(), error.readings()), (Some(3), &[][..]), "{error}");
}

#[test]
fn a_title_may_start_with_a_stray_bracket() {
    for text in ["{draft\n44 40", "[draft\n44 40"] {
        assert_eq!(read(GameKind::Ultimate, text).0, "44 40");
    }
}

#[test]
fn bracketed_moves_in_a_saved_games_own_notation_get_a_note() {
    let text = "[Ninefold \"1\"]\n[Game \"ultimate\"]\n[Rules \"standard\"]\n1. e5 d6\n[c7 i1]";
    assert!(read(None, text).1.contains("not read as moves"));
}

#[test]
fn a_game_with_no_moves_and_each_foreign_link_are_games_of_their_own() {
    assert_eq!(read(None, "[Event \"a\"]\n\n[Event \"b\"]\n\n1. e5 e4 *").0, " | 44 47");
    let links = "https://uttt.ai/?actions=x40o36x8\nhttps://uttt.ai/?actions=x40o37";
    assert_eq!(read(None, links).0, "44 40 08 | 44 41");
}

#[test]
fn a_remark_with_control_characters_does_not_come_back_as_moves() {
    assert_eq!(read(GameKind::Five, &format!("{FIVE_TAGS}[4\x076]\n13")).0, "13");
}

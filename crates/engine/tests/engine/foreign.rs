//! The texts of other tools, and advice on texts that were read in the wrong way.

use ninefold::{
    Five, Game, GameKind, Grid, Notation, PositionFormat, Reader, Reading, Rules, Ultimate,
    for_game,
};

use crate::notation::{assert_refused, moves};
use crate::support::{pasted, random_plies};

const WON_ON_COUNT: &str = include_str!("../data/edited/codingame-won-on-count.txt");

fn rows<const N: usize>(table: &str) -> impl Iterator<Item = [String; N]> {
    let fields =
        |row: &str| row.split('\t').map(|field| field.replace("\\n", "\n")).collect::<Vec<_>>();
    table.lines().skip(1).map(move |row| fields(row).try_into().unwrap())
}

fn given<'a>(flag: &str, text: &'a str) -> (Option<&'a str>, &'a str) {
    if flag == "--position" { (Some(text), "") } else { (None, text) }
}

fn named(readings: &[Reading]) -> Vec<String> {
    let rules = |reading: &Reading| reading.rules().map_or(reading.game().name(), Rules::name);
    readings.iter().map(|reading| format!("{} {}", reading.notation(), rules(reading))).collect()
}

#[test]
fn every_foreign_text_gives_its_position() {
    for [_, rules, notation, flag, text, expected] in rows(include_str!("../data/foreign.tsv")) {
        let reader = Reader::new()
            .rules(rules.parse::<Rules>().unwrap())
            .notation(notation.parse().unwrap_or_default());
        let (position, moves) = given(&flag, &text);
        let history =
            reader.history::<Ultimate>(position, moves).unwrap_or_else(|e| panic!("{text}: {e}"));
        assert_eq!(history.position().fen(), expected, "{text}");
        assert_eq!(pasted(reader, &text).unwrap(), history);
        let file = reader.read(&text).unwrap().into_value();
        assert_eq!(
            for_game!(record in &file.games()[0] => record.history().position().fen()),
            expected
        );
    }
}

#[test]
fn rare_dialects_are_refused_with_what_can_be_read_and_no_wrong_advice() {
    for [_, rules, flag, text] in rows(include_str!("../data/refused.tsv")) {
        let reader = Reader::new().rules(rules.parse::<Rules>().unwrap());
        let (position, moves) = given(&flag, &text);
        for error in [
            reader.history::<Ultimate>(position, moves).unwrap_err(),
            reader.read(&text).unwrap_err(),
        ] {
            let message = error.to_string();
            assert!(error.readings().is_empty() && !message.contains("codingame"), "{message}");
            assert!(
                message.contains("may also have") || message.contains("a position can be"),
                "{message}"
            );
        }
    }
}

#[test]
fn advice_names_every_reading_that_fits_and_no_other() {
    let codingame = Reader::new().notation(Notation::CodinGame);
    for (reader, text, fits) in [
        (
            codingame.rules(Rules::Original),
            WON_ON_COUNT,
            &["codingame codingame", "codingame standard"][..],
        ),
        (Reader::new(), WON_ON_COUNT, &["codingame codingame", "codingame standard"]),
        (codingame, &format!("{WON_ON_COUNT} 1/2-1/2"), &["codingame standard"]),
        (
            Reader::new(),
            "59 95",
            &["one-based original", "one-based standard", "one-based codingame"],
        ),
        (
            Reader::new().rules(Rules::Standard),
            "[40, 36]",
            &["index standard", "index original", "index codingame"],
        ),
        (Reader::new().game(GameKind::Ultimate), "13 7 25", &["ninefold five"]),
        (
            Reader::new(),
            "NW/N N/NW NW/NE NE/NW NW/NW C/C",
            &["ninefold standard", "ninefold codingame"],
        ),
        (Reader::new(), "44 44", &[]),
    ] {
        let error = reader.read(text).unwrap_err();
        assert_eq!(named(error.readings()), fits, "{text}");
        assert!(error.readings().iter().all(|reading| reading.reader().read(text).is_ok()));
    }
}

#[test]
fn a_likelier_reading_is_suggested_only_with_good_cause() {
    let codingame = Reader::new().notation(Notation::CodinGame);
    for (reader, text, suggested) in [
        (Reader::new(), "55 51", &["one-based original"][..]),
        (Reader::new(), "55 50", &[]),
        (Reader::new(), "33", &[]),
        (Reader::new(), "#game=ultimate&moves=55-51&v=1", &[]),
        (codingame, "4 4, 3 3", &[]),
        (codingame.rules(Rules::Original), "4 4, 3 3", &[]),
    ] {
        let read = reader.read(text).unwrap();
        assert_eq!(named(read.suggestion().as_slice()), suggested, "{text}");
        assert_eq!(read.notes().len(), suggested.len(), "{text}");
    }
}

#[test]
fn a_list_that_fits_both_games_says_so() {
    let read = Reader::new().default_game(GameKind::Five).read("11 12").unwrap();
    assert_eq!(read.value().games()[0].kind(), GameKind::Five);
    assert_eq!(read.notes(), ["the moves were read as five, but are legal in ultimate too"]);
    assert_refused(Reader::new().read(WON_ON_COUNT), "expected two digits");
    assert_refused(Reader::new().read("13 7 13"), "square 13 is taken");
    assert_refused(Reader::new().read("xx.../...../...../...../....."), "X has 2");
}

#[test]
fn arrays_are_read_quoted_or_not() {
    let codingame = Reader::new().notation(Notation::CodinGame);
    for text in [
        "[[4, 4], [3, 3]]",
        "[(4, 4), (3, 3)]",
        "['4 4', '3 3']",
        "[\n[\n4,\n4\n],\n[\n3,\n3\n]\n]",
    ] {
        assert_eq!(moves::<Ultimate>(codingame, text).as_deref(), Ok("44 40"), "{text}");
    }
    assert_eq!(moves::<Five>(Reader::new(), "[13,7]").as_deref(), Ok("13 7"));
    assert_refused(moves::<Five>(Reader::new(), "[[1, 2], [3, 4]]"), "pairs");
    assert_refused(moves::<Five>(Reader::new(), "[13, 7"), "does not end with ]");
    assert_refused(moves::<Five>(Reader::new(), "[13, seven]"), "\"seven\" is not a square");
}

#[test]
fn a_grid_may_have_any_separators_and_labels() {
    let position = *Reader::new().history::<Ultimate>(None, "44 40 08").unwrap().position();
    let grid = PositionFormat::Grid.write(&position).unwrap();
    let ranks: Vec<_> = grid
        .lines()
        .map(|line| if line.contains('|') { format!("5 {line}") } else { line.into() })
        .collect();
    for text in [
        grid.replace('.', "-"),
        grid.replace('.', "_").replace('|', " || "),
        grid.replace('.', " · ").replace('|', "│").replace("---+---+---", "───┼───┼───"),
        grid.replace("---+---+---\n", "").replace('\n', "\r\n"),
        grid.replace('|', "").replace("---+---+---", ""),
        format!("+---+---+---+\n{}", grid.to_uppercase()),
        format!("  abc def ghi\n{}", ranks.join("\n")),
    ] {
        assert_eq!(
            pasted::<Ultimate>(Reader::new(), &text).map(|read| *read.start()),
            Ok(position),
            "{text}"
        );
    }
    assert_refused(
        grid.replace('|', "").replace("---+---+---\n", "").parse::<Ultimate>(),
        "boards or rows",
    );
    assert_refused(grid.replacen('.', "", 1).parse::<Ultimate>(), "not a row of the grid");
}

#[test]
fn every_position_reads_back_in_every_format() {
    for &rules in Rules::ALL {
        for position in random_plies(Ultimate::new(rules), 10).map(|ply| ply.after) {
            for format in PositionFormat::ALL {
                let Some(text) = format.write(&position) else {
                    assert_eq!(rules, Rules::Original, "{format} cannot write {position}");
                    continue;
                };
                let read = pasted::<Ultimate>(Reader::new().rules(rules), &text).unwrap();
                assert_eq!(read.start(), &position, "{text}");
            }
        }
    }
}

#[test]
fn a_foreign_position_must_agree_with_its_marks() {
    let boards = format!("x......../{}", ["........."; 8].join("/"));
    assert_eq!(format!("{boards} o 1").parse::<Ultimate>().unwrap().legal_moves().len(), 8);
    for (text, cause) in [
        (format!("{boards} x 1"), "it is O's turn"),
        (format!("{boards} o 0"), "from 1 to 9"),
        (format!("X;@........;{boards}"), "it is O's turn"),
        (format!("O;@@.......;{boards}"), "more than one target"),
        (format!("O;@#.......;{boards}"), "marked as tied"),
        (format!("O;@X.......;{boards}"), "has no line"),
    ] {
        assert_refused(text.parse::<Ultimate>(), cause);
    }
}

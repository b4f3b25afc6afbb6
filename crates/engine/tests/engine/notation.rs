//! Reading moves and positions.

use ninefold::{
    AnyRecord, Five, Game, Grid, Notation, ParseError, Reader, Rules, Side, Ultimate, UltimateMove,
};
use proptest::prelude::*;

use crate::support::pasted;
use crate::support::{random_game, random_plies, squares};

in_every_game!(every_reachable_position_reads_back, every_game_reads_back_as_a_list);

pub fn reader_of<G: Grid>(position: &G) -> Reader {
    Reader::new().rules(position.rule_set())
}

#[track_caller]
pub fn assert_refused<T: std::fmt::Debug>(result: Result<T, ParseError>, cause: &str) {
    let message = result.expect_err(cause).to_string();
    assert!(message.contains(cause), "{message:?} does not say {cause:?}");
}

/// A position whose boards after the given ones are empty.
fn ultimate(rules: Rules, boards: &str, rest: &str) -> Result<Ultimate, ParseError> {
    let boards: Vec<_> = boards.split('/').chain(["........."; 9]).take(9).collect();
    Reader::new().rules(rules).position(&format!("{} {rest}", boards.join("/")))
}

pub fn moves<G: Grid>(reader: Reader, text: &str) -> Result<String, ParseError> {
    let history = reader.history::<G>(None, text)?;
    Ok(history.moves().iter().map(ToString::to_string).collect::<Vec<_>>().join(" "))
}

/// As uttt.ai writes it, which keeps the target of a game's last move.
fn uttt_ai_state(position: &Ultimate, last: UltimateMove) -> String {
    let digit = |side: Option<Side>| side.map_or(0, |side| side as usize + 1);
    let mark = |board, square| position.mark(UltimateMove::new(board, square).unwrap());
    let text = position.to_string();
    let result = |board: usize| match text.as_bytes()[90 + board] {
        b'x' => 1,
        b'o' => 2,
        _ if (0..9).all(|square| mark(board, square).is_some()) => 3,
        _ => 0,
    };
    let tail = [
        digit(Some(position.side_to_move())),
        if result(last.square()) == 0 { last.square() } else { 9 },
        position.outcome().map_or(0, |end| end.winner().map_or(3, |side| digit(Some(side)))),
    ];
    let squares = (0..81).map(|index| digit(mark(index / 9, index % 9)));
    squares.chain((0..9).map(result)).chain(tail).map(|digit| digit.to_string()).collect()
}

fn every_reachable_position_reads_back<G: Grid>(start: G) {
    for position in random_plies(start, 150).map(|ply| ply.after).chain([start]) {
        assert_eq!(reader_of(&start).position(&position.fen()), Ok(position));
        assert_eq!(position.to_string().parse(), Ok(position));
        assert_eq!(format!("{position:#}").parse(), Ok(position));
    }
    assert!(squares::<G>().all(|mv| mv.to_string().parse() == Ok(mv)));
}

fn every_game_reads_back_as_a_list<G: Grid>(start: G) {
    for game in (0..20).map(|seed| random_game(start, seed)) {
        let list: String = game.iter().map(|ply| format!("{} ", ply.mv)).collect();
        let end = game.last().unwrap().after;
        for text in [list, end.to_string()] {
            assert_eq!(*pasted::<G>(reader_of(&start), &text).unwrap().position(), end, "{text}");
        }
    }
}

#[test]
fn the_notations_of_other_tools_read_as_the_reference_says() {
    let rows: Vec<_> = include_str!("../data/notations.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 12);
    for row in rows {
        let [notation, rules, flag, text, expected] = row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{row}")
        };
        let rules: Rules = rules.parse().unwrap();
        let reader = match notation {
            "compass" => Reader::new().rules(rules),
            "codingame" => Reader::new().rules(rules).notation(Notation::CodinGame),
            _ => Reader::new(),
        };
        let given = |wanted| (flag == wanted).then_some(text);
        let history = reader
            .history::<Ultimate>(given("--position"), given("--moves").unwrap_or(""))
            .unwrap();
        assert_eq!(history.position().fen(), expected, "{text}");
        assert_eq!(history.position().rules(), rules);
        assert_eq!(pasted(reader, text), Ok(history));
    }
}

#[test]
fn every_reachable_uttt_ai_state_is_read() {
    for ply in random_plies(Ultimate::new(Rules::Standard), 100) {
        assert_eq!(uttt_ai_state(&ply.after, ply.mv).parse(), Ok(ply.after));
    }
}

#[test]
fn given_rules_outrank_implied_ones_and_those_outrank_the_default() {
    let rules = |reader: Reader, text| pasted::<Ultimate>(reader, text).unwrap().start().rules();
    let state = "0".repeat(90) + "190";
    for text in ["x40o36", &state] {
        assert_eq!(rules(Reader::new().default_rules(Rules::CodinGame), text), Rules::Standard);
        assert_eq!(rules(Reader::new().rules(Rules::Original), text), Rules::Original);
    }
    assert_eq!(rules(Reader::new(), "44 40"), Rules::Original);
    assert_eq!(rules(Reader::new().default_rules(Rules::CodinGame), "C/C"), Rules::CodinGame);
}

#[test]
fn a_position_reads_the_same_however_it_is_spelt() {
    let five = "x..../...../..o../...../.....".parse::<Five>();
    for text in [
        "  X----/_____/..0../...../.....\n",
        "x....\n.....\n..O..\n.....\n.....\n",
        "\u{feff}x....\r\n.....\r\n\r\n..o..\r\n.....\r\n.....",
        "x....\r.....\r..o..\r.....\r.....",
        "x . . . .\n. . . . .\n. . o . .\n. . . . .\n. . . . .",
    ] {
        assert_eq!(Ok(text.parse().unwrap()), five, "{text:?}");
        assert_eq!(Ok(*pasted::<Five>(Reader::new(), text).unwrap().start()), five, "{text:?}");
    }
    let plain = ultimate(Rules::Standard, "xx......./ooo....../x........", ".o....... -").unwrap();
    assert_eq!(
        ultimate(Rules::Standard, "XX-------/0O0______/x........", " _0-......\t- "),
        Ok(plain)
    );
}

#[test]
fn a_position_of_five_that_cannot_be_is_refused_with_its_cause() {
    for (text, cause) in [
        ("", "5 rows"),
        ("...../...../...../.....", "not 4"),
        ("...../...../...../...../...../.....", "not 6"),
        ("...../..../...../...../.....", "row 2 must have 5 characters, not 4"),
        ("...../...../..é../...../.....", "unknown mark \"é\" in row 3"),
        ("o..../...../...../...../.....", "X has 0 and O has 1"),
        ("xx.../...../...../...../.....", "X has 2 and O has 0"),
        ("xxxx./oooo./...../...../.....", "both sides"),
        ("xxxx./ooo../o..../...../.....", "X has won, but by the count of marks O moved"),
        ("oooo./xxx../xx.../...../.....", "O has won, but by the count of marks X moved"),
        ("xxxx./oo.oo/xxxx./oo.o./.....", "no one move completes"),
    ] {
        assert_refused(text.parse::<Five>(), cause);
    }
    assert!("xxxxx/oo.oo/...../...../.....".parse::<Five>().is_ok());
}

#[test]
fn a_position_of_ultimate_that_cannot_be_is_refused_with_its_cause() {
    let (x, o, tied) = ("xxx......", "ooo......", "xoxxoooxx");
    let boards = |boards: &[&str]| boards.join("/");
    for (boards, rest, cause) in [
        ("........".into(), "......... -", "board 0 must have 9 characters, not 8"),
        ("....?....".into(), "......... -", "unknown mark \"?\" in board 0"),
        (".........".into(), ".........", "and perhaps the rules, not 2"),
        (".........".into(), "......... - x", "unknown rules \"x\""),
        (".........".into(), "......... - standard x", "not 5"),
        (".........".into(), "........ -", "the owners must have 9 characters"),
        ("x........".into(), "......... 9", "the target must be a board from 0 to 8"),
        ("xx.......".into(), "......... 0", "X has 2 and O has 0"),
        ("xx.o.....".into(), "x........ 1", "X is the owner of board 0, but has no line"),
        ("xxxoo....".into(), "o........ 1", "O is the owner of board 0, but has no line"),
        ("xxxoo....".into(), "......... 1", "X has a line on board 0, but it has no owner"),
        (boards(&[x, x, x, o, o, o]), "xxxooo... -", "both sides have a winning line"),
        (boards(&[x, x, x, o, o, "oo.o....."]), "xxxoo.... -", "X has won, but"),
        (tied.into(), "......... 0", "board 0, cannot be played: it is full"),
        (".........".into(), "......... 4", "the first move is free"),
    ] {
        for &rules in Rules::ALL {
            assert_refused(ultimate(rules, &boards, rest), cause);
        }
    }
    assert_refused("........./......... ......... -".parse::<Ultimate>(), "9 boards");
}

#[test]
fn only_the_original_rules_allow_play_on_a_won_board() {
    for (boards, rest, cause) in [
        ("xxxooo...", "x........ 1", "both sides have a line on board 0"),
        ("xxxooo...", "o........ 1", "both sides have a line on board 0"),
        ("xxx...xxx/oo.o.o..o", "x........ 1", "X has played on board 0 after winning it"),
        ("xxxoo....", "x........ 0", "cannot be played: it is won"),
    ] {
        assert!(ultimate(Rules::Original, boards, rest).is_ok(), "{boards}");
        assert_refused(ultimate(Rules::Standard, boards, rest), cause);
        assert_refused(
            ultimate(Rules::CodinGame, boards, rest),
            "legal as ultimate under original rules",
        );
    }
}

#[test]
fn nine_lines_of_nine_are_called_ambiguous() {
    for line in [".........\n", "... ... ...\r\n", ". . . | . . . | . . .\n"] {
        assert_refused(line.repeat(9).parse::<Ultimate>(), "boards or rows");
        assert_refused(pasted::<Ultimate>(Reader::new(), &line.repeat(9)), "boards or rows");
    }
    assert_refused((".........\n".repeat(9) + "......... -").parse::<Ultimate>(), "boards or rows");
}

#[test]
fn a_uttt_ai_state_must_agree_with_its_squares() {
    let state = |first: &str, tail: &str| format!("{first:0<81}{tail}");
    for (text, cause) in [
        (state("1", "00000000020"), "93 digits, not 92"),
        (state("13", "000000000200"), "square 1 of a uttt.ai state must be 0, 1 or 2, not 3"),
        (state("1", "000000000100"), "the side to move as 1"),
        (state("1", "000000000201"), "the game's result as 1"),
        (state("1", "030000000200"), "the result of board 1 as 3"),
        (state("1", "100000000210"), "has no line"),
        (state("121122211", "000000000210"), "the result of board 0 as 0"),
        (format!("https://uttt.ai/init?state={}", state("1", "000000000100")), "the side to move"),
    ] {
        assert_refused(text.parse::<Ultimate>(), cause);
    }
}

#[test]
fn one_move_may_have_its_numbers_apart() {
    for text in ["01", " 0 1 ", "0,1", "0, 1", "nw/N", "x1"] {
        assert_eq!(text.parse().ok(), UltimateMove::new(0, 1), "{text}");
    }
    let codingame = Reader::new().notation(Notation::CodinGame);
    assert_eq!(codingame.one_move::<Ultimate>("4 0").ok(), UltimateMove::new(3, 3));
    assert_refused(codingame.one_move::<Ultimate>("4 9"), "no column 9");
    assert_refused(codingame.one_move::<Five>("4"), "only for ultimate");
    for (text, cause) in [("", "two digits"), ("401", "two digits"), ("90", "no board 9")] {
        assert_refused(text.parse::<UltimateMove>(), cause);
    }
    assert_refused("C/X".parse::<UltimateMove>(), "compass");
    assert_refused("x81".parse::<UltimateMove>(), "0 to 80");
    for text in ["0", "26", "+5", "-1", "1 2", "99999999999999999999999"] {
        assert_refused(Reader::new().one_move::<Five>(text), "expected 1 to 25");
    }
}

#[test]
fn a_list_reads_the_same_however_it_is_separated() {
    for text in [
        "44,40;04",
        "1. 44 40 2. 04",
        "1.44 1...40\r\n\r\n2.04,",
        "\u{feff}44\t40\r04",
        "c/c, C/nw 04",
        "X40 o36 x4",
        "HTTPS://UTTT.AI/INIT?ACTIONS=X40O36X4&from=mail#board",
    ] {
        assert_eq!(moves::<Ultimate>(Reader::new(), text).as_deref(), Ok("44 40 04"), "{text}");
    }
    let codingame = Reader::new().notation(Notation::CodinGame);
    for text in ["4 4, 3 3, 1 1", "-1 -1\n4 4\n3,3\n1 1\n", "1. 4 4 3 3 2. 1 1"] {
        assert_eq!(moves::<Ultimate>(codingame, text).as_deref(), Ok("44 40 04"), "{text}");
    }
    assert_eq!(moves::<Five>(Reader::new(), "1. 1 2; 2. 25").as_deref(), Ok("1 2 25"));
}

#[test]
fn a_bad_move_is_reported_with_its_line_ply_and_reason() {
    for (text, message) in [
        ("44 40\n\n04 44", "line 3, ply 4, move \"44\": square 4 of board 4 is taken"),
        ("44\r\n77", "line 2, ply 2, move \"77\": board 7 cannot be played"),
        ("44 4z", "line 1, ply 2: \"4z\" is not a move"),
        ("4 4", "in the codingame notation under codingame or"),
        ("x40x36", "ply 2, move \"x36\": it is O's turn"),
        ("01 10 02 20 00 44 40", "legal as ultimate under standard or codingame rules"),
    ] {
        assert_refused(moves::<Ultimate>(Reader::new(), text), message);
    }
    assert_refused(
        moves::<Five>(Reader::new(), "1 6 2 7 3 8 4 9"),
        "ply 8, move \"9\": the game is over",
    );
}

#[test]
fn a_title_is_a_first_line_that_does_not_start_with_a_move() {
    let titled = |text: &str| pasted::<Ultimate>(Reader::new(), text);
    for title in ["Club final", "2026-03-01", "Game 12", "3 games against Ada", "x0r against Ada"] {
        let text = format!("\u{feff}\n{title}\r\n44 40\n04");
        assert_eq!(titled(&text), Ok(titled("44 40\n04").unwrap()));
        assert_eq!(
            Reader::new().read(&text).unwrap().notes(),
            [format!("skipped the title line {title:?}")]
        );
    }
    assert_refused(titled("Final\n\n44 44"), "line 3, ply 2");
    assert_refused(titled("44 against Ada\n40"), "may be a title or hold moves");
    assert_refused(titled("One\nTwo\n44"), "line 2, ply 1");
    assert_refused(titled("Nothing below"), "\"Nothing\" is not a move");
    assert_refused(titled("# Only a remark\n"), "there are no moves");
    for slip in ["1. 4z 40\n04", "99\n44", "Moves: 44 40 04\n41", "x99o36\nx4"] {
        assert_refused(titled(slip), "line 1, ply 1");
    }
}

#[test]
fn an_error_repeats_little_of_its_input_and_nothing_a_terminal_obeys() {
    let text = format!("\u{1b}[2J\u{202e}{}", "é".repeat(100_000));
    let message = moves::<Five>(Reader::new(), &text).unwrap_err().to_string();
    assert!(message.len() < 150 && !message.contains(['\u{1b}', '\u{202e}']), "{message}");
    let note = Reader::new().read(&format!("{text}\n1")).unwrap().notes().concat();
    assert!(note.chars().count() < 100 && !note.contains('\u{1b}'), "{note}");
}

fn errors<G: Grid>(reader: Reader, text: &str) -> [Option<ParseError>; 6] {
    [
        reader.one_move::<G>(text).err(),
        reader.position::<G>(text).err(),
        reader.history::<G>(None, text).err(),
        reader.openings::<G, _>(text, |_, _, _| Ok(())).err(),
        text.parse::<AnyRecord>().err(),
        reader.read(text).err(),
    ]
}

/// Real texts, with a piece of each replaced.
fn damaged_text() -> impl Strategy<Value = String> {
    let mut texts: Vec<_> = include_str!("../data/notations.tsv").split(['\t', '\n']).collect();
    texts.extend(include_str!("../data/foreign.tsv").split(['\t', '\n']));
    texts.extend([include_str!("../data/two-games-v2.txt"); 20]);
    texts.retain(|text| text.len() > 12);
    texts.extend(["x..../...../..o../...../.....", include_str!("../data/five-v1.txt")].repeat(4));
    let patch = r#"[xo0-9./ ,\n\r"\\\[\]=?é(){}!$#*-]{0,4}"#;
    (prop::sample::select(texts), any::<prop::sample::Index>(), 0..4_usize, patch).prop_map(
        |(text, at, cut, patch)| {
            let mut chars: Vec<_> = text.chars().collect();
            let at = at.index(chars.len());
            chars.splice(at..chars.len().min(at + cut), patch.chars());
            chars.into_iter().collect()
        },
    )
}

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = prop::test_runner::RngSeed::Fixed(9);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn any_text_is_read_or_refused_in_one_short_line(text in prop_oneof![1 => any::<String>(), 4 => damaged_text()]) {
        let codingame = Reader::new().notation(Notation::CodinGame);
        let all = [
            errors::<Five>(Reader::new(), &text),
            errors::<Ultimate>(Reader::new(), &text),
            errors::<Ultimate>(codingame, &text),
        ];
        for message in all.iter().flatten().flatten().map(ToString::to_string) {
            prop_assert!(message.len() < 500 && !message.contains(char::is_control), "{message:?}");
        }
    }
}

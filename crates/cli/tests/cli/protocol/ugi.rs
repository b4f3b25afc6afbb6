//! `ninefold ugi`.

use ninefold::{Game, Outcome, Rules, Side, Ultimate};

use super::Dialogue;
use crate::support::{BOARD_0_WON, FIVE_WIN_IN_ONE, assert_has, finish, ninefold, run};

/// A game that no search comes to the end of.
const ENDLESS: &str = "ugi ultimate --rules codingame";

/// The rest of each line that starts with `keyword`.
fn after<'a>(keyword: &str, out: &'a str) -> Vec<&'a str> {
    out.lines().filter_map(|line| line.strip_prefix(keyword)?.strip_prefix(' ')).collect()
}

fn best_moves(arguments: &str, input: &str) -> Vec<String> {
    let out = run(arguments, input).success();
    after("bestmove", &out).into_iter().map(str::to_owned).collect()
}

fn has_best_move(lines: &[String]) -> bool {
    lines.iter().any(|line| line.starts_with("bestmove"))
}

#[test]
fn it_introduces_itself_and_takes_its_options_in_any_case() {
    let input =
        "ugi\r\n\r\nsetoption name Hash value 2\n setoption  name threads value 2\nisready\n";
    let out = run("ugi five", input).success();
    assert!(out.starts_with("id name Ninefold "), "{out}");
    assert_has(&out, "option name hash type spin");
    assert_has(&out, "option name threads type spin");
    assert!(out.ends_with("\nugiok\nreadyok\n"), "{out}");
}

#[test]
fn queries_are_answered_for_finished_games_too() {
    let drawn = "fen xxoox/ooxxo/xxoox/ooxxo/xxoox";
    let cases = [
        ("startpos", ["true", "false", "none"]),
        ("startpos moves 13", ["false", "false", "none"]),
        (&format!("fen {FIVE_WIN_IN_ONE} moves 4"), ["false", "true", "p1win"]),
        (&format!("fen {FIVE_WIN_IN_ONE} moves 25 9"), ["true", "true", "p2win"]),
        (drawn, ["false", "true", "draw"]),
    ];
    for (position, answers) in cases {
        let input = format!("position {position}\nquery p1turn\nquery gameover\nquery result\n");
        assert_eq!(after("response", &run("ugi five", &input).success()), answers, "{position}");
    }
    assert_eq!(best_moves("ugi five", &format!("position {drawn}\ngo depth 3\n")), ["none"]);
}

#[test]
fn every_form_of_go_takes_a_win_in_one() {
    let forms = ["depth 3", "nodes 50", "movetime 5", "p1time 90 p2time 90 p1inc 1 p2inc 1", ""];
    let input: String = forms.map(|form| format!("go {form}\n")).concat();
    let out = run("ugi five", &format!("position fen {FIVE_WIN_IN_ONE}\n{input}")).success();
    assert_eq!(after("bestmove", &out), ["4"; 5]);
    assert_has(&out, "score mate 1 ");
}

#[test]
fn a_limit_of_zero_is_a_limit_and_still_gives_a_move() {
    for form in ["depth 0", "nodes 0", "movetime 0", "p1time 0 p2time 0", "p1time -3 p2time 9"] {
        let answer = Dialogue::start(ENDLESS).ask(&format!("go {form}"), "bestmove").join("\n");
        assert!(after("info", &answer).iter().all(|info| info.starts_with("depth 1 ")), "{answer}");
        assert!(after("bestmove", &answer)[0].parse::<ninefold::UltimateMove>().is_ok());
    }
}

/// The nodes that the same search takes again tell whether the table has changed meanwhile.
#[test]
fn it_ponders_only_when_told_to_and_any_command_ends_that() {
    let nodes_of_reply = |engine: &mut Dialogue| {
        let first = engine.ask("uginewgame\ngo depth 2", "bestmove").join("\n");
        let go = format!("position startpos moves {}\ngo depth 8", after("bestmove", &first)[0]);
        let reply = engine.ask(&go, "bestmove").join("\n");
        let last = *after("info", &reply).last().unwrap();
        last.split(' ').skip_while(|&word| word != "nodes").nth(1).unwrap().to_owned()
    };
    let mut engine = Dialogue::start(ENDLESS);
    let unaided = nodes_of_reply(&mut Dialogue::start(ENDLESS));
    assert_eq!(nodes_of_reply(&mut engine), unaided);

    engine.ask("setoption name Ponder value true\nisready", "readyok");
    assert!((0..1_000).any(|_| nodes_of_reply(&mut engine) != unaided));
    engine.ask("stop\ngo depth 2", "bestmove");
    engine.ask("isready\nquit", "readyok");
    engine.assert_exits();
}

#[test]
fn it_answers_during_a_search_and_stops_when_told() {
    let mut engine = Dialogue::start(ENDLESS);
    for go in ["go infinite", "go depth 99", "go movetime 99999999"] {
        assert!(!has_best_move(&engine.ask(go, "info depth 2")));
        assert!(!has_best_move(&engine.ask("query p1turn\nisready", "readyok")));
        assert!(has_best_move(&engine.ask("stop\nisready", "readyok")));
    }
}

#[test]
fn an_infinite_search_keeps_even_a_proved_move_until_stop() {
    let mut engine = Dialogue::start("ugi five");
    engine.ask(&format!("position fen {FIVE_WIN_IN_ONE}\ngo infinite"), "info");
    assert!(!has_best_move(&engine.ask("isready", "readyok")));
    assert_eq!(engine.ask("stop", "bestmove").last().unwrap(), "bestmove 4");
}

#[test]
fn an_early_stop_gives_a_move_and_a_spare_one_cuts_nothing() {
    let out = run(ENDLESS, "stop\ngo infinite\nstop\nstop\nisready\ngo depth 5\n").success();
    let (stopped, next) = out.split_once("readyok").unwrap();
    assert_eq!((after("bestmove", stopped).len(), after("bestmove", next).len()), (1, 1));
    assert_has(next, "info depth 5 ");
}

#[test]
fn the_end_of_input_waits_for_limited_searches_only() {
    let script = "go infinite\nuginewgame\nposition startpos moves 40\ngo depth 4\n\
                  setoption name hash value 1\nposition startpos moves 48\ngo nodes 99\ngo infinite";
    let boards: String = best_moves(ENDLESS, script)[1..].iter().map(|mv| &mv[..1]).collect();
    assert_eq!(boards, "088");
}

#[test]
fn quit_ends_a_search_while_the_input_is_open() {
    let mut engine = Dialogue::start(ENDLESS);
    engine.ask("go depth 99\nquit", "bestmove");
    engine.assert_exits();
}

#[test]
fn bad_lines_are_reported_and_change_nothing() {
    let too_long = "x".repeat(70_000);
    let cases = [
        ("hello", "unknown command \"hello\""),
        (&too_long, "too long"),
        ("position", "expected startpos or fen"),
        ("position startpos 13", "expected startpos or fen"),
        ("position fen xxx", "unchanged"),
        ("position startpos moves 1 2 2", "taken"),
        ("position startpos moves 1 2 99", "99"),
        ("go depth", "depth needs a whole number"),
        ("go nodes -1", "nodes needs a whole number"),
        ("go movetime 99999999999999999999", "too large"),
        ("go faster", "unknown limit"),
        ("go searchmoves", "at least one move"),
        ("go searchmoves 13", "taken"),
        ("go searchmoves 99 depth 1", "cannot search \"99\""),
        ("go perft", "perft needs a whole number"),
        ("setoption name multipv value 0", "1 to 500"),
        ("query", "p1turn"),
        ("setoption name contempt value 5", "unknown option"),
        ("setoption name ponder value yes", "true or false"),
        ("setoption name hash", "expected setoption"),
        ("setoption name hash value 99999999", "16384"),
        ("setoption name threads value 257", "256"),
        ("setoption name threads value 0", "256"),
    ];
    let mut engine = Dialogue::start("ugi five");
    engine.ask("position startpos moves 13\nisready", "readyok");
    for (line, cause) in cases {
        let answer = engine.ask(&format!("{line}\nquery p1turn"), "response");
        assert!(answer[0].starts_with("info string error: "), "{answer:?}");
        assert_has(&answer[0], cause);
        assert_eq!(answer[1..], ["response false"]);
    }
    let not_text = finish(&mut ninefold("ugi five"), b"go \xff\x00\nisready\n".to_vec());
    assert!(not_text.success().ends_with("\nreadyok\n"));
}

#[test]
fn the_rules_decide_what_is_legal() {
    let input = format!("position startpos moves {BOARD_0_WON} 88\n");
    assert_eq!(run(ENDLESS, &input).success(), "");
    assert_has(&run("ugi ultimate", &input).success(), "the only valid board is 0");
}

#[test]
fn it_wins_as_x_under_the_original_rules_with_no_time() {
    let (mut engine, mut position) =
        (Dialogue::start("ugi ultimate"), Ultimate::new(Rules::Original));
    while position.outcome().is_none() {
        let mv = match position.side_to_move() {
            Side::O => position.legal_moves().last().unwrap(),
            Side::X => {
                let request = format!("position fen {position}\ngo movetime 0");
                after("bestmove", &engine.ask(&request, "bestmove").join("\n"))[0].parse().unwrap()
            }
        };
        position = position.play(mv).unwrap();
    }
    assert_eq!(position.outcome(), Some(Outcome::Win(Side::X)));
}

#[test]
fn the_rules_in_a_position_outrank_the_option() {
    let fen = "xxx....../o......../o......../........./........./........./........./........./......... x........ -";
    for (option, named, moves) in [("original", "standard", 70), ("standard", "original", 76)] {
        let input = format!("position fen {fen} {named}\ngo perft 1\n");
        let out = run(&format!("ugi ultimate --rules {option}"), &input).success();
        assert_has(&out, &format!("Nodes searched: {moves}"));
    }
}

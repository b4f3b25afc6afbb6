//! What a bot author asks of the engine: levels, several lines, chosen moves and counts.

use std::collections::HashSet;

use ninefold::{Ai, Game, Grid, Level, Limits, Rules, Score, Ultimate};

use super::Dialogue;
use crate::support::{FIVE_WIN_IN_ONE, assert_has, assert_lacks, run};

const STANDARD: &str = "ugi ultimate --rules standard";

/// The word after `key`.
fn field<'a>(line: &'a str, key: &str) -> &'a str {
    line.split(' ').skip_while(|&word| word != key).nth(1).unwrap()
}

#[test]
fn a_level_limits_the_search_and_a_seed_repeats_it() {
    let out = run(&format!("{STANDARD} --level Beginner"), "go movetime 170000\n").success();
    assert!(out.starts_with("info depth 1 ") && out.lines().count() == 2, "{out}");

    let answer = |seed| {
        let arguments = format!("codingame --level beginner --time 3m --seed {seed}");
        run(&arguments, "-1 -1\n5\n0 0\n0 8\n8 0\n8 8\n0 4\n").success()
    };
    assert_eq!(answer(1), answer(1));
    assert!((1..=6).map(answer).collect::<HashSet<_>>().len() > 1);
    run("ugi five --level human", "").fails(2, "beginner, easy");
}

#[test]
fn multipv_gives_the_best_lines_in_order() {
    let input = format!("setoption name MultiPV value 3\nposition fen {FIVE_WIN_IN_ONE}\ngo\n");
    let out = run("ugi five", &input).success();
    let [.., first, second, third, best] = out.lines().collect::<Vec<_>>()[..] else {
        panic!("{out}")
    };
    assert_eq!([first, second, third].map(|line| field(line, "multipv")), ["1", "2", "3"]);
    assert_eq!([field(first, "pv"), field(second, "pv"), best], ["4", "9", "bestmove 4"]);
    assert_has(third, "score mate -1 ");
    assert_lacks(&run("ugi five", "go depth 2\n").success(), "multipv");
}

#[test]
fn searchmoves_holds_for_one_search() {
    let input =
        format!("position fen {FIVE_WIN_IN_ONE}\ngo searchmoves 25 9 depth 3\ngo depth 3\n");
    let out = run("ugi five", &input).success();
    let best: Vec<_> = out.lines().filter(|line| line.starts_with("bestmove")).collect();
    assert_eq!(best, ["bestmove 9", "bestmove 4"]);
}

#[test]
fn a_proved_draw_is_told_from_an_even_estimate() {
    let last_info = |arguments, go| {
        run(arguments, go)
            .success()
            .lines()
            .rfind(|line| line.starts_with("info"))
            .unwrap()
            .to_owned()
    };
    let proved = last_info("ugi five", "go depth 99\n");
    assert_has(&proved, " score cp 0 ");
    assert_has(&proved, " wdl 0 1000 0 ");
    assert_lacks(&last_info(STANDARD, "go depth 2\n"), "wdl");
}

#[test]
fn perft_is_divided_alike_by_the_command_and_the_protocol() {
    let command = run("perft ultimate 3 --rules standard --divide", "").success();
    let lines = command.strip_suffix("6336\n").unwrap();
    let count = |line: &str| line.split_once(": ").unwrap().1.parse::<u64>().unwrap();
    assert_eq!((lines.lines().count(), lines.lines().map(count).sum()), (81, 6336));
    assert_has(lines, "\n44: 72\n");
    assert_eq!(run(STANDARD, "go perft 3\n").success(), format!("{lines}Nodes searched: 6336\n"));

    let deep = "perft ultimate 7 --rules standard --moves 44";
    let divided = run(&format!("{deep} --divide"), "").success();
    assert_eq!(divided.lines().last(), run(deep, "").success().lines().last());
    assert_eq!(run("perft five 0 --divide", "").success(), "1\n");
}

#[test]
fn an_endless_perft_can_be_stopped() {
    let mut engine = Dialogue::start(STANDARD);
    engine.ask("go perft 40\nisready", "readyok");
    engine.ask("stop", "info string perft was stopped");
}

#[cfg(target_os = "linux")]
#[test]
fn the_hash_table_is_allocated_at_isready() {
    let mut engine = Dialogue::start("ugi five");
    let status = format!("/proc/{}/status", engine.child.id());
    let mut mib_after = |text, last| {
        engine.ask(text, last);
        let status = std::fs::read_to_string(&status).unwrap();
        let size = status.lines().find_map(|line| line.strip_prefix("VmData:")).unwrap();
        size.trim_end_matches("kB").trim().parse::<u64>().unwrap() >> 10
    };
    assert!(mib_after("setoption name hash value 200\nquery p1turn", "response") < 200);
    assert!(mib_after("isready", "readyok") >= 200);
}

#[test]
fn a_position_keeps_the_rules_that_it_names() {
    let empty = ["........."; 6].join("/");
    let fen = format!("position fen xxx....../o......../o......../{empty} x........ -");
    for (engine, named, moves) in
        [("original", "standard", 70), ("standard", "Original", 76), ("standard", "", 70)]
    {
        let input = format!("{fen} {named}\ngo perft 1\n");
        let out = run(&format!("ugi ultimate --rules {engine}"), &input).success();
        assert_has(&out, &format!("Nodes searched: {moves}\n"));
    }
}

/// Late positions of seeded games, searched in every way that scores fewer than all moves in full.
#[test]
fn a_claim_of_a_proof_is_true_of_the_position() {
    let mut claims = HashSet::new();
    let mut engines = ["max", "beginner", "medium"]
        .map(|level| Dialogue::start(&format!("{STANDARD} --level {level} --seed 2")));
    for seed in 0..6 {
        let mut player = Ai::at_level(Level::Beginner, seed);
        let mut position = Ultimate::new(Rules::Standard);
        while let Some(choice) = player.choose(&position, &Limits::new(), |_| {}) {
            let (before, mv) = (position, choice.best_move());
            position = position.play(mv).unwrap();
            if before.max_plies_left() > 16 {
                continue;
            }
            let truth = Ultimate::engine().search(&before, &Limits::new(), |_| {}).unwrap().score();
            let searches = format!(
                "position fen {before}\nsetoption name multipv value 1\ngo nodes 20\n\
                 go searchmoves {mv} nodes 500\nsetoption name multipv value 2\ngo nodes 50"
            );
            for engine in &mut engines {
                let mut lines = engine.ask(&format!("uginewgame\n{searches}"), "bestmove");
                (0..2).for_each(|_| lines.extend(engine.ask("", "bestmove")));
                for line in lines.iter().filter(|it| it.contains(" pv ") && !it.contains("pv 2 s"))
                {
                    let is_true = match field(line, "score") {
                        "mate" => {
                            let moves: i32 = field(line, "mate").parse().unwrap();
                            let plies = if moves > 0 {
                                truth.plies_to_win()
                            } else {
                                truth.plies_to_loss()
                            };
                            claims.insert(if moves > 0 { "win" } else { "loss" });
                            plies.is_some_and(|plies| plies <= 2 * moves.unsigned_abs())
                        }
                        _ if line.contains("wdl") => {
                            claims.insert("draw");
                            truth == Score::DRAW
                        }
                        _ => {
                            claims.extend(line.contains("lowerbound").then_some("bound"));
                            true
                        }
                    };
                    assert!(is_true, "{before} is a {truth}, but: {line}");
                }
            }
        }
    }
    assert_eq!(claims.len(), 4, "{claims:?}");
}

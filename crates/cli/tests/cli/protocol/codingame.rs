//! `ninefold codingame`.

use ninefold::{Game, Grid, Rules, Side, Ultimate, UltimateMove};

use super::Dialogue;
use crate::support::run;

const QUICK: &str = "codingame --time 1ms";

fn square(mv: UltimateMove) -> String {
    let (row, column) = Ultimate::coordinates(mv);
    format!("{row} {column}")
}

/// Plays a game in which the program is `side`, and is offered every `step`th legal move.
fn play(command: &str, side: Side, step: usize) {
    let (mut bot, mut position) = (Dialogue::start(command), Ultimate::new(Rules::CodinGame));
    let mut last = "-1 -1".to_owned();
    while position.outcome().is_none() {
        let offered: Vec<_> = position.legal_moves().step_by(step).collect();
        let mut mv = offered[0];
        if position.side_to_move() == side {
            let list: Vec<_> = offered.iter().rev().map(|&mv| square(mv)).collect();
            let answer = bot.ask(&format!("{last}\n{}\n{}", list.len(), list.join("\n")), "");
            mv = *offered.iter().find(|&&mv| square(mv) == answer[0]).expect("an offered move");
        }
        (position, last) = (position.play_unchecked(mv), square(mv));
    }
    drop(bot.child.stdin.take());
    bot.assert_exits();
}

#[test]
fn it_plays_whole_games_with_offered_moves_only() {
    for side in Side::BOTH {
        for step in [1, 3, 81] {
            play(QUICK, side, step);
        }
        play(&format!("{QUICK} --ponder"), side, 1);
    }
}

#[test]
fn a_sole_move_needs_no_thought_and_a_new_game_may_follow() {
    let turns = "-1 -1\r\n1\r\n0 0\r\n\r\n1 1\n1\n3 5\n-1 -1\n1\n0 0\n";
    assert_eq!(run("codingame --time 3m", turns).success(), "0 0\n3 5\n0 0\n");
}

#[test]
fn no_time_still_gives_a_move() {
    let answer = run("codingame --time 0s", "4 4\n2\n3 3\n5 5\n").success();
    assert!(matches!(answer.as_str(), "3 3\n" | "5 5\n"), "{answer}");
}

#[test]
fn it_ends_quietly_when_there_is_nothing_to_play() {
    for input in ["", "\n", "4 4\n0\n"] {
        assert_eq!(run(QUICK, input).success(), "");
    }
}

#[test]
fn a_broken_turn_is_an_error_that_names_its_cause() {
    let cases = [
        ("hello\n", "the opponent's move"),
        ("9 9\n1\n0 0\n", "the opponent's move"),
        ("-1 -1\n99999999999\n", "the number of legal moves"),
        ("-1 -1\n2\n0 0\n", "ended within a turn"),
        ("-1 -1\n1\n0\n", "an offered move"),
        ("4 4\n1\n0 0\n", "none of the offered moves is legal"),
    ];
    for (input, cause) in cases {
        run(QUICK, input).fails(1, cause);
    }
    run("codingame --time 4m", "").fails(2, "3 minutes");
}

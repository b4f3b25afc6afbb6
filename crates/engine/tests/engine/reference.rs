//! Move counts and solved positions from an independent implementation.

use ninefold::{Engine, Five, Grid, Limits, Reader, Rules, Ultimate, perft};

use crate::support::play;

/// Rows with more leaves run only with `--ignored`.
const QUICK_LEAVES: u64 = 40_000_000;

fn rows<const N: usize>(table: &str) -> impl Iterator<Item = [&str; N]> {
    table.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>().try_into().unwrap())
}

/// The position as reached by its moves, and as read from its text.
fn both_ways(rules: &str, moves: &str, text: &str) -> [Ultimate; 2] {
    let rules: Rules = rules.parse().unwrap();
    let played = play(Ultimate::new(rules), moves);
    assert_eq!(played.fen(), text);
    [played, Reader::new().rules(rules).position(text).unwrap()]
}

fn check_ultimate_perft(wanted: fn(u64) -> bool) {
    for [rules, moves, text, depth, leaves] in rows(include_str!("../data/ultimate-perft.tsv")) {
        let leaves = leaves.parse().unwrap();
        for position in both_ways(rules, moves, text).iter().filter(|_| wanted(leaves)) {
            assert_eq!(perft(position, depth.parse().unwrap()), leaves, "{rules} {text} {depth}");
        }
    }
}

fn check_solution<G: Grid>(engine: &mut Engine<G>, position: G, [result, plies, best]: [&str; 3]) {
    let solution = engine.solve(&position, &Limits::new(), |_| {});
    let score = if result == "draw" { result.to_owned() } else { format!("{result} in {plies}") };
    assert_eq!(solution.score().unwrap().to_string(), score, "{position}");
    let moves: Vec<_> = solution.best_moves().iter().map(ToString::to_string).collect();
    assert_eq!(moves.join(" "), best, "{position}");
}

#[test]
fn five_perft() {
    for [text, depth, leaves] in rows(include_str!("../data/five-perft.tsv")) {
        let position: Five = text.parse().unwrap();
        assert_eq!(perft(&position, depth.parse().unwrap()).to_string(), leaves, "{text}");
    }
}

#[test]
fn ultimate_perft() {
    check_ultimate_perft(|leaves| leaves <= QUICK_LEAVES);
}

#[test]
#[ignore = "counts 1.7 billion move sequences"]
fn deepest_ultimate_perft() {
    check_ultimate_perft(|leaves| leaves > QUICK_LEAVES);
}

#[test]
fn five_solved() {
    let mut engine = Five::engine();
    for [text, answer @ ..] in rows::<4>(include_str!("../data/five-solved.tsv")) {
        check_solution(&mut engine, text.parse().unwrap(), answer);
    }
}

#[test]
fn ultimate_solved() {
    let mut engines = [Ultimate::engine(), Ultimate::engine()];
    for [rules, moves, text, answer @ ..] in rows::<6>(include_str!("../data/ultimate-solved.tsv"))
    {
        for (engine, position) in engines.iter_mut().zip(both_ways(rules, moves, text)) {
            check_solution(engine, position, answer);
        }
    }
}

//! The fixed positions that the `ninefold-bench` binary and the criterion benchmarks share.

use ninefold::{Five, Game, Rules, Ultimate, UltimateMove};

/// Games that the engine played against itself after a few random plies: rules, then moves. They
/// are for measuring, so tune on others.
const GAMES: &str = include_str!("../data/ultimate-games.tsv");
/// Fair deals, two for each number of marks.
const DEALS: &str = include_str!("../data/five-deals.txt");
const SOLVED: &str = include_str!("../../engine/tests/data/five-solved.tsv");

/// The moves of each fixed game under `rules`. Every one lasts more than 40 plies.
pub fn games(rules: Rules) -> impl Iterator<Item = Vec<UltimateMove>> {
    let rows = GAMES.lines().filter_map(|row| row.split_once('\t'));
    rows.filter(move |(name, _)| *name == rules.name())
        .map(|(_, moves)| moves.split(' ').map(|mv| mv.parse().expect("a move")).collect())
}

/// The position after `moves`.
pub fn after(rules: Rules, moves: &[UltimateMove]) -> Ultimate {
    moves.iter().fold(Ultimate::new(rules), |position, &mv| position.play(mv).expect("legal"))
}

/// Openings and middle games: the first game after 4 plies, the second after 7, and so on.
pub fn middle_games(rules: Rules) -> Vec<Ultimate> {
    games(rules).zip((4..).step_by(3)).map(|(moves, ply)| after(rules, &moves[..ply])).collect()
}

/// Starts of five.
pub fn deals() -> Vec<Five> {
    DEALS.lines().map(five).collect()
}

/// The positions of five that the engine's tests solve, the empty board first.
pub fn five_table() -> Vec<Five> {
    SOLVED.lines().skip(1).filter_map(|row| row.split('\t').next()).map(five).collect()
}

fn five(text: &str) -> Five {
    text.parse().expect("a position")
}

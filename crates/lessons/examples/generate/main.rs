//! Adds puzzles to a set's file in `puzzles/`, from games between the AI's levels.
//!
//! ```sh
//! cargo run --release -p ninefold-lessons --example generate -- SET win|defence COUNT SEED
//! ```

mod finder;

use std::collections::HashSet;
use std::error::Error;
use std::fs::File;
use std::io::Write;

use ninefold::{Ai, Deal, Grid, History, Level, Limits, for_game};
use ninefold_lessons::{Goal, PuzzleBook, PuzzleSet};

use crate::finder::{Finder, shape};

/// Of every 100 new puzzles, how many are wins in 1 move, in 2 and so on. The last share takes all
/// that are longer.
const WINS: [usize; 6] = [10, 18, 20, 20, 16, 16];
/// The same for defences, by their slowest refutation. If every wrong move lost at once, none would
/// tempt.
const DEFENCES: [usize; 6] = [0, 25, 25, 20, 15, 15];

/// The players. Stronger ones are slower, and leave fewer wins lying about.
const LEVELS: [Level; 3] = [Level::Easy, Level::Casual, Level::Medium];

fn main() -> Result<(), Box<dyn Error>> {
    const USAGE: &str = "usage: generate standard|original|five win|defence COUNT SEED";
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [name, goal, count, seed] = &arguments[..] else { return Err(USAGE.into()) };
    let set = PuzzleSet::find(name).ok_or(USAGE)?;
    let goal = match goal.as_str() {
        "win" => Goal::Win,
        "defence" => Goal::Draw,
        _ => return Err(USAGE.into()),
    };
    let (count, seed) = count.parse().ok().zip(seed.parse().ok()).ok_or(USAGE)?;

    let rows = for_game!(set.game(), G => generate::<G>(set, goal, count, seed));
    let path = format!("{}/puzzles/{set}.txt", env!("CARGO_MANIFEST_DIR"));
    let mut file = File::options().append(true).open(&path)?;
    rows.iter().try_for_each(|row| writeln!(file, "{row}"))?;
    println!("added {} puzzles to {path}", rows.len());
    Ok(())
}

/// The rows of about `count` new puzzles, easiest first. A game gives at most one, so that no
/// puzzle is the tail of another.
fn generate<G: Grid>(set: PuzzleSet, goal: Goal, count: usize, seed: u64) -> Vec<String> {
    let book = PuzzleBook::built_in(set);
    let known = set.ids().filter_map(|id| book.puzzle::<G>(id));
    let mut shapes: HashSet<_> = known.map(|puzzle| shape(puzzle.position())).collect();
    let shares = if goal == Goal::Win { WINS } else { DEFENCES };
    let mut wanted = shares.map(|share| (count * share).div_ceil(100));
    let share_of = |moves: usize| moves.min(shares.len()) - 1;
    let (mut finder, mut rows) = (Finder::new(), Vec::new());
    for number in 0_u64.. {
        if wanted.iter().all(|&left| left == 0) {
            break;
        }
        let game = play::<G>(set, seed.rotate_left(32).wrapping_add(number));
        let mut candidates = finder.candidates(&game, goal);
        candidates.retain(|(position, moves)| {
            wanted[share_of(*moves)] > 0 && !shapes.contains(&shape(position))
        });
        // The longer ones are the rarer.
        candidates.sort_by_key(|&(_, moves)| std::cmp::Reverse(moves));
        let found = candidates.into_iter().find_map(|(position, moves)| {
            let puzzle = finder.puzzle(&position, moves, goal)?;
            Some((moves, puzzle.to_row()?, puzzle))
        });
        if let Some((moves, row, puzzle)) = found {
            wanted[share_of(moves)] -= 1;
            shapes.insert(shape(puzzle.position()));
            rows.push((puzzle.rating(), row));
        }
        if number % 200 == 0 {
            eprintln!("after {number} games, still wanted by length: {wanted:?}");
        }
    }
    rows.sort_by_key(|&(rating, _)| rating);
    rows.into_iter().map(|(_, row)| row).collect()
}

fn play<G: Grid>(set: PuzzleSet, seed: u64) -> History<G> {
    let level = |turn: u64| LEVELS[(turn % LEVELS.len() as u64) as usize];
    let mut players = [Ai::at_level(level(seed), seed), Ai::at_level(level(seed / 3), !seed)];
    let mut game = History::new(G::opening(set.rules(), Deal::fair(), seed));
    while let Some(choice) = players[game.position().side_to_move() as usize].choose(
        game.position(),
        &Limits::new(),
        |_| {},
    ) {
        game.play(choice.best_move()).expect("the AI plays legal moves");
    }
    game
}

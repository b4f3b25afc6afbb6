//! The opening book of `max` under the standard rules.
//!
//! It is an extract of that rule set's table of [`Openings`], which would take too long to read
//! before a first move. `ninefold-arena openings book` writes it. A line has a number of games, a
//! tab, and moves from the empty board, of which the last is the book's.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use super::symmetry::Image;
use super::{Openings, Rules, Ultimate, UltimateMove};
use crate::game::Game;
use crate::games::Grid;

/// The games of each book move, by the positions before it and after it.
static GAMES: LazyLock<BTreeMap<[Image; 2], u32>> = LazyLock::new(|| {
    let lines = include_str!("../../../openings/standard-book.tsv").lines();
    lines.map(|line| entry(line).expect("the built-in book is well formed")).collect()
});

fn entry(line: &str) -> Option<([Image; 2], u32)> {
    let (games, moves) = line.split_once('\t')?;
    let mut step = [Ultimate::new(Rules::Standard); 2];
    for mv in moves.split(' ') {
        step = [step[1], step[1].play(mv.parse().ok()?).ok()?];
    }
    Some((step.each_ref().map(Image::least), games.parse().ok()?))
}

/// One of the book's moves, if it has any. Each is as likely as it has games.
pub(super) fn choose(position: &Ultimate, rng: &mut Xoshiro256PlusPlus) -> Option<UltimateMove> {
    if position.rules != Rules::Standard || position.occupied() >= Openings::MAX_PLIES {
        return None;
    }
    let games = |same: &Vec<UltimateMove>| {
        let step = [position, &position.play_unchecked(same[0])].map(Image::least);
        GAMES.get(&step).copied().unwrap_or(0)
    };
    position.distinct_moves().choose_weighted(rng, games).ok()?.choose(rng).copied()
}

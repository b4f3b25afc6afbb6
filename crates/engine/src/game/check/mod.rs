//! Testing a game against the contract of [`Game`].

mod brute_force;
mod rules;
mod truth;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use super::{Game, MAX_PLIES};
use brute_force::BruteForce;

/// The end of one random game gets at most this fraction of the positions.
const GAMES: usize = 16;
/// The plies that brute force looks ahead where the end is too far, and the most positions for that.
const GLANCE: u32 = 3;
const GLANCE_POSITIONS: usize = 200;

/// A rule of [`Game`] that a game breaks, and where. [`check_game`] finds it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{method}` {fault}, in {position:?}")]
pub struct BrokenRule<G> {
    method: &'static str,
    fault: String,
    position: G,
}

impl<G: Game> BrokenRule<G> {
    /// The name of the method of [`Game`] that is wrong, such as `"bounds"`. For a game that
    /// repeats a position or lasts too long, it is `"outcome"`.
    pub fn method(&self) -> &'static str {
        self.method
    }

    /// The position in which it is wrong.
    pub fn position(&self) -> &G {
        &self.position
    }
}

/// Tests a game against the contract of [`Game`], on about this many `positions` that can follow
/// `start`.
///
/// It plays seeded random games. It solves each by brute force from its end backwards, as far as
/// the positions last, and looks three plies ahead in the rest of it. All that the game tells the
/// search must agree with that. A pass is evidence and no proof, so give it many positions, and
/// several starts if random play misses a part of the game. It keeps the positions in memory.
///
/// # Errors
///
/// The first rule that is found broken, with its position.
///
/// ```
/// use ninefold::{Five, check_game};
///
/// check_game(&Five::new(), 10_000)?;
/// # Ok::<(), ninefold::BrokenRule<Five>>(())
/// ```
pub fn check_game<G: Game>(start: &G, positions: usize) -> Result<(), BrokenRule<G>> {
    let (mut brute_force, mut rng) = (BruteForce::new(), Xoshiro256PlusPlus::seed_from_u64(0));
    for is_prolonged in [true, false].into_iter().cycle() {
        let game = random_game(start, is_prolonged, &mut rng)?;
        let is_all_checked = check_backwards(&mut brute_force, &game, positions / GAMES)?;
        if is_all_checked || brute_force.visited() >= positions {
            break;
        }
    }
    Ok(())
}

/// The positions of a whole game. A prolonged one ends only when it must, and so gets to where the
/// trees are small.
fn random_game<G: Game>(
    start: &G,
    is_prolonged: bool,
    rng: &mut Xoshiro256PlusPlus,
) -> Result<Vec<G>, BrokenRule<G>> {
    let (mut game, mut position) = (Vec::new(), start.clone());
    loop {
        rules::check_line(&game, &position)?;
        let moves = rules::checked_moves(&position)?;
        let mut next: Vec<_> = moves.iter().map(|&mv| position.play_unchecked(mv)).collect();
        if is_prolonged && next.iter().any(|after| after.outcome().is_none()) {
            next.retain(|after| after.outcome().is_none());
        }
        game.push(position);
        match next.choose(rng) {
            Some(after) => position = after.clone(),
            None => return Ok(game),
        }
    }
}

/// Checks each position of `game`, last first, and spends about `positions` on whole trees. Says
/// whether that of the first position was among them.
fn check_backwards<G: Game>(
    brute_force: &mut BruteForce<G>,
    game: &[G],
    positions: usize,
) -> Result<bool, BrokenRule<G>> {
    let (end, mut is_whole) = (brute_force.visited().saturating_add(positions), true);
    for (ply, position) in game.iter().enumerate().rev() {
        let before = &game[..ply];
        if is_whole {
            let left = end.saturating_sub(brute_force.visited());
            is_whole = brute_force.check(before, position, MAX_PLIES + 1, left)?;
        }
        if !is_whole {
            brute_force.check(before, position, GLANCE, GLANCE_POSITIONS)?;
        }
    }
    Ok(is_whole)
}

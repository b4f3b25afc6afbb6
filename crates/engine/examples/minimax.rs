//! Plain recursive lookahead, as in a textbook, on a late position of four in a row.
//!
//! The engine finds the same answers. All that it adds is speed: it skips moves that cannot matter
//! (alpha-beta), remembers positions that it has seen, and tries good moves first.

use ninefold::{Five, Game, GameResult, Grid, Limits, Outcome, ParseError};

const WIN: i32 = 1;
const DRAW: i32 = 0;
const LOSS: i32 = -1;

/// What `position` is worth to the side to move, if both sides play perfectly.
///
/// What is good for one side is as bad for the other. So in place of one function that maximises
/// and one that minimises, this negates the opponent's value. That form is called negamax.
pub fn minimax(position: &Five) -> i32 {
    match position.outcome() {
        Some(Outcome::Draw) => DRAW,
        // Only the side that has just moved can have made a line.
        Some(Outcome::Win(_)) => LOSS,
        None => {
            let mut best = LOSS;
            for mv in position.legal_moves() {
                let after = position.play_unchecked(mv);
                best = best.max(-minimax(&after));
            }
            best
        }
    }
}

/// The same value, as the engine proves it.
pub fn by_engine(position: &Five) -> i32 {
    match Five::engine().solve(position, &Limits::new(), |_| {}).result() {
        Some(GameResult::Win) => WIN,
        Some(GameResult::Loss) => LOSS,
        _ => DRAW,
    }
}

fn main() -> Result<(), ParseError> {
    // Each further empty square multiplies the work by the number of moves. This has nine.
    let position: Five = "xo.ox/.xxo./oo.x./x.o.x/.oxo.".parse()?;
    println!("{position}, {} to move", position.side_to_move());
    for mv in position.legal_moves() {
        let after = position.play_unchecked(mv);
        let value = -minimax(&after);
        assert_eq!(value, -by_engine(&after));
        let verb = match value {
            WIN => "wins",
            DRAW => "draws",
            _ => "loses",
        };
        println!("Square {mv} {verb}");
    }
    Ok(())
}

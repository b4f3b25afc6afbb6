//! Solves Kalah with four pits a side and three seeds a pit, and finds the margin of the win.

mod game;

use std::error::Error;

use game::Kalah;
use ninefold::{Engine, Limits, check_game};

fn main() -> Result<(), Box<dyn Error>> {
    let start = Kalah::<4>::new(3);
    check_game(&start, 100_000)?;

    let mut engine = Engine::new(Kalah::evaluate);
    let solution = engine.solve(&start, &Limits::new(), |_| {});
    let score = solution.score().ok_or("not solved")?;
    println!("X has a {score}. The best pits are {:?}.", solution.best_moves());
    println!("X can end {} seeds ahead.", start.margin(&mut engine).ok_or("not solved")?);
    Ok(())
}

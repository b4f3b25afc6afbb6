//! Solves a position of Connect Four, given as the columns that were played: `4455`.

mod game;

use std::error::Error;

use game::ConnectFour;
use ninefold::{Engine, Game, Limits, check_game};

fn main() -> Result<(), Box<dyn Error>> {
    check_game(&ConnectFour::default(), 100_000)?;

    let columns = std::env::args().nth(1).unwrap_or_else(|| "4443362526".to_owned());
    let mut position = ConnectFour::default();
    for column in columns.chars() {
        position = position.play(column.to_digit(10).ok_or("a column is a digit")? as u8)?;
    }

    let solution = Engine::new(ConnectFour::evaluate).solve(&position, &Limits::new(), |_| {});
    let score = solution.score().ok_or("not solved")?;
    let (mover, best) = (position.side_to_move(), solution.best_moves());
    println!("After {columns}, {mover} has a {score}. The best columns are {best:?}.");
    Ok(())
}

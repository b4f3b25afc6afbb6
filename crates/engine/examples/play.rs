//! Plays Ultimate against the AI. You are X: type a board and a square, such as `40`.

use std::error::Error;
use std::io::stdin;
use std::time::Duration;

use ninefold::{Ai, Game, Grid, Human, Level, Match, Outcome, Rules, Seat, Step, Ultimate};

const WAIT: Duration = Duration::from_secs(1);

fn main() -> Result<(), Box<dyn Error>> {
    let ai = Ai::at_level(Level::Medium, 2024);
    let mut game = Match::new(Ultimate::new(Rules::Standard), Seat::new(Human), Seat::new(ai));
    let mut lines = stdin().lines();
    loop {
        match game.step(None, WAIT)? {
            Step::Moved(side, mv) => println!("{side} plays {mv}"),
            Step::NeedsInput => {
                prompt(game.position());
                let Some(line) = lines.next() else { return Ok(()) };
                if let Err(error) = enter(&mut game, &line?) {
                    println!("{error}");
                }
            }
            Step::Over(ending) => {
                match ending.outcome() {
                    Outcome::Win(side) => println!("{} wins", game.seat(side).name()),
                    Outcome::Draw => println!("A draw"),
                }
                return Ok(());
            }
            _ => {}
        }
    }
}

/// A move that cannot be read or played changes nothing, so the player is asked again.
fn enter(game: &mut Match<Ultimate>, text: &str) -> Result<(), Box<dyn Error>> {
    game.step(Some(text.parse()?), WAIT)?;
    Ok(())
}

fn prompt(position: &Ultimate) {
    for row in 0..9 {
        for column in 0..9 {
            let mark = Ultimate::square_at(row, column).and_then(|square| position.mark(square));
            let gap = if column % 3 == 0 { "  " } else { " " };
            print!("{gap}{}", mark.map_or(".".to_owned(), |side| side.to_string()));
        }
        println!("{}", if row % 3 == 2 { "\n" } else { "" });
    }
    let moves: Vec<_> = position.legal_moves().map(|mv| mv.to_string()).collect();
    println!("Your move, one of: {}", moves.join(" "));
}

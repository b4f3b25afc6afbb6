//! What a review says of a whole game.

use ninefold::Judgement;

use super::count;

/// No move was at fault.
pub const NO_MISTAKES: &str = "No mistakes were found.";

/// X played out its forced win.
pub const FORCED_WIN: &str = "Under the original rules X wins by force, so nothing could have \
                              saved O. The standard rules are even.";

/// An accuracy from 0 to 1, if a side had any move to be judged by.
pub fn accuracy(accuracy: Option<f64>) -> String {
    accuracy.map_or("–".to_owned(), |share| format!("{:.0}%", 100.0 * share))
}

/// `1 inaccuracy, 0 mistakes, 2 blunders`, given how many there are of each.
pub fn faults(number: impl Fn(Judgement) -> usize) -> String {
    let counted = Judgement::ALL.iter().map(|&it| count(number(it), it.name(), it.plural()));
    counted.collect::<Vec<_>>().join(", ")
}

/// The heading of the moments that decided a game.
pub fn moments(number: usize) -> String {
    count(number, "moment", "moments") + " decided the game"
}

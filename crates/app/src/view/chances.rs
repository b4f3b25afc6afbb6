//! The evaluation bar.

use ninefold::{Grid, Score, Side, Wdl};

use crate::{tr, words};

/// The narrowest parts of the evaluation bar that have room for a figure, and for a word with it, on
/// a phone.
const ROOM: [f64; 2] = [0.1, 0.3];

/// How often X wins, the game is drawn, and O wins.
#[derive(Clone, Debug, PartialEq)]
pub struct Chances {
    /// In that order: each one's share of the bar, and the words on it if it has room for any.
    pub parts: [(f64, String); 3],
    /// All three in a sentence.
    pub label: String,
}

impl Chances {
    /// In a `position` that is worth `score` to `side`.
    pub(crate) fn of<G: Grid>(position: &G, side: Side, score: Score) -> Chances {
        Chances::bar(side, Wdl::of(position, score), ROOM)
    }

    /// The results of `side`. A part has a figure and a word if its share is at least these.
    pub(crate) fn bar(side: Side, wdl: Wdl, [for_figure, for_word]: [f64; 2]) -> Chances {
        let of_x = if side == Side::X { wdl } else { wdl.flipped() };
        let [x, draw, o] = words::score::percentages(of_x).map(|it| f64::from(it) / 100.0);
        let figure = |share| if share < for_figure { String::new() } else { words::percent(share) };
        let mut parts = [x, draw, o].map(|share| (share, figure(share)));
        if draw >= for_word {
            parts[1].1 = tr!("chances-draw", draw = words::percent(draw));
        }
        let [x, draw, o] = [x, draw, o].map(words::percent);
        Chances { parts, label: tr!("chances", x, draw, o) }
    }

    /// A blank bar, until the first score comes.
    pub(crate) fn awaited() -> Chances {
        let parts = [0.0, 1.0, 0.0].map(|share| (share, String::new()));
        Chances { parts, label: tr!("scores-awaited") }
    }
}

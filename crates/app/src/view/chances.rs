//! The evaluation bar.

use ninefold::{Grid, Score, Side, Wdl};

use crate::{tr, words};

/// The narrowest parts that have room for a figure, and for a word with it, on a phone.
const ROOM_FOR_FIGURE: f64 = 0.1;
const ROOM_FOR_WORD: f64 = 0.3;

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
        let wdl = Wdl::of(position, score);
        let of_x = if side == Side::X { wdl } else { wdl.flipped() };
        let [x, draw, o] = words::score::percentages(of_x).map(|it| f64::from(it) / 100.0);
        let figure = |share| match share {
            ROOM_FOR_FIGURE.. => (share, words::percent(share)),
            _ => (share, String::new()),
        };
        let middle = match draw {
            ROOM_FOR_WORD.. => (draw, tr!("chances-draw", draw = words::percent(draw))),
            _ => figure(draw),
        };
        let parts = [figure(x), middle, figure(o)];
        let [x, draw, o] = [x, draw, o].map(words::percent);
        Chances { parts, label: tr!("chances", x, draw, o) }
    }

    /// A blank bar, until the first score comes.
    pub(crate) fn awaited() -> Chances {
        let parts = [0.0, 1.0, 0.0].map(|share| (share, String::new()));
        Chances { parts, label: tr!("scores-awaited") }
    }
}

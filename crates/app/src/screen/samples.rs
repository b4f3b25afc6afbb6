//! The positions that are shown as pictures.

use ninefold::{GameKind, Reader, for_game};

use crate::scene::Scene;
use crate::view::Board;

/// A start, and moves from there.
pub struct Sample {
    game: GameKind,
    start: Option<&'static str>,
    moves: &'static str,
}

const DEAL: &str = "....o/.x.../...../.o.../x....";

pub const SENT: Sample = Sample::ultimate(None, "42");
pub const BOARD_WON: Sample = Sample::ultimate(None, "40 04 43 34 46");
pub const ULTIMATE_UNDER_WAY: Sample = Sample::ultimate(
    Some(
        "x...o...x/..o.x..../ooo.x..../...x...o./x.o.xo..x/.o.x..x../o...x..../...o...x./.xo.....o \
         ..o.x.... 3",
    ),
    "35",
);
pub const ULTIMATE_WON: Sample = Sample::ultimate(
    Some(
        "xxx.o..o./o...x..../ooo.x..../..o...x../x.o.xo..x/....o..x./o...x..../...ox..../.xo.x..xo \
         x.o.x...x -",
    ),
    "",
);
pub const DEALT: Sample = Sample::five("");
pub const FIVE_UNDER_WAY: Sample = Sample::five("13 12 19");
pub const FIVE_WON: Sample = Sample::five("13 12 19 1 25");

impl Sample {
    const fn ultimate(start: Option<&'static str>, moves: &'static str) -> Sample {
        Sample { game: GameKind::Ultimate, start, moves }
    }

    const fn five(moves: &'static str) -> Sample {
        Sample { game: GameKind::Five, start: Some(DEAL), moves }
    }

    pub fn board(&self) -> Board {
        for_game!(self.game, G => {
            let game = Reader::new().history::<G>(self.start, self.moves);
            Scene::after(&game.expect("the samples are legal")).board()
        })
    }
}

//! The positions that are shown as pictures.

use ninefold::{Five, GameKind, Grid, Reader, Ultimate};

use crate::scene::Scene;
use crate::view::Board;

const DEAL: Option<&str> = Some("....o/.x.../...../.o.../x....");
const UNDER_WAY: &str = "x...o...x/..o.x..../ooo.x..../...x...o./x.o.xo..x/.o.x..x../o...x..../\
                         ...o...x./.xo.....o ..o.x.... 3";
const WON: &str = "xxx.o..o./o...x..../ooo.x..../..o...x../x.o.xo..x/....o..x./o...x..../\
                   ...ox..../.xo.x..xo x.o.x...x -";

/// A game under way, for the start screen.
pub fn under_way(game: GameKind) -> Board {
    match game {
        GameKind::Five => board::<Five>(DEAL, "13 12 19"),
        _ => board::<Ultimate>(Some(UNDER_WAY), "35"),
    }
}

/// One for each of a game's three rules in brief.
pub fn of_rules(game: GameKind) -> [Board; 3] {
    match game {
        GameKind::Five => ["", "13 12 19", "13 12 19 1 25"].map(|moves| board::<Five>(DEAL, moves)),
        _ => [(None, "42"), (None, "40 04 43 34 46"), (Some(WON), "")]
            .map(|(start, moves)| board::<Ultimate>(start, moves)),
    }
}

fn board<G: Grid>(start: Option<&str>, moves: &str) -> Board {
    Scene::after(&Reader::new().history::<G>(start, moves).expect("the samples are legal")).board()
}

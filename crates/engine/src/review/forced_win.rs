//! Recognising a game in which X played out its forced win.

use super::reviewed_move::ReviewedMove;
use crate::game::{History, Side};
use crate::games::{Grid, Rules};
use crate::search::{Limits, SHORT_WIN};

/// Whether X started on the path of its forced win, and left it only for another proved win.
pub(super) fn was_followed<G: Grid>(game: &History<G>, moves: &[ReviewedMove<G::Move>]) -> bool {
    // With no nodes to search, the engine sees a longer win only by its procedure.
    let mut engine = G::engine().with_small_table();
    let mut follows = |position: &G, mv: &ReviewedMove<G::Move>| {
        engine.search(position, &Limits::new().nodes(0), |_| {}).is_some_and(|advice| {
            let score = advice.score();
            advice.best_move() == mv.played()
                && score.plies_to_win().is_some_and(|plies| plies > SHORT_WIN)
        })
    };
    let mut of_x = game.positions().iter().zip(moves).filter(|(_, mv)| mv.side() == Side::X);
    game.start().rule_set() == Some(Rules::Original)
        && of_x.next().is_some_and(|(position, mv)| follows(position, mv))
        && of_x.all(|(position, mv)| mv.score().plies_to_win().is_some() || follows(position, mv))
}

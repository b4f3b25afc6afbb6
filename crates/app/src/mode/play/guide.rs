//! Teaching the sending rule during the first moves of a person's first game.

use std::time::Duration;

use ninefold::Grid;

use super::Play;
use crate::mode::Context;
use crate::scene::Scene;
use crate::settings::Guide;
use crate::view::{Cell, Status, Tone};
use crate::{tr, words};

/// The AI waits this long, so that the arrow from the person's own move can be followed.
pub(super) const ANSWER_REST: Duration = Duration::from_millis(1600);

pub(super) fn is_on<G: Grid>(play: &Play<G>, context: &Context) -> bool {
    let is_present = play.browsed.is_none() && play.mover().is_some();
    context.settings.guide == Guide::On && G::BOARDS > 1 && is_present && !play.is_watched()
}

/// Draws an arrow from the last move to the board that it sends to, and says so.
pub(super) fn teach<G: Grid>(play: &Play<G>, scene: &mut Scene<G>, status: &mut Status) {
    // The warning of a game that is lost from the start keeps its place.
    if words::forced_win(&play.game).is_some() {
        return;
    }
    let (history, position) = (play.game.history(), play.game.position());
    let Some(&last) = history.moves().last() else {
        status.detail = tr!("guide-first-move");
        return;
    };
    let before = &history.positions()[history.moves().len() - 1];
    scene.show_move(before, Cell::of::<G>(last), Tone::Doubtful);
    // A board that is won or full has a remark of its own.
    if let (Some(board), None) =
        (position.target_board(), words::target_remark(position, Some(last)))
    {
        status.detail = tr!("guide-sent", board, side = position.side_to_move());
    }
}

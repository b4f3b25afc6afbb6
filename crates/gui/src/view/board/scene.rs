//! What a picture of the board shows.

use eframe::egui::{Color32, Rect, Ui};
use ninefold::{GameKind, Grid, Line};

/// A position, and all that is shown on top of it.
pub struct Scene<'a, G: Grid> {
    pub position: G,
    /// The marks of this position show as dealt.
    pub deal: Option<G>,
    pub last_move: Option<G::Move>,
    /// Whether to light the boards that can be played on.
    pub lit: bool,
    /// A legal move under the pointer or the keyboard's cursor.
    pub preview: Option<G::Move>,
    pub hint: Option<G::Move>,
    /// A move that a review finds fault with, in its verdict's colour.
    pub fault: Option<(G::Move, Color32)>,
    /// A square that was clicked and cannot be played.
    pub refused: Option<G::Move>,
    /// Best first.
    pub scores: &'a [Line<G::Move>],
    /// Whether this is the board that is played on, which has numbers and moves smoothly.
    pub live: bool,
}

impl<G: Grid> Scene<'_, G> {
    /// A still picture of the last of `positions`, which run from a game's start.
    pub fn after(positions: &[G], last_move: Option<G::Move>) -> Self {
        Scene {
            position: positions[positions.len() - 1],
            deal: (G::KIND == GameKind::Five).then_some(positions[0]),
            last_move,
            lit: true,
            preview: None,
            hint: None,
            fault: None,
            refused: None,
            scores: &[],
            live: false,
        }
    }

    pub fn is_dealt(&self, square: G::Move) -> bool {
        self.deal.is_some_and(|deal| deal.mark(square).is_some())
    }

    pub fn paint(&self, ui: &Ui, rect: Rect) {
        super::canvas::paint(ui, rect, self);
    }
}

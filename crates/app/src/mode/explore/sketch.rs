//! The arrows that a person draws on the analysis board.

use ninefold::Grid;

use crate::scene::Scene;
use crate::view::{Area, Cell, Tone};

const TONE: Tone = Tone::Doubtful;

pub(super) struct Sketch<G> {
    /// Each belongs to a position. One that ends where it begins marks that square.
    arrows: Vec<(G, Cell, Cell)>,
    /// Where the one that is being drawn begins.
    pub start: Option<Cell>,
    /// Whether choosing squares draws, for those who have no right button to drag with.
    pub is_on: bool,
}

impl<G: Grid> Sketch<G> {
    pub fn new() -> Sketch<G> {
        Sketch { arrows: Vec::new(), start: None, is_on: false }
    }

    /// Ends the arrow that is being drawn, or drops it. Drawing one again removes it.
    pub fn finish(&mut self, position: G, end: Option<Cell>) {
        let Some((start, end)) = self.start.take().zip(end) else { return };
        match self.arrows.iter().position(|&it| it == (position, start, end)) {
            Some(index) => _ = self.arrows.remove(index),
            None => self.arrows.push((position, start, end)),
        }
    }

    /// Takes a square as the one end of an arrow, or as the other.
    pub fn choose(&mut self, position: G, cell: Cell) {
        match self.start {
            None => self.start = Some(cell),
            Some(_) => self.finish(position, Some(cell)),
        }
    }

    pub fn has_arrows(&self, position: &G) -> bool {
        self.arrows.iter().any(|it| it.0 == *position)
    }

    pub fn clear(&mut self, position: &G) {
        self.arrows.retain(|it| it.0 != *position);
    }

    /// The arrow that is being drawn ends at the square that is `pointed` at.
    pub fn draw(&self, scene: &mut Scene<G>, pointed: Option<Cell>) {
        let position = scene.position;
        let drawn = self.arrows.iter().filter(|it| it.0 == position).map(|it| (it.1, it.2));
        let begun = self.start.into_iter().flat_map(|it| [(it, it), (it, pointed.unwrap_or(it))]);
        for (start, end) in drawn.chain(begun) {
            if start == end {
                scene.highlight(start, TONE);
            } else {
                scene.layers.arrows.push((start, Area::Square(end), TONE));
            }
        }
    }
}

//! Where the squares and the small boards lie.

use eframe::egui::{Rect, Vec2, vec2};
use ninefold_app::view::{Board, Cell};

/// The layout of a board in a square of any size.
pub struct Geometry {
    whole: Rect,
    /// Trays along a side.
    trays: usize,
    /// Tiles along a side of a tray.
    tiles: usize,
}

impl Geometry {
    pub fn new(whole: Rect, board: &Board) -> Geometry {
        Geometry { whole, trays: board.trays_across, tiles: board.squares_across }
    }

    /// The length that strokes, gaps and corners are multiples of.
    pub fn unit(&self) -> f32 {
        self.whole.width() / (16 * self.trays * self.tiles) as f32
    }

    pub fn tray(&self, tray: usize) -> Rect {
        part(self.whole, self.trays, 3.2 * self.unit(), tray / self.trays, tray % self.trays)
    }

    pub fn tile(&self, Cell { row, column }: Cell) -> Rect {
        let tray = row / self.tiles * self.trays + column / self.tiles;
        let inside = self.tray(tray).shrink(1.5 * self.unit());
        part(inside, self.tiles, 0.9 * self.unit(), row % self.tiles, column % self.tiles)
    }
}

/// One part of a square that is cut into `count` by `count`, with gaps between.
fn part(whole: Rect, count: usize, gap: f32, row: usize, column: usize) -> Rect {
    let pitch = (whole.width() + gap) / count as f32;
    let corner = whole.min + pitch * vec2(column as f32, row as f32);
    Rect::from_min_size(corner, Vec2::splat(pitch - gap))
}

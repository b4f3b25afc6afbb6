//! Where the squares and the small boards lie.

use std::marker::PhantomData;

use eframe::egui::{Rect, Vec2, vec2};
use ninefold::{GameKind, Grid};

/// The layout of a game in a square of any size: trays, each of which holds a block of tiles.
/// Ultimate has a tray for each small board, and the other game one for everything.
pub struct Geometry<G> {
    whole: Rect,
    game: PhantomData<G>,
}

impl<G: Grid> Geometry<G> {
    /// Trays along a side.
    const TRAYS: usize = if matches!(G::KIND, GameKind::Ultimate) { 3 } else { 1 };
    /// Tiles along a side of a tray.
    const TILES: usize = G::SIZE / Self::TRAYS;

    pub fn new(whole: Rect) -> Geometry<G> {
        Geometry { whole, game: PhantomData }
    }

    pub fn trays() -> std::ops::Range<usize> {
        0..Self::TRAYS * Self::TRAYS
    }

    pub fn squares() -> impl Iterator<Item = G::Move> {
        (0..G::SIZE * G::SIZE).filter_map(|index| G::square_at(index / G::SIZE, index % G::SIZE))
    }

    pub fn squares_of(tray: usize) -> impl Iterator<Item = G::Move> {
        let (top, left) = (tray / Self::TRAYS * Self::TILES, tray % Self::TRAYS * Self::TILES);
        (0..Self::TILES * Self::TILES).filter_map(move |tile| {
            G::square_at(top + tile / Self::TILES, left + tile % Self::TILES)
        })
    }

    pub fn tray_of(square: G::Move) -> usize {
        let (row, column) = G::coordinates(square);
        row / Self::TILES * Self::TRAYS + column / Self::TILES
    }

    /// The length that strokes, gaps and corners are multiples of.
    pub fn unit(&self) -> f32 {
        self.whole.width() / (G::SIZE as f32 * 16.0)
    }

    pub fn tray(&self, tray: usize) -> Rect {
        part(self.whole, Self::TRAYS, 3.2 * self.unit(), tray / Self::TRAYS, tray % Self::TRAYS)
    }

    pub fn tile(&self, square: G::Move) -> Rect {
        let (row, column) = G::coordinates(square);
        let inside = self.tray(Self::tray_of(square)).shrink(1.5 * self.unit());
        part(inside, Self::TILES, 0.9 * self.unit(), row % Self::TILES, column % Self::TILES)
    }
}

/// One part of a square that is cut into `count` by `count`, with gaps between.
fn part(whole: Rect, count: usize, gap: f32, row: usize, column: usize) -> Rect {
    let pitch = (whole.width() + gap) / count as f32;
    let corner = whole.min + pitch * vec2(column as f32, row as f32);
    Rect::from_min_size(corner, Vec2::splat(pitch - gap))
}

//! The emblem: nine tiles, with a line of three.

use ninefold::Side;

use super::DARK;

/// Nine rounded tiles in reading order, each in a side's colour or grey.
pub const EMBLEM: [Option<Side>; 9] = {
    let (x, o) = (Some(Side::X), Some(Side::O));
    [x, None, o, o, x, None, None, None, x]
};

/// A tile's side, as a share of the distance from one tile to the next.
const TILE: f32 = 0.84;
const GREY: u32 = 0x4b5567;

/// The emblem as an icon: `size` rows of `size` RGBA pixels, on a clear ground. `margin` is a share
/// of the size.
pub fn emblem_pixels(size: u32, margin: f32) -> Vec<u8> {
    let margin = margin * size as f32;
    let pitch = (size as f32 - 2.0 * margin) / (2.0 + TILE);
    let radius = TILE * pitch / 4.0;
    // Along one axis: the nearest tile, and how far the pixel lies beyond its straight part.
    let along = |pixel: u32| {
        let from_first = pixel as f32 + 0.5 - margin - 2.0 * radius;
        let tile = (from_first / pitch).round().clamp(0.0, 2.0);
        (tile as usize, ((from_first - tile * pitch).abs() - radius).max(0.0))
    };
    let pixel = |(row, down): (usize, f32), (column, across): (usize, f32)| {
        let cover = (radius + 0.5 - down.hypot(across)).clamp(0.0, 1.0);
        let color = EMBLEM[3 * row + column].map_or(GREY, |side| DARK.side(side));
        (color << 8 | (255.0 * cover) as u32).to_be_bytes()
    };
    (0..size * size).flat_map(|index| pixel(along(index / size), along(index % size))).collect()
}

//! The emblem.

use eframe::egui::{IconData, Rect, Sense, Ui, Vec2, vec2};
use ninefold_app::look::{EMBLEM, emblem_pixels};

use super::theme::{mix, palette};

pub fn show(ui: &mut Ui, size: f32) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
    let (palette, pitch) = (palette(ui), size / 2.84);
    for (tile, side) in (0..9_u8).zip(EMBLEM) {
        let corner = rect.min + pitch * vec2((tile % 3).into(), (tile / 3).into());
        let color = side.map_or(mix(palette.line, palette.muted, 0.25), |side| palette.side(side));
        let tile = Rect::from_min_size(corner, Vec2::splat(0.84 * pitch));
        ui.painter().rect_filled(tile, tile.width() / 4.0, color);
    }
}

/// The emblem as the window's icon.
pub fn icon() -> IconData {
    const SIZE: u32 = 128;
    IconData { rgba: emblem_pixels(SIZE, 0.03), width: SIZE, height: SIZE }
}

//! The emblem: nine tiles, with a line of three.

use eframe::egui::{Color32, IconData, Pos2, Rect, Sense, Ui, Vec2, pos2, vec2};

use super::theme::{DARK, Palette, mix};

/// The tiles and their colours, for an emblem that fills `rect`.
fn tiles(rect: Rect, palette: &Palette) -> impl Iterator<Item = (Rect, Color32)> {
    let pitch = rect.width() / 2.84;
    (0..9_u8).map(move |tile| {
        let corner = rect.min + pitch * vec2((tile % 3).into(), (tile / 3).into());
        let color = match tile {
            0 | 4 | 8 => palette.x,
            2 | 3 => palette.o,
            _ => mix(palette.line, palette.muted, 0.25),
        };
        (Rect::from_min_size(corner, Vec2::splat(0.84 * pitch)), color)
    })
}

pub fn show(ui: &mut Ui, size: f32) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
    for (tile, color) in tiles(rect, Palette::of(ui)) {
        ui.painter().rect_filled(tile, tile.width() / 4.0, color);
    }
}

/// The emblem as the window's icon.
pub fn icon() -> IconData {
    const SIZE: u16 = 128;
    let whole = Rect::from_min_size(Pos2::ZERO, Vec2::splat(SIZE.into())).shrink(4.0);
    let pixel = |at: Pos2| {
        let covered = tiles(whole, &DARK).find_map(|(tile, color)| {
            let radius = tile.width() / 4.0;
            let cover = (radius + 0.5 - tile.shrink(radius).distance_to_pos(at)).min(1.0);
            (cover > 0.0).then(|| [color.r(), color.g(), color.b(), (255.0 * cover) as u8])
        });
        covered.unwrap_or_default()
    };
    let pixels = (0..SIZE).flat_map(|y| (0..SIZE).map(move |x| pos2(x.into(), y.into())));
    IconData { rgba: pixels.flat_map(pixel).collect(), width: SIZE.into(), height: SIZE.into() }
}

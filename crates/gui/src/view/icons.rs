//! Icons, marks and the emblem, painted as shapes so that they need no font and are sharp at any size.

use eframe::egui::{Color32, IconData, Painter, Pos2, Rect, Sense, Stroke, Ui, Vec2, vec2};
use ninefold::Side;
use ninefold_app::look::{self, EMBLEM, Icon, emblem_pixels};

use super::theme::{mix, palette};

pub fn paint(painter: &Painter, icon: Icon, centre: Pos2, size: f32, color: Color32) {
    let unit = size / 20.0;
    for stroke in icon.strokes() {
        let points = stroke.into_iter().map(|(x, y)| centre + vec2(x, y) * unit).collect();
        round_line(painter, points, Stroke::new(unit * Icon::WEIGHT, color));
    }
}

/// A line with round ends. Its colour should be opaque, since the ends overlap it.
pub fn round_line(painter: &Painter, points: Vec<Pos2>, stroke: Stroke) {
    for &end in points.first().into_iter().chain(points.last()) {
        painter.circle_filled(end, stroke.width / 2.0, stroke.color);
    }
    painter.line(points, stroke);
}

/// A side's mark that fills `rect`, drawn as by hand up to `progress`, from 0 to 1.
pub fn mark(painter: &Painter, rect: Rect, side: Side, color: Color32, progress: f32) {
    let stroke = Stroke::new(rect.width() * 0.17, color);
    let (centre, radius) = (rect.center(), (rect.width() - stroke.width) / 2.0);
    match side {
        _ if progress <= 0.0 => {}
        Side::O if progress >= 1.0 => {
            painter.circle_stroke(centre, radius - stroke.width / 2.0, stroke);
        }
        Side::O => round_line(painter, arc(centre, radius, -0.25, progress - 0.25), stroke),
        Side::X => {
            for (right, done) in [(0.9, 2.0 * progress), (-0.9, 2.0 * progress - 1.0)] {
                let [from, to] = [-1.0, 1.0].map(|end| centre + end * radius * vec2(right, 0.9));
                if done > 0.0 {
                    round_line(painter, vec![from, from.lerp(to, done.min(1.0))], stroke);
                }
            }
        }
    }
}

/// A finished mark in its side's colour, to stand beside text.
pub fn small_mark(ui: &Ui, centre: Pos2, size: f32, side: Side) {
    let rect = Rect::from_center_size(centre, Vec2::splat(size));
    mark(ui.painter(), rect, side, palette(ui).side(side), 1.0);
}

pub fn arc(centre: Pos2, radius: f32, from: f32, to: f32) -> Vec<Pos2> {
    look::arc(centre.into(), radius, from, to).into_iter().map(Pos2::from).collect()
}

pub fn emblem(ui: &mut Ui, size: f32) {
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
pub fn window_icon() -> IconData {
    const SIZE: u32 = 128;
    IconData { rgba: emblem_pixels(SIZE, 0.03), width: SIZE, height: SIZE }
}

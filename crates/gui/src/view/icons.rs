//! Icons and marks, painted as shapes so that they need no font and are sharp at any size.

use std::f32::consts::TAU;

use eframe::egui::{Color32, Painter, Pos2, Rect, Stroke, Vec2, vec2};
use ninefold::Side;
use ninefold_app::look::Icon;

pub fn paint(painter: &Painter, icon: Icon, centre: Pos2, size: f32, color: Color32) {
    let unit = size / 20.0;
    for stroke in icon.strokes() {
        let points = stroke.into_iter().map(|(x, y)| centre + vec2(x, y) * unit).collect();
        round_line(painter, points, Stroke::new(unit * Icon::WEIGHT, color));
    }
}

/// Points on a circle, between two angles in clockwise turns from the right.
pub fn arc(centre: Pos2, radius: Vec2, from: f32, to: f32) -> Vec<Pos2> {
    const SEGMENTS: u8 = 40;
    let turns = |step| from + (to - from) * f32::from(step) / f32::from(SEGMENTS);
    (0..=SEGMENTS).map(|step| centre + Vec2::angled(turns(step) * TAU) * radius).collect()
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
    let radius = (rect.width() - stroke.width) / 2.0;
    match side {
        _ if progress <= 0.0 => {}
        Side::O if progress >= 1.0 => {
            painter.circle_stroke(rect.center(), radius - stroke.width / 2.0, stroke);
        }
        Side::O => {
            let points = arc(rect.center(), Vec2::splat(radius), -0.25, progress - 0.25);
            round_line(painter, points, stroke);
        }
        Side::X => {
            let strokes =
                [(vec2(0.9, 0.9), 2.0 * progress), (vec2(-0.9, 0.9), 2.0 * progress - 1.0)];
            for (reach, done) in strokes.into_iter().filter(|&(_, done)| done > 0.0) {
                let from = rect.center() - reach * radius;
                round_line(
                    painter,
                    vec![from, from + 2.0 * done.min(1.0) * radius * reach],
                    stroke,
                );
            }
        }
    }
}

/// A finished mark, to stand beside text.
pub fn small_mark(painter: &Painter, centre: Pos2, size: f32, side: Side, color: Color32) {
    mark(painter, Rect::from_center_size(centre, Vec2::splat(size)), side, color, 1.0);
}

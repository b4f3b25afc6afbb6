//! Icons and marks, painted as shapes so that they need no font and are sharp at any size.

use std::f32::consts::TAU;

use eframe::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use ninefold::Side;

#[derive(Clone, Copy, Debug)]
pub enum Icon {
    New,
    Open,
    Save,
    Copy,
    Paste,
    Rules,
    Sun,
    Moon,
    Undo,
    Redo,
    Hint,
    Resign,
    Play,
    Pause,
    First,
    Previous,
    Next,
    Last,
    Rematch,
    Review,
    Draw,
    Close,
}

impl Icon {
    pub fn paint(self, painter: &Painter, centre: Pos2, size: f32, color: Color32) {
        let pen = Pen { painter, centre, unit: Vec2::splat(size / 20.0), color };
        self.trace(&pen);
    }

    fn trace(self, pen: &Pen) {
        match self {
            Icon::New => pen.paths(&[&[(-7, 0), (7, 0)], &[(0, -7), (0, 7)]]),
            Icon::Open => pen.paths(&[
                &[(-9, -7), (-3, -7), (-1, -4), (9, -4), (9, 7), (-9, 7), (-9, -7)],
                &[(-9, -1), (9, -1)],
            ]),
            Icon::Save => pen.paths(&[
                &[(0, -8), (0, 3)],
                &[(-4, -1), (0, 3), (4, -1)],
                &[(-8, 3), (-8, 8), (8, 8), (8, 3)],
            ]),
            Icon::Copy => pen.paths(&[
                &[(-3, -3), (8, -3), (8, 8), (-3, 8), (-3, -3)],
                &[(-8, 3), (-8, -8), (3, -8)],
            ]),
            Icon::Paste => pen.paths(&[
                &[(-3, -7), (-7, -7), (-7, 9), (7, 9), (7, -7), (3, -7)],
                &[(-3, -9), (3, -9), (3, -4), (-3, -4), (-3, -9)],
            ]),
            Icon::Rules => pen.paths(&[
                &[(0, -5), (-3, -7), (-9, -7), (-9, 6), (-3, 6), (0, 8), (0, -5)],
                &[(0, -5), (3, -7), (9, -7), (9, 6), (3, 6), (0, 8)],
            ]),
            Icon::Sun => {
                pen.arc((0, 0), 3.5, 0.0, 1.0);
                for ray in (0..8).map(|ray| Vec2::angled(ray as f32 * TAU / 8.0) * pen.unit) {
                    pen.line(vec![pen.centre + 7.0 * ray, pen.centre + 9.0 * ray]);
                }
            }
            Icon::Moon => {
                pen.arc((0, 0), 8.0, 0.02, 0.73);
                pen.arc((4, -4), 6.4, 0.14, 0.61);
            }
            Icon::Undo => {
                pen.paths(&[&[(-4, -8), (-8, -4), (-4, 0)], &[(-8, -4), (3, -4)]]);
                pen.arc((3, 1), 5.0, -0.25, 0.25);
                pen.paths(&[&[(3, 6), (-2, 6)]]);
            }
            Icon::Hint => {
                pen.arc((0, -3), 6.0, 0.33, 1.17);
                pen.paths(&[&[(-3, 2), (-3, 5), (3, 5), (3, 2)], &[(-2, 9), (2, 9)]]);
            }
            Icon::Resign => pen.paths(&[&[(-6, 9), (-6, -8), (8, -8), (4, -3), (8, 2), (-6, 2)]]),
            Icon::Play => pen.fill(&[(-5, -7), (7, 0), (-5, 7)]),
            Icon::Pause => pen.paths(&[&[(-4, -6), (-4, 6)], &[(4, -6), (4, 6)]]),
            Icon::First => pen.paths(&[&[(5, -6), (-1, 0), (5, 6)], &[(-6, -6), (-6, 6)]]),
            Icon::Previous => pen.paths(&[&[(3, -6), (-3, 0), (3, 6)]]),
            Icon::Redo => Icon::Undo.trace(&pen.mirrored()),
            Icon::Next => Icon::Previous.trace(&pen.mirrored()),
            Icon::Last => Icon::First.trace(&pen.mirrored()),
            Icon::Rematch => pen.paths(&[
                &[(-8, -4), (8, -4)],
                &[(4, -8), (8, -4), (5, -1)],
                &[(8, 4), (-8, 4)],
                &[(-5, 1), (-8, 4), (-4, 8)],
            ]),
            Icon::Review => {
                pen.paths(&[&[(-8, -8), (-8, 8), (9, 8)], &[(-4, 2), (0, -3), (3, 1), (8, -6)]]);
            }
            Icon::Draw => pen.paths(&[&[(-7, -3), (7, -3)], &[(-7, 3), (7, 3)]]),
            Icon::Close => pen.paths(&[&[(-5, -5), (5, 5)], &[(5, -5), (-5, 5)]]),
        }
    }
}

/// Draws on a grid that runs from -10 to 10 each way.
struct Pen<'a> {
    painter: &'a Painter,
    centre: Pos2,
    unit: Vec2,
    color: Color32,
}

impl Pen<'_> {
    fn mirrored(&self) -> Pen<'_> {
        Pen { unit: self.unit * vec2(-1.0, 1.0), ..*self }
    }

    fn at(&self, (x, y): (i8, i8)) -> Pos2 {
        self.centre + vec2(x.into(), y.into()) * self.unit
    }

    fn line(&self, points: Vec<Pos2>) {
        round_line(self.painter, points, Stroke::new(self.unit.y * 1.8, self.color));
    }

    fn paths(&self, paths: &[&[(i8, i8)]]) {
        for path in paths {
            self.line(path.iter().map(|&point| self.at(point)).collect());
        }
    }

    fn arc(&self, centre: (i8, i8), radius: f32, from: f32, to: f32) {
        self.line(arc(self.at(centre), radius * self.unit, from, to));
    }

    fn fill(&self, corners: &[(i8, i8)]) {
        let corners = corners.iter().map(|&point| self.at(point)).collect();
        self.painter.add(Shape::convex_polygon(corners, self.color, Stroke::NONE));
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

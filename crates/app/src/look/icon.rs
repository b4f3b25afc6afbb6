//! Icons, as strokes, so that they need no font and are sharp at any size.

use std::f32::consts::TAU;

/// A small picture on a control, on a grid from -10 to 10 each way.
///
/// Commas part its strokes. Each is the x and y of its points, or `o x y radius from to` for an arc
/// between two angles, in clockwise turns from the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Icon(&'static str);

/// The points of one line with round ends and joints.
pub type Stroke = Vec<(f32, f32)>;

#[expect(missing_docs, reason = "each is named after what it shows")]
impl Icon {
    pub const NEW: Icon = Icon("-7 0 7 0, 0 -7 0 7");
    pub const OPEN: Icon = Icon("-9 -7 -3 -7 -1 -4 9 -4 9 7 -9 7 -9 -7, -9 -1 9 -1");
    pub const SAVE: Icon = Icon("0 -8 0 3, -4 -1 0 3 4 -1, -8 3 -8 8 8 8 8 3");
    pub const COPY: Icon = Icon("-3 -3 8 -3 8 8 -3 8 -3 -3, -8 3 -8 -8 3 -8");
    pub const PASTE: Icon = Icon("-3 -7 -7 -7 -7 9 7 9 7 -7 3 -7, -3 -9 3 -9 3 -4 -3 -4 -3 -9");
    pub const LINK: Icon = Icon(
        "-4 0 4 0, -4 -5 -2 -5, -4 5 -2 5, 4 -5 2 -5, 4 5 2 5, o -4 0 5 .25 .75, o 4 0 5 -.25 .25",
    );
    pub const RULES: Icon = Icon("0 -5 -3 -7 -9 -7 -9 6 -3 6 0 8 0 -5, 0 -5 3 -7 9 -7 9 6 3 6 0 8");
    pub const SUN: Icon = Icon(
        "7 0 9 0, -7 0 -9 0, 0 7 0 9, 0 -7 0 -9, 5 5 6.4 6.4, 5 -5 6.4 -6.4, -5 5 -6.4 6.4, -5 -5 -6.4 -6.4, o 0 0 3.5 0 1",
    );
    pub const LANGUAGE: Icon =
        Icon("o 0 0 8.5 0 1, -8.5 0 8.5 0, o 7 0 11 .36 .64, o -7 0 11 -.14 .14");
    pub const UNDO: Icon = Icon("-4 -8 -8 -4 -4 0, -8 -4 3 -4, 3 6 -2 6, o 3 1 5 -.25 .25");
    pub const REDO: Icon = Icon("4 -8 8 -4 4 0, 8 -4 -3 -4, -3 6 2 6, o -3 1 5 .25 .75");
    pub const HINT: Icon = Icon("-3 2 -3 5 3 5 3 2, -2 9 2 9, o 0 -3 6 .33 1.17");
    pub const RESIGN: Icon = Icon("-6 9 -6 -8 8 -8 4 -3 8 2 -6 2");
    pub const PLAY: Icon = Icon("-5 0 -5 -7 7 0 -5 7 -5 0");
    pub const PAUSE: Icon = Icon("-4 -6 -4 6, 4 -6 4 6");
    pub const FIRST: Icon = Icon("5 -6 -1 0 5 6, -6 -6 -6 6");
    pub const PREVIOUS: Icon = Icon("3 -6 -3 0 3 6");
    pub const NEXT: Icon = Icon("-3 -6 3 0 -3 6");
    pub const LAST: Icon = Icon("-5 -6 1 0 -5 6, 6 -6 6 6");
    pub const REMATCH: Icon = Icon("-8 -4 8 -4, 4 -8 8 -4 5 -1, 8 4 -8 4, -5 1 -8 4 -4 8");
    pub const REVIEW: Icon = Icon("-8 -8 -8 8 9 8, -4 2 0 -3 3 1 8 -6");
    pub const PROGRESS: Icon = Icon("-9 6 -3 -1 1 3 9 -6, 3 -6 9 -6 9 0");
    pub const ARROW: Icon = Icon("-7 7 7 -7, -2 -7 7 -7 7 2");
    pub const DRAW: Icon = Icon("-7 -3 7 -3, -7 3 7 3");
    pub const CLOSE: Icon = Icon("-5 -5 5 5, 5 -5 -5 5");
    pub const MENU: Icon = Icon("-7 -6 7 -6, -7 0 7 0, -7 6 7 6");
    pub const DONE: Icon = Icon("-7 1 -2 6 7 -6");
    pub const LESSON: Icon = Icon("9 4 9 -3 0 -7 -9 -3 0 1 9 -3, -5 -1 -5 5 0 7 5 5 5 -1");
    pub const PUZZLE: Icon = Icon("o 0 0 8.5 0 1, o 0 0 4 0 1");
    pub const THEMES: Icon = Icon("-8 -8 0 -8 9 1 1 9 -8 0 -8 -8, o -3.5 -3.5 .6 0 1");
    pub const STREAK: Icon = Icon("2 -9 -6 2 0 2 -2 9 6 -2 0 -2 2 -9");
    pub const EXPLORE: Icon = Icon("3 3 8 8, o -2 -2 6 0 1");
    pub const EDIT: Icon = Icon("-7 3 4 -8 8 -4 -3 7 -8 8 -7 3");
    pub const GAMES: Icon = Icon("0 -5 0 0 4 2, o 0 0 8.5 0 1");
    pub const ROOM: Icon = Icon("o -3 -4 3.5 0 1, o -3 9 6.5 .5 1, o 5 -4 3 -.3 .3, o 4 9 6 .8 1");
    pub const COMPUTER: Icon =
        Icon("-8 -4 8 -4 8 8 -8 8 -8 -4, 0 -4 0 -8, -3.5 0 -3.5 1, 3.5 0 3.5 1, -2.5 4.5 2.5 4.5");
    pub const OPTIONS: Icon =
        Icon("-8 -4 1 -4, 7 -4 8 -4, o 4 -4 2.6 0 1, -8 4 -7 4, -1 4 8 4, o -4 4 2.6 0 1");
    pub const DELETE: Icon = Icon("-8 -5 8 -5, -3 -5 -3 -8 3 -8 3 -5, -6 -5 -5 8 5 8 6 -5");

    /// The width of the strokes, on their grid.
    pub const WEIGHT: f32 = 1.8;

    /// The lines that draw it.
    pub fn strokes(self) -> impl Iterator<Item = Stroke> {
        self.0.split(", ").map(|stroke| {
            let numbers: Vec<f32> = stroke.split(' ').filter_map(|it| it.parse().ok()).collect();
            match numbers[..] {
                [x, y, radius, from, to] => arc((x, y), radius, from, to),
                _ => numbers.chunks(2).map(|point| (point[0], point[1])).collect(),
            }
        })
    }
}

/// Points on a circle, between two angles in clockwise turns from the right.
pub fn arc((x, y): (f32, f32), radius: f32, from: f32, to: f32) -> Stroke {
    const SEGMENTS: u8 = 40;
    let angle = |step| TAU * (from + (to - from) * f32::from(step) / f32::from(SEGMENTS));
    (0..=SEGMENTS).map(angle).map(|it| (x + radius * it.cos(), y + radius * it.sin())).collect()
}

//! Icons, as strokes, so that they need no font and are sharp at any size.

use std::f32::consts::TAU;

/// A small picture on a control.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is named after what it shows")]
pub enum Icon {
    New,
    Open,
    Save,
    Copy,
    Paste,
    Link,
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
    Menu,
    Done,
    Lesson,
    Puzzle,
    Explore,
    Edit,
    Games,
    Delete,
}

/// The points of one line with round ends and joints, on a grid from -10 to 10 each way.
pub type Stroke = Vec<(f32, f32)>;

impl Icon {
    /// The width of the strokes, on their grid.
    pub const WEIGHT: f32 = 1.8;

    /// The lines that draw it.
    pub fn strokes(self) -> Vec<Stroke> {
        let mirrored = |icon: Icon| {
            let flip = |stroke: Stroke| stroke.into_iter().map(|(x, y)| (-x, y)).collect();
            icon.strokes().into_iter().map(flip).collect()
        };
        let arcs = match self {
            Icon::Redo => return mirrored(Icon::Undo),
            Icon::Next => return mirrored(Icon::Previous),
            Icon::Last => return mirrored(Icon::First),
            Icon::Sun => {
                let ray = |turns| [7.0, 9.0].map(|radius| on_circle((0, 0), radius, turns)).into();
                let rays = (0..8_u8).map(|eighth| ray(f32::from(eighth) / 8.0));
                rays.chain([arc((0, 0), 3.5, 0.0, 1.0)]).collect()
            }
            Icon::Moon => vec![arc((0, 0), 8.0, 0.02, 0.73), arc((4, -4), 6.4, 0.14, 0.61)],
            Icon::Undo => vec![arc((3, 1), 5.0, -0.25, 0.25)],
            Icon::Hint => vec![arc((0, -3), 6.0, 0.33, 1.17)],
            Icon::Link => vec![arc((-4, 0), 5.0, 0.25, 0.75), arc((4, 0), 5.0, -0.25, 0.25)],
            Icon::Puzzle => vec![arc((0, 0), 8.5, 0.0, 1.0), arc((0, 0), 4.0, 0.0, 1.0)],
            Icon::Explore => vec![arc((-2, -2), 6.0, 0.0, 1.0)],
            Icon::Games => vec![arc((0, 0), 8.5, 0.0, 1.0)],
            _ => Vec::new(),
        };
        let line = |line: &&[(i8, i8)]| line.iter().map(|&(x, y)| (x.into(), y.into())).collect();
        self.straight_lines().iter().map(line).chain(arcs).collect()
    }

    fn straight_lines(self) -> &'static [&'static [(i8, i8)]] {
        match self {
            Icon::New => &[&[(-7, 0), (7, 0)], &[(0, -7), (0, 7)]],
            Icon::Open => &[
                &[(-9, -7), (-3, -7), (-1, -4), (9, -4), (9, 7), (-9, 7), (-9, -7)],
                &[(-9, -1), (9, -1)],
            ],
            Icon::Save => &[
                &[(0, -8), (0, 3)],
                &[(-4, -1), (0, 3), (4, -1)],
                &[(-8, 3), (-8, 8), (8, 8), (8, 3)],
            ],
            Icon::Copy => {
                &[&[(-3, -3), (8, -3), (8, 8), (-3, 8), (-3, -3)], &[(-8, 3), (-8, -8), (3, -8)]]
            }
            Icon::Paste => &[
                &[(-3, -7), (-7, -7), (-7, 9), (7, 9), (7, -7), (3, -7)],
                &[(-3, -9), (3, -9), (3, -4), (-3, -4), (-3, -9)],
            ],
            Icon::Link => &[
                &[(-4, 0), (4, 0)],
                &[(-4, -5), (-2, -5)],
                &[(-4, 5), (-2, 5)],
                &[(4, -5), (2, -5)],
                &[(4, 5), (2, 5)],
            ],
            Icon::Rules => &[
                &[(0, -5), (-3, -7), (-9, -7), (-9, 6), (-3, 6), (0, 8), (0, -5)],
                &[(0, -5), (3, -7), (9, -7), (9, 6), (3, 6), (0, 8)],
            ],
            Icon::Undo => {
                &[&[(-4, -8), (-8, -4), (-4, 0)], &[(-8, -4), (3, -4)], &[(3, 6), (-2, 6)]]
            }
            Icon::Hint => &[&[(-3, 2), (-3, 5), (3, 5), (3, 2)], &[(-2, 9), (2, 9)]],
            Icon::Resign => &[&[(-6, 9), (-6, -8), (8, -8), (4, -3), (8, 2), (-6, 2)]],
            Icon::Play => &[&[(-5, 0), (-5, -7), (7, 0), (-5, 7), (-5, 0)]],
            Icon::Pause => &[&[(-4, -6), (-4, 6)], &[(4, -6), (4, 6)]],
            Icon::First => &[&[(5, -6), (-1, 0), (5, 6)], &[(-6, -6), (-6, 6)]],
            Icon::Previous => &[&[(3, -6), (-3, 0), (3, 6)]],
            Icon::Rematch => &[
                &[(-8, -4), (8, -4)],
                &[(4, -8), (8, -4), (5, -1)],
                &[(8, 4), (-8, 4)],
                &[(-5, 1), (-8, 4), (-4, 8)],
            ],
            Icon::Review => &[&[(-8, -8), (-8, 8), (9, 8)], &[(-4, 2), (0, -3), (3, 1), (8, -6)]],
            Icon::Draw => &[&[(-7, -3), (7, -3)], &[(-7, 3), (7, 3)]],
            Icon::Close => &[&[(-5, -5), (5, 5)], &[(5, -5), (-5, 5)]],
            Icon::Menu => &[&[(-7, -6), (7, -6)], &[(-7, 0), (7, 0)], &[(-7, 6), (7, 6)]],
            Icon::Done => &[&[(-7, 1), (-2, 6), (7, -6)]],
            Icon::Lesson => &[
                &[(9, 4), (9, -3), (0, -7), (-9, -3), (0, 1), (9, -3)],
                &[(-5, -1), (-5, 5), (0, 7), (5, 5), (5, -1)],
            ],
            Icon::Explore => &[&[(3, 3), (8, 8)]],
            Icon::Edit => &[&[(-7, 3), (4, -8), (8, -4), (-3, 7), (-8, 8), (-7, 3)]],
            Icon::Games => &[&[(0, -5), (0, 0), (4, 2)]],
            Icon::Delete => &[
                &[(-8, -5), (8, -5)],
                &[(-3, -5), (-3, -8), (3, -8), (3, -5)],
                &[(-6, -5), (-5, 8), (5, 8), (6, -5)],
            ],
            Icon::Sun | Icon::Moon | Icon::Puzzle | Icon::Redo | Icon::Next | Icon::Last => &[],
        }
    }
}

/// Between two angles, in clockwise turns from the right.
fn arc(centre: (i8, i8), radius: f32, from: f32, to: f32) -> Stroke {
    const SEGMENTS: u8 = 24;
    let turns = |step| from + (to - from) * f32::from(step) / f32::from(SEGMENTS);
    (0..=SEGMENTS).map(|step| on_circle(centre, radius, turns(step))).collect()
}

fn on_circle((x, y): (i8, i8), radius: f32, turns: f32) -> (f32, f32) {
    let (sin, cos) = (turns * TAU).sin_cos();
    (f32::from(x) + radius * cos, f32::from(y) + radius * sin)
}

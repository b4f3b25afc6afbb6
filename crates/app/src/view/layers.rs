//! What is drawn over a board, and where on the board things lie.

use ninefold::Side;

use super::{Board, Cell, Tone};
use crate::look::Stroke;

/// A part of the board that can be pointed out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Area {
    /// A square.
    Square(Cell),
    /// The small board with this number.
    Board(usize),
}

/// What is drawn over the position, from the bottom up.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layers {
    /// Tinted squares and outlined boards. The first one of an area gives it its colour.
    pub highlights: Vec<(Area, Tone)>,
    /// Faint marks on empty squares.
    pub ghosts: Vec<Ghost>,
    /// Each leads from a square to an area.
    pub arrows: Vec<(Cell, Area, Tone)>,
    /// The two ends of the line that won the game.
    pub winning_line: Option<(Cell, Cell)>,
}

/// The mark of a move that has not been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ghost {
    /// Where it is.
    pub cell: Cell,
    /// Whose it is.
    pub side: Side,
    /// Its place in a line of play, from 1. The move that is pointed at has none.
    pub number: Option<usize>,
}

impl Layers {
    /// The colour of an area, if it has one.
    pub fn highlight(&self, area: Area) -> Option<Tone> {
        self.highlights.iter().find(|(it, _)| *it == area).map(|&(_, tone)| tone)
    }

    /// Adds an arrow from a square of Ultimate to the board that it names, unless it has one.
    pub(crate) fn send(&mut self, cell: Cell, tone: Tone) {
        let board = Area::Board(cell.row % 3 * 3 + cell.column % 3);
        if !self.arrows.iter().any(|&(from, to, _)| (from, to) == (cell, board)) {
            self.arrows.push((cell, board, tone));
        }
    }

    /// The faint mark on a square.
    pub fn ghost(&self, cell: Cell) -> Option<Ghost> {
        self.ghosts.iter().find(|ghost| ghost.cell == cell).copied()
    }
}

/// Lengths are in units, of which a board has 16 for each square along its side. The page's style
/// sheet has the same proportions.
impl Board {
    /// The length of a side.
    pub fn units(&self) -> f32 {
        16.0 * self.size() as f32
    }

    /// The centre of an area, from the board's top left, and the length of its side.
    pub fn locate(&self, area: Area) -> ((f32, f32), f32) {
        // One of `count` by `count` parts of a square, with gaps between them.
        let part = |((x, y), side): ((f32, f32), f32), count: usize, gap: f32, row, column| {
            let pitch = (side + gap) / count as f32;
            let offset = |index: usize| pitch * (index as f32 - (count - 1) as f32 / 2.0);
            ((x + offset(column), y + offset(row)), pitch - gap)
        };
        let (boards, squares, half) = (self.boards_across, self.squares_across, self.units() / 2.0);
        let small = |row, column| part(((half, half), self.units()), boards, 3.2, row, column);
        match area {
            Area::Board(board) => small(board / boards, board % boards),
            Area::Square(Cell { row, column }) => {
                let (centre, side) = small(row / squares, column / squares);
                part((centre, side - 3.0), squares, 0.9, row % squares, column % squares)
            }
        }
    }

    /// The arrows and the winning line, as strokes.
    pub fn strokes(&self) -> impl Iterator<Item = (Stroke, Tone)> {
        let line = self.layers.winning_line.map(|(from, to)| {
            let (point, length) = self.ruler(from, Area::Square(to));
            (vec![point(-3.0, 0.0), point(length + 3.0, 0.0)], Tone::Plain)
        });
        let arrows = self.layers.arrows.iter().filter_map(|&(from, to, tone)| {
            // It ends at the edge of a board, or it would seem to mean one of its squares.
            let ((point, length), ((x, y), side)) = (self.ruler(from, to), self.locate(to));
            let reach = (point(0.0, 0.0).0 - x).abs().max((point(0.0, 0.0).1 - y).abs());
            let (start, tip) = match to {
                Area::Board(_) => (7.0, length * (1.0 - 0.48 * side / reach)),
                Area::Square(_) => (2.0, length - 2.0),
            };
            let [left, right] = [-3.0, 3.0].map(|aside| point(tip - 3.6, aside));
            let stroke = vec![point(start, 0.0), point(tip, 0.0), left, point(tip, 0.0), right];
            (tip > start + 4.0).then_some((stroke, tone))
        });
        arrows.chain(line)
    }

    /// Gives the point that lies so far along the way from one centre to another and so far beside
    /// it, and says how long that way is.
    fn ruler(&self, from: Cell, to: Area) -> (impl Fn(f32, f32) -> (f32, f32), f32) {
        let [(x, y), (to_x, to_y)] = [Area::Square(from), to].map(|area| self.locate(area).0);
        let length = (to_x - x).hypot(to_y - y);
        let (cos, sin) = ((to_x - x) / length, (to_y - y) / length);
        (move |along, aside| (x + along * cos - aside * sin, y + along * sin + aside * cos), length)
    }
}

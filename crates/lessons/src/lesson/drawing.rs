//! What a lesson draws on the board.

use std::fmt::Debug;
use std::str::FromStr;

/// Something on the board that the words of a step point at. `M` is a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer<M> {
    /// A lit board of Ultimate.
    Board(usize),
    /// A lit square.
    Square(M),
    /// An arrow from a square of Ultimate to the board that it names.
    Arrow(M),
}

/// All that is drawn over the position of a step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawing<M> {
    /// What the step is about.
    pub subjects: Vec<Pointer<M>>,
    /// What threatens the learner.
    pub dangers: Vec<Pointer<M>>,
    /// How play would go on from the position, to be shown as numbered marks.
    pub line: Vec<M>,
}

impl<M: FromStr<Err: Debug>> Drawing<M> {
    /// Reads a cell of `steps.txt`, whose first lines give the notation.
    pub(super) fn read(cell: &str) -> Drawing<M> {
        let pointer = |word: &str| match (word.strip_prefix('['), word.strip_suffix('>')) {
            (Some(board), _) => Pointer::Board(parse(board.trim_end_matches(']'))),
            (_, Some(square)) => Pointer::Arrow(parse(square)),
            _ => Pointer::Square(parse(word)),
        };
        let mut drawing = Drawing { subjects: Vec::new(), dangers: Vec::new(), line: Vec::new() };
        for word in cell.split_whitespace() {
            match word.split_at(1) {
                ("+", mv) => drawing.line.push(parse(mv)),
                ("!", danger) => drawing.dangers.push(pointer(danger)),
                _ => drawing.subjects.push(pointer(word)),
            }
        }
        drawing
    }
}

pub(super) fn parse<T: FromStr<Err: Debug>>(word: &str) -> T {
    word.parse().expect("the tests read every step")
}

//! Boards as text.
//!
//! Everything here is written with colours, which the output stream drops where they are not
//! wanted. So whatever a colour shows, a character shows too.

mod five;
pub mod style;
mod ultimate;

use std::fmt::{self, Display};

use anstyle::Style;
use console::{Alignment, measure_text_width, pad_str};
use ninefold::{Grid, Score};

use self::style::paint;

/// The width of a terminal that everything must fit.
pub const COLUMNS: usize = 80;

const MARGIN: &str = " ";
const GUTTER: &str = "   ";

/// A position, and what to point out on it.
pub struct Picture<'a, G: Grid> {
    position: &'a G,
    last: Option<G::Move>,
    scores: Vec<(G::Move, Score)>,
    panel: Vec<String>,
    in_play: bool,
}

/// What one square shows.
struct Cell {
    content: Content,
    style: Style,
}

enum Content {
    /// A mark, with any brackets.
    Mark(String),
    /// A square that can be played, and what that is worth if it is known.
    Playable(Option<Score>),
    /// An empty square that cannot be played now.
    Idle,
}

impl<'a, G: Grid> Picture<'a, G> {
    /// `last` is the move that led to `position`.
    pub fn new(position: &'a G, last: Option<G::Move>) -> Self {
        Picture { position, last, scores: Vec::new(), panel: Vec::new(), in_play: true }
    }

    /// Shows no square as playable unless `in_play`.
    pub fn in_play(self, in_play: bool) -> Self {
        Picture { in_play, ..self }
    }

    /// Shows what each of these moves is worth on its square.
    pub fn with_scores(self, scores: Vec<(G::Move, Score)>) -> Self {
        Picture { scores, ..self }
    }

    /// Sets these lines to the right of the board. They are cut off at the terminal's edge.
    pub fn with_panel(self, panel: Vec<String>) -> Self {
        Picture { panel, ..self }
    }

    fn board(&self) -> Vec<String> {
        let winning = winning_squares(self.position);
        let cell = |row, column| self.cell(row, column, &winning);
        match G::BOARDS {
            1 => five::draw(G::SIZE, &cell),
            _ => ultimate::draw(self.position, &cell, &winning),
        }
    }

    fn cell(&self, row: usize, column: usize, winning: &[(usize, usize)]) -> Cell {
        let idle = Cell { content: Content::Idle, style: style::FAINT };
        let Some(square) = G::square_at(row, column) else { return idle };
        if let Some(side) = self.position.mark(square) {
            let wins = G::BOARDS == 1 && winning.contains(&(row, column));
            let (text, style) = match (Some(square) == self.last, wins) {
                (true, _) => (format!("[{side}]"), style::side(side).invert()),
                (false, true) => (format!("*{side}*"), style::side(side).invert()),
                (false, false) => (side.to_string(), style::side(side)),
            };
            return Cell { content: Content::Mark(text), style };
        }
        if !self.in_play || self.position.legal_moves().all(|mv| mv != square) {
            return idle;
        }
        let best = self.scores.iter().map(|&(_, score)| score).max();
        let score = self.scores.iter().find(|(mv, _)| *mv == square).map(|&(_, score)| score);
        let style = match score {
            Some(_) if score == best => style::BEST,
            _ => Style::new(),
        };
        Cell { content: Content::Playable(score), style }
    }
}

impl<G: Grid> Display for Picture<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut panel = self.panel.iter();
        for line in self.board() {
            write!(f, "{MARGIN}{line}")?;
            if let Some(text) = panel.next().filter(|text| !text.is_empty()) {
                let used = MARGIN.len() + measure_text_width(&line) + GUTTER.len();
                write!(f, "{GUTTER}{}", shorten(text, COLUMNS.saturating_sub(used)))?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}

impl Cell {
    fn is_playable(&self) -> bool {
        matches!(self.content, Content::Playable(_))
    }

    /// `text` in this cell's style, in the middle of `width` columns.
    fn centre(&self, text: &str, width: usize) -> String {
        pad_str(&paint(self.style, text), width, Alignment::Center, None).into_owned()
    }
}

/// `text`, ending in an ellipsis if it is wider than `width` columns.
pub fn shorten(text: &str, width: usize) -> String {
    console::truncate_str(text, width, "…").into_owned()
}

/// A heading and rows, in columns as wide as their widest entry.
pub fn table<const N: usize>(heading: [&str; N], rows: &[[String; N]]) -> Vec<String> {
    let heading = heading.map(|text| paint(style::STRONG, text));
    let rows = || [&heading].into_iter().chain(rows);
    let widths: [usize; N] = std::array::from_fn(|column| {
        rows().map(|row| measure_text_width(&row[column])).fold(0, usize::max)
    });
    let line = |row: &[String; N]| {
        let cells = row.iter().zip(widths).map(|(text, w)| pad_str(text, w, Alignment::Left, None));
        format!("{MARGIN}{}", cells.collect::<Vec<_>>().join("  ").trim_end())
    };
    rows().map(line).collect()
}

/// Who holds each small board, as three lines. None for a game without small boards.
pub fn overview<G: Grid>(position: &G) -> Option<[String; 3]> {
    (G::BOARDS > 1).then(|| ultimate::overview(position))
}

/// `text` in lines that fit the terminal.
pub fn paragraph(text: &str) -> String {
    textwrap::fill(text, COLUMNS - 1)
}

/// The moves with a space between them.
pub fn move_list<M: Display>(moves: &[M]) -> String {
    moves.iter().map(M::to_string).collect::<Vec<_>>().join(" ")
}

/// The row and the column of every square between the ends of the winning line.
fn winning_squares<G: Grid>(position: &G) -> Vec<(usize, usize)> {
    let Some((from, to)) = position.winning_line() else { return Vec::new() };
    let (from, to) = (G::coordinates(from), G::coordinates(to));
    let steps = from.0.abs_diff(to.0).max(from.1.abs_diff(to.1));
    let between = |from: usize, to: usize, step| (from * (steps - step) + to * step) / steps;
    (0..=steps).map(|step| (between(from.0, to.0, step), between(from.1, to.1, step))).collect()
}

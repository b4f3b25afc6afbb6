//! A plain grid whose squares are numbered from 1.

use console::measure_text_width;
use ninefold_app::words::score;

use super::style::{FAINT, paint};
use super::{Cell, Content};

const NARROWEST_CELL: usize = 5;

/// Scores get a line of their own, under the number of their square.
pub fn draw(size: usize, cell: &dyn Fn(usize, usize) -> Cell) -> Vec<String> {
    let cells: Vec<_> = (0..size * size).map(|index| cell(index / size, index % size)).collect();
    let widest_score = cells.iter().filter_map(score).map(|text| measure_text_width(&text)).max();
    let width = widest_score.map_or(NARROWEST_CELL, |widest| (widest + 2).max(NARROWEST_CELL) | 1);

    let rule = |left, joint, right| {
        paint(FAINT, format!("{left}{}{right}", vec!["─".repeat(width); size].join(joint)))
    };
    let bar = paint(FAINT, '│');
    let line = |row: usize, text: &dyn Fn(usize, &Cell) -> String| {
        let squares = cells.iter().enumerate().skip(row * size).take(size);
        let texts = squares.map(|(index, cell)| cell.centre(&text(index + 1, cell), width) + &bar);
        bar.clone() + &texts.collect::<String>()
    };

    let mut lines = Vec::new();
    for row in 0..size {
        lines.push(if row == 0 { rule("┌", "┬", "┐") } else { rule("├", "┼", "┤") });
        lines.push(line(row, &face));
        if widest_score.is_some() {
            lines.push(line(row, &|_, cell| score(cell).unwrap_or_default()));
        }
    }
    lines.push(rule("└", "┴", "┘"));
    lines
}

fn face(number: usize, cell: &Cell) -> String {
    match &cell.content {
        Content::Mark(mark) => mark.clone(),
        Content::Playable(_) => paint(FAINT, number),
        Content::Idle => "·".to_owned(),
    }
}

fn score(cell: &Cell) -> Option<String> {
    let Content::Playable(score) = cell.content else { return None };
    score.map(score::short)
}

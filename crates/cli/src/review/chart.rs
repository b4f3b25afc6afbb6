//! The course of a game: bars that rise while X is ahead and hang down while O is.

use ninefold::Side;

use crate::draw::COLUMNS;
use crate::draw::style::{self, paint};

/// The rows on each side of the axis. A row has two steps.
const ROWS: usize = 4;
const LABEL_WIDTH: usize = 7;
const WIDEST_BAR: usize = 3;
const PLIES_PER_TICK: usize = 10;

/// `chances` are X's: at the start, and then after each ply.
pub fn draw(chances: &[f64]) -> Vec<String> {
    let room = COLUMNS - LABEL_WIDTH - 2;
    let width = (chances.len() * (room / chances.len()).clamp(1, WIDEST_BAR)).min(room);
    // The ply of each column. Of a very long game a few are left out, but never the last.
    let plies: Vec<_> = (1..=width).map(|end| (end * chances.len() - 1) / width).collect();
    let row = |side: Side, row: usize| {
        let bars: String = plies.iter().map(|&ply| block(chances[ply], side, row)).collect();
        let label = if row == ROWS - 1 { format!("{side} 100%") } else { String::new() };
        format!("{label:>LABEL_WIDTH$} │{}", paint(style::side(side), bars.trim_end()))
    };
    let mut lines: Vec<_> = (0..ROWS).rev().map(|index| row(Side::X, index)).collect();
    lines.push(format!("{:>LABEL_WIDTH$} ┼{}", "even", "─".repeat(width)));
    lines.extend((0..ROWS).map(|index| row(Side::O, index)));
    lines.push(format!("{:>LABEL_WIDTH$}  {}", "ply", ticks(&plies)));
    lines
}

/// The part of a bar in one row, counted from the axis.
fn block(x_chance: f64, side: Side, row: usize) -> char {
    let lead = if side == Side::X { x_chance - 0.5 } else { 0.5 - x_chance };
    let steps = (lead.max(0.0) * 4.0 * ROWS as f64).round() as usize;
    match (steps.saturating_sub(2 * row), side) {
        (0, _) => ' ',
        (1, Side::X) => '▄',
        (1, Side::O) => '▀',
        _ => '█',
    }
}

fn ticks(plies: &[usize]) -> String {
    let (mut line, mut next) = (String::new(), 0);
    for (column, &ply) in plies.iter().enumerate() {
        if ply >= next && column + 2 <= COLUMNS - LABEL_WIDTH - 2 {
            line = format!("{line:column$}{next}");
            next += PLIES_PER_TICK;
        }
    }
    line
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plain(chances: &[f64]) -> Vec<String> {
        draw(chances).iter().map(|line| console::strip_ansi_codes(line).into_owned()).collect()
    }

    #[test]
    fn bars_rise_for_x_and_hang_for_o() {
        let lines = plain(&[0.5, 1.0, 0.44]);
        assert_eq!(lines[0], " X 100% │   ███");
        assert_eq!(lines[4], "   even ┼─────────");
        assert_eq!(lines[5], "        │      ▀▀▀");
    }

    #[test]
    fn the_longest_game_fits_and_shows_its_last_ply() {
        let lines = plain(&[[0.5; 81].as_slice(), &[1.0]].concat());
        assert!(lines.iter().all(|line| line.chars().count() <= COLUMNS));
        assert!(lines[0].ends_with(" █"));
    }
}

//! Nine small boards, each in a frame that bears its number and its owner.

use anstyle::Style;
use console::measure_text_width;
use ninefold::{BoardState, Grid};
use ninefold_app::words::score;

use super::style::{self, paint};
use super::{Cell, Content};

const NARROWEST_CELL: usize = 3;

/// The characters of a frame.
struct Frame {
    top: [char; 2],
    bottom: [char; 2],
    across: &'static str,
    down: char,
}

const IDLE: Frame =
    Frame { top: ['┌', '┐'], bottom: ['└', '┘'], across: "─", down: '│' };
const PLAYABLE: Frame =
    Frame { top: ['╔', '╗'], bottom: ['╚', '╝'], across: "═", down: '║' };
const WINNING: Frame =
    Frame { top: ['┏', '┓'], bottom: ['┗', '┛'], across: "━", down: '┃' };

/// `winning` holds the row and the column of the squares along the line that won the game.
pub fn draw(
    position: &impl Grid,
    cell: &dyn Fn(usize, usize) -> Cell,
    winning: &[(usize, usize)],
) -> Vec<String> {
    let place =
        |board: usize, square: usize| (board / 3 * 3 + square / 3, board % 3 * 3 + square % 3);
    let cells: [[Cell; 9]; 9] = std::array::from_fn(|board| {
        std::array::from_fn(|square| {
            let (row, column) = place(board, square);
            cell(row, column)
        })
    });
    let widths = cells.iter().flatten().map(|cell| measure_text_width(&face(0, cell)));
    let width = widths.fold(NARROWEST_CELL, usize::max);

    let boards: [[String; 5]; 9] = std::array::from_fn(|board| {
        small_board(board, position, &cells[board], width, winning.contains(&place(board, 4)))
    });
    let bands = boards.chunks(3);
    let side_by_side = |band: &[[String; 5]], line: usize| {
        band.iter().map(|board| board[line].as_str()).collect::<Vec<_>>().join(" ")
    };
    bands.flat_map(|band| (0..5).map(move |line| side_by_side(band, line))).collect()
}

pub fn overview(position: &impl Grid) -> [String; 3] {
    let symbol = |board| match position.board_state(board) {
        Some(BoardState::Won(side)) => style::mark(side),
        Some(BoardState::Tied) => "=".to_owned(),
        _ => paint(style::FAINT, '·'),
    };
    [0, 3, 6].map(|first| [first, first + 1, first + 2].map(symbol).join(" "))
}

/// Each cell is `width` columns wide.
fn small_board(
    number: usize,
    position: &impl Grid,
    cells: &[Cell; 9],
    width: usize,
    is_winning: bool,
) -> [String; 5] {
    let (caption, owner_style) = match position.board_state(number) {
        Some(BoardState::Won(side)) => (format!(" won by {side} "), style::side(side)),
        Some(BoardState::Tied) => (" tied ".to_owned(), Style::new()),
        _ => (String::new(), style::FAINT),
    };
    let (frame, frame_style) = match cells.iter().any(Cell::is_playable) {
        true => (PLAYABLE, style::BEST),
        false if is_winning => (WINNING, owner_style),
        false => (IDLE, owner_style),
    };
    let edge = |[left, right]: [char; 2], label: String| {
        let room = 3 * width + 4 - measure_text_width(&label);
        let [before, after] = [room / 2, room.div_ceil(2)].map(|n| frame.across.repeat(n));
        let [before, after] = [format!("{left}{before}"), format!("{after}{right}")];
        paint(frame_style, before) + &label + &paint(frame_style, after)
    };
    let side = paint(frame_style, frame.down);
    let row = |first: usize| {
        let square = |square: usize| cells[square].centre(&face(square, &cells[square]), width);
        format!("{side} {} {side}", [first, first + 1, first + 2].map(square).join(" "))
    };
    let top = edge(frame.top, format!(" Board #{number} "));
    [top, row(0), row(3), row(6), edge(frame.bottom, paint(owner_style, caption))]
}

fn face(square: usize, cell: &Cell) -> String {
    match &cell.content {
        Content::Mark(mark) => mark.clone(),
        Content::Playable(Some(score)) => score::brief(*score),
        Content::Playable(None) => square.to_string(),
        Content::Idle => "·".to_owned(),
    }
}

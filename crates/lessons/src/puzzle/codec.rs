//! A puzzle as a short row of text, since a web page has to download them.
//!
//! Each character is a number: its place in [`DIGITS`]. A row holds, in this order:
//!
//! 1. the rating, in steps of 50
//! 2. the marks of the position's notation, three to a number in base 3
//! 3. in Ultimate the target, or 9 for a free move
//! 4. the solution, each move as its place among the legal ones by `Game::move_index`

use ninefold::{Grid, Reader, Rules};

use super::Puzzle;

const DIGITS: &[u8] = b"abcdefghijklmnopqrstuvwxyz0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const MARKS: [char; 3] = ['.', 'x', 'o'];
const TARGETS: [char; 10] = ['0', '1', '2', '3', '4', '5', '6', '7', '8', '-'];
const RATING_STEP: u32 = 50;

pub(super) fn encode<G: Grid>(puzzle: &Puzzle<G>) -> Option<String> {
    let text = puzzle.position.fen();
    let places = |among: &[char]| -> Vec<usize> {
        text.chars().filter_map(|found| among.iter().position(|&c| c == found)).collect()
    };
    let mut numbers = vec![(puzzle.rating / RATING_STEP) as usize];
    numbers.extend(
        places(&MARKS).chunks(3).map(|three| three.iter().rfold(0, |n, mark| 3 * n + mark)),
    );
    numbers.extend(places(&TARGETS));
    let mut position = puzzle.position;
    for &mv in &puzzle.solution {
        numbers.push(ordered_moves(&position).iter().position(|&legal| legal == mv)?);
        position = position.play_unchecked(mv);
    }
    numbers.into_iter().map(|number| DIGITS.get(number).copied().map(char::from)).collect()
}

/// `row` must be one that [`encode`] wrote.
pub(super) fn decode<G: Grid>(row: &str, rules: Rules) -> Puzzle<G> {
    // The notation of the empty board is a form to fill in.
    let form = G::empty(rules).fen();
    let mut numbers = row.bytes().skip(1).map(number);
    let packed: Vec<_> = numbers.by_ref().take(form.matches('.').count().div_ceil(3)).collect();
    let mut marks = packed.into_iter().flat_map(|n| [n % 3, n / 3 % 3, n / 9]);
    let fill = |blank| match blank {
        '.' => marks.next().map(|mark| MARKS[mark]),
        '-' => numbers.next().map(|target| TARGETS[target]),
        _ => Some(blank),
    };
    let text: String = form.chars().filter_map(fill).collect();
    let position = Reader::new().rules(rules).position(&text).expect("the tests read every row");
    let solution = numbers.scan(position, |position: &mut G, place| {
        let mv = ordered_moves(position)[place];
        *position = position.play_unchecked(mv);
        Some(mv)
    });
    Puzzle { position, solution: solution.collect(), rating: rating(row) }
}

pub(super) fn rating(row: &str) -> u32 {
    number(row.as_bytes()[0]) as u32 * RATING_STEP
}

fn number(digit: u8) -> usize {
    DIGITS.iter().position(|&known| known == digit).expect("the tests read every row")
}

fn ordered_moves<G: Grid>(position: &G) -> Vec<G::Move> {
    let mut moves: Vec<_> = position.legal_moves().collect();
    moves.sort_by_key(|&mv| G::move_index(mv));
    moves
}

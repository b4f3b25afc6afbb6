//! What each pattern adds to the network's first layer, on each board.

use std::array::from_fn;
use std::sync::OnceLock;

use super::weights::{CODE, ENCODER, FEATURES, LANES, Weights, add_weighted};
use crate::games::ultimate::pattern::{Pattern, UNDECIDED};

/// The integer that stands for 1 in a row, and in the hidden layers.
pub(super) const ONE: f32 = 127.0 * (1 << FRACTION) as f32;
/// The bits that a sum of rows has beyond those of the byte that it is clipped to.
pub(super) const FRACTION: i32 = 3;

fn to_word(value: f32) -> i16 {
    // Adding and taking away this number rounds, and unlike `round` it vectorises anywhere.
    const ROUND: f32 = 12_582_912.0;
    (value * ONE + ROUND - ROUND) as i16
}

/// Sums wrap, so that taking a row out undoes putting it in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(64))]
pub(super) struct Row(pub [i16; LANES]);

impl Row {
    pub const ZERO: Row = Row([0; LANES]);

    fn new(values: [f32; LANES]) -> Row {
        Row(values.map(to_word))
    }

    #[inline(always)]
    pub fn plus(self, other: &Row) -> Row {
        Row(from_fn(|lane| self.0[lane].wrapping_add(other.0[lane])))
    }

    #[inline(always)]
    pub fn minus(self, other: &Row) -> Row {
        Row(from_fn(|lane| self.0[lane].wrapping_sub(other.0[lane])))
    }
}

/// A pattern's rows on one board.
pub(super) struct Rows {
    pub resting: Row,
    /// What the mover's view gains if this is the board to play on.
    pub targeted: Row,
}

/// What a pattern adds to the policy, wherever it stands.
#[derive(Clone, Copy)]
pub(super) struct Priors {
    /// For a mark on each of its squares.
    pub marking: [i16; 9],
    /// For a move that sends the opponent to it.
    pub sending: i16,
}

pub(super) struct Encoded {
    pub boards: Box<[Rows; 9]>,
    pub priors: Priors,
}

/// A pattern's rows are worked out when it is first met: all of them would delay the start.
pub(super) struct RowTable {
    weights: Weights,
    patterns: Box<[OnceLock<Encoded>]>,
    /// For each target, the free move last: what the mover's view and the opponent's gain.
    pub targets: [[Row; 2]; 10],
}

impl RowTable {
    pub fn new(weights: Weights) -> RowTable {
        // Every sum gets one of these, so they carry the half that makes clipping round.
        let half = Row([1 << (FRACTION - 1); LANES]);
        let row = |index: usize| Row::new(weights.targets[index]).plus(&half);
        let targets = from_fn(|target| [row(2 * target), row(2 * target + 1)]);
        let patterns = (0..Pattern::COUNT).map(|_| OnceLock::new()).collect();
        RowTable { weights, patterns, targets }
    }

    #[inline(always)]
    pub fn encoded(&self, pattern: Pattern) -> &Encoded {
        self.patterns[usize::from(pattern.0)].get_or_init(|| self.work_out(pattern))
    }

    #[cold]
    fn work_out(&self, pattern: Pattern) -> Encoded {
        let hidden = encode(&self.weights, pattern);
        let exact = exact_rows(&self.weights, &hidden);
        let [marking @ .., sending] = self.weights.priors.apply(&hidden).map(to_word);
        let boards = from_fn(|board| {
            let [resting, targeted] = exact[board].map(Row::new);
            Rows { resting, targeted: targeted.minus(&resting).plus(&self.targets[board][0]) }
        });
        Encoded { boards: Box::new(boards), priors: Priors { marking, sending } }
    }
}

/// The encoder's last hidden layer.
pub(super) fn encode(
    Weights { encode_1, encode_2, .. }: &Weights,
    pattern: Pattern,
) -> [f32; ENCODER] {
    let relu = |value: f32| value.max(0.0);
    encode_2.apply(&encode_1.apply(&features(pattern)).map(relu)).map(relu)
}

/// For each board, the pattern's row at rest and its row as the target, before they are rounded.
pub(super) fn exact_rows(weights: &Weights, hidden: &[f32; ENCODER]) -> [[[f32; LANES]; 2]; 9] {
    let Weights { encode_3, project, .. } = weights;
    let codes = encode_3.apply(hidden);
    let (resting, targeted) = codes.split_at(CODE);
    from_fn(|board| {
        [resting, targeted].map(|code| add_weighted([0.0; LANES], &project[board * CODE..], code))
    })
}

/// Nine flags each for own, opposing and playable squares, and three for a decided board's owner.
fn features(pattern: Pattern) -> [f32; FEATURES] {
    let mut features = [0.0; FEATURES];
    let number = usize::from(pattern.0);
    for square in 0..9 {
        match number.checked_sub(UNDECIDED) {
            None => features[[18, 0, 9][number / 3_usize.pow(square as u32) % 3] + square] = 1.0,
            Some(decided) => {
                features[18 + square] = f32::from(decided >> square & 1 == 0);
                features[27 + decided / 512] = 1.0;
            }
        }
    }
    features
}

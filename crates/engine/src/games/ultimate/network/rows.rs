//! What each pattern adds to the network's first layer, on each board.

use std::array::from_fn;
use std::sync::atomic::AtomicU16;
use std::sync::atomic::Ordering::{Acquire, Release};
use std::sync::{Mutex, PoisonError};

use super::shape::{CODE, ENCODER, FEATURES, LANES, TERMS};
use super::weights::{Layer, Weights, add_weighted};
use crate::game::Side;
use crate::games::ultimate::pattern::{Pattern, UNDECIDED};
use crate::hardware::{AppendOnly, prefetch};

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
    pub fn prefetch(&self) {
        self.0.as_chunks::<32>().0.iter().for_each(prefetch);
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

pub(super) type Terms = [i16; TERMS];

/// What a pattern adds to the policy.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct Priors {
    /// For a mark on each of its squares.
    pub marking: [Terms; 9],
    /// For a move that sends the opponent to it, on each board that it may stand on.
    pub sending: [Terms; 9],
}

/// All about a pattern and the one with X and O exchanged, since a move needs the rows of both.
#[derive(Clone, Copy)]
struct Twins {
    resting: [[Row; 2]; 9],
    /// What the mover's view gains if this is the board to play on.
    targeted: [[Row; 2]; 9],
    priors: [Priors; 2],
}

/// Where the table holds a pattern: twice the index of its twins, plus which of them it is.
#[derive(Clone, Copy)]
pub(super) struct Place(u16);

impl Place {
    const NONE: u16 = u16::MAX;

    /// The place of the pattern as `side` sees it, if this is how X does.
    #[inline(always)]
    pub fn seen_by(self, side: Side) -> Place {
        Place(self.0 ^ side as u16)
    }
}

/// The rows that have been worked out so far.
#[derive(Clone, Copy)]
pub(super) struct Rows<'a>(&'a [Twins]);

impl<'a> Rows<'a> {
    #[inline(always)]
    pub fn resting(self, Place(place): Place, board: usize) -> &'a Row {
        &self.0[usize::from(place / 2)].resting[board][usize::from(place % 2)]
    }

    #[inline(always)]
    pub fn targeted(self, Place(place): Place, board: usize) -> &'a Row {
        &self.0[usize::from(place / 2)].targeted[board][usize::from(place % 2)]
    }

    #[inline(always)]
    pub fn priors(self, Place(place): Place) -> &'a Priors {
        &self.0[usize::from(place / 2)].priors[usize::from(place % 2)]
    }
}

/// A pattern's rows are worked out when it is first met: all of them would delay the start.
pub(super) struct RowTable {
    weights: Weights,
    places: Box<[AtomicU16]>,
    twins: AppendOnly<Twins>,
    /// Held while rows are worked out, so that no pattern is added twice.
    adding: Mutex<()>,
    /// For each target, the free move last: what the mover's view and the opponent's gain.
    pub targets: [[Row; 2]; 10],
}

impl RowTable {
    /// Half of the 11,093 boards without a line, and of the decided patterns those of X and nobody.
    const MOST_TWINS: usize = 11_093_usize.div_ceil(2) + 2 * 512;

    pub fn new(weights: Weights) -> RowTable {
        // Every sum gets one of these, so they carry the half that makes clipping round.
        let half = Row([1 << (FRACTION - 1); LANES]);
        let row = |index: usize| Row::new(weights.targets[index]).plus(&half);
        RowTable {
            targets: from_fn(|target| [row(2 * target), row(2 * target + 1)]),
            places: (0..Pattern::COUNT).map(|_| AtomicU16::new(Place::NONE)).collect(),
            twins: AppendOnly::with_capacity(RowTable::MOST_TWINS),
            adding: Mutex::new(()),
            weights,
        }
    }

    /// The place of a pattern as X sees it.
    #[inline(always)]
    pub fn place(&self, pattern: Pattern) -> Place {
        match self.places[usize::from(pattern.0)].load(Acquire) {
            Place::NONE => self.add([pattern, pattern.exchanged()]),
            place => Place(place),
        }
    }

    /// Starts to fetch the resting rows of `pattern`, if they have been worked out.
    #[inline(always)]
    pub fn prefetch(&self, pattern: Pattern, board: usize) {
        let place = self.places.get(usize::from(pattern.0)).map(|place| place.load(Acquire));
        if let Some(twins) = place.and_then(|place| self.rows().0.get(usize::from(place / 2))) {
            twins.resting[board].iter().for_each(Row::prefetch);
        }
    }

    /// It has the rows of every place that was given out before.
    #[inline(always)]
    pub fn rows(&self) -> Rows<'_> {
        Rows(self.twins.as_slice())
    }

    #[cold]
    fn add(&self, patterns: [Pattern; 2]) -> Place {
        let _adding = self.adding.lock().unwrap_or_else(PoisonError::into_inner);
        let [for_x, for_o] = patterns.map(|pattern| &self.places[usize::from(pattern.0)]);
        if for_x.load(Acquire) == Place::NONE {
            let first = 2 * self.twins.push(self.work_out(patterns)) as u16;
            for_o.store(first + 1, Release);
            for_x.store(first, Release);
        }
        Place(for_x.load(Acquire))
    }

    fn work_out(&self, patterns: [Pattern; 2]) -> Twins {
        let hidden = patterns.map(|pattern| encode(&self.weights, pattern));
        let exact = hidden.each_ref().map(|hidden| exact_rows(&self.weights, hidden));
        let resting: [[Row; 2]; 9] =
            from_fn(|board| from_fn(|twin| Row::new(exact[twin][board][0])));
        let targeted = |board: usize, twin: usize| {
            let gain = Row::new(exact[twin][board][1]).minus(&resting[board][twin]);
            gain.plus(&self.targets[board][0])
        };
        let priors = hidden.map(|hidden| {
            let terms = |layer: &Layer<ENCODER, { 9 * TERMS }>| {
                let all = layer.apply(&hidden);
                from_fn(|cell| from_fn(|term| to_word(all[TERMS * cell + term])))
            };
            Priors { marking: terms(&self.weights.marking), sending: terms(&self.weights.sending) }
        });
        Twins { resting, targeted: from_fn(|board| from_fn(|twin| targeted(board, twin))), priors }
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

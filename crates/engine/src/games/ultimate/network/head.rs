//! The layers that follow the sums of rows, as integers.

use std::array::from_fn;

use super::kernel::gated;
use super::rows::{FRACTION, ONE, Terms};
use super::shape::{HIDDEN_1, HIDDEN_2, LANES, POLICY, TERMS};
use super::weights::{Layer, Weights};
use crate::game::LOGIT;
use crate::search::Estimate;

/// The weights of the first hidden layer are bytes with this many bits after the point. The
/// trainer rounds them alike.
const BYTE_FRACTION: i32 = 6;
/// The shifts that bring each hidden layer's sums back to the scale of [`ONE`].
pub(super) const SHIFT_1: i32 = BYTE_FRACTION - FRACTION;
pub(super) const SHIFT_2: i32 = 10;

/// From the output layer's sums to the search's units, with 32 bits after the point.
const RAW_SCALE: i64 = (LOGIT * (1_i64 << (32 - SHIFT_2)) as f64 / ONE as f64) as i64;

/// For each of sixteen outputs, the weights of a group of inputs: four bytes, or two words.
pub(super) type Block = [[i8; 4]; 16];

/// The block of `weight(input, output)`, for two inputs.
fn word_block(weight: impl Fn(usize, usize) -> i16) -> Block {
    from_fn(|out| {
        let [[a, b], [c, d]] = [0, 1].map(|input| weight(input, out).to_ne_bytes());
        [a, b, c, d].map(u8::cast_signed)
    })
}

fn fixed(value: f32, bits: i32) -> i32 {
    (value * (1 << bits) as f32).round_ties_even() as i32
}

/// With the half that makes the shift round.
fn bias(value: f32, shift: i32) -> i32 {
    fixed(value * ONE, shift) + (1 << (shift - 1))
}

/// A layer from the clipped lanes of both views to sixteen sums.
#[repr(C, align(64))]
pub(super) struct ByteLayer {
    /// For each four inputs.
    pub bytes: [Block; 2 * LANES / 4],
    pub bias: [i32; 16],
    /// The same for each two inputs, for processors that do not multiply bytes.
    pub words: [Block; 2 * LANES / 2],
    /// The same by output, for plain loops.
    pub by_output: [[i16; 2 * LANES]; 16],
}

impl ByteLayer {
    /// The sixteen outputs of `layer` from `first` on.
    fn new<const O: usize>(layer: &Layer<{ 2 * LANES }, O>, first: usize) -> ByteLayer {
        let pick = |all: &[f32; O], out: usize| all[first + out];
        let byte = |input: usize, out| fixed(pick(&layer.weights[input], out), BYTE_FRACTION) as i8;
        ByteLayer {
            bytes: from_fn(|four| from_fn(|out| from_fn(|i| byte(4 * four + i, out)))),
            bias: from_fn(|out| bias(pick(&layer.bias, out), SHIFT_1)),
            words: from_fn(|two| word_block(|i, out| byte(2 * two + i, out).into())),
            by_output: from_fn(|out| from_fn(|input| byte(input, out).into())),
        }
    }
}

/// For each board, the layer that rates its squares and sets the gates.
pub(super) struct Policy(pub Box<[ByteLayer]>);

impl Policy {
    pub fn new(Weights { policy, .. }: &Weights) -> Policy {
        Policy((0..9).map(|board| ByteLayer::new(policy, POLICY * board)).collect())
    }

    /// What each of a move's terms is multiplied by, from the sums of its board's layer.
    #[inline(always)]
    pub fn gates(sums: &[i32; POLICY]) -> Terms {
        /// The trainer clips a gate to this too. It keeps the sum of all products in range.
        const MOST: i32 = 4 * ONE as i32;
        // The first term has no gate. A range of one value for it keeps this one vector operation.
        let (least, most) = const {
            let (mut least, mut most) = ([-MOST; TERMS], [MOST; TERMS]);
            (least[0], most[0]) = (ONE as i32, ONE as i32);
            (least, most)
        };
        from_fn(|term| {
            (sums[POLICY - TERMS + term] >> SHIFT_1).max(least[term]).min(most[term]) as i16
        })
    }

    /// From a square's sum and its terms to the search's units.
    #[inline(always)]
    pub fn finish(sum: i32, terms: [&Terms; 2], gates: &Terms) -> i32 {
        const SCALE: i64 = (LOGIT * (1_u64 << 32) as f64 / (ONE * ONE) as f64) as i64;
        let gated = gated(terms, gates);
        (((i64::from(sum >> SHIFT_1) * ONE as i64 + i64::from(gated)) * SCALE) >> 32) as i32
    }
}

/// No sum here can overflow, if the weights are within their [`ranges`](super::ranges).
#[repr(C, align(64))]
pub(super) struct Head {
    pub hidden_1: ByteLayer,
    /// For each sixteen outputs, and then each two inputs.
    pub weights_2: [[Block; HIDDEN_1 / 2]; HIDDEN_2 / 16],
    pub bias_2: [i32; HIDDEN_2],
    /// For the value, and for the doubt.
    pub output: [[i16; HIDDEN_2]; 2],
    output_bias: [i32; 2],
    /// [`RAW_SCALE`] times the network's calibration.
    scale: i64,
}

impl Head {
    pub fn new(Weights { scale, hidden_1, hidden_2, output, .. }: &Weights) -> Head {
        let word = |input: usize, out: usize| fixed(hidden_2.weights[input][out], SHIFT_2) as i16;
        Head {
            hidden_1: ByteLayer::new(hidden_1, 0),
            weights_2: from_fn(|block| {
                from_fn(|two| word_block(|i, out| word(2 * two + i, 16 * block + out)))
            }),
            bias_2: hidden_2.bias.map(|value| bias(value, SHIFT_2)),
            output: from_fn(|out| from_fn(|i| fixed(output.weights[i][out], SHIFT_2) as i16)),
            output_bias: output.bias.map(|value| fixed(value * ONE, SHIFT_2)),
            scale: (f64::from(*scale) * RAW_SCALE as f64) as i64,
        }
    }

    /// From the output layer's two sums to the search's units.
    #[inline(always)]
    pub fn finish(&self, sums: [i32; 2]) -> Estimate {
        let units = |out: usize| {
            let sum = i64::from(sums[out]) + i64::from(self.output_bias[out]);
            ((sum * self.scale + (1 << 31)) >> 32) as i32
        };
        Estimate::new(units(0)).with_doubt(units(1))
    }
}

//! The layers that follow the sums of rows, as integers.

use std::array::from_fn;

use super::rows::{FRACTION, ONE};
use super::weights::{HIDDEN_1, HIDDEN_2, LANES, Weights};
use crate::game::LOGIT;
use crate::search::Estimate;

/// The weights of the first hidden layer are bytes with this many bits after the point. The
/// trainer rounds them alike.
const BYTE_FRACTION: i32 = 6;
/// The shifts that bring each hidden layer's sums back to the scale of [`ONE`].
pub(super) const SHIFT_1: i32 = BYTE_FRACTION - FRACTION;
pub(super) const SHIFT_2: i32 = 10;

/// For each of sixteen outputs, the weights of a group of inputs: four bytes, or two words.
pub(super) type Block = [[i8; 4]; 16];

/// The block of `weight(input, output)`, for two inputs.
fn word_block(weight: impl Fn(usize, usize) -> i16) -> Block {
    from_fn(|out| {
        let [[a, b], [c, d]] = [0, 1].map(|input| weight(input, out).to_ne_bytes());
        [a, b, c, d].map(u8::cast_signed)
    })
}

/// No sum here can overflow, if the weights are within their [`ranges`](super::ranges).
#[repr(C, align(64))]
pub(super) struct Head {
    /// For each four inputs.
    pub weights_1_bytes: [Block; 2 * LANES / 4],
    /// The same for each two inputs, for processors that do not multiply bytes.
    pub weights_1_words: [Block; 2 * LANES / 2],
    /// The same by output, for plain loops.
    pub weights_1_by_output: [[i16; 2 * LANES]; HIDDEN_1],
    pub bias_1: [i32; HIDDEN_1],
    /// For each sixteen outputs, and then each two inputs.
    pub weights_2: [[Block; HIDDEN_1 / 2]; HIDDEN_2 / 16],
    pub bias_2: [i32; HIDDEN_2],
    /// For the value, and for the doubt.
    pub output: [[i16; HIDDEN_2]; 2],
    output_bias: [i32; 2],
}

impl Head {
    pub fn new(Weights { hidden_1, hidden_2, output, .. }: &Weights) -> Head {
        let fixed = |value: f32, bits: i32| (value * (1 << bits) as f32).round_ties_even() as i32;
        // With the half that makes the shift round.
        let bias = |value: f32, shift: i32| fixed(value * ONE, shift) + (1 << (shift - 1));
        let byte =
            |input: usize, out: usize| fixed(hidden_1.weights[input][out], BYTE_FRACTION) as i8;
        let word = |input: usize, out: usize| fixed(hidden_2.weights[input][out], SHIFT_2) as i16;
        Head {
            weights_1_bytes: from_fn(|four| from_fn(|out| from_fn(|i| byte(4 * four + i, out)))),
            weights_1_words: from_fn(|two| word_block(|i, out| byte(2 * two + i, out).into())),
            weights_1_by_output: from_fn(|out| from_fn(|input| byte(input, out).into())),
            bias_1: hidden_1.bias.map(|value| bias(value, SHIFT_1)),
            weights_2: from_fn(|block| {
                from_fn(|two| word_block(|i, out| word(2 * two + i, 16 * block + out)))
            }),
            bias_2: hidden_2.bias.map(|value| bias(value, SHIFT_2)),
            output: from_fn(|out| from_fn(|i| fixed(output.weights[i][out], SHIFT_2) as i16)),
            output_bias: output.bias.map(|value| fixed(value * ONE, SHIFT_2)),
        }
    }

    /// From the output layer's two sums to the search's units.
    #[inline(always)]
    pub fn finish(&self, sums: [i32; 2]) -> Estimate {
        const SCALE: i64 = (LOGIT * (1_i64 << (32 - SHIFT_2)) as f64 / ONE as f64) as i64;
        let units = |out: usize| {
            let sum = i64::from(sums[out]) + i64::from(self.output_bias[out]);
            ((sum * SCALE + (1 << 31)) >> 32) as i32
        };
        Estimate::new(units(0)).with_doubt(units(1))
    }
}

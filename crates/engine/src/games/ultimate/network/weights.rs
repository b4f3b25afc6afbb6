//! The weights file: `NINEFOLD`, the version and the [`DIMENSIONS`] as 32-bit integers, and then
//! the parameters as 16-bit integers in [`STEP`]s, all little-endian.

use std::array::from_fn;

use super::error::Cause;
use super::shape::{
    CODE, DIMENSIONS, ENCODER, FEATURES, HIDDEN_1, HIDDEN_2, LANES, POLICY, TERMS, UNGATED_VERSION,
    VERSION,
};

const MAGIC: &[u8; 8] = b"NINEFOLD";
/// What 1 stands for in a parameter.
const STEP: f32 = 1.0 / 4096.0;

/// A layer from `I` inputs to `O` outputs.
pub(super) struct Layer<const I: usize, const O: usize> {
    /// By input, so that applying the layer vectorises without reordering any sum.
    pub weights: Vec<[f32; O]>,
    pub bias: [f32; O],
}

impl<const I: usize, const O: usize> Layer<I, O> {
    pub fn apply(&self, inputs: &[f32; I]) -> [f32; O] {
        add_weighted(self.bias, &self.weights, inputs)
    }

    /// A layer in which each output is the one of this layer that `source` names, or else zero.
    fn rearranged<const N: usize>(&self, source: impl Fn(usize) -> Option<usize>) -> Layer<I, N> {
        let pick = |old: &[f32; O]| from_fn(|out| source(out).map_or(0.0, |index| old[index]));
        Layer { weights: self.weights.iter().map(pick).collect(), bias: pick(&self.bias) }
    }
}

/// `sums` plus each of `rows` times its input. Each step is rounded as IEEE 754 says, so the result
/// is the same on every machine.
pub(super) fn add_weighted<const O: usize>(
    mut sums: [f32; O],
    rows: &[[f32; O]],
    inputs: &[f32],
) -> [f32; O] {
    for (row, input) in rows.iter().zip(inputs).filter(|&(_, &input)| input != 0.0) {
        sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight * input);
    }
    sums
}

/// The parameters, in the file's order.
pub(super) struct Weights {
    /// Multiplies the value and the doubt, which calibrates the winning chance.
    pub scale: f32,
    pub encode_1: Layer<FEATURES, ENCODER>,
    pub encode_2: Layer<ENCODER, ENCODER>,
    pub encode_3: Layer<ENCODER, { 2 * CODE }>,
    /// A pattern's terms for a mark on each of its squares.
    pub marking: Layer<ENCODER, { 9 * TERMS }>,
    /// A pattern's terms for sending the opponent to it, for each board that it may stand on.
    pub sending: Layer<ENCODER, { 9 * TERMS }>,
    /// [`CODE`] rows for each board.
    pub project: Vec<[f32; LANES]>,
    /// For each target, the free move last: a row for the mover's view, and one for the opponent's.
    pub targets: Vec<[f32; LANES]>,
    /// For each board to play on.
    pub policy: Layer<{ 2 * LANES }, { 9 * POLICY }>,
    pub hidden_1: Layer<{ 2 * LANES }, HIDDEN_1>,
    pub hidden_2: Layer<HIDDEN_1, HIDDEN_2>,
    pub output: Layer<HIDDEN_2, 2>,
}

impl Weights {
    pub fn read(file: &[u8]) -> Result<Weights, Cause> {
        let mut rest = Unread(file.strip_prefix(MAGIC).ok_or(Cause::NotWeights)?);
        let has_gates = rest.header()? == VERSION;
        let scale = rest.matrix::<1>(1)?[0][0];
        let (encode_1, encode_2, encode_3) = (rest.layer()?, rest.layer()?, rest.layer()?);
        let [marking, sending] =
            if has_gates { [rest.unbiased()?, rest.unbiased()?] } else { rest.ungated_terms()? };
        let weights = Weights {
            scale,
            encode_1,
            encode_2,
            encode_3,
            marking,
            sending,
            project: rest.matrix(9 * CODE)?,
            targets: rest.matrix::<{ 2 * LANES }>(10)?.as_flattened().as_chunks().0.to_vec(),
            policy: if has_gates { rest.layer()? } else { rest.ungated_policy()? },
            hidden_1: rest.layer()?,
            hidden_2: rest.layer()?,
            output: rest.layer()?,
        };
        if rest.0.is_empty() { Ok(weights) } else { Err(Cause::Long) }
    }
}

struct Unread<'a>(&'a [u8]);

impl Unread<'_> {
    /// Checks the dimensions, and gives the version.
    fn header(&mut self) -> Result<u32, Cause> {
        let version = self.integer()?;
        if version != VERSION && version != UNGATED_VERSION {
            return Err(Cause::Version(version));
        }
        for (index, (_, ours)) in DIMENSIONS.into_iter().enumerate() {
            let found = self.integer()?;
            if found as usize != ours {
                return Err(Cause::Dimension { index, found });
            }
        }
        Ok(version)
    }

    fn take<const BYTES: usize>(&mut self, count: usize) -> Result<&[[u8; BYTES]], Cause> {
        Ok(self.0.split_off(..BYTES * count).ok_or(Cause::Short)?.as_chunks().0)
    }

    fn integer(&mut self) -> Result<u32, Cause> {
        Ok(u32::from_le_bytes(self.take(1)?[0]))
    }

    /// The file holds a matrix by output.
    fn matrix<const O: usize>(&mut self, inputs: usize) -> Result<Vec<[f32; O]>, Cause> {
        let stored = self.take(inputs * O)?;
        let weight =
            |input, out| f32::from(i16::from_le_bytes(stored[out * inputs + input])) * STEP;
        Ok((0..inputs).map(|input| from_fn(|out| weight(input, out))).collect())
    }

    fn layer<const I: usize, const O: usize>(&mut self) -> Result<Layer<I, O>, Cause> {
        Ok(Layer { weights: self.matrix(I)?, bias: self.matrix(1)?[0] })
    }

    fn unbiased<const I: usize, const O: usize>(&mut self) -> Result<Layer<I, O>, Cause> {
        Ok(Layer { weights: self.matrix(I)?, bias: [0.0; O] })
    }

    /// The file has only first terms: one for each square, and one for sending to any board.
    fn ungated_terms(&mut self) -> Result<[Layer<ENCODER, { 9 * TERMS }>; 2], Cause> {
        let terms = self.unbiased::<ENCODER, 10>()?;
        let cell = |out: usize| out.is_multiple_of(TERMS).then_some(out / TERMS);
        Ok([terms.rearranged(cell), terms.rearranged(|out| cell(out).and(Some(9)))])
    }

    /// The file has only a logit for each move.
    fn ungated_policy(&mut self) -> Result<Layer<{ 2 * LANES }, { 9 * POLICY }>, Cause> {
        let mv = |out: usize| (out % POLICY < 9).then_some(out / POLICY * 9 + out % POLICY);
        Ok(self.layer::<{ 2 * LANES }, 81>()?.rearranged(mv))
    }
}

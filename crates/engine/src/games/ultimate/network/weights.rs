//! The weights file: `NINEFOLD`, the version and the [`DIMENSIONS`] as 32-bit integers, and then
//! the parameters as 32-bit floats, all little-endian.

use std::array::from_fn;

use super::error::Cause;

const MAGIC: &[u8; 8] = b"NINEFOLD";
pub(super) const VERSION: u32 = 2;

pub(super) const FEATURES: usize = 30;
const ENCODER: usize = 64;
pub(super) const CODE: usize = 32;
pub(super) const LANES: usize = 64;
pub(super) const HIDDEN_1: usize = 16;
pub(super) const HIDDEN_2: usize = 32;

/// In the header's order.
pub(super) const DIMENSIONS: [(&str, usize); 6] = [
    ("number of features", FEATURES),
    ("width of the encoder", ENCODER),
    ("length of a code", CODE),
    ("number of lanes", LANES),
    ("width of hidden1", HIDDEN_1),
    ("width of hidden2", HIDDEN_2),
];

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
    pub encode_1: Layer<FEATURES, ENCODER>,
    pub encode_2: Layer<ENCODER, ENCODER>,
    pub encode_3: Layer<ENCODER, { 2 * CODE }>,
    /// [`CODE`] rows for each board.
    pub project: Vec<[f32; LANES]>,
    /// For each target, the free move last: a row for the mover's view, and one for the opponent's.
    pub targets: Vec<[f32; LANES]>,
    pub hidden_1: Layer<{ 2 * LANES }, HIDDEN_1>,
    pub hidden_2: Layer<HIDDEN_1, HIDDEN_2>,
    pub output: Layer<HIDDEN_2, 2>,
}

impl Weights {
    /// Errors call the layers what the trainer calls them.
    pub fn read(file: &[u8]) -> Result<Weights, Cause> {
        let mut rest = Unread(file.strip_prefix(MAGIC).ok_or(Cause::NotWeights)?);
        rest.header()?;
        let weights = Weights {
            encode_1: rest.layer("encode1")?,
            encode_2: rest.layer("encode2")?,
            encode_3: rest.layer("encode3")?,
            project: rest.matrix("project", 9 * CODE)?,
            targets: rest.floats("targets", 20 * LANES)?.as_chunks().0.to_vec(),
            hidden_1: rest.layer("hidden1")?,
            hidden_2: rest.layer("hidden2")?,
            output: rest.layer("output")?,
        };
        if rest.0.is_empty() { Ok(weights) } else { Err(Cause::Long) }
    }
}

struct Unread<'a>(&'a [u8]);

impl Unread<'_> {
    fn header(&mut self) -> Result<(), Cause> {
        let version = self.integer()?;
        if version != VERSION {
            return Err(Cause::Version(version));
        }
        for (index, (_, ours)) in DIMENSIONS.into_iter().enumerate() {
            let found = self.integer()?;
            if found as usize != ours {
                return Err(Cause::Dimension { index, found });
            }
        }
        Ok(())
    }

    fn words(&mut self, count: usize) -> Result<&[[u8; 4]], Cause> {
        Ok(self.0.split_off(..4 * count).ok_or(Cause::Short)?.as_chunks().0)
    }

    fn integer(&mut self) -> Result<u32, Cause> {
        Ok(u32::from_le_bytes(self.words(1)?[0]))
    }

    fn floats(&mut self, layer: &'static str, count: usize) -> Result<Vec<f32>, Cause> {
        let floats: Vec<_> = self.words(count)?.iter().copied().map(f32::from_le_bytes).collect();
        match floats.iter().find(|value| !value.is_finite()) {
            Some(&value) => Err(Cause::NotFinite { layer, value }),
            None => Ok(floats),
        }
    }

    /// The file holds a matrix by output.
    fn matrix<const O: usize>(
        &mut self,
        layer: &'static str,
        inputs: usize,
    ) -> Result<Vec<[f32; O]>, Cause> {
        let floats = self.floats(layer, inputs * O)?;
        Ok((0..inputs).map(|input| from_fn(|out| floats[out * inputs + input])).collect())
    }

    fn layer<const I: usize, const O: usize>(
        &mut self,
        name: &'static str,
    ) -> Result<Layer<I, O>, Cause> {
        let (weights, bias) = (self.matrix(name, I)?, self.floats(name, O)?);
        Ok(Layer { weights, bias: from_fn(|out| bias[out]) })
    }
}

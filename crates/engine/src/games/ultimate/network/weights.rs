//! The weights file: `NINEFOLD`, the version and the number of parameters as 32-bit integers, and
//! then the parameters as 32-bit floats, all little-endian.

const MAGIC: &[u8; 8] = b"NINEFOLD";
const VERSION: u32 = 1;

pub(super) const FEATURES: usize = 30;
const ENCODER: usize = 64;
pub(super) const CODE: usize = 32;
pub(super) const LANES: usize = 64;
pub(super) const HIDDEN_1: usize = 16;
pub(super) const HIDDEN_2: usize = 32;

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
    /// `None` unless `file` is a whole file of this version.
    pub fn read(file: &[u8]) -> Option<Weights> {
        let ([version, count, words @ ..], []) = file.strip_prefix(MAGIC)?.as_chunks() else {
            return None;
        };
        let fits =
            *version == VERSION.to_le_bytes() && *count == (words.len() as u32).to_le_bytes();
        let mut floats = Floats(words);
        let weights = Weights {
            encode_1: floats.layer()?,
            encode_2: floats.layer()?,
            encode_3: floats.layer()?,
            project: floats.matrix(9 * CODE)?,
            targets: (0..20).map(|_| floats.vector()).collect::<Option<_>>()?,
            hidden_1: floats.layer()?,
            hidden_2: floats.layer()?,
            output: floats.layer()?,
        };
        (fits && floats.0.is_empty()).then_some(weights)
    }
}

struct Floats<'a>(&'a [[u8; 4]]);

impl Floats<'_> {
    fn vector<const N: usize>(&mut self) -> Option<[f32; N]> {
        let words = self.0.split_off(..N)?;
        Some(std::array::from_fn(|index| f32::from_le_bytes(words[index])))
    }

    /// The file holds a matrix by output.
    fn matrix<const O: usize>(&mut self, inputs: usize) -> Option<Vec<[f32; O]>> {
        let words = self.0.split_off(..inputs * O)?;
        let row =
            |input| std::array::from_fn(|out| f32::from_le_bytes(words[out * inputs + input]));
        Some((0..inputs).map(row).collect())
    }

    fn layer<const I: usize, const O: usize>(&mut self) -> Option<Layer<I, O>> {
        Some(Layer { weights: self.matrix(I)?, bias: self.vector()? })
    }
}

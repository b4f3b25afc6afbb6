//! Plain loops, for any processor. This is the reference for the other kernels.

use std::array::from_fn;
use std::hint::black_box;

use super::super::head::{Block, ByteLayer};
use super::super::rows::FRACTION;
use super::forward::{CHUNKS, Chunk, Simd};
use super::plain::cast;

pub(super) struct Portable;

impl Simd for Portable {
    type Sums = [i32; 16];
    type Clipped = [i32; 32];

    #[inline(always)]
    unsafe fn clip(row: &Chunk, extra: &Chunk) -> [i32; 32] {
        cast::<Chunk, _>(&from_fn(|i| (row[i].wrapping_add(extra[i]) >> FRACTION).clamp(0, 127)))
    }

    /// Output by output, which is the only order in which plain loops vectorise well.
    #[inline(always)]
    unsafe fn first_layer(layer: &ByteLayer, inputs: &[[i32; 32]; 2 * CHUNKS]) -> [i32; 16] {
        let inputs = cast(inputs);
        let mut sums = layer.bias;
        // Hiding its length keeps this a loop, which vectorises better than unrolled code.
        for (sum, weights) in sums.iter_mut().zip(black_box(&layer.by_output[..])) {
            *sum += dot(&inputs, weights);
        }
        sums
    }

    #[inline(always)]
    unsafe fn add_words(sums: [i32; 16], group: i32, weights: &Block) -> [i32; 16] {
        // No input is negative. Saying so lets the compiler multiply and add in one step.
        let (inputs, weights): ([i16; 2], [[i16; 2]; 16]) =
            (cast(&(group & 0x7fff_7fff)), cast(weights));
        from_fn(|out| sums[out].wrapping_add(dot(&inputs, &weights[out])))
    }

    #[inline(always)]
    unsafe fn activate<const SHIFT: i32>(sums: [i32; 16]) -> [i16; 16] {
        sums.map(|sum| (sum >> SHIFT).clamp(0, i16::MAX.into()) as i16)
    }

    #[inline(always)]
    unsafe fn dot(inputs: &[i16; 32], weights: &[[i16; 32]; 2]) -> [i32; 2] {
        [dot(inputs, &weights[0]), dot(inputs, &weights[1])]
    }
}

#[inline(always)]
fn dot<const N: usize>(a: &[i16; N], b: &[i16; N]) -> i32 {
    a.iter().zip(b).fold(0, |sum, (&a, &b)| sum.wrapping_add(i32::from(a) * i32::from(b)))
}

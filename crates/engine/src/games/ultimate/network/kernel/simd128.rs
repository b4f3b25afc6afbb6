//! WebAssembly's 128-bit vectors. They multiply words, but not bytes.

use std::arch::wasm32::*;
use std::array::from_fn;

use super::super::head::Block;
use super::super::rows::FRACTION;
use super::forward::{Chunk, Simd};
use super::plain::{Plain, cast};

pub(super) struct Simd128;

// SAFETY: any bits are a vector of integers.
unsafe impl Plain for v128 {}

impl Simd for Simd128 {
    type Sums = [v128; 4];
    type Clipped = [i32; 32];
    /// V8 does all the loads of unrolled code first, and runs out of registers.
    const KEEPS_LOOP: bool = true;

    #[inline(always)]
    unsafe fn clip(row: &Chunk, extra: &Chunk) -> [i32; 32] {
        let (row, extra): ([v128; 8], [v128; 8]) = (cast(row), cast(extra));
        cast::<[v128; 8], _>(&from_fn(|i| {
            let sum = i16x8_shr(i16x8_add(row[i], extra[i]), FRACTION as u32);
            i16x8_min(i16x8_max(sum, i16x8_splat(0)), i16x8_splat(127))
        }))
    }

    #[inline(always)]
    unsafe fn add_words(sums: Self::Sums, group: i32, weights: &Block) -> Self::Sums {
        let (inputs, weights): (_, [v128; 4]) = (i32x4_splat(group), cast(weights));
        from_fn(|i| i32x4_add(sums[i], i32x4_dot_i16x8(inputs, weights[i])))
    }

    #[inline(always)]
    unsafe fn activate<const SHIFT: i32>(sums: Self::Sums) -> [i16; 16] {
        let sum = |i: usize| i32x4_shr(sums[i], SHIFT as u32);
        let words = |i: usize| i16x8_max(i16x8_narrow_i32x4(sum(i), sum(i + 1)), i16x8_splat(0));
        cast(&[words(0), words(2)])
    }

    #[inline(always)]
    unsafe fn dot(inputs: &[i16; 32], weights: &[[i16; 32]; 2]) -> [i32; 2] {
        let inputs: [v128; 4] = cast(inputs);
        let products = |weights| {
            let weights: [v128; 4] = cast(weights);
            let part = |i: usize| i32x4_dot_i16x8(inputs[i], weights[i]);
            i32x4_add(i32x4_add(part(0), part(1)), i32x4_add(part(2), part(3)))
        };
        let (a, b) = (products(&weights[0]), products(&weights[1]));
        // Interleaved, both totals fall out of the same two additions.
        let both = i32x4_add(i32x4_shuffle::<0, 4, 1, 5>(a, b), i32x4_shuffle::<2, 6, 3, 7>(a, b));
        let both = i32x4_add(both, i64x2_shuffle::<1, 1>(both, both));
        [i32x4_extract_lane::<0>(both), i32x4_extract_lane::<1>(both)]
    }
}

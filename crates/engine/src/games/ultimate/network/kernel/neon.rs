//! Arm's 128-bit vectors, with only the instructions that every 64-bit Arm processor has.

use std::arch::aarch64::*;
use std::array::from_fn;

use super::super::head::Block;
use super::super::rows::FRACTION;
use super::forward::{Chunk, Simd};
use super::plain::{Plain, cast};

pub(super) struct Neon;

// SAFETY: any bits are a vector of integers.
unsafe impl Plain for int8x16_t {}
// SAFETY: as above.
unsafe impl Plain for int16x8_t {}
// SAFETY: as above.
unsafe impl Plain for int32x4_t {}

impl Simd for Neon {
    type Sums = [int32x4_t; 4];
    type Clipped = [i32; 16];

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn clip(row: &Chunk, extra: &Chunk) -> [i32; 16] {
        let (row, extra): ([int16x8_t; 8], [int16x8_t; 8]) = (cast(row), cast(extra));
        let bytes = |i: usize| vqshrn_n_s16::<FRACTION>(vaddq_s16(row[i], extra[i]));
        cast::<[int8x16_t; 4], _>(&from_fn(|i| {
            vmaxq_s8(vcombine_s8(bytes(2 * i), bytes(2 * i + 1)), vdupq_n_s8(0))
        }))
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn add_clipped(sums: Self::Sums, group: i32, weights: &Block) -> Self::Sums {
        let (inputs, weights): (int8x16_t, [int8x16_t; 4]) =
            (cast(&vdupq_n_s32(group)), cast(weights));
        from_fn(|i| {
            let low = vmull_s8(vget_low_s8(inputs), vget_low_s8(weights[i]));
            // Two products fit a word, since no input is above 127.
            vpadalq_s16(sums[i], vpaddq_s16(low, vmull_high_s8(inputs, weights[i])))
        })
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn add_words(sums: Self::Sums, group: i32, weights: &Block) -> Self::Sums {
        let (inputs, weights): (int16x8_t, [int16x8_t; 4]) =
            (cast(&vdupq_n_s32(group)), cast(weights));
        from_fn(|i| vaddq_s32(sums[i], pair_products(inputs, weights[i])))
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn activate<const SHIFT: i32>(sums: Self::Sums) -> [i16; 16] {
        let sum = |i: usize| vqshrn_n_s32::<SHIFT>(sums[i]);
        let words = |i: usize| vmaxq_s16(vcombine_s16(sum(i), sum(i + 1)), vdupq_n_s16(0));
        cast(&[words(0), words(2)])
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn dot(inputs: &[i16; 32], weights: &[[i16; 32]; 2]) -> [i32; 2] {
        let inputs: [int16x8_t; 4] = cast(inputs);
        from_fn(|out| {
            let weights: [int16x8_t; 4] = cast(&weights[out]);
            let part = |i: usize| pair_products(inputs[i], weights[i]);
            vaddvq_s32(vaddq_s32(vaddq_s32(part(0), part(1)), vaddq_s32(part(2), part(3))))
        })
    }
}

/// The products of eight words, added two by two.
#[inline]
#[target_feature(enable = "neon")]
fn pair_products(a: int16x8_t, b: int16x8_t) -> int32x4_t {
    vpaddq_s32(vmull_s16(vget_low_s16(a), vget_low_s16(b)), vmull_high_s16(a, b))
}

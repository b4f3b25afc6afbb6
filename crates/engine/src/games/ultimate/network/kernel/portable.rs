//! Plain loops, for any processor. This is the reference for the other kernels.

use std::array::from_fn;

use super::super::head::Block;
use super::super::rows::{FRACTION, Row};
use super::forward::Simd;
use super::plain::cast;

pub(super) struct Portable;

impl Simd for Portable {
    type Sums = [i32; 16];
    type Clipped = [i32; 32];

    #[inline(always)]
    unsafe fn clip(row: &Row, extra: &Row) -> [i32; 32] {
        cast(&row.plus(extra).0.map(|lane| (lane >> FRACTION).clamp(0, 127)))
    }

    #[inline(always)]
    unsafe fn add_words(sums: [i32; 16], group: i32, weights: &Block) -> [i32; 16] {
        let (inputs, weights): ([[i16; 2]; 16], [[i16; 2]; 16]) =
            (cast(&[group; 16]), cast(weights));
        from_fn(|out| sums[out].wrapping_add(dot(&inputs[out], &weights[out])))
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

//! x86-64's 256-bit vectors.

use std::arch::x86_64::*;

use super::super::head::Block;
use super::super::rows::FRACTION;
use super::forward::{Chunk, Simd};
use super::plain::{Plain, cast};

/// Packing works within each half of a vector. This puts its quarters back in order.
const IN_ORDER: i32 = 0b11_01_10_00;

pub(super) struct Avx2;

// SAFETY: any bits are a vector of integers.
unsafe impl Plain for __m256i {}

impl Simd for Avx2 {
    type Sums = [__m256i; 2];
    type Clipped = [i32; 16];

    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn clip(row: &Chunk, extra: &Chunk) -> [i32; 16] {
        let (row, extra): ([__m256i; 4], [__m256i; 4]) = (cast(row), cast(extra));
        let sum = |i: usize| _mm256_srai_epi16::<FRACTION>(_mm256_add_epi16(row[i], extra[i]));
        let bytes = |i: usize| {
            let packed = _mm256_packs_epi16(sum(i), sum(i + 1));
            _mm256_max_epi8(_mm256_permute4x64_epi64::<IN_ORDER>(packed), _mm256_setzero_si256())
        };
        cast(&[bytes(0), bytes(2)])
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn add_clipped(sums: Self::Sums, group: i32, weights: &Block) -> Self::Sums {
        let (inputs, weights): (_, [__m256i; 2]) = (_mm256_set1_epi32(group), cast(weights));
        let add = |i: usize| {
            let pairs = _mm256_maddubs_epi16(inputs, weights[i]);
            _mm256_add_epi32(sums[i], _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)))
        };
        [add(0), add(1)]
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn add_words(sums: Self::Sums, group: i32, weights: &Block) -> Self::Sums {
        let (inputs, weights): (_, [__m256i; 2]) = (_mm256_set1_epi32(group), cast(weights));
        let add = |i: usize| _mm256_add_epi32(sums[i], _mm256_madd_epi16(inputs, weights[i]));
        [add(0), add(1)]
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn activate<const SHIFT: i32>([low, high]: Self::Sums) -> [i16; 16] {
        let packed =
            _mm256_packs_epi32(_mm256_srai_epi32::<SHIFT>(low), _mm256_srai_epi32::<SHIFT>(high));
        let words = _mm256_permute4x64_epi64::<IN_ORDER>(packed);
        cast(&_mm256_max_epi16(words, _mm256_setzero_si256()))
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn dot(inputs: &[i16; 32], weights: &[[i16; 32]; 2]) -> [i32; 2] {
        let inputs: [__m256i; 2] = cast(inputs);
        let products = |weights| {
            let [low, high] = cast(weights);
            _mm256_add_epi32(_mm256_madd_epi16(inputs[0], low), _mm256_madd_epi16(inputs[1], high))
        };
        let (a, b) = (products(&weights[0]), products(&weights[1]));
        // Interleaved, both totals fall out of the same three additions.
        let both = _mm256_add_epi32(_mm256_unpacklo_epi32(a, b), _mm256_unpackhi_epi32(a, b));
        let both = _mm_add_epi32(_mm256_castsi256_si128(both), _mm256_extracti128_si256::<1>(both));
        let both = _mm_add_epi32(both, _mm_unpackhi_epi64(both, both));
        [_mm_cvtsi128_si32(both), _mm_extract_epi32::<1>(both)]
    }
}

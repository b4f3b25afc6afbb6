//! x86-64's 512-bit vectors, with the VNNI instructions that multiply and add in one step.

use std::arch::x86_64::*;

use super::super::head::Block;
use super::super::rows::FRACTION;
use super::avx2::Avx2;
use super::forward::{Chunk, Simd};
use super::plain::{Plain, cast};

pub(super) struct Avx512;

// SAFETY: any bits are a vector of integers.
unsafe impl Plain for __m512i {}

impl Simd for Avx512 {
    type Sums = __m512i;
    type Clipped = [i32; 16];
    const CHAINS: usize = 8;

    #[inline]
    #[target_feature(enable = "avx512bw")]
    unsafe fn clip(row: &Chunk, extra: &Chunk) -> [i32; 16] {
        let (row, extra): ([__m512i; 2], [__m512i; 2]) = (cast(row), cast(extra));
        let sum =
            |i: usize| _mm512_srai_epi16::<{ FRACTION as u32 }>(_mm512_add_epi16(row[i], extra[i]));
        let bytes = _mm512_max_epi8(_mm512_packs_epi16(sum(0), sum(1)), _mm512_setzero_si512());
        // Packing works within each quarter of a vector. This puts its eighths back in order.
        cast(&_mm512_permutexvar_epi64(_mm512_setr_epi64(0, 2, 4, 6, 1, 3, 5, 7), bytes))
    }

    #[inline]
    #[target_feature(enable = "avx512vnni")]
    unsafe fn add_clipped(sums: __m512i, group: i32, weights: &Block) -> __m512i {
        _mm512_dpbusd_epi32(sums, _mm512_set1_epi32(group), cast(weights))
    }

    #[inline]
    #[target_feature(enable = "avx512bw")]
    unsafe fn add_words(sums: __m512i, group: i32, weights: &Block) -> __m512i {
        _mm512_add_epi32(sums, _mm512_madd_epi16(_mm512_set1_epi32(group), cast(weights)))
    }

    #[inline]
    #[target_feature(enable = "avx512bw")]
    unsafe fn activate<const SHIFT: i32>(sums: __m512i) -> [i16; 16] {
        let shifted = _mm512_sra_epi32(sums, _mm_cvtsi32_si128(SHIFT));
        cast(&_mm512_cvtsepi32_epi16(_mm512_max_epi32(shifted, _mm512_setzero_si512())))
    }

    #[inline(always)]
    unsafe fn dot(inputs: &[i16; 32], weights: &[[i16; 32]; 2]) -> [i32; 2] {
        // SAFETY: AVX-512 includes AVX2.
        unsafe { Avx2::dot(inputs, weights) }
    }
}

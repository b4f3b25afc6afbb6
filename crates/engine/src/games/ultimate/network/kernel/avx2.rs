//! 256-bit vectors.

use std::arch::x86_64::*;

use super::super::head::{Head, SHIFT_1, SHIFT_2};
use super::super::rows::{FRACTION, Row};
use super::{cast, portable};

/// Packing works within each half of a vector. This puts its quarters back in order.
const IN_ORDER: i32 = 0b11_01_10_00;

pub(super) fn is_available() -> bool {
    is_x86_feature_detected!("avx2")
}

#[target_feature(enable = "avx2")]
pub(super) fn replace(child: &mut [Row; 2], parent: &[Row; 2], a: &Row, b: &Row, c: &Row, d: &Row) {
    portable::replace(child, parent, a, b, c, d);
}

#[target_feature(enable = "avx2")]
pub(super) fn forward(
    head: &Head,
    mine: &Row,
    my_extra: &Row,
    theirs: &Row,
    their_extra: &Row,
) -> [i32; 2] {
    let inputs: [i32; 32] = cast(&[clip(mine, my_extra), clip(theirs, their_extra)]);
    let mut sums: [__m256i; 2] = cast(&head.bias_1);
    // Through memory: a broadcast from there is a plain load, and from a register a slow shuffle.
    for (&four, weights) in std::hint::black_box(&inputs).iter().zip(&head.weights_1) {
        for (sum, weights) in sums.iter_mut().zip(cast::<_, [__m256i; 2]>(weights)) {
            let pairs = _mm256_maddubs_epi16(_mm256_set1_epi32(four), weights);
            *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)));
        }
    }

    let hidden_1: [i32; 8] = cast(&activate::<SHIFT_1>(sums[0], sums[1]));
    let mut sums: [__m256i; 4] = cast(&head.bias_2);
    for (&two, weights) in hidden_1.iter().zip(&head.weights_2) {
        for (sum, weights) in sums.iter_mut().zip(cast::<_, [__m256i; 4]>(weights)) {
            *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(_mm256_set1_epi32(two), weights));
        }
    }
    output(head, activate::<SHIFT_2>(sums[0], sums[1]), activate::<SHIFT_2>(sums[2], sums[3]))
}

/// The sum of two rows, clipped to bytes from 0 to 127.
#[inline]
#[target_feature(enable = "avx2")]
fn clip(row: &Row, extra: &Row) -> [__m256i; 2] {
    let (row, extra): ([__m256i; 4], [__m256i; 4]) = (cast(&row.0), cast(&extra.0));
    let sum = |i: usize| _mm256_srai_epi16::<FRACTION>(_mm256_add_epi16(row[i], extra[i]));
    let bytes = |i: usize| {
        let packed = _mm256_permute4x64_epi64::<IN_ORDER>(_mm256_packs_epi16(sum(i), sum(i + 1)));
        _mm256_max_epi8(packed, _mm256_setzero_si256())
    };
    [bytes(0), bytes(2)]
}

/// Sixteen sums, shifted and clipped to words from 0 up.
#[inline]
#[target_feature(enable = "avx2")]
fn activate<const SHIFT: i32>(low: __m256i, high: __m256i) -> __m256i {
    let packed =
        _mm256_packs_epi32(_mm256_srai_epi32::<SHIFT>(low), _mm256_srai_epi32::<SHIFT>(high));
    _mm256_max_epi16(_mm256_permute4x64_epi64::<IN_ORDER>(packed), _mm256_setzero_si256())
}

/// The output layer, from the two halves of the last hidden one.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn output(head: &Head, low: __m256i, high: __m256i) -> [i32; 2] {
    let weights: [__m256i; 4] = cast(&head.output);
    let products = |i: usize| {
        _mm256_add_epi32(
            _mm256_madd_epi16(low, weights[i]),
            _mm256_madd_epi16(high, weights[i + 1]),
        )
    };
    let (value, doubt) = (products(0), products(2));
    // Interleaved, both totals fall out of the same three additions.
    let both =
        _mm256_add_epi32(_mm256_unpacklo_epi32(value, doubt), _mm256_unpackhi_epi32(value, doubt));
    let both = _mm_add_epi32(_mm256_castsi256_si128(both), _mm256_extracti128_si256::<1>(both));
    let both = _mm_add_epi32(both, _mm_unpackhi_epi64(both, both));
    [_mm_cvtsi128_si32(both), _mm_extract_epi32::<1>(both)]
}

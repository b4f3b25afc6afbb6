//! 512-bit vectors, with the VNNI instructions that multiply and add in one step.

use std::arch::x86_64::*;

use super::super::head::{Head, SHIFT_1, SHIFT_2};
use super::super::rows::{FRACTION, Row};
use super::{avx2, cast, portable};

pub(super) fn is_available() -> bool {
    is_x86_feature_detected!("avx512bw") && is_x86_feature_detected!("avx512vnni")
}

#[target_feature(enable = "avx512bw,avx512vnni")]
pub(super) fn replace(child: &mut [Row; 2], parent: &[Row; 2], a: &Row, b: &Row, c: &Row, d: &Row) {
    portable::replace(child, parent, a, b, c, d);
}

#[target_feature(enable = "avx512bw,avx512vnni")]
pub(super) fn forward(
    head: &Head,
    mine: &Row,
    my_extra: &Row,
    theirs: &Row,
    their_extra: &Row,
) -> [i32; 2] {
    let inputs: [i32; 32] = cast(&[clip(mine, my_extra), clip(theirs, their_extra)]);
    // Several running sums, so that no step waits for the one before it.
    let mut sums = [_mm512_setzero_si512(); 8];
    sums[0] = cast(&head.bias_1);
    // Through memory: a broadcast from there is a plain load, and from a register a slow shuffle.
    let inputs = std::hint::black_box(&inputs).as_chunks::<8>().0;
    for (inputs, weights) in inputs.iter().zip(head.weights_1.as_chunks::<8>().0) {
        for i in 0..8 {
            sums[i] = _mm512_dpbusd_epi32(sums[i], _mm512_set1_epi32(inputs[i]), cast(&weights[i]));
        }
    }
    let half = |i: usize| {
        _mm512_add_epi32(
            _mm512_add_epi32(sums[i], sums[i + 1]),
            _mm512_add_epi32(sums[i + 2], sums[i + 3]),
        )
    };

    let hidden_1: [i32; 8] =
        cast(&activate::<{ SHIFT_1 as u32 }>(_mm512_add_epi32(half(0), half(4))));
    let mut sums: [__m512i; 2] = cast(&head.bias_2);
    for (&two, weights) in hidden_1.iter().zip(&head.weights_2) {
        for (sum, weights) in sums.iter_mut().zip(cast::<_, [__m512i; 2]>(weights)) {
            *sum = _mm512_add_epi32(*sum, _mm512_madd_epi16(_mm512_set1_epi32(two), weights));
        }
    }
    const SHIFT: u32 = SHIFT_2 as u32;
    avx2::output(head, activate::<SHIFT>(sums[0]), activate::<SHIFT>(sums[1]))
}

/// The sum of two rows, clipped to bytes from 0 to 127.
#[inline]
#[target_feature(enable = "avx512bw")]
fn clip(row: &Row, extra: &Row) -> __m512i {
    let (row, extra): ([__m512i; 2], [__m512i; 2]) = (cast(&row.0), cast(&extra.0));
    let sum =
        |i: usize| _mm512_srai_epi16::<{ FRACTION as u32 }>(_mm512_add_epi16(row[i], extra[i]));
    let bytes = _mm512_max_epi8(_mm512_packs_epi16(sum(0), sum(1)), _mm512_setzero_si512());
    // Packing works within each quarter of a vector. This puts its eighths back in order.
    _mm512_permutexvar_epi64(_mm512_setr_epi64(0, 2, 4, 6, 1, 3, 5, 7), bytes)
}

/// Sixteen sums, shifted and clipped to words from 0 up.
#[inline]
#[target_feature(enable = "avx512bw")]
fn activate<const SHIFT: u32>(sums: __m512i) -> __m256i {
    _mm512_cvtsepi32_epi16(_mm512_max_epi32(
        _mm512_srai_epi32::<SHIFT>(sums),
        _mm512_setzero_si512(),
    ))
}

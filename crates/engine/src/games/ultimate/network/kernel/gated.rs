//! A move's terms times its gates. One 128-bit instruction does that, but compilers do not find it.

use super::super::rows::Terms;

// SAFETY: any bits are a vector of integers.
#[cfg(target_arch = "x86_64")]
unsafe impl super::plain::Plain for std::arch::x86_64::__m128i {}

/// The dot product of `gates` with the sum of two sets of terms.
#[inline(always)]
pub fn gated([marking, sending]: [&Terms; 2], gates: &Terms) -> i32 {
    let pairs: [i32; 4] = cfg_select! {
        all(target_arch = "x86_64", target_feature = "sse2") => {{
            use std::arch::x86_64::{_mm_adds_epi16, _mm_madd_epi16};

            use super::plain::cast;
            // SAFETY: the build has SSE2.
            cast(&unsafe { _mm_madd_epi16(_mm_adds_epi16(cast(marking), cast(sending)), cast(gates)) })
        }}
        all(target_arch = "wasm32", target_feature = "simd128") => {{
            use std::arch::wasm32::{i16x8_add_sat, i32x4_dot_i16x8};

            use super::plain::cast;
            cast(&i32x4_dot_i16x8(i16x8_add_sat(cast(marking), cast(sending)), cast(gates)))
        }}
        _ => {{
            let term = |i: usize| i32::from(marking[i].saturating_add(sending[i])) * i32::from(gates[i]);
            std::array::from_fn(|pair| term(2 * pair) + term(2 * pair + 1))
        }}
    };
    pairs.into_iter().sum()
}

//! The network's arithmetic. [`forward`] has the steps, and a file for each instruction set has
//! the operations that they take. All give the same integers.
//!
//! `unsafe` is needed to call functions that are compiled for instructions which a portable build
//! cannot assume, and to see arrays as vectors.
#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod forward;
mod gated;
#[cfg(all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"))]
mod neon;
mod plain;
mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;

use super::head::{ByteLayer, Head};
use super::rows::Row;
pub(super) use gated::gated;

/// Functions that this processor can run. The fields are private so that no others get in.
///
/// They take each row as an argument of its own, which keeps it in a register.
#[derive(Clone, Copy, Debug)]
pub(super) struct Kernel {
    forward: unsafe fn(&Head, &Row, &Row, &Row, &Row) -> [i32; 2],
    sums: unsafe fn(&ByteLayer, &Row, &Row, &Row, &Row) -> [i32; 16],
}

/// The kernel that is made of the operations of `$simd`, compiled with these target features.
macro_rules! kernel {
    ($simd:ty $(, $features:literal)?) => {{
        $(#[target_feature(enable = $features)])?
        unsafe fn forward(head: &Head, a: &Row, b: &Row, c: &Row, d: &Row) -> [i32; 2] {
            // SAFETY: a kernel is only handed out if the processor has its instructions.
            unsafe { forward::forward::<$simd>(head, [a, b], [c, d]) }
        }
        $(#[target_feature(enable = $features)])?
        unsafe fn sums(layer: &ByteLayer, a: &Row, b: &Row, c: &Row, d: &Row) -> [i32; 16] {
            // SAFETY: as above.
            plain::cast(&unsafe { forward::sums::<$simd>(layer, [a, b], [c, d]) })
        }
        Kernel { forward, sums }
    }};
}

impl Kernel {
    pub const PORTABLE: Kernel = kernel!(portable::Portable);

    /// Every kernel that this processor can run, the fastest last.
    pub fn available() -> Vec<Kernel> {
        let kernels = [
            Some(Kernel::PORTABLE),
            #[cfg(target_arch = "x86_64")]
            is_x86_feature_detected!("avx2").then_some(kernel!(avx2::Avx2, "avx2")),
            #[cfg(target_arch = "x86_64")]
            (is_x86_feature_detected!("avx512bw") && is_x86_feature_detected!("avx512vnni"))
                .then_some(kernel!(avx512::Avx512, "avx512bw,avx512vnni")),
            #[cfg(all(
                target_arch = "aarch64",
                target_endian = "little",
                target_feature = "neon"
            ))]
            Some(kernel!(neon::Neon)),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Some(kernel!(simd128::Simd128)),
        ];
        kernels.into_iter().flatten().collect()
    }

    pub fn fastest() -> Kernel {
        Kernel::available().pop().unwrap_or(Kernel::PORTABLE)
    }

    /// The output layer's sums, for the mover's view and the opponent's, each with an `extra` row.
    #[inline(always)]
    pub fn forward(&self, head: &Head, views: [&Row; 2], extra: [&Row; 2]) -> [i32; 2] {
        // SAFETY: `available` only hands out functions whose instructions the processor has.
        unsafe { (self.forward)(head, views[0], views[1], extra[0], extra[1]) }
    }

    /// The sums of `layer` alone, from the same inputs as [`forward`](Self::forward).
    #[inline(always)]
    pub fn sums(&self, layer: &ByteLayer, views: [&Row; 2], extra: [&Row; 2]) -> [i32; 16] {
        // SAFETY: as above.
        unsafe { (self.sums)(layer, views[0], views[1], extra[0], extra[1]) }
    }
}

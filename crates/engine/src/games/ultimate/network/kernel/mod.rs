//! The network's arithmetic, once for each instruction set. All give the same integers.
//!
//! `unsafe` is needed to call functions that are compiled
//! for instructions which a portable build cannot assume, and to see arrays as vectors.
#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod portable;

use super::head::Head;
use super::rows::Row;

type Replace = unsafe fn(&mut [Row; 2], &[Row; 2], &Row, &Row, &Row, &Row);
type Forward = unsafe fn(&Head, &Row, &Row, &Row, &Row) -> [i32; 2];

/// Functions that this processor can run. The fields are private so that no others get in.
#[derive(Clone, Copy, Debug)]
pub(super) struct Kernel {
    replace: Replace,
    forward: Forward,
}

impl Kernel {
    pub const PORTABLE: Kernel = Kernel { replace: portable::replace, forward: portable::forward };

    /// Every kernel that this processor can run, the fastest last.
    pub fn available() -> Vec<Kernel> {
        #[cfg(target_arch = "x86_64")]
        let vector = [
            avx2::is_available()
                .then_some(Kernel { replace: avx2::replace, forward: avx2::forward }),
            avx512::is_available()
                .then_some(Kernel { replace: avx512::replace, forward: avx512::forward }),
        ];
        #[cfg(not(target_arch = "x86_64"))]
        let vector = [];
        [Some(Kernel::PORTABLE)].into_iter().chain(vector).flatten().collect()
    }

    pub fn fastest() -> Kernel {
        Kernel::available().pop().unwrap_or(Kernel::PORTABLE)
    }

    /// Sets each view of `child` to that of `parent`, with its `old` row replaced by its `new` one.
    #[inline(always)]
    pub fn replace(&self, child: &mut [Row; 2], parent: &[Row; 2], old: [&Row; 2], new: [&Row; 2]) {
        // SAFETY: `available` only hands out functions whose instructions the processor has.
        unsafe { (self.replace)(child, parent, old[0], old[1], new[0], new[1]) }
    }

    /// The output layer's sums, for the mover's view and the opponent's, each with an `extra` row.
    #[inline(always)]
    pub fn forward(&self, head: &Head, views: [&Row; 2], extra: [&Row; 2]) -> [i32; 2] {
        // SAFETY: as above.
        unsafe { (self.forward)(head, views[0], extra[0], views[1], extra[1]) }
    }
}

/// The same bytes as another type.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn cast<A: Plain, B: Plain>(from: &A) -> B {
    const { assert!(size_of::<A>() == size_of::<B>()) };
    // SAFETY: the sizes are equal, and `Plain` types have no padding and no invalid bit patterns.
    unsafe { std::mem::transmute_copy(from) }
}

/// Integers, vectors of them, and arrays of those.
#[cfg(target_arch = "x86_64")]
trait Plain: Copy {}

#[cfg(target_arch = "x86_64")]
mod plain {
    use std::arch::x86_64::{__m256i, __m512i};

    impl super::Plain for i8 {}
    impl super::Plain for i16 {}
    impl super::Plain for i32 {}
    impl super::Plain for __m256i {}
    impl super::Plain for __m512i {}
    impl<T: super::Plain, const N: usize> super::Plain for [T; N] {}
}

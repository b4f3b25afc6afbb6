//! Seeing arrays of integers as vectors, and back.

/// Integers, vectors of them, and arrays of those.
///
/// # Safety
///
/// The type must have no padding and no invalid bit patterns.
pub(super) unsafe trait Plain: Copy {}

// SAFETY: any bits are an integer.
unsafe impl Plain for i8 {}
// SAFETY: as above.
unsafe impl Plain for i16 {}
// SAFETY: as above.
unsafe impl Plain for i32 {}
// SAFETY: an array has no padding of its own.
unsafe impl<T: Plain, const N: usize> Plain for [T; N] {}

/// The same bytes as another type.
#[inline(always)]
pub(super) fn cast<A: Plain, B: Plain>(from: &A) -> B {
    const { assert!(size_of::<A>() == size_of::<B>()) };
    // SAFETY: the sizes are equal, and `Plain` types have no padding and no invalid bit patterns.
    unsafe { std::mem::transmute_copy(from) }
}

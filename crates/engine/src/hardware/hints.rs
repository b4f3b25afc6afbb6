//! Hints about memory, for which stable Rust has no safe function.

use std::mem::MaybeUninit;

/// Starts to bring `value` into the cache, without waiting for it.
#[inline(always)]
pub(crate) fn prefetch<T>(value: &T) {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse"))]
    #[allow(unsafe_code)]
    // SAFETY: the build has SSE, and a prefetch reads nothing that the program can see.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast());
    }
    let _ = value;
}

/// Asks for huge pages behind memory that is yet to be written. With small ones, looking up an
/// address takes a large part of a search's time.
pub(crate) fn prefer_huge_pages<T>(memory: &mut [MaybeUninit<T>]) {
    #[cfg(all(target_os = "linux", not(miri)))]
    {
        const HUGE_PAGE: usize = 2 << 20;
        let start = memory.as_mut_ptr().cast::<u8>();
        let skipped = start.align_offset(HUGE_PAGE);
        let bytes = size_of_val(memory).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
        if bytes > 0 {
            #[allow(unsafe_code)]
            // SAFETY: the range lies within `memory`, and this advice changes no contents. If the
            // system refuses it, the pages stay small.
            unsafe {
                libc::madvise(start.add(skipped).cast(), bytes, libc::MADV_HUGEPAGE);
            }
        }
    }
    let _ = memory;
}

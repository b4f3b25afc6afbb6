//! Code that is compiled twice: for any processor, and for one with newer instructions.

/// What this processor has beyond the instructions that a portable build assumes.
#[derive(Clone, Copy)]
pub(crate) struct Instructions {
    /// AVX2 and the bit operations that came with it.
    #[cfg(target_arch = "x86_64")]
    has_avx2: bool,
}

impl Instructions {
    pub fn detect() -> Instructions {
        Instructions {
            #[cfg(target_arch = "x86_64")]
            has_avx2: is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("lzcnt")
                && is_x86_feature_detected!("popcnt"),
        }
    }

    /// Calls `work`, compiled for these instructions. That reaches as far as the code is inlined,
    /// so the closure needs `#[inline(always)]`.
    #[inline(always)]
    pub fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[cfg(target_arch = "x86_64")]
        if self.has_avx2 {
            #[allow(unsafe_code)]
            // SAFETY: `detect` has found each of the function's features.
            return unsafe { with_avx2(work) };
        }
        with_baseline(work)
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn with_avx2<R>(work: impl FnOnce() -> R) -> R {
    work()
}

#[inline(never)]
fn with_baseline<R>(work: impl FnOnce() -> R) -> R {
    work()
}

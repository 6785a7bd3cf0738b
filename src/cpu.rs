//! Chooses at run time between two compilations of the same code.

#![allow(unsafe_code, reason = "a measured gain")]

/// Which compilation runs. Only [`Path::fastest`] can pick instructions that some processors lack.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Path {
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    avx2: bool,
}

impl Path {
    /// Only the instructions that the crate was compiled for.
    pub(crate) const PORTABLE: Self = Self {
        #[cfg(all(feature = "std", target_arch = "x86_64"))]
        avx2: false,
    };

    pub(crate) fn fastest() -> Self {
        Self {
            #[cfg(all(feature = "std", target_arch = "x86_64"))]
            avx2: is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("popcnt"),
        }
    }

    #[cfg(all(feature = "std", feature = "cards", target_arch = "x86_64"))]
    pub(crate) fn has_avx2(self) -> bool {
        self.avx2
    }

    /// Runs `job`, which gains only as far as it is `#[inline(always)]`.
    #[inline(always)]
    pub(crate) fn run<R>(self, job: impl FnOnce() -> R) -> R {
        #[cfg(all(feature = "std", target_arch = "x86_64"))]
        if self.avx2 {
            // SAFETY: `fastest` found every feature that the function enables.
            return unsafe { with_avx2(job) };
        }
        portably(job)
    }
}

#[cfg(all(feature = "std", target_arch = "x86_64"))]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn with_avx2<R>(job: impl FnOnce() -> R) -> R {
    job()
}

#[inline(never)]
fn portably<R>(job: impl FnOnce() -> R) -> R {
    job()
}

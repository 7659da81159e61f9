//! Choosing a back end at run time.

use std::fmt;
use std::str::FromStr;

use super::interface::Routine;
use super::portable::Portable;
use crate::problem::Error;

const NAMES: [&str; 5] = ["avx512", "avx2", "neon", "simd128", "portable"];
const VARIABLE: &str = "CROSSGRAIN_SIMD";

/// A back end of the word kernel that this processor can run. All give the same answers in the
/// same order. Parse one from `avx512`, `avx2`, `neon`, `simd128` or `portable`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Simd(Backend);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Backend {
    #[cfg(target_arch = "x86_64")]
    Avx512(super::avx512::Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(super::avx2::Avx2),
    #[cfg(target_arch = "aarch64")]
    Neon(super::neon::Neon),
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Simd128,
    Portable,
}

impl Simd {
    /// Every back end that this processor can run, fastest first.
    pub fn available() -> Vec<Self> {
        let backends = [
            #[cfg(target_arch = "x86_64")]
            super::avx512::Avx512::detect().map(Backend::Avx512),
            #[cfg(target_arch = "x86_64")]
            super::avx2::Avx2::detect().map(Backend::Avx2),
            #[cfg(target_arch = "aarch64")]
            super::neon::Neon::detect().map(Backend::Neon),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Some(Backend::Simd128),
            Some(Backend::Portable),
        ];
        backends.into_iter().flatten().map(Self).collect()
    }

    /// The back end that `CROSSGRAIN_SIMD` names, or the fastest if that is unset or empty.
    ///
    /// # Errors
    /// If it names one that is unknown or that this processor lacks.
    pub fn from_env() -> Result<Self, Error> {
        let in_variable = |error| Error::Usage(format!("{VARIABLE}: {error}"));
        match std::env::var_os(VARIABLE).filter(|name| !name.is_empty()) {
            Some(name) => name.to_string_lossy().parse().map_err(in_variable),
            None => Ok(Self::available()[0]),
        }
    }

    /// The name that it is parsed from.
    pub fn name(self) -> &'static str {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            Backend::Avx512(_) => "avx512",
            #[cfg(target_arch = "x86_64")]
            Backend::Avx2(_) => "avx2",
            #[cfg(target_arch = "aarch64")]
            Backend::Neon(_) => "neon",
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Backend::Simd128 => "simd128",
            Backend::Portable => "portable",
        }
    }

    /// Runs the copy of `routine` that was compiled for this back end.
    #[inline]
    pub(crate) fn run<R: Routine>(self, routine: R) -> R::Output {
        #[inline(never)]
        fn portable<R: Routine>(routine: R) -> R::Output {
            routine.run(Portable)
        }
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            Backend::Avx512(kernel) => kernel.run(routine),
            #[cfg(target_arch = "x86_64")]
            Backend::Avx2(kernel) => kernel.run(routine),
            #[cfg(target_arch = "aarch64")]
            Backend::Neon(kernel) => kernel.run(routine),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Backend::Simd128 => super::simd128::Simd128.run(routine),
            Backend::Portable => portable(routine),
        }
    }
}

impl FromStr for Simd {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let available = Self::available();
        if let Some(&simd) = available.iter().find(|simd| simd.name().eq_ignore_ascii_case(name)) {
            return Ok(simd);
        }
        let fault = if NAMES.contains(&name) {
            "this processor lacks"
        } else {
            "there is no back end named"
        };
        let names: Vec<_> = available.iter().map(|simd| simd.name()).collect();
        Err(Error::Usage(format!("{fault} '{name}'; it can run {}", names.join(", "))))
    }
}

impl fmt::Display for Simd {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

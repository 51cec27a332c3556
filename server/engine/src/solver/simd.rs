//! Choosing the instruction set at run time.

use std::ffi::OsStr;
use std::sync::LazyLock;

use super::portable::Portable;
use super::search::{Query, search};
#[cfg(target_arch = "x86_64")]
use super::x86;
use crate::{Cancelled, Grid};

/// A build of the solver for one instruction set. All give the same answers in the same order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Simd {
    Avx512,
    Avx2,
    Portable,
}

/// [`Simd::VARIABLE`] asks for something that cannot be done.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SimdError {
    #[error("{variable} is {0:?}; expected avx512, avx2 or portable", variable = Simd::VARIABLE)]
    Unknown(String),
    #[error(
        "{variable} is {id}, which this processor cannot run; unset it or use {best}",
        variable = Simd::VARIABLE, id = .0.id(), best = Simd::fastest().id()
    )]
    Unsupported(Simd),
}

impl Simd {
    /// Fastest first.
    pub const ALL: [Simd; 3] = [Simd::Avx512, Simd::Avx2, Simd::Portable];
    /// The environment variable that forces a path, by its id.
    pub const VARIABLE: &str = "SUDOKU_LSP_SIMD";

    /// The path that the environment forces, or else the fastest that the processor has.
    ///
    /// After an error the solver uses the fastest, so a program should report it at start-up.
    pub fn from_env() -> Result<Simd, SimdError> {
        Simd::from_setting(&std::env::var_os(Simd::VARIABLE).unwrap_or_default())
    }

    pub const fn id(self) -> &'static str {
        match self {
            Simd::Avx512 => "avx512",
            Simd::Avx2 => "avx2",
            Simd::Portable => "portable",
        }
    }

    /// Whether this processor can run the path.
    pub fn is_supported(self) -> bool {
        match self {
            #[cfg(target_arch = "x86_64")]
            Simd::Avx512 => x86::has_avx512(),
            #[cfg(target_arch = "x86_64")]
            Simd::Avx2 => x86::has_avx2(),
            other => other == Simd::Portable,
        }
    }

    #[inline]
    pub(super) fn active() -> Simd {
        static ACTIVE: LazyLock<Simd> =
            LazyLock::new(|| Simd::from_env().unwrap_or_else(|_| Simd::fastest()));
        *ACTIVE
    }

    /// Counts the solutions, and writes the first to `first`.
    #[inline]
    pub(super) fn search(self, query: &Query, first: &mut Grid) -> Result<usize, Cancelled> {
        match self {
            #[cfg(target_arch = "x86_64")]
            Simd::Avx512 => x86::search_avx512(query, first),
            #[cfg(target_arch = "x86_64")]
            Simd::Avx2 => x86::search_avx2(query, first),
            _ => search_portable(query, first),
        }
    }

    fn fastest() -> Simd {
        Simd::ALL.into_iter().find(|path| path.is_supported()).unwrap_or(Simd::Portable)
    }

    fn from_setting(value: &OsStr) -> Result<Simd, SimdError> {
        match Simd::ALL.into_iter().find(|path| value.eq_ignore_ascii_case(path.id())) {
            Some(path) if path.is_supported() => Ok(path),
            Some(path) => Err(SimdError::Unsupported(path)),
            None if value.is_empty() => Ok(Simd::fastest()),
            None => Err(SimdError::Unknown(value.to_string_lossy().into_owned())),
        }
    }
}

/// Out of line, so that the other paths do not pay for its stack frame.
#[inline(never)]
fn search_portable(query: &Query, first: &mut Grid) -> Result<usize, Cancelled> {
    search::<Portable>(query, first)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_setting_forces_a_path_or_says_what_is_wrong() {
        let read = |value: &str| Simd::from_setting(value.as_ref());
        assert_eq!(read("Portable"), Ok(Simd::Portable));
        assert_eq!(read(""), Ok(Simd::fastest()));
        assert_eq!(
            read("sse9").unwrap_err().to_string(),
            r#"SUDOKU_LSP_SIMD is "sse9"; expected avx512, avx2 or portable"#
        );
    }
}

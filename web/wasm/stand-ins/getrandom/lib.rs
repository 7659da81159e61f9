//! Stands in for `getrandom`, which `zip` wants for encrypting and for temporary files. The library
//! does neither.

use std::io::{ErrorKind, Result};

pub fn fill(_: &mut [u8]) -> Result<()> {
    Err(ErrorKind::Unsupported.into())
}

pub fn u64() -> Result<u64> {
    Err(ErrorKind::Unsupported.into())
}

//! Stands in for `web-time`, with which `cfb` dates the files that it writes. The library writes none.

pub use std::time::*;

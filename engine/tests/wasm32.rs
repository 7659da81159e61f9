//! The back ends' tests, for WebAssembly. A test program there takes no arguments, so no filter
//! can pick them from among the tests that need threads or files.
#![cfg(target_family = "wasm")]
#![allow(dead_code, unused_imports, unreachable_pub, reason = "the modules serve other crates")]
#![allow(clippy::disallowed_methods, reason = "random cases need not be the same everywhere")]

#[path = "search/brute_force.rs"]
mod brute_force;
#[path = "search/common.rs"]
mod common;
#[path = "../src/words/kernel/mod.rs"]
mod kernel;

/// All that the kernel needs of the engine.
mod problem {
    pub(crate) use crossgrain_engine::Error;
}

#[test]
fn the_vector_back_end_is_among_those_tested() {
    assert_eq!(kernel::Simd::available()[0].name(), "simd128");
    assert_eq!(crossgrain_engine::Simd::available()[0].name(), "simd128");
}

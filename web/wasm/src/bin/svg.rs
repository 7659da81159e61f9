//! The module that shows pictures. It has the renderer and its fonts, and no kind.
#![no_main]

use crossgrain_web::{Picture, host};

#[expect(unsafe_code, reason = "the host calls it by name")]
#[unsafe(no_mangle)]
extern "C" fn call(length: usize) {
    host::serve(length, |picture: Picture| picture.svg());
}

//! All that passes between a module and JavaScript.

use std::time::Duration;

use crossgrain::{Cancel, Error, Input, Instant, word_list};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::wording::spell;

#[expect(unsafe_code, reason = "declaring an import is unsafe")]
mod imports {
    // SAFETY: the host reads only the ranges that it is given, and writes only in `take`.
    #[link(wasm_import_module = "host")]
    unsafe extern "C" {
        /// Milliseconds since some fixed moment.
        pub(super) safe fn now() -> f64;
        pub(super) safe fn should_stop() -> bool;
        /// Makes the file of that name ready to be taken. Gives its length, or -1 if there is none.
        pub(super) safe fn open(name: *const u8, length: usize, is_builtin: bool) -> f64;
        /// Copies out the call, or the file that was last opened.
        pub(super) safe fn take(bytes: *mut u8, length: usize);
        /// Sets the `bytes` of the next message.
        pub(super) safe fn attach(bytes: *const u8, length: usize);
        pub(super) safe fn send(json: *const u8, length: usize);
    }
}

/// Reads a call of `length` bytes, and sends its answer or its error.
pub fn serve<C: DeserializeOwned>(length: usize, answer: fn(C) -> Result<Value, Error>) {
    Instant::set_clock(|| Duration::from_secs_f64(imports::now() / 1000.0));
    word_list::set_builtin_reader(read_builtin);
    // A panic ends in a trap, which has no message of its own.
    std::panic::set_hook(Box::new(|panic| send("panic", panic.to_string().into())));
    let call = serde_json::from_slice(&take(length));
    match call.map_err(|error| Error::Usage(format!("bad call: {error}"))).and_then(answer) {
        Ok(value) => send("answer", value),
        Err(error) => send("error", spell(&error.to_string()).into()),
    }
}

/// A switch that the host triggers.
pub(crate) fn cancel() -> Cancel {
    Cancel::polling(|| imports::should_stop())
}

/// One of the files that came with the call.
pub(crate) fn open(name: &str) -> Result<Input, Error> {
    let length = imports::open(name.as_ptr(), name.len(), false);
    if length < 0.0 {
        Err(Error::in_file(name, "no such file was given"))
    } else if length > Input::MAX_BYTES as f64 {
        Err(Error::in_file(name, format!("it holds more than {} MiB", Input::MAX_BYTES >> 20)))
    } else {
        Ok(Input::new(name, take(length as usize)))
    }
}

/// If the host has not yet downloaded the file, this ends the module, and the host calls anew.
fn read_builtin(name: &str) -> String {
    let length = imports::open(name.as_ptr(), name.len(), true);
    if length < 0.0 {
        send("needs_builtin", name.into());
        std::process::abort();
    }
    String::from_utf8(take(length as usize)).expect("the built-in files are UTF-8")
}

pub(crate) fn attach(bytes: &[u8]) {
    imports::attach(bytes.as_ptr(), bytes.len());
}

pub(crate) fn send(message_type: &str, value: Value) {
    let json = json!({"type": message_type, "value": value}).to_string();
    imports::send(json.as_ptr(), json.len());
}

fn take(length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    imports::take(bytes.as_mut_ptr(), length);
    bytes
}

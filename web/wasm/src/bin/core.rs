//! The module that every page loads: all the kinds, and no renderer.
#![no_main]

use crossgrain::{Error, session};
use crossgrain_web::{EditorCall, Task, WordListRecipe, host, read_text};
use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Call {
    Kinds {},
    Run(Box<Task>),
    Load(WordListRecipe),
    Text(String),
    Editor(Box<EditorCall>),
}

fn answer(call: Call) -> Result<Value, Error> {
    match call {
        Call::Kinds {} => crossgrain::registry().kinds().iter().map(session::describe).collect(),
        Call::Run(task) => task.run(),
        Call::Load(list) => list.describe(),
        Call::Text(file) => read_text(&file),
        Call::Editor(call) => call.answer(),
    }
}

#[expect(unsafe_code, reason = "the host calls it by name")]
#[unsafe(no_mangle)]
extern "C" fn call(length: usize) {
    host::serve(length, answer);
}

//! A kind as JSON, for the front ends that are not written in Rust.

use crossgrain_engine::{Error, Feature, Kind, Meaning, Setting, SettingType};
use serde_json::{Value, json};

use super::operations::operations;

const FEATURES: [(&str, Feature); 9] = [
    ("search", Feature::Search),
    ("limit", Feature::Limit),
    ("listing", Feature::Listing),
    ("tree", Feature::Tree),
    ("scores", Feature::Scores),
    ("pictures", Feature::Pictures),
    ("letter_counts", Feature::LetterCounts),
    ("files", Feature::Files),
    ("levels", Feature::Levels),
];

/// A kind with its settings, operations and makers. It is no part of the API.
pub fn describe(kind: &Kind) -> Result<Value, Error> {
    let operations = operations(kind)?.into_iter().map(|(solver, operation)| {
        let features = FEATURES.iter().filter(|it| operation.has(it.1) && solver.info().has(it.1));
        json!({
            "name": operation.name,
            "summary": operation.summary,
            "settings": Value::from_iter(operation.settings.iter().map(describe_setting)),
            "features": Value::from_iter(features.map(|it| it.0)),
            "takes_puzzle": operation.takes_puzzle,
            "maker": solver.verb().map(|_| describe_solver(solver)),
            "file_is_optional": operation.file_is_optional,
            "shows_warnings": operation.shows_warnings,
        })
    });
    let mut description = describe_solver(kind);
    description["operations"] = operations.collect();
    description["maker"] = kind.maker().map(describe_solver).into();
    Ok(description)
}

fn describe_solver(solver: &Kind) -> Value {
    let info = solver.info();
    json!({
        "name": info.name,
        "summary": info.summary,
        "example": info.example,
        "settings": Value::from_iter(info.settings.iter().map(describe_setting)),
        "extensions": info.extensions,
        "answer_schema": info.answer_schema,
        "verb": solver.verb().map(|verb| verb.name),
    })
}

fn describe_setting(setting: &Setting) -> Value {
    let (value_type, placeholder, most) = match setting.value_type {
        SettingType::Number(most) => ("number", "N", most),
        SettingType::Text(placeholder) => ("text", placeholder, 0),
        SettingType::Texts(placeholder) => ("texts", placeholder, 0),
        _ => ("flag", "", 0),
    };
    let meaning = match setting.meaning {
        Meaning::File => "file",
        Meaning::WordList => "word_list",
        Meaning::Size => "size",
        _ => "plain",
    };
    json!({
        "name": setting.name,
        "value_type": value_type,
        "placeholder": placeholder,
        "most": most,
        "help": setting.help,
        "meaning": meaning,
    })
}

//! JSON Lines.

use serde_json::{Map, Value};

/// A whole line: its type first, and then the object `fields`.
pub(crate) fn line(line_type: &str, fields: Value) -> String {
    let mut line = Map::from_iter([("type".to_owned(), line_type.into())]);
    if let Value::Object(fields) = fields {
        line.extend(fields);
    }
    Value::Object(line).to_string() + "\n"
}

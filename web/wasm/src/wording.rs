//! The library's messages, as a page shows them.

use crossgrain::session::{Mention, respell};

/// Names each setting and operation as its control is labelled.
pub(crate) fn spell(message: &str) -> String {
    respell(message, |mention| match mention {
        Mention::Setting(name, None) | Mention::Operation(name) => label(name),
        Mention::Setting(name, Some(value)) => format!("{} as {value}", label(name)),
    })
}

pub(crate) fn spell_all(messages: &[String]) -> Vec<String> {
    messages.iter().map(|message| spell(message)).collect()
}

/// `per_page` gives “Per page”.
fn label(name: &str) -> String {
    let (first, rest) = name.split_at_checked(1).unwrap_or(("", name));
    format!("“{}{}”", first.to_uppercase(), rest.replace('_', " "))
}

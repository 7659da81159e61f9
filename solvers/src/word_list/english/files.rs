//! The two built-in files. A program holds them, but in a browser the host gives them when they are
//! first needed, so that a page which uses neither does not download them.

#[cfg(all(target_family = "wasm", target_os = "unknown"))]
static READER: std::sync::OnceLock<fn(&str) -> String> = std::sync::OnceLock::new();

/// Says how to read a file of `solvers/english/`, by name. Only the first call counts.
#[cfg(all(target_family = "wasm", target_os = "unknown"))]
pub fn set_builtin_reader(read: fn(&str) -> String) {
    READER.get_or_init(|| read);
}

#[cfg(all(target_family = "wasm", target_os = "unknown"))]
macro_rules! text_of {
    ($name:literal) => {{
        static TEXT: std::sync::OnceLock<String> = std::sync::OnceLock::new();
        let read = READER.get().expect("the host must first call `set_builtin_reader`");
        TEXT.get_or_init(|| read($name))
    }};
}

#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
macro_rules! text_of {
    ($name:literal) => {{
        static TEXT: &str = include_str!(concat!("../../../english/", $name));
        TEXT
    }};
}

/// The built-in list: `spelling;score`.
pub(crate) fn entries() -> &'static str {
    text_of!("english.dict")
}

/// Single words: `word;rarity;lemmas;parts;dialect`, with empty fields left off the end. A word has a
/// rarity if it is common enough to be looked for inside a phrase: ten times the negative decimal
/// logarithm of its share of running text.
pub(super) fn words() -> &'static str {
    text_of!("base-words.txt")
}

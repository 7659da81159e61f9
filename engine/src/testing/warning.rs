//! Telling a test's author what was left unchecked.

use std::io::{self, Write};

#[cfg(test)]
thread_local! {
    /// The kit's own tests read their warnings here.
    pub(super) static WARNINGS: std::cell::RefCell<Vec<String>> = const { std::cell::RefCell::new(Vec::new()) };
}

pub(super) fn warn(message: String) {
    if cfg!(not(test)) {
        // The test harness would hide what `eprintln!` prints in a test that passes.
        let _ = writeln!(io::stderr(), "warning: {message}");
    }
    #[cfg(test)]
    WARNINGS.with_borrow_mut(|warnings| warnings.push(message));
}

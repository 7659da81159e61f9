//! Ctrl-C.

use std::time::{Duration, Instant};

use crossgrain::Cancel;

use crate::exit::Exit;

/// One interrupt may arrive twice, sent to both the process and its group.
const ECHO: Duration = Duration::from_secs(1);

/// Makes Ctrl-C trigger `cancel`. A later one ends the process, in case it is stuck on a file.
pub(crate) fn cancel_on_interrupt(cancel: &Cancel) {
    let cancel = cancel.clone();
    let mut first = None;
    // If this fails, Ctrl-C still ends the process, only with no summary.
    let _ = ctrlc::set_handler(move || {
        cancel.trigger();
        if first.get_or_insert_with(Instant::now).elapsed() > ECHO {
            std::process::exit(Exit::Stopped as i32);
        }
    });
}

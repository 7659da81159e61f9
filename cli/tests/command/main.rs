//! The command, run as a user runs it. The ignored tests read published puzzles from a folder
//! beside the repository: `cargo test -p crossgrain-cli --test command -- --ignored`.

mod addresses;
mod bad_input;
mod batches;
mod books;
mod common;
mod constructing;
mod contest;
mod control_codes;
mod crossword;
mod crossword_make;
mod design;
mod edits;
mod enumerations;
mod environment;
mod every_verb;
mod failed_writes;
mod formats;
mod good_fills;
mod guide;
#[cfg(unix)]
mod interrupts;
mod making;
mod near_repeats;
mod output_file;
mod pictures;
mod released;
mod released_files;
mod scripts;
mod search;
mod shared;
mod shared_formats;
mod shares;
mod surface;
mod wordsearch;

//! The library through its API. The tests share one binary, as each binary costs a link.

mod crossword;
mod crossword_editor;
mod crossword_explain;
mod crossword_guesses;
mod crossword_near_repeats;
mod crossword_required;
mod crossword_rules;
mod foreign_files;
mod formats;
mod fuzz_findings;
mod limits;
mod lists;
mod logic_puzzles;
mod made_from_answers;
mod making;
mod messy_input;
mod readers;
mod scripts;
mod session;
mod stopping;
mod text_grid;
mod wordsearch;
mod wordsearch_make;

//! A made crossword as a picture. With no clues it is drawn as a fill-in puzzle.

use std::ops::ControlFlow;

use crossgrain_engine::drawing::{Layout, List};
use crossgrain_engine::{DrawOptions, Drawing, Options};

use super::answer::{Made, alphabetical};
use super::links::length;
use crate::kinds::crossword::Crossword;
use crate::roster::Entry;
use crate::word_list::WordList;

const RULES: &str = "Fit every word of the list into the grid, across or down, one letter to a \
    square. Each word is used once, and any letters that are given are a start.";

/// The limit on all the searches for a second solution, together.
const NODES_FOR_GIVENS: u64 = 20_000;

impl Made {
    /// The puzzle and its solution. With no clues it is a fill-in: the words are listed by length,
    /// and letters are given until they fit in only one way.
    pub fn draw(&self, options: &DrawOptions) -> Drawing {
        let Made { maker, crossword } = self;
        let mut drawing = crossword.draw(options);
        // The warnings are of missing clues, but words with no clue are listed on the sheet.
        drawing.warnings.clear();
        if maker.has_clues() || !matches!(options.layout, Layout::Both | Layout::Puzzle) {
            return drawing;
        }
        let mut entries = alphabetical(maker.roster.entries().iter());
        entries.sort_by_key(|entry| length(entry));
        let groups = || entries.chunk_by(|one, other| length(one) == length(other));
        let list = |group: &[&Entry]| {
            List::new(format!("{} letters", length(group[0])))
                .words(group.iter().map(|entry| entry.spelling()))
        };
        let sheet = &mut drawing.sheets[0];
        sheet.notes = "Fit all the words into the grid.".to_owned();
        sheet.lists = groups().map(list).collect();
        let has_a_start = groups().any(|group| group.len() == 1);
        let words = WordList::from_iter(maker.roster.entries().iter().map(Entry::spelling));
        let words = words.with_folding(&maker.roster.folding).unwrap_or(words);
        let givens = givens(crossword, &words, has_a_start);
        let tiles = sheet.board.iter_mut().flat_map(|board| &mut board.tiles);
        for (tile, square) in tiles.zip(givens.grid.cells()) {
            tile.number = None;
            square.letters().unwrap_or_default().clone_into(&mut tile.text);
        }
        drawing.rules(RULES)
    }
}

/// The grid of a fill-in: empty, but for letters that are given to make `key` the only solution.
///
/// It searches for a second fill, gives the first letter in which that differs, and repeats. A word
/// that is alone in its length gives the solver a start; with none, a longest word is given whole.
fn givens(key: &Crossword, words: &WordList, has_a_start: bool) -> Crossword {
    let start = match key.slots.iter().max_by_key(|slot| slot.length()) {
        Some(longest) if !has_a_start && key.slots.len() > 2 => &longest.squares[..],
        _ => &[],
    };
    let solution = key.grid.cells();
    let mut puzzle = key.without_letters((0..solution.len()).filter(|at| !start.contains(at)));
    let mut nodes_left = NODES_FOR_GIVENS;
    loop {
        let (options, mut difference) = (Options::new().work_limit(nodes_left), None);
        let searched = puzzle.filler(words).for_each(&options, |fill| {
            difference = fill.grid.cells().iter().zip(solution).position(|(a, b)| a != b);
            if difference.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        let (Some(at), Ok(summary)) = (difference, searched) else { return puzzle };
        puzzle.grid.cells_mut()[at] = solution[at].clone();
        nodes_left = nodes_left.saturating_sub(summary.nodes);
    }
}

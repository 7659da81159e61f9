//! The rules of a criss-cross crossword, on rows of text, with none of the product's code.

use std::collections::{BTreeMap, BTreeSet};

type Letters = BTreeMap<(i32, i32), char>;

/// Whether the runs of two or more letters are just `words`, and all the letters are connected.
pub(crate) fn is_crossword(rows: &str, words: &[String]) -> bool {
    let cells = (0..).zip(rows.lines()).flat_map(|(row, text)| {
        (0..).zip(text.chars()).map(move |(col, letter)| ((row, col), letter))
    });
    spells(&cells.filter(|&(_, letter)| letter != '#').collect(), words)
}

fn spells(letters: &Letters, words: &[String]) -> bool {
    let mut runs = Vec::new();
    for (&(row, col), (down, across)) in letters.keys().flat_map(|at| [(at, (0, 1)), (at, (1, 0))])
    {
        let letter = |steps: i32| letters.get(&(row + steps * down, col + steps * across));
        if letter(-1).is_none() && letter(1).is_some() {
            runs.push((0..).map_while(letter).collect::<String>());
        }
    }
    let mut words = words.to_vec();
    words.sort();
    runs.sort();
    let mut apart: BTreeSet<_> = letters.keys().copied().collect();
    let mut reached = Vec::from_iter(apart.pop_first());
    while let Some((row, col)) = reached.pop() {
        let around = [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)];
        reached.extend(around.into_iter().filter(|at| apart.remove(at)));
    }
    runs == words && apart.is_empty()
}

/// Tries every word in every place.
pub(crate) fn has_crossword(words: &[String], width: i32, height: i32) -> bool {
    extends(&Letters::new(), words, 0, width, height)
}

fn extends(letters: &Letters, words: &[String], next: usize, width: i32, height: i32) -> bool {
    let Some(word) = words.get(next) else { return spells(letters, words) };
    let starts = (0..height).flat_map(|row| (0..width).map(move |col| (row, col)));
    starts.flat_map(|start| [(start, (0, 1)), (start, (1, 0))]).any(
        |((row, col), (down, across))| {
            let cells = (0..)
                .zip(word.chars())
                .map(|(n, letter)| ((row + n * down, col + n * across), letter));
            let fits = |(at, letter): ((i32, i32), char)| {
                at.0 < height
                    && at.1 < width
                    && letters.get(&at).is_none_or(|&there| there == letter)
            };
            cells.clone().all(fits) && {
                let mut more = letters.clone();
                more.extend(cells);
                extends(&more, words, next + 1, width, height)
            }
        },
    )
}

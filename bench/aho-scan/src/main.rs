//! `aho-scan GRID LIST` counts the finds of a word search with a default aho-corasick automaton.
//!
//! Both files are ASCII in one case, the grid is a rectangle, and the list has no repeats.

use std::{env, error::Error, fs};

use aho_corasick::AhoCorasick;

/// Row and column steps. Each line is also read backwards, which makes eight directions.
const STEPS: [(isize, isize); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let [grid, list] = &arguments[..] else {
        return Err("usage: aho-scan GRID LIST".into());
    };
    let (grid, list) = (fs::read_to_string(grid)?, fs::read_to_string(list)?);
    let rows: Vec<&[u8]> = grid.lines().map(str::as_bytes).collect();
    let words: Vec<&str> = list.lines().collect();
    let automaton = AhoCorasick::new(&words)?;
    // A palindrome is one find, so it counts forwards only.
    let counts_backwards: Vec<bool> =
        words.iter().map(|word| !word.bytes().eq(word.bytes().rev())).collect();

    let letter = |row: isize, col: isize| {
        rows.get(usize::try_from(row).ok()?)?.get(usize::try_from(col).ok()?)
    };
    let (height, width) = (rows.len() as isize, rows.first().map_or(0, |row| row.len()) as isize);
    let mut finds = 0;
    let mut line: Vec<u8> = Vec::new();
    for (down, across) in STEPS {
        let cells = (0..height).flat_map(|row| (0..width).map(move |col| (row, col)));
        for (row, col) in cells.filter(|&(row, col)| letter(row - down, col - across).is_none()) {
            line.clear();
            line.extend((0..).map_while(|i| letter(row + i * down, col + i * across)));
            finds += automaton.find_overlapping_iter(&line).count();
            line.reverse();
            finds += automaton
                .find_overlapping_iter(&line)
                .filter(|find| counts_backwards[find.pattern()])
                .count();
        }
    }
    println!("{finds}");
    Ok(())
}

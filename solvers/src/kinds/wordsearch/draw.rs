//! Word searches as pictures, and in colour on a terminal.

use crossgrain_engine::drawing::{Board, Ground, List, Sheet, Tile};
use crossgrain_engine::{DrawOptions, Drawing};

use super::finds::{Find, Finds};
use super::grid::LetterGrid;
use super::puzzle::WordSearch;
use crate::grid::Grid;

pub(super) const RULES: &str = "Find every word of the list in the grid, and ring it. A word runs in a \
    straight line, with any spaces left out, and words may share letters.";

/// The ANSI code for black on green.
const FOUND: &str = "\x1b[30;42m";
const PLAIN: &str = "\x1b[0m";
/// The largest grid that is highlighted. A larger one would wrap or scroll away on a terminal.
const MAX_SIDE_SHOWN: usize = 100;
/// If more words than this were not found, the list is a dictionary, and they are not listed.
const MAX_MISSING_LISTED: usize = 200;

/// The grid with the words that are in it, and then with each find ringed.
pub(super) fn picture(puzzle: &WordSearch, finds: &Finds, options: &DrawOptions) -> Drawing {
    let board = board(&puzzle.grid);
    let ringed = ringed(&board, finds.iter());

    let mut words: Vec<&str> = finds.iter().map(|find| find.word()).collect();
    words.sort_unstable();
    words.dedup();
    words.sort_by_cached_key(|word| word.to_lowercase());
    let words = List::new("Words").words(words);
    let missing = Some(finds.missing()).filter(|missing| missing.len() <= MAX_MISSING_LISTED);
    let missing = List::new("Not found").words(missing.unwrap_or_default());

    let sheet = Sheet::new(puzzle.title()).subtitle(puzzle.author());
    let solution = sheet.clone().notes("Solution").board(ringed).list(words.clone());
    let unsolved = sheet.board(board).list(words);
    Drawing::of_puzzle(unsolved, solution.list(missing), options).rules(RULES)
}

pub(super) fn board(grid: &LetterGrid) -> Board {
    let tile = |row, col| match grid.get(row, col).unwrap_or_default() {
        "#" | "." => Tile::new("").ground(Ground::Outside),
        letter => Tile::new(letter),
    };
    Board::new(grid.width(), grid.height(), tile).unruled().right_to_left(grid.is_right_to_left())
}

/// `board` with a ring round each find.
pub(super) fn ringed<'a>(board: &Board, finds: impl Iterator<Item = Find<'a>>) -> Board {
    finds.fold(board.clone(), |board, find| board.ring(find.start(), find.end()))
}

/// The grid with the finds in colour, and then the finds as text.
pub(super) fn highlight(puzzle: &WordSearch, finds: &Finds) -> String {
    let grid = &puzzle.grid;
    if grid.width().max(grid.height()) > MAX_SIDE_SHOWN {
        return finds.to_string();
    }
    let mut is_found = Grid::filled(grid.width(), grid.height(), false);
    for place in finds.iter().flat_map(Find::cells) {
        is_found[place] = true;
    }
    let show = |row, col| {
        let letter = grid.get(row, col).unwrap_or_default();
        if is_found[(row, col)] { format!("{FOUND}{letter}{PLAIN}") } else { letter.to_owned() }
    };
    let line = |row| (0..grid.width()).map(|col| show(row, col)).collect::<Vec<_>>().join(" ");
    format!("{}\n\n{finds}", (0..grid.height()).map(line).collect::<Vec<_>>().join("\n"))
}

impl Finds {
    /// The grid with the words that are in it, and then with each find ringed.
    pub fn draw(&self, options: &DrawOptions) -> Drawing {
        picture(&self.puzzle, self, options)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::word_list::WordList;

    #[test]
    fn finds_are_highlighted_on_the_grid() {
        let puzzle = WordSearch::parse("xxt\nxax\ncxx", &WordList::from_iter(["cat"])).unwrap();
        let shown = highlight(&puzzle, &puzzle.find()).replace(FOUND, "<").replace(PLAIN, ">");
        assert_eq!(shown, "X X <T>\nX <A> X\n<C> X X\n\nFound 'cat' at [2, 0] to [0, 2]\n");
    }
}

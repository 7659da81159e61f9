//! A British lattice, and a fill of it that uses every letter if it can.

use std::ops::ControlFlow;

use crossgrain_engine::{
    Assumptions, Brief, Budget, Cell, Error, Lexicon, Model, Options, Random, Solution,
};

use super::puzzle::BLOCK;
use crate::grid::Grid;
use crate::grid::blocks::Pattern;
use crate::making::Halt;

const SHORTEST: usize = 3;
const LONGEST: usize = 10;
pub(super) const LENGTHS: std::ops::RangeInclusive<usize> = SHORTEST..=LONGEST;

/// The most nodes in one search for a fill.
const NODES: u64 = 300;

/// The cells that are tried for a letter that the fill lacks.
const TRIES: usize = 12;

/// Entries run along every other row and column, from the first. Both sides must be odd.
pub(super) fn design(brief: &Brief, words: &Lexicon, random: &mut Random) -> Option<Pattern> {
    let places = (0..brief.width * brief.height).map(|at| (at / brief.width, at % brief.width));
    let open =
        Grid::new(brief.width, places.map(|(row, col)| row % 2 == 0 || col % 2 == 0).collect());
    // Without a few more blocks, a small lattice would always be the same.
    let white = open.cells().iter().filter(|&&is_white| is_white).count();
    let limits = (LONGEST.min(words.max_length()), white - open.cells().len() / 80 * 4);
    open.with_blocks(limits, brief.is_symmetric, random, |pattern| is_fair(pattern))
}

/// Whether each cell is in an entry, few entries are short, and none has two unchecked cells in a row.
fn is_fair(pattern: &Pattern) -> bool {
    let (mut entries, mut uses) = (pattern.white_runs(), pattern.map(|_| 0));
    entries.retain(|run| run.len() > 1);
    entries.iter().flatten().for_each(|&place| uses[place] += 1);
    let is_checked =
        |entry: &Vec<_>| entry.windows(2).all(|pair| pair.iter().any(|&place| uses[place] == 2));
    let has_crossings =
        |entry: &Vec<_>| entry.iter().filter(|&&place| uses[place] == 2).count() > 1;
    pattern.iter().all(|(place, &is_white)| !is_white || uses[place] > 0)
        && entries.iter().all(|it| it.len() >= SHORTEST && is_checked(it) && has_crossings(it))
        && 5 * entries.iter().filter(|entry| entry.len() == SHORTEST).count() <= entries.len()
}

/// The letters of a fill with different words, or `None` if a short search finds none.
pub(super) fn fill(
    pattern: &Pattern,
    words: &Lexicon,
    options: &Options,
) -> Result<Option<Grid<String>>, Error> {
    let (mut model, alphabet) = (Model::new(), words.alphabet());
    let grid = pattern.map(|&is_white| is_white.then(|| model.cell(&alphabet.all())));
    for entry in pattern.white_runs().iter().filter(|run| run.len() > 1) {
        model.slot(&Vec::from_iter(entry.iter().filter_map(|&place| grid[place])), words);
    }
    model.distinct_words();
    let cells = Vec::from_iter(grid.cells().iter().flatten().copied());
    let found = match pangram(&model, cells, words, &mut Budget::start(options)?) {
        Err(Halt::Failed(error)) => return Err(error),
        Err(Halt::Stopped(_)) | Ok(None) => return Ok(None),
        Ok(Some(found)) => found,
    };
    Ok(Some(grid.map(|cell| cell.map_or(BLOCK, |cell| alphabet.symbol(found[cell])).to_owned())))
}

/// Pins each letter to a cell, the rarest first: where the fill has it, or else where it can be had by
/// filling again. One that cannot be had is done without.
fn pangram(
    model: &Model,
    mut cells: Vec<Cell>,
    words: &Lexicon,
    budget: &mut Budget,
) -> Result<Option<Solution>, Halt> {
    let mut counts = vec![0_usize; words.alphabet().len()];
    words.iter().flat_map(|word| word.letters()).for_each(|letter| counts[letter] += 1);
    let mut letters = Vec::from_iter((0..counts.len()).filter(|&letter| counts[letter] > 0));
    letters.sort_by_key(|&letter| counts[letter]);

    let mut pins = Assumptions::new();
    let search = |pins: &Assumptions, budget: &mut Budget| -> Result<Option<Solution>, Halt> {
        let (mut search, mut found) = (model.search(&budget.options(NODES).limit(1))?, None);
        search.assume(pins.clone())?;
        let summary = search.for_each(|solution| {
            found = Some(solution.clone());
            ControlFlow::Break(())
        });
        budget.record(&summary, NODES)?;
        Ok(found)
    };
    let Some(mut found) = search(&pins, budget)? else { return Ok(None) };
    for letter in letters {
        budget.random().shuffle(&mut cells);
        let mut home = cells.iter().position(|&cell| found[cell] == letter);
        for (at, &cell) in cells.iter().enumerate().take(TRIES) {
            if home.is_none()
                && let Some(other) = search(&pins.clone().fix(cell, letter), budget)?
            {
                (found, home) = (other, Some(at));
            }
        }
        if let Some(at) = home {
            pins = pins.fix(cells.swap_remove(at), letter);
        }
    }
    Ok(Some(found))
}

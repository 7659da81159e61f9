//! The edits of blocks that might relax an unsatisfiable core: adding one, or moving some.
//!
//! An item is `None` for an edit that was made and found unfit, since that takes time too.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::kinds::crossword::grid::Square;
use crate::kinds::crossword::grid::rules::{BlockPattern, MIN_ENTRY_LENGTH};
use crate::kinds::crossword::{Crossword, Filler, Slot, Symmetry};

/// Rows and columns, from 0.
type Places = Vec<(usize, usize)>;

const STEPS: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// The longest bar of blocks that is moved as one.
const LONGEST_BAR: usize = 4;

/// Whether editing these squares of the file might spoil an excluded word that is typed there. The
/// rest of that word would then not be cleared, as it is in the grid that is tried.
pub(super) fn breaks_excluded_word(filler: &Filler, squares: &[usize]) -> bool {
    squares.iter().any(|square| filler.rules.edits.replaced.contains(square))
}

/// The edits that put a block in a blank square of the core, and in its partners if the grid has
/// a symmetry. Those that cut most slots of the core come first.
pub(super) fn additions(
    filler: &Filler,
    core: &[&Slot],
) -> impl Iterator<Item = Option<(Places, Filler)>> {
    let (crossword, grid) = (&filler.crossword, &filler.crossword.grid);
    let (before, named) = (crossword.block_pattern(), named_slots(filler));
    let symmetry = symmetry_of(filler);
    let orbit = move |at| symmetry.orbit(grid, at);
    let core_squares = || core.iter().flat_map(|slot| slot.squares.iter().copied());
    let in_core: BTreeSet<usize> = core_squares().collect();
    // Partners that are in the core make one edit, which is counted under the first.
    let mut slots_cut = BTreeMap::<usize, usize>::new();
    for square in core_squares() {
        let first = orbit(square).into_iter().filter(|other| in_core.contains(other)).min();
        *slots_cut.entry(first.unwrap_or(square)).or_default() += 1;
    }
    let mut squares: Vec<usize> = slots_cut.keys().copied().collect();
    squares.sort_by_cached_key(|square| Reverse(slots_cut[square]));
    let can_be_blocks = |squares: &Vec<usize>| {
        squares.iter().all(|&square| grid.cells()[square].is_blank())
            && !breaks_excluded_word(filler, squares)
    };
    squares.into_iter().map(orbit).filter(can_be_blocks).map(move |squares| {
        let places: Vec<_> = squares.into_iter().map(|square| grid.position(square)).collect();
        let blocked = crossword.with_blocks(&places).ok()?;
        (keeps_names(&blocked, &named) && is_no_worse(&blocked.block_pattern(), &before))
            .then(|| (places, filler.with_crossword(blocked)))
    })
}

/// The edits that slide a block at the end of a slot of the core, or a bar of blocks through it, by
/// one square, with its partners. Each gives the places that it empties and those that it blocks.
/// No typed entry changes.
pub(super) fn moves(
    filler: &Filler,
    core: &[&Slot],
) -> impl Iterator<Item = Option<([Places; 2], Filler)>> {
    let (crossword, grid) = (&filler.crossword, &filler.crossword.grid);
    let (before, named) = (crossword.block_pattern(), named_slots(filler));
    // An excluded word would be cleared otherwise in the changed grid.
    let slides =
        if filler.rules.edits.replaced.is_empty() { slides(filler, core) } else { Vec::new() };
    slides.into_iter().map(move |squares| {
        let [from, to] =
            squares.map(|it| Vec::from_iter(it.into_iter().map(|at| grid.position(at))));
        let moved = crossword.without_blocks(&from).ok()?.with_blocks(&to).ok()?;
        let after = moved.block_pattern();
        let is_kept =
            |(typed, _): (&Slot, String)| moved.slots.iter().any(|it| it.coincides(typed));
        let is_fit = keeps_names(&moved, &named)
            && is_no_worse(&after, &before)
            && after.pieces().len() <= before.pieces().len()
            && crossword.typed_entries().all(is_kept);
        is_fit.then(|| ([from, to], filler.with_crossword(moved)))
    })
}

/// The squares that each slide empties and blocks, the shortest slides first.
fn slides(filler: &Filler, core: &[&Slot]) -> Vec<[BTreeSet<usize>; 2]> {
    let (crossword, grid, symmetry) =
        (&filler.crossword, &filler.crossword.grid, symmetry_of(filler));
    let next = |square: usize, (down, across): (isize, isize)| {
        let (row, column) = grid.position(square);
        let place = (row.checked_add_signed(down)?, column.checked_add_signed(across)?);
        grid.get(place).map(|_| grid.index_of(place))
    };
    let is_block =
        |at: &usize| grid.cells()[*at] == Square::Block && !crossword.details.omitted.contains(at);
    let bar = |block: usize, (down, across): (isize, isize)| {
        let arm = move |step| std::iter::successors(Some(block), move |&at| next(at, step));
        let arms = [(down, across), (-down, -across)].map(|step| arm(step).take_while(is_block));
        BTreeSet::from_iter(arms.into_iter().flat_map(|arm| arm.take(LONGEST_BAR + 1)))
    };
    let with_partners = |squares: &BTreeSet<usize>| {
        BTreeSet::from_iter(squares.iter().flat_map(|&square| symmetry.orbit(grid, square)))
    };
    let ends = core.iter().flat_map(|slot| [slot.squares[0], slot.squares[slot.length() - 1]]);
    let blocks = ends.flat_map(|end| STEPS.into_iter().filter_map(move |step| next(end, step)));
    let mut slides = BTreeSet::new();
    for block in BTreeSet::from_iter(blocks.filter(is_block)) {
        let bars = [BTreeSet::from([block]), bar(block, STEPS[0]), bar(block, STEPS[1])];
        for (bar, step) in bars.iter().flat_map(|bar| STEPS.map(|step| (bar, step))) {
            let Some(slid) = bar.iter().map(|&square| next(square, step)).collect() else {
                continue;
            };
            let (old, new) = (with_partners(bar), with_partners(&slid));
            let (from, to) = (&old - &new, &new - &old);
            let can_move =
                from.iter().all(is_block) && to.iter().all(|&at| grid.cells()[at].is_blank());
            if bar.len() <= LONGEST_BAR && can_move && from.len() == to.len() && !to.is_empty() {
                slides.insert((to.len(), [from, to]));
            }
        }
    }
    slides.into_iter().map(|(_, slide)| slide).collect()
}

fn symmetry_of(filler: &Filler) -> Symmetry {
    filler.rules.edits.symmetry.unwrap_or_else(|| filler.crossword.symmetry())
}

fn keeps_names(changed: &Crossword, named: &[&Slot]) -> bool {
    named.iter().all(|&slot| changed.find_slot(slot.name) == Some(slot))
}

/// The slots that a rule or an edit names. A block must not cut or renumber one.
fn named_slots(filler: &Filler) -> Vec<&Slot> {
    let (crossword, rules) = (&filler.crossword, &filler.rules);
    let ruled: BTreeSet<_> = rules.named_slots().map(Slot::origin).collect();
    let edited = BTreeSet::from_iter(&rules.edits.named);
    let is_named = |slot: &&Slot| ruled.contains(&slot.origin()) || edited.contains(&slot.name);
    crossword.slots.iter().filter(is_named).collect()
}

/// Whether new blocks keep the rules on short entries and unchecked squares, as far as the grid
/// kept them before. A square that they leave in no slot would not be filled at all.
fn is_no_worse(after: &BlockPattern, before: &BlockPattern) -> bool {
    let shortest = |pattern: &BlockPattern| pattern.slots.iter().map(Slot::length).min();
    let has = |pattern: &BlockPattern, fault| pattern.slots_with(fault).next().is_some();
    let mut faults = before.style().checking_faults().iter();
    shortest(after).unwrap_or(0) >= shortest(before).unwrap_or(0).min(MIN_ENTRY_LENGTH)
        && faults.all(|&fault| has(before, fault) || !has(after, fault))
        && after.isolated_squares().is_subset(&before.isolated_squares())
}

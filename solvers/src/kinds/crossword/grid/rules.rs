//! The rules of a well-made grid, which concern only its blocks and bars.
//!
//! A grid is symmetric, is in one piece, and has no entry under three squares. A square is
//! *checked* if it is in two entries, and the grid's [`Style`] says how many must be.

use std::collections::BTreeSet;

use super::slot::{self, Bar, Direction, Slot};
use super::symmetry::Symmetry;
use crate::grid::Grid;

/// The fewest squares that an editor accepts in an entry.
pub(crate) const MIN_ENTRY_LENGTH: usize = 3;

/// The tradition that a grid follows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Style {
    /// Every square is checked.
    American,
    /// A British grid of blocks, in which every other square of an entry is checked.
    Lattice,
    /// Bars end the entries, and a few squares of each are unchecked.
    Barred,
    /// Entries cross here and there, as in a criss-cross. It has no rules of its own, so is held to
    /// the American ones.
    Freeform,
}

/// A way in which an entry has too few checked squares.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum CheckingFault {
    AnyUnchecked,
    /// The half is rounded down, as most British papers allow two of five and seven of fifteen.
    UnderHalfChecked,
    TwoUncheckedAtAnEnd,
    ThreeUncheckedInARow,
}

/// Where a grid's blocks are, and the slots that its blocks and bars leave.
pub(crate) struct BlockPattern {
    pub(crate) blocks: Grid<bool>,
    pub(crate) slots: Vec<Slot>,
}

impl Style {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::American => "american",
            Self::Lattice => "lattice",
            Self::Barred => "barred",
            Self::Freeform => "freeform",
        }
    }

    /// What no entry may have in this style.
    pub(crate) fn checking_faults(self) -> &'static [CheckingFault] {
        use CheckingFault::*;
        match self {
            Self::American | Self::Freeform => &[AnyUnchecked],
            Self::Lattice | Self::Barred => {
                &[UnderHalfChecked, TwoUncheckedAtAnEnd, ThreeUncheckedInARow]
            }
        }
    }
}

impl CheckingFault {
    /// Whether an entry has it, given whether each of its squares is checked.
    fn is_in(self, is_checked: &[bool]) -> bool {
        match self {
            Self::AnyUnchecked => is_checked.contains(&false),
            Self::UnderHalfChecked => {
                is_checked.iter().filter(|&&checked| checked).count() < is_checked.len() / 2
            }
            Self::TwoUncheckedAtAnEnd => {
                is_checked.starts_with(&[false; 2]) || is_checked.ends_with(&[false; 2])
            }
            Self::ThreeUncheckedInARow => is_checked.windows(3).any(|run| run == [false; 3]),
        }
    }
}

impl BlockPattern {
    /// The slots are the runs of two or more squares between blocks and bars, in order of number.
    pub(crate) fn new(blocks: Grid<bool>, bars: &BTreeSet<Bar>) -> Self {
        let [across, down] = blocks.runs(|&is_block| !is_block);
        let mut runs: Vec<(Direction, Vec<usize>)> = Vec::new();
        for (direction, between_blocks) in [(Direction::Across, across), (Direction::Down, down)] {
            let has_bar = |&(row, col): &_| bars.contains(&Bar { row, col, direction });
            let pieces = between_blocks.iter().flat_map(|run| run.split_inclusive(has_bar));
            for piece in pieces.filter(|piece| piece.len() >= 2) {
                runs.push((direction, piece.iter().map(|&place| blocks.index_of(place)).collect()));
            }
        }
        runs.sort_by_key(|(direction, squares)| (squares[0], *direction));
        Self { slots: slot::number(&blocks, runs), blocks }
    }

    /// The most usual symmetry that both the blocks and the bars have. A quarter turn counts only
    /// with no mirror, as in a pinwheel: a plain grid, such as an open one, has it by chance.
    pub(crate) fn symmetry(&self) -> Symmetry {
        // The bars are symmetric if the partners of any two neighbours are neighbours too.
        let neighbours = self.neighbours();
        let bars_have = |symmetry: Symmetry| {
            let partner = |square| symmetry.partner(&self.blocks, square);
            let mut pairs = self.slots.iter().flat_map(|slot| slot.squares.windows(2));
            pairs.all(|pair| neighbours[partner(pair[0])].contains(&partner(pair[1])))
        };
        let has = |symmetry| self.blocks_have(symmetry) && bars_have(symmetry);
        match Symmetry::MIRRORS.into_iter().find(|&mirror| has(mirror)) {
            None if has(Symmetry::QuarterTurn) => Symmetry::QuarterTurn,
            _ if has(Symmetry::HalfTurn) => Symmetry::HalfTurn,
            mirror => mirror.unwrap_or(Symmetry::None),
        }
    }

    /// Whether the blocks are symmetric, whatever the bars are.
    pub(crate) fn blocks_have(&self, symmetry: Symmetry) -> bool {
        let is_block = self.blocks.cells();
        let matches = |square| is_block[square] == is_block[symmetry.partner(&self.blocks, square)];
        symmetry.suits(&self.blocks) && (0..is_block.len()).all(matches)
    }

    /// The style that most of the grid follows, so that a stray fault or bar does not change it.
    pub(crate) fn style(&self) -> Style {
        let checking = self.checking();
        let most = |test: fn(&[bool]) -> bool| {
            2 * checking.iter().filter(|is_checked| test(is_checked)).count() > checking.len()
        };
        let alternates =
            |is_checked: &[bool]| is_checked.windows(3).any(|run| run == [true, false, true]);
        let blocks = self.blocks.cells().iter().filter(|&&is_block| is_block).count();
        if self.bar_count() > blocks {
            Style::Barred
        } else if blocks > 1 && most(alternates) {
            Style::Lattice
        } else if most(|is_checked| is_checked.contains(&false)) {
            Style::Freeform
        } else {
            Style::American
        }
    }

    /// The slots that have this fault.
    pub(crate) fn slots_with(&self, fault: CheckingFault) -> impl Iterator<Item = &Slot> {
        let slots = self.slots.iter().zip(self.checking());
        slots.filter(move |(_, is_checked)| fault.is_in(is_checked)).map(|(slot, _)| slot)
    }

    /// For each slot, whether each of its squares is checked.
    fn checking(&self) -> Vec<Vec<bool>> {
        let unchecked = self.unchecked_squares();
        let of_slot = |slot: &Slot| slot.squares.iter().map(|at| !unchecked.contains(at)).collect();
        self.slots.iter().map(of_slot).collect()
    }

    /// The number of places where two squares touch and no slot runs from one to the other.
    fn bar_count(&self) -> usize {
        let runs = self.blocks.runs(|&is_block| !is_block);
        let touching: usize = runs.iter().flatten().map(|run| run.len() - 1).sum();
        touching.saturating_sub(self.slots.iter().map(|slot| slot.length() - 1).sum())
    }

    /// The slots that are under [`MIN_ENTRY_LENGTH`].
    pub(crate) fn short_slots(&self) -> impl Iterator<Item = &Slot> {
        self.slots.iter().filter(|slot| slot.length() < MIN_ENTRY_LENGTH)
    }

    /// The squares, blocks aside, that are not in two slots.
    fn unchecked_squares(&self) -> BTreeSet<usize> {
        self.squares_in_fewer_slots_than(2)
    }

    /// The squares, blocks aside, that are in no slot.
    pub(crate) fn isolated_squares(&self) -> BTreeSet<usize> {
        self.squares_in_fewer_slots_than(1)
    }

    /// The first square of each connected component, in reading order, by flood fill.
    pub(crate) fn pieces(&self) -> Vec<usize> {
        let (neighbours, mut is_done) = (self.neighbours(), self.blocks.cells().to_vec());
        let mut firsts = Vec::new();
        for first in 0..is_done.len() {
            if is_done[first] {
                continue;
            }
            firsts.push(first);
            let mut waiting = vec![first];
            while let Some(square) = waiting.pop() {
                is_done[square] = true;
                waiting.extend(neighbours[square].iter().filter(|&&next| !is_done[next]));
            }
        }
        firsts
    }

    /// For each square, the squares just before and after it in any slot.
    pub(crate) fn neighbours(&self) -> Vec<Vec<usize>> {
        let mut neighbours = vec![Vec::new(); self.blocks.cells().len()];
        for pair in self.slots.iter().flat_map(|slot| slot.squares.windows(2)) {
            neighbours[pair[0]].push(pair[1]);
            neighbours[pair[1]].push(pair[0]);
        }
        neighbours
    }

    fn squares_in_fewer_slots_than(&self, limit: usize) -> BTreeSet<usize> {
        let is_block = self.blocks.cells();
        let mut counts = vec![0; is_block.len()];
        self.slots.iter().flat_map(|slot| &slot.squares).for_each(|&square| counts[square] += 1);
        (0..counts.len()).filter(|&square| !is_block[square] && counts[square] < limit).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `/` ends a row.
    fn pattern(rows: &str, bars: &[Bar]) -> BlockPattern {
        let blocks = rows.chars().filter(|&mark| mark != '/').map(|mark| mark == '#');
        let width = rows.find('/').unwrap_or(rows.len());
        BlockPattern::new(Grid::new(width, blocks.collect()), &bars.iter().copied().collect())
    }

    #[test]
    fn each_symmetry_is_named() {
        for (rows, name) in [
            ("#../.../..#", Some("rotational")),
            ("#.#/.../...", Some("left-right")),
            ("#../.../#..", Some("top-bottom")),
            ("..#/.../...", Some("diagonal")),
            ("#../.../...", Some("diagonal")),
            ("#.../....", None),
            ("#...", None),
        ] {
            assert_eq!(pattern(rows, &[]).symmetry().family(), name, "{rows}");
        }
    }

    #[test]
    fn bars_count_towards_symmetry() {
        let bars = [Bar::new(0, 0, Direction::Across), Bar::new(2, 2, Direction::Across)];
        assert_eq!(pattern("..../..../....", &bars).symmetry(), Symmetry::HalfTurn);
        let lopsided = pattern("..../..../....", &bars[..1]);
        assert!(lopsided.symmetry() == Symmetry::None && lopsided.blocks_have(Symmetry::HalfTurn));
    }

    #[test]
    fn a_grid_has_the_style_of_most_of_its_entries() {
        for (rows, style) in [
            ("#..../...../...../...../....#", Style::American),
            ("#..../...../...../....#/.....", Style::American),
            ("...../.#.#./...../.#.#./.....", Style::Lattice),
            ("#.#.#/...../#.#.#/...../#.#.#", Style::Lattice),
            ("......../.#.##.#./......../.#.##.#./........", Style::Lattice),
            ("...../##.##/##.##/##...", Style::Freeform),
        ] {
            assert_eq!(pattern(rows, &[]).style(), style, "{rows}");
        }
        let bar = [Bar::new(1, 0, Direction::Across)];
        assert_eq!(pattern("..../..../..../....", &bar).style(), Style::Barred);
        assert_eq!(pattern("#.../..../..../...#", &bar).style(), Style::American);
    }

    #[test]
    fn a_lattice_allows_what_british_papers_do() {
        use CheckingFault::*;
        for (entry, expected) in [
            ("x.x.x", &[][..]),
            (".x.x.", &[]),
            ("x.x..x.x", &[]),
            (".x..x.", &[UnderHalfChecked]),
            ("..x.x", &[TwoUncheckedAtAnEnd]),
            ("x.x..", &[TwoUncheckedAtAnEnd]),
            ("x.x...x", &[ThreeUncheckedInARow]),
        ] {
            let is_checked: Vec<bool> = entry.chars().map(|mark| mark == 'x').collect();
            let mut faults = Style::Lattice.checking_faults().to_vec();
            faults.retain(|fault| fault.is_in(&is_checked));
            assert_eq!(faults, expected, "{entry}");
        }
    }

    #[test]
    fn faults_are_found_where_they_are() {
        let faulty = pattern("...#./...##", &[]);
        assert_eq!(faulty.pieces(), [0, 4]);
        assert_eq!(faulty.isolated_squares(), BTreeSet::from([4]));
        assert_eq!(faulty.short_slots().count(), 3);
        assert_eq!(pattern(".../.#./...", &[]).unchecked_squares(), BTreeSet::from([1, 3, 5, 7]));
    }
}

//! A designer's request, checked and with its defaults worked out.

use std::collections::BTreeSet;

use crossgrain_engine::Error;

use super::pattern::MAX_SIDE;
use super::puzzle::{Designer, Pin};
use super::sketch::{Clash, Sketch};
use super::theme::{self, Group, Partner, ThemeEntry};
use crate::grid::Grid;
use crate::kinds::crossword::fill::model::GOOD_SCORE;
use crate::kinds::crossword::grid::Square;
use crate::kinds::crossword::grid::rules::MIN_ENTRY_LENGTH;
use crate::kinds::crossword::{Crossword, Direction, Filler, Symmetry};
use crate::text::wording::series;

/// A shorter theme entry is a revealer that no solver takes as a sign of the others' length.
pub(super) const MIN_THEME_LENGTH: usize = 7;

#[derive(Debug, Clone)]
pub(super) struct Brief {
    /// Its crossword is the grid to start from, at the size asked for.
    pub(super) filler: Filler,
    pub(super) floor: u16,
    pub(super) theme: Vec<ThemeEntry>,
    /// Those that a design may have, the best first.
    pub(super) symmetries: Vec<Symmetry>,
    pub(super) is_british: bool,
    /// There is no theme, or its entries are only seeds.
    pub(super) is_themeless: bool,
    pub(super) allows_down: bool,
    /// What no design may exceed.
    pub(super) most: Limits,
    /// What a design exceeds only if a long search finds none that does not.
    pub(super) usual: Limits,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Limits {
    pub(super) words: usize,
    pub(super) blocks: usize,
    pub(super) threes: usize,
}

impl Brief {
    pub(super) fn new(designer: &Designer) -> Result<Self, Error> {
        let filler = designer.filler.with_crossword(starting_grid(designer)?);
        let theme = theme_entries(designer, &filler.crossword)?;
        let is_themeless =
            designer.is_themeless || theme.is_empty() && typed_theme(&filler).is_none();
        let (most, usual) = limits(designer, filler.crossword.grid.cells().len(), is_themeless);
        let mut brief = Self {
            floor: floor(&filler),
            filler,
            theme,
            symmetries: Vec::new(),
            is_british: designer.is_british,
            is_themeless,
            allows_down: designer.allows_down || designer.is_british,
            most,
            usual,
        };
        brief.symmetries = match designer.symmetry {
            Some(symmetry) => {
                symmetry.check(&brief.filler.crossword.grid).map(|()| vec![symmetry])?
            }
            None => brief.suitable_symmetries(),
        };
        Ok(brief)
    }

    /// The columns and the rows.
    pub(super) fn size(&self) -> (usize, usize) {
        (self.filler.crossword.width(), self.filler.crossword.height())
    }

    pub(super) fn area(&self) -> usize {
        self.filler.crossword.grid.cells().len()
    }

    /// The grid to start from, with the blocks that follow from its own.
    pub(super) fn sketch(&self, symmetry: Symmetry) -> Result<Sketch, Clash> {
        let crossword = &self.filler.crossword;
        let circled = crossword.circled_squares().map(|square| crossword.grid.position(square));
        Sketch::new(&crossword.grid, circled, symmetry, self.is_british)
    }

    /// The length that no ordinary across entry should exceed, lest it be taken for the theme.
    pub(super) fn longest_ordinary(&self) -> Option<usize> {
        let lengths = self.theme.iter().map(ThemeEntry::length).chain(typed_theme(&self.filler));
        let shortest = lengths.filter(|&length| length >= MIN_THEME_LENGTH).min();
        shortest.filter(|_| !self.is_themeless && !self.is_british)
    }

    /// The groups under this symmetry, whatever the pins.
    fn scheme(&self, symmetry: Symmetry) -> Vec<Group> {
        let unpinned = |entry: &ThemeEntry| ThemeEntry { pin: None, ..entry.clone() };
        theme::scheme(&Vec::from_iter(self.theme.iter().map(unpinned)), self.size(), symmetry, None)
    }

    /// Whether this symmetry suits the theme's lengths, so that no entry has an ordinary partner.
    fn suits_lengths(&self, symmetry: Symmetry) -> bool {
        self.is_themeless
            || self.is_british
            || symmetry == Symmetry::None
            || self.scheme(symmetry).iter().all(|it| !matches!(it.partner, Partner::Ordinary))
    }

    /// Says so if the theme's lengths do not pair.
    pub(super) fn pairing_warning(&self) -> Option<String> {
        let symmetry = *self.symmetries.last().filter(|&&it| !self.suits_lengths(it))?;
        let mut groups = self.scheme(symmetry);
        groups.retain(|group| !matches!(group.partner, Partner::Theme(_)));
        groups.sort_by_key(|group| group.first.entry);
        let entries = groups.iter().map(|group| &self.theme[group.first.entry]);
        let names =
            series(&Vec::from_iter(entries.map(|it| format!("{} ({})", it.letters, it.length()))));
        let mirror = if self.symmetries.len() > 1 {
            ", unless the grid is given mirror symmetry"
        } else {
            ""
        };
        Some(format!(
            "the lengths do not pair for {names}; any that is not centred gets an ordinary entry \
             as its partner{mirror}"
        ))
    }

    fn suitable_symmetries(&self) -> Vec<Symmetry> {
        /// Fewer blocks than this may be each other's partners by chance.
        const DELIBERATE: usize = 6;
        let (own, half_turn) = (self.filler.crossword.symmetry(), Symmetry::HalfTurn);
        let grid = &self.filler.crossword.grid;
        let blocks = || (0..self.area()).filter(|&at| grid.cells()[at] == Square::Block);
        if blocks().next().is_some() {
            let is_meant = blocks().filter(|&at| own.partner(grid, at) != at).count() >= DELIBERATE;
            let is_needed = own != Symmetry::None && self.sketch(half_turn).is_err();
            return vec![if is_meant || is_needed { own } else { half_turn }];
        }
        let needs_mirror =
            !self.suits_lengths(half_turn) && self.suits_lengths(Symmetry::LeftRight);
        if needs_mirror { vec![Symmetry::LeftRight, half_turn] } else { vec![half_turn] }
    }
}

/// The user's minimum score, or else that of good words, unless the list has few that high.
fn floor(filler: &Filler) -> u16 {
    let lexicon = filler.words.lexicon();
    let has_good_words = || 10 * lexicon.at_least(GOOD_SCORE).len() >= lexicon.len();
    filler.rules.min_score.unwrap_or_else(|| if has_good_words() { GOOD_SCORE } else { 1 })
}

fn starting_grid(designer: &Designer) -> Result<Crossword, Error> {
    let crossword = &*designer.filler.crossword;
    let own_size = (crossword.width(), crossword.height());
    let (width, height) = designer.size.unwrap_or(own_size);
    let is_empty = crossword.grid.cells().iter().all(|square| *square == Square::Empty);
    let refuse = |cause: String| Err(Error::Usage(cause));
    if ![width, height].iter().all(|side| (MIN_ENTRY_LENGTH..=MAX_SIDE).contains(side)) {
        refuse(format!("a design's width and height must be from {MIN_ENTRY_LENGTH} to {MAX_SIDE}"))
    } else if designer.is_british && (width.is_multiple_of(2) || height.is_multiple_of(2)) {
        refuse("a British lattice needs an odd width and height, such as 13x13 or 15x15".to_owned())
    } else if !crossword.bars.is_empty() || crossword.contest.is_some() {
        Err(Error::in_file(
            &crossword.source,
            "a design starts from blocks, not bars or a list of slots",
        ))
    } else if (width, height) == own_size {
        Ok(crossword.clone())
    } else if is_empty {
        let grid = Grid::filled(width, height, Square::Empty);
        let mut resized = Crossword::new(&crossword.source, grid, BTreeSet::new());
        resized.details = crossword.details.clone();
        resized.details_mut().circles.clear();
        Ok(resized)
    } else {
        let (source, (columns, rows)) = (&crossword.source, own_size);
        refuse(format!("{source} is {columns}x{rows}, so the design cannot be {width}x{height}"))
    }
}

fn theme_entries(designer: &Designer, crossword: &Crossword) -> Result<Vec<ThemeEntry>, Error> {
    let listed = designer.theme.as_ref().map_or(&[][..], |theme| theme.entries());
    if listed.len() > Designer::MAX_ENTRIES {
        let (count, most) = (listed.len(), Designer::MAX_ENTRIES);
        return Err(Error::Usage(format!(
            "the theme has {count} entries, but may have {most}; the operation `make` takes more"
        )));
    }
    let mut theme = Vec::new();
    for entry in listed {
        let cells = crossword.cells_of(entry.spelling())?;
        theme.push(ThemeEntry {
            spelling: entry.spelling().to_owned(),
            letters: cells.concat(),
            cells: cells.into_iter().map(|letters| Square::Letters(letters.into())).collect(),
            clue: entry.clue().map(str::to_owned),
            pin: None,
        });
    }
    let (width, height) = (crossword.width(), crossword.height());
    for (name, pin) in &designer.pins {
        let letters = crossword.fold(name);
        let Some(entry) = theme.iter_mut().find(|entry| entry.letters == letters) else {
            return Err(Error::Usage(format!("'{name}' is pinned, but is not a theme entry")));
        };
        if pin.row.is_some_and(|row| row >= height) || pin.column.is_some_and(|it| it >= width) {
            return Err(Error::Usage(format!(
                "'{name}' is pinned outside the {width}x{height} grid"
            )));
        }
        if entry.pin.replace(*pin).is_some_and(|earlier| earlier != *pin) {
            return Err(Error::Usage(format!("'{name}' is pinned in two places")));
        }
    }
    for entry in theme.iter_mut().filter(|entry| entry.pin.is_none()) {
        entry.pin = typed_place(entry, crossword);
    }
    Ok(theme)
}

/// Where the grid already has this entry, if it does.
fn typed_place(entry: &ThemeEntry, crossword: &Crossword) -> Option<Pin> {
    let runs = crossword.grid.runs(|square| square.letters().is_some());
    let spells = |run: &&Vec<_>| run.iter().map(|&place| &crossword.grid[place]).eq(&entry.cells);
    runs.iter().zip([Direction::Across, Direction::Down]).find_map(|(runs, direction)| {
        let (row, column) = runs.iter().find(spells)?[0];
        Some(Pin { row: Some(row), column: Some(column), direction })
    })
}

/// The length of the shortest stretch of letters across the grid that looks like a theme entry.
fn typed_theme(filler: &Filler) -> Option<usize> {
    let [across, _] = filler.crossword.grid.runs(|square| square.letters().is_some());
    across.iter().map(Vec::len).filter(|&length| length >= MIN_THEME_LENGTH).min()
}

/// The hard limits and the usual ones. The newspapers' figures are for 15x15 and 21x21.
fn limits(designer: &Designer, area: usize, is_themeless: bool) -> (Limits, Limits) {
    let scaled = |in_daily: usize| (in_daily * area).div_ceil(15 * 15);
    let (words, usual) = if designer.is_british {
        (scaled(32) + 4, Limits { words: scaled(32), blocks: scaled(75), threes: scaled(2) })
    } else {
        let words = (62 * area + 78 * 216 - 62 * 225) / 216;
        let usual_words = if is_themeless { words * 72 / 78 } else { words };
        // A small grid is all corners, where the short entries are.
        (words, Limits { words: usual_words, blocks: scaled(38), threes: scaled(20).max(8) })
    };
    let most = Limits {
        words: designer.max_words.unwrap_or(words),
        blocks: designer.max_blocks.unwrap_or(area),
        threes: designer.max_threes.unwrap_or(area),
    };
    let usual = Limits {
        words: designer.max_words.unwrap_or(usual.words),
        blocks: designer.max_blocks.unwrap_or(usual.blocks),
        threes: designer.max_threes.unwrap_or(usual.threes),
    };
    (most, usual)
}

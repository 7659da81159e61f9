//! The theme's entries as cells, and schemes that say which are each other's symmetric partners.

use crossgrain_engine::Random;

use super::puzzle::Pin;
use crate::kinds::crossword::Symmetry;
use crate::kinds::crossword::grid::Square;

#[derive(Debug, Clone)]
pub(super) struct ThemeEntry {
    pub(super) spelling: String,
    pub(super) letters: String,
    pub(super) cells: Vec<Square>,
    pub(super) clue: Option<String>,
    pub(super) pin: Option<Pin>,
}

impl ThemeEntry {
    pub(super) fn length(&self) -> usize {
        self.cells.len()
    }

    pub(super) fn cell_letters(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().filter_map(Square::letters)
    }
}

/// The theme entries that go in a slot and its partner.
#[derive(Debug, Clone, Copy)]
pub(super) struct Group {
    pub(super) first: Member,
    pub(super) partner: Partner,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Member {
    /// An index into the theme.
    pub(super) entry: usize,
    /// How far down the grid it belongs, from 0 to 1.
    pub(super) depth: f32,
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Partner {
    Theme(Member),
    /// The slot is centred, and so is its own partner.
    Itself,
    /// Whatever the fill puts there.
    Ordinary,
}

impl Group {
    pub(super) fn members(&self) -> impl Iterator<Item = Member> + use<> {
        let second = if let Partner::Theme(second) = self.partner { Some(second) } else { None };
        [self.first].into_iter().chain(second)
    }
}

/// One or two entries that are partners, the earlier first, as indexes into the theme.
type Unit = (usize, Option<usize>);

/// Pairs the entries of each length from the outside in, which leaves any odd one in the middle. Two
/// pinned entries are never paired, as their places need not be partners.
fn units(theme: &[ThemeEntry]) -> Vec<Unit> {
    let (mut waiting, mut units) = (Vec::from_iter(0..theme.len()), Vec::new());
    while let Some(last) = waiting.pop() {
        let suits = |&other: &usize| {
            theme[other].length() == theme[last].length()
                && (theme[other].pin.is_none() || theme[last].pin.is_none())
        };
        units.push(match waiting.iter().position(suits) {
            Some(at) => (waiting.remove(at), Some(last)),
            None => (last, None),
        });
    }
    units
}

/// The groups for a grid of this size and symmetry. With `shuffle`, pairs may nest in any order, but
/// for the last entry's.
pub(super) fn scheme(
    theme: &[ThemeEntry],
    (width, height): (usize, usize),
    symmetry: Symmetry,
    shuffle: Option<&mut Random>,
) -> Vec<Group> {
    let can_centre = |entry: usize| {
        let is_even = (width + theme[entry].length()).is_multiple_of(2);
        theme[entry].pin.is_none()
            && match symmetry {
                Symmetry::HalfTurn | Symmetry::QuarterTurn => is_even && height % 2 == 1,
                Symmetry::TopBottom => height % 2 == 1,
                Symmetry::LeftRight => is_even,
                _ => false,
            }
    };
    match symmetry {
        Symmetry::LeftRight | Symmetry::None => {
            let fits_twice =
                |entry: usize| symmetry != Symmetry::None && 2 * theme[entry].length() < width;
            in_rows(theme, can_centre, fits_twice)
        }
        _ => nested(theme, can_centre, shuffle),
    }
}

/// Each entry has a row in the file's order, but short neighbours of one length share one.
fn in_rows(
    theme: &[ThemeEntry],
    can_centre: impl Fn(usize) -> bool,
    fits_twice: impl Fn(usize) -> bool,
) -> Vec<Group> {
    let mut rows: Vec<Unit> = Vec::new();
    for (index, entry) in theme.iter().enumerate() {
        let suits = |other: &ThemeEntry| other.length() == entry.length() && other.pin.is_none();
        match rows.last_mut() {
            Some((first, second @ None)) if fits_twice(index) && suits(&theme[*first]) => {
                *second = Some(index);
            }
            _ => rows.push((index, None)),
        }
    }
    let group = |(row, &(first, second)): (usize, &Unit)| {
        let member = |entry| Member { entry, depth: depth(row, rows.len()) };
        let alone = if can_centre(first) { Partner::Itself } else { Partner::Ordinary };
        Group {
            first: member(first),
            partner: second.map_or(alone, |it| Partner::Theme(member(it))),
        }
    };
    rows.iter().enumerate().map(group).collect()
}

/// Pairs lie one inside another, around a centre.
fn nested(
    theme: &[ThemeEntry],
    can_centre: impl Fn(usize) -> bool,
    shuffle: Option<&mut Random>,
) -> Vec<Group> {
    let mut units = units(theme);
    let last = theme.len().saturating_sub(1);
    // How many entries the file has outside a unit. A revealer comes last, so it wins a tie.
    let depth_in_file = |&(first, second): &Unit| {
        let after = last - second.unwrap_or(first);
        (first.min(after), after)
    };
    units.sort_by_key(depth_in_file);
    // The innermost keeps the file's order, and the longest leaves most room for the fill.
    let odd = (0..units.len()).filter(|&at| units[at].1.is_none() && can_centre(units[at].0));
    let centre = odd.max_by_key(|&at| shuffle.as_ref().map(|_| theme[units[at].0].length()));
    let centre = centre.map(|at| units.remove(at).0);
    if let Some(random) = shuffle {
        let stays = usize::from(units.first().is_some_and(|unit| depth_in_file(unit).1 == 0));
        random.shuffle(&mut units[stays..]);
        for (first, second) in &mut units[stays..] {
            if let Some(second) = second.as_mut().filter(|_| random.below(2) == 0) {
                std::mem::swap(first, second);
            }
        }
    }
    let rows = 2 * units.len() + usize::from(centre.is_some());
    let member = |entry, row| Member { entry, depth: depth(row, rows) };
    let group = |(row, &(first, second)): (usize, &Unit)| match second {
        Some(second) => Group {
            first: member(first, row),
            partner: Partner::Theme(member(second, rows - 1 - row)),
        },
        None => Group {
            first: member(first, if 2 * first < last { row } else { rows - 1 - row }),
            partner: Partner::Ordinary,
        },
    };
    let centre = centre.map(|it| Group { first: member(it, rows / 2), partner: Partner::Itself });
    centre.into_iter().chain(units.iter().enumerate().map(group)).collect()
}

/// Where one of some evenly spread rows lies.
fn depth(row: usize, rows: usize) -> f32 {
    (row + 1) as f32 / (rows + 1) as f32
}

//! Random seas for new puzzles: in one piece, with no pool, round islands of many sizes.

use crossgrain_engine::{Brief, Random};

use crate::grid::{Grid, Marking, Place};

/// By level, the most cells in an island.
const LARGEST_ISLAND: [usize; 4] = [6, 7, 8, 9];

/// Islands of one cell give too much away, so only one flip in this many may leave one.
const SPECK_ODDS: usize = 8;

/// How many times each cell is offered a flip. The first few mix the sizes, and the rest drain pools.
const ROUNDS: std::ops::Range<usize> = 10..40;

/// Starts from open sea and flips cells at random. It fails if a pool remains.
pub(super) fn random_sea(brief: &Brief, random: &mut Random) -> Option<Grid<Marking>> {
    let mut sea = Grid::filled(brief.width, brief.height, Marking::Marked);
    for round in 0..ROUNDS.end {
        for place in sea.shuffled_places(random) {
            let is_wanted = match sea.has_mark(place) {
                true => is_in_pool(&sea, place) || (!is_speck(&sea, place) && random.below(2) == 0),
                false => random.below(3) == 0,
            };
            if is_wanted {
                try_flip(brief, &mut sea, place, random);
            }
        }
        let has_pool = sea.iter().any(|(place, it)| it.is_marked() && is_in_pool(&sea, place));
        if round >= ROUNDS.start && !has_pool {
            return Some(sea);
        }
    }
    None
}

/// Changes sea to land or land to sea, unless that makes a pool, parts the sea, or makes an island
/// too large. Returns whether it did.
pub(super) fn try_flip(
    brief: &Brief,
    sea: &mut Grid<Marking>,
    place: Place,
    random: &mut Random,
) -> bool {
    let mut land = sea.clone();
    land[place] = Marking::Blank;
    let pieces = land.pieces_without(place);
    let mut allows_speck = || random.below(SPECK_ODDS) == 0;
    let can_flip = if sea.has_mark(place) {
        pieces.iter().map(Vec::len).sum::<usize>() < LARGEST_ISLAND[brief.difficulty as usize]
            && (!pieces.is_empty() || allows_speck())
            && sea.pieces_without(place).len() == 1
    } else {
        sea.neighbours(place).any(|it| sea.has_mark(it))
            && !is_in_pool(sea, place)
            && (pieces.iter().all(|piece| piece.len() > 1) || allows_speck())
    };
    if can_flip {
        sea[place] = (!sea.has_mark(place)).into();
    }
    can_flip
}

/// Whether land here would be an island of one cell.
fn is_speck(sea: &Grid<Marking>, place: Place) -> bool {
    sea.neighbours(place).all(|it| sea.has_mark(it))
}

/// Whether the other three cells of some square of two by two are sea.
fn is_in_pool(sea: &Grid<Marking>, (row, column): Place) -> bool {
    let mut corners = sea.touching((row, column)).filter(|it| it.0 != row && it.1 != column);
    corners.any(|(down, across)| {
        [(down, across), (row, across), (down, column)].iter().all(|&it| sea.has_mark(it))
    })
}

//! What the kinds share that make a puzzle by reshaping its regions.

use crossgrain_engine::{Brief, Error, Random};

use super::{Grid, Place};

impl<T> Grid<T> {
    /// Every place, in a random order.
    pub(crate) fn shuffled_places(&self, random: &mut Random) -> Vec<Place> {
        let mut places = Vec::from_iter(self.iter().map(|(place, _)| place));
        random.shuffle(&mut places);
        places
    }
}

impl<T: PartialEq> Grid<T> {
    /// The pieces that the region of `place` falls into without it.
    pub(crate) fn pieces_without(&self, place: Place) -> Vec<Vec<Place>> {
        let (mut is_left, mut pieces) = (self.map(|label| *label == self[place]), Vec::new());
        is_left[place] = false;
        for start in self.neighbours(place) {
            let (mut piece, mut stack) = (Vec::new(), vec![start]);
            while let Some(next) = stack.pop() {
                if std::mem::take(&mut is_left[next]) {
                    piece.push(next);
                    stack.extend(self.neighbours(next));
                }
            }
            pieces.extend((!piece.is_empty()).then_some(piece));
        }
        pieces
    }
}

/// Refuses a brief that asks for symmetry.
pub(crate) fn refuse_symmetry(brief: &Brief, kind: &str) -> Result<(), Error> {
    if brief.is_symmetric {
        let cause = format!("a new {kind} has no symmetry: leave out the setting `symmetry`");
        return Err(Error::Usage(cause));
    }
    Ok(())
}

//! Random patterns of blocks, for the kinds whose white cells form runs across and down.

use crossgrain_engine::{Brief, Random};

use super::{Grid, Place};

/// Whether each cell is white.
pub(crate) type Pattern = Grid<bool>;

impl Pattern {
    /// The runs of white cells, however short: those across, and then those down.
    pub(crate) fn white_runs(&self) -> Vec<Vec<Place>> {
        self.runs(|&is_white| is_white).concat()
    }

    /// Whether the white cells are in one piece that reaches every row and column.
    fn hangs_together(&self) -> bool {
        self.lines().all(|line| line.contains(&true))
            && self.pieces().iter().filter(|piece| self[piece[0]]).count() == 1
    }

    /// Adds blocks at random, and their opposites if it `is_symmetric`, until no run is longer
    /// than `longest` and at most `most_white` cells are white. `settle` sees the pattern with each new
    /// block, may add more, and says whether it is allowed. Gives `None` at a dead end.
    pub(crate) fn with_blocks(
        mut self,
        (longest, most_white): (usize, usize),
        is_symmetric: bool,
        random: &mut Random,
        settle: impl Fn(&mut Self) -> bool,
    ) -> Option<Self> {
        let frame = Brief::new(self.width(), self.height());
        loop {
            let mut runs = self.white_runs();
            if runs.iter().any(|run| run.len() > longest) {
                runs.retain(|run| run.len() > longest);
            } else if self.cells().iter().filter(|&&is_white| is_white).count() <= most_white {
                return Some(self);
            }
            let mut places = runs.concat();
            random.shuffle(&mut places);
            self = places.into_iter().find_map(|place| {
                let mut next = self.clone();
                next[place] = false;
                next[frame.opposite(place)] &= !is_symmetric;
                (settle(&mut next) && next.hangs_together()).then_some(next)
            })?;
        }
    }
}

//! Which cells of a grid are next to each other, and the groups that they form.

use std::hash::Hash;

use ahash::AHashMap;

use super::Grid;

/// A row and a column.
pub(crate) type Place = (usize, usize);

impl<T> Grid<T> {
    /// The places that share a side with this one, in reading order.
    ///
    /// ```
    /// let grid = crossgrain::Grid::new(3, vec![0; 9]);
    /// assert!(grid.neighbours((0, 0)).eq([(0, 1), (1, 0)]));
    /// assert!(grid.touching((0, 0)).eq([(0, 1), (1, 0), (1, 1)]));
    /// ```
    pub fn neighbours(&self, place: (usize, usize)) -> impl Iterator<Item = (usize, usize)> {
        self.touching(place).filter(move |other| other.0 == place.0 || other.1 == place.1)
    }

    /// The places that share a side or a corner with this one, in reading order.
    pub fn touching(&self, place: (usize, usize)) -> impl Iterator<Item = (usize, usize)> {
        let near = |at: usize, end: usize| at.saturating_sub(1)..at.saturating_add(2).min(end);
        let (rows, columns) = (near(place.0, self.height()), near(place.1, self.width()));
        rows.flat_map(move |row| columns.clone().map(move |column| (row, column)))
            .filter(move |&other| other != place)
    }

    /// Each pair of places that share a side, once, with the earlier place first.
    ///
    /// ```
    /// let grid = crossgrain::Grid::new(3, vec![0; 3]);
    /// assert!(grid.edges().eq([[(0, 0), (0, 1)], [(0, 1), (0, 2)]]));
    /// ```
    pub fn edges(&self) -> impl Iterator<Item = [(usize, usize); 2]> {
        self.iter().flat_map(move |(place, _)| {
            let later = self.neighbours(place).filter(move |&other| other > place);
            later.map(move |other| [place, other])
        })
    }

    /// The places of each square of two cells by two, in reading order.
    ///
    /// ```
    /// let grid = crossgrain::Grid::new(2, vec![0; 4]);
    /// assert!(grid.two_by_twos().eq([[(0, 0), (0, 1), (1, 0), (1, 1)]]));
    /// ```
    pub fn two_by_twos(&self) -> impl Iterator<Item = [(usize, usize); 4]> {
        let corners = self.iter().map(|(place, _)| place).filter(|&(row, col)| row > 0 && col > 0);
        corners.map(|(row, col)| [(row - 1, col - 1), (row - 1, col), (row, col - 1), (row, col)])
    }

    /// The places of each value, whether or not they are joined. The regions, and the places of
    /// each, are in reading order.
    ///
    /// ```
    /// let grid = crossgrain::Grid::new(3, vec!['a', 'b', 'a']);
    /// assert_eq!(grid.regions(), [vec![(0, 0), (0, 2)], vec![(0, 1)]]);
    /// assert_eq!(grid.pieces(), [[(0, 0)], [(0, 1)], [(0, 2)]]);
    /// ```
    pub fn regions(&self) -> Vec<Vec<(usize, usize)>>
    where
        T: Eq + Hash,
    {
        let (mut regions, mut index_of) = (Vec::new(), AHashMap::new());
        for (place, label) in self.iter() {
            let index = *index_of.entry(label).or_insert_with(|| {
                regions.push(Vec::new());
                regions.len() - 1
            });
            regions[index].push(place);
        }
        regions
    }

    /// The connected components: the groups of equal cells that are joined by their sides. They
    /// are ordered as [`regions`](Self::regions) are.
    pub fn pieces(&self) -> Vec<Vec<(usize, usize)>>
    where
        T: PartialEq,
    {
        self.number_pieces(|one, other| self[one] == self[other]).regions()
    }

    /// The number of each cell's connected component, from 0 in reading order. `are_joined` is
    /// asked about neighbours.
    pub(crate) fn number_pieces(&self, are_joined: impl Fn(Place, Place) -> bool) -> Grid<usize> {
        const UNSEEN: usize = usize::MAX;
        let (mut numbers, mut count) = (self.map(|_| UNSEEN), 0);
        for (start, _) in self.iter() {
            if numbers[start] != UNSEEN {
                continue;
            }
            numbers[start] = count;
            let mut stack = vec![start];
            while let Some(place) = stack.pop() {
                for other in self.neighbours(place) {
                    if numbers[other] == UNSEEN && are_joined(place, other) {
                        numbers[other] = count;
                        stack.push(other);
                    }
                }
            }
            count += 1;
        }
        numbers
    }
}

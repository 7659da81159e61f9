//! A symmetry of a model of slots, such as a square grid's transposition, which swaps across and down.
//!
//! A listing needs only one of each solution and its image. Until it gives a value to a cell that moves,
//! all that it knows is symmetric, so a value that it has tried in a cell need not be tried in the cell's
//! image (Gent and Smith, "Symmetry breaking in constraint programming", 2000).

use super::subtree::{Decision, Subtree};
use crate::problem::{Cell, Solution};
use crate::propagation::Network;
use crate::store::Store;

/// It swaps cells in pairs, and turns each slot into one with the same words.
pub(super) struct Mirror {
    /// By cell.
    images: Vec<Cell>,
}

impl Mirror {
    /// Tries each slot as the image of the first, and follows the crossings from there.
    pub(super) fn find(network: &Network) -> Option<Self> {
        let is_plain =
            network.propagators.is_empty() && network.brancher.is_none() && !network.has_helpers();
        if !is_plain || network.scale() > 1 {
            return None;
        }
        let images = (1..network.slots.len()).find_map(|other| swap_slots(network, other))?;
        Some(Self { images: images.into_iter().map(|cell| network.cell(cell as usize)).collect() })
    }

    /// The image of `cell`, if that is another and nothing on `path` has broken the symmetry.
    #[inline]
    pub(super) fn twin_of(&self, cell: Cell, path: &[Decision]) -> Option<Cell> {
        let image = self.images[cell.index()];
        (image != cell && self.pivot(path).is_none()).then_some(image)
    }

    /// The decision that broke the symmetry. One that is at once followed by its image does not.
    #[inline]
    fn pivot(&self, path: &[Decision]) -> Option<Decision> {
        let mut steps = path.iter().copied();
        loop {
            let step = steps.find(|&step| step.holds && self.image(step) != step)?;
            if steps.next() != Some(self.image(step)) {
                return Some(step);
            }
        }
    }

    #[inline]
    fn image(&self, step: Decision) -> Decision {
        Decision { cell: self.images[step.cell.index()], ..step }
    }

    /// Whether the solution at the end of `path` has an image that the listing leaves out.
    pub(super) fn hides_image(&self, store: &Store, path: &[Decision]) -> bool {
        self.pivot(path)
            .is_some_and(|pivot| store.min(self.images[pivot.cell.index()]) != pivot.value)
    }

    /// Subtrees with the same solutions as this one and its hidden images, for a search with no mirror.
    pub(super) fn unfold(&self, Subtree { path, fraction }: Subtree) -> Vec<Subtree> {
        let image = |step| self.image(step);
        let pivot = self.pivot(&path);
        let symmetric = path.iter().copied().take_while(|&step| Some(step) != pivot);
        let path = Vec::from_iter(symmetric.map(image).chain(path.iter().copied()));
        let Some(pivot) = pivot else { return vec![Subtree { path, fraction }] };
        let hidden = path.iter().copied().map(image).chain([pivot.opposite()]).collect();
        [path, hidden].map(|path| Subtree { path, fraction: fraction / 2.0 }).into()
    }

    pub(super) fn reflect(&self, solution: &Solution) -> Solution {
        Solution(self.images.iter().map(|&image| solution[image]).collect())
    }
}

/// Each cell's image under a symmetry that swaps the first slot with `other`, if there is one that moves a cell.
fn swap_slots(network: &Network, other: usize) -> Option<Vec<u32>> {
    let Network { slots, layout, .. } = network;
    let (mut slot_images, mut images) = (vec![None; slots.len()], vec![None; network.cell_count()]);
    let mut waiting = vec![(0, other)];
    while let Some((one, other)) = waiting.pop() {
        if !pair_up(&mut slot_images, one, other)? {
            continue;
        }
        slots[one].has_words_of(&slots[other]).then_some(())?;
        for (&cell, &image) in slots[one].cells.iter().zip(&slots[other].cells) {
            let (cell, image) = (cell as usize, image as usize);
            pair_up(&mut images, cell, image)?;
            let is_narrow = layout.wide[cell].is_empty() && layout.wide[image].is_empty();
            (is_narrow && layout.initial_blocks[cell] == layout.initial_blocks[image])
                .then_some(())?;
            let crossings = |cell: usize, own: usize| {
                let slots = layout.watchers[cell].places.iter().map(|place| place.slot as usize);
                slots.filter(move |&slot| slot != own)
            };
            (crossings(cell, one).count() == crossings(image, other).count()).then_some(())?;
            waiting.extend(crossings(cell, one).zip(crossings(image, other)));
        }
    }
    let images =
        images.into_iter().zip(0..).map(|(image, cell)| image.map_or(cell, |it| it as u32));
    Some(Vec::from_iter(images)).filter(|images| !images.is_sorted())
}

/// Makes two items each other's images. Returns whether that is new, or `None` if either has another.
fn pair_up(images: &mut [Option<usize>], one: usize, other: usize) -> Option<bool> {
    match (images[one].replace(other), images[other]) {
        (Some(image), _) => (image == other).then_some(false),
        (None, Some(_)) if one != other => None,
        (None, _) => {
            images[other] = Some(one);
            Some(true)
        }
    }
}

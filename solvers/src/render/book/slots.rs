//! Dividing a page into slots, in the rows and columns that suit its puzzles best.

use crossgrain_engine::Error;

use super::card::{Card, Style};
use super::entries::Entry;
use crate::render::paper::Area;
use crate::render::typesetter::Typesetter;

/// The space between slots, in points.
const SPACING: f32 = 20.0;

/// The slots of a page.
#[derive(Clone, Copy)]
pub(super) struct Slots {
    pub(super) count: usize,
    columns: usize,
    /// The side of the smallest tiles of the entries in them.
    pub(super) side: f32,
}

/// Entries that share pages, and the room that a page has for them.
pub(super) struct Run<'a> {
    pub(super) entries: &'a [Entry<'a>],
    pub(super) area: Area,
    pub(super) style: Style,
}

impl Slots {
    /// The slot with this index, in reading order.
    pub(super) fn slot(self, index: usize, area: Area) -> Area {
        let width = (area.width + SPACING) / self.columns as f32;
        let height = (area.bottom - area.top + SPACING) / self.count.div_ceil(self.columns) as f32;
        let left = area.left + (index % self.columns) as f32 * width;
        let top = area.top + (index / self.columns) as f32 * height;
        Area { left, top, width: width - SPACING, bottom: top + height - SPACING }
    }
}

impl Run<'_> {
    /// The `count` slots that give the largest tiles, or `None` if some entry fits in none.
    pub(super) fn slots(
        &self,
        count: usize,
        setter: &mut Typesetter,
    ) -> Result<Option<Slots>, Error> {
        let mut best: Option<Slots> = None;
        'shapes: for columns in 1..=count {
            let mut slots = Slots { count, columns, side: f32::INFINITY };
            for entry in self.entries {
                match Card::fit(entry, slots.slot(0, self.area), self.style, count == 1, setter)? {
                    Some(card) if best.is_none_or(|best| card.side() > best.side) => {
                        slots.side = slots.side.min(card.side());
                    }
                    _ => continue 'shapes,
                }
            }
            best = Some(slots);
        }
        Ok(best)
    }

    /// As many slots as leave the entries easy to read.
    pub(super) fn roomy_slots(&self, setter: &mut Typesetter) -> Result<Option<Slots>, Error> {
        for count in [12, 9, 6, 4, 2] {
            let slots = self.slots(count, setter)?;
            if slots.is_some_and(|slots| slots.side >= self.style.good_tile) {
                return Ok(slots);
            }
        }
        self.slots(1, setter)
    }

    /// The most slots, under `count`, that the entries fit in.
    pub(super) fn most_under(
        &self,
        count: usize,
        setter: &mut Typesetter,
    ) -> Result<Option<usize>, Error> {
        for fewer in (1..count).rev() {
            if self.slots(fewer, setter)?.is_some() {
                return Ok(Some(fewer));
            }
        }
        Ok(None)
    }
}

//! Places for the theme entries: each group in turn takes the cheapest place, after some noise.

use crossgrain_engine::{Budget, Stop};

use super::brief::{Brief, MIN_THEME_LENGTH};
use super::census::Census;
use super::pattern::{ACROSS, DOWN, Span};
use super::sketch::Sketch;
use super::theme::{self, Group, Member, Partner, ThemeEntry};
use crate::kinds::crossword::{Direction, Symmetry};

/// The theme, placed.
#[derive(Debug, Clone)]
pub(super) struct Layout {
    pub(super) sketch: Sketch,
    /// Each entry, by its index in the theme, with its place.
    pub(super) entries: Vec<(usize, Span)>,
    /// The entries' slots and their partners.
    pub(super) reserved: Vec<Span>,
    /// How far it is from what an editor expects.
    pub(super) cost: f32,
}

/// A place for one group.
struct Placing {
    entries: Vec<(usize, Span)>,
    /// Those of the layout that it makes.
    reserved: Vec<Span>,
    cost: f32,
}

// The costs are on the scale of those in `cost`.
/// For an entry that is as far from its row as the next entry's is.
const OFF_ITS_ROW: f32 = 4.0;
/// For a long entry in the outer two lines.
const AT_THE_EDGE: f32 = 3.0;
/// The most that chance adds to the cost of a place.
const NOISE: f32 = 2.5;
const RUNS_DOWN: f32 = 0.5;
/// For each cell by which two theme slots lie side by side, and by which they are one line apart.
const OVERLAP: [f32; 2] = [0.4, 0.03];
const BLOCK: f32 = 0.2;
const CLUMP: f32 = 0.7;
/// For each two entries that are not in the file's order.
const OUT_OF_ORDER: f32 = 1.0;

impl Layout {
    /// A random good layout, or `None` if a group found no place. With `may_reorder`, it need not
    /// keep the file's order.
    pub(super) fn random(
        brief: &Brief,
        census: &Census,
        symmetry: Symmetry,
        may_reorder: bool,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Stop> {
        let Ok(sketch) = brief.sketch(symmetry) else { return Ok(None) };
        let random = budget.random();
        let mut layout = Self { sketch, entries: Vec::new(), reserved: Vec::new(), cost: 0.0 };
        let shuffle = may_reorder.then_some(&mut *random);
        let mut groups = theme::scheme(&brief.theme, brief.size(), symmetry, shuffle);
        groups.sort_by_key(|group| group.members().all(|it| brief.theme[it.entry].pin.is_none()));
        for group in &mut groups {
            // A centred entry must run across, and may be in the way, which a seed need not be.
            let is_free = !layout.follows_rows(brief) || may_reorder && random.below(4) == 0;
            if matches!(group.partner, Partner::Itself) && is_free {
                group.partner = Partner::Ordinary;
            }
        }
        let rows = groups.iter().flat_map(Group::members).map(|member| member.depth);
        let spacing = rows.map(|depth| depth.min(1.0 - depth)).fold(0.5, f32::min);
        groups.reverse();
        while let Some(group) = groups.pop() {
            match (layout.with_group(brief, census, &group, spacing, budget)?, group.partner) {
                (Some(next), _) => layout = next,
                (None, Partner::Ordinary) => return Ok(None),
                // A pin or the user's letters may leave room for its entries only apart.
                (None, _) => groups.extend(
                    group.members().map(|first| Group { first, partner: Partner::Ordinary }),
                ),
            }
        }
        if layout.follows_rows(brief) {
            layout.cost += OUT_OF_ORDER * layout.inversions() as f32;
        }
        Ok(Some(layout))
    }

    /// Whether the entries are a theme that is read from top to bottom.
    fn follows_rows(&self, brief: &Brief) -> bool {
        !brief.is_themeless && !self.sketch.is_lattice
    }

    /// This layout with the group in its cheapest place, after noise. Putting it in a place takes
    /// long and can only add to the cost, so most places need not be tried.
    fn with_group(
        &self,
        brief: &Brief,
        census: &Census,
        group: &Group,
        spacing: f32,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Stop> {
        let random = budget.random();
        let spans = spans(brief, brief.theme[group.first.entry].length());
        let placings = spans.filter_map(|span| self.placing(brief, group, span, spacing));
        let mut noisy =
            Vec::from_iter(placings.map(|it| (NOISE * random.below(1000) as f32 / 1000.0, it)));
        noisy.sort_by(|one, other| (one.0 + one.1.cost).total_cmp(&(other.0 + other.1.cost)));
        let mut best: Option<(f32, Self)> = None;
        for (noise, placing) in noisy {
            let lowest = best.as_ref().map_or(f32::INFINITY, |(cost, _)| *cost);
            if self.cost + placing.cost + noise >= lowest {
                break;
            }
            budget.spend(1)?;
            let Some(next) = self.with(brief, &placing) else { continue };
            let Some(strain) = next.strain(census) else { continue };
            let (before, after) = (self.sketch.pattern(), next.sketch.pattern());
            let (blocks, clumps) =
                (after.blocks() - before.blocks(), after.clumps() - before.clumps());
            let cost = next.cost + noise + strain + BLOCK * blocks as f32 + CLUMP * clumps as f32;
            if cost < lowest {
                best = Some((cost, next));
            }
        }
        Ok(best.map(|(_, layout)| layout))
    }

    /// The group with its first entry at `span`, if the user and the symmetry allow that.
    fn placing(&self, brief: &Brief, group: &Group, span: Span, spacing: f32) -> Option<Placing> {
        let orbit = self.sketch.span_orbit(span);
        let mut members = vec![(group.first, span)];
        match group.partner {
            Partner::Theme(second) => members.push((second, orbit[orbit.len() / 2])),
            Partner::Itself if orbit[1..].iter().any(|it| it.axis == span.axis) => return None,
            Partner::Itself | Partner::Ordinary => {}
        }
        // Under a diagonal mirror, the partner of an across entry can only run down.
        let is_allowed = |&(member, own): &(Member, Span)| {
            may_go(&brief.theme[member.entry], own, brief.allows_down || own.axis != span.axis)
        };
        if !members.iter().all(is_allowed) || !self.sketch.has_entries(span.line) {
            return None;
        }
        let (mut cost, mut reserved) = (0.0, self.reserved.clone());
        for &(member, span) in &members {
            if self.follows_rows(brief) && brief.theme[member.entry].pin.is_none() {
                cost += place_cost(brief, member, span, spacing);
            }
        }
        for span in orbit.into_iter().filter(|span| !self.reserved.contains(span)) {
            cost += reserved.iter().map(|&other| overlap_cost(span, other)).sum::<f32>();
            reserved.push(span);
        }
        let entries = members.into_iter().map(|(member, span)| (member.entry, span)).collect();
        Some(Placing { entries, reserved, cost })
    }

    fn with(&self, brief: &Brief, placing: &Placing) -> Option<Self> {
        let mut sketch = self.sketch.clone();
        for &(entry, span) in &placing.entries {
            sketch.put(span, &brief.theme[entry].cells).ok()?;
        }
        let entries = [&self.entries[..], &placing.entries].concat();
        Some(Self {
            sketch,
            entries,
            reserved: placing.reserved.clone(),
            cost: self.cost + placing.cost,
        })
    }

    /// How scarce the words are for the ordinary partners, or `None` if one that is not typed has none.
    fn strain(&self, census: &Census) -> Option<f32> {
        let is_open =
            |span: &&Span| span.places().any(|it| self.sketch.squares[it].letters().is_none());
        let fit = |span: &Span| census.fit(span.places().map(|place| &self.sketch.squares[place]));
        let fits = self.reserved.iter().filter(is_open).map(fit);
        fits.map(|fit| (fit.words > 0).then(|| fit.scarcity())).sum()
    }

    /// The pairs of across entries that are read in the wrong order.
    fn inversions(&self) -> usize {
        let across = || self.entries.iter().filter(|(_, span)| span.axis == ACROSS);
        let is_inverted = |(one, first): &(usize, Span), (other, second): &(usize, Span)| {
            one < other && first.place(first.start) > second.place(second.start)
        };
        across().map(|one| across().filter(|other| is_inverted(one, other)).count()).sum()
    }
}

/// Every span of this length, across and then down.
pub(super) fn spans(brief: &Brief, length: usize) -> impl Iterator<Item = Span> + use<> {
    let (width, height) = brief.size();
    [(ACROSS, height, width), (DOWN, width, height)].into_iter().flat_map(
        move |(axis, lines, room)| {
            let starts = move |line| {
                (0..(room + 1).saturating_sub(length)).map(move |start| Span {
                    axis,
                    line,
                    start,
                    length,
                })
            };
            (0..lines).flat_map(starts)
        },
    )
}

/// Whether the user lets the entry go there.
pub(super) fn may_go(entry: &ThemeEntry, span: Span, allows_down: bool) -> bool {
    let Some(pin) = entry.pin else { return span.axis == ACROSS || allows_down };
    let (row, column) = span.place(span.start);
    (span.axis == ACROSS) == (pin.direction == Direction::Across)
        && pin.row.is_none_or(|pinned| pinned == row)
        && pin.column.is_none_or(|pinned| pinned == column)
}

fn place_cost(brief: &Brief, member: Member, span: Span, spacing: f32) -> f32 {
    let (width, height) = brief.size();
    let lines = if span.axis == ACROSS { height } else { width };
    let offset = ((span.line + 1) as f32 / (lines + 1) as f32 - member.depth) / spacing;
    let is_at_edge = span.line.min(lines - 1 - span.line) < 2 && span.length >= MIN_THEME_LENGTH;
    OFF_ITS_ROW * offset * offset
        + AT_THE_EDGE * f32::from(is_at_edge)
        + RUNS_DOWN * f32::from(span.axis == DOWN)
}

fn overlap_cost(one: Span, other: Span) -> f32 {
    let overlap = one.end().min(other.end()).saturating_sub(one.start.max(other.start));
    let lines_between = one.line.abs_diff(other.line).wrapping_sub(1);
    match OVERLAP.get(lines_between) {
        Some(cost) if one.axis == other.axis => cost * overlap as f32,
        _ => 0.0,
    }
}

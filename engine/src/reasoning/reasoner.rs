//! The steps that a person takes, on any model.
//!
//! The easiest is a *wave*: each rule is looked at alone, in the light of what was known before the wave.
//! So the order of the rules makes no difference, and a chain of deductions takes a wave for each link.
//! A wave ends by placing the hidden singles that its pruning has left, as those are no harder to see.
//!
//! When waves find no more, a value is *tried*: it is assumed, and ruled out if a rule then breaks. The
//! *depth* of a trial is the number of waves that this takes. In a sudoku a pair or a locked candidate has
//! depth 1 or 2, and a chain more. See Pelánek, "Difficulty rating of sudoku puzzles: an overview and
//! evaluation", 2014.

use crate::constraints::{AllDifferent, Rule};
use crate::problem::{Assumptions, BLOCK_BITS, Cell, Error, Literal, Solution};
use crate::propagation::{Prepared, Space, Target};
use crate::search::{Stop, Watch};
use crate::store::{Conflict, Failure};
use crate::words::kernel::Simd;

/// The work between looks at the clock.
const CHECK_EVERY: u64 = 500_000;

/// Why a line of reasoning ended.
pub(super) enum Break {
    /// A rule is broken.
    DeadEnd,
    Stopped(Stop),
}

impl From<Conflict> for Break {
    fn from(_: Conflict) -> Self {
        Self::DeadEnd
    }
}

impl From<Stop> for Break {
    fn from(why: Stop) -> Self {
        Self::Stopped(why)
    }
}

/// The result of reasoning towards a known solution. A dead end on that way is a propagator's fault.
pub(super) fn blame_dead_end<T>(outcome: Result<T, Break>) -> Result<Result<T, Stop>, Error> {
    match outcome {
        Ok(result) => Ok(Ok(result)),
        Err(Break::Stopped(why)) => Ok(Err(why)),
        Err(Break::DeadEnd) => Err(Error::Plugin("a propagator rules out a solution".into())),
    }
}

/// The values that the shallowest trials rule out.
pub(super) struct Trials {
    pub(super) depth: usize,
    pub(super) refuted: Vec<Literal>,
}

pub(super) struct Reasoner<'a> {
    pub(super) space: Space,
    assumptions: Assumptions,
    watch: &'a Watch,
    next_check: u64,
    /// By propagator.
    all_different: Vec<Option<&'a AllDifferent>>,
    /// The rules of the present wave, and the cells that they narrow, each with the end of its bits.
    due: Vec<Target>,
    narrowed: Vec<(Cell, usize)>,
    bits: Vec<u64>,
    /// For the domains of one all-different.
    room: [u64; BLOCK_BITS],
}

impl<'a> Reasoner<'a> {
    pub(super) fn new(model: &'a Prepared, simd: Simd, watch: &'a Watch) -> Result<Self, Error> {
        let network = model.plain_network()?;
        let mut all_different = vec![None; network.propagators.len()];
        for (rule, target) in model.definition.rules.iter().zip(&network.targets) {
            if let (Rule::Different(different), &Target::Propagator(index)) = (rule, target) {
                all_different[index] = Some(&**different);
            }
        }
        Ok(Self {
            space: Space::new(&network, simd),
            assumptions: Assumptions::new(),
            watch,
            next_check: 0,
            all_different,
            due: Vec::new(),
            narrowed: Vec::new(),
            bits: Vec::new(),
            room: [0; BLOCK_BITS],
        })
    }

    /// Forgets all but `assumptions`, and draws nothing from those yet.
    pub(super) fn start(&mut self, assumptions: Assumptions) -> Result<(), Break> {
        self.assumptions = assumptions;
        self.space.set_up(&self.assumptions, true).map_err(|_| Break::DeadEnd)
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        self.space.network.cells.iter().map(Cell)
    }

    /// The cells of the answer that have several values left.
    pub(super) fn open_cells(&self) -> impl Iterator<Item = Cell> {
        let Space { network, store, .. } = &self.space;
        self.cells().filter(|&cell| !store.is_fixed(cell) && !network.is_helper(cell))
    }

    /// The open cell with the fewest values, which is where a person would guess.
    pub(super) fn narrowest_cell(&self) -> Option<Cell> {
        self.open_cells().min_by_key(|&cell| self.space.store.size(cell))
    }

    /// Looks at each rule whose cells have changed. Returns whether that found anything.
    pub(super) fn wave(&mut self) -> Result<bool, Break> {
        if self.space.work >= self.next_check {
            self.next_check = self.space.work + CHECK_EVERY;
            self.watch.check()?;
        }
        let queue = &mut self.space.store.queue;
        self.due.clear();
        self.due.extend(std::iter::from_fn(|| queue.pop_slot()).map(Target::Slot));
        while let Some(propagator) = queue.pop_propagator() {
            queue.unmute_propagator(propagator);
            self.due.push(Target::Propagator(propagator));
        }
        self.narrowed.clear();
        self.bits.clear();
        (0..self.due.len()).try_for_each(|at| self.look_at(self.due[at]))?;
        let has_pruned = self.apply()?;
        self.look_for_hidden_singles()?;
        Ok(self.apply()? || has_pruned)
    }

    /// Narrows the cells as noted. Returns whether there were any.
    fn apply(&mut self) -> Result<bool, Conflict> {
        let mut start = 0;
        for (cell, end) in self.narrowed.drain(..) {
            self.space.store.retain_bits(cell, &self.bits[start..end])?;
            start = end;
        }
        self.bits.clear();
        Ok(start > 0)
    }

    /// Notes those of each all-different that was looked at, or has changed since.
    fn look_for_hidden_singles(&mut self) -> Result<(), Conflict> {
        let store = &self.space.store;
        let looked_at = self.due.iter().filter_map(|&rule| match rule {
            Target::Propagator(index) if !store.queue.is_muted(index) => Some(index),
            _ => None,
        });
        for different in
            looked_at.chain(store.queue.waiting()).filter_map(|index| self.all_different[index])
        {
            let Some(domains) = different.narrow_domains(store, &mut self.room) else { continue };
            different.hidden_singles(domains, |cell, bits| {
                self.bits.push(bits);
                self.narrowed.push((cell, self.bits.len()));
            })?;
        }
        Ok(())
    }

    /// Notes what one rule prunes, and takes that back so that no other sees it yet.
    fn look_at(&mut self, rule: Target) -> Result<(), Conflict> {
        let space = &mut self.space;
        // Most looks are at an all-different, which can say what it prunes without writing to the store.
        if let Target::Propagator(index) = rule
            && let Some(different) = self.all_different[index]
            && let Some(domains) = different.narrow_domains(&space.store, &mut self.room)
        {
            space.work += space.network.run_work[index];
            for (cell, bits) in different.eliminations(domains)? {
                self.bits.push(bits);
                self.narrowed.push((cell, self.bits.len()));
            }
            return Ok(());
        }
        space.push();
        let before = space.store.blocks.mark();
        let outcome = match rule {
            Target::Slot(slot) => space.revise_slot(slot),
            Target::Propagator(propagator) => space.run_propagator(propagator),
        };
        let blocks = space.store.blocks.since(before).iter().map(|&(block, _)| block as usize);
        for cell in blocks.filter(|&at| at < space.network.cell_count()).map(|at| space.cell(at)) {
            self.bits.extend(space.store.bits(cell));
            self.narrowed.push((cell, self.bits.len()));
        }
        space.pop();
        outcome
    }

    /// Has the rules' own state catch up with the domains, once waves find no more. Each look then
    /// costs only as much as what has changed since.
    fn take_stock(&mut self) -> Result<(), Break> {
        let domains =
            Vec::from_iter(self.cells().map(|it| (it, self.space.store.bits(it).to_vec())));
        self.space.set_up(&self.assumptions, true).map_err(|_| Break::DeadEnd)?;
        domains.iter().try_for_each(|(cell, bits)| self.space.store.retain_bits(*cell, bits))?;
        loop {
            match self.space.propagate() {
                Ok(()) => return Ok(()),
                Err(Failure::Paused) => self.watch.check()?,
                Err(_) => return Err(Break::DeadEnd),
            }
        }
    }

    /// The waves that it takes to refute `literal`, if that is at most `max_depth`. No wave may be due.
    pub(super) fn try_out(
        &mut self,
        literal: Literal,
        max_depth: usize,
    ) -> Result<Option<usize>, Stop> {
        self.space.push();
        let (mut outcome, mut depth) =
            (self.space.store.enforce(literal).map(|()| true).map_err(Break::from), 0);
        while matches!(outcome, Ok(true)) && depth < max_depth {
            (outcome, depth) = (self.wave(), depth + 1);
        }
        self.space.pop();
        match outcome {
            Ok(_) => Ok(None),
            Err(Break::DeadEnd) => Ok(Some(depth)),
            Err(Break::Stopped(why)) => Err(why),
        }
    }

    /// Tries each value that `solution` lacks, and rules out those with the least depth, unless that is
    /// above `max_depth`. No wave may be due.
    pub(super) fn try_values(
        &mut self,
        solution: &Solution,
        max_depth: usize,
    ) -> Result<Option<Trials>, Break> {
        self.take_stock()?;
        let store = &self.space.store;
        let wrong = |cell| {
            store.values(cell).filter(move |&it| it != solution[cell]).map(move |it| cell.is(it))
        };
        let mut easiest = Trials { depth: max_depth, refuted: Vec::new() };
        for literal in Vec::from_iter(self.cells().flat_map(wrong)) {
            match self.try_out(literal, easiest.depth)? {
                Some(depth) if depth < easiest.depth => {
                    easiest = Trials { depth, refuted: vec![literal] }
                }
                Some(_) => easiest.refuted.push(literal),
                None => {}
            }
        }
        easiest.refuted.iter().try_for_each(|&literal| self.space.store.enforce(!literal))?;
        Ok((!easiest.refuted.is_empty()).then_some(easiest))
    }
}

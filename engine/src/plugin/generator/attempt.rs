//! One try at a puzzle: from a random answer to clues that have no other, and are of the right level.

use std::collections::BTreeMap;
use std::ops::Range;

use super::brief::Brief;
use super::contract::{Generator, Made};
use crate::plugin::plan::Plan;
use crate::plugin::tutor::{Grade, rate};
use crate::problem::Solution;
use crate::search::{Budget, Halt, Watch};

/// The most nodes in one search. Clues that take more to prove unique are of no use to a person.
const NODES_PER_CELL: u64 = 100;

/// The most changes to the clues: for each cell until the answer is unique, and then in a row that
/// bring the level no nearer.
const REPAIRS_PER_CELL: usize = 20;
const IDLE_CHANGES: usize = 60;

/// Clues, and what a search has found of their puzzle.
struct Draft<G: Generator> {
    clues: Vec<G::Clue>,
    puzzle: G::Puzzle,
    plan: Plan<G::Answer>,
    /// At most two.
    solutions: Vec<Solution>,
    is_unique: bool,
}

/// A unique draft, and its rating. One above the wanted band may be only rough.
type Rated<G> = (Draft<G>, f64);

pub(super) struct Attempt<'a, G> {
    generator: &'a G,
    brief: &'a Brief,
    budget: &'a mut Budget,
    /// The ratings of the level that is wanted.
    band: Range<f64>,
}

impl<'a, G: Generator> Attempt<'a, G> {
    pub(super) fn new(generator: &'a G, brief: &'a Brief, budget: &'a mut Budget) -> Self {
        let [medium, hard, expert] = generator.levels();
        // Beyond this, a puzzle is all guesswork.
        let edges = [0.0, medium, hard, expert, expert + 2.0];
        let level = brief.difficulty as usize;
        Self { generator, brief, budget, band: edges[level]..edges[level + 1] }
    }

    /// Gives the puzzle that came nearest to the wanted level, and whether it is of that level. Gives
    /// `None` if it found no clues with a unique answer.
    pub(super) fn run(mut self) -> Result<Option<(Made<G>, bool)>, Halt> {
        let Some(draft) = self.unique_draft()? else { return Ok(None) };
        let thinned = self.thin_out(draft)?;
        let (draft, rating) = self.adjust(thinned)?;
        let answer = draft.plan.decode(&draft.solutions[0]);
        let grade = Grade::new(rating, self.generator.levels());
        Ok(Some((Made { puzzle: draft.puzzle, answer, grade }, self.band.contains(&rating))))
    }

    /// All the clues of a random answer, changed until they allow no rival.
    fn unique_draft(&mut self) -> Result<Option<Draft<G>>, Halt> {
        let (generator, brief) = (self.generator, self.brief);
        self.budget.spend(1)?;
        let options = self.budget.options(self.max_nodes());
        let Some(mut answer) = generator.random_answer(brief, &options, self.budget.random())?
        else {
            return Ok(None);
        };
        let clues = generator.clues(brief, &answer, self.budget.random());
        let mut draft = self.search(clues)?;
        for _ in 0..REPAIRS_PER_CELL * brief.width * brief.height {
            if draft.is_unique {
                return Ok(Some(draft));
            }
            let [one, other] = &draft.solutions[..] else { break };
            // Keeping to one answer stops two rivals from ruling each other out by turns.
            if generator.verify(&draft.puzzle, &answer).is_err() {
                answer = draft.plan.decode(one);
            }
            let (one, other) = (draft.plan.decode(one), draft.plan.decode(other));
            let write = |answer| generator.write(&draft.puzzle, answer);
            let rival = if write(&one) == write(&answer) { &other } else { &one };
            let mut clues = draft.clues.clone();
            if !generator.change(brief, &mut clues, &answer, Some(rival), self.budget.random()) {
                break;
            }
            let changed = self.search(clues)?;
            if changed.is_unique || changed.solutions.len() == 2 {
                draft = changed;
            }
        }
        Ok(None)
    }

    /// Removes clues, in a random order, while the answer stays unique and the puzzle not too hard.
    fn thin_out(&mut self, full: Draft<G>) -> Result<Rated<G>, Halt> {
        let all = full.clues.clone();
        let without = |groups: &[&Vec<usize>]| {
            let mut is_kept = vec![true; all.len()];
            groups.iter().copied().flatten().for_each(|&clue| is_kept[clue] = false);
            all.iter().zip(is_kept).filter(|it| it.1).map(|it| it.0.clone()).collect()
        };
        // Rating costs more than searching, so first remove all that uniqueness allows.
        let (groups, mut barest) = (self.removable_groups(&all), full);
        let removed = take_while_possible(&Vec::from_iter(&groups), |groups| {
            let draft = self.search(without(groups))?;
            Ok(draft.is_unique.then(|| barest = draft).is_some())
        })?;
        // Aiming at any point of the band keeps the puzzles from all being at its top.
        let Range { start, end } = self.band;
        let top = end - (end - start).min(1.0) * self.budget.random().below(8) as f64 / 12.0;
        let mut best = self.rated(barest, end)?;
        if best.1 < end || removed.is_empty() {
            return Ok(best);
        }
        // Then start again, and remove only those that keep it easy enough.
        take_while_possible(&removed, |groups| {
            let draft = self.search(without(groups))?;
            let rated = if draft.is_unique { Some(self.rated(draft, top)?) } else { None };
            Ok(rated.filter(|rated| rated.1 < top).map(|rated| best = rated).is_some())
        })?;
        Ok(best)
    }

    /// The places in `clues` of those that go together, in a random order.
    fn removable_groups(&mut self, clues: &[G::Clue]) -> Vec<Vec<usize>> {
        let (mut groups, mut by_place) = (Vec::new(), BTreeMap::<_, Vec<usize>>::new());
        for (index, clue) in
            clues.iter().enumerate().filter(|(_, it)| self.generator.can_remove(it))
        {
            match self.generator.place(clue).filter(|_| self.brief.is_symmetric) {
                Some(place) => {
                    by_place.entry(place.min(self.brief.opposite(place))).or_default().push(index)
                }
                None => groups.push(vec![index]),
            }
        }
        groups.extend(by_place.into_values());
        self.budget.random().shuffle(&mut groups);
        groups
    }

    /// Changes the clues until the level is right, keeping each change that takes it no further off.
    fn adjust(&mut self, (mut draft, mut rating): Rated<G>) -> Result<Rated<G>, Halt> {
        let middle = f64::midpoint(self.band.start, self.band.end);
        if rating >= self.band.end {
            (draft, rating) = self.rated(draft, f64::INFINITY)?;
        }
        let mut idle = 0;
        while !self.band.contains(&rating) && idle < IDLE_CHANGES {
            let (mut clues, answer) = (draft.clues.clone(), draft.plan.decode(&draft.solutions[0]));
            if !self.generator.change(self.brief, &mut clues, &answer, None, self.budget.random()) {
                break;
            }
            idle += 1;
            let changed = self.search(clues)?;
            if changed.is_unique {
                let off = (rating - middle).abs();
                let (changed, own) = self.rated(changed, middle + off + 0.1)?;
                if (own - middle).abs() <= off {
                    idle = if own == rating { idle } else { 0 };
                    (draft, rating) = (changed, own);
                }
            }
        }
        Ok((draft, rating))
    }

    fn search(&mut self, clues: Vec<G::Clue>) -> Result<Draft<G>, Halt> {
        let puzzle = self.generator.puzzle(self.brief, &clues)?;
        let (plan, nodes) = (self.generator.plan(&puzzle)?, self.max_nodes());
        let (solutions, summary) = plan.two_solutions(&self.budget.options(nodes))?;
        self.budget.record(&summary, nodes)?;
        Ok(Draft {
            clues,
            puzzle,
            plan,
            is_unique: summary.complete && solutions.len() == 1,
            solutions,
        })
    }

    fn rated(&mut self, draft: Draft<G>, enough: f64) -> Result<Rated<G>, Halt> {
        let options = self.budget.options(0);
        let rating =
            rate(&draft.plan, &draft.solutions[0], enough, (&options, &Watch::start(&options)))??;
        Ok((draft, rating))
    }

    fn max_nodes(&self) -> u64 {
        (NODES_PER_CELL * (self.brief.width * self.brief.height) as u64).max(10_000)
    }
}

/// Each of `items`, in order, that `allows` accepts beside those taken before. The first are seldom refused,
/// so they are offered many at a time.
fn take_while_possible<T: Copy>(
    mut items: &[T],
    mut allows: impl FnMut(&[T]) -> Result<bool, Halt>,
) -> Result<Vec<T>, Halt> {
    let (mut taken, mut step) = (Vec::new(), items.len().div_ceil(3));
    while !items.is_empty() {
        let (some, rest) = items.split_at(step.min(items.len()));
        taken.extend(some);
        let is_allowed = allows(&taken)?;
        if !is_allowed {
            taken.truncate(taken.len() - some.len());
        }
        if is_allowed || some.len() == 1 {
            items = rest;
        }
        step = some.len().div_ceil(2);
    }
    Ok(taken)
}

//! The easiest next deduction, and the few rules and known cells that force it.
//!
//! The reasoner goes on until it fills a cell. Then rules, known cells and trials are left out for as long
//! as the same number of waves still fills it, by halves as in QuickXplain (Junker, 2004). That is done
//! for each cell that was filled at once, and the one that rests on least is the hint.

use super::reasoner::{Break, Reasoner, Trials, blame_dead_end};
use crate::problem::{Assumptions, Cell, Constraint, Error, Literal, Solution};
use crate::propagation::Prepared;
use crate::search::{Options, Stop, Watch};
use crate::tactics::{Diagnosis, find_core};

/// Further cells are compared only until this much work is done, which is some milliseconds.
const WORK_FOR_CHOICE: u64 = 5_000_000;

/// A deduction. Its [`rules`](Self::rules) and [`known`](Self::known) cells alone force its
/// [`conclusions`](Self::conclusions).
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The cells that it fills, and their values. There is at least one.
    pub conclusions: Vec<(Cell, usize)>,
    /// The constraints that it needs, in the model's order.
    pub rules: Vec<Constraint>,
    /// The given or filled cells that it needs, and their values.
    pub known: Vec<(Cell, usize)>,
    /// The values to try, in order. Each soon breaks one of the rules, and so is ruled out.
    pub trials: Vec<(Cell, usize)>,
    /// Whether it takes a search, with guesses within guesses.
    pub needs_search: bool,
}

/// What a hint may rest on.
#[derive(Clone, Copy, PartialEq)]
enum Ground {
    Rule(Constraint),
    Known(Cell),
    Trial(Literal),
}

/// How far the reasoner went before it filled a cell.
#[derive(Default)]
struct Reach {
    /// Each time that the waves ran dry.
    trials: Vec<Trials>,
    /// The waves since the last trial.
    waves: usize,
}

/// A puzzle as far as it is solved.
pub(crate) struct Hinter<'a> {
    model: &'a Prepared,
    options: &'a Options,
    watch: &'a Watch,
    reasoner: Reasoner<'a>,
    solution: &'a Solution,
    /// What is assumed, besides the values of cells.
    given: Assumptions,
    /// The cells whose values are given or filled, the latest last.
    known: Vec<Cell>,
}

impl<'a> Hinter<'a> {
    /// `solution` must be the only one under `given`. The `filled` cells have their values in it.
    pub(crate) fn new(
        model: &'a Prepared,
        given: &Assumptions,
        (solution, filled): (&'a Solution, &[Cell]),
        (options, watch): (&'a Options, &'a Watch),
    ) -> Result<Self, Error> {
        let reasoner = Reasoner::new(model, options.chosen_simd()?, watch)?;
        let mut given = given.clone();
        let is_value = |literal: &Literal| *literal == literal.cell.is(solution[literal.cell]);
        let (values, others): (Vec<_>, Vec<_>) =
            given.take_literals().into_iter().partition(is_value);
        let mut known =
            Vec::from_iter(values.iter().map(|it| it.cell).chain(filled.iter().copied()));
        let mut is_listed = vec![false; solution.0.len()];
        known.retain(|cell| !std::mem::replace(&mut is_listed[cell.index()], true));
        let given = others.into_iter().fold(given, Assumptions::assume);
        Ok(Self { model, options, watch, reasoner, solution, given, known })
    }

    /// The next hint, or `None` once the answer is filled in.
    pub(crate) fn hint(mut self) -> Result<Result<Option<Hint>, Stop>, Error> {
        let hint = match blame_dead_end(self.easiest())? {
            Ok(Some(Hint { needs_search: true, conclusions, .. })) => {
                self.by_search(conclusions[0].0)?.map(Some)
            }
            hint => hint,
        };
        Ok(hint.map(|hint| hint.map(|it| self.with_fixed_cells(it))))
    }

    /// As [`hint`](Self::hint), but also `None` if the next one takes a search.
    pub(crate) fn hint_without_search(mut self) -> Result<Result<Option<Hint>, Stop>, Error> {
        let hint = blame_dead_end(self.easiest())?;
        Ok(hint.map(|hint| hint.filter(|it| !it.needs_search).map(|it| self.with_fixed_cells(it))))
    }

    /// A hint that needs a search has only its conclusion so far.
    fn easiest(&mut self) -> Result<Option<Hint>, Break> {
        let rules = self.model.definition.all_constraints().map(Ground::Rule);
        let mut grounds =
            Vec::from_iter(rules.chain(self.known.iter().copied().map(Ground::Known)));
        self.reasoner.start(self.assuming(&grounds))?;
        let open = Vec::from_iter(self.reasoner.open_cells());
        let mut reach = Reach::default();
        while self.filled(&open).is_empty() {
            if self.reasoner.wave()? {
                reach.waves += 1;
            } else if let Some(trials) = self.reasoner.try_values(self.solution, usize::MAX)? {
                reach.trials.push(trials);
                reach.waves = 0;
            } else if self.filled(&open).is_empty() {
                let conclusions = self.reasoner.narrowest_cell().map(|cell| self.values([cell]));
                return Ok(conclusions.map(|conclusions| Hint {
                    conclusions,
                    needs_search: true,
                    ..Hint::default()
                }));
            }
        }
        grounds.extend(reach.trials.iter().flat_map(|it| &it.refuted).copied().map(Ground::Trial));

        let least = self.least_grounds(grounds, &open, &reach)?;
        let mut hint = Hint { conclusions: self.values(self.filled(&open)), ..Hint::default() };
        let tried = reach.trials.iter().flat_map(|it| &it.refuted);
        let tried = tried.filter(|&&trial| least.contains(&Ground::Trial(trial)));
        hint.trials = tried.map(|trial| (trial.cell, trial.value as usize)).collect();
        for ground in least {
            match ground {
                Ground::Rule(rule) => hint.rules.push(rule),
                Ground::Known(cell) => hint.known.push((cell, self.solution[cell])),
                Ground::Trial(_) => {}
            }
        }
        hint.rules.sort_unstable();
        Ok(Some(hint))
    }

    /// The fewest of `all` the grounds that it finds to fill one of the `open` cells. It leaves the
    /// reasoner with what follows from those.
    fn least_grounds(
        &mut self,
        all: Vec<Ground>,
        open: &[Cell],
        reach: &Reach,
    ) -> Result<Vec<Ground>, Break> {
        // The first grounds are preferred, and the latest cells are likely to be the nearest.
        let backwards = Vec::from_iter(all.iter().rev().copied());
        let (mut least, until) = (all.clone(), self.reasoner.space.work + WORK_FOR_CHOICE);
        for cell in self.filled(open) {
            for grounds in [&backwards, &all] {
                let needed = self.needed(&mut Vec::new(), grounds, (cell, reach))?;
                if needed.len() < least.len() {
                    least = needed;
                }
            }
            if self.reasoner.space.work > until {
                break;
            }
        }
        self.follow(&least, reach)?;
        // A plugin's propagator may prune more when it knows less, which misleads the halving.
        if self.filled(open).is_empty() {
            self.follow(&all, reach)?;
            return Ok(all);
        }
        Ok(least)
    }

    /// Those of `grounds` that are needed beside `kept` to fill the cell, in order. All of them together
    /// are enough.
    fn needed(
        &mut self,
        kept: &mut Vec<Ground>,
        grounds: &[Ground],
        goal @ (cell, reach): (Cell, &Reach),
    ) -> Result<Vec<Ground>, Break> {
        self.follow(kept, reach)?;
        if self.reasoner.space.store.is_fixed(cell) {
            return Ok(Vec::new());
        } else if grounds.len() < 2 {
            return Ok(grounds.to_vec());
        }
        let ((first, second), count) = (grounds.split_at(grounds.len() / 2), kept.len());
        kept.extend(first);
        let of_second = self.needed(kept, second, goal)?;
        kept.truncate(count);
        kept.extend(&of_second);
        let of_first = self.needed(kept, first, goal)?;
        kept.truncate(count);
        Ok([of_first, of_second].concat())
    }

    /// Reasons as far as before, but from these grounds alone.
    fn follow(&mut self, grounds: &[Ground], reach: &Reach) -> Result<(), Break> {
        self.reasoner.start(self.assuming(grounds))?;
        let is_kept = |trial: &&Literal| grounds.contains(&Ground::Trial(**trial));
        for Trials { depth, refuted } in &reach.trials {
            while self.reasoner.wave()? {}
            let mut ruled_out = Vec::new();
            for &trial in refuted.iter().filter(is_kept) {
                ruled_out.extend(self.reasoner.try_out(trial, *depth)?.map(|_| !trial));
            }
            ruled_out
                .into_iter()
                .try_for_each(|literal| self.reasoner.space.store.enforce(literal))?;
        }
        (0..reach.waves).try_for_each(|_| self.reasoner.wave().map(drop))
    }

    /// The grounds are a core of the model that is left no solution if the cell has any other value.
    fn by_search(&self, cell: Cell) -> Result<Result<Hint, Stop>, Error> {
        let fix = |given: Assumptions, &known: &Cell| given.fix(known, self.solution[known]);
        let otherwise =
            self.known.iter().fold(self.given.clone(), fix).forbid(cell, self.solution[cell]);
        let options = Options { time_limit: self.watch.time_left(), ..self.options.clone() };
        match find_core(self.model, &otherwise, &options.seed(0).threads(1))?.0 {
            Diagnosis::Conflict { constraints: rules, assumed, .. } => {
                let cells = assumed.into_iter().map(Literal::cell);
                let known = self.values(cells.filter(|cell| self.known.contains(cell)));
                Ok(Ok(Hint {
                    conclusions: self.values([cell]),
                    rules,
                    known,
                    trials: Vec::new(),
                    needs_search: true,
                }))
            }
            Diagnosis::Stopped(why) => Ok(Err(why)),
            Diagnosis::Solvable(_) => Err(Error::Plugin("its model has a second solution".into())),
        }
    }

    /// Adds the cells of the hint's rules that the model itself fixes, as it may the givens.
    fn with_fixed_cells(&self, mut hint: Hint) -> Hint {
        let definition = &self.model.definition;
        let cells = hint.rules.iter().flat_map(|rule| definition.rules[rule.index()].scope());
        hint.known
            .extend(self.values(cells.filter(|cell| definition.domains[cell.index()].len() == 1)));
        hint.known.sort_unstable();
        hint.known.dedup();
        hint
    }

    fn assuming(&self, grounds: &[Ground]) -> Assumptions {
        let (mut is_on, mut assumptions) =
            (vec![false; self.model.definition.rules.len()], self.given.clone());
        for &ground in grounds {
            match ground {
                Ground::Rule(rule) => is_on[rule.index()] = true,
                Ground::Known(cell) => assumptions = assumptions.fix(cell, self.solution[cell]),
                Ground::Trial(_) => {}
            }
        }
        let off = self.model.definition.all_constraints().filter(|rule| !is_on[rule.index()]);
        off.fold(assumptions, Assumptions::switch_off)
    }

    /// Those of `cells` that the reasoner has filled.
    fn filled(&self, cells: &[Cell]) -> Vec<Cell> {
        cells.iter().copied().filter(|&cell| self.reasoner.space.store.is_fixed(cell)).collect()
    }

    fn values(&self, cells: impl IntoIterator<Item = Cell>) -> Vec<(Cell, usize)> {
        cells.into_iter().map(|cell| (cell, self.solution[cell])).collect()
    }
}

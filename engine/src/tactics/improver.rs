//! One thread's search for ever better solutions, by beams and by annealing.
//!
//! Where few words score, they must be planned for from the start, and a fresh beam does that. Where all
//! score, many small changes do better. So the beams get most of the work only while they come near the best.

use std::sync::Arc;

use super::annealing::Annealer;
use super::driver::{Attempt, Driver};
use super::scored::Scored;
use crate::problem::Assumptions;
use crate::search::{BeamShape, Objective, Stop};

/// The first beam's width, the factor by which each fresh one is wider, and the widest.
const FIRST_WIDTH: f64 = 16.0;
const WIDENING: f64 = 1.1;
const MAX_WIDTH: f64 = 512.0;

/// Fresh beams are on trial until they are this wide.
const TRIAL_WIDTH: f64 = 22.0;

/// Each beam's greed is drawn from around this.
const GREED: f64 = 12.0;

/// The mean number of cells that a local beam frees.
const LOCAL_CELLS: f64 = 80.0;

/// Fresh beams are doing well if one has made this part of all the gain over the first solution.
const NEAR: f64 = 0.8;

#[derive(Clone, Copy, PartialEq)]
enum Method {
    /// A beam over the whole model.
    Fresh,
    /// A beam over a large region of the best solution.
    Local,
    Annealing,
}

pub(super) struct Improver {
    pub(super) driver: Driver,
    pub(super) best: Scored,
    annealer: Annealer,
    /// The beam that is under way.
    running: Option<Method>,
    width: f64,
    /// The totals of the first solution, and of the best that a fresh beam has given.
    first_total: u64,
    fresh_total: u64,
    /// By method: its work, divided by its share.
    passes: [f64; 3],
}

impl Improver {
    pub(super) fn new(driver: Driver, first: &Scored) -> Self {
        Self {
            driver,
            best: first.clone(),
            annealer: Annealer::new(first),
            running: None,
            width: FIRST_WIDTH,
            first_total: first.total,
            fresh_total: first.total,
            passes: [0.0; 3],
        }
    }

    /// Works for a round of `work`. `best` is the best that any thread has found.
    pub(super) fn run(
        &mut self,
        best: &Scored,
        objective: Objective,
        work: u64,
    ) -> Result<(), Stop> {
        if objective.prefers(best, &self.best) {
            self.best = best.clone();
        }
        let network = self.driver.search.network();
        let suits_beams =
            network.has_crossings() && network.objective.is_none() && network.scale() == 1;
        if !suits_beams || best.scores.is_empty() {
            return self.annealer.run(&mut self.driver, &mut self.best, objective, work);
        }
        let end = self.driver.search.work() + work;
        while self.driver.search.work() < end {
            let (method, before) = (self.next_method(), self.driver.search.work());
            match method {
                Method::Annealing => {
                    self.annealer.run(&mut self.driver, &mut self.best, objective, work)?
                }
                _ => self.run_beam(method, objective, end - before)?,
            }
            self.passes[method as usize] +=
                (self.driver.search.work() - before) as f64 / self.share(method);
        }
        Ok(())
    }

    fn next_method(&self) -> Method {
        let pass = |method: Method| self.passes[method as usize];
        let behind = |one, other| if pass(one) <= pass(other) { one } else { other };
        behind(Method::Annealing, self.running.unwrap_or(behind(Method::Fresh, Method::Local)))
    }

    fn share(&self, method: Method) -> f64 {
        let gain = |total: u64| total.saturating_sub(self.first_total) as f64;
        match method {
            Method::Annealing => 1.0,
            Method::Fresh if self.width < TRIAL_WIDTH => 0.5,
            _ if gain(self.fresh_total) < NEAR * gain(self.best.total) => 1.0 / 16.0,
            Method::Fresh => 2.0,
            Method::Local => 1.0,
        }
    }

    fn start_beam(&mut self, method: Method, objective: Objective) {
        let Self { driver, best, .. } = self;
        let network = Arc::clone(driver.search.network());
        let mut assumptions =
            best.hold_scores(&network, objective.rank(best).0, Assumptions::new());
        let greed = GREED * (0.7 + 0.6 * driver.rng.f64());
        let shape = BeamShape { width: self.width as usize, greed };
        if method == Method::Fresh {
            self.width = (self.width * WIDENING).min(MAX_WIDTH);
        } else {
            let centre = driver.rng.u64(..network.cell_count() as u64) as usize;
            let size = (LOCAL_CELLS * (0.5 + driver.rng.f64())) as usize;
            let free = network.graph.neighbourhood(&[centre], size, &mut driver.rng);
            assumptions = best.fix_all_but(&network, &free, assumptions);
        }
        driver.search.restart_as_beam(assumptions, shape);
    }

    fn run_beam(&mut self, method: Method, objective: Objective, work: u64) -> Result<(), Stop> {
        match self.running.replace(method) {
            None => self.start_beam(method, objective),
            Some(_) => self.driver.search.return_to_beam(),
        }
        match self.driver.resume(work)? {
            Attempt::Undecided => return Ok(()),
            Attempt::Refuted => {}
            Attempt::Found(found) => {
                let floor = objective.rank(&self.best).0;
                let found = self.driver.repair(found, &Assumptions::new(), floor);
                let is_better = objective.prefers(&found, &self.best);
                if method == Method::Fresh {
                    self.fresh_total = self.fresh_total.max(found.total);
                    if is_better {
                        self.annealer.adopt(&found)
                    } else {
                        self.annealer.rival = Some(found.clone())
                    }
                }
                if is_better {
                    self.best = found;
                }
            }
        }
        self.running = None;
        Ok(())
    }
}

//! Making many puzzles, all different, side by side and in order.

use std::collections::HashSet;
use std::ops::ControlFlow;

use super::attempt::Attempt;
use super::brief::Brief;
use super::contract::{Generator, Made};
use crate::plugin::tutor::{Difficulty, Obstacle};
use crate::problem::Error;
use crate::search::{Budget, Halt, Options, Order, Stop, Summary};

/// The puzzles that are made at once. It is fixed, so that the threads make no difference.
const BATCH: usize = 16;

/// A level is given up after this many attempts, over the cells of a puzzle, but never fewer than the least.
const CELLS_TRIED: usize = 30_000;
const LEAST_ATTEMPTS: usize = 20;

/// The most that any maker's setting `copies` may be.
pub const MAX_COPIES: usize = 10_000;

/// A size is taken to have no more puzzles once this many in a row were made before.
const MAX_REPEATS: usize = 200;

impl Brief {
    /// Makes `copies` different puzzles, and hands each to `visit` until that breaks. Each is proved
    /// unique. A seed gives the same ones on any number of threads.
    ///
    /// # Errors
    /// [`Error::Usage`], if there are over 10,000 copies, the size is not possible, or many tries give no new puzzle of the level.
    pub fn make<G: Generator>(
        self,
        generator: &G,
        copies: usize,
        options: &Options,
        mut visit: impl FnMut(Made<G>) -> ControlFlow<()>,
    ) -> Result<Summary, Error> {
        if copies > MAX_COPIES {
            return Err(Error::Usage(format!("one run makes at most {MAX_COPIES} puzzles")));
        }
        make(generator, &vec![self; copies], options, &mut visit)
    }
}

/// Makes a puzzle for each of `briefs`.
pub(super) fn make<G: Generator>(
    generator: &G,
    briefs: &[Brief],
    options: &Options,
    visit: &mut dyn FnMut(Made<G>) -> ControlFlow<()>,
) -> Result<Summary, Error> {
    briefs.iter().try_for_each(Brief::check_size)?;
    // Otherwise one seed would give the puzzles of every level the same answers.
    let seed = options.seed ^ briefs.first().map_or(0, |brief| (brief.difficulty as u64) << 62);
    let mut budget = Budget::start(&options.clone().order(Order::Auto).seed(seed))?;
    let (mut written, mut count, wanted) = (HashSet::new(), 0, briefs.len() as u64);
    let mut make_batch = |briefs: &[Brief]| {
        let batch = budget.map(briefs, |brief, budget| make_one(generator, brief, budget));
        for (made, brief) in batch.into_iter().zip(briefs) {
            let (mut made, mut repeats) = (made?, 0);
            while !written.insert(generator.write_puzzle(&made.puzzle)) {
                repeats += 1;
                if repeats == MAX_REPEATS {
                    return Err(Halt::Failed(too_few(brief, count)));
                }
                made = make_one(generator, brief, &mut budget)?;
            }
            count += 1;
            if visit(made).is_break() && count < wanted {
                return Err(Halt::Stopped(Stop::Limit));
            }
        }
        Ok(())
    };
    // The first is made alone, so that what cannot be had is refused at once.
    let (first, rest) = briefs.split_at(briefs.len().min(1));
    let stopped = match [first].into_iter().chain(rest.chunks(BATCH)).try_for_each(&mut make_batch)
    {
        Ok(()) => None,
        Err(Halt::Stopped(why)) => Some(why),
        Err(Halt::Failed(error)) => return Err(error),
    };
    Ok(Summary { count, stopped, complete: false, ..budget.summary() })
}

/// Makes the puzzle whose answer is `design`, or says why there is none.
pub(super) fn realise<G: Generator>(
    generator: &G,
    design: &G::Answer,
    options: &Options,
    visit: &mut dyn FnMut(Made<G>) -> ControlFlow<()>,
) -> Result<(Summary, Option<String>), Error> {
    let mut budget = Budget::start(&options.clone().order(Order::Auto))?;
    let puzzle = match generator.realise(design, &mut budget)? {
        Ok(puzzle) => puzzle,
        Err(reason) => return Ok((budget.summary(), Some(reason))),
    };
    let stopped =
        |why, summary| Ok((Summary { stopped: Some(why), complete: false, ..summary }, None));
    let grade = match generator.grade(&puzzle, &budget.options(u64::MAX))? {
        Ok(grade) => grade,
        Err(Obstacle::Stopped(why)) => return stopped(why, budget.summary()),
        Err(obstacle) => return Ok((budget.summary(), Some(obstacle.to_string()))),
    };
    let (outcome, summary) = generator.plan(&puzzle)?.first(&budget.options(u64::MAX))?;
    let Some(answer) = outcome.solved() else { return Ok((summary, None)) };
    _ = visit(Made { puzzle, answer, grade });
    Ok((Summary { count: 1, ..budget.summary() }, None))
}

fn make_one<G: Generator>(
    generator: &G,
    brief: &Brief,
    budget: &mut Budget,
) -> Result<Made<G>, Halt> {
    let attempts = CELLS_TRIED / (brief.width * brief.height);
    let mut nearest: Option<Difficulty> = None;
    let off = |level: &Difficulty| (*level as usize).abs_diff(brief.difficulty as usize);
    for _ in 0..attempts.max(LEAST_ATTEMPTS) {
        match Attempt::new(generator, brief, budget).run()? {
            Some((made, true)) => return Ok(made),
            Some((made, false)) => {
                nearest = nearest.into_iter().chain([made.grade.level]).min_by_key(off)
            }
            None => {}
        }
    }
    let Brief { width, height, difficulty, .. } = brief;
    let advice = match nearest {
        Some(level) if level < *difficulty => {
            format!("the hardest was {level}, so try that or another size")
        }
        Some(level) if level > *difficulty => {
            format!("the easiest was {level}, so try that or another size")
        }
        _ => "try another size".to_owned(),
    };
    Err(Error::Usage(format!("no {difficulty} puzzle of {width}x{height} was found: {advice}"))
        .into())
}

fn too_few(Brief { width, height, difficulty, .. }: &Brief, count: u64) -> Error {
    Error::Usage(format!(
        "after {count}, no further {difficulty} puzzle of {width}x{height} was found: ask for fewer, or a larger size"
    ))
}

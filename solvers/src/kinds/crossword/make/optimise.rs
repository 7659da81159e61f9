//! Finding a good layout, in three stages: any grid with every word, then a smaller frame, and then
//! more crossings within that frame.

use std::sync::Arc;

use crossgrain_engine::{Assumptions, Budget, Error, Outcome, Stop};

use super::board::Board;
use super::layout::{Frame, Layout};
use super::links::Words;
use super::lns::{Packer, Packing, Rounds, search_within};
use super::model::{Encoding, Goal};
use crate::making::Halt;

// Budgets of work, which `nodes` converts: for one try at a smaller frame, for all such tries, and
// for finding a first grid.
const WORK_PER_TRY: u64 = 700_000;
const WORK_FOR_ALL_TRIES: u64 = 4_000_000;
const WORK_FOR_FIRST_GRID: u64 = 12_000_000;
/// A node takes one unit of work for each word, and this many besides.
const NODE_OVERHEAD: u64 = 10;
/// A short list needs less: one try gets at most this many nodes for each pair of words.
const NODES_PER_PAIR: u64 = 30;
/// This many copies each get the whole of those budgets for improving a layout. More share them,
/// down to `1 / MAX_SHARES` each, so that a long book takes seconds.
const COPIES_AT_FULL_EFFORT: usize = 10;
const MAX_SHARES: u64 = 20;

/// A good layout of all the words within `frame`, for one of `copies`. A limit that comes after the
/// first layout only cuts short its improvement.
pub(super) fn arrange(
    words: &Arc<Words>,
    frame: Frame,
    copies: usize,
    budget: &mut Budget,
) -> Result<Outcome<Layout>, Error> {
    let layout = match first_layout(words, frame, budget) {
        Ok(Some(layout)) => layout,
        Ok(None) => return Ok(Outcome::Unsolvable),
        Err(Halt::Stopped(why)) => return Ok(Outcome::Stopped(why)),
        Err(Halt::Failed(error)) => return Err(error),
    };
    if words.count() == 1 {
        return Ok(Outcome::Solved(layout));
    }
    let mut best =
        Packing::of(words, Board::new(words, layout, frame).expect("a solution is a grid"));
    let shares = (copies.div_ceil(COPIES_AT_FULL_EFFORT) as u64).min(MAX_SHARES);
    let per_try = try_nodes(words).min(nodes(words, WORK_PER_TRY / shares));
    let shrunk =
        shrink(words, &mut best, per_try, nodes(words, WORK_FOR_ALL_TRIES / shares), budget);
    match shrunk.and_then(|()| add_crossings(words, &mut best, per_try, budget)) {
        Err(Halt::Failed(error)) => Err(error),
        Err(Halt::Stopped(why @ Stop::Cancelled)) => Ok(Outcome::Stopped(why)),
        Ok(()) | Err(Halt::Stopped(_)) => Ok(Outcome::Solved(best.layout)),
    }
}

/// A layout of as many words as one try gets into `frame`.
pub(super) fn quick_packing<'a>(
    words: &'a Arc<Words>,
    frame: Frame,
    budget: &mut Budget,
) -> Result<Packer<'a>, Halt> {
    let mut packer = Packer::new(words, frame, vec![None; words.count()], budget)?;
    packer.fit(try_nodes(words), budget)?;
    Ok(packer)
}

/// The nodes that `work` pays for.
fn nodes(words: &Words, work: u64) -> u64 {
    work / (words.count() as u64 + NODE_OVERHEAD)
}

fn try_nodes(words: &Words) -> u64 {
    nodes(words, WORK_PER_TRY).min(NODES_PER_PAIR * words.count().pow(2) as u64)
}

/// Any layout of all the words, or `None` if there is none. Neighbourhood search is good at finding
/// one but can prove nothing, so it alternates with a complete search, in turns that double.
fn first_layout(
    words: &Arc<Words>,
    frame: Frame,
    budget: &mut Budget,
) -> Result<Option<Layout>, Halt> {
    let mut packer = quick_packing(words, frame, budget)?;
    let (mut turn, mut end) = (try_nodes(words), nodes(words, WORK_FOR_FIRST_GRID));
    while !packer.current.is_complete() {
        let spent = budget.summary().nodes;
        if spent >= end {
            // The user's own limit replaces the maker's.
            if !budget.is_limited() {
                return Err(Halt::Stopped(Stop::WorkLimit));
            }
            (turn, end) = (spent / 4, spent.saturating_mul(2));
        }
        let left = end - spent;
        turn = (2 * turn).min(left.div_ceil(2));
        let (model, encoding) = Encoding::new(words, frame, Goal::AllWords);
        match search_within(budget, &model, Assumptions::new(), turn)? {
            Outcome::Solved(solution) => return Ok(Some(encoding.decode(&solution))),
            Outcome::Unsolvable => return Ok(None),
            Outcome::Stopped(_) => packer.fit(turn, budget)?,
        };
    }
    Ok(Some(packer.current.layout))
}

/// Repacks into a frame with one row or column fewer, until neither can be done.
fn shrink(
    words: &Arc<Words>,
    best: &mut Packing,
    per_try: u64,
    in_all: u64,
    budget: &mut Budget,
) -> Result<(), Halt> {
    let end = budget.summary().nodes + in_all;
    'smaller: while budget.summary().nodes < end {
        let Frame { long, short } = best.frame;
        let is_possible = |frame: &Frame| frame.long >= words.length(0) && frame.short > 1;
        // A thin grid wastes the page, so the short side stays above about two thirds of the long
        // one, unless the longest word is what sets the long side.
        let may_narrow = long > short && (3 * short > 2 * long || long == words.length(0));
        let narrower = may_narrow.then(|| Frame::new(long, short - 1));
        let frames = [Frame::new(long - 1, short)].into_iter().chain(narrower);
        for frame in frames.filter(is_possible) {
            let mut packer = Packer::new(words, frame, best.layout.clone(), budget)?;
            if packer.fit(per_try, budget)? {
                *best = packer.current;
                continue 'smaller;
            }
        }
        break;
    }
    Ok(())
}

/// Adds crossings, within the same frame.
fn add_crossings(
    words: &Arc<Words>,
    best: &mut Packing,
    nodes: u64,
    budget: &mut Budget,
) -> Result<(), Halt> {
    let mut rounds = Rounds::new(nodes, budget);
    let mut packer = Packer::new(words, best.frame, best.layout.clone(), budget)?;
    while rounds.go_on(budget) {
        let next = packer.neighbour(budget)?;
        if next.is_complete() && next.crossings >= best.crossings {
            best.clone_from(&next);
            packer.current = next;
        }
    }
    Ok(())
}

//! A picture that someone has typed: reading it, and saying what to change if its clues fit another too.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use crossgrain_engine::{Budget, Error, Input};

use super::puzzle::{Nonogram, Pixel};
use crate::grid::clues::is_blank;
use crate::grid::{Grid, Place};
use crate::making::{Halt, SEARCH_LONGER};
use crate::text::wording::{counted, place_name};

const MAX_SIDE: usize = 100;

/// The most rivals that are looked at in one search, and the most nodes.
const RIVALS: u64 = 64;
const NODES: u64 = 10_000;

/// The cells that are compared for each change, and the most changes that are advised.
const CHOICES: usize = 8;
const MAX_CHANGES: usize = 20;

/// The search for changes ends after this many nodes, times the cells of the picture.
const MAX_WORK: u64 = 30_000_000;

pub(super) fn read(input: &Input) -> Result<Grid<Pixel>, Error> {
    let picture = Grid::read(input, |cell| match cell {
        "x" | "*" | "@" | "█" => Ok(Pixel::Filled),
        _ if is_blank(cell) || cell == "□" => Ok(Pixel::Blank),
        _ => Pixel::parse(cell),
    })?;
    let cause = if picture.width().max(picture.height()) > MAX_SIDE {
        format!("a picture may have at most {MAX_SIDE} cells a side")
    } else if !picture.cells().contains(&Pixel::Filled) {
        "the picture has no filled cell; write # for each".to_owned()
    } else if !picture.cells().contains(&Pixel::Blank) {
        "the picture has no blank cell; write . for each, as spaces only part the cells".to_owned()
    } else {
        return Ok(picture);
    };
    Err(Error::in_file(input.name(), cause))
}

/// The cells in doubt and how to mend them, if a short search finds another picture with the same clues.
pub(super) fn why_ambiguous(
    picture: &Grid<Pixel>,
    budget: &mut Budget,
) -> Result<Option<String>, Error> {
    let Some(doubt) = unless_stopped(Doubt::of(picture, budget))? else { return Ok(None) };
    if doubt.places.is_empty() {
        if doubt.is_complete || budget.is_limited() {
            return Ok(None);
        }
        return Err(Error::Usage(format!(
            "the picture's clues tell so little that a search could not settle them: make its shapes more solid. {SEARCH_LONGER}"
        )));
    }
    let mut map = picture.map(Pixel::to_string);
    doubt.places.iter().for_each(|&place| map[place] = "?".to_owned());
    let (count, least) = (doubt.places.len(), if doubt.is_complete { "" } else { "at least " });
    let advice = match unless_stopped(changes(picture, doubt, budget))?.flatten() {
        Some(places) => {
            let step = |&place: &Place| {
                let verb = if picture[place] == Pixel::Filled { "clear" } else { "fill" };
                format!("\n  {verb} {}", place_name(place))
            };
            let steps = String::from_iter(places.iter().map(step));
            format!(
                "It has just one solution if you change {}:{steps}",
                counted(places.len(), "cell")
            )
        }
        None => {
            "No few changes were found that mend it. Make the shapes there more solid.".to_owned()
        }
    };
    Ok(Some(format!(
        "the picture's clues fit another picture too. They leave {least}{count} cells in doubt, marked ?:\n{map}\n{advice}"
    )))
}

fn unless_stopped<T>(result: Result<T, Halt>) -> Result<Option<T>, Error> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(Halt::Stopped(_)) => Ok(None),
        Err(Halt::Failed(error)) => Err(error),
    }
}

/// The cells in which other pictures with the same clues differ.
struct Doubt {
    places: BTreeSet<Place>,
    /// Whether all those pictures were seen.
    is_complete: bool,
    solutions: u64,
}

impl Doubt {
    fn of(picture: &Grid<Pixel>, budget: &mut Budget) -> Result<Self, Halt> {
        let (mut places, options) =
            (BTreeSet::new(), budget.options(NODES).threads(1).limit(RIVALS));
        let summary = Nonogram::of_picture(picture).plan().for_each(&options, |other| {
            places.extend(picture.differences(&other));
            ControlFlow::Continue(())
        })?;
        budget.record(&summary, NODES)?;
        Ok(Self { places, is_complete: summary.complete, solutions: summary.count })
    }

    fn is_none(&self) -> bool {
        self.is_complete && self.places.is_empty()
    }
}

/// A few cells whose change is proved to leave one solution. Each is the best of some that are in doubt.
fn changes(
    original: &Grid<Pixel>,
    mut doubt: Doubt,
    budget: &mut Budget,
) -> Result<Option<Vec<Place>>, Halt> {
    let changed = |places: &[Place]| {
        let mut picture = original.clone();
        places.iter().for_each(|&place| picture[place] = picture[place].other());
        picture
    };
    let mut places = Vec::new();
    while !doubt.is_none() {
        let mut choices =
            Vec::from_iter(doubt.places.into_iter().filter(|it| !places.contains(it)));
        budget.random().shuffle(&mut choices);
        let mut tried = Vec::new();
        for place in choices.into_iter().take(CHOICES) {
            if budget.summary().nodes > MAX_WORK / original.cells().len() as u64 {
                return Ok(None);
            }
            tried.push((place, Doubt::of(&changed(&[&places[..], &[place]].concat()), budget)?));
        }
        // Of equals, filling is best, as it loses nothing of the picture.
        let best = tried.into_iter().min_by_key(|(place, it)| {
            (!it.is_complete, it.solutions.max(1), original[*place] == Pixel::Filled)
        });
        let Some((place, left)) = best.filter(|_| places.len() < MAX_CHANGES) else {
            return Ok(None);
        };
        places.push(place);
        doubt = left;
    }
    // A later change may have made an earlier one needless.
    for at in (0..places.len() - 1).rev() {
        let others = [&places[..at], &places[at + 1..]].concat();
        if Doubt::of(&changed(&others), budget)?.is_none() {
            places = others;
        }
    }
    places.sort_unstable();
    Ok(Some(places))
}

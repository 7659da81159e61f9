//! How hard a puzzle is, as a level and a number.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::Serialize;

use crate::plugin::plan::Plan;
use crate::problem::{Error, Solution};
use crate::reasoning;
use crate::search::{Options, Stop, Watch};

/// A level of difficulty. Each kind says at which [ratings](Grade::rating) they begin.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    /// Each step is seen at once.
    Easy,
    /// Some steps take a short look ahead.
    #[default]
    Medium,
    /// Many do, or one takes a chain.
    Hard,
    /// It takes long chains, or guesses.
    Expert,
}

/// How hard a person would find a puzzle. It is the same for every seed and machine.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Grade {
    /// The band that the rating is in.
    pub level: Difficulty,
    /// From 0 up, to one decimal place. One more stands for twice the effort.
    pub rating: f64,
}

/// Why a puzzle has no grade, or no hint.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// It has no solution.
    NoSolution,
    /// It has more than one, so reasoning cannot finish it.
    SeveralSolutions,
    /// A limit or an interrupt came first.
    Stopped(Stop),
}

impl Difficulty {
    /// The levels, easiest first.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// `easy`, `medium`, `hard` or `expert`.
    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert"][self as usize]
    }

    pub(in crate::plugin) fn heading(self) -> &'static str {
        ["Easy", "Medium", "Hard", "Expert"][self as usize]
    }
}

impl Grade {
    /// `levels` are the ratings at which medium, hard and expert begin.
    pub(in crate::plugin) fn new(rating: f64, levels: [f64; 3]) -> Self {
        Self { level: Difficulty::ALL[levels.partition_point(|&least| least <= rating)], rating }
    }
}

impl Display for Difficulty {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}

impl FromStr for Difficulty {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let level =
            Self::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(text.trim()));
        level.ok_or_else(|| {
            Error::Usage(format!("a difficulty is easy, medium, hard or expert, not {text:?}"))
        })
    }
}

/// Such as `hard 5.2`.
impl Display for Grade {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {:.1}", self.level, self.rating)
    }
}

impl Display for Obstacle {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoSolution => formatter.write_str("it has no solution"),
            Self::SeveralSolutions => formatter.write_str("it has more than one solution"),
            Self::Stopped(why) => why.fmt(formatter),
        }
    }
}

/// The plan's solution, if it has just one. No seed or thread has a say in its helper cells.
pub(super) fn only_solution<A>(
    plan: &Plan<A>,
    options: &Options,
) -> Result<Result<Solution, Obstacle>, Error> {
    let (mut found, summary) = plan.two_solutions(&options.clone().seed(0).threads(1))?;
    Ok(match (found.pop(), summary.stopped) {
        _ if summary.count > 1 => Err(Obstacle::SeveralSolutions),
        (_, Some(why)) => Err(Obstacle::Stopped(why)),
        (found, None) => found.ok_or(Obstacle::NoSolution),
    })
}

/// The rating of a plan with just this solution. One of `enough` or more may be too low.
pub(in crate::plugin) fn rate<A>(
    plan: &Plan<A>,
    solution: &Solution,
    enough: f64,
    (options, watch): (&Options, &Watch),
) -> Result<Result<f64, Stop>, Error> {
    let (model, given) = plan.model_and_givens()?;
    reasoning::rate(model.prepared(), &given, solution, enough, (options.chosen_simd()?, watch))
}

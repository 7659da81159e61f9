//! Several different crosswords from one list, each perhaps with its own pick of the words.
//!
//! Each is a fresh randomised search. Repeats, and picks that do not join, are thrown away.

use ahash::AHashSet;
use crossgrain_engine::{Budget, Error, Options, Order, Outcome, Stop};

use super::search::Run;
use super::{Made, Maker};
use crate::text::wording::counted;

/// The run gives up after this many tries in a row that add no puzzle.
const MAX_MISSES: usize = 60;
/// A search that gives up takes seconds, so it counts as this many misses.
const MISSES_FOR_GIVING_UP: usize = 20;
/// The most tries that are made side by side.
const MAX_ROUND: usize = 64;

impl Maker {
    /// Makes all the copies, or none. The result does not depend on the number of threads.
    pub(super) fn search_copies(&self, options: &Options) -> Result<Run, Error> {
        let copies = self.copies;
        let mut budget = Budget::start(&options.clone().order(Order::Auto))?;
        let (mut book, mut seen, mut misses) = (Vec::new(), AHashSet::new(), 0);
        let ended = |outcome, reason, budget: &Budget| {
            Ok(Run { outcome, reason, summary: budget.summary() })
        };
        while book.len() < copies {
            if misses >= MAX_MISSES {
                return ended(
                    Outcome::Stopped(Stop::WorkLimit),
                    Some(self.too_few(book.len())),
                    &budget,
                );
            }
            // Rounds start small, so that a list that makes no crossword is soon refused.
            let round = vec![(); (book.len() + 1).min(copies - book.len()).min(MAX_ROUND)];
            for outcome in budget.map(&round, |(), own| self.picked(own).search_one(own)) {
                match outcome? {
                    Outcome::Solved(made) if seen.insert(pattern(&made)) => {
                        misses = 0;
                        let number = book.len() + 1;
                        book.push(if copies > 1 { numbered(made, number) } else { made });
                    }
                    Outcome::Solved(_) => misses += 1,
                    Outcome::Unsolvable if self.picks_some() => misses += 1,
                    Outcome::Unsolvable => return ended(Outcome::Unsolvable, None, &budget),
                    Outcome::Stopped(Stop::WorkLimit) if !budget.is_limited() => {
                        if book.is_empty() && !self.picks_some() {
                            return ended(
                                Outcome::Stopped(Stop::WorkLimit),
                                Some(self.advice()),
                                &budget,
                            );
                        }
                        misses += MISSES_FOR_GIVING_UP;
                    }
                    Outcome::Stopped(why) => return ended(Outcome::Stopped(why), None, &budget),
                }
            }
        }
        ended(Outcome::Solved(book), None, &budget)
    }

    /// The maker of one copy: of a random choice of the words, if a pick is asked for.
    fn picked(&self, budget: &mut Budget) -> Self {
        let Some(count) = self.pick else { return self.clone() };
        Self {
            roster: self.roster.sample(count, budget.random()).into(),
            pick: None,
            ..self.clone()
        }
    }

    fn too_few(&self, found: usize) -> String {
        let size = if self.size.is_some() { ", or a larger size" } else { "" };
        match found {
            0 => format!(
                "No pick of these words was found to join: try another number of words{size}."
            ),
            _ => {
                let puzzles = counted(found, "different puzzle");
                format!("It found only {puzzles}: ask for fewer copies, or give more words{size}.")
            }
        }
    }
}

/// The letters by rows and by columns, in an order that makes a grid equal to its transpose, which
/// is the same puzzle.
fn pattern(made: &Made) -> [String; 2] {
    let grid = &made.crossword.grid;
    let column =
        |col| (0..grid.height()).map(|row| grid[(row, col)].to_string()).collect::<String>();
    let row = |row| (0..grid.width()).map(|col| grid[(row, col)].to_string()).collect::<String>();
    let (rows, columns): (Vec<_>, Vec<_>) =
        ((0..grid.height()).map(row).collect(), (0..grid.width()).map(column).collect());
    let mut both = [rows.join("\n"), columns.join("\n")];
    both.sort();
    both
}

fn numbered(made: Made, number: usize) -> Made {
    let name = match made.maker.title.as_str() {
        "" if made.maker.has_clues() => "Crossword",
        "" => "Criss-cross",
        title => title,
    };
    Made { crossword: made.crossword.with_title(&format!("{name} {number}")), maker: made.maker }
}

//! Advice in words, and as a line of JSON.

use serde::Serialize;

use super::advice::Advice;
use super::contract::Tutor;
use super::worksheet::Worksheet;
use crate::problem::Cell;

/// That a cell has a value.
#[derive(Serialize)]
pub(super) struct Fact {
    cell: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    row: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    col: Option<usize>,
    value: usize,
    text: String,
}

/// Advice with the kind's words for its cells and rules.
#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Worded {
    Mistakes {
        cells: Vec<Fact>,
    },
    Hint {
        conclusions: Vec<Fact>,
        rules: Vec<String>,
        known: Vec<Fact>,
        trials: Vec<Fact>,
        needs_search: bool,
        /// The conclusions and the known cells, each as a clause.
        #[serde(skip)]
        clauses: [String; 2],
    },
}

impl Worded {
    pub(super) fn new<T: Tutor>(
        tutor: &T,
        puzzle: &T::Puzzle,
        advice: &Advice,
        worksheet: &Worksheet,
    ) -> Self {
        let fact = |&(cell, value): &(Cell, usize)| {
            let (cell, plainly) =
                (cell.index(), || format!("{} is {value}", worksheet.name(cell.index())));
            let (row, col) = tutor.locate(puzzle, cell).unzip();
            Fact {
                cell,
                row,
                col,
                value,
                text: tutor.describe(puzzle, cell, value).unwrap_or_else(plainly),
            }
        };
        let facts = |cells: &[(Cell, usize)]| Vec::from_iter(cells.iter().map(fact));
        let clause = |cells: &Vec<(Cell, usize)>| {
            let indexed = Vec::from_iter(cells.iter().map(|&(cell, value)| (cell.index(), value)));
            let together = (cells.len() > 1).then(|| tutor.describe_together(puzzle, &indexed));
            together.flatten().unwrap_or_else(|| list(texts(&facts(cells))))
        };
        match advice {
            Advice::Mistakes(cells) => Self::Mistakes { cells: facts(cells) },
            Advice::Next(hint) => Self::Hint {
                conclusions: facts(&hint.conclusions),
                rules: (hint.rules.iter().zip(worksheet.rules()))
                    .map(|(rule, (name, _))| {
                        tutor.describe_rule(puzzle, rule.index()).unwrap_or_else(|| name.to_owned())
                    })
                    .collect(),
                known: facts(&hint.known),
                trials: facts(&hint.trials),
                needs_search: hint.needs_search,
                clauses: [&hint.conclusions, &hint.known].map(clause),
            },
        }
    }

    pub(super) fn line_type(&self) -> &'static str {
        if matches!(self, Self::Mistakes { .. }) { "mistake" } else { "hint" }
    }

    /// What is concluded or wrong, and then why.
    pub(super) fn sentences(&self) -> Vec<String> {
        match self {
            Self::Mistakes { cells } => {
                cells.iter().map(|fact| format!("It is a mistake that {}.", fact.text)).collect()
            }
            Self::Hint { rules, trials, needs_search, clauses: [concluded, known], .. } => {
                let mut lines = vec![capitalised(concluded) + "."];
                lines.extend((!rules.is_empty()).then(|| format!("Look at {}.", list(rules))));
                lines.extend((!known.is_empty()).then(|| format!("You know that {known}.")));
                let trial =
                    |fact: &Fact| format!("Suppose that {}: a rule soon breaks.", fact.text);
                lines.extend(trials.iter().map(trial));
                let search =
                    "Any other value breaks a rule, but only after guesses within guesses.";
                lines.extend(needs_search.then(|| search.to_owned()));
                lines
            }
        }
    }
}

fn texts(facts: &[Fact]) -> impl Iterator<Item = &String> {
    facts.iter().map(|fact| &fact.text)
}

/// Items that have commas of their own are parted by semicolons.
fn list<'a>(items: impl IntoIterator<Item = &'a String>) -> String {
    let items = Vec::from_iter(items.into_iter().map(String::as_str));
    let comma = if items.iter().any(|item| item.contains(',')) { "; " } else { ", " };
    match items.split_last() {
        Some((last, [first])) => {
            format!("{first}{} and {last}", if comma == "; " { "," } else { "" })
        }
        Some((last, rest @ [_, ..])) => format!("{}{comma}and {last}", rest.join(comma)),
        _ => items.concat(),
    }
}

fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

//! Crosswords as pictures, and in colour on a terminal.

use std::collections::BTreeSet;

use crossgrain_engine::drawing::{Board, Flow, Ground, Layout, List, Sheet, Tile};
use crossgrain_engine::{DrawOptions, Drawing, Lexicon};

use super::enumerations::ends_with_counts;
use super::grid::Square;
use super::{Bar, Crossword, Direction, Fill, Filler, Impasse, Slot};
use crate::grid::Grid;
use crate::text::is_right_to_left;
use crate::word_list::WordList;

const RULES: &str = "Write the answer to each clue in the grid, one letter to a square, starting at \
    the clue's number and running across or down.";

/// The ANSI escapes that turn black on yellow on, and off.
const WEAK: &str = "\x1b[30;43m";
const PLAIN: &str = "\x1b[0m";

#[derive(Clone, Copy, PartialEq)]
enum Letters {
    Shown,
    Hidden,
}

/// Lays out the sheets of a crossword. The list, if any, knows how its answers are spelt.
struct Picture<'a> {
    crossword: &'a Crossword,
    words: Option<&'a WordList>,
    options: &'a DrawOptions,
}

/// The fill as text, with the entries that were not typed and score under 50 in colour. If it
/// was solved from guesses, the doubtful ones are instead.
pub(super) fn highlight(filler: &Filler, fill: &Fill) -> String {
    let (crossword, grid) = (&filler.crossword, &fill.grid);
    let mut entries = fill.entries();
    entries
        .retain(|entry| !entry.typed && entry.score.is_some_and(|it| it < Lexicon::DEFAULT_SCORE));
    let weak_names: BTreeSet<_> = if fill.is_guessed() {
        fill.doubtful().into_iter().collect()
    } else {
        entries.iter().map(|entry| entry.slot).collect()
    };
    let is_weak = |slot: &Slot| weak_names.contains(&slot.name);
    let show = |text: String, is_weak| if is_weak { format!("{WEAK}{text}{PLAIN}") } else { text };
    if crossword.contest.is_some() {
        let line = |slot: &Slot| show(grid.pattern(&slot.squares), is_weak(slot)) + "\n";
        return crossword.slots.iter().map(line).collect();
    }
    let weak = squares_of(crossword.slots.iter().filter(|slot| is_weak(slot)));
    let mark = |(at, square): (usize, &Square)| show(square.to_string(), weak.contains(&at));
    let marks = Grid::new(grid.width(), grid.cells().iter().enumerate().map(mark).collect());
    format!("{}\n", marks.unspaced())
}

impl Crossword {
    /// The numbered grid, empty with its clues, and then with its letters if it has any.
    /// An answer that was not typed as a phrase counts as one word; see [`Filler::draw`].
    pub fn draw(&self, options: &DrawOptions) -> Drawing {
        Picture { crossword: self, words: None, options }.draw()
    }

    /// The grid with its numbers, bars and circles, and with the squares in `shaded` tinted.
    fn board(&self, letters: Letters, shaded: &BTreeSet<usize>) -> Board {
        let mut numbers = self.grid.map(|_| None);
        for slot in &self.slots {
            numbers[(slot.row(), slot.col())] = Some(slot.name.number);
        }
        let board = self.grid.board(|(row, col), square| {
            let ground = match square {
                _ if self.is_omitted(row, col) => Ground::Outside,
                Square::Block => Ground::Block,
                _ if shaded.contains(&self.grid.index_of((row, col))) => Ground::Shaded,
                _ => Ground::Plain,
            };
            let is_barred = |direction| self.bars.contains(&Bar { row, col, direction });
            let text = if letters == Letters::Shown { square.letters() } else { None };
            Tile::new(text.unwrap_or_default())
                .ground(ground)
                .number(numbers[(row, col)])
                .circled(self.is_circled(row, col) && *square != Square::Block)
                .bars(is_barred(Direction::Across), is_barred(Direction::Down))
        });
        board.right_to_left(self.is_right_to_left())
    }

    /// Whether across runs from the right. The letters tell, or in an empty grid the clues.
    fn is_right_to_left(&self) -> bool {
        if self.grid.has_letters() {
            is_right_to_left(self.grid.cells().iter().filter_map(Square::letters))
        } else {
            is_right_to_left(self.slots.iter().filter_map(|slot| self.clue_of(slot)))
        }
    }
}

impl Filler {
    /// As [`Crossword::draw`], with letter counts that follow the list's spelling.
    pub fn draw(&self, options: &DrawOptions) -> Drawing {
        Picture { crossword: &self.crossword, words: Some(&self.words), options }.draw()
    }
}

impl Fill {
    /// The numbered grid, empty with its clues, and then filled.
    pub fn draw(&self, options: &DrawOptions) -> Drawing {
        Picture { crossword: &self.to_crossword(), words: Some(&self.filler.words), options }.draw()
    }
}

impl Impasse {
    /// The grid with the conflict's slots tinted, and what would help.
    pub fn draw(&self) -> Drawing {
        let crossword = &self.crossword;
        let names = BTreeSet::from_iter(&self.slots);
        let blamed = crossword.slots.iter().filter(|slot| names.contains(&slot.name));
        let mut remedies = List::new(Self::REMEDIES);
        for remedy in &self.remedies {
            remedies = remedies.item("•", format_args!("{}.", remedy.change));
        }
        let mut notes = vec![self.message.as_str()];
        notes.extend(self.doubt());
        if self.remedies.is_empty() {
            notes.push(Self::NO_REMEDY);
        }
        let sheet = Sheet::new("Why there is no fill")
            .subtitle(crossword.title())
            .notes(notes.join("\n"))
            .board(crossword.board(Letters::Shown, &squares_of(blamed)));
        Drawing::new([sheet.list(remedies).flow(Flow::Lines)])
    }
}

impl Picture<'_> {
    fn draw(&self) -> Drawing {
        let mut drawing = self.sheets().rules(RULES);
        drawing.warnings = self.crossword.clue_warnings();
        if self.options.layout != Layout::Submission && !self.crossword.details.address.is_empty() {
            let cause = "the address is drawn only with the setting `layout=submission`";
            drawing.warnings.push(cause.to_owned());
        }
        drawing
    }

    fn sheets(&self) -> Drawing {
        let crossword = self.crossword;
        let board = |letters| crossword.board(letters, &BTreeSet::new());
        let credited = Sheet::new(crossword.title())
            .subtitle(crossword.author())
            .footer(crossword.copyright());
        let front = credited.clone().notes(crossword.notes());
        if self.options.layout == Layout::Submission {
            let sender = format!("{}\n{}", crossword.author(), crossword.details.address);
            let grid = front.subtitle(sender.trim()).board(board(Letters::Shown));
            let clues = self.with_clues(credited.flow(Flow::DoubleSpaced));
            return Drawing::new([grid, clues].map(|sheet| sheet.page_numbers(true)));
        }

        let mut puzzle = front.board(board(Letters::Hidden));
        let is_clued = crossword.slots.iter().any(|slot| crossword.clue(slot.name).is_some());
        if is_clued || self.shows_counts() {
            puzzle = self.with_clues(puzzle);
        }
        if !crossword.grid.has_letters() && self.options.layout == Layout::Both {
            return Drawing::new([puzzle]);
        }
        let is_partial = crossword.grid.cells().iter().any(Square::is_blank);
        let state = if is_partial { "Fill so far" } else { "Solution" };
        Drawing::of_puzzle(puzzle, credited.notes(state).board(board(Letters::Shown)), self.options)
    }

    fn with_clues(&self, sheet: Sheet) -> Sheet {
        let shows_answers = self.options.layout == Layout::Submission;
        let list = |heading, direction| {
            let mut slots: Vec<_> = self.crossword.slots_running(direction).collect();
            slots.sort_by_key(|slot| slot.name);
            slots.into_iter().fold(List::new(heading), |list, slot| {
                let answer = shows_answers.then(|| self.crossword.grid.pattern(&slot.squares));
                list.answered(slot.name.number, self.clue(slot), answer.unwrap_or_default())
            })
        };
        sheet.list(list("Across", Direction::Across)).list(list("Down", Direction::Down))
    }

    fn shows_counts(&self) -> bool {
        self.options.letter_counts || self.crossword.details.shows_enumerations
    }

    /// The clue as printed, with a letter count if that is asked for and it has none.
    fn clue(&self, slot: &Slot) -> String {
        let clue = self.crossword.clue(slot.name).unwrap_or_default().trim();
        if !self.shows_counts() || ends_with_counts(clue) {
            return clue.to_owned();
        }
        let count = self.crossword.enumeration(slot, self.words);
        // The no-break space keeps the count off a line of its own.
        format!("{clue}\u{a0}({count})")
    }
}

fn squares_of<'a>(slots: impl Iterator<Item = &'a Slot>) -> BTreeSet<usize> {
    slots.flat_map(|slot| slot.squares.iter().copied()).collect()
}

#[cfg(test)]
mod tests {
    use crossgrain_engine::Options;

    use super::*;

    #[test]
    fn only_weak_entries_that_were_not_typed_are_highlighted() {
        let words = WordList::from_iter([("cat", 10), ("cow", 50), ("ten", 60), ("win", 49)]);
        let filler = Crossword::parse("CAT\n.#.\n...").unwrap().filler(&words);
        let fill = filler.fill(&Options::new()).unwrap().solved().unwrap();
        let shown = highlight(&filler, &fill).replace(WEAK, "<").replace(PLAIN, ">");
        assert_eq!(shown, "CAT\nO#E\n<W><I><N>\n");
    }
}

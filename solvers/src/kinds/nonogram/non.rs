//! Reading the .non format: lines of `KEY VALUE`, and a clue a line under `rows` and `columns`.
//! It is specified in the FORMAT.md of nonogram-db.

use std::collections::BTreeMap;

use crossgrain_engine::{Error, Input};

use super::puzzle::{MAX_SIDE, NO_COLOUR, Nonogram, Pixel, WRONG_GOAL};
use super::verify;
use crate::formats::credits::{Credits, one_line};
use crate::grid::Grid;
use crate::text::Text;
use crate::text::comments::Comments;
use crate::text::wording::more_like_it;

/// The keys that have a value on their line.
const KEYS: [&str; 9] =
    ["catalogue", "title", "by", "author", "copyright", "license", "width", "height", "goal"];
/// The keys that have clues under them, each with the key that says how many.
const LISTS: [(&str, &str); 2] = [("rows", "height"), ("columns", "width")];

/// A key's line, the rest of that line, and the clues under it.
struct Field<'a> {
    line: usize,
    value: &'a str,
    body: Vec<(usize, &'a str)>,
}

/// A .non file, split into its fields.
struct File<'a> {
    name: &'a str,
    fields: BTreeMap<String, Field<'a>>,
    /// The first line that is not kept, and how many others there are.
    skipped: Option<(usize, usize)>,
    /// The first line that looks like a clue, but is in no list.
    stray_clue: Option<usize>,
}

/// The runs of each row, or of each column.
struct Clues {
    lines: Vec<Vec<usize>>,
    /// The error if the last was not meant as a clue, being a blank line that may just end the list.
    if_short: Option<Error>,
}

pub(super) fn read(input: &Input, text: &Text) -> Result<Nonogram, Error> {
    let file = File::new(text)?;
    if let Some(line) = file.stray_clue
        && LISTS.iter().any(|(key, _)| !file.fields.contains_key(*key))
    {
        let cause = "clues must be under a line 'rows' or 'columns'";
        return Err(Error::at_line(file.name, line, cause));
    }
    let [rows, columns] = LISTS.map(|(key, size_key)| file.clues(key, size_key));
    let (rows, columns) = (rows?, columns?);
    // If the clues that fill fewer cells end in a blank line, one was more likely left out.
    let filled = |clues: &Clues| clues.lines.iter().flatten().sum::<usize>();
    for (fewer, more) in [(&rows, &columns), (&columns, &rows)] {
        if let Some(error) = fewer.if_short.as_ref().filter(|_| filled(fewer) < filled(more)) {
            return Err(error.clone());
        }
    }

    let words = |key| html_escape::decode_html_entities(file.value(key).unwrap_or_default());
    let author = if file.value("by").is_some() { words("by") } else { words("author") };
    let mut puzzle = Nonogram {
        rows: rows.lines,
        columns: columns.lines,
        credits: Credits::new([&words("title"), &author, &words("copyright"), ""]),
        catalogue: one_line(&words("catalogue")),
        license: one_line(file.fields.get("license").map_or("", |field| field.value)),
        warnings: text.warnings().to_vec(),
    };
    let warning = |line, cause: &str| input.locate(Error::at_line(file.name, line, cause));
    if let Some((line, others)) = file.skipped {
        let cause =
            format!("this line is not part of the puzzle, and is skipped{}", more_like_it(others));
        puzzle.warnings.push(warning(line, &cause).to_string());
    }
    if let Some(field) = file.fields.get("goal")
        && file.goal(&puzzle).is_none_or(|goal| verify::verify(&puzzle, &goal).is_err())
    {
        puzzle.warnings.push(warning(field.line, WRONG_GOAL).to_string());
    }
    Ok(puzzle)
}

/// The goal of a .non file, or `None` if the text is not one.
pub(super) fn read_goal(puzzle: &Nonogram, text: &Text) -> Option<Result<Grid<Pixel>, Error>> {
    let file = File::new(text).ok().filter(|file| file.fields.contains_key("rows"))?;
    let cause = "it has no goal with a 0 or a 1 for each cell";
    Some(file.goal(puzzle).ok_or_else(|| Error::in_file(file.name, cause)))
}

/// The first line of each puzzle, if there are several. Once one has both its lists, any key but `goal`
/// starts the next. Keys that no list follows belong to the puzzle above them, so they rule a batch out.
pub(super) fn starts(text: &Text) -> Option<Vec<usize>> {
    let (mut starts, mut has_list) = (vec![1], [false; 2]);
    for (line, content) in text.lines() {
        let (key, _) = key_and_value(content.trim());
        let list = LISTS.iter().position(|(list, _)| *list == key);
        if has_list == [true; 2] && key != "goal" && (list.is_some() || KEYS.contains(&&*key)) {
            starts.push(line);
            has_list = [false; 2];
        }
        if let Some(list) = list {
            has_list[list] = true;
        }
    }
    (starts.len() > 1 && has_list.contains(&true)).then_some(starts)
}

fn key_and_value(line: &str) -> (String, &str) {
    let (word, value) = line.split_once([' ', '\t', ':']).unwrap_or((line, ""));
    (word.to_lowercase(), value.trim())
}

/// Whether a line is meant as a clue, if perhaps a wrong one.
fn is_clue(line: &str) -> bool {
    line.starts_with(|first: char| first.is_ascii_digit() || ",+-.\"".contains(first))
        && line.contains(|it: char| it.is_ascii_digit() || it == ',')
        && line.split(|it: char| !it.is_alphabetic()).all(|word| word.len() < 3)
}

impl<'a> File<'a> {
    fn new(text: &'a Text) -> Result<Self, Error> {
        let name = text.name();
        let mut file = Self { name, fields: BTreeMap::new(), skipped: None, stray_clue: None };
        // The list that clues now go to.
        let mut list: Option<(&str, &str)> = None;
        for (line, content) in text.lines().map(|(line, content)| (line, content.trim())) {
            let fault = |cause: &str| Err(Error::at_line(name, line, cause));
            let (key, value) = key_and_value(content);
            let opened = LISTS.into_iter().find(|(list, _)| *list == key);
            if content.is_empty() || is_clue(content) {
                match list.and_then(|(key, _)| Some((key, file.fields.get_mut(key)?))) {
                    Some((_, field)) if field.body.len() <= 2 * MAX_SIDE => {
                        field.body.push((line, content))
                    }
                    _ if content.is_empty() => {}
                    Some((key, _)) => {
                        return fault(&format!("there may be at most {MAX_SIDE} {key}"));
                    }
                    None => {
                        file.stray_clue.get_or_insert(line);
                        file.skip(line);
                    }
                }
            } else if key == "color" || key == "colour" {
                return fault(NO_COLOUR);
            } else if opened.is_some() || KEYS.contains(&&*key) {
                list = opened;
                match file.fields.insert(key.clone(), Field { line, value, body: Vec::new() }) {
                    Some(_) if opened.is_some() => {
                        let advice = "in a batch, only a puzzle's goal may follow its clues";
                        return fault(&format!("'{key}' is here again; {advice}"));
                    }
                    Some(earlier) if earlier.value != value => file.skip(earlier.line),
                    _ => {}
                }
            } else if !Comments::PLAIN.matches(content) {
                file.skip(line);
                // Numbers under an unknown key are its own, unless the list is still short.
                if content.starts_with(char::is_alphabetic) {
                    list = list.filter(|&list| file.is_short(list));
                }
            }
        }
        Ok(file)
    }

    fn skip(&mut self, line: usize) {
        self.skipped = Some(self.skipped.map_or((line, 0), |(first, others)| (first, others + 1)));
    }

    /// Whether a list has fewer lines so far than the file says it will.
    fn is_short(&self, (key, size_key): (&str, &str)) -> bool {
        let size = self.value(size_key).and_then(|size| size.parse().ok());
        self.fields.get(key).map(|field| field.body.len()) < size
    }

    fn value(&self, key: &str) -> Option<&'a str> {
        self.fields.get(key).map(|field| field.value.trim_matches('"'))
    }

    /// The clues under `key`, of which `size_key` says how many there are.
    fn clues(&self, key: &str, size_key: &str) -> Result<Clues, Error> {
        let missing = || Error::in_file(self.name, format!("it has no line '{key}', as .non has"));
        let Field { line, body, .. } = self.fields.get(key).ok_or_else(missing)?;
        let mut lines: Vec<_> = body.iter().filter(|(_, clue)| !clue.is_empty()).collect();
        let size = match self.fields.get(size_key) {
            Some(field) => field.value.trim_matches('"').parse().map_err(|_| {
                Error::at_line(self.name, field.line, format!("the {size_key} is not a number"))
            })?,
            None => lines.len(),
        };
        let fault = |cause| Error::at_line(self.name, *line, cause);
        let miscount = fault(format!("{} {key} follow, but the {size_key} is {size}", lines.len()));
        // A blank line is a clue with no runs, if the size calls for it.
        let is_blank = |(_, clue): &(usize, &str)| clue.is_empty();
        if lines.len() < size && size <= body.len() && body[size..].iter().all(is_blank) {
            lines = body[..size].iter().collect();
        }
        if lines.len() != size {
            return Err(miscount);
        }
        if !(1..=MAX_SIDE).contains(&size) {
            return Err(fault(format!("there must be from 1 to {MAX_SIDE} {key}")));
        }
        let if_short = (size == body.len() && is_blank(&body[size - 1])).then_some(miscount);
        let lines = lines.iter().map(|&&(line, clue)| self.runs(line, clue));
        Ok(Clues { lines: lines.collect::<Result<_, _>>()?, if_short })
    }

    /// The lengths in one clue.
    fn runs(&self, line: usize, clue: &str) -> Result<Vec<usize>, Error> {
        let length = |word: &str| {
            word.parse::<u16>().map(usize::from).map_err(|_| {
                let number = word.strip_suffix(char::is_alphabetic);
                let has_colour = number.is_some_and(|number| number.parse::<u16>().is_ok());
                let advice = if has_colour { NO_COLOUR } else { "write clues as 3,1,2" };
                let cause = format!("'{word:.20}' is not the length of a run; {advice}");
                Error::at_line(self.name, line, cause)
            })
        };
        let words = clue.split(|it: char| it == ',' || it.is_whitespace());
        words.filter(|word| !word.is_empty()).map(length).filter(|run| *run != Ok(0)).collect()
    }

    /// The picture that the file gives as its solution, if it has one of the right size. Any mark
    /// that is not a blank one is a filled cell.
    fn goal(&self, puzzle: &Nonogram) -> Option<Grid<Pixel>> {
        let marks = self.value("goal")?.split_inclusive(|_| true);
        let pixels: Vec<_> = marks.map(|it| Pixel::parse(it).unwrap_or(Pixel::Filled)).collect();
        let width = puzzle.columns.len();
        (pixels.len() == width * puzzle.rows.len()).then(|| Grid::new(width, pixels))
    }
}

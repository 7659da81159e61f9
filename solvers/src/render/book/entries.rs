//! Numbering a book's puzzles, and choosing what is printed with each puzzle and key.

use crossgrain_engine::Drawing;
use crossgrain_engine::drawing::{List, Sheet};

use super::content::Book;

/// Notes that only say that a sheet is a key, as the heading of its page does.
const KEY_CAPTIONS: [&str; 2] = ["Solution", "Answer key"];

/// A puzzle or a key, as a book prints it.
pub(super) struct Entry<'a> {
    /// The puzzle's number in the whole book, from 1.
    pub(super) number: usize,
    pub(super) label: String,
    /// Its credits and notes.
    pub(super) notes: String,
    pub(super) lists: Vec<&'a List>,
    pub(super) sheet: &'a Sheet,
}

pub(super) struct Section<'a> {
    pub(super) heading: &'a str,
    pub(super) puzzles: Vec<Entry<'a>>,
}

/// All that a book prints.
#[derive(Default)]
pub(super) struct Entries<'a> {
    pub(super) title: &'a str,
    /// The author and the copyright, where every puzzle has the same.
    pub(super) credits: [&'a str; 2],
    /// Each different statement of rules, after the name of the puzzles that it is for.
    pub(super) rules: Vec<(&'a str, &'a str)>,
    pub(super) sections: Vec<Section<'a>>,
    pub(super) keys: Vec<Entry<'a>>,
}

impl<'a> Entries<'a> {
    pub(super) fn of(book: &'a Book) -> Self {
        let fronts = || book.drawings.iter().map(|drawing| &drawing.sheets[0]);
        let credits = [
            shared(fronts().map(|sheet| sheet.subtitle.as_str())),
            shared(fronts().map(|sheet| sheet.footer.as_str())),
        ];
        let mut entries =
            Self { credits: credits.map(Option::unwrap_or_default), ..Self::default() };
        let (mut count, mut names) = (0, Vec::new());
        for section in book.drawings.chunk_by(|one, next| one.section == next.section) {
            let mut puzzles = Vec::new();
            for run in section.chunk_by(|one, next| one.rules == next.rules) {
                let name = shared_name(run);
                names.push(name.unwrap_or_default());
                let rules = run[0].rules.as_str();
                if !rules.is_empty() && entries.rules.iter().all(|&(_, known)| known != rules) {
                    let name = name.filter(|name| !name.is_empty());
                    entries.rules.push((name.unwrap_or(&run[0].section), rules));
                }
                for drawing in run {
                    count += 1;
                    puzzles.push(entries.add(count, name, drawing));
                }
            }
            entries.sections.push(Section { heading: &section[0].section, puzzles });
        }
        let titles = [book.title.trim(), shared(names.into_iter()).unwrap_or_default()];
        entries.title = titles.into_iter().find(|title| !title.is_empty()).unwrap_or("Puzzles");
        entries
    }

    /// Adds a drawing's keys, and gives its puzzle.
    fn add(&mut self, number: usize, name: Option<&str>, drawing: &'a Drawing) -> Entry<'a> {
        let sheet = &drawing.sheets[0];
        let label = match name.unwrap_or(&sheet.title) {
            "" => format!("Puzzle {number}"),
            // Two numbers side by side would be read as one.
            title if name.is_none() || title.ends_with(char::is_numeric) => {
                format!("{number}. {title}")
            }
            name => format!("{name} {number}"),
        };
        let lists = |sheet: &'a Sheet| sheet.lists.iter().filter(|list| !list.items.is_empty());
        for key in &drawing.sheets[1..] {
            self.keys.push(Entry {
                number,
                label: label.clone(),
                notes: without_caption(&key.notes).to_owned(),
                lists: lists(key).filter(|list| !sheet.lists.contains(list)).collect(),
                sheet: key,
            });
        }
        let mut notes = vec![sheet.subtitle.as_str(), &sheet.footer, &sheet.notes];
        notes.retain(|text| !text.is_empty() && !self.credits.contains(text));
        Entry { number, label, notes: notes.join("\n"), lists: lists(sheet).collect(), sheet }
    }
}

/// The text, if all are the same.
fn shared<'a>(mut texts: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    texts.next().filter(|first| texts.all(|text| text == *first))
}

/// The title of all these puzzles, less the numbers that a maker gives its copies.
fn shared_name<'a>(drawings: &'a [Drawing]) -> Option<&'a str> {
    let titles = || drawings.iter().map(|drawing| drawing.sheets[0].title.trim());
    let stem = |title: &'a str| match title.rsplit_once(' ') {
        Some((stem, number)) if number.parse::<usize>().is_ok() => stem,
        _ => title,
    };
    shared(titles()).or_else(|| shared(titles().map(stem)))
}

fn without_caption(notes: &str) -> &str {
    let rest = KEY_CAPTIONS.iter().filter_map(|caption| notes.strip_prefix(caption));
    let mut rest =
        rest.filter_map(|rest| rest.strip_prefix(". ").or(rest.is_empty().then_some("")));
    rest.next().unwrap_or(notes)
}

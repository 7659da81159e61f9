//! Putting a book's pages in order, with their margins, headings, numbers and cross-references.

use crossgrain_engine::Error;
use crossgrain_engine::drawing::Layout;

use super::card::{Card, Corner, Style};
use super::content::Book;
use super::entries::{Entries, Entry};
use super::front;
use super::slots::{Run, Slots};
use crate::render::board;
use crate::render::font_stack::Weight;
use crate::render::page::{Colour, Page, Paint, Path, Text};
use crate::render::paper::{Area, MARGIN, PageSize};
use crate::render::typesetter::Typesetter;

/// Half an inch, which nothing is printed in.
const EDGE: f32 = 36.0;
/// The least width that the gutter must leave between the margins.
const MIN_WIDTH: f32 = 180.0;
const KEYS_HEADING: &str = "Answers";
const LARGER: &str = "choose a larger page with the setting `paper`";

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Puzzles,
    Keys,
}

/// Where a puzzle or a key was printed.
struct Place {
    number: usize,
    /// The index of its page.
    page: usize,
    corner: Corner,
}

/// The measurements of a book's pages.
#[derive(Clone, Copy)]
struct Frame {
    paper: PageSize,
    gutter: f32,
    /// The size of ordinary text.
    size: f32,
}

struct Binder<'a> {
    book: &'a Book,
    frame: Frame,
    pages: Vec<Page>,
    setter: &'a mut Typesetter,
}

/// The book's title and its pages.
pub(in crate::render) fn pages(
    book: &Book,
    paper: PageSize,
    setter: &mut Typesetter,
) -> Result<(String, Vec<Page>), Error> {
    let size = if book.large_print { 16.0 } else { 11.0 };
    let frame = Frame { paper, gutter: book.gutter.points, size };
    check(book, frame)?;
    let mut entries = Entries::of(book);
    match book.layout {
        Layout::Puzzle => entries.keys.clear(),
        Layout::Solution => entries.sections.clear(),
        _ => {}
    }
    let mut binder = Binder { book, frame, pages: Vec::new(), setter };
    binder.bind(&entries)?;
    Ok((entries.title.to_owned(), binder.pages))
}

fn check(book: &Book, frame: Frame) -> Result<(), Error> {
    let sheets = book.drawings.iter().flat_map(|drawing| &drawing.sheets);
    sheets.flat_map(|sheet| &sheet.board).try_for_each(board::check)?;
    let counts = [("per_page", book.per_page), ("keys_per_page", book.keys_per_page.unwrap_or(1))];
    let most = Book::MAX_PER_PAGE;
    let cause = if let Some((name, _)) =
        counts.iter().find(|(_, count)| !(1..=most).contains(count))
    {
        format!("the setting `{name}` must be from 1 to {most}")
    } else if book.drawings.is_empty() {
        "the book has no puzzles".to_owned()
    } else if book.layout == Layout::Submission {
        "a book cannot have the setting `layout=submission`".to_owned()
    } else if frame.area(0).width < MIN_WIDTH {
        "the gutter leaves too little of the page; give a smaller one with its unit, as in the setting `gutter=6mm`".to_owned()
    } else {
        return Ok(());
    };
    Err(Error::Usage(cause))
}

/// Whether the page with this index is on the right of the open book, as the first is.
fn is_recto(page: usize) -> bool {
    page.is_multiple_of(2)
}

impl Frame {
    /// The room between the margins and above the page number.
    fn area(self, page: usize) -> Area {
        let (width, height) = self.paper.size();
        let left = if is_recto(page) { EDGE + self.gutter } else { EDGE };
        let bottom = height - EDGE - 2.0 * self.size;
        Area { left, top: EDGE, width: width - 2.0 * EDGE - self.gutter, bottom }
    }

    /// The room under a heading, if there is one.
    fn under(self, heading: &str, page: usize) -> Area {
        let top = if heading.is_empty() { EDGE } else { EDGE + 2.6 * self.size };
        Area { top, ..self.area(page) }
    }
}

impl Binder<'_> {
    fn bind(&mut self, entries: &Entries<'_>) -> Result<(), Error> {
        let mut parts: Vec<(Part, &str, &[Entry<'_>])> = Vec::new();
        parts.extend(entries.sections.iter().map(|it| (Part::Puzzles, it.heading, &*it.puzzles)));
        if !entries.keys.is_empty() {
            parts.push((Part::Keys, KEYS_HEADING, &entries.keys));
        }
        let mut contents: Vec<_> = parts.iter().map(|&(_, heading, _)| (heading, 0)).collect();
        // The front is set twice: now for its length, and again when the pages are known.
        self.pages = self.front(entries, &contents)?;
        let (mut puzzles, mut keys) = (Vec::new(), Vec::new());
        for ((part, heading, run), (_, first_page)) in parts.into_iter().zip(&mut contents) {
            let places = self.print(part, heading, run)?;
            *first_page = places[0].page + 1;
            if part == Part::Keys { &mut keys } else { &mut puzzles }.extend(places);
        }
        for (index, page) in self.front(entries, &contents)?.into_iter().enumerate() {
            self.pages[index] = page;
        }
        if self.book.page_numbers {
            self.refer(&puzzles, "Answer p.", &keys)?;
            self.refer(&keys, "Puzzle p.", &puzzles)?;
            self.number_pages()?;
        }
        // An SVG is cut off at this depth, plus a margin.
        let bottom = self.frame.paper.size().1 - MARGIN;
        self.pages.iter_mut().for_each(|page| page.bottom = bottom);
        Ok(())
    }

    fn front(
        &mut self,
        entries: &Entries<'_>,
        contents: &[(&str, usize)],
    ) -> Result<Vec<Page>, Error> {
        let named =
            |&(heading, page)| (if str::is_empty(heading) { "Puzzles" } else { heading }, page);
        let contents: Vec<_> =
            contents.iter().filter(|_| self.book.page_numbers).map(named).collect();
        let frame = self.frame;
        front::pages(entries, &contents, frame.size, |page| frame.area(page), self.setter)
    }

    /// Prints a section or the keys, from a new page.
    fn print(
        &mut self,
        part: Part,
        heading: &str,
        entries: &[Entry<'_>],
    ) -> Result<Vec<Place>, Error> {
        let (frame, mut places) = (self.frame, Vec::new());
        let style = match part {
            Part::Puzzles => Style::of_puzzles(self.book.large_print),
            Part::Keys => Style::of_keys(self.book.large_print),
        };
        let run = Run { entries, area: frame.under(heading, 0), style };
        let slots = self.slots(part, heading, &run)?;
        for (index, entry) in entries.iter().enumerate() {
            let index = index % slots.count;
            let fit = |page, setter: &mut Typesetter| {
                let slot = slots.slot(index, frame.under(heading, page));
                Card::fit(entry, slot, style, slots.count == 1, setter)?.ok_or_else(|| {
                    Error::Usage(format!("{} only just fits; {LARGER}", entry.label))
                })
            };
            let mut page = self.pages.len() - usize::from(index > 0);
            let mut card = fit(page, self.setter)?;
            // A grid must face its clues, so it starts on the left.
            if card.runs_on() && is_recto(page) {
                page += 1;
                card = fit(page, self.setter)?;
            }
            let printed = card.print(|later| frame.under(heading, page + later), self.setter)?;
            self.pages.resize_with(page + printed.len(), Page::default);
            for (at, printed) in (page..).zip(printed) {
                if index == 0 && !heading.is_empty() {
                    self.head(at, heading)?;
                }
                self.pages[at].append(printed);
            }
            places.push(Place { number: entry.number, page, corner: card.corner() });
        }
        Ok(places)
    }

    /// The slots that were asked for, or else an error that says what to change.
    fn slots(&mut self, part: Part, heading: &str, run: &Run<'_>) -> Result<Slots, Error> {
        let puzzles = match heading {
            "" => "these puzzles".to_owned(),
            _ => format!("the puzzles of '{heading}'"),
        };
        let (noun, setting, count) = match part {
            Part::Puzzles => (puzzles.as_str(), "per_page", Some(self.book.per_page)),
            Part::Keys => ("these keys", "keys_per_page", self.book.keys_per_page),
        };
        let slots = match count {
            Some(count) => run.slots(count, self.setter)?,
            None => run.roomy_slots(self.setter)?,
        };
        if let Some(slots) = slots {
            return Ok(slots);
        }
        let count = count.unwrap_or(1);
        let (what, change) = match run.most_under(count, self.setter)? {
            Some(most) => {
                (format!("{count} of {noun}"), format!("lower the setting `{setting}` to {most}"))
            }
            None => (format!("even one of {noun}"), "make smaller puzzles".to_owned()),
        };
        let print =
            if self.book.large_print { ", or leave out the setting `large_print`" } else { "" };
        Err(Error::Usage(format!("the page is too small for {what}; {change}, or {LARGER}{print}")))
    }

    /// Puts a heading, ruled off, at the top of a page.
    fn head(&mut self, page: usize, heading: &str) -> Result<(), Error> {
        let (area, size) = (self.frame.area(page), self.frame.size);
        let line = self.setter.line(heading, Weight::Bold)?;
        let fitting = (size * 1.4).min(area.width / line.width);
        let left = area.left + (area.width - line.width * fitting) / 2.0;
        self.pages[page].texts.push(Text::new(line, (left, area.top + size * 1.2), fitting));
        let (mut rule, depth) = (Path::default(), area.top + size * 1.8);
        rule.line((area.left, depth), (area.left + area.width, depth));
        self.pages[page].paint(rule, Paint::Stroke(Colour::BLACK, 0.75));
        Ok(())
    }

    /// Gives each of `places` the page of the first of `targets` that has its number.
    fn refer(&mut self, places: &[Place], words: &str, targets: &[Place]) -> Result<(), Error> {
        for place in places {
            let first = targets.partition_point(|target| target.number < place.number);
            if let Some(target) = targets.get(first).filter(|target| target.number == place.number)
            {
                let text =
                    place.corner.text(&format!("{words} {}", target.page + 1), self.setter)?;
                self.pages[place.page].texts.push(text);
            }
        }
        Ok(())
    }

    /// Numbers every page but the first, at its outer corner.
    fn number_pages(&mut self) -> Result<(), Error> {
        let (size, baseline) = (self.frame.size, self.frame.paper.size().1 - EDGE);
        for (index, page) in self.pages.iter_mut().enumerate().skip(1) {
            let line = self.setter.line(&(index + 1).to_string(), Weight::Regular)?;
            let area = self.frame.area(index);
            let indent = if is_recto(index) { area.width - line.width * size } else { 0.0 };
            page.texts.push(Text::new(line, (area.left + indent, baseline), size));
        }
        Ok(())
    }
}

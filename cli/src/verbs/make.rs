//! `make`: a new puzzle from a list of words, for a kind that has a maker.

use std::ops::ControlFlow;

use crossgrain::{Answer, Drawing, Error};

use super::{Verb, solve};
use crate::exit::{Exit, Failure};
use crate::session::Session;
use crate::{arguments, pictures, puzzle_file};

pub(crate) const VERB: Verb = Verb {
    name: "make",
    about: "Make a puzzle from a list of words",
    arguments: || [arguments::effort_options(), pictures::arguments()].concat(),
    run,
};

/// A maker that has a setting of this name gives that many answers, which make one book.
const COPIES: &str = "copies";

fn run(session: &Session) -> Result<Exit, Failure> {
    match session.matches.try_get_one::<u64>(COPIES) {
        Ok(Some(2..)) => print_book(session),
        _ => solve::print(session, false, Clone::clone),
    }
}

fn print_book(session: &Session) -> Result<Exit, Failure> {
    let extension = puzzle_file::extension(session);
    if session.job().exports(&extension)? {
        let cause = "leave out --copies, or write .pdf or text";
        return Err(Error::Usage(format!(".{extension} holds one puzzle; {cause}")).into());
    }
    let mut book = Book::default();
    let searched = session.search(false, |options| {
        let mut added = Ok(());
        let summary = session.job().solve_all(options, &mut |answer| {
            added = book.add(session, answer);
            if added.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        added.and(summary)
    })?;
    let count = searched.summary.count;
    if count > 0 && pictures::wanted(session) {
        pictures::write(session, |_| book.drawing)?;
    } else {
        session.output.text(&book.text)?;
    }
    let notes = Vec::from_iter((count > 0).then(|| format!("{count} different puzzles.")));
    let exit = solve::explain(session, &searched, notes, false)?;
    session.conclude(&searched, count > 0)?;
    Ok(exit)
}

/// The puzzles so far, in the one form that is wanted.
#[derive(Default)]
struct Book {
    text: String,
    drawing: Option<Drawing>,
}

impl Book {
    fn add(&mut self, session: &Session, answer: &dyn Answer) -> Result<(), Error> {
        if session.wants_json() {
            self.text += &solve::json_line(answer)?;
        } else if !pictures::wanted(session) {
            self.text.extend([if self.text.is_empty() { "" } else { "\n" }, &answer.text()]);
        } else if let Some(drawing) = answer.draw(&pictures::options(session)) {
            self.drawing.get_or_insert_default().sheets.extend(drawing.sheets);
        }
        Ok(())
    }
}

//! `convert`: the crossword as it is, in another format.

use crossgrain_engine::operation::{Call, Operation, Record, Report};
use crossgrain_engine::{Error, Feature};
use serde::{Serialize, Serializer};

use crate::kinds::crossword::Filler;

pub(super) fn operation() -> Operation {
    let summary = "Write the puzzle, without filling it, as .puz, .ipuz, .xd, .svg, .pdf or text";
    let mut operation = Operation::new("convert", summary)
        .features(&[Feature::Pictures, Feature::LetterCounts, Feature::Files])
        .on_puzzle(run);
    // The usual warnings are about filling too, which is nothing to one who converts.
    operation.shows_warnings = false;
    operation
}

fn run(filler: &Filler, call: &mut Call<'_>) -> Result<Report, Error> {
    let (drawn, written) = (filler.clone(), filler.clone());
    let record = Record::new("puzzle", LazyOverview(filler.clone()))
        .with_text(format!("{}\n", filler.crossword()))
        .with_picture(move |options| drawn.draw(options))
        .with_file(move |extension| {
            written.crossword().export_by_extension(extension, Some(&written.words))
        });
    call.emit(record);
    let mut report = Report::answered();
    report.warnings = filler.crossword().warnings().to_vec();
    Ok(report)
}

/// The JSON is that of `info`. It counts every slot's words, so is made only when asked for.
struct LazyOverview(Filler);

impl Serialize for LazyOverview {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.overview().serialize(serializer)
    }
}

//! Every crossword format, as a puzzle and as an answer. What is written must read back the same.

#![no_main]

use std::sync::LazyLock;

use crossgrain::crossword::Format::{AcrossLite, Contest, Grid, Ipuz, Jpz, Puz, Xd};
use crossgrain::crossword::{Dot, Filler};
use crossgrain::unstable::CrosswordSolver;
use crossgrain::{Crossword, Input, Solver, WordList};

static FILLERS: LazyLock<[Filler; 2]> = LazyLock::new(|| {
    let words = WordList::from_iter(["cat", "cow", "ten", "win"]);
    ["C..\n.#.\n...", "words\n2\n0 0 A 3\n0 0 D 3"]
        .map(|puzzle| Crossword::parse(puzzle).unwrap().filler(&words))
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let input = Input::new("file", bytes);
    let filler = &FILLERS[bytes.len() % 2];
    if let Ok(fill) = CrosswordSolver.read(filler, &input) {
        let _ = filler.check(&fill);
    }
    // A format that is forced gets what detection would have kept from it.
    let forced = [Grid, Contest, Puz, Ipuz, Xd, Jpz, AcrossLite][bytes.len() % 7];
    let dot = [None, Some(Dot::Block), Some(Dot::Empty)][bytes.len() % 3];
    let read = Crossword::from_input(&input)
        .or_else(|_| Crossword::from_input_as(&input, Some(forced), dot));
    if let Ok(crossword) = read {
        write_and_read_back(&crossword);
    }
});

fn write_and_read_back(crossword: &Crossword) {
    // Large grids are slow, and show nothing new.
    if crossword.width() * crossword.height() > 1000 {
        return;
    }
    for format in [Puz, Ipuz, Xd] {
        let Ok(file) = crossword.export(format) else { continue };
        let read = Crossword::from_input(&Input::new(format.to_string(), file.bytes)).unwrap();
        assert_eq!(read.rows(), crossword.rows(), "as {format}");
        assert!(read.bars().eq(crossword.bars()), "as {format}");
    }
}

//! Writing a crossword: what each format refuses, and what it leaves out with a warning.

use crossgrain_engine::{Alphabet, Error, Export};

use super::{ipuz, puz, xd};
use crate::kinds::crossword::grid::Square;
use crate::kinds::crossword::grid::rules::BlockPattern;
use crate::kinds::crossword::{Crossword, Format};
use crate::text::fold;
use crate::text::wording::place_name;
use crate::word_list::WordList;

impl Crossword {
    /// The crossword as a whole file, with warnings of any decoration or stale clues left out.
    ///
    /// ```
    /// use crossgrain::crossword::Format;
    /// use crossgrain::{Crossword, Input};
    ///
    /// let file = Crossword::parse("CAT\nO#E\nWIN")?.with_title("Ring").export(Format::Puz)?;
    /// assert_eq!(Crossword::from_input(&Input::new("ring.puz", file.bytes))?.title(), "Ring");
    /// # Ok::<(), crossgrain::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the format is only read, or the file would be a different puzzle, as with bars in a .puz.
    pub fn export(&self, format: Format) -> Result<Export, Error> {
        let refuse = |cause: String| {
            let form = match format {
                Format::Grid => "a text grid".to_owned(),
                Format::Contest | Format::AcrossLite => format.to_string(),
                _ => format!(".{format}"),
            };
            Error::Usage(format!("{} cannot be written as {form}: {cause}", self.source))
        };
        let crossword = self.in_usual_order().map_err(refuse)?;
        let write: fn(&Self) -> Result<Export, String> = match format {
            Format::Grid if self.bars.is_empty() => {
                let warnings = self.lost_in_text().into_iter().chain(self.symbol_warning());
                return Ok(Export::new(format!("{self}\n"), warnings.collect()));
            }
            Format::Grid => return Err(refuse("it has bars; write .ipuz or .xd".into())),
            Format::Puz => puz::write,
            Format::Ipuz => ipuz::write,
            Format::Xd => xd::write,
            _ => return Err(refuse("that format is only read; write .puz, .ipuz or .xd".into())),
        };
        crossword.refuse_filling_rules().map_err(refuse)?;
        let mut export = write(&crossword).map_err(refuse)?;
        export.warnings.extend(crossword.clue_warnings());
        Ok(export)
    }

    /// The file that an extension asks for, or else a text grid. Any letter counts that it is to
    /// show follow the spellings in `words`.
    pub(crate) fn export_by_extension(
        &self,
        extension: &str,
        words: Option<&WordList>,
    ) -> Result<Export, Error> {
        self.enumerated(words).export(Format::from_extension(extension).unwrap_or(Format::Grid))
    }

    /// Gives, before a search is spent, any error that [`Self::export`] would give for every fill.
    pub(crate) fn check_export(&self, format: Format) -> Result<(), Error> {
        let mut filled = self.clone();
        let to_fill = filled.grid.cells_mut().iter_mut().filter(|square| square.is_blank());
        to_fill.for_each(|square| *square = Square::Empty);
        filled.export(format).map(drop)
    }

    /// A warning of what is lost if only the rows are written.
    pub(crate) fn lost_in_text(&self) -> Option<String> {
        let details = &self.details;
        let others = [
            ("clues", self.has_clues()),
            ("circles", self.circled_squares().next().is_some()),
            ("bars", !self.bars.is_empty()),
            ("omitted cells", !details.omitted.is_empty()),
        ];
        let lost: Vec<&str> = (details.credits.given().map(|(name, _)| name))
            .chain(others.into_iter().filter_map(|(name, has)| has.then_some(name)))
            .collect();
        let lost = lost.join(", ");
        (!lost.is_empty()).then(|| format!("text leaves out the {lost}; .ipuz and .xd keep them"))
    }

    /// A warning if some answer is a symbol, which a text grid refuses or takes for a mark.
    fn symbol_warning(&self) -> Option<String> {
        let is_symbol = |letters: &str| Alphabet::split(letters).any(|it| fold(it).is_empty());
        let (place, square) =
            self.grid.iter().find(|(_, it)| it.letters().is_some_and(is_symbol))?;
        let place = place_name(place);
        Some(format!(
            "{place} has {square}, which will not read back from text; write .ipuz or .xd"
        ))
    }

    /// This crossword with its slots in order of number. A contest file's come in any order, and
    /// are refused if they are not the ones that a reader would find in the grid.
    fn in_usual_order(&self) -> Result<Self, String> {
        let usual = BlockPattern::new(self.grid.blocks(), &self.bars).slots;
        let mut own = self.slots.clone();
        own.sort_by_key(|slot| slot.name);
        if own == usual {
            Ok(Self { slots: usual, contest: None, ..self.clone() })
        } else {
            Err("its slots are not the grid's runs of two or more cells".to_owned())
        }
    }

    /// Open squares and sets of letters are instructions to a filler, which no other format has.
    fn refuse_filling_rules(&self) -> Result<(), String> {
        for (place, square) in self.grid.iter() {
            if matches!(square, Square::Open | Square::OneOf(_)) {
                let place = place_name(place);
                return Err(format!("{place} has {square}, which only a text grid can hold"));
            }
        }
        Ok(())
    }
}

//! The crossword kind's settings, and reading their text into a grid and its rules.

use std::collections::BTreeSet;
use std::path::Path;

use crossgrain_engine::{Error, Info, Input, Options, Resolver, Setting, SettingType};
use serde::{Deserialize, Deserializer};

use super::places::{assignment, items, slot_names};
use super::{Crossword, Dot, Filler, NearRepeatPolicy, SlotName};
use super::{enumerations, lists};
use crate::text::{Respelling, fold};
use crate::word_list::WordList;

/// The settings of [`CrosswordSolver`](super::solver::CrosswordSolver). Where one takes slots, each text
/// may hold several, as in `1A,2D`.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct CrosswordSettings {
    /// The lists, as [`WordList::resolve`] takes them. They override a contest file's dictionary.
    pub words: Vec<String>,
    /// Lists of words to take out of the others, whatever their scores.
    pub ban: Vec<String>,
    /// Lists of favourites: see [`WordList::prefer`].
    pub prefer: Vec<String>,
    /// Lists of words that must appear: see [`Filler::require`].
    pub require: Vec<String>,
    /// A file's name: see [`Filler::guesses`].
    pub guesses: Option<String>,
    /// `50` for [`Filler::min_score`], or `17A=60` for [`Filler::slot_min_score`]. It
    /// deserialises from a bare number too.
    #[serde(deserialize_with = "numbers_or_texts")]
    pub min_score: Vec<String>,
    /// See [`Filler::allow_repeats`].
    pub allow_repeats: bool,
    /// See [`Filler::max_shared_substring`].
    pub max_shared_substring: Option<usize>,
    /// Words: see [`Filler::exclude`] and [`Filler::clear_excluded`].
    pub exclude: Vec<String>,
    /// `17A=REGEX`: see [`Filler::pattern`].
    pub pattern: Vec<String>,
    /// Slots: see [`Filler::only`].
    pub only: Vec<String>,
    /// Slots: see [`Crossword::keep`].
    pub keep: Vec<String>,
    /// Slots, cells such as `R2C3` and rectangles such as `R1C1:R5C4`, counted from 1.
    pub clear: Vec<String>,
    /// `17A=WORD`: see [`Crossword::set`].
    pub set: Vec<String>,
    /// Cells and rectangles: see [`Crossword::with_blocks`]. Blocks and bars are edited first, so
    /// every slot that a setting names has its new number.
    pub block: Vec<String>,
    /// Cells and rectangles: see [`Crossword::without_blocks`].
    pub unblock: Vec<String>,
    /// Sides of cells, as `R2C3:right` or `R2C3:below`: see [`Crossword::with_bars`].
    pub bar: Vec<String>,
    /// Sides of cells: see [`Crossword::without_bars`].
    pub unbar: Vec<String>,
    /// The [`Symmetry`](super::Symmetry) that gives those blocks and bars their partners. By
    /// default it is the grid's own.
    pub symmetry: Option<String>,
    /// Slots, cells and rectangles: see [`Crossword::with_circles`].
    pub circle: Vec<String>,
    /// Slots, cells and rectangles: see [`Crossword::without_circles`].
    pub uncircle: Vec<String>,
    /// A [`Format`](super::Format)'s name, `dot-block` or `dot-empty`, or one
    /// of each with a comma: see [`Crossword::from_input_as`].
    pub format: Option<String>,
    /// See [`Crossword::fold_accents`] and [`WordList::fold_accents`].
    pub fold_accents: bool,
    /// A file's name: see [`Crossword::with_clues`].
    pub clues: Option<String>,
    /// See [`Crossword::with_title`].
    pub title: Option<String>,
    /// See [`Crossword::with_author`].
    pub author: Option<String>,
    /// See [`Crossword::with_copyright`].
    pub copyright: Option<String>,
    /// Its lines: see [`Crossword::with_address`].
    pub address: Vec<String>,
    /// Whether pictures and puzzle files show each clue's letter count.
    pub letter_counts: bool,
    /// Rules such as `Ä=AE,Ö=OE`: see [`Respelling`].
    pub spell: Vec<String>,
    /// See [`NearRepeatPolicy::Forbid`].
    pub no_near_repeats: bool,
    /// See [`NearRepeatPolicy::Allow`].
    pub allow_near_repeats: bool,
}

impl CrosswordSettings {
    pub(super) fn declare(info: Info) -> Info {
        use SettingType::{Flag, Number, Text, Texts};
        let later = |name, value_type, help| Setting::new(name, value_type, help).added_later();
        let block = "Put blocks at cells such as R2C3, and at their partners. Blocks and bars go in \
                     before all else, so other options name slots by their new numbers";
        let bar = "Put bars, as in R2C3:right or R2C3:below, and their partners";
        let symmetry = "What gives a block or bar its partners: rotational, quarter-turn, \
                        left-right, top-bottom, diagonal, antidiagonal or none \
                        [default: the grid's own]";
        info.with(lists::words_setting())
        .with(lists::ban_setting())
        .with(lists::prefer_setting())
        .with(Setting::word_lists("require", "Words that must all appear, anywhere, listed or not; repeatable").added_later())
        .with(Setting::file("guesses", "Give the likeliest grid for weighted guesses, on lines such as 17A,PANDA,0.6").added_later())
        .setting(
            "min_score",
            Texts("[SLOT=]N"),
            "Leave out words that score less, everywhere or as in 17A=60; repeatable [default: 1]",
        )
        .setting("allow_repeats", Flag, "Let a word be used more than once, or nearly")
        .with(later("no_near_repeats", Flag, "Rule out entries that share a base word, such as EAT and ATE"))
        .with(later("allow_near_repeats", Flag, "Make no effort to avoid such entries"))
        .setting(
            "max_shared_substring",
            Number(u16::MAX.into()),
            "The longest run of letters that two entries may share",
        )
        .setting(
            "exclude",
            Texts("WORD"),
            "Do without this word, clearing around it if it is in the grid; repeatable",
        )
        .setting(
            "pattern",
            Texts("SLOT=REGEX"),
            "The slot's word must match, as in '17A=^RE'; repeatable",
        )
        .setting("only", Texts("SLOTS"), "Fill just these slots, as in 1A,2D")
        .setting("keep", Texts("SLOTS"), "First empty all but these slots")
        .setting("clear", Texts("PLACES"), "First empty these slots, or a rectangle: R1C1:R5C4")
        .setting("set", Texts("SLOT=WORD"), "Type an entry, after any clearing; a rebus is as in HE{ART}BEAT; repeatable")
        .with(later("block", Texts("CELLS"), block))
        .with(later("unblock", Texts("CELLS"), "Remove these blocks, and their partners"))
        .with(later("bar", Texts("SIDES"), bar))
        .with(later("unbar", Texts("SIDES"), "Remove these bars, and their partners"))
        .with(later("symmetry", Text("NAME"), symmetry))
        .with(later("circle", Texts("PLACES"), "Circle these cells, slots or rectangles"))
        .with(later("uncircle", Texts("PLACES"), "Remove the circles there"))
        .setting(
            "format",
            Text("FORMAT"),
            "Read FILE as grid, contest, puz, ipuz, xd, jpz or across-lite; \
             dot-block or dot-empty says what . means [default: by content]",
        )
        .setting(
            "fold_accents",
            Flag,
            "Treat accented letters as plain ones, as French crosswords do",
        )
        .with(Setting::file("clues", "Clues, on lines such as '1A. Pet' or 'CAT: Pet'"))
        .setting("title", Text("TEXT"), "The title, in place of the file's")
        .setting("author", Text("TEXT"), "The author, in place of the file's")
        .with(later("copyright", Text("TEXT"), "The copyright line, in place of the file's"))
        .with(later("address", Texts("LINE"), "A line of your address, for the submission layout; repeatable"))
        .with(enumerations::setting())
        .with(Respelling::setting())
    }

    /// The input's name may stand for a crossword that its resolver has loaded.
    pub(super) fn read(&self, input: &Input) -> Result<Crossword, Error> {
        let loaded = input.resolver().loaded(input.name());
        if let Some(crossword) = loaded.and_then(|it| it.downcast_ref::<Crossword>()) {
            return Ok(self.with_credits(crossword.clone()));
        }
        let (mut format, mut dot) = (None, None);
        for name in items(self.format.as_slice()) {
            match name.to_ascii_lowercase().as_str() {
                "dot-block" => dot = Some(Dot::Block),
                "dot-empty" => dot = Some(Dot::Empty),
                _ => {
                    let hint = |error| Error::Usage(format!("{error}, dot-block, dot-empty"));
                    format = Some(name.parse().map_err(hint)?);
                }
            }
        }
        Ok(self.with_credits(Crossword::from_input_as(input, format, dot)?))
    }

    pub(super) fn with_credits(&self, mut crossword: Crossword) -> Crossword {
        if let Some(title) = &self.title {
            crossword = crossword.with_title(title);
        }
        if let Some(author) = &self.author {
            crossword = crossword.with_author(author);
        }
        if let Some(copyright) = &self.copyright {
            crossword = crossword.with_copyright(copyright);
        }
        crossword.details_mut().shows_enumerations = self.letter_counts;
        crossword.with_address(&self.address.join("\n"))
    }

    pub(super) fn apply(
        &self,
        crossword: Crossword,
        mut words: WordList,
        resolver: &dyn Resolver,
    ) -> Result<Filler, Error> {
        words = words.respell(&Respelling::from_setting(&self.spell)?)?;
        if self.fold_accents {
            words = words.fold_accents()?;
        }
        let words = lists::prefer(words, resolver, &self.prefer)?;
        let words = lists::ban(words, resolver, &self.ban)?;
        let crossword = crossword.spell_like(&words);
        let crossword = if self.fold_accents { crossword.fold_accents() } else { crossword };
        let (mut crossword, mut edits) = self.edit(crossword, &words)?;
        if let Some(file) = &self.clues {
            crossword = crossword.with_clues(&resolver.open(Path::new(file))?)?;
        }
        for list in self.exclude.iter().filter(|word| word.contains(',')) {
            let advice = "for several, repeat the setting `exclude`";
            crossword.warnings.push(format!("'{list}' is excluded as one entry; {advice}"));
        }
        let mut filler = self.add_rules(Filler::new(crossword, words))?;
        if !self.require.is_empty() {
            filler = filler.require(&WordList::resolve(resolver, &self.require)?)?;
        }
        // An excluded word goes even from a slot that was kept.
        let is_spared = |name: &SlotName| {
            let mut entries = filler.crossword.typed_entries();
            !entries.any(|(slot, word)| slot.name == *name && filler.rules.excluded.contains(&word))
        };
        let chosen = [slot_names(&self.keep)?, edits.set.clone()].concat();
        let spare: Vec<_> = chosen.into_iter().filter(is_spared).collect();
        let time_left = resolver.start_searching();
        let options = time_left.map_or_else(Options::new, |time| Options::new().time_limit(time));
        let cleared = filler.clear_excluded_within(&spare, &options)?;
        edits.replaced = replaced_squares(&filler, &cleared);
        let filler = cleared.with_rules(|rules| rules.edits = edits);
        match &self.guesses {
            Some(file) => filler.guesses(&resolver.open(Path::new(file))?),
            None => Ok(filler),
        }
    }

    fn add_rules(&self, mut filler: Filler) -> Result<Filler, Error> {
        let near_repeats = match (self.no_near_repeats, self.allow_near_repeats) {
            (false, false) => NearRepeatPolicy::Avoid,
            (true, false) => NearRepeatPolicy::Forbid,
            (false, true) => NearRepeatPolicy::Allow,
            (true, true) => {
                let both =
                    "the setting `no_near_repeats` contradicts the setting `allow_near_repeats`";
                return Err(Error::Usage(both.to_owned()));
            }
        };
        filler = filler.allow_repeats(self.allow_repeats).near_repeats(near_repeats);
        if let Some(letters) = self.max_shared_substring {
            filler = filler.max_shared_substring(letters);
        }
        for text in &self.min_score {
            filler = match text.split_once('=') {
                Some((slot, floor)) => filler.slot_min_score(slot.parse()?, score(floor)?)?,
                None => filler.min_score(score(text)?),
            };
        }
        for word in &self.exclude {
            if fold(word).is_empty() {
                return Err(Error::Usage(format!("'{word}' cannot be excluded: it has no letter")));
            }
            filler = filler.exclude(word);
        }
        for text in &self.pattern {
            let (slot, regex) = assignment(text, "a pattern as 17A=REGEX")?;
            filler = filler.pattern(slot, regex)?;
        }
        if self.only.is_empty() { Ok(filler) } else { filler.only(&slot_names(&self.only)?) }
    }
}

/// The squares of the excluded words that were cleared, and those emptied around them.
fn replaced_squares(before: &Filler, after: &Filler) -> BTreeSet<usize> {
    let (old, new) = (before.crossword.grid.cells(), after.crossword.grid.cells());
    let is_emptied = |square: &usize| old[*square] != new[*square];
    let mut replaced = BTreeSet::from_iter((0..old.len()).filter(is_emptied));
    for (slot, word) in before.crossword.typed_entries() {
        if before.rules.excluded.contains(&word) && slot.squares.iter().any(is_emptied) {
            replaced.extend(&slot.squares);
        }
    }
    replaced
}

fn score(text: &str) -> Result<u16, Error> {
    text.trim().parse().map_err(|_| {
        Error::Usage(format!(
            "'{text}' is no minimum score; write a whole number from 0 to {}",
            u16::MAX
        ))
    })
}

fn numbers_or_texts<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "expected a score, a text such as 17A=60, or a list of them")]
    enum Given {
        Number(i64),
        Text(String),
        Several(Vec<Given>),
    }

    fn texts(given: Given) -> Vec<String> {
        match given {
            Given::Number(number) => vec![number.to_string()],
            Given::Text(text) => vec![text],
            Given::Several(all) => all.into_iter().flat_map(texts).collect(),
        }
    }

    Ok(Option::deserialize(deserializer)?.map(texts).unwrap_or_default())
}

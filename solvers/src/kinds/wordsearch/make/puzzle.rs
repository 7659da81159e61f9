//! The request for a word search: its words and its settings.

use crossgrain_engine::Alphabet;

use super::directions::Directions;
use super::scripts::kindred_letters;
use super::shape::Shape;
use super::size::Size;
use crate::formats::credits::{Credits, one_line};
use crate::roster::{Entry, Roster};
use crate::text::{Folding, fold};

const BANNED: &str = include_str!("banned.txt");

/// Makes word searches. Every word is placed, or it is proved that they cannot all be.
///
/// Each word has a place of its own, not within another's. No listed or banned word can be read
/// anywhere else, in any of the eight directions, except within a word's place: CAT in CATFISH.
///
/// ```
/// use crossgrain::wordsearch::{Directions, Maker};
/// use crossgrain::{Options, Roster};
///
/// let words = Roster::from_iter(["polar bear", "seal", "walrus"]);
/// let maker = Maker::new(&words)
///     .size(10, 8)
///     .directions(Directions::HARD);
/// let puzzle = maker.make(&Options::new().seed(7))?.solved().unwrap();
/// assert_eq!(puzzle.rows().len(), 8);
/// assert!(puzzle.key().map(|find| find.word()).eq(["polar bear", "seal", "walrus"]));
/// # Ok::<(), crossgrain::Error>(())
/// ```
#[derive(Debug, Clone)]
#[must_use]
pub struct Maker {
    pub(super) words: Roster,
    pub(super) size: Size,
    pub(super) directions: Directions,
    pub(super) pick: Option<usize>,
    pub(super) shape: Option<Shape>,
    /// The message as it was typed.
    pub(super) message_spelling: String,
    filler_spelling: Option<String>,
    /// Folded, as are the filler and the bans.
    pub(super) message: String,
    pub(super) filler: Option<String>,
    /// What the default filler has gained by [`Self::widened`].
    spare_letters: Vec<String>,
    pub(super) bans: Vec<String>,
    default_bans: Vec<String>,
    pub(super) lower_case: bool,
    pub(super) credits: Credits,
    /// Nodes times words, after which it gives up if the user sets no limit: some seconds.
    pub(super) own_work_limit: u64,
}

impl Maker {
    /// A maker for these words, with a comfortable size, nothing backwards and the built-in bans.
    pub fn new(words: &Roster) -> Self {
        let maker = Self {
            words: words.clone(),
            size: Size::default(),
            directions: Directions::default(),
            pick: None,
            shape: None,
            message: String::new(),
            filler: None,
            spare_letters: Vec::new(),
            bans: Vec::new(),
            default_bans: Vec::new(),
            lower_case: false,
            credits: Credits::default(),
            own_work_limit: 10_000_000,
            message_spelling: String::new(),
            filler_spelling: None,
        };
        maker.no_default_bans(false)
    }

    /// Gives the grid just this many columns and rows, each from 1 to 200. A shape is scaled to it.
    pub fn size(self, width: usize, height: usize) -> Self {
        Self { size: Size::Exact { width, height }, ..self }
    }

    /// Makes the grid the smallest square that a short search can fit the words in.
    pub fn smallest_size(self) -> Self {
        Self { size: Size::Smallest, ..self }
    }

    /// Sets the ways in which words may run.
    pub fn directions(self, directions: Directions) -> Self {
        Self { directions, ..self }
    }

    /// Uses only `count` of the words, chosen by the seed from those that are short enough. A proof
    /// that there is no puzzle is then about the chosen words.
    pub fn pick(self, count: usize) -> Self {
        Self { pick: Some(count), ..self }
    }

    /// Gives the grid an outline.
    pub fn shape(self, shape: Shape) -> Self {
        // Such a grid is drawn from the right, and should still look like its mask.
        let shape = if self.words.is_right_to_left() { shape.mirrored() } else { shape };
        Self { shape: Some(shape), ..self }
    }

    /// Has the cells that no word uses spell `message`, row by row. Filler follows it.
    pub fn message(self, message: &str) -> Self {
        Self { message: self.fold(message), message_spelling: one_line(message), ..self }
    }

    /// Draws the filler from `letters`, each as often as it is given. By default they are all the
    /// letters of the words and, if those alone would repeat a word, others of the same script.
    pub fn filler(self, letters: &str) -> Self {
        Self { filler: Some(self.fold(letters)), filler_spelling: Some(letters.to_owned()), ..self }
    }

    /// Bans more words.
    pub fn ban(mut self, words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        // In small letters ß is a letter of its own, and a word is banned with it and with ss.
        let folding = Folding { keeps_sharp_s: true, ..self.words.folding.clone() };
        for word in words.into_iter().map(|word| folding.fold(word.as_ref())) {
            self.bans.extend(word.contains('ẞ').then(|| word.replace('ẞ', "SS")));
            self.bans.extend(Some(word).filter(|word| !word.is_empty()));
        }
        self
    }

    /// Lifts the built-in ban on offensive English words.
    pub fn no_default_bans(self, lifted: bool) -> Self {
        let lines = BANNED.lines().filter(|line| !lifted && !line.starts_with('#'));
        let words = lines.flat_map(str::split_whitespace);
        // They are English, so they are banned in the usual capitals as well as in the list's.
        let respelt =
            words.clone().filter_map(|it| Some(self.fold(it)).filter(|own| *own != fold(it)));
        Self { default_bans: words.map(fold).chain(respelt).collect(), ..self }
    }

    /// Whether the grid is in small letters. They are then as the list spells them, so ß takes one
    /// cell.
    pub fn lower_case(mut self, lower_case: bool) -> Self {
        if lower_case != self.lower_case {
            let folding = Folding { keeps_sharp_s: lower_case, ..self.words.folding.clone() };
            self.words = self.words.with_folding(&folding);
            self.message = self.fold(&self.message_spelling);
            self.filler = self.filler_spelling.as_deref().map(|letters| self.fold(letters));
        }
        Self { lower_case, ..self }
    }

    /// Sets the title.
    pub fn title(mut self, title: &str) -> Self {
        self.credits.title = one_line(title);
        self
    }

    /// Sets the author.
    pub fn author(mut self, author: &str) -> Self {
        self.credits.author = one_line(author);
        self
    }

    /// A word's letters, folded as the list's are.
    pub(super) fn fold(&self, spelling: &str) -> String {
        self.words.folding.fold(spelling)
    }

    /// The grid, unless the size is left to the search.
    pub(super) fn given_shape(&self) -> Option<Shape> {
        match self.size {
            Size::Exact { width, height } => Some(self.shape_at(width, height)),
            Size::Comfortable => self.shape.clone(),
            Size::Smallest => None,
        }
    }

    /// The maker's shape scaled to this size, or else a rectangle.
    pub(super) fn shape_at(&self, width: usize, height: usize) -> Shape {
        let scaled = self.shape.as_ref().map(|shape| shape.scaled(width, height));
        scaled.unwrap_or_else(|| Shape::rectangle(width, height))
    }

    /// The built-in bans and the added ones.
    pub(super) fn banned(&self) -> impl Iterator<Item = &str> {
        self.default_bans.iter().chain(&self.bans).map(String::as_str)
    }

    /// The letters that the filler is drawn from, each repeated as often as its weight.
    pub(super) fn filler_letters(&self) -> impl Iterator<Item = &str> + Clone {
        let own = self.words.entries().iter().filter(|_| self.filler.is_none());
        let texts = self.filler.as_deref().into_iter().chain(own.map(Entry::letters));
        let spare = self.spare_letters.iter().map(String::as_str);
        Vec::from_iter(texts.flat_map(Alphabet::split).chain(spare)).into_iter()
    }

    /// Whether the filler is the default one, and has only the words' own letters so far.
    pub(super) fn may_widen(&self) -> bool {
        self.filler.is_none() && self.spare_letters.is_empty()
    }

    /// The letters that widening would add to the filler.
    pub(super) fn spare_letters(&self) -> Vec<String> {
        if self.may_widen() { kindred_letters(self.filler_letters()) } else { Vec::new() }
    }

    /// The same maker with more letters in its filler, if it may have them and there are any.
    pub(super) fn widened(&self) -> Option<Self> {
        let spare_letters = self.spare_letters();
        (!spare_letters.is_empty()).then(|| Self { spare_letters, ..self.clone() })
    }
}

/// The number of cells that a word takes.
pub(super) fn length(entry: &Entry) -> usize {
    Alphabet::split(entry.letters()).count()
}

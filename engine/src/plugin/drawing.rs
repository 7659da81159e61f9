//! What a picture shows, as plain data. Sizes, fonts, page breaks and file formats are left to
//! whatever renders it. A drawing can be serialised, to reach a renderer of the same version.
//!
//! ```
//! use crossgrain_engine::drawing::{Board, DrawOptions, Drawing, List, Sheet, Tile};
//!
//! let digits = [[1, 2], [2, 1]];
//! let empty = Board::new(2, 2, |_, _| Tile::new(""));
//! let solved = Board::new(2, 2, |row, col| Tile::new(digits[row][col]));
//! let rules = List::new("Rules").item("", "No digit repeats in a row or a column.");
//! let drawing = Drawing::of_puzzle(
//!     Sheet::new("Latin square").board(empty).list(rules),
//!     Sheet::new("Latin square").notes("Solution").board(solved),
//!     &DrawOptions::new(),
//! );
//! assert_eq!(drawing.sheets.len(), 2);
//! ```

use std::fmt::Display;

use serde::{Deserialize, Serialize};

/// What the user wants a picture to show.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[serde(default)]
pub struct DrawOptions {
    /// Which sheets.
    pub layout: Layout,
    /// Whether clues end with the lengths of their answers' words, such as (4,3).
    pub letter_counts: bool,
}

/// The sheets that a picture has.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[serde(rename_all = "lowercase")]
pub enum Layout {
    /// The puzzle, then its solution.
    #[default]
    Both,
    /// The puzzle alone.
    Puzzle,
    /// The solution alone.
    Solution,
    /// What an editor asks for: the solution, then any clues with their answers.
    Submission,
}

/// A picture of a puzzle or an answer.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Drawing {
    /// Each starts a new page.
    pub sheets: Vec<Sheet>,
    /// What the picture leaves out, for a person.
    pub warnings: Vec<String>,
    /// How to solve such a puzzle, in a sentence or two, for the first page of a book.
    pub rules: String,
    /// The heading under which a book puts it, such as its level.
    pub section: String,
}

/// A heading, a board and lists, on as many pages as they need. Any of them may be empty.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Sheet {
    /// The heading.
    pub title: String,
    /// A line or a few under it, such as the author.
    pub subtitle: String,
    /// Prose above the board.
    pub notes: String,
    /// The grid.
    pub board: Option<Board>,
    /// What follows the board.
    pub lists: Vec<List>,
    /// How the lists are set.
    pub flow: Flow,
    /// Small print at the foot of each page.
    pub footer: String,
    /// Whether the foot of each page has its number in the whole drawing.
    pub page_numbers: bool,
}

/// How a sheet's lists are set.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Flow {
    /// In columns, as clues and words are.
    #[default]
    Columns,
    /// Across the page, as sentences are.
    Lines,
    /// Across the page, with room to write between the lines.
    DoubleSpaced,
}

/// A rectangle of tiles. Rows and columns count from 0.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Board {
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
    /// Row after row; none if there would be more than [`Self::MAX_TILES`].
    pub tiles: Vec<Tile>,
    /// Whether lines part the tiles. The outline is drawn unless the board is dotted.
    pub ruled: bool,
    /// The row and column of the two ends of each ringed run.
    pub rings: Vec<[(usize, usize); 2]>,
    /// Whether it is drawn as in a mirror, for a script such as Hebrew: column 0 is at the right,
    /// and left and right change places within each tile. The sheet's text follows it.
    pub right_to_left: bool,
    /// The tiles of each region, which has a thick border.
    pub regions: Vec<Vec<(usize, usize)>>,
    /// The groups of tiles that have a dashed outline.
    pub cages: Vec<Cage>,
    /// Whether a dot marks each corner of a tile, in place of the rules and the outline.
    pub dotted: bool,
    /// The ends of thick lines from corner to corner. A corner has the row and column of the tile
    /// below it and to its right, so they go up to the height and the width.
    pub lines_along: Vec<[(usize, usize); 2]>,
    /// The ends of sides, as in `lines_along`, that have a small cross at their middle.
    pub crosses_along: Vec<[(usize, usize); 2]>,
    /// The ends of sides that are ringed in colour.
    pub rings_along: Vec<[(usize, usize); 2]>,
    /// The ends of thick lines from the centre of one tile to that of another.
    pub lines_through: Vec<[(usize, usize); 2]>,
}

/// Tiles with a dashed outline just inside their border, as in a killer sudoku.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Cage {
    /// The row and column of each.
    pub tiles: Vec<(usize, usize)>,
    /// The small text in the corner of the first tile in reading order, such as a sum.
    pub label: String,
}

/// A shape in the middle of a [`Tile`]. On a black ground, black and white change places.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Mark {
    /// A black star.
    Star,
    /// A small black dot.
    Dot,
    /// A diagonal cross.
    Cross,
    /// A white circle.
    Circle,
    /// A black circle.
    Disc,
}

/// One cell of a [`Board`].
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tile {
    /// What is behind the text.
    pub ground: Ground,
    /// What is in the middle, shrunk to fit.
    pub text: String,
    /// Whether that is bold, as a given digit is.
    pub bold: bool,
    /// The small number in the top left corner.
    pub number: Option<usize>,
    /// Whether a circle fills the tile.
    pub circled: bool,
    /// Whether the right edge is thick.
    pub bar_right: bool,
    /// Whether the bottom edge is thick.
    pub bar_below: bool,
    /// What is above and what is below a diagonal, such as two sums.
    pub halves: Option<[String; 2]>,
    /// A shape in the middle.
    pub mark: Option<Mark>,
}

/// The background of a [`Tile`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Ground {
    /// White.
    #[default]
    Plain,
    /// Tinted, to draw the eye.
    Shaded,
    /// Black.
    Block,
    /// Outside the grid's outline. It may still have text, such as a clue in the margin.
    Outside,
}

/// Lines of text under a heading.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct List {
    /// The heading.
    pub heading: String,
    /// A list with none is not drawn.
    pub items: Vec<Item>,
}

/// One entry of a [`List`].
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Item {
    /// What hangs to the left, such as a clue's number.
    pub label: String,
    /// The text, wrapped as needed.
    pub text: String,
    /// What stands in a column to the right.
    pub answer: String,
}

impl DrawOptions {
    /// The puzzle and its solution, with no letter counts.
    pub fn new() -> Self {
        Self::default()
    }

    /// Chooses the sheets.
    #[must_use]
    pub fn layout(self, layout: Layout) -> Self {
        Self { layout, ..self }
    }

    /// Asks for letter counts.
    #[must_use]
    pub fn letter_counts(self, letter_counts: bool) -> Self {
        Self { letter_counts, ..self }
    }
}

impl Drawing {
    /// These sheets, in order.
    pub fn new(sheets: impl IntoIterator<Item = Sheet>) -> Self {
        Self { sheets: sheets.into_iter().collect(), ..Self::default() }
    }

    /// States the rules.
    #[must_use]
    pub fn rules(self, rules: impl Into<String>) -> Self {
        Self { rules: rules.into(), ..self }
    }

    /// Names its section of a book.
    #[must_use]
    pub fn section(self, section: impl Into<String>) -> Self {
        Self { section: section.into(), ..self }
    }

    /// Those of the two sheets that the options' layout asks for.
    pub fn of_puzzle(puzzle: Sheet, solution: Sheet, options: &DrawOptions) -> Self {
        match options.layout {
            Layout::Both => Self::new([puzzle, solution]),
            Layout::Puzzle => Self::new([puzzle]),
            Layout::Solution | Layout::Submission => Self::new([solution]),
        }
    }
}

impl Sheet {
    /// A sheet with only a title.
    pub fn new(title: impl Into<String>) -> Self {
        Self { title: title.into(), ..Self::default() }
    }

    /// Sets the line under the title.
    #[must_use]
    pub fn subtitle(self, subtitle: impl Into<String>) -> Self {
        Self { subtitle: subtitle.into(), ..self }
    }

    /// Sets the prose above the board.
    #[must_use]
    pub fn notes(self, notes: impl Into<String>) -> Self {
        Self { notes: notes.into(), ..self }
    }

    /// Sets the grid.
    #[must_use]
    pub fn board(self, board: Board) -> Self {
        Self { board: Some(board), ..self }
    }

    /// Adds a list.
    #[must_use]
    pub fn list(mut self, list: List) -> Self {
        self.lists.push(list);
        self
    }

    /// Chooses how the lists are set.
    #[must_use]
    pub fn flow(self, flow: Flow) -> Self {
        Self { flow, ..self }
    }

    /// Sets the small print.
    #[must_use]
    pub fn footer(self, footer: impl Into<String>) -> Self {
        Self { footer: footer.into(), ..self }
    }

    /// Numbers the pages.
    #[must_use]
    pub fn page_numbers(self, page_numbers: bool) -> Self {
        Self { page_numbers, ..self }
    }
}

impl Board {
    /// The most tiles that a picture may have. A renderer refuses a larger board.
    pub const MAX_TILES: usize = 250_000;

    /// A ruled board, with the tile that `tile` gives for each row and column.
    pub fn new(width: usize, height: usize, mut tile: impl FnMut(usize, usize) -> Tile) -> Self {
        let count = width.checked_mul(height).filter(|&count| count <= Self::MAX_TILES);
        let tiles = (0..count.unwrap_or(0)).map(|at| tile(at / width, at % width)).collect();
        Self {
            width,
            height,
            tiles,
            ruled: true,
            rings: Vec::new(),
            right_to_left: false,
            regions: Vec::new(),
            cages: Vec::new(),
            dotted: false,
            lines_along: Vec::new(),
            crosses_along: Vec::new(),
            rings_along: Vec::new(),
            lines_through: Vec::new(),
        }
    }

    /// Leaves out the lines between tiles.
    #[must_use]
    pub fn unruled(self) -> Self {
        Self { ruled: false, ..self }
    }

    /// Has the columns run from the right.
    #[must_use]
    pub fn right_to_left(self, right_to_left: bool) -> Self {
        Self { right_to_left, ..self }
    }

    /// Rings the tiles from `start` to `end`, each a row and a column.
    #[must_use]
    pub fn ring(mut self, start: (usize, usize), end: (usize, usize)) -> Self {
        self.rings.push([start, end]);
        self
    }

    /// Draws a thick border round each of these groups of tiles.
    #[must_use]
    pub fn regions(mut self, regions: impl IntoIterator<Item = Vec<(usize, usize)>>) -> Self {
        self.regions.extend(regions);
        self
    }

    /// Draws a [`Cage`] round these tiles.
    #[must_use]
    pub fn cage(mut self, tiles: Vec<(usize, usize)>, label: impl Display) -> Self {
        self.cages.push(Cage { tiles, label: label.to_string() });
        self
    }

    /// Draws a dot at each corner of a tile, in place of the rules and the outline.
    #[must_use]
    pub fn dotted(self) -> Self {
        Self { dotted: true, ..self }
    }

    /// Draws thick lines between these pairs of [corners](field@Self::lines_along).
    ///
    /// ```
    /// use crossgrain_engine::drawing::{Board, Tile};
    ///
    /// let sides = [[(0, 0), (0, 1)], [(0, 1), (1, 1)], [(1, 1), (1, 0)], [(1, 0), (0, 0)]];
    /// let looped = Board::new(1, 1, |_, _| Tile::new(4)).dotted().lines_along(sides);
    /// ```
    #[must_use]
    pub fn lines_along(mut self, lines: impl IntoIterator<Item = [(usize, usize); 2]>) -> Self {
        self.lines_along.extend(lines);
        self
    }

    /// Draws thick lines between the centres of these pairs of tiles.
    #[must_use]
    pub fn lines_through(mut self, lines: impl IntoIterator<Item = [(usize, usize); 2]>) -> Self {
        self.lines_through.extend(lines);
        self
    }
}

impl Tile {
    /// A white tile with this in the middle.
    pub fn new(text: impl Display) -> Self {
        Self { text: text.to_string(), ..Self::default() }
    }

    /// Sets the background.
    #[must_use]
    pub fn ground(self, ground: Ground) -> Self {
        Self { ground, ..self }
    }

    /// Makes the text bold.
    #[must_use]
    pub fn bold(self, bold: bool) -> Self {
        Self { bold, ..self }
    }

    /// Sets the number in the corner.
    #[must_use]
    pub fn number(self, number: impl Into<Option<usize>>) -> Self {
        Self { number: number.into(), ..self }
    }

    /// Draws a circle.
    #[must_use]
    pub fn circled(self, circled: bool) -> Self {
        Self { circled, ..self }
    }

    /// Sets the shape in the middle.
    #[must_use]
    pub fn mark(self, mark: impl Into<Option<Mark>>) -> Self {
        Self { mark: mark.into(), ..self }
    }

    /// Thickens the right and the bottom edge.
    #[must_use]
    pub fn bars(self, bar_right: bool, bar_below: bool) -> Self {
        Self { bar_right, bar_below, ..self }
    }

    /// Splits the tile by a diagonal from its top left corner.
    #[must_use]
    pub fn halves(self, above: impl Display, below: impl Display) -> Self {
        Self { halves: Some([above.to_string(), below.to_string()]), ..self }
    }
}

impl List {
    /// A list with no items.
    pub fn new(heading: impl Into<String>) -> Self {
        Self { heading: heading.into(), items: Vec::new() }
    }

    /// Adds an item.
    #[must_use]
    pub fn item(self, label: impl Display, text: impl Display) -> Self {
        self.answered(label, text, "")
    }

    /// Adds an item with its answer.
    #[must_use]
    pub fn answered(
        mut self,
        label: impl Display,
        text: impl Display,
        answer: impl Display,
    ) -> Self {
        let (label, text, answer) = (label.to_string(), text.to_string(), answer.to_string());
        self.items.push(Item { label, text, answer });
        self
    }

    /// Adds an item with no label for each word.
    #[must_use]
    pub fn words(self, words: impl IntoIterator<Item = impl Display>) -> Self {
        words.into_iter().fold(self, |list, word| list.item("", word))
    }
}

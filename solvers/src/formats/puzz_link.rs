//! The addresses of puzz.link and the other sites that run pzprjs, such as
//! `https://puzz.link/p?nurikabe/3/2/2j1`. An address holds its whole puzzle, so nothing is fetched.
//!
//! After the `?` come the kind, the columns, the rows, and the cells in an encoding of the kind's.

use crossgrain_engine::Error;

use crate::grid::Grid;
use crate::text::Text;
use crate::text::comments::Comments;
use crate::text::wording::series;

const HOSTS: [&str; 3] = ["puzz.link", "pzv.jp", "pzprxs.vercel.app"];
/// Each kind of ours that reads addresses, with its name in them.
const KINDS: [(&str, &str); 4] = [
    ("sudoku", "sudoku"),
    ("starbattle", "starbattle"),
    ("slitherlink", "slither"),
    ("nurikabe", "nurikabe"),
];
const CUT_SHORT: &str = "the address ends before its grid does; part of it may have been lost";
const TOO_LONG: &str = "the address goes on after its grid is full";

/// What an address says of a cell.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Number {
    Absent,
    /// Drawn as `?`.
    Unknown,
    Known(usize),
}

/// An address whose kind and size are read.
pub(crate) struct Address<'a> {
    width: usize,
    height: usize,
    /// All that follows the size.
    body: &'a str,
}

/// Whether this kind of ours reads addresses.
pub(crate) fn has_kind(kind: &str) -> bool {
    KINDS.iter().any(|&(ours, _)| ours == kind)
}

/// Why an address is refused by any other kind.
pub(crate) fn not_read_by(kind: &str) -> String {
    format!("{kind} does not read puzz.link addresses; {} do", series(&KINDS.map(|(ours, _)| ours)))
}

/// Whether the text is an address on one of the best known sites, be it well formed or not, or has
/// the form of one on any other.
pub(crate) fn is_address(text: &str) -> bool {
    let text = text.trim().trim_start_matches(['"', '<']);
    let after_scheme = ["https://", "http://"].iter().find_map(|it| text.strip_prefix(it));
    let site = after_scheme.unwrap_or(text).trim_start_matches("www.");
    let is_on = |host: &&str| site.strip_prefix(host).is_some_and(|path| path.starts_with('/'));
    let has_form = |(_, query): (&str, &str)| query.matches('/').count() >= 3;
    HOSTS.iter().any(is_on) || after_scheme.and_then(|it| it.split_once('?')).is_some_and(has_form)
}

/// The lines of a file that has addresses, and otherwise only comments. An address above a grid
/// is not one of these: it says where the grid is from.
pub(crate) fn lines(text: &Text) -> Option<impl Iterator<Item = (usize, &str)> + Clone> {
    let lines =
        text.lines().filter(|(_, line)| !line.trim().is_empty() && !Comments::PLAIN.matches(line));
    lines.clone().next()?;
    lines.clone().all(|(_, line)| is_address(line)).then_some(lines)
}

/// Has `decode` read the file's address, which must be of this `kind`. `None` if it has none.
pub(crate) fn read<T>(
    text: &Text,
    kind: &str,
    decode: impl FnOnce(Address<'_>) -> Result<T, String>,
) -> Option<Result<T, Error>> {
    let mut lines = lines(text)?;
    let (number, line) = lines.next()?;
    if let others @ 1.. = lines.count() {
        let cause = format!("it has {} addresses, not one", others + 1);
        return Some(Err(Error::in_file(text.name(), cause)));
    }
    // Mail programs and chats may escape these.
    let escapes = [("%2F", "/"), ("%2f", "/"), ("%2B", "+"), ("%2b", "+")];
    let line = escapes.iter().fold(line.to_owned(), |line, (from, to)| line.replace(from, to));
    let puzzle = Address::parse(&line, kind).and_then(decode);
    Some(puzzle.map_err(|cause| Error::at_line(text.name(), number, cause)))
}

impl Number {
    pub(crate) fn known(&self) -> Option<usize> {
        if let Self::Known(number) = *self { Some(number) } else { None }
    }
}

impl<'a> Address<'a> {
    fn parse(line: &'a str, kind: &str) -> Result<Self, String> {
        const FORM: &str = "expected an address that ends in ?KIND/COLUMNS/ROWS/CELLS";
        const VARIANT: &str = "the address is of a variant, whose rules are not supported";
        let (_, query) = line.trim().trim_end_matches(['"', '>']).split_once('?').ok_or(FORM)?;
        // Other parameters, such as a tracker's, may come before the puzzle or after it.
        let query = query.split(['&', '#']).find(|part| part.contains('/')).ok_or(FORM)?;
        let query = query.trim_end_matches('/');
        let [name, width, height, body] = query.splitn(4, '/').collect::<Vec<_>>()[..] else {
            return Err(FORM.to_owned());
        };
        if name.starts_with("v:") {
            return Err(VARIANT.to_owned());
        }
        let name = name.trim_end_matches("_edit").trim_end_matches("_play");
        let name =
            KINDS.iter().find(|&&(_, theirs)| theirs == name).map_or(name, |&(ours, _)| ours);
        if name.starts_with("pzprv") {
            return Err(format!("the address holds a saved game; {FORM}"));
        } else if name != kind {
            return Err(format!("the address is of the kind '{name:.20}', not {kind}"));
        } else if width.starts_with(char::is_alphabetic) {
            // A flag before the size, such as `f` for a loop that visits every dot.
            return Err(VARIANT.to_owned());
        }
        let limit = Grid::<()>::MAX_SIDE;
        let side = |text: &str| {
            let side = text.parse().ok().filter(|side| (1..=limit).contains(side));
            side.ok_or_else(|| format!("a side is from 1 to {limit} cells, not '{text:.20}'"))
        };
        Ok(Self { width: side(width)?, height: side(height)?, body })
    }

    /// Takes the number that stands between the size and the cells.
    pub(crate) fn parameter(&mut self) -> Option<usize> {
        let (number, rest) = self.body.split_once('/').unwrap_or((self.body, ""));
        self.body = rest;
        number.parse().ok()
    }

    /// Decodes numbers in hexadecimal. One of two digits follows `-`, and of three, `+`.
    pub(crate) fn numbers(&self) -> Result<Grid<Number>, String> {
        self.cells(|symbol, rest| {
            let (digits, base) = match symbol {
                '0'..='9' | 'a'..='f' => return Some((Number::Known(digit(symbol, 16)?), 0)),
                '-' => (2, 0),
                '+' => (3, 0),
                '=' => (3, 4096),
                '%' | '@' => (3, 8192),
                '*' => (4, 12240),
                '$' => (5, 77776),
                _ => return None,
            };
            let value = (0..digits).try_fold(0, |sum, _| Some(sum * 16 + digit(rest.next()?, 16)?));
            Some((Number::Known(base + value?), 0))
        })
    }

    /// Decodes numbers from 0 to 4. Each has 5 added for each of up to two empty cells after it.
    pub(crate) fn small_numbers(&self) -> Result<Grid<Number>, String> {
        self.cells(|symbol, _| digit(symbol, 15).map(|it| (Number::Known(it % 5), it / 5)))
    }

    /// Decodes what the encodings of numbers share: `.` for `?`, and `g` to `z` for 1 to 20 empty
    /// cells. `number` reads anything else, and gives a cell and how many empty ones follow it.
    fn cells(
        &self,
        number: impl Fn(char, &mut std::str::Chars<'_>) -> Option<(Number, usize)>,
    ) -> Result<Grid<Number>, String> {
        let (mut cells, count) = (Vec::new(), self.width * self.height);
        let mut symbols = self.body.chars();
        while cells.len() < count {
            let symbol = symbols.next().ok_or(CUT_SHORT)?;
            let (cell, gap) = match symbol {
                '.' => (Number::Unknown, 0),
                'g'..='z' => (Number::Absent, symbol as usize - 'g' as usize),
                _ => number(symbol, &mut symbols).ok_or_else(|| misplaced(symbol))?,
            };
            cells.push(cell);
            cells.resize((cells.len() + gap).min(count), Number::Absent);
        }
        symbols.next().map_or(Ok(Grid::new(self.width, cells)), |_| Err(TOO_LONG.to_owned()))
    }

    /// Decodes borders, and numbers the regions that they enclose. There is a bit for each pair of
    /// cells side by side, and then for each pair one above the other, five bits to a symbol.
    pub(crate) fn regions(&self) -> Result<Grid<usize>, String> {
        let Self { width, height, body } = *self;
        let upright = ((width - 1) * height).div_ceil(5);
        let count = upright + (width * (height - 1)).div_ceil(5);
        let symbols =
            body.chars().take(count + 1).map(|it| digit(it, 32).ok_or_else(|| misplaced(it)));
        let symbols = symbols.collect::<Result<Vec<_>, _>>()?;
        if symbols.len() != count {
            return Err(if symbols.len() < count { CUT_SHORT } else { TOO_LONG }.to_owned());
        }
        Ok(Grid::filled(width, height, ()).number_pieces(|one, other| {
            let (row, column) = one.min(other);
            let bit = if one.0 == other.0 {
                row * (width - 1) + column
            } else {
                5 * upright + row * width + column
            };
            symbols[bit / 5] & (16 >> (bit % 5)) == 0
        }))
    }
}

fn digit(symbol: char, radix: u32) -> Option<usize> {
    symbol.to_digit(radix).map(|digit| digit as usize)
}

fn misplaced(symbol: char) -> String {
    format!("the cells of the address are damaged at '{symbol}'")
}

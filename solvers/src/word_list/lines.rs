//! Feeding a list's lines to a lexicon.
//!
//! Every run loads a list, so the usual line, an ASCII `WORD;SCORE`, has a fast path. Any other
//! line goes through the list's [`Layout`](layout::Layout). A property test checks that the two
//! agree.

use crossgrain_engine::{Error, Intake, Lexicon};

use super::list::{MAX_WORD_LENGTH, check_totals};
use super::source::Source;
use super::{header, layout};
use crate::text::columns::is_number;
use crate::text::omissions::{ABOVE_HEADER, NO_WORD, Omissions, UNREAD_COLUMN};
use crate::text::{Folding, Text, fold_into};

/// Text is put in capitals a block at a time: far faster than by the word, and still in cache.
const BLOCK_BYTES: usize = 16 << 10;
const HEADER_HINT: &str =
    "put one word on each line, and name any other columns in a header, such as word;clue;score";

/// Adds every word of `source`, tagged with the offset of its line, and gives what is left out.
/// `count` has the words of all sources so far.
pub(super) fn add_words(
    source: &Source,
    folding: &Folding,
    intake: &mut Intake<'_>,
    count: &mut usize,
) -> Result<Omissions, Error> {
    let text = source.text.as_str();
    let text = &text[..source.total.unwrap_or(text.len())];
    let allows_plain_lines = source.layout.allows_plain_lines() && folding.is_plain();
    let (mut capitals, mut folded) = (String::new(), String::new());
    let mut has_words = false;
    let mut omissions = Omissions::default();
    for (number, line) in source.layout.above_header(text) {
        omissions.add(ABOVE_HEADER, line, || number);
    }
    let mut offset = source.layout.body();
    while offset < text.len() {
        capitals.clear();
        capitals.push_str(&text[offset..end_of_line(text, offset + BLOCK_BYTES)]);
        capitals.make_ascii_uppercase();
        let mut rest = capitals.as_str();
        while !rest.is_empty() {
            let plain = if allows_plain_lines { plain_line(rest, &mut folded) } else { None };
            let Line { word, score, length } = match plain {
                Some(line) => line,
                None => any_line(source, folding, offset, &mut folded, &mut omissions)?,
            };
            intake.add(word, source.raised(score), source.first_tag + offset as u32);
            has_words |= !word.is_empty();
            rest = &rest[length..];
            offset += length;
            *count += usize::from(!word.is_empty());
        }
        check_totals(source.text.name(), *count, 0)?;
    }
    if has_words {
        Ok(omissions)
    } else {
        Err(Error::in_file(source.text.name(), "the list has no words"))
    }
}

/// A line that has been read.
struct Line<'a> {
    /// Folded, and empty if the line has none.
    word: &'a str,
    score: u16,
    /// In bytes, with the line's end.
    length: usize,
}

/// The offset after the line that holds `offset`.
fn end_of_line(text: &str, offset: usize) -> usize {
    let rest = text.as_bytes().get(offset..).unwrap_or_default();
    memchr::memchr(b'\n', rest).map_or(text.len(), |at| offset + at + 1)
}

/// The fast path: reads the first line of `capitals` if it is an ASCII `WORD;SCORE` or `WORD`.
#[inline]
fn plain_line<'a>(capitals: &'a str, folded: &'a mut String) -> Option<Line<'a>> {
    let bytes = capitals.as_bytes();
    let mut end = leading_capitals(bytes);
    let mut word = &capitals[..end];
    if !matches!(bytes.get(end)?, b';' | b'\n') {
        let is_plain =
            |byte: &u8| matches!(byte, b'A'..=b'Z' | b'0'..=b'9' | b' ' | b'-' | b'\'' | b'.');
        end += bytes[end..].iter().position(|byte| !is_plain(byte))?;
        fold_into(&capitals[..end], folded);
        word = folded;
    }
    let digit = |byte: u8| u16::from(byte - b'0');
    // The score, and the number of bytes from the end of the word to the next line.
    let (score, tail) = match bytes[end..] {
        [b';', tens @ b'0'..=b'9', units @ b'0'..=b'9', b'\n', ..] => {
            (10 * digit(tens) + digit(units), 4)
        }
        [b';', units @ b'0'..=b'9', b'\n', ..] => (digit(units), 3),
        [b';', b'1', b'0', b'0', b'\n', ..] => (100, 5),
        [b'\n', ..] => (Lexicon::DEFAULT_SCORE, 1),
        _ => return None,
    };
    // A score with no word takes the general path, which warns of it.
    (end <= MAX_WORD_LENGTH && (!word.is_empty() || tail == 1)).then_some(Line {
        word,
        score,
        length: end + tail,
    })
}

/// How many bytes from A to Z start `bytes`. Testing sixteen at once in one integer (SWAR) spares
/// most words the mispredicted branch that ends a loop.
#[inline]
fn leading_capitals(bytes: &[u8]) -> usize {
    const LOW_BITS: u128 = u128::MAX / 0xff;
    const HIGH_BITS: u128 = 0x80 * LOW_BITS;
    let mut count = 0;
    while let Some(&chunk) = bytes[count..].first_chunk() {
        let chunk = u128::from_le_bytes(chunk);
        // Subtracting from a byte whose high bit is set leaves that bit only if its low seven bits
        // are at least `byte`.
        let at_least = |byte: u8| (chunk | HIGH_BITS) - u128::from(byte) * LOW_BITS;
        // The high bit of each byte that is not ASCII, is below A, or is above Z.
        let others = (chunk | !at_least(b'A') | at_least(b'Z' + 1)) & HIGH_BITS;
        if others != 0 {
            return count + others.trailing_zeros() as usize / 8;
        }
        count += chunk.to_le_bytes().len();
    }
    count + bytes[count..].iter().take_while(|byte| byte.is_ascii_uppercase()).count()
}

/// The general path: reads the line at `offset`, whatever it holds.
fn any_line<'a>(
    source: &Source,
    folding: &Folding,
    offset: usize,
    folded: &'a mut String,
    omissions: &mut Omissions,
) -> Result<Line<'a>, Error> {
    let text = &source.text;
    let fault = |cause: String| Error::at_line(text.name(), text.line_number(offset), cause);
    let line = &text.as_str()[offset..end_of_line(text.as_str(), offset)];
    if layout::has_open_quote(line) {
        return Err(fault("a quote is not closed; keep each entry on one line".to_owned()));
    }
    let fields = source.layout.fields(line);
    folding.fold_into(fields.spelling, folded);
    if folded.chars().count() > MAX_WORD_LENGTH {
        return Err(fault(format!(
            "a word has more than {MAX_WORD_LENGTH} letters; put one on each line"
        )));
    }
    let score = match fields.score() {
        Ok(score) => score,
        // Skip a line with no word, and the header that is repeated where two lists were joined.
        Err(_) if folded.is_empty() || header::is_repeated(fields.spelling, fields.score) => {
            folded.clear();
            0
        }
        Err(cause) if source.layout.body() == 0 && may_want_header(text, offset, &fields) => {
            return Err(fault(format!("{cause}; {HEADER_HINT}")));
        }
        Err(cause) => return Err(fault(cause)),
    };
    if !folded.is_empty() && !fields.unread.is_empty() {
        omissions.add(UNREAD_COLUMN, fields.unread, || text.line_number(offset));
    } else if folded.is_empty() && fields.lacks_word(line) {
        omissions.add(NO_WORD, line, || text.line_number(offset));
    }
    Ok(Line { score, word: folded, length: line.len() })
}

/// Whether the bad score is text on the list's first line. That suggests a column of clues or
/// notes, rather than a slip.
fn may_want_header(text: &Text, offset: usize, fields: &layout::Fields<'_>) -> bool {
    let first = layout::sample(text.as_str()).next().map(|(number, _)| number);
    first == Some(text.line_number(offset)) && !is_number(fields.score)
}

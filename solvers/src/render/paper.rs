//! The sizes of pages, and lengths as people write them.

use std::str::FromStr;

use crossgrain_engine::Error;

pub(super) const MARGIN: f32 = 42.0;
const INCH: f32 = 72.0;
/// Each unit, in points.
const UNITS: [(&str, f32); 5] =
    [("in", INCH), ("\"", INCH), ("mm", INCH / 25.4), ("cm", INCH / 2.54), ("pt", 1.0)];

/// The size of a page of office paper. [`PageSize`] has any other.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

/// The size of a page, with sides of 4 to 48 inches. It is read from `a4`, `a5`, `letter`, or a
/// width and a height such as `6x9` or `170x240mm`, with the units of a [`Length`].
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct PageSize {
    width: f32,
    height: f32,
}

/// A distance on paper. It is read from a number of inches, or one that ends in `in`, `mm`, `cm`
/// or `pt`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Length {
    pub(super) points: f32,
}

/// A part of a page, in points.
#[derive(Clone, Copy)]
pub(super) struct Area {
    pub(super) left: f32,
    pub(super) top: f32,
    pub(super) width: f32,
    pub(super) bottom: f32,
}

impl PageSize {
    pub(super) fn size(self) -> (f32, f32) {
        (self.width, self.height)
    }

    pub(super) fn within_margins(self) -> Area {
        let Self { width, height } = self;
        Area { left: MARGIN, top: MARGIN, width: width - 2.0 * MARGIN, bottom: height - MARGIN }
    }
}

impl From<Paper> for PageSize {
    fn from(paper: Paper) -> Self {
        match paper {
            Paper::A4 => Self { width: 595.28, height: 841.89 },
            Paper::Letter => Self { width: 612.0, height: 792.0 },
        }
    }
}

impl FromStr for PageSize {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let name = text.trim().to_lowercase();
        let sides = match name.as_str() {
            "a4" => return Ok(Paper::A4.into()),
            "letter" => return Ok(Paper::Letter.into()),
            "a5" => "148x210mm",
            sides => sides,
        };
        let read = |(width, height)| {
            let (height, unit) = points(height, INCH)?;
            Some(Self { width: points(width, unit)?.0, height })
        };
        let is_usable = |side: f32| (4.0 * INCH..=48.0 * INCH).contains(&side);
        let cause = match sides.split_once(['x', '×']).and_then(read) {
            Some(size) if is_usable(size.width) && is_usable(size.height) => return Ok(size),
            Some(_) => {
                "a side must be from 4 to 48 inches, and other units are named, as in 170x240mm"
            }
            None => "give a4, a5, letter, or a width and height such as 6x9 or 170x240mm",
        };
        Err(Error::Usage(format!("'{text}' is no paper; {cause}")))
    }
}

impl FromStr for Length {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (points, _) = points(&text.to_lowercase(), INCH).ok_or_else(|| {
            Error::Usage(format!("'{text}' is no length; give one such as 0.25in or 6mm"))
        })?;
        Ok(Self { points })
    }
}

/// A length in points, and its unit, which is `default_unit` if it names none.
fn points(text: &str, default_unit: f32) -> Option<(f32, f32)> {
    let text = text.trim();
    let named = UNITS.iter().find_map(|&(name, unit)| Some((text.strip_suffix(name)?, unit)));
    let (number, unit) = named.unwrap_or((text, default_unit));
    let points = number.trim().parse::<f32>().ok()? * unit;
    (points.is_finite() && points >= 0.0).then_some((points, unit))
}

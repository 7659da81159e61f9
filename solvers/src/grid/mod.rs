//! [`Grid`], the rectangle of cells that every kind uses, and reading one from text.

pub(crate) mod advice;
mod batch;
pub(crate) mod blocks;
pub(crate) mod boxes;
pub(crate) mod clues;
mod fault;
mod geometry;
mod marking;
mod read;
mod rectangle;
pub(crate) mod reshape;
mod sized;

pub use batch::split_grids;
pub(crate) use batch::split_where;
pub(crate) use fault::Fault;
pub(crate) use geometry::Place;
pub use marking::Marking;
pub(crate) use read::{
    TokenRow, commonest, is_comment, is_rule, no_grid, read_text, split_rows, token_rows,
};
pub use rectangle::Grid;
pub(crate) use sized::{Form, Rows, split};

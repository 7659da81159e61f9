//! What a puzzle kind implements, and how a program runs kinds that it does not know.
//!
//! A kind implements [`Solver`], which reads an [`Input`] and gives a [`Plan`]. A [`Registry`]
//! erases its types, so that a front end sees only a [`Kind`], its [`Job`]s and their [`Answer`]s.

mod batch;
pub mod drawing;
mod erased;
mod export;
mod feature;
mod fingerprint;
mod generator;
mod in_memory;
mod info;
mod input;
mod job;
pub mod operation;
mod plan;
mod registry;
mod setting;
mod solver;
mod tutor;
mod violation;

pub use batch::Batch;
pub use drawing::{DrawOptions, Drawing};
pub use export::Export;
pub use feature::Feature;
pub use fingerprint::Fingerprint;
pub use generator::{Brief, Generator, MAX_COPIES, Made};
pub use in_memory::InMemory;
pub use info::Info;
pub use input::{FileSystem, Input, Resolver};
pub use job::{Answer, Job};
pub use plan::Plan;
pub use registry::{Kind, Registry};
pub use setting::{Meaning, Setting, SettingType};
pub use solver::Solver;
pub use tutor::{Advice, Difficulty, Grade, Obstacle, Role, Tutor, Worksheet};
pub use violation::Violation;

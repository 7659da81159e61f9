//! A constraint engine for grid puzzles.
//!
//! A [`Model`] holds cells, slots whose cells spell a word of a [`Lexicon`], and any other
//! [`Propagator`]. A [`Search`] lists its solutions. A puzzle kind implements [`Solver`].
//!
//! ```
//! use crossgrain_engine::{Lexicon, Model, Options, Step};
//!
//! let lexicon = Lexicon::from_words(["AT", "NO", "AN", "TO"]);
//! let mut model = Model::new();
//! let cells = model.cells(4, &lexicon.alphabet().all());
//! for [first, second] in [[0, 1], [2, 3], [0, 2], [1, 3]] {
//!     model.slot(&[cells[first], cells[second]], &lexicon);
//! }
//! model.distinct_words();
//!
//! let mut squares = Vec::new();
//! let mut search = model.search(&Options::new())?;
//! while let Step::Solution(found) = search.step() {
//!     squares.push(lexicon.alphabet().spell(found.values(&cells)));
//! }
//! squares.sort();
//! assert_eq!(squares, ["ANTO", "ATNO"]);
//! # Ok::<(), crossgrain_engine::Error>(())
//! ```

mod alphabet;
mod brancher;
mod constraints;
mod domain;
mod error;
mod fingerprint;
mod graph;
mod kernel;
mod lexicon;
mod model;
mod network;
mod plugin;
mod propagator;
mod search;
mod solve;
mod space;
pub mod testing;
mod threads;

pub use alphabet::Alphabet;
pub use brancher::{Brancher, Random};
pub use constraints::Automaton;
pub use domain::Domain;
pub use error::Error;
pub use fingerprint::Fingerprint;
pub use kernel::Simd;
pub use lexicon::{Duplicate, Intake, Lexicon, Word};
pub use model::{Cell, Constraint, Model, Register};
pub use plugin::{
    Answer, Batch, DrawOptions, Drawing, Export, Info, Input, Job, Kind, Outcome, Plan, Registry,
    Setting, SettingType, Solver, Violation, drawing,
};
pub use propagator::{Conflict, Propagator};
pub use search::{
    Assumptions, Budget, Cancel, Options, Order, Part, Progress, Search, Solution, Step, Stop,
    Summary, Watch,
};
pub use solve::{Candidate, Diagnosis, Objective, Verdict};
pub use space::Store;

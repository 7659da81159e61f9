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

mod constraints;
mod model;
mod plugin;
mod problem;
mod propagation;
mod reasoning;
mod sat;
mod search;
mod store;
mod tactics;
pub mod testing;
mod words;

pub use constraints::Automaton;
pub use model::{Condition, Edges, Model, Sum, Total};
#[doc(hidden)]
pub use plugin::MAX_COPIES;
pub use plugin::{
    Advice, Answer, Batch, Brief, Difficulty, DrawOptions, Drawing, Export, Feature, FileSystem,
    Fingerprint, Generator, Grade, InMemory, Info, Input, Job, Kind, Made, Meaning, Obstacle, Plan,
    Registry, Resolver, Role, Setting, SettingType, Solver, Tutor, Violation, Worksheet, drawing,
    operation,
};
pub use problem::{
    Assumptions, Cell, Constraint, Domain, Domains, Error, Graph, Literal, Random, Register,
    Solution,
};
pub use reasoning::Hint;
pub use search::{
    Budget, Cancel, Objective, Options, Order, Outcome, Part, Progress, Search, Step, Stop,
    Summary, Watch,
};
#[doc(hidden)]
pub use search::{Halt, Instant};
pub use store::{Brancher, Conflict, Event, Priority, Propagator, Store};
pub use tactics::{Candidate, Diagnosis, Verdict};
pub use words::kernel::Simd;
pub use words::{Alphabet, Duplicate, Intake, Lexicon, Word};

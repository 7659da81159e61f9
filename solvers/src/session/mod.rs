//! All that a front end needs: a kind, an operation, settings and inputs go in, and
//! [`Record`](crossgrain_engine::operation::Record)s come out. The command, the Python package
//! and the browser app are built on this, and know no kind.
//!
//! ```
//! use std::ops::ControlFlow;
//! use std::sync::Arc;
//!
//! use crossgrain::session::{Request, Session};
//! use crossgrain::{InMemory, Input};
//! use serde_json::json;
//!
//! let fields = |value: serde_json::Value| value.as_object().unwrap().clone();
//! let files = InMemory::new().with("mine", Input::new("mine", "cat\ncow\ncup\nten\nwin\n"));
//! let grid = Input::new("grid", "C..\n.#.\n...").with_resolver(Arc::new(files));
//! let registry = crossgrain::registry();
//! let kind = registry.get("crossword").unwrap();
//! let session = Session::open(kind, &grid, fields(json!({"words": ["mine"]})))?;
//!
//! let (request, mut lines) = (Request::new(fields(json!({"slot": "1A"}))), Vec::new());
//! session.run("candidates", &request, &mut |record| {
//!     lines.extend(record.json().unwrap());
//!     ControlFlow::Continue(())
//! })?;
//! assert_eq!(lines[0]["word"], "CAT");
//! assert_eq!(lines.last().unwrap()["type"], "summary");
//! # Ok::<(), crossgrain::Error>(())
//! ```

mod address;
mod batch;
mod check;
mod describe;
mod dispatch;
mod mention;
mod operations;
mod printing;
mod request;
mod solve;
mod summary;

pub use address::address_input;
#[doc(hidden)]
pub use describe::describe;
pub use dispatch::Session;
pub use mention::{Mention, respell};
pub use operations::operations;
pub use printing::printable;
#[doc(hidden)]
pub use printing::{file_of, text_under};
pub use request::Request;
#[doc(hidden)]
pub use summary::summary;

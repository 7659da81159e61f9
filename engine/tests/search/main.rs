//! The engine through its public API, mostly against brute force.
#![expect(clippy::disallowed_methods, reason = "random cases need not be the same everywhere")]

mod brute_force;
mod common;
mod constraints;
mod grids;
mod hints;
mod learning;
mod long_searches;
mod medium_models;
mod random_rules;
mod regions;
mod shares;
mod tactics;
mod vocabulary;

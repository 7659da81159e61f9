//! The engine through its public API, mostly against brute force.

mod brute_force;
mod common;
mod constraints;
mod learning;
mod long_searches;
mod medium_models;
mod random_rules;
mod shares;
mod tactics;
mod vocabulary;

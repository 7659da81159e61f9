//! Search that learns: lazy clause generation (Ohrimenko, Stuckey and Codish, 2009).
//!
//! Each dead end is traced back through the reasons of its literals to a clause that rules out its
//! cause, and the search jumps back to where that clause first prunes. The [`hybrid`] joins clauses and
//! propagators; the [`learner`] is the main loop; the [`schedule`] says when it restarts and forgets.

mod hybrid;
mod learner;
mod schedule;

pub(super) use learner::Learner;

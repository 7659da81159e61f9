//! What the makers of all kinds share: some settings, and the budget of a run of many small searches.

use crossgrain_engine::{Budget, Error, Options, Order, Setting, SettingType};
pub(crate) use crossgrain_engine::{Halt, MAX_COPIES};

/// The end of the advice from a maker that has stopped at a work limit of its own.
pub(crate) const SEARCH_LONGER: &str = "To search for longer, give the setting `time_limit`.";

/// The budget of a run. It keeps to one thread, so that a seed gives the same puzzle on any
/// machine.
pub(crate) fn budget(options: &Options) -> Result<Budget, Error> {
    Budget::start(&options.clone().threads(1).order(Order::Auto))
}

/// The setting `copies`, by which a session knows that a run gives several puzzles.
pub(crate) fn copies_setting() -> Setting {
    let help = "Make a book of this many different puzzles";
    Setting::new("copies", SettingType::Number(MAX_COPIES as u64), help)
}

/// The setting `pick`, of a maker that takes a list of words.
pub(crate) fn pick_setting() -> Setting {
    let help = "Use only this many words, chosen by the seed";
    Setting::new("pick", SettingType::Number(u32::MAX.into()), help)
}

//! An operation of the library as a verb, with all its flags.

use clap::{Arg, Command};
use crossgrain::operation::Operation;
use crossgrain::{Error, Feature, Info, Kind, Setting, SettingType};

use super::{book, flags, inputs, pictures, search, settings};
use crate::output::exit;

/// `solver` is the one that reads the verb's file: `kind` itself, or a maker.
pub(crate) fn command(kind: &Kind, solver: &Kind, operation: &Operation) -> Result<Command, Error> {
    let is_maker = !std::ptr::eq(kind, solver);
    let mut all = Vec::new();
    if operation.takes_puzzle {
        let (placeholder, what) = match is_maker {
            true if operation.has(Feature::Levels) => ("FILE", "answer to make the puzzle of"),
            true => ("WORDS", "words"),
            false => ("FILE", "puzzle"),
        };
        let help = format!("The {what}, or - for standard input");
        all.push(
            flags::path(inputs::PUZZLE, placeholder, help).required(!operation.file_is_optional),
        );
    }
    all.extend(operation.settings.iter().map(settings::argument));
    all.extend(common_flags(kind.info(), solver.info(), operation, is_maker));
    all.extend(flags::output_options());
    if operation.takes_puzzle {
        let own = solver.info().settings.iter().map(settings::argument);
        all.extend(own.map(|argument| argument.help_heading(settings::HEADING)));
    }
    if operation.has(Feature::Pictures) {
        let later = printing_flags(&all, operation);
        let is_shown = kind.info().has(Feature::Pictures);
        all.extend(later.into_iter().map(|flag| flag.hide(!is_shown)));
    }
    if operation.has(Feature::Levels) && solver.info().example.is_empty() {
        all =
            all.into_iter().map(|it| if it.is_positional() { it.hide(true) } else { it }).collect();
    }
    refuse_twins(&all, kind.info())?;
    Ok(Command::new(operation.name).about(operation.summary).after_help(exit::HELP).args(all))
}

/// Black and white, and for a verb that gives puzzles, books. A kind's own setting keeps its name.
fn printing_flags(taken: &[Arg], operation: &Operation) -> Vec<Arg> {
    let mut offered = vec![pictures::black_and_white()];
    let gives_puzzles = operation.has(Feature::Search) && operation.has(Feature::Files);
    if gives_puzzles {
        offered.extend(book::arguments());
    }
    offered.retain(|flag| taken.iter().all(|other| other.get_long() != flag.get_long()));
    let is_file_alone =
        operation.takes_puzzle && taken.iter().filter(|it| it.is_positional()).count() == 1;
    if gives_puzzles && is_file_alone {
        offered.push(book::more_files());
    }
    offered
}

/// Those that mean nothing for the kind are accepted but hidden. So are the search options on any
/// verb but a maker's, so that a script may give every verb the same ones.
fn common_flags(info: &Info, solver: &Info, operation: &Operation, is_maker: bool) -> Vec<Arg> {
    let is_own = |flag: &Arg| {
        operation.settings.iter().any(|own| settings::argument(own).get_id() == flag.get_id())
    };
    let mut offered = search::arguments();
    offered.retain(|(feature, flag)| match feature {
        _ if operation.has(*feature) => true,
        Feature::Search | Feature::Limit | Feature::Tree => !is_maker && !is_own(flag),
        _ => false,
    });
    if operation.has(Feature::Pictures) {
        offered.extend(pictures::arguments());
        // A kind that can put counts in its files too has the flag as a setting.
        let is_counts =
            |it: &Setting| it.name == "letter_counts" && it.value_type == SettingType::Flag;
        if operation.takes_puzzle && solver.settings.iter().any(is_counts) {
            offered.retain(|(feature, _)| *feature != Feature::LetterCounts);
        }
    }
    let ids = offered.iter().map(|(_, flag)| flag.get_id().clone());
    let listing: Vec<_> = ids.filter(|id| search::LISTING.contains(&id.as_str())).collect();
    let finish = |(feature, mut flag): (Feature, Arg)| {
        if search::BEST.contains(&flag.get_id().as_str()) {
            flag = flag.conflicts_with_all(&listing);
        }
        flag.hide(!(operation.has(feature) && info.has(feature)))
    };
    offered.into_iter().map(finish).collect()
}

fn refuse_twins(all: &[Arg], info: &Info) -> Result<(), Error> {
    for (index, id) in all.iter().map(Arg::get_id).enumerate() {
        if id == "help" || all[..index].iter().any(|earlier| earlier.get_id() == id) {
            let (setting, kind) = (id.as_str().replace('-', "_"), info.name);
            let fault = format!("the setting '{setting}' of '{kind}' has a name already in use");
            return Err(Error::Plugin(fault));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_setting_may_not_take_a_common_name() {
        let setting = Setting::new("time_limit", SettingType::Flag, "");
        let operation = Operation::new("toy", "").with(setting).features(&[Feature::Search]);
        let registry = crossgrain::registry();
        let kind = registry.get("sudoku").unwrap();
        let message =
            "fault in a plugin: the setting 'time_limit' of 'sudoku' has a name already in use";
        assert_eq!(command(kind, kind, &operation).unwrap_err().to_string(), message);
    }
}

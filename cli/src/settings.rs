//! A kind's settings as flags.

use clap::{Arg, ArgAction, ArgMatches, Command};
use crossgrain::{Error, Info, Setting, SettingType};
use serde_json::{Map, Value};

use crate::arguments::whole_number;

pub(crate) const HEADING: &str = "Puzzle";

fn flag_name(setting: &Setting) -> String {
    setting.name.replace('_', "-")
}

pub(crate) fn add_flags(mut command: Command, info: &Info) -> Result<Command, Error> {
    for setting in &info.settings {
        let name = flag_name(setting);
        if name == "help" || command.get_arguments().any(|other| *other.get_id() == name) {
            let fault = format!(
                "the setting '{}' of '{}' has a name already in use",
                setting.name, info.name
            );
            return Err(Error::Plugin(fault));
        }
        let flag = Arg::new(&name).long(name).help(setting.help).help_heading(HEADING);
        command = command.arg(match setting.value_type {
            SettingType::Flag => flag.action(ArgAction::SetTrue),
            SettingType::Number(most) => flag
                .value_name("N")
                .value_parser(whole_number(0, most))
                .allow_negative_numbers(true),
            SettingType::Text(placeholder) => flag.value_name(placeholder),
            SettingType::Texts(placeholder) => {
                flag.value_name(placeholder).action(ArgAction::Append).allow_negative_numbers(true)
            }
            _ => flag,
        });
    }
    Ok(command)
}

/// The settings that the user gave, by name.
pub(crate) fn given(matches: &ArgMatches, info: &Info) -> Map<String, Value> {
    let value = |setting: &Setting| {
        let name = flag_name(setting);
        Some(match setting.value_type {
            SettingType::Flag => matches.get_flag(&name).then_some(Value::Bool(true))?,
            SettingType::Number(_) => Value::from(*matches.get_one::<u64>(&name)?),
            SettingType::Texts(_) => matches.get_many::<String>(&name)?.cloned().collect(),
            _ => Value::from(matches.get_one::<String>(&name)?.as_str()),
        })
    };
    info.settings
        .iter()
        .filter_map(|setting| Some((setting.name.to_owned(), value(setting)?)))
        .collect()
}

//! Finding the puzzles of a folder, and going through those of a file.

use std::borrow::Cow;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Map, Value, json};

use crate::plugin::{Input, SettingType, Solver};
use crate::problem::Error;

pub(super) type Checked<T> = Result<T, Box<dyn std::error::Error>>;

/// The puzzles in `folder`, in order of name. They are all its files but hidden ones and those
/// named after a setting of the kind, such as `words.txt` and `NAME.words`. A file
/// `NAME.SETTING` is given as that setting of the puzzle `NAME`.
///
/// # Panics
/// If the folder cannot be read, or has no puzzle.
#[track_caller]
pub fn puzzle_files(solver: &impl Solver, folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let (folder, settings) = (folder.as_ref(), solver.info().settings);
    let is_puzzle = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_setting = |part| settings.iter().any(|setting| setting.name == part);
        path.is_file() && !name.starts_with('.') && !name.split('.').any(is_setting)
    };
    let files = fs::read_dir(folder).and_then(|all| all.map(|entry| Ok(entry?.path())).collect());
    let mut files: Vec<PathBuf> = match files {
        Ok(files) => files,
        Err(error) => panic!("{}: cannot read it: {error}", folder.display()),
    };
    files.retain(is_puzzle);
    files.sort();
    assert!(!files.is_empty(), "{}: there is no puzzle in it", folder.display());
    files
}

/// Panics unless the kind's example, if it has one, can be parsed.
#[track_caller]
pub(super) fn check_example<S: Solver>(solver: &S) {
    let example = Input::new("its example", solver.info().example);
    if !example.bytes().is_empty()
        && let Err(error) = solver.parse(&example, &S::Settings::default())
    {
        panic!("{error}");
    }
}

/// Does `work` on each puzzle of a file, which it is given with its place for messages. Panics with
/// the first fault.
#[track_caller]
pub(super) fn for_each_puzzle<S: Solver, T>(
    solver: &S,
    path: &Path,
    work: impl Fn(&S::Puzzle, &str) -> Checked<T>,
) -> Vec<T> {
    let puzzles = match load(solver, path) {
        Ok(puzzles) => puzzles,
        Err(error) => panic!("{error}"),
    };
    let mut results = Vec::new();
    for (number, puzzle) in (1..).zip(&puzzles) {
        let place = match puzzles.len() {
            1 => path.display().to_string(),
            _ => format!("{}, puzzle {number}", path.display()),
        };
        match work(puzzle, &place) {
            Ok(result) => results.push(result),
            Err(fault) => panic!("{place}: {fault}"),
        }
    }
    results
}

/// The file's puzzles, of which a batch has several.
fn load<S: Solver>(solver: &S, path: &Path) -> Result<Vec<S::Puzzle>, Error> {
    let mut given = Map::new();
    for setting in solver.info().settings {
        let file = path.with_extension(setting.name);
        let value = match setting.value_type {
            SettingType::Text(_) if file.is_file() => json!(file),
            SettingType::Texts(_) if file.is_file() => json!([file]),
            _ => continue,
        };
        given.insert(setting.name.to_owned(), value);
    }
    let settings = if given.is_empty() {
        S::Settings::default()
    } else {
        serde_json::from_value(Value::Object(given)).map_err(|it| Error::Plugin(it.to_string()))?
    };
    let input = Input::from_path(path)?;
    let parts = solver.split(&input).unwrap_or_else(|| vec![input]);
    let parse = |part: &Input| solver.parse(part, &settings);
    parts.into_iter().map(|part| Input::read_as_file(Cow::Owned(part), parse)).collect()
}

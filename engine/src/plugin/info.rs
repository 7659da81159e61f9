//! How a puzzle kind describes itself.

/// A kind's name, summary, example and settings.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Info {
    /// One lower-case word, as typed on the command line.
    pub name: &'static str,
    /// One line on what the kind does.
    pub summary: &'static str,
    /// A small puzzle in the kind's text form.
    pub example: &'static str,
    /// The fields of [`Solver::Settings`](crate::Solver::Settings).
    pub settings: Vec<Setting>,
}

/// One setting of a kind. The field `min_score` becomes the flag `--min-score`.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Setting {
    /// The field's name.
    pub name: &'static str,
    /// What the field holds.
    pub value_type: SettingType,
    /// One line of help.
    pub help: &'static str,
}

/// What a [`Setting`] holds. Text carries the placeholder that help shows for it: `LIST` says that
/// it names a word list, and `FILE` any other file.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum SettingType {
    /// A `bool`, true when given.
    Flag,
    /// A whole number from 0 up to the given maximum.
    Number(u64),
    /// A string.
    Text(&'static str),
    /// A list of strings, one for each time it is given.
    Texts(&'static str),
}

impl Info {
    /// A kind with no example and no settings.
    pub fn new(name: &'static str, summary: &'static str) -> Self {
        Self { name, summary, example: "", settings: Vec::new() }
    }

    /// Sets the example.
    #[must_use]
    pub fn example(self, example: &'static str) -> Self {
        Self { example, ..self }
    }

    /// Declares a setting.
    #[must_use]
    pub fn setting(
        mut self,
        name: &'static str,
        value_type: SettingType,
        help: &'static str,
    ) -> Self {
        self.settings.push(Setting { name, value_type, help });
        self
    }
}

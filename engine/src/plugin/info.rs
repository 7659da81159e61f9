//! How a puzzle kind describes itself.

use super::feature::Feature;
use super::setting::{Meaning, Setting, SettingType};

/// A kind's name, summary, example and settings: all that a front end needs to offer it.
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
    /// The extensions of the kind's formats, with no dot. Front ends write nothing else under
    /// such a name, so that a report cannot replace a puzzle.
    pub extensions: &'static [&'static str],
    /// Names the fields that its answers have in JSON, for a front end that has a special view of
    /// them. It is empty by default.
    #[doc(hidden)]
    pub answer_schema: &'static str,
    /// Where it departs from the defaults of [`has`](Self::has).
    features: Vec<(Feature, bool)>,
}

impl Info {
    /// A kind with no example and no settings.
    pub fn new(name: &'static str, summary: &'static str) -> Self {
        let (settings, features) = (Vec::new(), Vec::new());
        Self { name, summary, example: "", settings, extensions: &[], answer_schema: "", features }
    }

    /// Sets the example.
    #[must_use]
    pub fn example(self, example: &'static str) -> Self {
        Self { example, ..self }
    }

    /// Declares a setting.
    #[must_use]
    pub fn with(mut self, setting: Setting) -> Self {
        self.settings.push(setting);
        self
    }

    /// Declares a flag, a number or text. The placeholders `FILE` and `LIST` give it the
    /// [`Meaning`] of a file and a word list, which [`with`](Self::with) can state outright.
    #[must_use]
    pub fn setting(self, name: &'static str, value_type: SettingType, help: &'static str) -> Self {
        let meaning = match value_type {
            SettingType::Text("FILE") | SettingType::Texts("FILE") => Meaning::File,
            SettingType::Text("LIST") | SettingType::Texts("LIST") => Meaning::WordList,
            _ => Meaning::Plain,
        };
        self.with(Setting { meaning, ..Setting::new(name, value_type, help) })
    }

    /// Sets the [`extensions`](field@Self::extensions).
    #[must_use]
    pub fn extensions(self, extensions: &'static [&'static str]) -> Self {
        Self { extensions, ..self }
    }

    /// Sets the [`answer_schema`](field@Self::answer_schema).
    #[doc(hidden)]
    #[must_use]
    pub fn answer_schema(self, answer_schema: &'static str) -> Self {
        Self { answer_schema, ..self }
    }

    /// Says whether a group of common options means anything for this kind.
    #[must_use]
    pub fn feature(mut self, feature: Feature, has: bool) -> Self {
        self.features.push((feature, has));
        self
    }

    /// Whether a group of common options means anything for this kind. By default all do, but
    /// [`Feature::Scores`] and [`Feature::LetterCounts`] only if it takes word lists.
    pub fn has(&self, feature: Feature) -> bool {
        if let Some(&(_, has)) = self.features.iter().rfind(|(stated, _)| *stated == feature) {
            return has;
        }
        !matches!(feature, Feature::Scores | Feature::LetterCounts)
            || self.settings.iter().any(|setting| setting.meaning == Meaning::WordList)
    }
}

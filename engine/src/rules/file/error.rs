//! Why a rule set was refused.

use std::fmt;

use serde::Serialize;

use crate::text::printable;

/// What is wrong with some house rules, where, and what would do instead.
///
/// It displays as one line, with no control characters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[non_exhaustive]
pub struct RulesError {
    /// The key at fault, such as `goal`, `points.two` or `prizes.share`.
    pub key: Option<String>,
    /// The line of the file, counted from 1.
    pub line: Option<usize>,
    /// What is wrong, as a sentence without its period.
    pub problem: String,
    /// The likeliest meaning of a misspelled key or word.
    pub suggestion: Option<&'static str>,
    /// What is allowed there.
    pub allowed: Option<String>,
    /// The position in `prizes`, from 0, of the prize at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub prize: Option<u16>,
    /// How many bytes at the end of `allowed` say how a file spells the value.
    #[serde(skip)]
    spelling: u16,
}

impl RulesError {
    /// What is allowed, for someone who fills in a form and need not spell it as a file does.
    pub fn allowed_values(&self) -> Option<&str> {
        let allowed = self.allowed.as_deref()?;
        allowed.get(..allowed.len().checked_sub(self.spelling.into())?)
    }

    pub(in crate::rules) fn new(problem: impl AsRef<str>) -> Self {
        Self {
            key: None,
            line: None,
            problem: printable(problem.as_ref()),
            suggestion: None,
            allowed: None,
            prize: None,
            spelling: 0,
        }
    }

    pub(in crate::rules) fn at(mut self, key: Option<&str>, line: Option<usize>) -> Self {
        self.key = key.map(excerpt);
        self.line = line;
        self
    }

    pub(in crate::rules) fn allowing(mut self, allowed: impl Into<String>) -> Self {
        self.allowed = Some(allowed.into());
        self
    }

    pub(in crate::rules) fn in_prize(mut self, index: u16) -> Self {
        self.prize = Some(index);
        self
    }

    /// Adds to what is allowed how a file must spell it.
    pub(in crate::rules) fn spelled(mut self, spelling: &'static str) -> Self {
        self.allowed = self.allowed.map(|allowed| allowed + spelling);
        self.spelling = spelling.len() as u16;
        self
    }

    /// Suggests whichever of `words` is nearest to what was typed, if any is near.
    pub(in crate::rules) fn suggesting(
        mut self,
        typed: &str,
        words: impl IntoIterator<Item = &'static str>,
    ) -> Self {
        let typed = excerpt(typed).to_lowercase();
        self.suggestion = words
            .into_iter()
            .map(|word| (strsim::jaro_winkler(&typed, word), word))
            .filter(|&(likeness, _)| likeness > 0.8)
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, word)| word);
        self
    }
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        write!(f, "{}.", self.problem)?;
        if let Some(word) = self.suggestion {
            write!(f, " Did you mean `{word}`?")?;
        }
        if let Some(allowed) = &self.allowed {
            write!(f, " Allowed: {allowed}.")?;
        }
        Ok(())
    }
}

/// Enough of someone's text to recognize it by.
pub(in crate::rules) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => printable(&text[..end]) + "...",
        None => printable(text),
    }
}

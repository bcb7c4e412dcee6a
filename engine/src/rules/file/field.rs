//! One key of a draft, read as the type it should have.

use std::ops::RangeInclusive;

use super::RulesError;
use super::draft::{Node, Value};
use super::error::excerpt;
use crate::dice::Face;
use crate::money::Cents;
use crate::rules::choices::Choice;
use crate::rules::limits::MAX_MONEY;
use crate::text::{is_unprintable, list};

pub(super) type Checked<T> = Result<T, RulesError>;

/// A value with the key it stands under, which every refusal names.
pub(super) struct Field<'a> {
    /// The whole path, such as `points.two`; empty for the file itself.
    pub key: String,
    /// The last part of the path.
    pub name: &'a str,
    pub node: &'a Node,
}

impl<'a> Field<'a> {
    pub fn error(&self, problem: impl AsRef<str>) -> RulesError {
        let key = Some(self.key.as_str()).filter(|key| !key.is_empty());
        RulesError::new(problem).at(key, self.node.line)
    }

    pub fn refuse(&self, allowed: impl Into<String>) -> RulesError {
        let problem = match self.key.as_str() {
            "" => format!("house rules cannot be {}", self.node.value),
            key => format!("`{key}` cannot be {}", self.node.value),
        };
        self.error(problem).allowing(allowed)
    }

    pub fn unknown(&self, known: impl Iterator<Item = &'static str> + Clone) -> RulesError {
        self.error(format!("there is no key `{}`", excerpt(&self.key)))
            .suggesting(self.name, known.clone())
            .allowing(list(known, "or"))
    }

    pub fn flag(&self) -> Checked<bool> {
        match self.node.value {
            Value::Flag(flag) => Ok(flag),
            _ => Err(self.refuse("true or false").spelled(", without quotes")),
        }
    }

    pub fn whole(&self, range: RangeInclusive<u32>) -> Checked<u32> {
        let (least, most) = range.into_inner();
        match self.node.value {
            Value::Number(n) if n.fract() == 0.0 && (least.into()..=most.into()).contains(&n) => {
                Ok(n as u32)
            }
            _ => Err(self.refuse_number(format!("a whole number from {least} to {most}"))),
        }
    }

    pub fn money(&self) -> Checked<Cents> {
        if let Value::Number(units) = self.node.value {
            let cents = (units * 100.0).round();
            if cents / 100.0 == units && (0.0..=MAX_MONEY.into()).contains(&units) {
                return Ok(Cents(cents as u64));
            }
        }
        Err(self.refuse_number(format!(
            "an amount such as 5 or 7.50, in whole cents from 0 to {MAX_MONEY}"
        )))
    }

    fn refuse_number(&self, allowed: String) -> RulesError {
        match self.node.value {
            Value::Text(_) => self.refuse(allowed).spelled(", without quotes"),
            _ => self.refuse(allowed),
        }
    }

    /// A line of someone's own words, with its spacing tidied.
    pub fn text(&self, longest: usize) -> Checked<String> {
        if let Value::Text(text) = &self.node.value {
            let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
            if (1..=longest).contains(&text.chars().count()) && !text.contains(is_unprintable) {
                return Ok(text);
            }
        }
        Err(self.refuse(format!("text in quotes, of 1 to {longest} printable characters")))
    }

    /// The same, or none at all.
    pub fn text_or_blank(&self, longest: usize) -> Checked<Option<String>> {
        match &self.node.value {
            Value::Text(text) if text.trim().is_empty() => Ok(None),
            _ => self.text(longest).map(Some),
        }
    }

    pub fn choice<T: Choice>(&self) -> Checked<T> {
        self.word(T::WORDS, None)
    }

    pub fn face_or<T: Copy>(&self, words: &[(&'static str, T)], face: fn(Face) -> T) -> Checked<T> {
        match self.whole(1..=6).map(|pips| Face::new(pips as u8)) {
            Ok(Some(pips)) => Ok(face(pips)),
            _ => self
                .word(words, Some("a number from 1 to 6"))
                .map_err(|error| error.spelled(" without quotes")),
        }
    }

    pub fn word<T: Copy>(&self, words: &[(&'static str, T)], also: Option<&str>) -> Checked<T> {
        let typed = match &self.node.value {
            Value::Text(text) => text,
            _ => "",
        };
        if let Some(&(_, meaning)) = words.iter().find(|(word, _)| *word == typed) {
            return Ok(meaning);
        }
        let words = words.iter().map(|&(word, _)| word);
        let quoted = words.clone().map(|word| format!("\"{word}\""));
        let allowed = list(quoted.chain(also.map(String::from)), "or");
        Err(self.refuse(allowed).suggesting(typed, words))
    }

    /// The entries of a list, each under the list's own key.
    pub fn items(&self, length: RangeInclusive<usize>, example: &str) -> Checked<Vec<Self>> {
        match &self.node.value {
            Value::List(items) if length.contains(&items.len()) => Ok(items
                .iter()
                .map(|node| Self { key: self.key.clone(), name: self.name, node })
                .collect()),
            _ => Err(self.refuse(format!(
                "a list of {} to {} entries, such as {example}",
                length.start(),
                length.end()
            ))),
        }
    }

    /// The keys of a table, none of them repeated.
    pub fn entries(&self, example: &str) -> Checked<Vec<Self>> {
        let Value::Table(entries) = &self.node.value else {
            return Err(self.refuse(format!("keys with values, such as {example}")));
        };
        let mut seen = std::collections::HashSet::new();
        let field = |(name, node): &'a (String, Node)| {
            let key = match self.key.as_str() {
                "" => name.clone(),
                parent => format!("{parent}.{name}"),
            };
            let field = Self { key, name, node };
            if seen.insert(name) {
                Ok(field)
            } else {
                Err(field.error(format!("`{}` is given twice", excerpt(&field.key))))
            }
        };
        entries.iter().map(field).collect()
    }
}

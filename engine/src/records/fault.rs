//! What is wrong with a record, and where.

use std::fmt;

use serde_json::error::Category;
use serde_path_to_error::Segment;

use crate::refusal::Refusal;
use crate::text::printable;

/// How much of the path to a fault is shown, since its keys can be any amount of the file.
const MAX_QUOTED: usize = 400;

/// The first thing wrong with a record. Its message counts rounds, rolls and tables from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The index of the round it is in.
    pub round: Option<usize>,
    /// The index of the roll in that round.
    pub roll: Option<usize>,
    /// What is wrong, in words that are safe to print.
    pub problem: String,
}

impl Fault {
    pub(super) fn new(problem: impl AsRef<str>) -> Self {
        Self { round: None, roll: None, problem: printable(problem.as_ref()) }
    }

    pub(super) fn in_round(self, round: usize) -> Self {
        Self { round: Some(round), ..self }
    }

    pub(super) fn at_roll(self, roll: usize) -> Self {
        Self { roll: Some(roll), ..self }
    }

    pub(super) fn unreadable(error: &serde_path_to_error::Error<serde_json::Error>) -> Self {
        let path: Vec<_> = error.path().iter().collect();
        let index_in = |list: &str, depth: usize| match path.get(depth..depth + 2)? {
            [Segment::Map { key }, Segment::Seq { index }] if key == list => Some(*index),
            _ => None,
        };
        let round = index_in("rounds", 0);
        let place: String = error.path().to_string().chars().take(MAX_QUOTED).collect();
        let (line, column) = (error.inner().line(), error.inner().column());
        let reason = match error.inner().classify() {
            Category::Eof => "it is empty, or was cut short".into(),
            Category::Data if path.is_empty() => "it is not one, or part of it is missing".into(),
            Category::Data => format!("`{place}` is wrong or incomplete"),
            _ => format!("it is not valid JSON at line {line}, column {column}"),
        };
        Self {
            round,
            roll: round.and(index_in("rolls", 2)),
            ..Self::new(format!("this cannot be read as a night's record: {reason}"))
        }
    }
}

impl From<Refusal> for Fault {
    fn from(refusal: Refusal) -> Self {
        let sentence = refusal.to_string();
        let clause = sentence.trim_end_matches('.');
        match clause.split_at_checked(1) {
            Some((first, rest)) if !clause.starts_with("Bunco") => {
                Self::new(first.to_lowercase() + rest)
            }
            _ => Self::new(clause),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.round, self.roll) {
            (Some(round), Some(roll)) => write!(f, "round {}, roll {}: ", round + 1, roll + 1)?,
            (Some(round), None) => write!(f, "round {}: ", round + 1)?,
            (None, _) => {}
        }
        f.write_str(&self.problem)
    }
}

impl std::error::Error for Fault {}

/// Returns a [`Fault`] with this message unless the condition holds.
macro_rules! require {
    ($holds:expr, $($message:tt)+) => {
        if !$holds {
            return Err($crate::records::Fault::new(format!($($message)+)));
        }
    };
}
pub(super) use require;

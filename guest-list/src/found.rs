//! Gathers names, those left out, and what the host should check.

use std::collections::HashSet;

use bunco_engine::text;

use super::answer::Answer;
use super::{Result, RosterError, name};
use crate::limits;
use bunco_party::names;
use bunco_party::protocol::{LeftOut, Roster};

/// Enough of an overlong name to shorten it by hand.
const EXCERPT_CHARS: usize = 80;
const NAMES_IN_A_NOTE: usize = 6;

#[derive(Default)]
pub struct Found {
    roster: Roster,
    unsure: Vec<String>,
}

impl Found {
    /// Takes one person, as the list has her.
    pub fn guest(&mut self, line: usize, written: &str, answer: Option<Answer>) {
        let name = name::tidy(written);
        if !name.contains(name::is_letter) && name::has_contact(written) {
            return self.nameless(line);
        }
        if !name.contains(|c: char| name::is_letter(c) || c.is_numeric()) {
            return;
        }
        match names::clean(&name) {
            _ if answer == Some(Answer::No) => self.leave_out(line, &name, "not coming"),
            Ok(name) => {
                if answer == Some(Answer::Unsure) {
                    self.unsure.push(name.clone());
                }
                self.roster.names.push(name);
            }
            Err(_) if name.contains(name::is_letter) => {
                self.leave_out(line, &name, "too long for a name");
            }
            Err(_) => {}
        }
    }

    pub fn heading(&mut self, line: usize, written: &str) {
        self.leave_out(line, &name::without_contacts(written), "looks like a heading");
    }

    pub fn nameless(&mut self, line: usize) {
        let reason = "an e-mail address or a phone number, but no name";
        self.roster.left_out.push(LeftOut { line, name: None, reason });
    }

    pub fn note(&mut self, sentence: impl Into<String>) {
        let sentence = sentence.into();
        if !self.roster.notes.contains(&sentence) {
            self.roster.notes.push(sentence);
        }
    }

    /// One line can hold many names, so readers ask as they go.
    pub fn check_size(&self) -> Result<()> {
        if self.roster.names.len() > limits::GUESTS {
            return Err(RosterError::TooManyNames);
        }
        if self.roster.left_out.len() > limits::ROWS {
            return Err(RosterError::TooManyRows);
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<Roster> {
        self.check_size()?;
        let Roster { names, left_out, notes } = &mut self.roster;
        if names.is_empty() && left_out.is_empty() {
            return Err(RosterError::NoNames);
        }
        let mut seen = HashSet::new();
        let twice =
            names.iter().filter(|name| !seen.insert(String::from_iter(names::folded(name))));
        let couples = names.iter().filter(|name| name.contains(" & ") || name.contains(" and "));
        notes.extend(about("Kept, though not yet a clear yes", &self.unsure));
        notes.extend(about("Listed more than once", twice));
        notes.extend(about("Counted as one guest", couples));
        Ok(self.roster)
    }

    fn leave_out(&mut self, line: usize, name: &str, reason: &'static str) {
        let name = Some(name.chars().take(EXCERPT_CHARS).collect());
        self.roster.left_out.push(LeftOut { line, name, reason });
    }
}

fn about<'a>(what: &str, names: impl IntoIterator<Item = &'a String>) -> Option<String> {
    let mut names: Vec<String> = names.into_iter().cloned().collect();
    if names.len() > NAMES_IN_A_NOTE {
        let rest = names.split_off(NAMES_IN_A_NOTE - 1);
        names.push(format!("{} others", rest.len()));
    }
    (!names.is_empty()).then(|| format!("{what}: {}.", text::list(names, "and")))
}

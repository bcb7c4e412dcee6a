//! Entries of money that are only ever added, for a fundraiser and for a club.

use bunco_engine::Rules;

use crate::protocol::Problem;
use crate::{limits, names};

#[derive(Clone)]
pub struct Ledger<T>(Vec<Entry<T>>);

#[derive(Clone)]
pub struct Entry<T> {
    pub about: T,
    pub cents: i64,
    pub note: String,
    pub is_correction: bool,
    pub can_reverse: bool,
}

impl<T> Default for Ledger<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Copy> Ledger<T> {
    pub fn entries(&self) -> &[Entry<T>] {
        &self.0
    }

    pub fn enter(&mut self, about: T, cents: u32, note: String) {
        self.0.push(Entry {
            about,
            cents: cents.into(),
            note,
            is_correction: false,
            can_reverse: true,
        });
    }

    /// Adds an entry that follows from something else, and can be corrected only there.
    pub fn derive(&mut self, about: T, cents: i64, is_correction: bool) {
        self.0.push(Entry { about, cents, note: String::new(), is_correction, can_reverse: false });
    }

    pub fn check_reversal(&self, index: usize) -> Result<(), Problem> {
        let is_allowed = self.0.get(index).is_some_and(|entry| entry.can_reverse);
        is_allowed
            .then_some(())
            .ok_or_else(|| Problem::bad_request("That entry can’t be taken back, or already was."))
    }

    /// Adds the opposite of an entry. None if it cannot be reversed.
    pub fn reverse(&mut self, index: usize, about: impl FnOnce(T) -> T) -> Option<()> {
        let entry = self.0.get_mut(index).filter(|entry| entry.can_reverse)?;
        entry.can_reverse = false;
        let (about, cents) = (about(entry.about), -entry.cents);
        let opposite = Entry { about, cents, is_correction: true, ..entry.clone() };
        self.0.push(opposite);
        Some(())
    }
}

pub fn checked_cents(cents: u64) -> Result<u32, Problem> {
    if cents > limits::CENTS {
        return Err(Problem::new("bad_amount", "An amount can be up to 10,000,000."));
    }
    Ok(cents as u32)
}

/// The amount and the note of a new entry.
pub fn checked(rules: &Rules, cents: u64, note: String) -> Result<(u32, String), Problem> {
    if cents == 0 || !rules.counts_cents() && !cents.is_multiple_of(100) {
        let what = if rules.counts_cents() { "an amount" } else { "a whole amount" };
        return Err(Problem::new("bad_amount", format!("Type {what} above zero.")));
    }
    Ok((checked_cents(cents)?, names::line(&note, "A note", limits::NOTE_CHARS)?))
}

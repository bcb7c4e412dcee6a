//! Gathers the lines. Every reader goes through here, so that none can drop one unreported.

use std::collections::HashMap;

use bunco_party::names;

use super::answer::Answer;
use super::contact::without_contacts;
use super::entry::Entry;
use super::{Result, RosterError, limits};
use bunco_party::protocol::{CommaMeaning, ListSheet};

/// Why something is not among the guests.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Why {
    NotComing,
    Repeated,
    RepliedAgain,
    Hidden,
    TooLong,
    OnlyContact,
    NoName,
    DetailsAbove,
    Heading,
    /// A heading that is plainly nobody's name.
    Label,
    ColumnHeadings,
    Total,
    NotAName,
    Signature,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Doubt {
    Unsure,
    Namesake,
    Couple,
    Comma,
    Tickets,
    NameInNote,
}

pub struct Line {
    pub number: usize,
    pub text: String,
    /// Never empty.
    pub entries: Vec<Entry>,
}

#[derive(Default)]
pub struct Found {
    pub lines: Vec<Line>,
    pub notes: Vec<String>,
    pub sheet: Option<ListSheet>,
    pub comma: Option<CommaMeaning>,
    /// The rows are a form's answers, each with its time.
    pub timestamped: bool,
    guests: usize,
    left_out: usize,
}

impl Found {
    pub fn add(&mut self, number: usize, text: &str, mut entries: Vec<Entry>) -> Result<()> {
        if entries.iter().any(|entry| !entry.guest.name.is_empty() || entry.has_contact()) {
            entries.retain(|entry| !entry.guest.name.is_empty() || entry.has_contact());
        } else if text.contains(char::is_alphanumeric) {
            entries = vec![Entry::other(
                "",
                entries.first().and_then(|it| it.left_out).unwrap_or(Why::NoName),
            )];
        } else {
            return Ok(());
        }
        for entry in &mut entries {
            judge(entry);
            *if entry.left_out.is_some() { &mut self.left_out } else { &mut self.guests } += 1;
        }
        if self.guests > limits::GUESTS {
            return Err(RosterError::TooManyNames);
        }
        if self.left_out > limits::LEFT_OUT {
            return Err(RosterError::TooManyLeftOut);
        }
        self.lines.push(Line { number, text: excerpt(text, limits::LINE_CHARS), entries });
        Ok(())
    }

    /// In a typed list, a line of details belongs to the guest just above it.
    pub fn add_typed(&mut self, number: usize, text: &str, mut entries: Vec<Entry>) -> Result<()> {
        let is_details = |line: &&mut Line| line.entries[0].left_out == Some(Why::DetailsAbove);
        if let ([part], Some(above)) = (&mut entries[..], self.lines.last_mut())
            && above.number + 1 == number
            && let [guest] = &mut above.entries[..]
            && guest.join(part)
        {
            judge(guest);
            *part = Entry::other("", Why::DetailsAbove);
        } else if let ([details], Some(above)) = (&mut entries[..], self.lines.last())
            && details.guest.name.is_empty()
            && (details.has_contact() || text.contains(':'))
            && above.number + 1 == number
            && let Some(line) = self.lines.iter_mut().rev().take(8).find(|line| !is_details(line))
            && let [guest] = &mut line.entries[..]
            && guest.left_out.is_none_or(|why| why == Why::NotComing)
            && (guest.guest.details.email.is_none() || details.guest.details.email.is_none())
        {
            guest.absorb(details);
            judge(guest);
            details.left_out = Some(Why::DetailsAbove);
        }
        self.add(number, text, entries)
    }

    pub fn note(&mut self, sentence: impl Into<String>) {
        self.notes.push(sentence.into());
    }

    /// Settles names that come twice. Different addresses or numbers mean different people.
    pub fn settle_repeats(&mut self) {
        let mut seen: HashMap<String, &mut Entry> = HashMap::new();
        let entries = self.lines.iter_mut().flat_map(|line| &mut line.entries);
        for entry in entries.filter(|it| it.left_out.is_none_or(|why| why == Why::NotComing)) {
            let name = String::from_iter(names::folded(&entry.guest.name));
            let Some(earlier) = seen.remove(&name) else {
                seen.insert(name, entry);
                continue;
            };
            let (old, new) = (&earlier.guest.details, &entry.guest.details);
            let differ = |pair: (&Option<String>, &Option<String>)| matches!(pair, (Some(a), Some(b)) if words_differ(a, b));
            let namesake = differ((&old.email, &new.email)) || differ((&old.phone, &new.phone));
            let replied = earlier.answer.is_some() && entry.answer.is_some();
            let is_identified = entry.has_contact() || name.contains(' ') || self.timestamped;
            let changed = earlier.answer != entry.answer || self.timestamped;
            let counts = if !namesake && replied && changed && is_identified {
                earlier.left_out = Some(Why::RepliedAgain);
                entry
            } else if !namesake && earlier.left_out.or(entry.left_out).is_none() {
                earlier.absorb(entry);
                entry.left_out = Some(Why::Repeated);
                earlier
            } else {
                entry.doubts.push(Doubt::Namesake);
                entry
            };
            seen.insert(name, counts);
        }
    }
}

/// Whatever their case and punctuation.
fn words_differ(a: &str, b: &str) -> bool {
    let plain = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    plain(a) != plain(b)
}

fn judge(entry: &mut Entry) {
    let cleaned = names::clean(&entry.guest.name);
    let is_blank = !entry.guest.name.contains(char::is_alphanumeric) && cleaned.is_err();
    entry.left_out = entry.left_out.or(match entry.answer {
        _ if is_blank && entry.has_contact() => Some(Why::OnlyContact),
        _ if is_blank => Some(Why::NoName),
        Some(Answer::No) => Some(Why::NotComing),
        _ => cleaned.is_err().then_some(Why::TooLong),
    });
    entry.guest.name = match cleaned {
        Ok(name) if entry.left_out.is_none_or(|why| why == Why::NotComing) => name,
        _ => excerpt(&without_contacts(&entry.guest.name), limits::EXCERPT_CHARS),
    };
    entry.doubts.extend((entry.answer == Some(Answer::Unsure)).then_some(Doubt::Unsure));
    entry.doubts.extend((entry.guest.details.tickets > Some(1)).then_some(Doubt::Tickets));
}

pub fn excerpt(text: &str, chars: usize) -> String {
    text.chars().take(chars).collect()
}

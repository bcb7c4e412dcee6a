//! Replies to an invitation.

use super::name::{mentions, words};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Yes,
    No,
    Unsure,
}

#[rustfmt::skip]
const UNSURE: &[&str] = &[
    "maybe", "tentative", "unsure", "not sure", "undecided", "pending", "invited", "not yet",
    "no reply", "no response", "no answer", "no rsvp", "not responded", "not replied", "awaiting",
    "waitlist", "tbd",
];
#[rustfmt::skip]
const DECLINES: &[&str] = &[
    "declined", "decline", "declines", "regrets", "cancelled", "canceled", "refunded", "unable",
    "not attending", "not coming", "not going", "not attend", "not be attending", "not able",
    "cannot", "cant come", "cant make", "cant attend", "cant go", "wont be", "wont make",
    "not this time",
];
const ACCEPTS: &[&str] = &["attending", "coming", "going", "accepted", "accepts", "confirmed"];

impl Answer {
    /// A cell of an RSVP column.
    pub fn read(cell: &str) -> Option<Self> {
        let words = words(cell);
        match words.split(' ').next() {
            Some("yes") => Some(Self::Yes),
            _ if mentions(&words, UNSURE) => Some(Self::Unsure),
            Some("no" | "nope" | "sorry") => Some(Self::No),
            _ => Self::tick(cell).or_else(|| Self::spelled_out(cell)),
        }
    }

    /// A bare yes or no, which says nothing of what the question was.
    pub fn tick(cell: &str) -> Option<Self> {
        match cell.trim().to_lowercase().as_str() {
            "yes" | "y" | "true" | "1" | "x" | "✓" | "✔" | "✅" => Some(Self::Yes),
            "no" | "n" | "false" | "0" | "✗" | "✘" | "❌" => Some(Self::No),
            _ => None,
        }
    }

    /// Words that can only be about coming.
    pub fn spelled_out(text: &str) -> Option<Self> {
        let words = words(text);
        [(UNSURE, Self::Unsure), (DECLINES, Self::No), (ACCEPTS, Self::Yes)]
            .into_iter()
            .find_map(|(phrases, answer)| mentions(&words, phrases).then_some(answer))
    }

    /// A reply with nothing else in it, so that Pat Going and Grace No stay guests.
    pub fn alone(text: &str) -> Option<Self> {
        let words = words(text);
        let known = [UNSURE, DECLINES, ACCEPTS, &["yes", "no", "cant make it", "cannot come"]];
        known.iter().any(|phrases| phrases.contains(&&*words)).then(|| Self::read(text))?
    }
}

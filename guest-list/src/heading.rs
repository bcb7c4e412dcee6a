//! What a column's heading says is under it.

use super::answer::Answer;
use super::name::{mentions, words};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Heading {
    /// The higher the certainty, the likelier it is the guest's own name.
    Name {
        part: Part,
        certainty: u8,
    },
    Rsvp,
    /// A column in which a tick means she is not coming.
    Declined,
    /// Of no use, except to show that the row is one of headings.
    Other,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Whole,
    First,
    Last,
}

#[rustfmt::skip]
const PEOPLE: &[&str] = &[
    "guest", "guests", "player", "players", "attendee", "attendees", "member", "members",
    "participant", "participants", "invitee", "invitees", "person", "who", "your", "display",
];
#[rustfmt::skip]
const NOT_GUESTS: &[&str] = &[
    "team", "table", "event", "ticket", "company", "user", "file", "group", "middle", "host",
    "emergency", "sheet", "report", "plus", "spouse",
];
#[rustfmt::skip]
const REPLIES: &[&str] = &[
    "rsvp", "rsvpd", "rsvps", "attending", "attend", "attendance", "coming", "going", "response",
    "reply", "status", "playing", "make it", "be there", "joining",
];
#[rustfmt::skip]
const OTHERS: &[&str] = &[
    "email", "mail", "phone", "mobile", "cell", "address", "paid", "payment", "notes", "note",
    "comments", "date", "time", "timestamp", "id", "number", "count", "many", "amount", "dinner",
];

impl Heading {
    pub fn read(cell: &str) -> Option<Self> {
        // "Name (first and last)" is headed "Name".
        let words = words(cell.split('(').next()?);
        if let Some(name) = Self::name(&words) {
            Some(name)
        } else if mentions(&words, OTHERS) || mentions(&words, NOT_GUESTS) {
            Some(Self::Other)
        } else if Answer::spelled_out(&words) == Some(Answer::No) {
            Some(Self::Declined)
        } else {
            mentions(&words, REPLIES).then_some(Self::Rsvp)
        }
    }

    fn name(words: &str) -> Option<Self> {
        let name = |part, certainty| Some(Self::Name { part, certainty });
        match words {
            "first" => return name(Part::First, 4),
            "last" => return name(Part::Last, 4),
            "last first" => return name(Part::Whole, 4),
            _ if PEOPLE.contains(&words) => return name(Part::Whole, 2),
            _ if mentions(words, NOT_GUESTS) => return None,
            _ => {}
        }
        let squeezed = words.replace(' ', "");
        let before = squeezed.strip_suffix("name").or(squeezed.strip_suffix("names"))?;
        let parts = [
            (&["firstandlast", "firstlast", "lastnamefirst", "full"][..], Part::Whole),
            (&["first", "given", "fore"], Part::First),
            (&["last", "family", "sur"], Part::Last),
            (&[""], Part::Whole),
        ];
        let (whose, part) = parts.into_iter().find_map(|(endings, part)| {
            Some((endings.iter().find_map(|ending| before.strip_suffix(ending))?, part))
        })?;
        match whose {
            "" => name(part, 4),
            _ if PEOPLE.iter().any(|person| whose.ends_with(person)) => name(part, 3),
            _ => name(part, 1),
        }
    }
}

/// Whether a cell or a line begins the sums under a list.
pub fn is_total(text: &str) -> bool {
    let words = words(text);
    matches!(words.split(' ').next(), Some("total" | "totals" | "subtotal"))
        || words == "grand total"
}

//! Labels such as "Subs:" or "Table 2", which say something of the names that follow.

use super::answer::Answer;
use super::phrases::{Phrases, words};

pub static SUBS: Phrases = Phrases::new(
    "sub, subs, subbing, substitute, substitutes, alternate, alternates, backup, backups, standby,
    fill in, fill ins, spares",
);
pub static PEOPLE: Phrases = Phrases::new(
    "guest, guests, player, players, attendee, attendees, member, members, participant, regular,
    participants, invitee, invitees, regulars, person, people, who, ladies, lady, girls, name, names,
    host, hosts, hostess, hostesses, cohost, cohostess, scorekeeper, treasurer, president, secretary,
    organizer, captain, volunteer, volunteers, helpers, newcomers, visitors, friends, neighbors",
);
static FILLERS: Phrases = Phrases::new(
    "the, our, my, new, co, other, full, first, last, all, and, or, so, far, this, month, months,
    time, tonight, list, of, those, are, is, whos, but, still, your, for, sure, yet, rsvp, rsvpd",
);
static MAIL: Phrases = Phrases::new("to, cc, bcc, from");
static TABLES: Phrases = Phrases::new(
    "head, high, middle, low, red, blue, green, yellow, pink, purple, orange, white, kitchen,
    dining room, living room, den, porch",
);
static NUMBERS: Phrases =
    Phrases::new("one, two, three, four, five, six, seven, eight, nine, ten, a, b, c, d, e, f");

#[derive(Clone, Default)]
pub struct Section {
    pub answer: Option<Answer>,
    pub table: Option<String>,
    pub sub: bool,
}

impl Section {
    /// Only a label made wholly of known words, which therefore has nobody's name in it.
    pub fn read(label: &str) -> Option<Self> {
        if let Some(table) = table(label) {
            return Some(Self { table: Some(table), ..Self::default() });
        }
        let plain = words(label);
        let is_count = |word: &str| word.parse::<u16>().is_ok();
        let is_role = |word: &str| PEOPLE.has(word) || SUBS.has(word);
        let rest = plain.split(' ').filter(|it| !(is_role(it) || FILLERS.has(it) || is_count(it)));
        let rest = rest.collect::<Vec<_>>().join(" ");
        let answer = Answer::alone(label).or_else(|| Answer::alone(&rest));
        let known = answer.is_some()
            || (rest.is_empty() && plain.split(' ').any(is_role))
            || SUBS.has(&plain)
            || (MAIL.has(&plain) && label.ends_with(':'));
        known.then(|| Self { answer, table: None, sub: SUBS.within(&plain) })
    }

    /// What any other words before a colon say.
    pub fn guess(label: &str) -> Self {
        Self { answer: Answer::spelled_out(label), table: None, sub: SUBS.within(&words(label)) }
    }
}

/// The "2" of "Table 2", or the "Head" of "Head table".
pub fn table(text: &str) -> Option<String> {
    let text = text.split_once('(').filter(|it| TABLES.has(&words(it.1))).map_or(text, |it| it.0);
    match words(text).split_once(' ')? {
        ("table" | "team", which) if which.parse::<u16>().is_ok() || NUMBERS.has(which) => {
            Some(which[..1].to_uppercase() + &which[1..])
        }
        (which, "table") if TABLES.has(which) => Some(which[..1].to_uppercase() + &which[1..]),
        _ => None,
    }
}

/// Whether a cell or a line is one of the sums under a list.
pub fn is_total(text: &str) -> bool {
    static TOTALS: Phrases =
        Phrases::new("total, totals, subtotal, grand total, headcount, head count");
    let plain = words(text);
    let label = plain.trim_matches(|c: char| c.is_ascii_digit() || c == ' ');
    TOTALS.begin(label) || matches!(label, "sum" | "count")
}

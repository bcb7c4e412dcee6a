//! One person as a list has her: her name, and what is written beside it.

use bunco_party::limits::{EMAIL_CHARS, NOTE_CHARS, PHONE_CHARS, TABLE_CHARS, TICKETS};
use bunco_party::protocol::{ColumnKind, ListedGuest};

use super::answer::Answer;
use super::contact::{Contacts, GAP, has_contact};
use super::found::{Doubt, Why};
use super::heading::{field, name_part};
use super::label::{SUBS, Section, table};
use super::name::{self, is_letter, is_small};
use super::phrases::{Phrases, words};
use super::vocabulary::{
    BLANKS, COMPANIONS, CONTACT_LABELS, DISHES, REMARKS, REMARKS_OR_NAMES, TITLES,
};

static PAID: Phrases = Phrases::new("paid, pd, prepaid, cash, check, venmo, paypal, zelle");
static UNPAID: Phrases = Phrases::new(
    "unpaid, not paid, hasnt paid, not yet, owes, due, will pay, at the door, at door, pending",
);
static NAME_LABELS: Phrases = Phrases::new("name, full name, first name, last name");
/// A name is looked for in this many words, at most.
const NAME_WORDS: usize = 12;

#[derive(Clone, Default)]
pub struct Entry {
    pub guest: ListedGuest,
    pub answer: Option<Answer>,
    pub doubts: Vec<Doubt>,
    pub left_out: Option<Why>,
    /// `First` or `Last`, if it came after "First name:" or "Last name:".
    pub part: Option<ColumnKind>,
}

impl Entry {
    /// With `replies`, others on the list have a yes after them, so "Una No" is a reply.
    pub fn read(text: &str, replies: bool) -> Self {
        let mut entry = Self::default();
        if let Some((kind, value)) = field(text) {
            entry.set(kind, value);
            return entry;
        }
        let contacts = Contacts::take(name::unbulleted(text).unwrap_or(text));
        contacts.emails.iter().for_each(|email| entry.set(ColumnKind::Email, email));
        contacts.phones.iter().for_each(|phone| entry.set(ColumnKind::Phone, phone));
        let (mut outside, bracketed) = brackets(&contacts.rest);
        if contacts.any() {
            outside = [" C:", " H:", " W:", " M:"].iter().fold(outside, |it, c| it.replace(c, " "));
        }
        let marks = [" - ", " -- ", " – ", "—", ": ", " = ", " ~ ", "...", "…"];
        let marked = marks.iter().fold(outside, |text, mark| text.replace(mark, "\0"));
        let marked = marked.replace("- ", "\0").replace(" -", "\0");
        let marked = match marked.rsplit_once('-') {
            Some((name, rest)) if is_afterword(rest) => format!("{name}{GAP}{rest}"),
            _ => marked,
        };
        let pieces = marked.split(GAP).chain(bracketed.iter().flat_map(|text| text.split(GAP)));
        let mut name = None;
        for piece in pieces.map(|piece| piece.trim_matches(|c| " \t,;:|/-–".contains(c))) {
            let piece = if contacts.any() { without_contact_label(piece) } else { piece };
            if name.is_none() && NAME_LABELS.has(&words(piece)) {
                entry.part = name_part(piece);
            } else if name.is_some() || !could_be_name(piece) {
                entry.remark(piece);
            } else {
                let (written, rest) = run_on(piece, replies);
                name = Some(name::tidy(&written));
                entry.remark(&rest);
            }
        }
        entry.guest.name = name.unwrap_or_default();
        entry
    }

    /// Takes a cell of a column that does not hold names.
    pub fn set(&mut self, kind: ColumnKind, text: &str) {
        if text.is_empty() {
            return;
        }
        let (details, plain) = (&mut self.guest.details, words(text));
        let ticked = Answer::tick(text) == Some(Answer::Yes);
        match kind {
            ColumnKind::Phone => append(&mut details.phone, text, ", ", PHONE_CHARS),
            ColumnKind::Email => append(&mut details.email, text, ", ", EMAIL_CHARS),
            ColumnKind::Note => append(&mut details.note, text, "; ", NOTE_CHARS),
            ColumnKind::Table => {
                let table = table(text).unwrap_or_else(|| text.to_owned());
                details.table = Some(table.chars().take(TABLE_CHARS).collect());
            }
            ColumnKind::Reply => self.answer = Answer::read(text).or(Some(Answer::Unsure)),
            ColumnKind::Sub => details.sub = ticked || SUBS.within(&plain),
            ColumnKind::Paid => {
                let amount = text.contains(|c| matches!(c, '1'..='9'));
                let paid = ticked || amount || PAID.within(&plain) || plain.starts_with("yes");
                self.guest.paid = Some(paid && !UNPAID.within(&plain));
                let is_bare = ticked || matches!(&*plain, "" | "no" | "n" | "paid" | "unpaid");
                self.guest.payment = (!is_bare).then(|| text.chars().take(TABLE_CHARS).collect());
            }
            ColumnKind::Tickets => match text.split([' ', '.']).next().and_then(number) {
                Some(count) => details.tickets = Some(count),
                None => self.set(ColumnKind::Note, text),
            },
            _ => {}
        }
    }

    /// Takes words that follow a name. Whatever is not fully understood is kept as a note.
    pub fn remark(&mut self, text: &str) {
        let (text, plain) = (text.trim(), words(text));
        let tick = Answer::tick(text).filter(|_| !text.starts_with(['0', '1', 'x', 'X']));
        if let Some(answer) = Answer::alone(text).or(tick) {
            self.answer = Some(answer);
        } else if let Some((kind, value)) = field(text) {
            self.set(kind, value);
        } else if let Some(count) = tickets(text, &plain) {
            self.guest.details.tickets = Some(count);
        } else if table(text).is_some() {
            self.set(ColumnKind::Table, text);
        } else if SUBS.has(&plain) {
            self.guest.details.sub = true;
        } else if PAID.has(&plain) || UNPAID.has(&plain) {
            self.set(ColumnKind::Paid, text);
        } else if text.contains(',') || text.contains(" - ") {
            text.split(',').flat_map(|part| part.split(" - ")).for_each(|part| self.remark(part));
        } else if !plain.is_empty() && !CONTACT_LABELS.has(&plain) {
            // A second sentence may be about someone else.
            self.answer = self.answer.or_else(|| Answer::spelled_out(text.split(". ").next()?));
            self.guest.details.sub |= SUBS.begin(&plain);
            if ["paid", "unpaid", "owes"].iter().any(|word| plain.starts_with(word)) {
                self.set(ColumnKind::Paid, text);
            }
            if text.split_whitespace().any(|word| word.len() > 2 && name::is_proper(word)) {
                self.doubts.push(Doubt::NameInNote);
            }
            self.set(ColumnKind::Note, text);
        }
    }

    /// Takes the details of an entry that has no name, or the same one.
    pub fn absorb(&mut self, other: &Self) {
        let details = &other.guest.details;
        let texts = [
            (ColumnKind::Phone, &details.phone),
            (ColumnKind::Email, &details.email),
            (ColumnKind::Note, &details.note),
            (ColumnKind::Table, &details.table),
        ];
        for (kind, text) in texts {
            self.set(kind, text.as_deref().unwrap_or_default());
        }
        self.answer = other.answer.or(self.answer);
        self.guest.paid = other.guest.paid.or(self.guest.paid);
        self.guest.payment = other.guest.payment.clone().or(self.guest.payment.take());
        self.guest.details.tickets = details.tickets.or(self.guest.details.tickets);
        self.guest.details.sub |= details.sub;
    }

    /// Joins "First name: Ida" and "Last name: Lee", in either order.
    pub fn join(&mut self, other: &Self) -> bool {
        let (one, two) = (&self.guest.name, &other.guest.name);
        self.guest.name = match (self.part, other.part) {
            (Some(ColumnKind::First), Some(ColumnKind::Last)) => format!("{one} {two}"),
            (Some(ColumnKind::Last), Some(ColumnKind::First)) => format!("{two} {one}"),
            _ => return false,
        };
        self.part = None;
        self.absorb(other);
        true
    }

    pub fn place(&mut self, section: &Section) {
        self.answer = self.answer.or(section.answer);
        self.guest.details.sub |= section.sub;
        if self.guest.details.table.is_none() {
            self.set(ColumnKind::Table, section.table.as_deref().unwrap_or_default());
        }
    }

    pub fn has_contact(&self) -> bool {
        self.guest.details.email.is_some() || self.guest.details.phone.is_some()
    }

    /// Text that is not a guest. It stands in for the name, so that it can be put back.
    pub fn other(text: &str, why: Why) -> Self {
        let guest = ListedGuest { name: text.to_owned(), ..ListedGuest::default() };
        Self { guest, left_out: Some(why), ..Self::default() }
    }
}

fn append(field: &mut Option<String>, text: &str, between: &str, limit: usize) {
    let all = match field.take() {
        Some(old) if old == text => old,
        Some(old) => format!("{old}{between}{text}"),
        None => text.to_owned(),
    };
    *field = Some(all.chars().take(limit).collect());
}

fn number(word: &str) -> Option<u16> {
    let spelled = ["one", "two", "three", "four"].iter().position(|&it| it == word);
    let count = spelled.map(|at| at + 1).or_else(|| word.parse().ok())?;
    (1..=TICKETS).contains(&count).then_some(count as u16)
}

/// "+1", "plus two", "x3", "4 tickets", "party of 4".
fn tickets(text: &str, plain: &str) -> Option<u16> {
    let more = text.starts_with('+');
    match plain.split(' ').collect::<Vec<_>>()[..] {
        ["plus", count] | ["plus", count, "guest" | "guests"] => number(count).map(|n| n + 1),
        [count] | [count, "guest" | "guests"] if more => Some(number(count)? + 1),
        [count, "tickets" | "ticket" | "people" | "seats"]
        | ["party", "of", count]
        | ["x", count] => number(count),
        [count] if !text.starts_with('$') => number(count.trim_start_matches('x')),
        ["plus" | "with", ref who @ ..] if COMPANIONS.has(&who.join(" ")) => Some(2),
        _ => None,
    }
}

/// The end of "Ann Lee-brownies", as opposed to that of "Kim Min-ji".
fn is_afterword(text: &str) -> bool {
    is_small(text) && (DISHES.within(&words(text)) || REMARKS.begin(&words(text)))
}

fn could_be_name(text: &str) -> bool {
    let is_figure = |c: char| c.is_numeric() || " .,:/-$#()%+_".contains(c);
    let is_reply = Answer::alone(text).is_some() && !text.eq_ignore_ascii_case("in");
    (text.contains(is_letter) || (text.contains(char::is_numeric) && !text.chars().all(is_figure)))
        && !is_reply
        && !BLANKS.has(&words(text))
}

/// The text outside brackets, and what is in each pair.
fn brackets(text: &str) -> (String, Vec<&str>) {
    let (mut outside, mut inside, mut rest) = (String::new(), Vec::new(), text);
    while let Some((before, after)) = rest.split_once(['(', '[']) {
        let (within, after) = after.split_once([')', ']']).unwrap_or((after, ""));
        outside += before;
        inside.push(within);
        rest = after;
    }
    (outside + rest, inside)
}

/// "Ann Lee cell" is Ann Lee, and Ann Home keeps her surname.
fn without_contact_label(mut text: &str) -> &str {
    loop {
        let (before, last) = text.rsplit_once(' ').unwrap_or(("", text));
        let is_surname = !before.is_empty() && !before.contains(' ') && !is_small(last);
        let is_initial = matches!(last, "c" | "h" | "w" | "m" | "#");
        if !is_initial && (is_surname || !CONTACT_LABELS.has(&words(last))) {
            return text;
        }
        text = before.trim_end_matches([' ', ',']);
    }
}

/// Parts a name from a remark with no mark between them: "Ann Lee can't come", "Fran +1".
fn run_on(text: &str, replies: bool) -> (String, String) {
    let spaced = if text.starts_with(is_letter) { text.replace('+', " +") } else { text.into() };
    let all: Vec<&str> = spaced.split_whitespace().collect();
    let capitals = |word: &str| word.len() > 1 && !word.contains(char::is_lowercase);
    let begins_remark = |&at: &usize| {
        let (word, rest) = (all[at], all[at..].join(" "));
        let (plain, last) = (words(word), at + 1 == all.len());
        let unlike_name = (is_small(word) && (last || !is_small(all[0])))
            || (capitals(word) && !capitals(all[0]));
        let is_reply = Answer::alone(&rest).is_some();
        let has_meaning = is_reply || last || Answer::spelled_out(&rest).is_some();
        let is_mark = !word.contains(char::is_alphanumeric) && Answer::tick(word).is_some();
        word.starts_with(['+', '$'])
            || is_mark
            || (word.parse::<u16>().is_err() || !last)
                && tickets(&rest, &words(&rest)).is_some()
                && rest.contains(char::is_numeric)
            || ends_sentence(all[at - 1]) && !last
            || REMARKS.has(&plain)
                && (plain != "is" || at > 1 || has_meaning || rest.contains("bring"))
            || REMARKS_OR_NAMES.has(&plain)
                && (unlike_name && (at > 1 || has_meaning || rest.contains("bring"))
                    || is_reply && (at > 1 || replies)
                    || last && word == plain)
            || replies && last && at > 1 && matches!(word, "Y" | "N")
            || at > 1
                && is_small(word)
                && (!last || DISHES.has(&plain))
                && !all[..at].iter().any(|word| is_small(word))
    };
    let end = (1..all.len().min(NAME_WORDS)).find(begins_remark).unwrap_or(all.len());
    let mut name = all[..end].join(" ");
    if all[..end].last().is_some_and(|word| ends_sentence(word)) {
        name.pop();
    }
    (name, all[end..].join(" "))
}

/// A period that is not that of an initial, "Dr." or "Jr."
fn ends_sentence(word: &str) -> bool {
    word.strip_suffix(['.', '!']).is_some_and(|stem| {
        let is_short_form = stem.contains('.') || TITLES.has(&words(stem)) || name::is_suffix(stem);
        stem.chars().count() > 1 && !is_short_form && !is_small(stem) && !has_contact(stem)
    })
}

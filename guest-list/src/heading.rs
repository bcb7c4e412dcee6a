//! What a column's heading says is under it.

use bunco_party::protocol::ColumnKind::{self, *};

use super::answer::Answer;
use super::label::{PEOPLE, SUBS, Section};
use super::phrases::{Phrases, words};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Heading {
    /// `Name`, `First` or `Last`.
    Person(ColumnKind, Whose),
    Detail(ColumnKind),
}

/// From the likeliest to be the guest herself.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Whose {
    Guest,
    Companion,
    /// The guest only if the sheet names nobody else.
    Buyer,
}

static NAMES: Phrases = Phrases::new(
    "name, names, fullname, firstname, lastname, fname, lname, surname, forename, displayname",
);
static FIRST: Phrases = Phrases::new("first, given, firstname, fname, forename, f name");
static LAST: Phrases = Phrases::new("last, family, surname, lastname, lname, l name");
static THINGS: Phrases = Phrases::new(
    "team, table, event, ticket name, company, user, file, group, middle, emergency, sheet, report,
    dish, item, product, street, business, organization, maiden, nick, tag, badge",
);
static COMPANIONS: Phrases = Phrases::new(
    "2, 3, 4, 2nd, second, third, plus, spouse, spouses, partner, partners, friend, friends, husband,
    companion, additional, other, another, extra, your guest, your guests, with you, bringing",
);
static BUYERS: Phrases = Phrases::new(
    "buyer, buyers, purchaser, purchasers, purchased, bought, billing, payer, ordered, order,
    customer, cardholder, donor, registrant, registered, booked, submitted, invited by, host,
    hostess",
);
static NOT_REPLIES: Phrases = Phrases::new(
    "friend, friends, guest, guests, anyone, someone, anybody, plus, spouse, husband, partner,
    bring, bringing, with you, many, number, count, dinner, lunch, meal, early, before, date,
    order, member, membership, marital, ride, first time, kids, children, to host, hosting, after,
    mailing, newsletter, set up, volunteer, help, carpool, to sub, how, played",
);
/// The first that fits counts.
static DETAILS: [(ColumnKind, Phrases); 8] = [
    (Email, Phrases::new("email, e mail, mail, emails, email address")),
    (Phone, Phrases::new("phone, mobile, cell, tel, telephone, phone number, cell phone, home phone")),
    (Paid, Phrases::new("paid, payment, pd, dues")),
    (Ignore, Phrases::new("timestamp, id, type, price, cost, amount, address, city, zip, month, day,
            birthday")),
    (Tickets, Phrases::new("tickets, quantity, qty, seats, party size, in party, in your party")),
    (Table, Phrases::new("table")),
    (
        Reply,
        Phrases::new(
            "rsvp, rsvpd, rsvps, attending, attend, attendance, coming, come, going, response, reply,
            answer, status, playing, you play, make it, be there, joining, join, are you in, in out,
            in or out, available, count on you, see you, expect you, you be at, able to play,
            participating, participate",
        ),
    ),
    (
        Note,
        Phrases::new(
            "note, notes, comment, comments, remarks, message, anything else, dish, food, bring,
            bringing, snack, dietary, allergies",
        ),
    ),
];
static OTHERS: Phrases = Phrases::new("date, time, number, count, many, week, location");

impl Heading {
    pub fn read(cell: &str) -> Option<Self> {
        let plain = words(cell);
        if let Some(person) = person(cell, &plain) {
            return Some(person);
        }
        // "Guest response" is her own.
        let about = ["guest ", "member "].iter().find_map(|whose| plain.strip_prefix(whose));
        let is_reply =
            matches!(about, Some("rsvp" | "response" | "reply")) || !NOT_REPLIES.within(&plain);
        let fits = |(kind, phrases): &&(ColumnKind, Phrases)| {
            phrases.within(&plain) && (*kind != Reply || is_reply)
        };
        let kind = match DETAILS.iter().find(fits) {
            Some((kind, _)) => *kind,
            None if SUBS.within(&plain) => Sub,
            None if is_reply && Answer::heading(cell).is_some() => Reply,
            None if matches!(&*plain, "yes no" | "yes or no" | "y n") => Reply,
            None if OTHERS.within(&plain) || THINGS.within(&plain) || cell.ends_with('?') => Ignore,
            None => return None,
        };
        Some(Self::Detail(kind))
    }
}

fn person(cell: &str, plain: &str) -> Option<Heading> {
    let (first, last) = (FIRST.within(plain), LAST.within(plain));
    let is_known = |word| {
        [&PEOPLE, &FIRST, &LAST, &COMPANIONS, &BUYERS].iter().any(|set| set.has(word))
            || matches!(word, "1" | "one" | "by" | "and" | "ticket" | "holder")
    };
    let named = NAMES.within(plain) && !THINGS.within(plain);
    let is_label = Section::read(cell).is_some_and(|section| section.answer.is_none());
    let bare = plain.split(' ').all(is_known)
        && plain.len() > 2
        && !matches!(plain, "ticket" | "bringing");
    let asks_who = plain.starts_with("who ") || plain.starts_with("whos ");
    if !(named || is_label || bare || asks_who) {
        return None;
    }
    let part = match (first, last) {
        (true, false) => First,
        (false, true) => Last,
        _ => Name,
    };
    let whose = match () {
        () if BUYERS.within(plain) => Whose::Buyer,
        () if COMPANIONS.within(plain) => Whose::Companion,
        () => Whose::Guest,
    };
    Some(Heading::Person(part, whose))
}

pub fn name_part(label: &str) -> Option<ColumnKind> {
    match &*words(label) {
        "first name" => Some(First),
        "last name" => Some(Last),
        _ => None,
    }
}

/// A detail that carries its own heading: "Phone: 555-0100".
pub fn field(text: &str) -> Option<(ColumnKind, &str)> {
    let (label, value) = text.split_once(':')?;
    let plain = words(label);
    let (kind, _) = DETAILS.iter().find(|(_, phrases)| phrases.has(&plain))?;
    let is_detail = match kind {
        Reply | Paid => Answer::alone(value).is_some() || value.contains(char::is_numeric),
        _ => true,
    };
    is_detail.then_some((if *kind == Ignore { Note } else { *kind }, value.trim()))
}

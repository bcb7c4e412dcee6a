//! Names as people type them, and as an email has them.

use bunco_party::protocol::ColumnKind;

use super::entry::Entry;
use super::found::{Doubt, Found, Why};
use super::heading::{field, name_part};
use super::label::{Section, is_total};
use super::markup::without_emphasis;
use super::name::{is_letter, is_proper, is_prose, is_small, is_street, is_town, unbulleted};
use super::people::{self, COMMAS, Style};
use super::phrases::{Phrases, words};
use super::vocabulary::{CLOSINGS, DISHES, FIRST_NAMES, GREETINGS, MONTHS};
use super::{Result, contact};

static PARTICULARS: Phrases =
    Phrases::new("when, where, date, time, place, location, subject, sent, theme, re, fwd, ps");

static ROLES: Phrases = Phrases::new("host, hostess, co host, co hostess, scorekeeper, sub");

pub fn read(lines: &[(usize, &str)], surname_first: Option<bool>, found: &mut Found) -> Result<()> {
    let says_yes = |text: &str| {
        let plain = words(text);
        plain.ends_with(" yes") || (plain.ends_with(" y") && plain.split(' ').count() > 2)
    };
    let replies = lines.iter().any(|(_, text)| says_yes(text));
    let style = Style { surname_first, replies };
    let titles = count_titles(lines);
    let is_mail = lines.iter().any(|(_, text)| text.starts_with("Subject:"));
    // A label with names beside it holds until a blank line, and one by itself until the next.
    let (mut section, mut inline, mut previous) = (Section::default(), false, 0);
    let mut signed = false;
    for (index, &(line, written)) in lines.iter().enumerate() {
        let text = without_emphasis(written);
        let bare = without_time(unbulleted(&text).unwrap_or(&text));
        let ends_paragraph = lines.get(index + 1).is_some_and(|(next, _)| *next > line + 1);
        let is_salutation = (index == 0 || is_mail)
            && ends_paragraph
            && bare.strip_suffix(',').is_some_and(|name| !name.contains([' ', ',']));
        if inline && line > previous + 1 {
            section = Section::default();
        }
        previous = line;
        let is_signature = signed && index + 3 >= lines.len();
        signed = text == "--" || is_closing(bare) && !bare.trim_end_matches(',').contains(',');
        let whole = |why| vec![Entry::other(bare, why)];
        // "RSVP: no" is one guest's answer, where "RSVP No" heads those who gave it.
        let is_reply = matches!(field(bare), Some((ColumnKind::Reply, _)));
        let mut entries = if let Some(label) = Section::read(bare).filter(|_| !is_reply) {
            (section, inline) = (label, false);
            whole(Why::Label)
        } else if text.starts_with("sep=") {
            whole(Why::Label)
        } else if is_total(bare) {
            whole(Why::Total)
        } else if is_signature && !is_prose(bare) && !bare.contains(COMMAS) {
            whole(Why::Signature)
        } else if let Some(sender) = bare.strip_prefix("From:") {
            let mut entries = people::read(sender, style);
            entries.iter_mut().for_each(|entry| entry.left_out = Some(Why::Signature));
            entries
        } else if let Some((label, names)) = labelled(bare) {
            let known = Section::read(&format!("{label}:"));
            let mut entries = people::read(name_part(label).map_or(names, |_| bare), style);
            if known.is_none() {
                entries.insert(0, Entry::other(label, Why::Heading));
            }
            (section, inline) = (known.unwrap_or_else(|| Section::guess(label)), !names.is_empty());
            entries
        } else if index < titles {
            whole(Why::Heading)
        } else if is_message(bare) || is_salutation || is_street(&text) || is_town(bare) {
            whole(Why::NotAName)
        } else {
            sentence(bare, people::read(bare, style))
        };
        if let [one, other] = &mut entries[..]
            && surname_first.is_none()
            && bare.contains(COMMAS)
            && !(one.guest.name.contains(' ') || other.guest.name.contains(' '))
        {
            one.doubts.push(Doubt::Comma);
        }
        entries.iter_mut().for_each(|entry| entry.place(&section));
        found.add_typed(line, &text, entries)?;
    }
    Ok(())
}

/// A copied chat has "[3/2/27, 9:14 AM]" before each message.
pub fn without_time(text: &str) -> &str {
    match text.strip_prefix('[').and_then(|rest| rest.split_once("] ")) {
        Some((time, rest)) if time.contains(':') && time.starts_with(char::is_numeric) => rest,
        _ => text,
    }
}

/// How many lines come before a heading "Name" or a first number. Names there are titles.
fn count_titles(lines: &[(usize, &str)]) -> usize {
    let begins = |text: &str| {
        matches!(&*words(text), "name" | "names" | "guest name" | "full name")
            || (text.trim_start().starts_with("1.") && unbulleted(text).is_some())
    };
    lines.iter().take(5).position(|(_, text)| begins(text)).unwrap_or(0)
}

fn is_closing(text: &str) -> bool {
    let plain = words(text);
    CLOSINGS.has(&plain) || (CLOSINGS.begin(&plain) && text.ends_with(','))
}

/// A greeting, a sign-off or a line such as "Where: the clubhouse", whatever names it has in it.
fn is_message(text: &str) -> bool {
    let first = text.split([',', ':']).next().unwrap_or_default();
    let (plain, commas) = (words(first), text.matches(',').count());
    is_closing(text)
        || text.ends_with(" wrote:")
        || (commas < 2 && (GREETINGS.begin(&plain) || CLOSINGS.has(&plain)))
        || (text.contains(':') && PARTICULARS.has(&plain))
}

/// Parts "Subs: Nola" or "So far we have Ann, Bea and Cy", but not "Nola: lemon bars".
pub fn labelled(text: &str) -> Option<(&str, &str)> {
    let marks = [": ", ":\t", " - ", " – "].into_iter().filter_map(|mark| text.split_once(mark));
    let marked = marks.min_by_key(|(label, _)| label.len());
    let ends = || Some((text.strip_suffix(':')?, ""));
    let Some((label, rest)) = marked.or_else(ends).or_else(|| text.split_once(':')) else {
        let is_role = |(role, name): &(&str, &str)| ROLES.has(&words(role)) && is_proper(name);
        return text.split_once(' ').filter(is_role).or_else(|| lead_in(text));
    };
    let (plain, rest) = (words(label), rest.trim());
    if PARTICULARS.has(&plain)
        || text.ends_with(" wrote:")
        || field(text).is_some()
        || contact::has_contact(label)
    {
        return None;
    }
    let first = people::split(rest, &COMMAS).first().map(|it| Entry::read(it, false).guest.name);
    let first = first.filter(|name| is_proper(name) && rest.starts_with(char::is_uppercase));
    let first = first.filter(|name| !MONTHS.has(&words(name)) || FIRST_NAMES.has(&words(name)));
    let is_role = !label.contains([' ', ',']) && !FIRST_NAMES.has(&plain);
    let is_label = rest.is_empty()
        || Section::read(&format!("{label}:")).is_some()
        || first.is_some_and(|name| {
            let is_sentence = !label.contains('(') && label.split(' ').any(is_small);
            is_prose(label)
                || is_sentence
                || DISHES.within(&plain)
                || MONTHS.has(&plain) && name.contains(' ')
                || matches!(&*plain, "paid" | "unpaid")
                || is_role && (name.contains(' ') || rest.contains(','))
        });
    is_label.then_some((label, rest))
}

fn lead_in(text: &str) -> Option<(&str, &str)> {
    let greetings = usize::from(GREETINGS.begin(&words(text)) && text.matches(',').count() > 1);
    let (end, _) = text.match_indices(',').nth(greetings)?;
    let (first, rest) = (&text[..end], &text[end + 1..]);
    let small = first.rsplit(' ').find(|word| is_small(word) && *word != "and")?;
    let (label, names) = text.split_at(first.rfind(&format!(" {small} "))? + small.len() + 1);
    let is_list = rest.contains(',') || rest.contains(" and ");
    (is_list && is_prose(label) && is_proper(first[label.len()..].trim()))
        .then_some((label, names.trim().trim_end_matches(" so far")))
}

/// A line that opens as a sentence and names nobody is left out whole.
fn sentence(text: &str, entries: Vec<Entry>) -> Vec<Entry> {
    let is_other = |entry: &Entry| entry.left_out.is_some();
    let is_name = |entry: &Entry| !is_other(entry) && entry.guest.name.contains(is_letter);
    let names = entries.iter().filter(|entry| is_name(entry)).count();
    let is_sentence = entries.first().is_some_and(is_other) && names < 2;
    if is_sentence && !text.contains('@') {
        vec![Entry::other(text, Why::NotAName)]
    } else {
        entries
    }
}

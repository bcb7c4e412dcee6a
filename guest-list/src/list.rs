//! Names as people type them, and as an e-mail's To line has them.

use super::answer::Answer;
use super::found::Found;
use super::heading::{Heading, is_total};
use super::markup::without_emphasis;
use super::name::{self, is_address, is_plausible, mentions, unbulleted, words};
use super::{Result, RosterError, Row};
use crate::limits;

const TITLE_WORDS: &[&str] =
    &["bunco", "bunko", "guests", "list", "roster", "rsvp", "rsvps", "sign up", "exported"];

pub fn read(lines: &[(usize, &str)], found: &mut Found) -> Result<()> {
    let titles = count_titles(lines);
    let mut section = None;
    for (index, &(line, text)) in lines.iter().enumerate() {
        let text = &*without_emphasis(text);
        if is_column_heading(text) || is_total(text) || text.starts_with("sep=") {
            continue;
        }
        if text.matches([',', ';', '\t', '|', '>', '、', '，', '،']).count() > limits::ROWS {
            return Err(RosterError::TooManyNames);
        }
        let (label, text) = labelled(text);
        if let Some(label) = label {
            section = Answer::read(label);
        } else if index < titles {
            found.heading(line, text);
            continue;
        }
        for entry in entries(unbulleted(text).unwrap_or(text), found) {
            found.guest(line, &entry.name, entry.answer.or(section));
            found.check_size()?;
        }
    }
    Ok(())
}

/// How many lines come before the names begin.
fn count_titles(lines: &[(usize, &str)]) -> usize {
    let first = |test: fn(&str) -> bool| lines.iter().take(5).position(|(_, text)| test(text));
    let titled = lines.iter().take_while(|(_, text)| is_title(text)).count();
    let numbered = first(|text| text.trim_start().starts_with("1.") && unbulleted(text).is_some());
    first(is_column_heading).max(numbered).unwrap_or(0).max(titled)
}

fn is_title(text: &str) -> bool {
    !text.contains('@') && unbulleted(text).is_none() && mentions(&words(text), TITLE_WORDS)
}

pub fn is_title_row(row: &Row) -> bool {
    row.filled().count() == 1 && row.filled().all(is_title)
}

fn is_column_heading(text: &str) -> bool {
    matches!(Heading::read(text), Some(Heading::Name { certainty: 2.., .. }))
}

/// Splits off a label such as "To:" or "Can't come:", which holds until the next.
fn labelled(text: &str) -> (Option<&str>, &str) {
    let is_label = |label: &str| {
        matches!(&*words(label), "to" | "cc" | "bcc" | "from")
            || Answer::alone(label).is_some()
            || is_column_heading(label)
            || is_table(label)
    };
    match text.split_once(':') {
        Some((label, rest)) if rest.is_empty() || is_label(label) => (Some(label), rest),
        None if is_table(text) => (Some(text), ""),
        _ => (None, text),
    }
}

fn is_table(text: &str) -> bool {
    match words(text).split_once(' ') {
        Some(("table", number)) => number.parse::<u16>().is_ok(),
        other => other == Some(("head", "table")),
    }
}

/// Whether names follow labels, so that equal lines are no sign of columns.
pub fn has_labels(text: &str) -> bool {
    let is_labelled =
        |line| matches!(labelled(line), (Some(_), names) if names.contains(name::is_letter));
    text.lines().filter(|line| line.contains(':')).any(is_labelled)
}

pub fn has_recipients(text: &str) -> bool {
    text.split('<').skip(1).filter_map(|rest| rest.split_once('>')).any(|(to, _)| is_address(to))
}

struct Entry {
    name: String,
    answer: Option<Answer>,
}

/// The people on one line.
fn entries(line: &str, found: &mut Found) -> Vec<Entry> {
    let mut entries: Vec<Entry> = Vec::new();
    let groups = split(line, &[';', '\t', '|']);
    let several = groups.len() > 1;
    for group in groups {
        let mut pieces = split(group, &[',', '、', '，', '،']);
        if is_last_first(&pieces, several) {
            pieces = vec![group];
        }
        for piece in pieces.into_iter().flat_map(recipients) {
            let is_bare_contact = name::has_contact(piece) && !is_plausible(piece);
            match (entries.last_mut(), Answer::alone(piece)) {
                (Some(last), Some(answer)) => last.answer = Some(answer),
                (Some(last), _) if name::is_suffix(piece) => last.name += &format!(" {piece}"),
                // It is the address of the name before it, unless she has one already.
                (Some(last), _) if is_bare_contact && !last.name.contains('@') => {}
                (Some(_), _) if !piece.contains(name::is_letter) => {}
                _ => entries.push(entry(piece.strip_prefix("and ").unwrap_or(piece))),
            }
        }
    }
    if let [one, other] = &entries[..]
        && !several
        && !one.name.contains(' ')
        && !other.name.contains(' ')
    {
        found.note("Two words with a comma between them were read as two guests.");
    }
    entries
}

/// An address in angle brackets ends a recipient, even with no comma after it.
fn recipients(piece: &str) -> Vec<&str> {
    let is_another = |(_, rest): (_, &str)| {
        let starts_a_name = |c: char| c.is_alphabetic() && !c.is_lowercase();
        rest.trim_start().starts_with(starts_a_name) && Answer::spelled_out(rest).is_none()
    };
    let addresses = piece.matches('@').count();
    if addresses < 2 && !(addresses == 1 && piece.split_once('>').is_some_and(is_another)) {
        return vec![piece];
    }
    piece.split_inclusive('>').map(str::trim).collect()
}

/// Outlook writes `Chen, Mei <mei@example.org>; Nair, Priya`, with no quotation marks.
fn is_last_first(pieces: &[&str], among_semicolons: bool) -> bool {
    let [last, first] = pieces else { return false };
    let one_word = !last.contains(' ') && is_plausible(last) && is_plausible(first);
    one_word && Answer::alone(first).is_none() && (among_semicolons || has_recipients(first))
}

/// Takes a reply off the end: "Joan - can't come", "Joan (no)".
fn entry(text: &str) -> Entry {
    let replied = [" - ", " – ", " — ", ":", "("].into_iter().find_map(|mark| {
        let (name, reply) = text.rsplit_once(mark)?;
        let answer = Answer::alone(reply).or_else(|| Answer::spelled_out(reply))?;
        Some(Entry { name: name.to_owned(), answer: Some(answer) })
    });
    replied.unwrap_or_else(|| Entry { name: text.to_owned(), answer: None })
}

/// Splits at separators that are outside quotation marks and brackets.
fn split<'a>(text: &'a str, separators: &[char]) -> Vec<&'a str> {
    let pairs = [('"', '"'), ('(', ')'), ('<', '>')];
    // A mark that is never closed encloses nothing.
    let last_close = pairs.map(|(_, close)| text.rfind(close));
    let (mut pieces, mut start, mut awaited) = (Vec::new(), 0, None);
    for (at, c) in text.char_indices() {
        if awaited.is_some() {
            awaited = awaited.filter(|&close| close != c);
        } else if separators.contains(&c) {
            pieces.push(&text[start..at]);
            start = at + c.len_utf8();
        } else if let Some(pair) = pairs.iter().position(|&(open, _)| open == c) {
            awaited = (last_close[pair] > Some(at)).then_some(pairs[pair].1);
        }
    }
    pieces.push(&text[start..]);
    pieces.into_iter().map(str::trim).filter(|piece| !piece.is_empty()).collect()
}

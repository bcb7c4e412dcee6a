//! The people on one line, or in one cell.

use bunco_party::protocol::ColumnKind;

use super::answer::Answer;
use super::contact::has_recipients;
use super::entry::Entry;
use super::found::{Doubt, Why};
use super::name::{self, is_one_word, is_plausible, is_proper, is_prose, is_small};
use super::phrases::words;
use super::vocabulary::{COMPANIONS, DISHES, EITHER_NAMES, FIRST_NAMES, REMARKS};
use crate::limits;

pub const COMMAS: [char; 4] = [',', '、', '，', '،'];

#[derive(Clone, Copy, Default)]
pub struct Style {
    /// Whether "Chen, Mei" is one guest. Unless it is known, each line shows it by its own shape.
    pub surname_first: Option<bool>,
    /// Names have a yes or a no typed after them.
    pub replies: bool,
}

/// Stops once there are more than any list may have.
pub fn read(line: &str, style: Style) -> Vec<Entry> {
    let mut entries: Vec<Entry> = Vec::new();
    let is_parted = line.contains([';', '\t', '|', '\n']);
    let line = &with_sentences_apart(line);
    let groups = split(line, &[';', '\t', '|', '\n']);
    for group in &groups {
        let mut pieces = joined_names(split(group, &COMMAS), style, is_parted && groups.len() > 1);
        if let Some(at) = pieces.iter().position(|piece| name::is_town(piece))
            && at > 1
            && pieces[at].split(' ').count() == 2
        {
            let state = pieces.remove(at);
            pieces[at - 1] += &format!(" {state}");
        }
        let alone = pieces.len() == 1;
        let mut remarking = false;
        for piece in pieces.iter().flat_map(|piece| recipients(piece)) {
            if entries.len() > limits::GUESTS + limits::LEFT_OUT {
                return entries;
            }
            let joiners = ["and ", "& ", "also "];
            let piece =
                joiners.iter().fold(piece, |rest, it| rest.strip_prefix(it).unwrap_or(rest));
            match entries.last_mut().filter(|last| !last.guest.name.is_empty()) {
                Some(last) if name::is_suffix(piece) => last.guest.name += &format!(" {piece}"),
                Some(last) if is_remark(piece, line, remarking) => last.remark(piece),
                _ => couple(piece, style, alone).into_iter().for_each(|it| add(&mut entries, it)),
            }
            remarking = entries.last().is_some_and(|last| last.guest.details.note.is_some());
        }
    }
    entries
}

/// "Ann is coming. Dee can't make it" is about two guests.
fn with_sentences_apart(line: &str) -> String {
    let mut sentences = line.split(". ");
    let mut text = sentences.next().unwrap_or_default().to_owned();
    for sentence in sentences {
        let is_another =
            text.rsplit(' ').next().is_some_and(is_small) && FIRST_NAMES.begin(&words(sentence));
        text.extend([if is_another { "\n" } else { ". " }, sentence]);
    }
    text
}

/// Details with no name belong to the guest before them, unless she has an address already.
fn add(entries: &mut Vec<Entry>, entry: Entry) {
    let has_email = |entry: &Entry| entry.guest.details.email.is_some();
    if entries.last_mut().is_some_and(|last| last.join(&entry)) {
        return;
    }
    match entries.last_mut() {
        Some(last) if entry.guest.name.is_empty() && !(has_email(last) && has_email(&entry)) => {
            last.absorb(&entry);
        }
        Some(last) if last.guest.name.is_empty() && !last.has_contact() => *last = entry,
        _ => entries.push(entry),
    }
}

fn is_remark(piece: &str, line: &str, after_a_note: bool) -> bool {
    let (plain, count) = (words(piece), piece.split_whitespace().count());
    let small = piece.split(' ').next().is_some_and(is_small) && !FIRST_NAMES.begin(&plain);
    let unlike_name = small && line.starts_with(char::is_uppercase) && (count > 2 || after_a_note);
    let is_dish = DISHES.has(plain.rsplit(' ').next().unwrap_or_default())
        && !FIRST_NAMES.begin(&plain)
        && (small || count == 1 || is_proper_dish(piece));
    !piece.contains(['@', ':'])
        && (Answer::alone(piece).is_some()
            || (piece.starts_with('+') && piece.len() < 4)
            || REMARKS.begin(&plain)
            || unlike_name
            || name::is_street(piece)
            || name::is_town(piece)
            || is_dish)
}

/// "Spinach Dip", as opposed to "Nola Brandt - dip".
fn is_proper_dish(piece: &str) -> bool {
    piece.split_whitespace().count() == 2 && !piece.contains(['-', '('])
}

/// Puts "Chen" and "Mei" together again.
fn joined_names(pieces: Vec<&str>, style: Style, among_semicolons: bool) -> Vec<String> {
    let mut joined = Vec::new();
    let short = pieces.len() == 2;
    let mut pieces = pieces.into_iter().peekable();
    while let Some(last) = pieces.next() {
        let is_first_name = |first: &&str| {
            let guess = || {
                let given = Entry::read(first, false).guest.name;
                let addressed = has_recipients(first) && !last.contains('@');
                let is_given = FIRST_NAMES.begin(&words(last)) && !EITHER_NAMES.has(&words(last));
                let among_semicolons = among_semicolons && !is_given;
                ((addressed || name::is_surname(last)) && is_one_word(&given))
                    || (short && is_one_word(last) && (among_semicolons || addressed))
                    || (short && among_semicolons && is_one_word(&given))
            };
            style.surname_first != Some(false)
                && is_plausible(last)
                && is_plausible(first)
                && Answer::alone(first).is_none()
                && !name::is_suffix(first)
                && !REMARKS.begin(&words(last))
                && style.surname_first.unwrap_or_else(guess)
        };
        let is_surname = style.surname_first.unwrap_or(among_semicolons && is_one_word(last));
        let last = match pieces.next_if(|next| is_surname && name::is_suffix(next)) {
            Some(suffix) => format!("{last}, {suffix}"),
            None => last.to_owned(),
        };
        joined.push(match pieces.next_if(is_first_name) {
            Some(first) => format!("{last}, {first}"),
            None => last,
        });
    }
    joined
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

/// One guest, or several with "and" between them. When `alone`, "Al and Jo Lee" are both Lees.
fn couple(piece: &str, style: Style, alone: bool) -> Vec<Entry> {
    let mut entries: Vec<Entry> = Vec::new();
    let marks = [" and ", " And ", " AND ", " & ", " / ", " + "];
    let marked = marks.iter().fold(piece.to_owned(), |text, mark| text.replace(mark, "\n"));
    let is_whole_name = |text: &str| text.contains(' ') && is_proper(text);
    let marked = match marked.split_once(" plus ").or_else(|| marked.split_once('/')) {
        Some((one, other)) if is_proper(one) && is_whole_name(other) => format!("{one}\n{other}"),
        _ => marked,
    };
    let parts = split(&marked, &['\n']);
    for part in parts.iter().take(limits::GUESTS + 1).map(|part| part.replace('\n', " and ")) {
        let mut entry = Entry::read(&part, style.replies);
        let name = entry.guest.name.clone();
        match entries.last_mut() {
            Some(last) if COMPANIONS.has(&words(&part)) || part == "1" => {
                last.guest.details.tickets = Some(2);
            }
            Some(last) if REMARKS.has(&words(&part)) => last.remark(&part),
            Some(last) if last.guest.details.note.is_some() && !is_proper(&part) => {
                last.set(ColumnKind::Note, &part);
            }
            _ => {
                if is_prose(&name) {
                    entry = Entry::other(&part, Why::NotAName);
                }
                entries.push(entry);
            }
        }
    }
    if let [one, other] = &mut entries[..]
        && alone
        && one.left_out.or(other.left_out).is_none()
    {
        let surname = |entry: &Entry| Some(entry.guest.name.rsplit_once(' ')?.1.to_owned());
        match (surname(one), surname(other)) {
            (None, Some(surname)) => one.guest.name += &format!(" {surname}"),
            (Some(surname), None) if parts[0].contains(',') => {
                other.guest.name += &format!(" {surname}");
            }
            _ => {}
        }
        one.answer = one.answer.or(other.answer);
        one.doubts.push(Doubt::Couple);
    }
    entries
}

/// Splits at separators that are outside quotation marks and brackets.
pub fn split<'a>(text: &'a str, separators: &[char]) -> Vec<&'a str> {
    let pairs = [('"', '"'), ('(', ')'), ('[', ']'), ('<', '>')];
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

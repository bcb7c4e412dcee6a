//! What was found, in the two shapes that it is asked for in.

use std::collections::{BTreeMap, BTreeSet};

use bunco_engine::text;
use bunco_party::protocol::{GuestList, LeftOut, LeftOutCode, LeftOutGuest, ListLine, Roster};

use super::entry::Entry;
use super::found::{Doubt, Found, Line, Why};
use super::name::{is_letter, is_street, is_town};
use super::phrases::words;
use super::vocabulary::FIRST_NAMES;

const NAMES_IN_A_NOTE: usize = 6;

impl Why {
    fn told(self) -> (LeftOutCode, &'static str) {
        use LeftOutCode as Code;
        match self {
            Self::NotComing => (Code::NotComing, "not coming"),
            Self::Repeated => (Code::Repeated, "listed more than once"),
            Self::RepliedAgain => (Code::Repeated, "replied again further down"),
            Self::Hidden => (Code::HiddenRow, "in a hidden row"),
            Self::TooLong => (Code::TooLong, "too long for a name"),
            Self::OnlyContact => (Code::NoName, "an email address or a phone number, but no name"),
            Self::NoName => (Code::NoName, "no name"),
            Self::DetailsAbove => (Code::NoName, "details of the guest above"),
            Self::Heading | Self::Label => (Code::Heading, "looks like a heading"),
            Self::ColumnHeadings => (Code::ColumnHeadings, "the columns' headings"),
            Self::Total => (Code::Total, "looks like a total"),
            Self::NotAName => (Code::NotAName, "does not look like a name"),
            Self::Signature => (Code::NotAName, "looks like a signature"),
        }
    }

    fn question(self, line: &str) -> Option<&'static str> {
        let has_capital = || line.split(' ').skip(1).any(super::name::is_proper);
        match self {
            Self::Repeated => Some("This name came up before. Is it a second person?"),
            Self::RepliedAgain => Some("She replied twice. Is this the older reply?"),
            Self::TooLong => Some("Shorten this if it is a guest."),
            Self::OnlyContact => Some("Whose is this?"),
            Self::NoName if line.contains(is_letter) => Some("No name was found here."),
            Self::Signature => Some("Is the sender playing too?"),
            Self::Heading if FIRST_NAMES.begin(&words(line)) => Some("Is this a guest?"),
            Self::NotAName if has_capital() => Some("Is there a guest in this line?"),
            _ => None,
        }
    }
}

impl Doubt {
    /// As it is said of one line, and before a list of names.
    fn told(self) -> (&'static str, &'static str) {
        match self {
            Self::Unsure => ("Not a clear yes yet.", "Kept, though not yet a clear yes"),
            Self::Namesake => ("Someone else on the list has this name.", "Listed more than once"),
            Self::Couple => ("This was read as two guests.", "Read as the first of two guests"),
            Self::Comma => (
                "This was read as two guests. Is it one, last name first?",
                "Read as a guest, though it may be a last name before a comma",
            ),
            Self::Tickets => (
                "There are more tickets than names. Who else is coming?",
                "Counted once, though with more than one ticket",
            ),
            Self::NameInNote => (
                "Part of this was kept as a note. Is there another guest in it?",
                "Followed by words that may be another name",
            ),
        }
    }
}

pub fn in_full(found: Found) -> GuestList {
    let Found { lines, sheet, comma, notes, .. } = found;
    GuestList { lines: lines.into_iter().map(line).collect(), sheet, comma, notes }
}

fn line(Line { number, text, entries }: Line) -> ListLine {
    let (mut line, mut doubts) = (ListLine::default(), BTreeSet::new());
    for entry in entries {
        if let Some(why) = entry.left_out {
            let (code, reason) = why.told();
            doubts.extend(why.question(&text));
            line.left_out.push(LeftOutGuest { guest: entry.guest, code, reason });
        } else {
            doubts.extend(entry.doubts.iter().map(|doubt| doubt.told().0));
            line.guests.push(entry.guest);
        }
    }
    let doubt = (!doubts.is_empty()).then(|| Vec::from_iter(doubts).join(" "));
    ListLine { line: number, text, doubt, ..line }
}

/// Names alone. Repeated names are all kept, and lines that can hold nobody are not mentioned.
pub fn names_alone(found: Found) -> Roster {
    let mut roster = Roster { notes: found.notes, ..Roster::default() };
    let mut doubted: BTreeMap<Doubt, Vec<String>> = BTreeMap::new();
    for Line { number, text, entries } in found.lines {
        for mut entry in entries {
            let name = entry.guest.name;
            match entry.left_out {
                Some(Why::Label | Why::ColumnHeadings) => {}
                Some(Why::NoName) if !text.contains(is_letter) => {}
                None | Some(Why::Repeated) => {
                    entry.doubts.extend(entry.left_out.map(|_| Doubt::Namesake));
                    for doubt in BTreeSet::from_iter(entry.doubts) {
                        doubted.entry(doubt).or_default().push(name.clone());
                    }
                    roster.names.push(name);
                }
                Some(why) => {
                    // Text that was left out whole may have a note or an address in it.
                    let name = match why {
                        Why::NotAName if is_street(&text) || is_town(&text) => String::new(),
                        Why::NotAName => {
                            Entry::read(name.split(',').next().unwrap_or_default(), false)
                                .guest
                                .name
                        }
                        _ => name,
                    };
                    let name = (!name.is_empty()).then_some(name);
                    roster.left_out.push(LeftOut { line: number, name, reason: why.told().1 });
                }
            }
        }
    }
    for (doubt, mut names) in doubted {
        if names.len() > NAMES_IN_A_NOTE {
            let rest = names.split_off(NAMES_IN_A_NOTE - 1);
            names.push(format!("{} others", rest.len()));
        }
        roster.notes.push(format!("{}: {}.", doubt.told().1, text::list(names, "and")));
    }
    roster
}

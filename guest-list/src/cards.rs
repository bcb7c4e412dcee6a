//! Contact cards (vCard 2.1, 3.0 and 4.0), as a phone shares them.

use bunco_engine::text::decode;
use bunco_party::protocol::ColumnKind;
use quoted_printable::ParseMode;

use super::contact::without_contacts;
use super::entry::Entry;
use super::found::Found;
use super::{Result, name};

#[derive(Default)]
struct Card {
    entry: Entry,
    /// The name to show, the one put together from its parts, and the company's.
    names: [String; 3],
}

/// Each card counts as a line.
pub fn read(text: &str, found: &mut Found) -> Result<()> {
    let text = with_standard_lines(text);
    let mut cards: Vec<Card> = Vec::new();
    for line in vparser::Parser::new(&text) {
        let property = line.name().to_uppercase();
        // An iPhone groups properties, as in "item1.TEL".
        let property = property.rsplit('.').next().unwrap_or_default();
        if property == "BEGIN" {
            cards.pop().map_or(Ok(()), |card| card.add_to(found))?;
            cards.push(Card::default());
        }
        let Some(Card { entry, names }) = cards.last_mut() else { continue };
        let value = || unescaped(&parts(&line).join(";"));
        match property {
            "FN" => names[0] = value(),
            "N" => {
                let parts = parts(&line);
                let spoken = [1, 0].map(|at| parts.get(at).map_or("", String::as_str));
                names[1] = unescaped(&spoken.join(" "));
            }
            "ORG" => names[2] = unescaped(&parts(&line).join(" ")),
            "TEL" => entry.set(ColumnKind::Phone, value().trim_start_matches("tel:")),
            "EMAIL" => entry.set(ColumnKind::Email, value().trim_start_matches("mailto:")),
            // NOTE is left behind: what she wrote in her own contacts is not for the other hosts.
            _ => {}
        }
    }
    cards.pop().map_or(Ok(()), |card| card.add_to(found))
}

impl Card {
    fn add_to(mut self, found: &mut Found) -> Result<()> {
        let name = self.names.iter().map(|name| without_contacts(name)).find(|it| !it.is_empty());
        self.entry.guest.name = name::tidy(&name.unwrap_or_default());
        let guest = &self.entry.guest;
        let shown = [Some(&guest.name), guest.details.phone.as_ref(), guest.details.email.as_ref()];
        let shown: Vec<&str> = shown.into_iter().flatten().map(String::as_str).collect();
        let text = shown.join(" ");
        let text =
            if text.contains(char::is_alphanumeric) { text.trim() } else { "A contact card" };
        found.add(found.lines.len() + 1, text, vec![self.entry.clone()])
    }
}

/// The parser wants CR LF, and does not know that in version 2.1 a last "=" continues a line.
fn with_standard_lines(text: &str) -> String {
    let (mut standard, mut continued) = (String::new(), false);
    for line in text.trim_start().lines() {
        // Android can end a value with "=" and then an empty line.
        if line.is_empty() && !continued {
            continue;
        }
        let is_quoted =
            continued || is_quoted_printable(line.split(':').next().unwrap_or_default());
        if continued && line.eq_ignore_ascii_case("END:VCARD") {
            standard += "\r\n";
        }
        continued = is_quoted && line.ends_with('=');
        standard.extend(if continued { [&line[..line.len() - 1], ""] } else { [line, "\r\n"] });
    }
    standard
}

fn is_quoted_printable(parameters: &str) -> bool {
    parameters.to_uppercase().contains("QUOTED-PRINTABLE")
}

/// A value's parts between semicolons.
fn parts(line: &vparser::ContentLine) -> Vec<String> {
    let is_quoted = is_quoted_printable(&line.params());
    let decoded =
        |part: &str| match is_quoted.then(|| quoted_printable::decode(part, ParseMode::Robust)) {
            Some(Ok(bytes)) => decode(&bytes),
            _ => part.to_owned(),
        };
    line.value().split(';').map(decoded).collect()
}

fn unescaped(value: &str) -> String {
    value.replace("\\n", " ").replace("\\N", " ").replace('\\', "").trim().to_owned()
}

//! Email addresses and phone numbers among other text.

/// The fewest digits in a phone number.
const PHONE_DIGITS: usize = 7;
/// Stands where an address or a number was.
pub const GAP: char = '\0';

#[derive(Default)]
pub struct Contacts {
    pub rest: String,
    pub emails: Vec<String>,
    pub phones: Vec<String>,
}

impl Contacts {
    pub fn take(text: &str) -> Self {
        let (mut found, mut rest) = (Self::default(), Vec::new());
        let is_edge = |c: char| c.is_whitespace() || "<>()[],;:\"".contains(c);
        for piece in text.split_inclusive(is_edge) {
            let word = piece.trim_end_matches(is_edge);
            if is_address(word) {
                found.emails.push(word.trim_matches(['.', '\'']).to_owned());
                rest.pop_if(|c| *c == '<');
                rest.push(GAP);
                rest.extend(piece[word.len()..].chars().filter(|&c| c != '>'));
            } else {
                rest.extend(piece.chars());
            }
        }
        let dialled = |c: &char| c.is_ascii_digit() || " \u{a0}()+-‑–./".contains(*c);
        for run in rest.chunk_by(|a, b| dialled(a) == dialled(b)) {
            let run = String::from_iter(run);
            match phone(&run) {
                Some(number) => {
                    found.rest += &run.replacen(number, &GAP.to_string(), 1);
                    found.phones.push(number.to_owned());
                }
                None => found.rest += &run,
            }
        }
        found
    }

    pub fn any(&self) -> bool {
        !(self.emails.is_empty() && self.phones.is_empty())
    }
}

fn phone(run: &str) -> Option<&str> {
    let start = run.find(|c: char| c.is_ascii_digit() || "(+".contains(c))?;
    let number = run[start..].trim_end_matches(|c: char| !c.is_ascii_digit());
    let number = if number.contains(')') { number } else { number.trim_start_matches('(') };
    let first: Vec<_> = number.split(' ').next()?.split(['/', '-']).map(str::len).collect();
    let is_date = matches!(first[..], [4, 1..=2, 1..=2] | [1..=2, 1..=2, 2 | 4]);
    let digits = number.bytes().filter(u8::is_ascii_digit).count();
    // With a date before it, a number has its own digits still.
    (digits >= PHONE_DIGITS + if is_date { 6 } else { 0 }).then_some(number)
}

pub fn is_address(word: &str) -> bool {
    word.split_once('@').is_some_and(|(_, host)| host.contains('.'))
}

pub fn has_contact(text: &str) -> bool {
    Contacts::take(text).any()
}

pub fn without_contacts(text: &str) -> String {
    let rest = Contacts::take(text).rest.replace(GAP, " ");
    let spaced = rest.split_whitespace().collect::<Vec<_>>().join(" ");
    spaced.trim_matches(|c| " ,;:|-–—".contains(c)).to_owned()
}

pub fn has_recipients(text: &str) -> bool {
    text.split('<').skip(1).filter_map(|rest| rest.split_once('>')).any(|(to, _)| is_address(to))
}

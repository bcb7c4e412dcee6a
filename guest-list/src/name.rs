//! What a name looks like, and how one is tidied.

use super::contact::without_contacts;
use super::phrases::words;
use super::vocabulary::{
    DISHES, FIRST_NAMES, MONTHS, PARTICLES, PROSE, STREETS, SUFFIXES, SURNAMES, SYLLABLES, WEEKDAYS,
};

pub fn tidy(name: &str) -> String {
    let name = [('"', '"'), ('\'', '\''), ('“', '”')]
        .into_iter()
        .find_map(|(open, close)| name.strip_prefix(open)?.strip_suffix(close))
        .filter(|inside| !inside.contains('"'))
        .unwrap_or(name);
    recased(turned_round(name.trim()).trim())
}

/// A sentence, a title, a date or a street address.
pub fn is_prose(text: &str) -> bool {
    let plain = words(text);
    let count = text.split_whitespace().count();
    let small = text.split_whitespace().filter(|word| is_small(word)).count();
    let is_time = |word: &str| {
        word.starts_with(|c: char| c.is_ascii_digit())
            && (word.contains([':', '/']) || word.to_lowercase().ends_with("pm"))
    };
    let numbered = text.contains(|c: char| c.is_ascii_digit());
    let is_of_name = |&(at, word): &(usize, &str)| {
        let is_surname = SURNAMES.has(word) && FIRST_NAMES.begin(&plain);
        at > 0 && small == 0 && count < 4 && (SYLLABLES.has(word) || is_surname)
    };
    let others = || plain.split(' ').enumerate().filter(|it| !is_of_name(it)).map(|it| it.1);
    (PROSE.within(&plain)
        && (PROSE.has(&plain) || PROSE.within(&Vec::from_iter(others()).join(" "))))
        || WEEKDAYS.has(&plain)
        || small > 4
        || (small > 1 && small < count)
        || (small > 0 && text.ends_with(['!', '?']))
        || text.split_whitespace().any(is_time)
        || (numbered && [&MONTHS, &WEEKDAYS, &STREETS].iter().any(|set| set.within(&plain)))
        || (numbered && plain.ends_with(" pm"))
}

/// "12 Elm Street", as opposed to the twelfth guest, "12 Mary Lane".
pub fn is_street(text: &str) -> bool {
    let plain = words(text.split(',').next().unwrap_or_default());
    let is_short_form = [" st", " ave", " rd", " ln", " ct"].iter().any(|it| plain.ends_with(it));
    let is_house =
        |number: &str| (number.len() > 1 || is_short_form) && number.parse::<u32>().is_ok();
    text.split_once(' ').is_some_and(|(number, _)| is_house(number))
        && plain.rsplit(' ').next().is_some_and(|last| STREETS.has(last))
        && !FIRST_NAMES.within(&plain)
}

/// "Springfield, IL 62704", or the same without the town.
pub fn is_town(text: &str) -> bool {
    let mut last = text.rsplit([' ', ',']);
    let zip = last.next().and_then(|zip| zip.split('-').next()).unwrap_or_default();
    let is_state = |word: &str| word.len() == 2 && word.chars().all(|c| c.is_ascii_uppercase());
    zip.len() == 5
        && zip.parse::<u32>().is_ok()
        && last.next().is_some_and(is_state)
        && text.matches(',').count() < 2
}

/// "Van Dyke" or "De La Cruz", which nobody goes by alone. Al and Di are first names too.
pub fn is_surname(text: &str) -> bool {
    let plain = words(text);
    let begins = |(first, _)| PARTICLES.has(first) && !matches!(first, "al" | "di");
    plain.split_once(' ').is_some_and(begins) && is_one_word(text)
}

/// A word in small letters, other than the "van" of a surname.
pub fn is_small(word: &str) -> bool {
    word.starts_with(char::is_lowercase)
        && !word.contains(char::is_uppercase)
        && !PARTICLES.has(word)
}

/// Whether it is written as a name is, with capitals, and is nothing else that we know.
pub fn is_proper(text: &str) -> bool {
    text.starts_with(is_letter)
        && !text.split_whitespace().any(is_small)
        && !text.contains(char::is_numeric)
        && !is_prose(text)
        && !DISHES.within(&words(text))
}

/// "Van Orsel" counts as one.
pub fn is_one_word(text: &str) -> bool {
    words(&text.replace('-', "")).split(' ').filter(|word| !PARTICLES.has(word)).count() <= 1
}

/// "Jr." and the like, which follow a comma without being a first name.
pub fn is_suffix(text: &str) -> bool {
    SUFFIXES.has(&words(text))
}

/// Emoji count, since some people go by one.
pub fn is_letter(c: char) -> bool {
    c.is_alphabetic() || c >= '\u{1f300}'
}

/// Whether a cell could be someone's name, as opposed to a number or an address.
pub fn is_plausible(cell: &str) -> bool {
    let name = without_contacts(cell);
    name.matches(is_letter).count() > name.matches(char::is_numeric).count() / 2
}

/// What follows a list's bullet or number, if it has one.
pub fn unbulleted(text: &str) -> Option<&str> {
    let text = text.trim_start();
    let after_bullet = text.strip_prefix(|c| "-–—*•·◦▪●○‣>☐☑✓✔\u{f0b7}".contains(c));
    let number = text.strip_prefix(['(', '#']).unwrap_or(text);
    let rest = number.trim_start_matches(|c: char| c.is_ascii_digit());
    let after_number = rest
        .strip_prefix(['.', ')', ':', ' ', '\t'])
        .filter(|_| (1..=4).contains(&(number.len() - rest.len())))
        .map(|rest| rest.trim_start_matches([' ', '\t', '-']))
        .filter(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()));
    after_bullet.or(after_number).map(str::trim_start)
}

/// "Chen, Mei" is Mei Chen.
fn turned_round(name: &str) -> String {
    match name.split(',').take(4).map(str::trim).collect::<Vec<_>>()[..] {
        [last, first] if !is_suffix(first) => format!("{first} {last}"),
        [last, first, suffix] | [last, suffix, first] if is_suffix(suffix) => {
            format!("{first} {last} {suffix}")
        }
        _ => name.to_owned(),
    }
}

/// Gives capitals to a name written all in one case. Initials such as "DJ" are left alone.
fn recased(name: &str) -> String {
    let is_break = |c: char| " -'’.".contains(c);
    let mixed = name.contains(char::is_uppercase) && name.contains(char::is_lowercase);
    if mixed || name.len() <= 2 || !name.chars().all(|c| c.is_alphabetic() || is_break(c)) {
        return name.to_owned();
    }
    let capital = |word: &str| -> String {
        let mut letters = word.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
    };
    let part = |word: &str| match word.strip_prefix("mc") {
        Some(rest) => format!("Mc{}", capital(rest)),
        None if ["ii", "iii", "iv"].contains(&word) => word.to_uppercase(),
        None => capital(word),
    };
    name.to_lowercase()
        .split_inclusive(is_break)
        .map(part)
        .collect::<String>()
        .replace("'S ", "'s ")
}

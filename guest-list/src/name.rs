//! One name, freed from what lists put around it.

/// The fewest digits in a phone number.
const PHONE_DIGITS: usize = 7;
const SUFFIXES: [&str; 9] = ["jr", "sr", "ii", "iii", "iv", "md", "phd", "rn", "esq"];

pub fn tidy(written: &str) -> String {
    let name = without_contacts(unbulleted(written).unwrap_or(written));
    let name = [('"', '"'), ('\'', '\''), ('“', '”')]
        .into_iter()
        .find_map(|(open, close)| name.strip_prefix(open)?.strip_suffix(close))
        .filter(|inside| !inside.contains('"'))
        .unwrap_or(&name);
    recased(&turned_round(name.trim()))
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

pub fn is_address(word: &str) -> bool {
    word.split_once('@').is_some_and(|(_, host)| host.contains('.'))
}

pub fn has_contact(text: &str) -> bool {
    text.split_whitespace().any(is_address) || without_phones(text) != text
}

pub fn without_contacts(text: &str) -> String {
    let spaced = text.replace('<', " <");
    let addressed = spaced.split_whitespace().any(is_address);
    let words = if addressed { &spaced } else { text }.split_whitespace();
    let kept = words.filter(|word| !is_address(word)).collect::<Vec<_>>().join(" ");
    without_phones(&kept).trim_matches(|c| " ,;:|-–—".contains(c)).to_owned()
}

fn without_phones(text: &str) -> String {
    let dialled = |c: &char| c.is_ascii_digit() || " ()+-./".contains(*c);
    let characters: Vec<char> = text.chars().collect();
    let runs = characters.chunk_by(|a, b| dialled(a) == dialled(b));
    let is_phone = |run: &[char]| run.iter().filter(|c| c.is_ascii_digit()).count() >= PHONE_DIGITS;
    runs.flat_map(|run| if is_phone(run) { &[' '] } else { run }).collect()
}

/// "Jr." and the like, which follow a comma without being a first name.
pub fn is_suffix(text: &str) -> bool {
    SUFFIXES.contains(&text.trim().replace('.', "").to_lowercase().as_str())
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

/// The text in lower case, as words with one space between them, to compare with known phrases.
pub fn words(text: &str) -> String {
    let plain = text.to_lowercase().replace(['\'', '’', '.'], "");
    let words = plain.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}

/// Whether any of the phrases stands in `words`, as whole words.
pub fn mentions(words: &str, phrases: &[&str]) -> bool {
    let padded = format!(" {words} ");
    phrases.iter().any(|phrase| padded.contains(&format!(" {phrase} ")))
}

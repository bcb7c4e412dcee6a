//! Guests' names: any script, one line, and nothing that can hide or reorder the text around it.

use std::collections::{HashMap, HashSet};

use unicode_segmentation::UnicodeSegmentation;

use crate::limits::{NAME_BYTES, NAME_LETTERS};
use crate::protocol::Problem;

/// Short, easy to tell apart aloud, and unlikely to be a guest's.
pub const COMPUTERS: [&str; 11] = [
    "Pip", "Dotty", "Ace", "Lucky", "Trey", "Boxcar", "Jinx", "Domino", "Clover", "Bingo", "Tumble",
];

pub fn one_line(typed: &str) -> String {
    let visible: String = composed(typed).filter(|&c| c.is_whitespace() || !is_hidden(c)).collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Any other text that a person types: one tidy line of at most `most` characters.
pub fn line(typed: &str, what: &str, most: usize) -> Result<String, Problem> {
    let text = one_line(typed);
    if text.chars().count() > most {
        return Err(Problem::new("too_long", format!("{what} can have up to {most} characters.")));
    }
    Ok(text)
}

pub fn clean(typed: &str) -> Result<String, Problem> {
    let name = one_line(typed);
    if name.chars().all(|c| matches!(c, ' ' | '\u{200c}' | '\u{200d}' | '\u{fe0f}')) {
        return Err(Problem::new("bad_name", "Type a name first."));
    }
    if name.len() > NAME_BYTES || name.graphemes(true).count() > NAME_LETTERS {
        return Err(Problem::new(
            "bad_name",
            format!("A name can have up to {NAME_LETTERS} letters."),
        ));
    }
    Ok(name)
}

#[cfg(not(target_family = "wasm"))]
fn composed(text: &str) -> impl Iterator<Item = char> {
    unicode_normalization::UnicodeNormalization::nfc(text)
}

/// The worker has the browser compose all text first, which spares a download of Unicode's tables.
#[cfg(target_family = "wasm")]
fn composed(text: &str) -> impl Iterator<Item = char> {
    text.chars()
}

/// The joiners U+200C and U+200D are not here, since Persian and emoji need them.
fn is_hidden(c: char) -> bool {
    c.is_control()
        || matches!(
            c,
            '\u{ad}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{200b}' | '\u{200e}' | '\u{200f}'
        )
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}' | '\u{feff}')
}

pub fn same(a: &str, b: &str) -> bool {
    folded(a).eq(folded(b))
}

/// Whether `nickname` is all of `name`, or its first word.
pub fn passes_for(nickname: &str, name: &str) -> bool {
    same(nickname, name) || name.split_once(' ').is_some_and(|(first, _)| same(nickname, first))
}

/// A phone's keyboard curls the apostrophe that the host's list has straight.
pub fn folded(name: &str) -> impl Iterator<Item = char> {
    name.chars()
        .map(|c| if matches!(c, '’' | '‘' | 'ʼ') { '\'' } else { c })
        .flat_map(char::to_lowercase)
}

/// The names in use.
pub struct Taken {
    names: HashSet<String>,
    /// The last number tried after each stem, so that a list of namesakes is not searched afresh.
    numbers: HashMap<String, usize>,
}

impl Taken {
    pub fn new<'a>(names: impl Iterator<Item = &'a str>) -> Self {
        Self { names: names.map(|name| folded(name).collect()).collect(), numbers: HashMap::new() }
    }

    pub fn has(&self, name: &str) -> bool {
        self.names.contains(&folded(name).collect::<String>())
    }

    /// Takes `name`, or else "Ann 2", "Ann 3" and so on: the first that is free.
    pub fn claim(&mut self, name: &str) -> String {
        let start = |letters| name.graphemes(true).take(letters).collect::<String>();
        let mut candidate = name.to_owned();
        let stem = folded(&start(NAME_LETTERS - " 1000".len())).collect();
        let number = self.numbers.entry(stem).or_insert(1);
        while !self.names.insert(folded(&candidate).collect()) {
            *number += 1;
            let ending = format!(" {number}");
            candidate = start(NAME_LETTERS - ending.len()) + &ending;
        }
        candidate
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_script_is_kept_and_tidied() {
        for name in ["Zoë", "美玲", "نور", "Mary Ann O'Neil", "👩‍👩‍👧", "<b>=1+1"]
        {
            assert_eq!(clean(name).unwrap(), name);
        }
        assert_eq!(clean("  Zoe\u{308}\n\tPark\u{202e}\u{1b} ").unwrap(), "Zoë Park");
    }

    #[test]
    fn an_empty_or_endless_name_is_refused() {
        for name in
            ["", " \n", "\u{200b}\u{200d}", &"a".repeat(31), &format!("a{}", "\u{301}".repeat(200))]
        {
            assert_eq!(clean(name).unwrap_err().code, "bad_name");
        }
        assert!(clean(&"美".repeat(30)).is_ok());
    }

    #[test]
    fn a_name_is_the_same_in_any_case_and_with_any_apostrophe() {
        assert!(same("Zoë O'Neil", "ZOË O’NEIL"));
        assert!(!same("Ann", "Anne"));
    }

    #[test]
    fn namesakes_are_numbered_within_the_limit() {
        let long = "a".repeat(30);
        let mut taken = Taken::new(["Ann", "ann 2", "Ann 4", &long].into_iter());
        assert_eq!(["Ann", "Ann", "Bea"].map(|name| taken.claim(name)), ["Ann 3", "Ann 5", "Bea"]);
        assert_eq!(taken.claim(&long), format!("{} 2", &long[..28]));
    }
}

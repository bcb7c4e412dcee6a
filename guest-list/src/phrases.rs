//! Sets of known words, to compare a list's text with.

use std::collections::HashSet;
use std::sync::OnceLock;

/// The most words in a phrase.
const LONGEST: usize = 4;

/// Written as `words` gives them, with commas between.
pub struct Phrases {
    text: &'static str,
    set: OnceLock<HashSet<&'static str>>,
}

impl Phrases {
    pub const fn new(text: &'static str) -> Self {
        Self { text, set: OnceLock::new() }
    }

    pub fn has(&self, words: &str) -> bool {
        self.set.get_or_init(|| self.text.split(',').map(str::trim).collect()).contains(words)
    }

    pub fn begin(&self, words: &str) -> bool {
        let ends = words.match_indices(' ').map(|(at, _)| at).chain([words.len()]);
        ends.take(LONGEST).any(|end| self.has(&words[..end]))
    }

    /// Whether any of them stands in `words`, as whole words.
    pub fn within(&self, words: &str) -> bool {
        self.begin(words) || words.match_indices(' ').any(|(at, _)| self.begin(&words[at + 1..]))
    }
}

/// The text in lower case, as words with one space between them.
pub fn words(text: &str) -> String {
    let plain = text.to_lowercase().replace(['\'', '’', '.'], "");
    let words = plain.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}

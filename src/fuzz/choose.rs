//! Bolero's choices, and where in a good input to put them.

use std::ops::Range;

use bolero::{Any, any};
use serde_json::{Value, json};

pub fn within(range: Range<usize>) -> usize {
    Any::any(&range)
}

pub fn one_in(odds: usize) -> bool {
    within(0..odds) == odds - 1
}

pub fn pick<T: Clone>(among: &[T]) -> T {
    among[within(0..among.len())].clone()
}

/// Small, near one of the game's limits, or at the edge of a type.
fn number() -> Value {
    let edge = u64::MAX >> (8 * within(0..8));
    pick(&[json!(within(0..8)), json!(within(0..1_100)), json!(edge), json!(-1), json!(1e308)])
}

/// Replaces a stretch of a file. `words` are ones that mean something to its reader.
pub fn splice(file: impl Into<Vec<u8>>, words: &[&str]) -> Vec<u8> {
    let mut file = file.into();
    let start = within(0..file.len() + 1);
    let stretch = start..file.len().min(start + pick(&[0, 1, 2, 8]));
    let new = match within(0..5) {
        0 => file[stretch.clone()].repeat(pick(&[0, 2, 300])),
        1 => number().to_string().into(),
        2 => pick(&["\u{301}", "\u{202e}", "\u{feff}", "\u{1b}[", "İ", "“", "美", "\r"]).into(),
        3 if !words.is_empty() => pick(words).into(),
        _ => stretch.clone().map(|_| any::<u8>()).collect(),
    };
    file.splice(stretch, new);
    file
}

pub fn splice_text(text: &str, words: &[&str]) -> String {
    String::from_utf8_lossy(&splice(text, words)).into()
}

/// Changes one value somewhere inside, mostly for another of its type, to get past the parser.
pub fn change(value: &mut Value) {
    match value {
        _ if one_in(30) => *value = pick(&[json!(null), json!([]), json!({}), json!("")]),
        Value::Object(keys) if !keys.is_empty() => {
            let at = within(0..keys.len());
            keys.values_mut().nth(at).into_iter().for_each(change);
        }
        Value::Array(items) if !items.is_empty() => match within(0..items.len()) {
            at if one_in(4) => drop(items.splice(at..=at, vec![pick(items); pick(&[0, 1, 13])])),
            at => change(&mut items[at]),
        },
        Value::Bool(flag) => *flag = !*flag,
        Value::String(text) => *text = splice_text(text, &[]),
        _ => *value = number(),
    }
}

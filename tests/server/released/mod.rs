//! What release 0.1.0 stored and said, which every later version must still honor.
//!
//! Everything here is literal JSON, so that a renamed Rust type cannot change it unnoticed.

mod nights;
mod routes;
mod socket;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use flate2::read::GzDecoder;
use serde_json::Value;

/// Unpacks a file of `tests/fixtures/release-0.1.0`.
fn fixture(name: &str) -> Vec<u8> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/release-0.1.0");
    let mut bytes = Vec::new();
    let file = File::open(folder.join(format!("{name}.gz"))).unwrap();
    GzDecoder::new(file).read_to_end(&mut bytes).unwrap();
    bytes
}

fn json_fixture(name: &str) -> Vec<Value> {
    serde_json::from_slice(&fixture(name)).unwrap()
}

/// A body as the fixtures hold it: JSON, or else its text.
async fn body(response: reqwest::Response) -> Value {
    let text = response.text().await.unwrap();
    serde_json::from_str(&text).unwrap_or(Value::String(text))
}

/// Later versions may add fields and reword the rules for people, and nothing else.
#[track_caller]
pub fn assert_holds(found: &Value, expected: &Value, place: &str) {
    assert_holds_but(found, expected, place, &|_| false);
}

/// A number or a text under a key that `varies` need only be one still.
#[track_caller]
fn assert_holds_but(found: &Value, expected: &Value, place: &str, varies: &dyn Fn(&str) -> bool) {
    match (found, expected) {
        (Value::Object(found), Value::Object(fields)) => {
            for (key, expected) in fields {
                let Some(found) = found.get(key) else { panic!("{place} has no `{key}`") };
                let is_alike = (found.is_number() && expected.is_number())
                    || (found.is_string() && expected.is_string());
                if !(is_alike && varies(key)) {
                    assert_holds_but(found, expected, &format!("{place}.{key}"), varies);
                }
            }
        }
        (Value::Array(found), Value::Array(items)) if found.len() == items.len() => {
            for (index, (found, expected)) in found.iter().zip(items).enumerate() {
                assert_holds_but(found, expected, &format!("{place}[{index}]"), varies);
            }
        }
        // The last digits depend on the order of a sum, and on the processor.
        (Value::Number(a), Value::Number(b)) if a.is_f64() && b.is_f64() => {
            let gap = a.as_f64().unwrap() - b.as_f64().unwrap();
            assert!(gap.abs() < 1e-6, "{place} is {a}, and was {b}");
        }
        (Value::String(found), Value::String(expected)) if is_rules_in_words(place) => {
            assert!(!found.is_empty(), "{place} is empty");
            assert_eq!(figures(found), figures(expected), "{place} is {found}, and was {expected}");
        }
        _ => assert_eq!(found, expected, "{place}"),
    }
}

/// A preset's blurb, or a line of a summary. The engine's tests hold today's wording.
fn is_rules_in_words(place: &str) -> bool {
    let mut keys = place.rsplit('.').map(|step| step.split('[').next());
    matches!(
        (keys.next().flatten(), keys.next().flatten()),
        (Some("blurb"), _) | (Some("lines"), Some("summary"))
    )
}

/// The words that have a digit in them, such as "21", "$7.50" and "35%".
fn figures(sentence: &str) -> Vec<&str> {
    let words = sentence.split(' ').map(|word| word.trim_end_matches(['.', ',', ':']));
    words.filter(|word| word.contains(|letter: char| letter.is_ascii_digit())).collect()
}

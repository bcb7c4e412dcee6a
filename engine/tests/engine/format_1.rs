//! Files saved by the first release, which every later one must open with the same meaning.
//! Never edit them: a new format gets a folder of its own.

use bunco_engine::Rules;
use bunco_engine::records::{Record, verify};
use serde_json::{Value, json};

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/format-1/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// Later versions may add keys, but must keep every value that was `saved`.
fn assert_kept(saved: &Value, read: &Value) {
    match saved {
        Value::Object(keys) => keys.iter().for_each(|(key, value)| assert_kept(value, &read[key])),
        Value::Array(items) => {
            assert_eq!(Some(items.len()), read.as_array().map(Vec::len), "{saved}");
            items.iter().enumerate().for_each(|(index, item)| assert_kept(item, &read[index]));
        }
        _ => assert_eq!(read, saved),
    }
}

#[test]
fn a_rules_file_with_every_key_keeps_its_meaning() {
    let file = fixture("rules.toml");
    let rules = Rules::read(&file).unwrap();
    let mut saved: toml::Table = toml::from_slice(&file).unwrap();
    saved.retain(|key, _| key != "format" && key != "preset");
    assert_kept(&json!(saved), &json!(rules));
    assert_eq!(rules.purse(10).prizes[..3], [1250, 3667, 1833].map(bunco_engine::Cents));
}

/// Verifying works out the standings, prizes and pot again, and compares them with those saved.
#[test]
fn records_open_and_come_to_the_same_figures() {
    for name in ["rolled-dice.json", "real-dice.json", "score-cards.json"] {
        let file = fixture(name);
        let record = Record::from_json(&file).unwrap();
        assert_eq!(verify(&record), Ok(()), "{name}");
        assert_kept(&serde_json::from_slice(&file).unwrap(), &json!(record));
    }
}

#[test]
fn luck_that_was_not_committed_to_is_found_out() {
    let fault = |alter: fn(&mut Record)| {
        let mut record = Record::from_json(&fixture("rolled-dice.json")).unwrap();
        alter(&mut record);
        verify(&record).unwrap_err().to_string()
    };
    assert!(fault(|r| r.dice.as_mut().unwrap().seed.0[0] ^= 1).starts_with("the seed is not"));
    assert!(
        fault(|r| r.dice.as_mut().unwrap().entropy.reverse()).contains("the committed dice are")
    );
    assert!(fault(|r| r.first_place.as_mut().unwrap().rolls.clear()).contains("does not show"));
    let another_drawn = fault(|r| {
        let draw = &mut r.prizes[4];
        draw.winners[0].player = *draw.tied.iter().find(|&&p| p != draw.winners[0].player).unwrap();
    });
    assert_eq!(another_drawn, "the final roll-offs and draws are not those of the committed dice");
}

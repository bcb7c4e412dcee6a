//! Records of whole nights: a true one passes, and one with a false result never does.

use bolero::any;
use bunco_engine::records::{Fault, Record, verify};
use serde_json::{Value, json};

use super::choose::{change, one_in, pick, splice, within};
use super::messages::Room;

const CHANGES_TO_EACH: usize = 30;

fn verdict(file: &[u8]) -> Result<(), Fault> {
    verify(&Record::from_json(file)?)
}

/// The JSON pointer of every number at or under `place`.
fn numbers(record: &Value, place: String) -> Vec<String> {
    let keys: Vec<String> = match record.pointer(&place) {
        Some(Value::Number(_)) => return vec![place],
        Some(Value::Object(fields)) => fields.keys().cloned().collect(),
        Some(Value::Array(items)) => (0..items.len()).map(|index| index.to_string()).collect(),
        _ => Vec::new(),
    };
    keys.iter().flat_map(|key| numbers(record, format!("{place}/{key}"))).collect()
}

/// The numbers that follow from the rest of a record, in groups.
fn results(record: &Value) -> Vec<Vec<String>> {
    let under = |place: &str, holds: &str| -> Vec<_> {
        numbers(record, place.into()).into_iter().filter(|it| it.contains(holds)).collect()
    };
    let mut groups = vec![under("/standings", ""), under("/pot", ""), under("/prizes", "/cents")];
    // With real dice, what a table reports is taken as given.
    if record["real_dice"] != true {
        groups.extend([under("/rounds", "/scores/"), under("/rounds", "/winner")]);
    }
    if record["dice"].is_object() {
        groups.push(under("/rounds", "/dice/"));
    }
    groups.retain(|group| !group.is_empty());
    groups
}

#[test]
fn records() {
    fuzz!(6, || {
        let Some(file) = Room::any().play(30).record() else { return 0 };
        verdict(&file).unwrap();
        let mut sound: Value = serde_json::from_slice(&file).unwrap();
        if any() {
            // Or a changed roll would get no further than the proof.
            sound["dice"] = Value::Null;
            verdict(sound.to_string().as_bytes()).unwrap();
        }

        let results = results(&sound);
        for _ in 0..CHANGES_TO_EACH {
            let (mut forged, place) = (sound.clone(), pick(&pick(&results)));
            let number = forged.pointer_mut(&place).unwrap();
            let was = number.as_u64().unwrap();
            // The nearest lie that can still be read: another face, or the other side.
            let lie = if place.contains("/dice/") { was % 6 + 1 } else { was ^ 1 };
            // An odd cent may go either way.
            *number = json!(if place.ends_with("/cents") { was + 2 } else { lie });
            assert!(verdict(forged.to_string().as_bytes()).is_err(), "a false {place} passed");
        }

        let is_read = |_: &usize| {
            let mut record = sound.clone();
            for _ in 0..within(1..3) {
                // Most of a record is its rounds.
                let in_rounds = any() && record.is_object();
                change(if in_rounds { &mut record["rounds"] } else { &mut record });
            }
            let file = record.to_string().into_bytes();
            let file = if one_in(20) { splice(file, &[]) } else { file };
            let read = Record::from_json(&file).map(|record| verify(&record));
            if let Err(fault) | Ok(Err(fault)) = &read {
                assert!(!fault.to_string().is_empty());
            }
            read.is_ok()
        };
        (0..CHANGES_TO_EACH).filter(is_read).count()
    });
}

use bunco_engine::Preset;
use serde_json::{Value, json};

use crate::{bunco, save};

fn record() -> String {
    bunco("simulate --rules quick --players 11 --seed 3 --record", "").ok()
}

#[test]
fn every_presets_record_verifies() {
    for preset in Preset::ALL {
        let command = format!("simulate --rules {} --players 7 --seed 1 --record", preset.word());
        let verdict = bunco("verify -", bunco(&command, "").ok()).ok();
        assert!(verdict.contains(&format!("7 players, {} rounds", preset.rules().rounds())));
    }
}

#[test]
fn the_readable_account_tells_the_same_night_as_the_record() {
    let command = "simulate --rules - --players 11 --seed 3";
    let account = bunco(command, "stake = 5").ok();
    let record = bunco(&format!("{command} --record"), "stake = 5").ok();
    let record: Value = serde_json::from_str(&record).unwrap();
    let winner = record["standings"][0]["player"].as_u64().unwrap() as usize;
    let name = record["players"][winner]["name"].as_str().unwrap();
    assert!(account.contains(&format!("1st  {name} ")), "{account}");
    assert!(account.contains("Pot: $55."), "{account}");
}

#[test]
fn a_record_saved_by_powershell_verifies() {
    let text = format!("\u{feff}{}", record().replace('\n', "\r\n"));
    save("utf-8.json", &text);
    save("utf-16.json", text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_eq!(bunco("verify utf-8.json", "").ok(), bunco("verify utf-16.json", "").ok());
}

#[test]
fn the_first_wrong_roll_is_named() {
    let mut record: Value = serde_json::from_str(&record()).unwrap();
    let player = &mut record["rounds"][2]["rolls"][1]["player"];
    *player = json!((player.as_u64().unwrap() + 1) % 11);
    let complaint = bunco("verify -", record.to_string()).refused();
    assert!(complaint.contains("round 3, roll 2: "), "{complaint}");
}

#[test]
fn other_files_are_refused_in_one_line() {
    let record = record();
    let deep = "[".repeat(100_000);
    for text in ["", "{}", "goal = 21", "\u{1b}[2J\0", &record[..record.len() / 2], &deep] {
        let complaint = bunco("verify -", text).refused();
        assert!(complaint.contains("record") && !complaint.contains("expected"), "{complaint}");
    }
    let complaint = bunco("verify .", "").refused();
    assert!(complaint.contains("cannot read") && !complaint.contains("os error"), "{complaint}");
}

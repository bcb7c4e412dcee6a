use bunco_engine::{Preset, Rules};

use crate::{bunco, save};

const MANUAL: &str = include_str!("../../docs/house-rules.md");

#[test]
fn lists_the_presets_and_tells_each() {
    let listing = bunco("rules", "").ok();
    for preset in Preset::ALL {
        assert!(listing.contains(preset.blurb()));
        let told = bunco(&format!("rules {}", preset.word()), "").ok();
        assert!(told.contains(preset.title()) && told.contains("Scoring"), "{told}");
    }
}

#[test]
fn a_printed_file_resolves_to_the_same_rules() {
    save("printed.toml", bunco("rules fundraiser --toml", "").ok());
    let json = bunco("rules printed.toml --json", "").ok();
    assert_eq!(serde_json::from_str::<Rules>(&json).unwrap(), Preset::Fundraiser.rules());
}

#[test]
fn a_mistake_is_one_line_that_names_its_place() {
    save("typo.toml", "sets = 1\r\n\r\ntie = \"sudden death\"\r\n");
    let complaint = bunco("rules typo.toml", "").refused();
    assert!(MANUAL.contains(&complaint.replace("typo.toml", "our-rules.toml")), "{complaint}");

    assert!(bunco("rules clasic", "").refused().contains("Did you mean `classic`?"));
    assert!(bunco("rules absent\u{1b}.toml", "").refused().contains("cannot read absent"));
    assert!(bunco("rules -", vec![b' '; 1 << 20]).refused().contains("the limit is 256 KiB"));
}

#[test]
fn the_manual_names_every_key_and_its_examples_play() {
    let classic = serde_json::to_value(Rules::default()).unwrap();
    let keys = classic.as_object().unwrap().keys().map(String::as_str);
    for name in keys.chain(Preset::ALL.iter().map(|preset| preset.word())) {
        assert!(MANUAL.contains(&format!("| `{name}")), "{name} is not in the manual");
    }
    let examples: Vec<_> = MANUAL
        .split("```")
        .filter_map(|block| block.strip_prefix("toml").or(block.strip_prefix("json")))
        .collect();
    assert!(examples.len() >= 4);
    for example in examples {
        assert!(bunco("simulate --rules - --players 6", example).ok().contains("Standings"));
    }
}

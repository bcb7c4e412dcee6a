//! Reading and writing house-rules files.

use bunco_engine::rules::limits::MAX_FILE_BYTES;
use bunco_engine::rules::{Movement, Reward, RulesError, Target, Traveler};
use bunco_engine::{Cents, Face, Preset, Rules};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

const CLUB: &str = r#"# Thursday club
preset = "winning-moves"
targets = [2, "wild"]
points.two = 4
movement = "ladder"
traveler = 3
stake = 7.10
currency = "eur"
prizes = [
  { for = "most_wins", amount = 12.5 },
  { for = "most_buncos", share = 2 },
  { for = "draw", gift = "Zoë’s “famous” pie" },
  { for = "traveler", forfeit = 'Says "cheers" \ hosts' },
  { for = "even_split" },
]
"#;

fn read(text: &str) -> Result<Rules, RulesError> {
    Rules::read(text.as_bytes())
}

fn club() -> Rules {
    read(CLUB).unwrap()
}

fn refusal(text: &str) -> RulesError {
    read(text).expect_err(text)
}

#[test]
fn keys_override_the_preset_and_points_do_so_one_by_one() {
    let rules = club();
    assert_eq!(rules.targets, [Target::Face(Face::ALL[1]), Target::Wild]);
    assert_eq!((rules.points.two, rules.points.low_triple), (4, 7));
    assert_eq!((rules.movement, rules.bunco_rings), (Movement::Ladder, true));
    assert_eq!(rules.traveler, Traveler::Face(Face::ALL[2]));
    assert_eq!((rules.stake, rules.currency.as_str()), (Cents(710), "EUR"));
    assert_eq!(rules.prizes[0].reward, Some(Reward::Amount(Cents(1250))));
    assert_eq!(rules.prizes.len(), 5);
    assert_eq!(read("sets = 5\npreset = 'quick'").unwrap().sets, 5);
    assert_eq!(read("# Nothing special").unwrap(), Preset::Classic.rules());
}

#[test]
fn json_has_money_in_currency_units_and_only_the_reward_given() {
    let json = serde_json::to_value(club()).unwrap();
    assert_eq!(json["stake"], json!(7.1));
    assert_eq!(json["targets"], json!([2, "wild"]));
    assert_eq!(json["prizes"][0], json!({"for": "most_wins", "amount": 12.5}));
    assert_eq!(json["prizes"][4], json!({"for": "even_split"}));
}

#[test]
fn what_is_written_reads_back_the_same() {
    for rules in Preset::ALL.iter().map(|preset| preset.rules()).chain([club()]) {
        assert_eq!(read(&rules.to_toml()).unwrap(), rules);
        let json = serde_json::to_string(&rules).unwrap();
        assert_eq!(Rules::read(json.as_bytes()).unwrap(), rules);
        assert_eq!(serde_json::from_str::<Rules>(&json).unwrap(), rules);
    }
}

#[test]
fn a_written_file_is_laid_out_as_a_person_would() {
    let file = club().to_toml();
    for part in [
        "targets = [2, \"wild\"]\nsets = 1\n",
        "# Money and prizes\nstake = 7.10\n",
        "prizes = [\n  {",
    ] {
        assert!(file.contains(part), "{part} in {file}");
    }
}

#[test]
fn a_preset_is_found_by_its_name_and_a_null_reward_is_none() {
    assert_eq!("quick".parse(), Ok(Preset::Quick));
    assert_eq!(
        read(r#"{"prizes": [{"for": "draw", "gift": null}]}"#).unwrap().prizes[0].reward,
        None
    );
}

#[test]
fn a_file_may_fill_its_limit_but_must_be_plain_text() {
    assert!(read(&"#".repeat(MAX_FILE_BYTES)).is_ok());
    for text in ["%PDF-1.7", "PK\u{3}\u{4}\0"] {
        assert!(refusal(text).problem.contains("plain text"), "{text}");
    }
    let unmarked: Vec<u8> = CLUB.encode_utf16().flat_map(u16::to_be_bytes).collect();
    assert_eq!(Rules::read(&unmarked), Ok(club()));
}

#[test]
fn a_refusal_says_what_it_found() {
    for (text, said) in [
        ("targets = []", "cannot be an empty list"),
        ("goal = [1, 2]", "cannot be a list of 2"),
        ("currency = 'dollars'", "cannot be the text \"dollars\""),
        ("preset = “quick", "not curly"),
    ] {
        assert!(refusal(text).problem.contains(said), "{text}: {}", refusal(text));
    }
}

#[test]
fn deserializing_runs_the_same_checks() {
    let rules: Rules = serde_json::from_value(json!({"preset": "quick", "sets": 3})).unwrap();
    assert_eq!((rules.goal, rules.sets), (11, 3));
    let error = serde_json::from_value::<Rules>(json!({"goal": 0})).unwrap_err();
    assert!(error.to_string().contains("`goal` cannot be 0"), "{error}");
}

#[test]
fn files_read_alike_however_they_were_saved() {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{feff}{}", CLUB.replace('\n', "\r\n"));
    let saved: [Vec<u8>; 7] = [
        format!("```toml\n{CLUB}```").into(),
        marked.clone().into(),
        CLUB.replace('\n', "\r").into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(CLUB, u16::to_le_bytes),
        encoding_rs::WINDOWS_1252.encode(CLUB).0.into(),
    ];
    for bytes in saved {
        assert_eq!(Rules::read(&bytes), Ok(club()));
    }
}

#[test]
fn a_word_processors_quotes_are_straightened_but_not_its_apostrophes() {
    let typed = "preset\u{a0}= “quick”\nprizes = [{ for = “draw”, gift = “Mom’s pie” }]";
    let rules = read(typed).unwrap();
    assert_eq!(rules.prizes[0].reward, Some(Reward::Gift("Mom’s pie".into())));
    assert_eq!(read("preset = ‘quick’"), Ok(Preset::Quick.rules()));
    assert_eq!(read("{“preset”: “quick”}"), Ok(Preset::Quick.rules()));
}

#[test]
fn a_refusal_names_the_key_the_line_and_what_is_allowed() {
    for (text, key, line, said) in [
        ("sets = 2\ngaol = 21", "gaol", 2, "Did you mean `goal`?"),
        ("Goal = 21", "Goal", 1, "Did you mean `goal`?"),
        ("\n\ngoal = 101", "goal", 3, "from 1 to 100"),
        ("goal = 2.5", "goal", 1, "a whole number"),
        ("goal = '21'", "goal", 1, "without quotes"),
        ("goal = nan", "goal", 1, "from 1 to 100"),
        ("goal = 99999999999999999999", "goal", 1, "from 1 to 100"),
        ("must_call = 'yes'", "must_call", 1, "true or false"),
        ("movement = 'winners up'", "movement", 1, "Did you mean `winners_up`?"),
        ("movement = ladder", "movement", 1, "\"ladder\""),
        ("preset = 'clasic'", "preset", 1, "Did you mean `classic`?"),
        ("targets = []", "targets", 1, "1 to 24"),
        ("targets = [\n1,\n7]", "targets", 3, "1 to 6"),
        ("[points]\nbunko = 25", "points.bunko", 2, "Did you mean `bunco`?"),
        ("[points]\none = 1\nsets = 3", "points.sets", 3, "above any [heading]"),
        ("points.one = 0", "points.one", 1, "from 1 to 100"),
        ("stake = 1.005", "stake", 1, "whole cents"),
        ("stake = -1", "stake", 1, "from 0"),
        ("stake = $5", "stake", 1, "such as 5 or 7.50"),
        ("currency = '$'", "currency", 1, "three-letter"),
        ("stake = 5\nkeep_each = 6", "keep_each", 2, "no more than the $5"),
        ("round_to = 0.001", "round_to", 1, "whole cents"),
        ("tied_places = 'pooled'", "tied_places", 1, "Did you mean `pool`?"),
        (
            "[[prizes]]\nfor = 'draw'\nmax_players = 8\nmin_players = 9",
            "prizes.max_players",
            3,
            "from 9 to",
        ),
        ("table_size = 6", "table_size", 1, "teams = \"never\""),
        ("pod_tables = 1", "pod_tables", 1, "0 for the whole room"),
        ("ranking = ['roll_off', 'wins']", "ranking", 1, "\"roll_off\" last"),
        ("ranking = ['wins', 'wins']", "ranking", 1, "twice"),
        ("prizes = [{ share = 1 }]", "prizes", 1, "no `for`"),
        ("[[prizes]]\nfor = 'draw'\nshare = 1\ngift = 'Jam'", "prizes.gift", 4, "at most one"),
        ("novelty = 1\nformat = 2", "format", 2, "Update Bunco"),
        ("{\n\"sets\": 2,\n\"goal\": 0\n}", "goal", 3, "from 1 to 100"),
        ("{\"goal\": 5,\n\"goal\": 6}", "goal", 2, "twice"),
        ("goal = 5\ngoal = 6", "goal", 2, "given only once"),
    ] {
        let error = refusal(text);
        assert_eq!((error.key.as_deref(), error.line), (Some(key), Some(line)), "{text}");
        assert!(error.to_string().contains(said), "{text}: {error}");
    }
}

#[test]
fn files_too_large_too_deep_or_not_text_are_refused() {
    let prizes = |count, length| {
        let prize = json!({"for": "draw", "gift": "🎲".repeat(length)});
        json!({"prizes": vec![prize; count]}).to_string()
    };
    assert!(read(&prizes(100, 200)).is_ok());
    assert_eq!(refusal(&prizes(101, 1)).key.unwrap(), "prizes");
    assert_eq!(refusal(&prizes(1, 201)).key.unwrap(), "prizes.gift");
    assert!(refusal(&" ".repeat(MAX_FILE_BYTES + 1)).problem.contains("too large"));
    for start in ["targets = ", "{\"targets\": "] {
        assert!(refusal(&format!("{start}{}", "[".repeat(100_000))).problem.contains("not valid"));
    }
    refusal(&format!("{}a = 1", "a.".repeat(100_000)));
    assert!(refusal("{\\rtf1 goal = 21}").problem.contains("plain text"));
    assert!(refusal("\u{feff}\r\n").problem.contains("empty"));
}

#[test]
fn control_characters_are_neither_kept_nor_echoed() {
    for text in [
        r#"prizes = [{ for = "draw", gift = "\u001b[2J" }]"#,
        r#""\u001b[2J" = 1"#,
        "goal = \u{1b}[2J",
    ] {
        assert!(!refusal(text).to_string().contains(char::is_control));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(21), ..ProptestConfig::default() })]

    #[test]
    fn every_amount_in_whole_cents_is_exact(cents in 0..=100_000_000_u64) {
        let rules = read(&format!("stake = {}.{:02}", cents / 100, cents % 100))?;
        prop_assert_eq!(rules.stake, Cents(cents));
        prop_assert_eq!(read(&rules.to_toml())?, rules);
    }

    #[test]
    fn a_damaged_file_is_read_or_refused_in_one_line(at in 0..CLUB.len(), noise: [u8; 2]) {
        let mut bytes = CLUB.as_bytes().to_vec();
        bytes.splice(at..=at, noise);
        match Rules::read(&bytes) {
            Ok(rules) => prop_assert_eq!(read(&rules.to_toml())?, rules),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}

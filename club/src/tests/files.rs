use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::open_file;

/// As the first release with clubs wrote it, with every kind of event. Never edit it.
const FILE: &str = include_str!("../../fixtures/club-1.txt");

fn opened(bytes: &[u8]) -> Result<Home, String> {
    let home = Home { stored: Stored::default(), now: instant("2027-02-01T18:00") };
    let stored = open_file(bytes, ORGANIZER, home.context()).map_err(|problem| problem.message)?;
    Ok(Home { stored, ..home })
}

fn everything(home: &Home) -> Vec<Value> {
    let sorting = json!({"by": "wins", "per_night": true, "with_subs": true});
    let questions = [
        json!({"type": "season", "season": null, "sorting": sorting}),
        json!({"type": "person", "person": 0}),
        json!({"type": "results", "night": JANUARY}),
        json!({"type": "calendar", "night": 202702}),
        json!({"type": "message", "topic": {"about": "results", "night": JANUARY}, "page": null}),
        json!({"type": "ledger_csv"}),
    ];
    let open = || Club::open(home.stored.clone(), home.context());
    let ask =
        |question| json!(open().and_then(|it| it.ask(ORGANIZER, from_value(question).unwrap())));
    let mut view = json!(open().and_then(|club| club.view(ORGANIZER)));
    view["Ok"]["version"].take();
    questions.map(ask).into_iter().chain([view]).collect()
}

#[test]
fn the_first_format_opens_whole_however_it_was_saved() {
    let home = opened(FILE.as_bytes()).unwrap();
    let view = home.view();
    assert_eq!(view["people"][0]["name"], "Zoë");
    assert_eq!(view["people"][1]["private"]["details"]["phone"], "555 Bea");
    assert_eq!(view["seasons"][0]["crowning"]["podium"][0]["people"], json!([0]));
    assert_eq!(home.night(202702)["replies"]["stand_ins"], json!([[2, 16]]));
    assert_eq!(home.ledger()["fund"], 12_300);

    let utf16 = format!("\u{feff}{FILE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let compact = serde_json::from_str::<Value>(FILE).unwrap().to_string().into_bytes();
    let again = home.text(json!({"type": "file"})).into_bytes();
    for file in [utf16, compact, FILE.replace('\n', "\r\n").into_bytes(), again] {
        assert_eq!(everything(&opened(&file).unwrap()), everything(&home));
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    for (file, cause) in [
        (FILE[..FILE.len() / 2].to_owned(), "damaged"),
        (FILE.replace("Bea", "Bee"), "damaged"),
        (FILE.replace("\"version\": 1", "\"version\": 2"), "newer"),
        ("Ann, Bea".into(), "not a club file"),
        (String::new(), "not a club file"),
    ] {
        assert!(opened(file.as_bytes()).err().unwrap().contains(cause));
    }
}

/// Anyone can give a file a right checksum.
#[test]
fn no_forged_log_panics() {
    let (home, mut rng) = (opened(FILE.as_bytes()).unwrap(), ChaCha8Rng::seed_from_u64(1));
    let numbers = ["0", "-1", "127", "9999", "65535", "4294967295", "18446744073709551615"];
    let mut opened = 0;
    for _ in 0..300 {
        let mut forged = home.clone();
        let batch = &mut forged.stored.log[rng.random_range(0..home.stored.log.len())];
        let digits: Vec<_> =
            batch.match_indices(|it: char| it.is_ascii_digit()).map(|it| it.0).collect();
        let at = digits[rng.random_range(0..digits.len())];
        let start = batch[..at].trim_end_matches(|it: char| it.is_ascii_digit()).len();
        let end =
            batch.len() - batch[at..].trim_start_matches(|it: char| it.is_ascii_digit()).len();
        batch.replace_range(start..end, numbers[rng.random_range(0..numbers.len())]);
        opened += usize::from(everything(&forged)[6]["Err"].is_null());
    }
    assert!(opened > 50);
}

#[test]
fn a_copy_has_links_of_its_own_and_no_text_that_a_club_would_refuse() {
    let mut home = Home::new();
    let file = |home: &Home| home.text(json!({"type": "file"})).into_bytes();
    assert!(opened(&file(&home)).unwrap().open().view(&home.link(0)).is_err());
    home.stored.log[0] = home.stored.log[0].replace("Dice Divas", &"Divas".repeat(1000));
    assert!(opened(&file(&home)).err().unwrap().contains("more than a club can hold"));
}

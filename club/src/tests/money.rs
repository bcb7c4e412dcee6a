use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;

fn enter(kind: &str, person: Value, cents: u64) -> Value {
    json!({"type": "enter", "kind": kind, "person": person, "cents": cents, "note": "=1+1"})
}

#[test]
fn a_correction_is_a_new_entry() {
    let mut home = Home::new();
    home.now = instant("2027-01-13T02:00");
    let mut outcome = Home::outcome(&[("Ann", 5, 700), ("Bea", 1, 0)]);
    outcome["lines"][1]["owes"] = json!(true);
    home.must(json!({"type": "set_results", "night": JANUARY, "outcome": outcome}));
    assert_eq!(home.view_as(&home.link(1))["people"][1]["owes"], 500);

    home.now = instant("2027-01-15T18:00");
    outcome["lines"][0]["won"] = json!(650);
    home.must(json!({"type": "set_results", "night": JANUARY, "outcome": outcome}));
    home.must(enter("payment", json!(1), 500));
    home.must(enter("expense", Value::Null, 1299));
    home.must(json!({"type": "reverse", "entry": 7}));
    assert_eq!(home.act(json!({"type": "reverse", "entry": 7})), "bad_request");
    assert_eq!(
        home.text(json!({"type": "ledger_csv"})).lines().collect::<Vec<_>>(),
        [
            "\u{feff}Date,What,Who,Note,Cash (USD),Owed (USD),Fund (USD)",
            "2027-01-12,Paid in,Ann,,5.00,0.00,0.00",
            "2027-01-12,Had not paid in,Bea,,0.00,5.00,0.00",
            "2027-01-12,Prize,Ann,,-7.00,0.00,0.00",
            "2027-01-12,Left after the prizes,,,0.00,0.00,3.00",
            "2027-01-15,\"Correction: Prize, Jan 12, 2027\",Ann,,0.50,0.00,0.00",
            "2027-01-15,\"Correction: Left after the prizes, Jan 12, 2027\",,,0.00,0.00,0.50",
            "2027-01-15,Payment,Bea,'=1+1,5.00,-5.00,0.00",
            "2027-01-15,Expense,,'=1+1,-12.99,0.00,-12.99",
            "2027-01-15,Correction: Expense,,'=1+1,12.99,0.00,12.99",
            ",Balance,,,3.50,0.00,3.50",
        ]
    );
}

#[test]
fn whatever_is_entered_it_adds_up_and_no_entry_changes() {
    for seed in 0..4 {
        let (mut home, mut rng) = (Home::new(), ChaCha8Rng::seed_from_u64(seed));
        home.now = instant("2027-04-01T00:00");
        let mut before = String::new();
        for _ in 0..40 {
            let (person, cents) = (rng.random_range(0..12), rng.random_range(0..3000));
            let kinds = ["dues", "owes", "payment", "deposit", "expense", "payout"];
            let mut outcome =
                Home::outcome(&[(MEMBERS[person], 3, cents), ("Pat", 1, 0), ("Zoë", 2, 33)]);
            outcome["lines"][person % 3]["owes"] = json!(true);
            outcome["unwon"] = json!(cents % 7);
            let night = JANUARY + rng.random_range(0..3);
            home.act(match rng.random_range(0..10) {
                kind @ 0..6 => enter(kinds[kind], json!((person > 2).then_some(person)), cents),
                6 => json!({"type": "reverse", "entry": rng.random_range(0..30)}),
                7 => json!({"type": "set_results", "night": night, "outcome": null}),
                _ => json!({"type": "set_results", "night": night, "outcome": outcome}),
            });
            let (ledger, view) = (home.ledger(), home.view());
            let sum = |list: &Value, key: &str| {
                list.as_array().unwrap().iter().map(|it| it[key].as_i64().unwrap()).sum::<i64>()
            };
            let [fund, cash, owed] =
                ["fund", "cash", "owed"].map(|key| ledger[key].as_i64().unwrap());
            assert_eq!([cash + owed, sum(&ledger["entries"], "fund")], [fund; 2], "seed {seed}");
            assert_eq!(sum(&view["people"], "owes"), owed, "seed {seed}");
            let csv = home.text(json!({"type": "ledger_csv"}));
            assert!(csv.starts_with(&before), "seed {seed}");
            before = csv.split(",Balance").next().unwrap().into();
        }
    }
}

#[test]
fn currencies_are_never_mixed() {
    let mut home = Home::new();
    home.play(JANUARY, &[("Ann", 5, 0)]);
    assert_eq!(home.act(json!({"type": "set_rules", "rules": {"currency": "EUR"}})), "bad_rules");
    let mut outcome = Home::outcome(&[("Ann", 5, 100)]);
    outcome["currency"] = json!("EUR");
    home.must(json!({"type": "set_results", "night": JANUARY, "outcome": outcome}));
    assert_eq!(home.ledger()["fund"], 0);
    assert_eq!(home.ask(json!({"type": "results", "night": JANUARY}))["other_currency"], true);
}

#[test]
fn results_that_are_removed_and_added_again_count_once_in_their_year() {
    let mut home = Home::new();
    home.play(JANUARY, &[("Ann", 9, 0)]);
    home.now = instant("2028-01-02T18:00");
    home.must(json!({"type": "set_results", "night": JANUARY, "outcome": null}));
    home.play(JANUARY, &[("Ann", 9, 0)]);
    let entries: Vec<Value> = from_value(home.ledger()["entries"].take()).unwrap();
    let dated: Vec<_> = entries
        .iter()
        .map(|it| (&it["date"].as_str().unwrap()[..4], it["fund"].as_i64().unwrap()))
        .collect();
    assert_eq!(dated, [("2028", 500), ("2028", -500), ("2027", 500)]);
}

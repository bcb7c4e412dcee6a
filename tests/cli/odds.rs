use serde_json::Value;

use crate::bunco;

fn json(arguments: &str, input: &str) -> Value {
    serde_json::from_str(&bunco(arguments, input).ok()).unwrap()
}

#[test]
fn odds_are_told_in_words_and_in_json() {
    let words = bunco("odds", "").ok();
    for figure in ["racing to 21", "1 in 216", "1.26", "1.7%", "16.7", "49.9", "52.1%"] {
        assert!(words.contains(figure), "no {figure} in {words}");
    }
    let odds = json("odds --json", "");
    for (key, expected) in [
        ("/roll/ways/miss", 120.0),
        ("/roll/points", 0.699074074),
        ("/turn/rolls", 1.8),
        ("/turn/points", 1.258333333),
        ("/round/rolls", 49.859753156),
        ("/round/has_bunco", 0.230832191),
        ("/round/opener_wins", 0.517666104),
        ("/game/win", 0.496567973),
        ("/game/draw", 0.006864054),
        ("/game/rounds_tied", 0.312734361),
        ("/game/own_bunco", 0.520898564),
        ("/game/own_rolls", 149.579259468),
        ("/game/own_points", 104.566982313),
    ] {
        let found = odds.pointer(key).and_then(Value::as_f64).unwrap();
        assert!((found - expected).abs() < 1e-8, "{key} is {found}");
    }
}

#[test]
fn odds_follow_the_target_and_say_what_they_leave_out() {
    let rules = "targets = [3, 1]\nwipeout = 'zero'\nround_ends = 'timer'";
    assert_eq!(json("odds --rules - --json", rules)["roll"]["ways"]["wipeout"], 1);
    assert_eq!(json("odds --rules - --json --target 1", rules)["roll"]["ways"]["wipeout"], 0);
    assert!(bunco("odds --rules -", rules).ok().contains("end on a timer"));
    assert!(bunco("odds --target 7", "").refused().contains("1 to 6"));
}

#[test]
fn odds_name_only_the_tie_break_that_the_rules_use() {
    let (quick, standard) = (bunco("odds --rules quick", "").ok(), bunco("odds", "").ok());
    assert!(quick.contains("Buncos.") && !quick.contains("It is a tie"), "{quick}");
    assert!(standard.contains("points.") && standard.contains("It is a tie"), "{standard}");
}

#[test]
fn many_nights_give_one_summary_on_any_number_of_threads() {
    let command = "simulate --rules quick --players 9 --nights 40 --seed 3 --minutes-available 60";
    let plan = json(&format!("{command} --json --threads 1"), "");
    assert_eq!(plan, json(&format!("{command} --json --threads 3"), ""));
    assert_eq!((&plan["nights"], &plan["sets_that_fit"]), (&40.into(), &2.into()));
    assert!(plan["minutes"]["p10"].as_f64() < plan["minutes"]["p90"].as_f64());

    let words = bunco(&format!("{command} --seconds-per-roll 2.5"), "").ok();
    assert!(words.contains("\n9 guests means 3 tables and 3 ghosts.\n"), "{words}");
    for part in ["9 people at 3 tables", "2.5 s", "120 s", "Sets that fit in 1 hr", "Most wins"] {
        assert!(words.contains(part), "no {part} in {words}");
    }
}

#[test]
fn numbers_that_cannot_be_planned_with_are_refused() {
    for (flags, cause) in [
        ("--nights 0", "--nights"),
        ("--nights 1 --threads 0", "--threads"),
        ("--nights 1 --seconds-per-roll NaN", "seconds per roll"),
        ("--nights 1 --seconds-between-rounds 1e99", "seconds between rounds"),
    ] {
        assert!(bunco(&format!("simulate {flags}"), "").refused().contains(cause));
    }
    for flags in ["--json", "--nights 2 --record"] {
        assert_eq!(bunco(&format!("simulate {flags}"), "").code, Some(2));
    }
}

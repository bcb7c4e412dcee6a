//! Events as they are stored.

use bunco_engine::night::{Event, Night, Phase};
use bunco_engine::rules::Count;
use bunco_engine::{Refusal, Simulation};

use crate::support::{p, rules};

/// Every kind of event as the first release stored it. These lines must always be readable.
const STORED: &str = r#"{"arrived":{"player":0,"kind":"person"}}
{"arrived":{"player":1,"kind":"computer"}}
{"left":{"player":1}}
{"returned":{"player":1}}
{"seated":{"tables":[[0,1]]}}
{"swapped":{"a":0,"b":1}}
{"round_started":{"target":1}}
{"bell_rung":{"by":"host"}}
{"rolled":{"table":0,"player":1,"dice":[2,3,4]}}
{"rolled":{"table":0,"player":0,"dice":[1,1,1]}}
{"rolled":{"table":0,"player":0,"dice":[1,1,1]}}
{"rolled":{"table":0,"player":0,"dice":[2,3,4]}}
{"table_won":{"table":0,"side":1}}
{"called":{"roll":1}}
{"call_missed":{"roll":2}}
"round_ended"
"set_added"
"ended_early"
{"settled":{"prizes":[{"for":"traveler","winners":[{"player":0,"cents":500}]}],"pot":{"total":500,"kept":0,"unawarded":0}}}"#;

fn stored_night() -> Night {
    Night::with_rolled_dice(rules(
        "must_call = true\nstake = 5\nprizes = [{for = 'traveler', share = 1}]",
    ))
}

#[test]
fn stored_events_keep_their_form_and_meaning() {
    let mut night = stored_night();
    for line in STORED.lines() {
        let event: Event = serde_json::from_str(line).unwrap();
        assert_eq!(serde_json::to_string(&event).unwrap(), line);
        night.apply(&event).unwrap();
    }
    let totals = night.totals(p(0));
    assert_eq!(
        (night.phase(), totals[Count::Wins], totals[Count::Points], totals[Count::Buncos]),
        (Phase::Settled, 1, 42, 1)
    );
}

#[test]
fn an_event_out_of_place_is_an_error_that_changes_nothing() {
    let rules = rules("preset = 'association'\nsets = 1\ntargets = [1, 2]\ngoal = 4");
    let mut log = Vec::new();
    Simulation::new(rules.clone(), 7).run(3, |_, event| log.push(event.clone())).unwrap();
    let strays: Vec<Event> =
        STORED.lines().map(|line| serde_json::from_str(line).unwrap()).collect();

    let mut night = Night::with_rolled_dice(rules.clone());
    for event in &log {
        for stray in log.iter().chain(&strays) {
            let mut tried = night.clone();
            assert!(tried.apply(stray).is_ok() || tried == night, "{stray:?}");
        }
        night.apply(event).unwrap();
    }
    for (lost, event) in log
        .iter()
        .enumerate()
        .filter(|(_, event)| !matches!(event, Event::Rolled { .. } | Event::Settled(_)))
    {
        let mut night = Night::with_rolled_dice(rules.clone());
        let mut rest = log[..lost].iter().chain(&log[lost + 1..]);
        assert!(rest.any(|event| night.apply(event).is_err()), "losing {event:?} went unnoticed");
    }
}

#[test]
fn a_log_cannot_say_what_the_rules_would_not_have() {
    let stranger = STORED.lines().last().unwrap().replace(r#""player":0"#, r#""player":7"#);
    // How many of the stored events come first, and what then does not fit.
    for (after, stray, refusal) in [
        (8, r#"{"rolled":{"table":0,"player":0,"dice":[2,3,4]}}"#, Refusal::Misfit),
        (13, r#""round_ended""#, Refusal::Misfit),
        (16, r#"{"bell_rung":{"by":"host"}}"#, Refusal::NoRoundInPlay),
        (18, &stranger, Refusal::Misfit),
        (19, r#"{"left":{"player":0}}"#, Refusal::NightOver),
    ] {
        let mut night = stored_night();
        let mut apply = |line| night.apply(&serde_json::from_str(line).unwrap());
        STORED.lines().take(after).try_for_each(&mut apply).unwrap();
        assert_eq!(apply(stray), Err(refusal), "{stray}");
    }
}

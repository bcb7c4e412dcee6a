//! A stored night replays as it was played, whatever today's presets, limits and layout say.

use bunco_engine::limits::MAX_PLAYERS;
use bunco_engine::night::{Event, Night, Phase};
use bunco_engine::rules::{Count, StoredRules};
use bunco_engine::{Command, Kind, Preset, Refusal, Rules, Table};
use serde_json::{Value, json};

use crate::support::{Game, p, rules};

fn replay(mut night: Night, people: usize, events: Value) -> Result<Night, Refusal> {
    for player in (0..people).map(p) {
        night.apply(&Event::Arrived { player, kind: Kind::Person })?;
    }
    let events: Vec<Event> = serde_json::from_value(events).unwrap();
    events.iter().try_for_each(|event| night.apply(event)).map(|()| night)
}

#[test]
fn rules_are_read_back_as_they_were_stored() {
    let every_reward = "stake = 7.5\ntargets = [2, 'wild']\ntraveler = 6\nprizes = [\
        {for = 'draw'}, {for = 'most_wins', amount = 0.29}, {for = 'most_wins', share = 2},\
        {for = 'traveler', gift = 'Wine'}, {for = 'most_losses', forfeit = 'Dishes'}]";
    for rules in Preset::ALL.iter().map(|preset| preset.rules()).chain([rules(every_reward)]) {
        let StoredRules(read) = serde_json::from_value(json!(rules)).unwrap();
        assert_eq!(read, rules);
    }
}

#[test]
fn stored_rules_need_no_preset_and_meet_no_limit() {
    let mut stored = json!(Rules::default());
    (stored["goal"], stored["sets"]) = (json!(500), json!(40));
    assert!(serde_json::from_value::<Rules>(stored.clone()).is_err());
    let StoredRules(rules) = serde_json::from_value(stored.clone()).unwrap();
    assert_eq!((rules.goal, rules.rounds()), (500, 240));

    // Nothing is filled in from `classic`, and damage is an error rather than a panic later.
    let mut missing = stored.clone();
    missing.as_object_mut().unwrap().remove("goal");
    stored["targets"] = json!([]);
    for damaged in [missing, stored] {
        assert!(serde_json::from_value::<StoredRules>(damaged).is_err());
    }
}

#[test]
fn a_log_is_held_to_its_own_table_plan() {
    let alone = json!({"partners": false, "goal": 2});
    let tables = json!([[0, 1, 2, 3, 4], [5, 6, 7]]);
    let night = || Night::with_rolled_dice(rules(""));
    let log = json!([
        {"seated": {"tables": tables, "plan": [alone, alone]}},
        {"swapped": {"a": 0, "b": 7}},
        {"round_started": {"target": 1}},
        {"rolled": {"table": 0, "player": 7, "dice": [1, 1, 2]}},
        {"table_won": {"table": 0, "side": 0}},
    ]);
    let replayed = replay(night(), 8, log).unwrap();
    assert_eq!(replayed.round().unwrap().table(Table::HEAD).unwrap().scores(), [2, 0, 0, 0, 0]);

    let partners = json!({"partners": true, "goal": 21});
    for plan in [json!(null), json!([alone]), json!([partners, alone])] {
        let log = json!([{"seated": {"tables": tables, "plan": plan}}]);
        assert_eq!(replay(night(), 8, log), Err(Refusal::WrongTables), "{plan}");
    }
}

#[test]
fn new_seats_are_stored_with_their_plan() {
    let mut game = Game::gathered("short_tables = 'individual'", 6);
    game.seat();
    let plan = json!([{"partners": true, "goal": 21}, {"partners": false, "goal": 11}]);
    assert_eq!(json!(game.log.last())["seated"]["plan"], plan);
}

/// The expected tables are written out, so that this holds when today's layout changes.
#[test]
fn seats_without_a_plan_get_the_first_release_s() {
    for (text, expected) in [
        ("", &[(3, false, 21)][..]),
        ("", &[(4, true, 21), (4, true, 21)]),
        ("teams = 'always'", &[(4, true, 21)]),
        ("short_tables = 'individual'", &[(4, true, 21), (3, false, 11), (2, false, 11)]),
        ("teams = 'never'\ntable_size = 2", &[(2, false, 21), (3, false, 21)]),
    ] {
        let mut people = 0..;
        let tables: Vec<Vec<_>> =
            expected.iter().map(|table| people.by_ref().take(table.0).collect()).collect();
        let log = json!([{"seated": {"tables": tables}}]);
        let night = replay(Night::with_rolled_dice(rules(text)), people.start, log).unwrap();
        let plans = night.seating().unwrap().tables();
        let plans: Vec<_> = plans.map(|(_, it, _)| (it.seats, it.partners, it.goal)).collect();
        assert_eq!(plans, expected, "{text}");
    }
}

#[test]
fn limits_bind_commands_and_not_replay() {
    let crowd =
        replay(Night::with_rolled_dice(rules("sets = 20")), MAX_PLAYERS + 1, json!(["set_added"]));
    let crowd = crowd.unwrap();
    let refusal = |command| crowd.decide(command, &mut Vec::new()).unwrap_err();
    assert_eq!(refusal(Command::Arrive { kind: Kind::Person }), Refusal::RoomFull);
    assert_eq!(refusal(Command::AddSet), Refusal::TooManySets);

    let buncos = vec![json!({"noted": [0, "bunco"]}); 101];
    let large = json!([{"added": {"side": 0, "points": 5000}}]);
    let log = json!([
        {"seated": {"tables": [[0, 1]]}},
        {"by_hand": {"begun": {"target": 1}}},
        {"by_hand": {"changed": {"round": 0, "table": 0, "entries": buncos}}},
        {"by_hand": {"changed": {"round": 0, "table": 0, "entries": large}}},
        {"by_hand": "ended"},
    ]);
    let night = replay(Night::with_real_dice(rules("")), 2, log).unwrap();
    let totals = night.totals(p(0));
    assert_eq!(
        (night.phase(), totals[Count::Buncos], totals[Count::Points]),
        (Phase::Seating, 101, 5000)
    );
}

#[test]
fn a_bunco_that_the_first_release_struck_and_noted_stays_where_that_put_it() {
    let bunco = |table| {
        let entries = json!([{"tapped": {"side": 0, "button": "bunco", "roller": 0}}]);
        json!({"by_hand": {"changed": {"round": 0, "table": table, "entries": entries}}})
    };
    let correction = json!([{"struck": [0, "bunco"]}, {"noted": [2, "bunco"]}]);
    let log = json!([
        {"seated": {"tables": [[0, 1, 2, 3], [4, 5, 6, 7]]}},
        {"by_hand": {"begun": {"target": 1}}},
        bunco(1),
        bunco(0),
        {"by_hand": {"changed": {"round": 0, "table": 0, "entries": correction}}},
    ]);
    assert_eq!(replay(Night::with_real_dice(rules("")), 8, log).unwrap().traveler(), Some(p(4)));
}

use super::*;

fn standings(home: &Home, season: Value, sorting: Value) -> Vec<String> {
    let (view, club) =
        (home.ask(json!({"type": "season", "season": season, "sorting": sorting})), home.open());
    let row = |row: &Value| {
        let name = &club.people[row["person"].as_u64().unwrap() as usize].name;
        format!("{} {name} {}", row["place"], row["score"].as_str().unwrap())
    };
    view["standings"].as_array().unwrap().iter().map(row).collect()
}

fn by(by: &str, per_night: bool, with_subs: bool) -> Value {
    json!({"by": by, "per_night": per_night, "with_subs": with_subs})
}

fn two_nights() -> Home {
    let mut home = Home::new();
    home.play(JANUARY, &[("Ann", 8, 1000), ("Bea", 4, 0), ("Pat", 9, 500)]);
    home.play(202702, &[("ann", 3, 0), ("Bea", 7, 750), ("Cy", 6, 0)]);
    home
}

#[test]
fn standings_are_in_total_or_per_night_and_with_or_without_subs() {
    let home = two_nights();
    let sorted = |sorting| standings(&home, json!(0), sorting);
    assert_eq!(sorted(by("wins", false, false)), ["1 Ann 11 wins", "1 Bea 11 wins", "3 Cy 6 wins"]);
    assert_eq!(
        sorted(by("wins", true, true))[..3],
        ["1 Pat 9 wins a night", "2 Cy 6 wins a night", "3 Ann 5.5 wins a night"]
    );
    assert_eq!(sorted(by("winnings", true, false))[1], "2 Bea $3.75 a night");
    assert_eq!(sorted(by("nights", true, false))[2], "3 Cy 1 night");
}

#[test]
fn history_follows_a_new_name_a_new_role_and_a_return() {
    let mut home = two_nights();
    home.edit(PAT, "Pat Lee", "member");
    home.must(json!({"type": "set_left", "person": 0, "left": true}));
    home.must(json!({"type": "set_left", "person": 0, "left": false}));
    // The party was set up under her old name.
    home.play(202703, &[("Pat", 5, 0), ("Ann", 1, 0)]);
    assert_eq!(
        standings(&home, json!(0), by("wins", false, false))[..2],
        ["1 Pat Lee 14 wins", "2 Ann 12 wins"]
    );
}

#[test]
fn a_crowning_stands_and_past_seasons_are_kept() {
    let mut home = two_nights();
    home.must(json!({"type": "end_season", "sorting": by("wins", false, false)}));
    assert_eq!(
        home.act(json!({"type": "end_season", "sorting": by("wins", false, false)})),
        "no_champion"
    );
    home.play(202703, &[("Cy", 12, 0)]);
    let seasons = home.view()["seasons"].take();
    assert_eq!(seasons[0]["name"], "2027");
    assert_eq!(
        seasons[0]["crowning"]["podium"][0],
        json!({"place": 1, "people": [0, 1], "score": "11 wins"})
    );
    assert_eq!(home.ask(json!({"type": "person", "person": 1}))["crowns"], json!(["2027"]));
    for (season, first) in
        [(json!(0), "1 Ann 11 wins"), (json!(1), "1 Cy 12 wins"), (Value::Null, "1 Cy 18 wins")]
    {
        assert_eq!(standings(&home, season, by("wins", false, false))[0], first);
    }
    home.must(json!({"type": "reopen_season", "season": 0}));
    assert_eq!(standings(&home, json!(0), by("wins", false, false))[0], "1 Cy 18 wins");
}

#[test]
fn a_partys_results_come_once_and_a_correction_keeps_who_was_who() {
    let (mut home, party) = (Home::new(), "00000000000000ab");
    home.must(json!({"type": "link_party", "night": JANUARY, "party": party, "code": null, "token": ORGANIZER}));
    let take_in = |home: &mut Home, wins| {
        let mut outcome = Home::outcome(&[("Annie", wins, 1000), ("Bea", 2, 0)]);
        outcome["party"] = json!(party);
        let change = home.open().take_in(party, Some(from_value(outcome).unwrap())).unwrap();
        let has_changed = change.is_some();
        home.save(change);
        has_changed
    };
    assert!(take_in(&mut home, 5));
    assert!(!take_in(&mut home, 5));
    assert_eq!(
        home.act(json!({"type": "identify", "night": JANUARY, "name": "Annie", "person": 1})),
        "counted"
    );
    home.must(json!({"type": "identify", "night": JANUARY, "name": "Annie", "person": 0}));
    assert!(take_in(&mut home, 6));
    home.save(home.open().take_in(party, None).unwrap());
    assert_eq!(
        standings(&home, json!(0), by("wins", false, true)),
        ["1 Ann 6 wins", "2 Bea 2 wins"]
    );

    home.now = instant("2027-02-20T00:00");
    let outcome = home.ask(json!({"type": "results", "night": JANUARY}))["outcome"].take();
    assert_eq!(
        home.act(json!({"type": "set_results", "night": 202702, "outcome": outcome})),
        "counted"
    );
}

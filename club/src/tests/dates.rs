use super::*;

fn hostesses(home: &Home) -> Vec<u64> {
    let coming = home.nights().into_iter().filter(|night| night["replies"].is_object());
    coming.map(|night| night["hostess"].as_u64().unwrap()).collect()
}

fn calendar_line(home: &Home, night: u32, name: &str) -> String {
    let file = home.text(json!({"type": "calendar", "night": night}));
    file.lines().find_map(|line| line.strip_prefix(name)).unwrap_or_default().into()
}

#[test]
fn a_year_keeps_its_hour_through_daylight_saving_and_everyone_hosts_once() {
    let mut home = Home::new();
    let days = [12, 9, 9, 13, 11, 8, 13, 10, 14, 12, 9, 14];
    for (month, day) in (1..).zip(days) {
        let id = 202700 + month;
        assert_eq!(home.view()["next"], id);
        // The clocks change on March 14 and November 7.
        let hour = if (4..=10).contains(&month) { 0 } else { 1 };
        let night = home.night(id);
        assert_eq!((&night["time"], &night["hostess"]), (&json!("7:00 PM"), &json!(month - 1)));
        assert_eq!(
            night["starts_at"],
            instant(&format!("2027-{month:02}-{:02}T0{hour}:00", day + 1))
        );
        assert_eq!(
            calendar_line(&home, id, "DTSTART:"),
            format!("2027{month:02}{:02}T0{hour}0000Z", day + 1)
        );

        // It is tomorrow in London, and a member there can still answer.
        home.now = night["starts_at"].as_u64().unwrap() + 4 * 3_600_000;
        assert_eq!(home.reply(0, "yes"), "done");
        home.now += 2 * 3_600_000;
        assert_eq!(home.night(id)["is_past"], true);
    }
    assert_eq!(hostesses(&home), (0..12).collect::<Vec<_>>());
}

#[test]
fn an_hour_that_is_skipped_or_comes_twice_has_one_meaning() {
    let mut home = Home::empty();
    for (id, when, utc) in
        [(0, "2027-03-14T02:30", "2027-03-14T08:30"), (1, "2027-11-07T01:30", "2027-11-07T06:30")]
    {
        home.must(json!({"type": "add_night", "when": when}));
        assert_eq!(home.night(id)["starts_at"], instant(utc));
    }
}

#[test]
fn a_month_with_no_fifth_friday_has_no_night_and_costs_nobody_her_turn() {
    let mut home = Home::new();
    home.meet(5, 5);
    let days: Vec<_> =
        home.nights().iter().map(|it| it["when"].as_str().unwrap()[5..10].to_owned()).collect();
    assert_eq!(days, ["01-29", "04-30", "07-30", "10-29", "12-31"]);
    assert_eq!(hostesses(&home), [0, 1, 2, 3, 4]);
    assert_eq!(calendar_line(&home, 202702, "STATUS:"), "CANCELLED");
    home.meet(-1, 5);
    assert_eq!(home.night(202702)["day"], "Friday, February 26");
    assert_eq!(hostesses(&home)[..3], [0, 1, 2]);
}

#[test]
fn a_night_that_people_know_of_keeps_its_date_and_hostess() {
    let mut home = Home::new();
    home.must(json!({"type": "sent_invitation", "night": JANUARY}));
    home.meet(3, 4);
    assert_eq!(home.night(JANUARY)["day"], "Tuesday, January 12");
    assert_eq!(home.night(202702)["day"], "Thursday, February 18");
    assert_eq!(hostesses(&home)[..3], [0, 1, 2]);
}

#[test]
fn swaps_last_while_members_come_and_go() {
    let mut home = Home::new();
    home.must(json!({"type": "describe", "night": JANUARY, "place": "1 Elm St", "note": "Hats"}));
    home.must(json!({"type": "swap_hostesses", "a": JANUARY, "b": 202703}));
    assert_eq!(
        (&home.night(202703)["place"], &home.night(JANUARY)["note"]),
        (&json!("1 Elm St"), &json!("Hats"))
    );
    home.edit(PAT, "Pat", "member");
    assert_eq!(hostesses(&home), [2, 1, 0, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
    home.must(json!({"type": "set_left", "person": 4, "left": true}));
    let after = hostesses(&home);
    assert!(!after.contains(&4));
    assert_eq!(after[..4], [2, 1, 0, 3]);
    home.must(json!({"type": "set_left", "person": 4, "left": false}));
    assert_eq!(hostesses(&home)[4], 4);
}

#[test]
fn a_change_or_a_cancellation_updates_the_same_event() {
    let mut home = Home::new();
    let uid = calendar_line(&home, JANUARY, "UID:");
    let mut sequence = 0;
    for (action, name, value) in [
        (
            json!({"type": "move_night", "night": JANUARY, "when": "2027-02-01T18:30", "ask_again": true}),
            "DTSTART:",
            "20270202T003000Z",
        ),
        (
            json!({"type": "describe", "night": JANUARY, "place": "Zoë's, 1;\r\nEND:VEVENT", "note": ""}),
            "LOCATION:",
            "Zoë's\\, 1\\; END:VEVENT",
        ),
        (json!({"type": "skip_night", "night": JANUARY, "skipped": true}), "STATUS:", "CANCELLED"),
        (json!({"type": "skip_night", "night": JANUARY, "skipped": false}), "TRIGGER", "-P"),
    ] {
        home.must(action);
        assert!(
            calendar_line(&home, JANUARY, name).contains(value),
            "{}",
            calendar_line(&home, JANUARY, name)
        );
        assert_eq!(calendar_line(&home, JANUARY, "UID:"), uid);
        let next: u32 = calendar_line(&home, JANUARY, "SEQUENCE:").parse().unwrap();
        assert!(next > std::mem::replace(&mut sequence, next));
    }
}

#[test]
fn the_votes_for_the_chosen_date_become_replies() {
    let (mut home, dates) = (Home::new(), ["2027-01-12T19:00", "2027-01-19T19:00"]);
    home.reply(3, "no");
    home.must(json!({"type": "open_vote", "night": JANUARY, "dates": dates}));
    let vote = |person, can| json!({"type": "vote", "night": JANUARY, "person": person, "date": dates[1], "can": can});
    for (person, can, outcome) in
        [(0, true, "done"), (1, false, "done"), (PAT, true, "not_allowed")]
    {
        assert_eq!(home.act_as(&home.link(person), vote(person, can)), outcome);
    }
    // The first date passes, and the night still waits for the vote.
    home.now = instant("2027-01-14T18:00");
    home.must(json!({"type": "close_vote", "night": JANUARY, "date": dates[1]}));
    assert_eq!(home.night(JANUARY)["day"], "Tuesday, January 19");
    assert_eq!(
        (&home.replies()["coming"], &home.replies()["not_coming"]),
        (&json!([0]), &json!([1]))
    );
    assert_eq!(home.act(vote(2, true)), "vote_closed");
}

#[test]
fn a_skipped_night_ends_its_vote_and_a_new_sub_changes_no_turns() {
    let mut home = Home::new();
    let dates = ["2027-01-20T19:00", "2027-01-21T19:00"];
    home.must(json!({"type": "open_vote", "night": JANUARY, "dates": dates}));
    home.must(json!({"type": "skip_night", "night": JANUARY, "skipped": true}));
    let before = home.nights();
    home.must(
        json!({"type": "add_people", "people": [{"name": "Tess", "details": {"sub": true}}]}),
    );
    let hostesses =
        |nights: Vec<Value>| nights.iter().map(|it| it["hostess"].clone()).collect::<Vec<_>>();
    assert_eq!(hostesses(home.nights()), hostesses(before));
    home.now = instant("2027-01-14T18:00");
    assert_eq!(home.night(JANUARY)["is_past"], true);
}

use super::*;

/// All but Lou are coming.
fn one_short() -> Home {
    let mut home = Home::new();
    let settings = json!({"name": "Dice Divas", "zone": "America/Chicago", "assume_yes": true, "offer_hours": 24});
    home.must(json!({"type": "set_settings", "settings": settings}));
    home.reply(11, "no");
    home
}

fn status(home: &Home, person: usize) -> Value {
    home.view_as(&home.link(person))["nights"][0]["replies"]["mine"]["status"].take()
}

#[test]
fn the_head_count_speaks_bunco() {
    for (coming, size, sentence) in [
        (0, 4, "Nobody has said yes yet."),
        (2, 4, "2 coming. Two more make one table."),
        (11, 4, "11 coming. One more makes three tables."),
        (12, 4, "12 coming. That makes three full tables."),
        (13, 6, "13 coming. Five more make three tables."),
    ] {
        assert_eq!(crate::words::head_count(coming, size), sentence);
    }
}

#[test]
fn no_sub_is_proposed_for_a_seat_that_a_member_may_take() {
    let mut home = Home::new();
    assert_eq!(home.replies()["subs"]["next"], Value::Null);
    home.reply(0, "maybe");
    assert_eq!(home.replies()["subs"]["next"], Value::Null);
    home.reply(0, "no");
    assert_eq!(home.replies()["subs"]["next"], PAT);
    home.must(json!({"type": "raise_sub", "person": ROZ}));
    assert_eq!(home.replies()["subs"]["next"], ROZ);
}

#[test]
fn an_offer_lapses_and_the_next_sub_is_proposed() {
    let mut home = one_short();
    assert_eq!(home.reply(PAT, "yes"), "not_asked");
    home.must(json!({"type": "ask", "night": JANUARY, "people": [PAT]}));
    assert_eq!(home.replies()["subs"]["next"], Value::Null);
    assert_eq!(
        status(&home, PAT),
        "Can you sub? Please answer by Saturday, January 2 at 12:00 PM."
    );
    home.now = instant("2027-01-02T18:00");
    assert_eq!(home.reply(PAT, "yes"), "lapsed");
    assert_eq!(home.replies()["subs"]["next"], ROZ);
}

#[test]
fn of_two_subs_for_one_seat_the_second_is_first_in_line() {
    let mut home = one_short();
    home.must(json!({"type": "ask", "night": JANUARY, "people": [PAT, ROZ, SUE]}));
    for sub in [SUE, ROZ, PAT, ROZ] {
        assert_eq!(home.reply(sub, "yes"), "done");
    }
    assert_eq!(home.replies()["head_count"], "12 coming. That makes three full tables.");
    assert_eq!(status(&home, ROZ), "The tables are full. You’re first in line for a seat.");

    // Long after the offers would have lapsed.
    home.now = instant("2027-01-10T18:00");
    home.reply(0, "no");
    assert_eq!(status(&home, ROZ), "You’re coming!");
    assert_eq!(home.replies()["subs"]["to_tell"], json!([ROZ]));
    // A member who comes after all puts nobody out.
    home.reply(0, "yes");
    assert_eq!(home.replies()["head_count"], "13 coming. Three more make four tables.");
    assert_eq!(home.replies()["waiting"], json!([PAT]));
    home.must(json!({"type": "set_tables", "night": JANUARY, "tables": 4}));
    assert_eq!(home.replies()["waiting"], json!([]));
}

#[test]
fn a_members_own_sub_takes_her_seat_ahead_of_the_line_until_she_comes_after_all() {
    let mut home = one_short();
    home.must(json!({"type": "ask", "night": JANUARY, "people": [PAT, ROZ]}));
    home.reply(PAT, "yes");
    home.reply(ROZ, "yes");
    home.must(json!({"type": "set_left", "person": SUE, "left": true}));
    let name = |name| json!({"type": "name_sub", "night": JANUARY, "person": 0, "name": name});
    for (sub, outcome) in [
        ("pat", "has_seat"),
        ("Roz", "answered"),
        ("Bea", "has_seat"),
        ("Sue", "has_left"),
        ("Tess", "done"),
    ] {
        assert_eq!(home.act_as(&home.link(0), name(sub)), outcome);
    }
    assert_eq!(status(&home, 0), "You can’t make it. Tess has your seat.");
    assert_eq!(home.replies()["waiting"], json!([ROZ]));
    home.reply(0, "yes");
    assert_eq!(home.replies()["head_count"], "12 coming. That makes three full tables.");
    assert_eq!(home.replies()["stand_ins"], json!([]));
}

#[test]
fn a_personal_link_is_only_ever_in_a_message_to_her_alone() {
    let mut home = Home::new();
    home.must(json!({"type": "ask", "night": JANUARY, "people": [PAT, ROZ]}));
    let topics = ["invitation", "link", "nudge", "ask", "seat", "change", "vote", "results"];
    let mut personal = 0;
    for (about, person) in
        topics.map(|it| (it, json!(PAT))).into_iter().chain([("ask", Value::Null)])
    {
        let topic = json!({"about": about, "night": JANUARY, "person": person});
        let message = home
            .ask(json!({"type": "message", "topic": topic, "page": "https://example.org/club/1"}));
        if let Some((_, secret)) = message["body"].as_str().unwrap().split_once('#') {
            assert_eq!((secret, &message["to"]), (&*home.link(PAT), &json!([PAT])));
            personal += 1;
        }
        let plain = home.ask(json!({"type": "message", "topic": topic, "page": null}));
        assert!(!plain["body"].as_str().unwrap().contains("Tap"), "{plain}");
    }
    assert_eq!(personal, 2);
}

#[test]
fn a_sub_who_had_said_yes_hears_of_a_move_and_can_answer_again() {
    let mut home = one_short();
    home.must(json!({"type": "ask", "night": JANUARY, "people": [PAT]}));
    home.reply(PAT, "yes");
    home.must(json!({"type": "move_night", "night": JANUARY, "when": "2027-01-20T19:00", "ask_again": true}));
    let topic = json!({"about": "change", "night": JANUARY});
    assert_eq!(home.ask(json!({"type": "message", "topic": topic, "page": null}))["to"][12], PAT);
    assert_eq!(home.reply(PAT, "yes"), "done");
}

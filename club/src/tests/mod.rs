//! Clubs driven as a home drives them, with a clock that the test moves.

mod dates;
mod files;
mod money;
mod seasons;
mod seats;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde_json::{Value, from_value, json};
use sha2::{Digest, Sha256};

use crate::{Change, Club, Context, Stored, found};

const ORGANIZER: &str = "organizerorganizerorganizerorganizer";
const MEMBERS: [&str; 12] =
    ["Ann", "Bea", "Cy", "Dee", "Eve", "Fay", "Gia", "Hal", "Ida", "Jo", "Kay", "Lou"];
/// Their ids follow the members'.
const PAT: usize = 12;
const ROZ: usize = 13;
const SUE: usize = 14;
const JANUARY: u32 = 202701;

fn zones(zone: &str, at: i64) -> Option<i32> {
    Some(TimeZone::get(zone).ok()?.to_offset(Timestamp::from_millisecond(at).ok()?).seconds())
}

fn instant(utc: &str) -> u64 {
    format!("{utc}Z").parse::<Timestamp>().unwrap().as_millisecond() as u64
}

#[derive(Clone)]
struct Home {
    stored: Stored,
    now: u64,
}

impl Home {
    fn empty() -> Self {
        let mut home = Self { stored: Stored::default(), now: instant("2027-01-01T18:00") };
        let new = json!({"token": ORGANIZER, "name": "Dice Divas", "zone": "America/Chicago", "rules": {"stake": 5}});
        home.stored = found(from_value(new).unwrap(), home.context()).unwrap();
        home
    }

    /// Twelve members and three subs, on the second Tuesday at 7 in Chicago.
    fn new() -> Self {
        let mut home = Self::empty();
        let member = |name| json!({"name": name, "details": {"phone": format!("555 {name}")}});
        let subs =
            ["Pat", "Roz", "Sue"].map(|name| json!({"name": name, "details": {"sub": true}}));
        let people = [&MEMBERS.map(member)[..], &subs].concat();
        home.must(json!({"type": "add_people", "people": people}));
        home.meet(2, 2);
        home
    }

    fn meet(&mut self, week: i8, weekday: i8) {
        let schedule = json!({"week": week, "weekday": weekday, "time": "19:00"});
        self.must(json!({"type": "set_schedule", "schedule": schedule}));
    }

    fn context(&self) -> Context {
        let seed = Sha256::digest(self.stored.log.len().to_le_bytes()).into();
        Context { now: self.now, zones, seed }
    }

    fn open(&self) -> Club {
        Club::open(self.stored.clone(), self.context()).unwrap()
    }

    fn save(&mut self, change: Option<Change>) {
        let Some(Change { seq, batch, details }) = change else { return };
        assert_eq!(seq, self.stored.log.len());
        self.stored.log.push(batch);
        self.stored.details = details.unwrap_or(self.stored.details.clone());
    }

    /// "done", or the refusal's code. What it showed must be what the log then gives.
    fn act_as(&mut self, token: &str, action: Value) -> &'static str {
        let command = json!({"id": self.stored.log.len().to_string(), "action": action});
        match self.open().command(token, from_value(command).unwrap()) {
            Ok((change, shown)) => {
                self.save(change);
                assert_eq!(json!(shown), json!(self.open().view(token).ok()), "{action}");
                "done"
            }
            Err(problem) => problem.code,
        }
    }

    fn act(&mut self, action: Value) -> &'static str {
        self.act_as(ORGANIZER, action)
    }

    fn must(&mut self, action: Value) {
        assert_eq!(self.act(action.clone()), "done", "{action}");
    }

    fn link(&self, person: usize) -> String {
        self.open().people[person].token.clone()
    }

    fn reply(&mut self, person: usize, reply: &str) -> &'static str {
        let action = json!({"type": "reply", "night": self.view()["next"], "person": person, "reply": reply});
        self.act_as(&self.link(person), action)
    }

    fn view_as(&self, token: &str) -> Value {
        json!(self.open().view(token).unwrap())
    }

    fn view(&self) -> Value {
        self.view_as(ORGANIZER)
    }

    fn nights(&self) -> Vec<Value> {
        from_value(self.view()["nights"].take()).unwrap()
    }

    fn night(&self, id: u32) -> Value {
        self.nights().into_iter().find(|night| night["night"] == id).unwrap_or_default()
    }

    fn replies(&self) -> Value {
        self.night(JANUARY)["replies"].take()
    }

    fn ask(&self, question: Value) -> Value {
        json!(self.open().ask(ORGANIZER, from_value(question).unwrap()).unwrap())
    }

    fn text(&self, question: Value) -> String {
        from_value(self.ask(question)).unwrap()
    }

    fn ledger(&self) -> Value {
        self.ask(json!({"type": "ledger", "most": 10_000}))
    }

    /// Each line is a name, her wins and the cents that she won.
    fn outcome(lines: &[(&str, u32, u64)]) -> Value {
        let line = |(name, wins, won): &(&str, u32, u64)| {
            json!({"name": name, "unnamed": false, "played": true, "place": null, "wins": wins,
                   "buncos": wins / 4, "won": won, "in_pot": true, "owes": false})
        };
        let lines: Vec<_> = lines.iter().map(line).collect();
        json!({"party": null, "finished_at": 0, "currency": "USD", "stake": 500, "unwon": 0, "lines": lines})
    }

    fn play(&mut self, night: u32, lines: &[(&str, u32, u64)]) {
        self.now = self.now.max(self.night(night)["starts_at"].as_u64().unwrap());
        self.must(json!({"type": "set_results", "night": night, "outcome": Self::outcome(lines)}));
    }

    fn edit(&mut self, person: usize, name: &str, role: &str) {
        self.must(json!({"type": "edit_person", "person": person, "name": name, "role": role, "hosts": true, "details": {}}));
    }
}

#[test]
fn a_command_sent_again_counts_once() {
    let mut home = Home::new();
    let action =
        json!({"type": "enter", "kind": "deposit", "person": null, "cents": 100, "note": ""});
    for _ in 0..2 {
        let command = from_value(json!({"id": "same", "action": action})).unwrap();
        home.save(home.open().command(ORGANIZER, command).unwrap().0);
    }
    assert_eq!(home.ledger()["fund"], 100);
}

#[test]
fn a_club_is_handed_over_only_to_someone_who_has_her_link() {
    let (mut home, second) = (Home::new(), "second".repeat(6));
    home.must(json!({"type": "add_organizer", "name": "Bea", "token": second}));
    let step_down = json!({"type": "remove_organizer", "organizer": 0});
    assert_eq!(home.act(step_down.clone()), "last_organizer");
    assert_eq!(home.act_as(&second, json!({"type": "saved_link"})), "done");
    home.must(step_down);
    assert_eq!(home.act(json!({"type": "saved_link"})), "not_found");
    assert_eq!(
        home.act_as(&second, json!({"type": "remove_organizer", "organizer": 1})),
        "last_organizer"
    );
}

#[test]
fn details_never_enter_the_log_and_can_be_erased() {
    let mut home = Home::new();
    assert!(!home.stored.log.concat().contains("555 "));
    assert!(home.stored.details.contains("555 Ann"));
    home.must(json!({"type": "erase_details", "person": 0}));
    assert!(!home.text(json!({"type": "file"})).contains("555 Ann"));
    assert!(home.stored.details.contains("555 Bea"));
}

#[test]
fn each_limit_is_refused_by_its_number() {
    let mut home = Home::new();
    let refusal = |home: &Home, token: &str, action| {
        let command = from_value(json!({"id": "x", "action": action})).unwrap();
        home.open().command(token, command).unwrap_err().message
    };
    let crowd: Vec<_> = (0..986).map(|n| json!({"name": format!("Guest {n}")})).collect();
    let dates: Vec<_> = (20..27).map(|day| format!("2027-01-{day}T19:00")).collect();
    for (action, number) in [
        (json!({"type": "add_people", "people": crowd}), "1000"),
        (
            json!({"type": "describe", "night": JANUARY, "place": "a".repeat(201), "note": ""}),
            "200",
        ),
        (
            json!({"type": "describe", "night": JANUARY, "place": "", "note": "a".repeat(501)}),
            "500",
        ),
        (json!({"type": "open_vote", "night": JANUARY, "dates": dates}), "2 to 6"),
        (json!({"type": "add_night", "when": "0027-01-01T19:00"}), "1950"),
        (json!({"type": "set_tables", "night": JANUARY, "tables": 251}), "250"),
        (
            json!({"type": "enter", "kind": "expense", "person": null, "cents": u64::MAX, "note": ""}),
            "10,000,000",
        ),
    ] {
        let message = refusal(&home, ORGANIZER, action);
        assert!(message.contains(number), "{message}");
    }

    let (link, reply) =
        (home.link(0), json!({"type": "reply", "night": JANUARY, "person": 0, "reply": "yes"}));
    for id in 0..100 {
        let command = from_value(json!({"id": id.to_string(), "action": reply})).unwrap();
        home.save(home.open().command(&link, command).unwrap().0);
    }
    assert!(refusal(&home, &link, reply.clone()).contains("100 changes"));
    home.now = instant("2027-01-02T18:00");
    assert_eq!(home.act_as(&link, reply.clone()), "done");

    home.stored
        .log
        .push(format!("{{\"format\":1,\"at\":0,\"events\":[]}}{}", " ".repeat(16 << 20)));
    assert!(refusal(&home, ORGANIZER, reply).contains("16 MB"));
    home.must(json!({"type": "erase_details", "person": 0}));
    home.must(json!({"type": "replace_link", "person": 0}));
}

#[test]
fn a_namesake_does_not_become_a_former_member() {
    let mut home = Home::new();
    home.must(json!({"type": "set_left", "person": 0, "left": true}));
    assert_eq!(home.act(json!({"type": "add_people", "people": [{"name": "ann"}]})), "has_left");
}

#[test]
fn a_hostess_opens_only_the_next_nights_game_and_loses_it_when_she_leaves() {
    let mut home = Home::new();
    let party = "0123456789abcdef";
    let link = |night| json!({"type": "link_party", "night": night, "party": party, "code": null, "token": ORGANIZER});
    assert_eq!(home.act_as(&home.link(1), link(202702)), "too_early");
    assert_eq!(home.act_as(&home.link(0), link(JANUARY)), "done");
    let outcome = from_value(Home::outcome(&[("Ann", 9, 0)])).unwrap();
    home.save(home.open().take_in(party, Some(outcome)).unwrap());
    let sorting = json!({"by": "wins", "per_night": false, "with_subs": true});
    assert_eq!(home.act(json!({"type": "end_season", "sorting": sorting})), "bad_date");
    home.must(json!({"type": "set_left", "person": 0, "left": true}));
    assert_eq!(home.open().night_of(party), None);
    assert_eq!(home.act(link(202702)), "has_party");
}

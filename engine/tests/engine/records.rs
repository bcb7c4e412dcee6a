use bunco_engine::night::Night;
use bunco_engine::records::{Fault, Record, verify};
use bunco_engine::{Preset, Rules, Simulation};
use serde_json::{Value, json};

use crate::support::{Game, p, rules};

fn simulated(rules: Rules, people: usize, seed: u64) -> Record {
    let mut log = Vec::new();
    Simulation::new(rules.clone(), people).run(seed, |_, event| log.push(event.clone())).unwrap();
    Record::new(Night::with_rolled_dice(rules), &log, |player| format!("P{}", player.index()))
        .unwrap()
}

fn check(json: &Value) -> Result<(), Fault> {
    verify(&Record::from_json(json.to_string().as_bytes())?)
}

/// Two rounds of five players as another program might write them, with only the required keys,
/// its own choice of seats, and the odd cent going to the later winner.
fn foreign() -> Value {
    let roll =
        |table, player, dice: [u8; 3]| json!({"table": table, "player": player, "dice": dice});
    let row = |player, place, wins, points, buncos| {
        json!({"player": player, "place": place, "wins": wins, "losses": 2 - wins,
               "points": points, "buncos": buncos, "triples": 0, "wipeouts": 0})
    };
    let players =
        ["Ann", "Bea", "Cy", "Di", "Eve"].map(|name| json!({"name": name, "kind": "person"}));
    json!({
        "format": 1,
        "rules": {"targets": [1, 2], "sets": 1, "teams": "never", "stake": 1.01, "prizes": [
            {"for": "most_losses", "share": 1}, {"for": "draw", "gift": "Wine"}]},
        "players": players,
        "rounds": [{
            "target": 1,
            "tables": [{"seats": [0, 1], "scores": [21, 0], "winner": 0},
                       {"seats": [2, 3, 4], "scores": [2, 0, 0], "winner": 0}],
            "rolls": [roll(1, 2, [1, 1, 4]), roll(0, 0, [1, 1, 1])],
            "bell": {"after": 2, "by": "table"}
        }, {
            "target": 2,
            "tables": [{"seats": [2, 0], "scores": [1, 0], "winner": 0},
                       {"seats": [3, 1, 4], "scores": [1, 0, 0], "winner": 0}],
            "rolls": [roll(0, 2, [2, 3, 4]), roll(1, 3, [2, 3, 4])],
            "bell": {"after": 2, "by": "host"}
        }],
        "standings": [row(0, 2, 1, 21, 1), row(1, 4, 0, 0, 0), row(2, 1, 2, 3, 0),
                      row(3, 3, 1, 1, 0), row(4, 4, 0, 0, 0)],
        "traveler": 0,
        "prizes": [
            {"for": "most_losses", "winners": [{"player": 1, "cents": 252}, {"player": 4, "cents": 253}]},
            {"for": "draw", "winners": [{"player": 3, "cents": 0}]}],
        "pot": {"total": 505, "kept": 0, "unawarded": 0}
    })
}

#[test]
fn every_preset_writes_a_record_that_reads_back_and_verifies() {
    for preset in Preset::ALL {
        for people in [2, 5, 14] {
            let record = simulated(preset.rules(), people, 1);
            assert_eq!(verify(&record), Ok(()), "{preset:?} with {people}");
            assert_eq!(Record::from_json(&serde_json::to_vec(&record).unwrap()), Ok(record));
        }
    }
}

#[test]
fn one_seed_gives_one_night() {
    assert_eq!(simulated(Rules::default(), 6, 1), simulated(Rules::default(), 6, 1));
    assert_ne!(simulated(Rules::default(), 6, 1), simulated(Rules::default(), 6, 2));
}

#[test]
fn another_programs_record_verifies_however_it_was_saved() {
    let text = format!("\u{feff}{:#}\n", foreign()).replace('\n', "\r\n");
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16] {
        assert_eq!(verify(&Record::from_json(bytes).unwrap()), Ok(()));
    }
}

#[test]
fn the_first_fault_is_named_in_plain_words() {
    let cases = [
        ("/format", json!(2), "the record is in format 2, and this release reads format 1"),
        ("/rules/sets", json!(2), "the record has 2 rounds, and its rules call for 4"),
        ("/rounds/1/target", json!(3), "round 2: the target should be 2, not 3"),
        (
            "/rounds/1/rolls/1/player",
            json!(1),
            "round 2, roll 2: Di (#3) held the dice at table 2, not Bea (#1)",
        ),
        ("/rounds/1/rolls/1/dice/0", json!(7), "round 2, roll 2: this cannot be read"),
        ("/rounds/0/rolls/1/dice/0", json!(2), "round 1, roll 2: it does not ring the bell"),
        (
            "/rounds/0/rolls/0/dice/0",
            json!(2),
            "round 1: the rolls make table 2's scores 1, 0 and 0",
        ),
        ("/rounds/0/bell", json!(null), "round 1, roll 2: it rings the bell"),
        ("/rounds/1/bell", json!(null), "round 2: the rolls stop before table 1 has finished"),
        ("/rounds/1/bell/by", json!("timer"), "round 2: these rounds have no timer"),
        ("/rounds/0/tables/0/winner", json!(1), "round 1: table 1 was won by the side of Ann (#0)"),
        (
            "/rounds/0/tables/0/seats/1",
            json!(0),
            "round 1: everyone who is here needs exactly one seat",
        ),
        ("/rules/move_every", json!(2), "round 2: Bea (#1) should not be at table 2"),
        ("/standings/0/points", json!(22), "the points of Ann (#0) should be 21, not 22"),
        ("/traveler", json!(null), "the fuzzy die should be with Ann (#0)"),
        (
            "/prizes/1/winners/0/player",
            json!(1),
            "the prize \"Lucky draw\" should go to one of Ann",
        ),
        ("/prizes/0/winners/0/cents", json!(253), "the prize \"Most losses\" should pay $5.05"),
        ("/pot/unawarded", json!(1), "$0 of the pot should be unawarded"),
    ];
    for (path, value, message) in cases {
        let mut record = foreign();
        record["rules"]["move_every"] = json!(1);
        *record.pointer_mut(path).unwrap() = value;
        let told = check(&record).unwrap_err().to_string();
        assert!(told.starts_with(message), "{path}: {told}");
    }
}

#[test]
fn seats_that_break_movement_pass_only_as_a_swap_by_the_host() {
    let mut game = Game::gathered("targets = [1, 2]\nsets = 1", 8);
    game.round_won_by(&[0, 0]);
    game.seat();
    game.play(bunco_engine::Command::Swap { a: p(0), b: p(1) });
    game.round_won_by(&[0, 0]);
    game.settle(0);
    let mut record = game.record();
    assert_eq!(verify(&record), Ok(()));
    record.rounds[1].swaps.clear();
    assert_eq!(
        verify(&record).unwrap_err().to_string(),
        "round 2: P0 (#0) should not be at table 2"
    );
}

#[test]
fn a_record_leaves_out_whoever_never_played_and_says_when_seats_were_given_again() {
    let mut game = Game::gathered("targets = [1, 2]\nsets = 1", 3);
    game.seat();
    game.leave(0);
    game.round_won_by(&[0]);
    game.seat();
    game.arrive();
    game.round_won_by(&[0]);
    game.settle(0);
    let record = game.record();
    assert_eq!(verify(&record), Ok(()));
    assert!(record.players.iter().map(|player| &player.name).eq(["P1", "P2", "P3"]));
    assert!(record.rounds.iter().map(|round| round.reseated).eq([false, true]));
}

#[test]
fn a_name_cannot_command_the_terminal() {
    let mut record = foreign();
    record["players"][0]["name"] = json!("\u{1b}[2J".repeat(1000));
    record["traveler"] = json!(1);
    let told = check(&record).unwrap_err().to_string();
    assert!(!told.contains('\u{1b}') && told.len() < 300, "{told}");
}

fn paths(value: &Value, path: &str, found: &mut Vec<String>) {
    found.push(path.to_owned());
    for (key, inner) in value.as_object().into_iter().flatten() {
        paths(inner, &format!("{path}/{key}"), found);
    }
    for (index, inner) in value.as_array().into_iter().flatten().enumerate().take(3) {
        paths(inner, &format!("{path}/{index}"), found);
    }
}

#[test]
fn a_wild_value_anywhere_is_a_fault_and_never_a_panic() {
    let text = "preset = 'winning-moves'\ntargets = [1, 2]\ngoal = 2\nsmall_goal = 2\nstake = 5";
    let good = serde_json::to_value(simulated(rules(text), 9, 1)).unwrap();
    let mut everywhere = Vec::new();
    paths(&good, "", &mut everywhere);
    for path in everywhere {
        for wild in [
            json!(0),
            json!(null),
            json!([]),
            json!(255),
            json!(65_535),
            json!(u64::MAX),
            json!(-1),
        ] {
            let mut record = good.clone();
            let was = std::mem::replace(record.pointer_mut(&path).unwrap(), wild.clone());
            let may_pass = was == wild || path.starts_with("/rules") || !wild.is_number();
            assert!(check(&record).is_err() || may_pass, "{path} = {wild}");
        }
    }
    for junk in [&b""[..], b"\xff\x00\x13", "[".repeat(100_000).as_bytes()] {
        assert!(Record::from_json(junk).is_err());
    }
}
